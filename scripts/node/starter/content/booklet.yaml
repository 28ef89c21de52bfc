title: My Encounters
subtitle: Tables for the marsh country
paper: letter # or a4, half-letter, a5
theme: parchment # or ink, for a photocopier
capitals: true

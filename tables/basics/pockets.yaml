# Eleven tallies do not fill a d12. "fit: reroll" makes the spare face "Roll again".
title: In Their Pockets
die: d12
fit: reroll
entries:
  - a twist of 3d6 clipped pennies: 4
  - half of a tally stick: 3
  - a pawn ticket for a sword: 2
  - a key, labelled "Level 7": 1
  - a good likeness of one of you: 1

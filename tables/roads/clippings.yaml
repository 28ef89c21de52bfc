kind: frequency
title: The Clippings
every: 1 minute
normal: clippings-streets
hard: clippings-hard
special: guest-stars

kind: frequency
title: The Forfeit
every: 1 round
normal: forfeit-riders
hard: forfeit-hard
special: guest-stars

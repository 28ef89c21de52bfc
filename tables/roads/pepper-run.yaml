kind: frequency
title: The Pepper Run
every: 1 day
normal: pepper-run-waters
hard: pepper-run-hard
special: guest-stars

kind: frequency
title: The Blank
every: 1 week
normal: blank-wanderers
hard: blank-hard
special: guest-stars

kind: frequency
title: The Penny Road
every: 1 hour
normal: penny-road-traffic
hard: penny-road-hard
special: guest-stars

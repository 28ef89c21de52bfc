# The classic one-in-six check is a frequency check on a smaller die.
kind: frequency
title: Inside the Keep
die: d6
dc:
  normal: 6
every: 10 minutes
normal: quittance-keep
factors:
  A door forced: 1
  The dogs set barking: 2
  The alarm bell rung: 3
  Dressed as bandits: -1

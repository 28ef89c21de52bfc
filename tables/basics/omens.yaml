# Thirteen tallies, stretched over a d% by "fit: scale".
title: Signs of Company
die: d%
fit: scale
entries:
  - tracks, 1d6 hours old: 4
  - birds going up, far ahead: 3
  - a cold fire and gnawed bones: 2
  - a smell, when the wind turns: 2
  - someone running the other way: 1
  - a receipt, nailed to a tree: 1

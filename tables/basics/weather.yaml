# Two dice make a bell curve, so the ranges are written out.
title: Weather
die: 2d6
entries:
  - 2: a storm that stops all travel
  - 3-4: steady rain, or snow in the north
  - 5: fog until noon
  - 6-8: much like yesterday
  - 9-10: clear, with a fair wind
  - 11: hot and still
  - 12: glorious; the locals are uneasy

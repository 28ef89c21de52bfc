# Other tables name these in "with", and so roll them for each encounter that has a creature.
id: surprise
title: Surprise
die: d6
entries:
  - the party is surprised: 1
  - neither side is surprised: 4
  - they are surprised: 1
---
id: distance
title: Distance
die: d6
entries:
  - 2d6×10 feet, out of dead ground: 2
  - 3d6×20 feet, in plain view: 3
  - 1d4×500 feet, on the skyline: 1
---
id: close-quarters
title: Close Range
die: d6
entries:
  - 1d3×10 feet, face to face: 2
  - 2d4×10 feet, half seen: 3
  - 2d6×20 feet, heard first: 1

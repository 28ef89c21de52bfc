title: Stones
die: d12
entries:
  - glass, sworn to be a ruby (1 gp): 3
  - a jet button (10 gp): 3
  - a garnet, lot number attached (50 gp): 2
  - a pearl from the Pepper Run (100 gp): 2
  - an emerald, prised from a throne (500 gp): 1
  - a diamond with three owners (1,000 gp): 1

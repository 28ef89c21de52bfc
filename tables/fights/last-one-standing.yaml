title: The Last One Standing
die: d12
entries:
  - runs, dropping [[pockets|what was in a pocket]]: 4
  - surrenders, and asks for a receipt: 3
  - plays dead, badly: 2
  - offers to show you the lair: 2
  - asks whether you are hiring: 1

title: Heard in the Hundred
die: d8
deck: true
entries:
  - Moll Quits was a tax clerk, and kept the keys.
  - The keep’s well has a door halfway down.
  - The barrow dead will take payment in teeth.
  - The Widow has buried six husbands, all alive.
  - The giant in the Crags posts money to his mother.
  - No one has seen the miller and his dog together.
  - The Wildwood is a field nearer than it was.
  - One of the keep’s hostages is running the place.

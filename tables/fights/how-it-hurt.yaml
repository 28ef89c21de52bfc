title: How It Hurt
die: d8
note: For each hit die lost, if the player has no better story.
entries:
  - a boot, from one you thought was down
  - a shield arm, numb to the shoulder
  - a rabbit hole, at a full run
  - a friend’s backswing
  - a bite, and you’d rather not say where
  - a thrown cooking pot, with the stew in it
  - a long chase in wet armour
  - nothing, until you take your glove off

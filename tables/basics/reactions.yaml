# "modified" lets the ranges run past the ends of the die.
title: Reaction
die: 2d6
modified: true
note: Add the speaker’s Charisma modifier, and 2 more if money is showing.
entries:
  - name: hostile
    roll: 2 or less
    note: They take you for thieves, and attack.
  - name: grasping
    roll: 3-5
    note: For debtors, and demand something now.
  - name: wary
    roll: 6-8
    note: For strangers, and watch your hands.
  - name: civil
    roll: 9-11
    note: For customers, and trade goods or news.
  - name: anxious
    roll: 12+
    note: For creditors, and try hard to please.

# "modified" lets the ranges run past the ends of the die.
title: How They Take You
die: 2d6
modified: true
note: Add the speaker’s Charisma modifier, and 2 more if money is showing.
entries:
  - name: as thieves
    roll: 2 or less
    note: They attack, or run for help.
  - name: as debtors
    roll: 3-5
    note: They demand something now.
  - name: as strangers
    roll: 6-8
    note: They wait to see your hands.
  - name: as customers
    roll: 9-11
    note: They will trade goods or news.
  - name: as creditors
    roll: 12+
    note: They are anxious to please.

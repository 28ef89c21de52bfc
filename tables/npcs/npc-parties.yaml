title: NPC Parties
die: d12
entries:
  - "[[hopefuls]]": 6
  - "[[chartered-company]]": 4
  - "[[sole-survivor]]": 1
  - "[[rival-company]]": 1

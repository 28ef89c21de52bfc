title: NPC Parties
die: d12
entries:
  - "[[hopefuls]]": 6
  - "[[chartered-company]]": 4
  - "[[sole-survivor]]": 1
  - "[[famous-company]]": 1

title: Adventurers
die: d20
entries:
  - name: fighter, in rented armour
    creature: thug
    tallies: 4
  - name: rogue, under a third name
    creature: spy
    tallies: 3
  - name: cleric, collecting for a roof
    creature: priest
    tallies: 3
  - name: wizard, still paying for college
    creature: cult fanatic
    tallies: 2
  - name: ranger, evicted from a forest
    creature: scout
    tallies: 1
  - name: barbarian, new to money
    creature: berserker
    tallies: 1
  - name: bard, paid by the verse
    creature: spy
    tallies: 1
  - name: druid, acting for a river
    creature: druid
    tallies: 1
  - name: monk, who owns nothing, smugly
    creature: scout
    tallies: 1
  - name: paladin, sworn to pay it all
    creature: knight
    tallies: 1
  - name: sorcerer, who inherited
    creature: cult fanatic
    tallies: 1
  - name: warlock, two payments behind
    creature: cult fanatic
    tallies: 1

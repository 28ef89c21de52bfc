title: Temperate Glacier
level: CR 0–9
die: d%
note: The Dwindle. It gives up a yard a year, and whatever was buried there.
with: [distance, reactions]
entries:
  - name: ice cutters (commoners)
    number: 2d4
    tallies: { day: 9, night: 0 }
  - name: ibex (goats)
    one: ibex (goat)
    number: 1d6
    tallies: { day: 7, night: 2 }
  - name: giant eagle
    number: 1
    tallies: { day: 4, night: 0 }
  - name: ice mephits
    number: 1d4
    tallies: { day: 3, night: 7 }
  - name: brandy runners (scouts)
    one: brandy runner (scout)
    number: 1d4
    tallies: { day: 0, night: 8 }
  - name: lost infantry (skeletons)
    number: 2d4
    tallies: { day: 2, night: 6 }
  - name: cave bear (polar bear)
    number: 1
    tallies: { day: 3, night: 4 }
  - name: specters
    number: 1d2
    tallies: { day: 0, night: 5 }
  - name: griffon
    number: 1
    tallies: { day: 2, night: 1 }
  - name: winter wolf
    number: 1
    tallies: { day: 0, night: 3 }
  - name: water elemental
    number: 1
    tallies: { day: 2, night: 1 }
  - name: young silver dragon
    number: 1
    tallies: { day: 1, night: 1 }
  - name: a tower of ice lets go
    tallies: { day: 7, night: 2 }
  - name: the ice groans a word
    tallies: { day: 4, night: 5 }
  - name: "[[npc-parties]]"
    tallies: { day: 5, night: 4 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }

id: temperate-high-mountains
title: Temperate High Mountains
level: CR 0–7
die: d%
note: "The Crown Jewels: seven peaks, each now in different hands."
with: [distance, reactions]
entries:
  - name: goats
    number: 2d4
    tallies: { day: 8, night: 2 }
  - name: eagles
    number: 1d2
    tallies: { day: 6, night: 0 }
  - name: "[[pilgrims]]"
    tallies: { day: 4, night: 0 }
  - name: giant owls
    number: 1d2
    tallies: { day: 0, night: 7 }
  - name: smugglers (scouts)
    number: 1d4+1
    tallies: { day: 0, night: 6 }
  - name: hippogriffs
    number: 1d4
    tallies: { day: 5, night: 1 }
  - name: griffons
    number: 1d3
    tallies: { day: 4, night: 2 }
  - name: gargoyles
    number: 1d4
    tallies: { day: 1, night: 6 }
  - name: pegasus
    number: 1
    tallies: { day: 3, night: 0 }
  - name: manticores
    number: 1d2
    tallies: { day: 2, night: 4 }
  - name: ghost
    number: 1
    tallies: { day: 0, night: 3 }
  - name: stone giants
    number: 1d2
    tallies: { day: 2, night: 3 }
  - name: "[[adult-dragons]]"
    tallies: { day: 1, night: 1 }
  - name: rockfall
    tallies: { day: 6, night: 3 }
  - name: thunder, from below you
    tallies: { day: 0, night: 5 }
  - name: "[[temperate-high-mountains-locals]]"
    tallies: { day: 7, night: 6 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }
---
id: temperate-high-mountains-locals
title: Peak Locals
subtable_of: temperate-high-mountains
die: d12
entries:
  - name: egg thieves (scouts)
    one: egg thief (scout)
    number: 1d3
    tallies: 4
  - name: rescue dogs (mastiffs)
    one: rescue dog (mastiff)
    number: 1d2
    tallies: 3
  - name: stargazer (mage)
    number: 1
    tallies: 2
  - name: Lord Cumulus (cloud giant)
    number: 1
    pool: 1
    tallies: 1
  - name: "[[npc-parties]]"
    tallies: 2

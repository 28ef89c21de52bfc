title: Temperate Ocean
level: CR 0–15
die: d%
note: The Narrow Means. Busy water, with a wreck on every rock.
with: [distance, reactions]
entries:
  - name: herring fishers (commoners)
    number: 2d4
    tallies: { day: 9, night: 2 }
  - name: merfolk
    number: 2d4
    tallies: { day: 6, night: 2 }
  - name: "[[pirate-crew]]"
    tallies: { day: 4, night: 5 }
  - name: reef sharks
    number: 1d4
    tallies: { day: 4, night: 3 }
  - name: wreckers (thugs)
    one: wrecker (thug)
    number: 1d6
    tallies: { day: 0, night: 7 }
  - name: "[[sahuagin-salvors]]"
    tallies: { day: 2, night: 6 }
  - name: harpies
    number: 1d4
    tallies: { day: 3, night: 1 }
  - name: hunter shark
    number: 1
    tallies: { day: 2, night: 3 }
  - name: ghost
    number: 1
    tallies: { day: 0, night: 4 }
  - name: water elemental
    number: 1
    tallies: { day: 1, night: 2 }
  - name: adult bronze dragon
    number: 1
    tallies: { day: 1, night: 0 }
  - name: a gale for 1d4 watches
    tallies: { day: 6, night: 5 }
  - name: casks adrift, still sealed
    tallies: { day: 4, night: 0 }
  - name: a light where no coast is
    tallies: { day: 0, night: 4 }
  - name: "[[passing-sails]]"
    tallies: { day: 7, night: 5 }
  - name: Special
    special: true
    tallies: { day: 1, night: 1 }

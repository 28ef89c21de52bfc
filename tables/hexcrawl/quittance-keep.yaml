title: Quittance Keep
level: CR 1/8–2
die: d20
note: Sixty bandits live here. Tick them off as they fall, flee or change sides, on whichever table they were met.
with: [close-quarters, reactions]
entries:
  - name: bandits on watch
    creature: bandit
    one: bandit on watch
    number: 1d4+1
    pool: 60 bandits
    tallies: { day: 6, night: 3 }
  - name: bandits at drill
    creature: bandit
    number: 2d4
    pool: 60 bandits
    tallies: { day: 5, night: 0 }
  - name: bandits at dice
    creature: bandit
    number: 2d6
    pool: 60 bandits
    tallies: { day: 0, night: 7 }
  - name: mastiffs
    number: 1d3
    pool: 8 mastiffs
    tallies: { day: 3, night: 4 }
  - name: hostages (nobles)
    one: hostage (noble)
    number: 1d2
    pool: 3 hostages
    tallies: { day: 3, night: 1 }
  - name: a bonfire of stolen writs
    tallies: { day: 0, night: 2 }
  - name: Brother Nil (priest)
    number: 1
    pool: 1
    tallies: { day: 2, night: 1 }
  - name: Moll Quits (bandit captain)
    number: 1
    pool: 1
    tallies: { day: 1, night: 2 }

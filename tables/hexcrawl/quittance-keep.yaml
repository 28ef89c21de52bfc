title: Quittance Keep
level: CR 1/8–2
die: d20
note: Sixty bandits live here. Tick them off as they fall, flee or change sides, on whichever table they were met.
entries:
  - name: bandits on watch
    one: bandit on watch
    number: 1d4+1
    cr: 1/8
    pool: 60 bandits
    tallies: { day: 6, night: 3 }
  - name: bandits at drill
    number: 2d4
    cr: 1/8
    pool: 60 bandits
    tallies: { day: 5, night: 0 }
  - name: bandits at dice
    number: 2d6
    cr: 1/8
    pool: 60 bandits
    tallies: { day: 0, night: 7 }
  - name: mastiffs
    one: mastiff
    number: 1d3
    cr: 1/8
    pool: 8 mastiffs
    tallies: { day: 3, night: 4 }
  - name: hostages (nobles)
    one: hostage (noble)
    number: 1d2
    cr: 1/8
    pool: 3 hostages
    tallies: { day: 3, night: 1 }
  - name: a bonfire of stolen writs
    tallies: { day: 0, night: 2 }
  - name: Brother Nil (priest)
    number: 1
    cr: 2
    pool: 1
    tallies: { day: 2, night: 1 }
  - name: Moll Quits (bandit captain)
    number: 1
    cr: 2
    pool: 1
    tallies: { day: 1, night: 2 }

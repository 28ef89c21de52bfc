title: The Widow’s Mire
level: CR 1–3
die: d12
with: [close-quarters, reactions]
entries:
  - name: giant toads
    number: 1d4
    tallies: { day: 4, night: 2 }
  - name: "[[lizardfolk-hunters]]"
    tallies: { day: 3, night: 1 }
  - name: ghouls
    number: 1d4+1
    tallies: { day: 0, night: 4 }
  - name: will-o’-wisps
    one: will-o’-wisp
    number: 1d2
    tallies: { day: 0, night: 3 }
  - name: the causeway sinks behind you
    tallies: { day: 4, night: 1 }
  - name: the Widow (green hag)
    number: 1
    pool: 1
    tallies: { day: 1, night: 1 }

title: The Wildwood
level: CR 1–8
die: d20
with: [close-quarters, reactions]
entries:
  - name: giant spiders
    number: 1d4
    tallies: { day: 4, night: 4 }
  - name: awakened trees
    number: 1d3
    tallies: { day: 4, night: 1 }
  - name: dire wolves
    number: 1d3
    tallies: { day: 3, night: 4 }
  - name: bugbears
    number: 1d4+1
    tallies: { day: 0, night: 4 }
  - name: owlbear
    number: 1
    tallies: { day: 3, night: 2 }
  - name: "[[moon-hunt]]"
    tallies: { day: 0, night: 2 }
  - name: the trail is not where it was
    tallies: { day: 4, night: 1 }
  - name: shambling mound
    number: 1
    tallies: { day: 1, night: 1 }
  - name: Verdigris (young green dragon)
    number: 1
    pool: 1
    tallies: { day: 1, night: 1 }

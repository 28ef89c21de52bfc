title: The Crags
level: CR 1–5
die: d12
entries:
  - name: harpies
    number: 1d4+1
    cr: 1
    tallies: 3
  - name: "[[orc-patrol]]"
    tallies: 3
  - name: ogres
    one: ogre
    number: 1d3
    cr: 2
    tallies: 2
  - name: scree; climb or lose an hour
    tallies: 2
  - name: griffons
    one: griffon
    number: 1d2
    cr: 2
    tallies: 1
  - name: Big Remittance (hill giant)
    number: 1
    cr: 5
    pool: 1
    tallies: 1

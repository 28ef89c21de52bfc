title: The Crags
level: CR 1–5
die: d12
with: [distance, reactions]
entries:
  - name: harpies
    number: 1d4+1
    tallies: 3
  - name: "[[orc-patrol]]"
    tallies: 3
  - name: ogres
    number: 1d3
    tallies: 2
  - name: scree; climb or lose an hour
    tallies: 2
  - name: griffons
    number: 1d2
    tallies: 1
  - name: Big Remittance (hill giant)
    number: 1
    pool: 1
    tallies: 1

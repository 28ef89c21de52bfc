title: Hirelings
die: d12
entries:
  - name: porter (commoner)
    tallies: 4
  - name: spear carrier (guard)
    tallies: 3
  - name: bonesetter (acolyte)
    tallies: 2
  - name: guide (scout)
    tallies: 2
  - name: creditor’s agent (spy)
    tallies: 1

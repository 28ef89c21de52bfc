title: Hirelings
die: d12
entries:
  - name: porter (commoner)
    cr: 0
    tallies: 4
  - name: spear carrier (guard)
    cr: 1/8
    tallies: 3
  - name: bonesetter (acolyte)
    cr: 1/4
    tallies: 2
  - name: guide (scout)
    cr: 1/2
    tallies: 2
  - name: creditor’s agent (spy)
    cr: 1
    tallies: 1

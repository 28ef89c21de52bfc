id: dragons
title: Dragons
die: d%
note: A level’s table names the age. Roll here for a dragon met anywhere else.
entries:
  - "[[wyrmlings]]": 8
  - "[[young-dragons]]": 7
  - "[[adult-dragons]]": 4
  - "[[ancient-dragons]]": 1
---
id: wyrmlings
title: Wyrmlings
subtable_of: dragons
die: d12
entries:
  - name: white dragon wyrmling
    number: 1
    extra: { Wants: a meal }
    tallies: 3
  - name: black dragon wyrmling
    number: 1
    extra: { Wants: a hiding place }
    tallies: 2
  - name: green dragon wyrmling
    number: 1
    extra: { Wants: a secret }
    tallies: 2
  - name: copper dragon wyrmling
    number: 1
    extra: { Wants: an audience }
    tallies: 2
  - name: blue dragon wyrmling
    number: 1
    extra: { Wants: a title }
    tallies: 1
  - name: brass dragon wyrmling
    number: 1
    extra: { Wants: a long chat }
    tallies: 1
  - name: red dragon wyrmling
    number: 1
    extra: { Wants: a first coin }
    tallies: 1
---
id: young-dragons
title: Young Dragons
subtable_of: dragons
die: d20
entries:
  - name: young white dragon
    number: 1
    extra: { Wants: a trophy }
    tallies: 4
  - name: young black dragon
    number: 1
    extra: { Wants: a ruin to spoil }
    tallies: 4
  - name: young green dragon
    number: 1
    extra: { Wants: a pawn }
    tallies: 3
  - name: young bronze dragon
    number: 1
    extra: { Wants: a just war }
    tallies: 2
  - name: young blue dragon
    number: 1
    extra: { Wants: tribute }
    tallies: 2
  - name: young copper dragon
    number: 1
    extra: { Wants: a rival teased }
    tallies: 2
  - name: young red dragon
    number: 1
    extra: { Wants: an inheritance }
    tallies: 2
  - name: young silver dragon
    number: 1
    extra: { Wants: a disguise }
    tallies: 1
---
id: adult-dragons
title: Adult Dragons
subtable_of: dragons
die: d12
entries:
  - name: adult black dragon
    number: 1
    extra: { Wants: the Mint flooded }
    tallies: 3
  - name: adult green dragon
    number: 1
    extra: { Wants: the heir }
    tallies: 2
  - name: adult blue dragon
    number: 1
    extra: { Wants: the South }
    tallies: 2
  - name: adult brass dragon
    number: 1
    extra: { Wants: the true story }
    tallies: 2
  - name: adult red dragon
    number: 1
    extra: { Wants: every coin back }
    tallies: 2
  - name: adult gold dragon
    number: 1
    extra: { Wants: a fair settlement }
    tallies: 1
---
id: ancient-dragons
title: Ancient Dragons
subtable_of: dragons
die: d10
entries:
  - name: ancient white dragon
    number: 1
    extra: { Wants: a longer winter }
    tallies: 3
  - name: ancient green dragon
    number: 1
    extra: { Wants: the debt to grow }
    tallies: 2
  - name: ancient blue dragon
    number: 1
    extra: { Wants: the crown itself }
    tallies: 2
  - name: ancient silver dragon
    number: 1
    extra: { Wants: an old friend freed }
    tallies: 1
  - name: ancient red dragon
    number: 1
    extra: { Wants: to foreclose }
    tallies: 1
  - name: ancient gold dragon
    number: 1
    extra: { Wants: to be asked nicely }
    tallies: 1

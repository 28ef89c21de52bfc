kind: hexcrawl
title: Pennywort Hundred
areas:
  - name: Little Owing
    named: true
    density: "NO"
  - name: Farmland
    level: CR 0–2
    density: x1
    table: hundred-fields
  - name: Easy Forest
    level: CR 0–1/2
    density: x1
    time: day
    table: easy-forest
  - name: Dangerous Forest
    level: CR 1–8
    density: x2
    time: day
    table: dangerous-forest
  - name: Easy Hills
    level: CR 0–1
    density: x1
    table: easy-hills
  - name: Dangerous Hills
    level: CR 1–5
    density: x2
    table: dangerous-hills
  - name: Easy Marsh
    level: CR 0–1/2
    density: x1
    table: easy-marsh
  - name: Dangerous Marsh
    level: CR 1–3
    density: x2
    time: night
    table: dangerous-marsh
  - name: Dunning Barrows
    named: true
    level: CR 1/4–5
    density: x2
    time: night
    table: dunning-barrows
  - name: Quittance Keep
    named: true
    level: CR 1/8–2
    density: x3
    time: day
    table: quittance-keep

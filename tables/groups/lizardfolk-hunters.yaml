kind: group
title: Lizardfolk Hunters
members:
  - 1d4+2 lizardfolk
  - 1 crocodile
  - number: 1
    name: lizardfolk elder
    creature: druid
    level: 1d4
    class: { Druid: 01-60, Ranger: 61-00 }

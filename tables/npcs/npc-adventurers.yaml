title: Adventurers
die: d20
entries:
  - fighter, in rented armour: 4
  - rogue, under a third name: 3
  - cleric, collecting for a roof: 3
  - wizard, still paying for college: 2
  - ranger, evicted from a forest: 1
  - barbarian, new to money: 1
  - bard, paid by the verse: 1
  - druid, acting for a river: 1
  - monk, who owns nothing, smugly: 1
  - paladin, sworn to pay it all: 1
  - sorcerer, who inherited: 1
  - warlock, two payments behind: 1

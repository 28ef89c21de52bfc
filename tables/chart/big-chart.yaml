kind: chart
title: The Big Chart
areas:
  The Home Shires: 1-2-3
  Wolfsdue: 2-3-6
  The Forfeit: 3-1-5
  The Crown Jewels: 4-2-3
  The Barrow Rents: 5-4-3
  The Increase: 6-2-4
terrain:
  Plain: [flat]
  Hills: [flat, high]
  Mountains: [high]
  Forest: [wood]
  Wooded hills: [wood, high]
  Marsh: [wet, fresh]
  Swamp: [wet, wood]
  Desert: [dry]
  Badlands: [dry, high]
  River plain: [flat, fresh]
  Coast: [salt, flat]
  Open sea: [salt]
pages:
  - title: Civilized
    rows:
      flat:
        - name: farmers
          icon: farmer
          roams: 1
          active: day
          lair: 4d6
          tallies: 6
        - name: cattle
          icon: cow
          roams: 1
          active: day
          lair: 3d10
          tallies: 4
        - name: carters
          icon: old-wagon
          roams: 5
          active: day
          lair: 2d4
          tallies: 3
        - name: watchmen
          icon: guards
          roams: 2
          active: any
          lair: 2d6
          tallies: 3
        - name: millers
          icon: windmill
          roams: 1
          active: day
          lair: 1d6
          tallies: 2
        - name: knights
          icon: mounted-knight
          roams: 4
          active: day
          lair: 1d4
          tallies: 1
        - name: a tourney
          icon: medieval-pavilion
          roams: 0
          active: day
          lair: 5d10
          tallies: 1
      high:
        - name: sheep
          icon: sheep
          roams: 1
          active: day
          lair: 5d10
          tallies: 6
        - name: miners
          icon: miner
          roams: 1
          active: day
          lair: 4d6
          tallies: 4
        - name: mule train
          icon: donkey
          roams: 5
          active: day
          lair: 2d6
          tallies: 3
        - name: monks
          icon: monk-face
          roams: 1
          active: any
          lair: 3d6
          tallies: 3
        - name: lookouts
          icon: watchtower
          roams: 1
          active: any
          lair: 2d4
          tallies: 2
        - name: stargazers
          icon: observatory
          roams: 0
          active: night
          lair: 1d4
          tallies: 2
      wood:
        - name: woodcutters
          icon: axe-in-stump
          roams: 1
          active: day
          lair: 2d6
          tallies: 6
        - name: swine
          icon: pig
          roams: 1
          active: day
          lair: 3d6
          tallies: 4
        - name: foresters
          icon: bowman
          roams: 2
          active: any
          lair: 2d4
          tallies: 3
        - name: beekeepers
          icon: beehive
          roams: 1
          active: day
          lair: 1d4
          tallies: 3
        - name: a lord’s hunt
          icon: hunting-horn
          roams: 3
          active: day
          lair: 3d6
          tallies: 2
        - name: poachers
          icon: robin-hood-hat
          roams: 2
          active: night
          lair: 1d6
          tallies: 2
      wet:
        - name: reed cutters
          icon: reed
          roams: 1
          active: day
          lair: 2d6
          tallies: 6
        - name: geese
          icon: goose
          roams: 1
          active: day
          lair: 4d10
          tallies: 5
        - name: eel catchers
          icon: fishing-net
          roams: 1
          active: night
          lair: 1d6
          tallies: 4
        - name: dyke menders
          icon: dig-dug
          roams: 2
          active: day
          lair: 3d6
          tallies: 3
        - name: herbalist
          icon: herbs-bundle
          roams: 2
          active: day
          lair: 1
          tallies: 2
      dry:
        - name: caravan
          icon: camel
          roams: 8
          active: night
          lair: 4d6
          tallies: 6
        - name: goatherds
          icon: goat
          roams: 2
          active: day
          lair: 2d4
          tallies: 5
        - name: well keepers
          icon: well
          roams: 0
          active: any
          lair: 1d6
          tallies: 4
        - name: date growers
          icon: palm-tree
          roams: 1
          active: day
          lair: 3d6
          tallies: 3
        - name: stonecutters
          icon: obelisk
          roams: 1
          active: day
          lair: 4d6
          tallies: 2
      salt:
        - name: herring boats
          icon: small-fishing-sailboat
          roams: 3
          active: night
          lair: 3d6
          tallies: 6
        - name: merchantman
          icon: caravel
          roams: 12
          active: any
          lair: 4d6
          tallies: 5
        - name: oyster women
          icon: oyster
          roams: 1
          active: day
          lair: 2d6
          tallies: 3
        - name: revenue galley
          icon: trireme
          roams: 6
          active: day
          lair: 6d10
          tallies: 3
        - name: light keepers
          icon: lighthouse
          roams: 0
          active: night
          lair: 1d3
          tallies: 2
        - name: the king’s ship
          icon: galleon
          roams: 12
          active: any
          lair: 10d10
          tallies: 1
      fresh:
        - name: anglers
          icon: fishing
          roams: 1
          active: day
          lair: 1d4
          tallies: 6
        - name: ferry
          icon: raft
          roams: 0
          active: day
          lair: 1d3
          tallies: 4
        - name: water mill
          icon: water-mill
          roams: 0
          active: day
          lair: 1d6
          tallies: 4
        - name: toll bridge
          icon: stone-bridge
          roams: 0
          active: any
          lair: 2d4
          tallies: 3
        - name: washerwomen
          icon: clothesline
          roams: 1
          active: day
          lair: 2d4
          tallies: 2
        - name: royal swans
          icon: swan
          roams: 1
          active: day
          lair: 2d4
          tallies: 1
      any:
        - name: pedlars
          icon: swap-bag
          roams: 4
          active: day
          lair: 1d6
          tallies: 5
        - name: pilgrims
          icon: prayer-beads
          roams: 8
          active: day
          lair: 3d6
          tallies: 4
        - name: bailiffs
          icon: scroll-unfurled
          roams: 4
          active: day
          lair: 2d4
          tallies: 3
        - name: beggars
          icon: bindle
          roams: 3
          active: any
          lair: 2d6
          tallies: 3
        - name: mummers
          icon: drama-masks
          roams: 6
          active: any
          lair: 2d4
          tallies: 2
        - name: post rider
          icon: cloaked-figure-on-horseback
          roams: 10
          active: any
          lair: 1
          tallies: 2
        - name: cutpurses
          icon: robber
          roams: 1
          active: night
          lair: 2d4
          tallies: 1
  - title: Natural
    rows:
      flat:
        - name: hares
          icon: rabbit
          roams: 1
          active: any
          lair: 2d6
          tallies: 5
        - name: wild horses
          icon: horse-head
          roams: 4
          active: day
          lair: 3d6
          tallies: 4
        - name: bison
          icon: bison
          roams: 5
          active: day
          lair: 5d10
          tallies: 4
        - name: wolves
          icon: wolf-howl
          roams: 4
          active: night
          lair: 2d6
          tallies: 3
        - name: lions
          icon: lion
          roams: 3
          active: night
          lair: 2d4
          tallies: 2
        - name: elephants
          icon: elephant
          roams: 5
          active: day
          lair: 2d6
          tallies: 1
        - name: grass fire
          icon: wildfires
          roams: 3
          active: day
          tallies: 1
      high:
        - name: wild goats
          icon: goat
          roams: 1
          active: day
          lair: 3d6
          tallies: 6
        - name: eagles
          icon: eagle-head
          roams: 4
          active: day
          lair: 1d2
          tallies: 4
        - name: bats
          icon: bat
          roams: 2
          active: night
          lair: 10d10
          tallies: 3
        - name: rockfall
          icon: falling-rocks
          roams: 0
          active: any
          tallies: 3
        - name: lynx
          icon: lynx-head
          roams: 2
          active: night
          lair: 1d2
          tallies: 2
        - name: cave bear
          icon: bear-head
          roams: 2
          active: any
          lair: 1d3
          tallies: 2
      wood:
        - name: deer
          icon: deer
          roams: 2
          active: any
          lair: 3d6
          tallies: 5
        - name: boars
          icon: boar
          roams: 1
          active: night
          lair: 2d4
          tallies: 4
        - name: squirrels
          icon: squirrel
          roams: 0
          active: day
          lair: 2d6
          tallies: 3
        - name: owls
          icon: owl
          roams: 1
          active: night
          lair: 1d2
          tallies: 3
        - name: badgers
          icon: badger
          roams: 1
          active: night
          lair: 1d6
          tallies: 2
        - name: foxes
          icon: fox
          roams: 2
          active: night
          lair: 1d4
          tallies: 2
        - name: tiger
          icon: tiger
          roams: 3
          active: night
          lair: 1
          tallies: 1
      wet:
        - name: frogs
          icon: frog
          roams: 0
          active: night
          lair: 6d10
          tallies: 6
        - name: herons
          icon: heron
          roams: 2
          active: day
          lair: 2d4
          tallies: 4
        - name: leeches
          icon: leeching-worm
          roams: 0
          active: any
          lair: 4d6
          tallies: 3
        - name: snakes
          icon: snake
          roams: 1
          active: day
          lair: 1d6
          tallies: 3
        - name: quicksand
          icon: quicksand
          roams: 0
          active: any
          tallies: 2
        - name: crocodiles
          icon: croc-jaws
          roams: 1
          active: any
          lair: 2d4
          tallies: 2
      dry:
        - name: lizards
          icon: gecko
          roams: 0
          active: day
          lair: 2d6
          tallies: 5
        - name: vultures
          icon: vulture
          roams: 6
          active: day
          lair: 2d6
          tallies: 4
        - name: scorpions
          icon: scorpion
          roams: 0
          active: night
          lair: 2d4
          tallies: 4
        - name: ostriches
          icon: ostrich
          roams: 4
          active: day
          lair: 2d6
          tallies: 3
        - name: rattlesnakes
          icon: rattlesnake
          roams: 1
          active: night
          lair: 1d2
          tallies: 2
        - name: sandstorm
          icon: sandstorm
          roams: 6
          active: day
          tallies: 2
      salt:
        - name: gulls
          icon: seagull
          roams: 4
          active: day
          lair: 6d10
          tallies: 5
        - name: dolphins
          icon: dolphin
          roams: 6
          active: any
          lair: 2d6
          tallies: 4
        - name: crabs
          icon: crab
          roams: 0
          active: night
          lair: 4d6
          tallies: 3
        - name: jellyfish
          icon: jellyfish
          roams: 1
          active: any
          lair: 5d10
          tallies: 3
        - name: sharks
          icon: shark-fin
          roams: 5
          active: any
          lair: 1d6
          tallies: 2
        - name: turtles
          icon: sea-turtle
          roams: 8
          active: day
          lair: 1d4
          tallies: 2
        - name: whales
          icon: sperm-whale
          roams: 12
          active: any
          lair: 1d6
          tallies: 1
      fresh:
        - name: ducks
          icon: duck
          roams: 2
          active: day
          lair: 3d6
          tallies: 6
        - name: salmon
          icon: salmon
          roams: 8
          active: any
          lair: 6d10
          tallies: 4
        - name: beavers
          icon: beaver
          roams: 1
          active: night
          lair: 2d4
          tallies: 3
        - name: rapids
          icon: waterfall
          roams: 0
          active: any
          tallies: 3
        - name: eels
          icon: eel
          roams: 2
          active: night
          lair: 3d6
          tallies: 2
        - name: piranhas
          icon: piranha
          roams: 1
          active: day
          lair: 5d10
          tallies: 2
      any:
        - name: ravens
          icon: raven
          roams: 3
          active: day
          lair: 2d6
          tallies: 5
        - name: rats
          icon: rat
          roams: 1
          active: night
          lair: 4d6
          tallies: 4
        - name: downpour
          icon: heavy-rain
          roams: 6
          active: any
          tallies: 4
        - name: wild bees
          icon: bee
          roams: 1
          active: day
          lair: 1
          tallies: 3
        - name: fog
          icon: fog
          roams: 2
          active: night
          tallies: 2
        - name: thunderstorm
          icon: lightning-storm
          roams: 8
          active: any
          tallies: 2
  - title: Frontier
    rows:
      flat:
        - name: settlers
          icon: old-wagon
          roams: 6
          active: day
          lair: 3d6
          tallies: 5
        - name: outriders
          icon: cavalry
          roams: 5
          active: day
          lair: 3d6
          tallies: 5
        - name: rustlers
          icon: lasso
          roams: 4
          active: night
          lair: 2d4
          tallies: 4
        - name: legion camp
          icon: barracks-tent
          roams: 2
          active: any
          lair: 10d10
          tallies: 3
        - name: centaurs
          icon: centaur
          roams: 5
          active: day
          lair: 2d6
          tallies: 2
        - name: a battlefield
          icon: tattered-banner
          roams: 0
          active: any
          tallies: 1
      high:
        - name: prospectors
          icon: gold-nuggets
          roams: 2
          active: day
          lair: 1d6
          tallies: 6
        - name: dwarves
          icon: dwarf-face
          roams: 3
          active: any
          lair: 4d6
          tallies: 4
        - name: hill clan
          icon: hill-fort
          roams: 2
          active: day
          lair: 6d10
          tallies: 4
        - name: a rope bridge
          icon: rope-bridge
          roams: 0
          active: any
          tallies: 3
        - name: climbers
          icon: mountain-climbing
          roams: 1
          active: day
          lair: 1d4
          tallies: 2
        - name: hermit
          icon: cowled
          roams: 0
          active: any
          lair: 1
          tallies: 1
      wood:
        - name: trappers
          icon: wolf-trap
          roams: 3
          active: day
          lair: 1d4
          tallies: 5
        - name: outlaws
          icon: robin-hood-hat
          roams: 3
          active: any
          lair: 4d6
          tallies: 5
        - name: loggers
          icon: logging
          roams: 1
          active: day
          lair: 3d6
          tallies: 4
        - name: elves
          icon: woman-elf-face
          roams: 4
          active: night
          lair: 3d6
          tallies: 3
        - name: druids
          icon: sickle
          roams: 2
          active: any
          lair: 1d4
          tallies: 2
        - name: a pitfall
          icon: spiky-pit
          roams: 0
          active: any
          tallies: 1
      wet:
        - name: runaways
          icon: manacles
          roams: 2
          active: night
          lair: 2d6
          tallies: 6
        - name: stilt village
          icon: huts-village
          roams: 1
          active: day
          lair: 5d10
          tallies: 5
        - name: bloodhounds
          icon: sniffing-dog
          roams: 3
          active: day
          lair: 2d4
          tallies: 4
        - name: moonshiners
          icon: booze
          roams: 1
          active: night
          lair: 1d6
          tallies: 3
        - name: plague doctor
          icon: plague-doctor-profile
          roams: 4
          active: any
          lair: 1
          tallies: 2
      dry:
        - name: nomads
          icon: desert-camp
          roams: 8
          active: night
          lair: 5d10
          tallies: 6
        - name: raiders
          icon: crossed-sabres
          roams: 5
          active: night
          lair: 3d6
          tallies: 4
        - name: a dry well
          icon: desert-skull
          roams: 0
          active: any
          tallies: 4
        - name: tomb robbers
          icon: egyptian-urns
          roams: 3
          active: night
          lair: 2d4
          tallies: 3
        - name: an oasis
          icon: oasis
          roams: 0
          active: any
          lair: 3d6
          tallies: 3
      salt:
        - name: smugglers
          icon: barrel
          roams: 4
          active: night
          lair: 2d6
          tallies: 5
        - name: pirates
          icon: pirate-flag
          roams: 10
          active: day
          lair: 6d10
          tallies: 5
        - name: whalers
          icon: harpoon-chain
          roams: 12
          active: day
          lair: 4d6
          tallies: 4
        - name: longship
          icon: drakkar
          roams: 10
          active: any
          lair: 4d10
          tallies: 3
        - name: a wreck
          icon: ship-wreck
          roams: 0
          active: any
          tallies: 2
        - name: castaway
          icon: island
          roams: 0
          active: day
          lair: 1
          tallies: 1
      fresh:
        - name: fur traders
          icon: canoe
          roams: 8
          active: day
          lair: 2d4
          tallies: 6
        - name: log drivers
          icon: log
          roams: 6
          active: day
          lair: 2d6
          tallies: 5
        - name: river pirates
          icon: pirate-hook
          roams: 3
          active: night
          lair: 3d6
          tallies: 4
        - name: spear fishers
          icon: spearfishing
          roams: 1
          active: day
          lair: 2d4
          tallies: 3
        - name: flood
          icon: flood
          roams: 4
          active: any
          tallies: 2
      any:
        - name: bandits
          icon: cloak-dagger
          roams: 3
          active: any
          lair: 4d6
          tallies: 5
        - name: scouts
          icon: spyglass
          roams: 5
          active: day
          lair: 1d4
          tallies: 4
        - name: deserters
          icon: broken-shield
          roams: 4
          active: night
          lair: 2d6
          tallies: 4
        - name: adventurers
          icon: swordwoman
          roams: 6
          active: any
          lair: 1d4+2
          tallies: 3
        - name: a cold camp
          icon: camping-tent
          roams: 0
          active: any
          tallies: 2
        - name: bounty hunter
          icon: wanted-reward
          roams: 8
          active: any
          lair: 1
          tallies: 2
  - title: Legend
    rows:
      flat:
        - name: standing stones
          icon: dolmen
          roams: 0
          active: night
          tallies: 6
        - name: centaur seers
          icon: centaur
          roams: 4
          active: night
          lair: 2d4
          tallies: 5
        - name: pegasi
          icon: pegasus
          roams: 8
          active: day
          lair: 1d6
          tallies: 4
        - name: knight errant
          icon: black-knight-helm
          roams: 8
          active: day
          lair: 1
          tallies: 3
        - name: a sword in stone
          icon: sword-in-stone
          roams: 0
          active: any
          tallies: 2
      high:
        - name: griffons
          icon: griffin-symbol
          roams: 6
          active: day
          lair: 2d4
          tallies: 6
        - name: stone giants
          icon: giant
          roams: 3
          active: night
          lair: 1d6
          tallies: 4
        - name: gargoyles
          icon: gargoyle
          roams: 1
          active: night
          lair: 2d4
          tallies: 4
        - name: a beanstalk
          icon: beanstalk
          roams: 0
          active: any
          tallies: 3
        - name: roc
          icon: condor-emblem
          roams: 12
          active: day
          lair: 1
          tallies: 2
        - name: gold dragon
          icon: dragon-head
          roams: 12
          active: any
          lair: 1
          tallies: 1
      wood:
        - name: sprites
          icon: fairy
          roams: 1
          active: night
          lair: 4d6
          tallies: 6
        - name: satyrs
          icon: pan-flute
          roams: 2
          active: night
          lair: 2d4
          tallies: 4
        - name: a fairy ring
          icon: mushrooms
          roams: 0
          active: night
          tallies: 4
        - name: treants
          icon: tree-face
          roams: 1
          active: day
          lair: 1d4
          tallies: 3
        - name: the white stag
          icon: stag-head
          roams: 6
          active: any
          lair: 1
          tallies: 2
        - name: unicorn
          icon: unicorn
          roams: 3
          active: any
          lair: 1
          tallies: 1
      wet:
        - name: wisps
          icon: spark-spirit
          roams: 1
          active: night
          lair: 1d4
          tallies: 6
        - name: a frog prince
          icon: frog-prince
          roams: 0
          active: any
          lair: 1
          tallies: 5
        - name: a wise woman
          icon: cauldron
          roams: 1
          active: any
          lair: 1
          tallies: 4
        - name: a sunken temple
          icon: ancient-ruins
          roams: 0
          active: any
          tallies: 3
        - name: hydra
          icon: hydra
          roams: 1
          active: any
          lair: 1
          tallies: 2
      dry:
        - name: a mirage
          icon: heat-haze
          roams: 2
          active: day
          tallies: 6
        - name: salamanders
          icon: salamander
          roams: 1
          active: day
          lair: 1d4
          tallies: 4
        - name: a lost pyramid
          icon: great-pyramid
          roams: 0
          active: any
          tallies: 4
        - name: djinni
          icon: djinn
          roams: 10
          active: any
          lair: 1
          tallies: 3
        - name: sphinx
          icon: greek-sphinx
          roams: 1
          active: any
          lair: 1
          tallies: 2
        - name: efreeti
          icon: ifrit
          roams: 8
          active: day
          lair: 1
          tallies: 1
      salt:
        - name: merfolk
          icon: mermaid
          roams: 4
          active: any
          lair: 4d6
          tallies: 7
        - name: sea horses
          icon: seahorse
          roams: 2
          active: day
          lair: 2d6
          tallies: 5
        - name: sea serpent
          icon: sea-serpent
          roams: 10
          active: any
          lair: 1
          tallies: 4
        - name: storm giant
          icon: giant
          roams: 8
          active: any
          lair: 1
          tallies: 3
        - name: dragon turtle
          icon: turtle
          roams: 12
          active: any
          lair: 1
          tallies: 1
      fresh:
        - name: naiads
          icon: lily-pads
          roams: 0
          active: any
          lair: 1d4
          tallies: 6
        - name: swan maidens
          icon: swan
          roams: 4
          active: night
          lair: 1d6+1
          tallies: 5
        - name: a healing well
          icon: well
          roams: 0
          active: any
          tallies: 4
        - name: a wishing fish
          icon: flying-trout
          roams: 1
          active: day
          lair: 1
          tallies: 3
        - name: lake monster
          icon: plesiosaurus
          roams: 2
          active: night
          lair: 1
          tallies: 2
      any:
        - name: a falling star
          icon: falling-star
          roams: 0
          active: night
          tallies: 6
        - name: wizard
          icon: wizard-face
          roams: 6
          active: any
          lair: 1
          tallies: 5
        - name: a talking cat
          icon: cat
          roams: 2
          active: night
          lair: 1
          tallies: 3
        - name: golem
          icon: rock-golem
          roams: 1
          active: any
          lair: 1
          tallies: 3
        - name: a fairy door
          icon: magic-portal
          roams: 0
          active: night
          tallies: 2
        - name: angel
          icon: angel-wings
          roams: 12
          active: any
          lair: 1
          tallies: 1
  - title: Evil
    rows:
      flat:
        - name: skeletons
          icon: skeleton
          roams: 2
          active: night
          lair: 4d6
          tallies: 6
        - name: scarecrows
          icon: scarecrow
          roams: 1
          active: night
          lair: 1d6
          tallies: 4
        - name: ghouls
          icon: bone-gnawer
          roams: 2
          active: night
          lair: 2d6
          tallies: 4
        - name: hell hounds
          icon: hound
          roams: 5
          active: night
          lair: 2d4
          tallies: 3
        - name: a barrow
          icon: tumulus
          roams: 0
          active: night
          lair: 1d4
          tallies: 2
        - name: the reaper
          icon: grim-reaper
          roams: 12
          active: any
          lair: 1
          tallies: 1
      high:
        - name: vampire bats
          icon: evil-bat
          roams: 3
          active: night
          lair: 5d10
          tallies: 6
        - name: harpies
          icon: harpy
          roams: 3
          active: day
          lair: 2d6
          tallies: 5
        - name: a black tower
          icon: evil-tower
          roams: 0
          active: any
          lair: 3d6
          tallies: 4
        - name: witches
          icon: witch-flight
          roams: 8
          active: night
          lair: 3
          tallies: 3
        - name: vampire
          icon: vampire-dracula
          roams: 5
          active: night
          lair: 1
          tallies: 1
        - name: red dragon
          icon: spiked-dragon-head
          roams: 12
          active: any
          lair: 1
          tallies: 1
      wood:
        - name: giant spiders
          icon: hanging-spider
          roams: 1
          active: night
          lair: 2d4
          tallies: 6
        - name: werewolves
          icon: werewolf
          roams: 4
          active: night
          lair: 1d6
          tallies: 5
        - name: hanging trees
          icon: evil-tree
          roams: 0
          active: any
          lair: 1d4
          tallies: 4
        - name: strangling vines
          icon: thorny-vine
          roams: 0
          active: any
          lair: 2d4
          tallies: 3
        - name: green hag
          icon: witch-face
          roams: 2
          active: night
          lair: 1
          tallies: 2
      wet:
        - name: bog bodies
          icon: shambling-zombie
          roams: 1
          active: night
          lair: 3d6
          tallies: 6
        - name: corpse candles
          icon: candle-skull
          roams: 1
          active: night
          lair: 1d4
          tallies: 5
        - name: miasma
          icon: poison-gas
          roams: 1
          active: any
          tallies: 4
        - name: black ooze
          icon: slime
          roams: 1
          active: any
          lair: 1
          tallies: 3
        - name: black dragon
          icon: dragon-head
          roams: 6
          active: night
          lair: 1
          tallies: 2
      dry:
        - name: scarab swarms
          icon: scarab-beetle
          roams: 1
          active: night
          lair: 2d4
          tallies: 6
        - name: mummies
          icon: mummy-head
          roams: 1
          active: night
          lair: 1d6
          tallies: 5
        - name: snake cult
          icon: snake-totem
          roams: 3
          active: night
          lair: 4d6
          tallies: 4
        - name: medusa
          icon: medusa-head
          roams: 1
          active: any
          lair: 1
          tallies: 3
        - name: mummy lord
          icon: pharoah
          roams: 0
          active: any
          lair: 1
          tallies: 2
      salt:
        - name: sahuagin
          icon: fish-monster
          roams: 5
          active: night
          lair: 4d6
          tallies: 6
        - name: drowned crew
          icon: pirate-skull
          roams: 8
          active: night
          lair: 3d6
          tallies: 5
        - name: wreckers
          icon: old-lantern
          roams: 1
          active: night
          lair: 2d6
          tallies: 4
        - name: a maelstrom
          icon: vortex
          roams: 0
          active: any
          tallies: 4
        - name: kraken
          icon: kraken-tentacle
          roams: 12
          active: any
          lair: 1
          tallies: 1
      fresh:
        - name: lampreys
          icon: lamprey-mouth
          roams: 1
          active: any
          lair: 3d6
          tallies: 6
        - name: the drowned
          icon: drowning
          roams: 0
          active: night
          lair: 2d4
          tallies: 5
        - name: poisoned water
          icon: fish-corpse
          roams: 2
          active: any
          tallies: 4
        - name: grey ferryman
          icon: cowled
          roams: 1
          active: night
          lair: 1
          tallies: 3
        - name: aboleth
          icon: angler-fish
          roams: 2
          active: any
          lair: 1
          tallies: 2
      any:
        - name: cultists
          icon: warlock-hood
          roams: 3
          active: night
          lair: 3d6
          tallies: 6
        - name: imps
          icon: imp
          roams: 4
          active: any
          lair: 1d4
          tallies: 4
        - name: ghosts
          icon: floating-ghost
          roams: 0
          active: night
          lair: 1d3
          tallies: 4
        - name: assassin
          icon: hooded-assassin
          roams: 8
          active: night
          lair: 1
          tallies: 3
        - name: a devil’s offer
          icon: devil-mask
          roams: 12
          active: any
          lair: 1
          tallies: 2
        - name: lich
          icon: crowned-skull
          roams: 2
          active: any
          lair: 1
          tallies: 1
  - title: Savage
    rows:
      flat:
        - name: gnolls
          icon: hyena-head
          roams: 4
          active: night
          lair: 4d6
          tallies: 6
        - name: axe beaks
          icon: cassowary-head
          roams: 3
          active: day
          lair: 2d6
          tallies: 4
        - name: dire wolves
          icon: direwolf
          roams: 5
          active: night
          lair: 2d4
          tallies: 3
        - name: ankhegs
          icon: insect-jaws
          roams: 1
          active: any
          lair: 1d4
          tallies: 3
        - name: mammoths
          icon: mammoth
          roams: 6
          active: day
          lair: 2d6
          tallies: 2
        - name: triceratops
          icon: triceratops-head
          roams: 3
          active: day
          lair: 1d6
          tallies: 2
      high:
        - name: ogres
          icon: ogre
          roams: 2
          active: any
          lair: 2d4
          tallies: 6
        - name: cave folk
          icon: caveman
          roams: 2
          active: day
          lair: 4d6
          tallies: 4
        - name: sabre-tooths
          icon: saber-toothed-cat-head
          roams: 3
          active: night
          lair: 1d2
          tallies: 3
        - name: cyclops
          icon: cyclops
          roams: 2
          active: day
          lair: 1d3
          tallies: 3
        - name: wyverns
          icon: wyvern
          roams: 8
          active: day
          lair: 1d4
          tallies: 2
        - name: an eruption
          icon: smoking-volcano
          roams: 2
          active: any
          tallies: 2
      wood:
        - name: goblins
          icon: goblin-head
          roams: 2
          active: night
          lair: 6d6
          tallies: 6
        - name: apes
          icon: gorilla
          roams: 1
          active: day
          lair: 2d6
          tallies: 4
        - name: raptors
          icon: velociraptor
          roams: 3
          active: day
          lair: 2d4
          tallies: 4
        - name: giant flytraps
          icon: venus-flytrap
          roams: 0
          active: any
          lair: 1d3
          tallies: 3
        - name: wild man
          icon: sasquatch
          roams: 3
          active: night
          lair: 1
          tallies: 2
        - name: tyrannosaur
          icon: dinosaur-rex
          roams: 4
          active: day
          lair: 1
          tallies: 1
      wet:
        - name: lizardfolk
          icon: lizardman
          roams: 2
          active: day
          lair: 4d6
          tallies: 6
        - name: giant wasps
          icon: wasp-sting
          roams: 2
          active: day
          lair: 3d6
          tallies: 5
        - name: trolls
          icon: troll
          roams: 2
          active: night
          lair: 1d4
          tallies: 4
        - name: shambling mound
          icon: shambling-mound
          roams: 1
          active: any
          lair: 1
          tallies: 3
        - name: thunder lizards
          icon: diplodocus
          roams: 2
          active: day
          lair: 1d6
          tallies: 2
      dry:
        - name: giant ants
          icon: ant
          roams: 2
          active: day
          lair: 6d10
          tallies: 6
        - name: giant scorpions
          icon: scorpion
          roams: 1
          active: night
          lair: 1d4
          tallies: 5
        - name: sail-backs
          icon: dimetrodon
          roams: 1
          active: day
          lair: 1d6
          tallies: 4
        - name: minotaurs
          icon: minotaur
          roams: 1
          active: any
          lair: 1d3
          tallies: 3
        - name: purple worm
          icon: leeching-worm
          roams: 6
          active: any
          lair: 1
          tallies: 2
      salt:
        - name: giant crabs
          icon: crab-claw
          roams: 1
          active: any
          lair: 3d6
          tallies: 6
        - name: pterosaurs
          icon: pterodactylus
          roams: 6
          active: day
          lair: 2d6
          tallies: 5
        - name: giant shark
          icon: shark-jaws
          roams: 8
          active: any
          lair: 1
          tallies: 4
        - name: giant squid
          icon: giant-squid
          roams: 4
          active: night
          lair: 1
          tallies: 3
        - name: a great wave
          icon: big-wave
          roams: 12
          active: any
          tallies: 2
      fresh:
        - name: giant toads
          icon: toad-teeth
          roams: 1
          active: night
          lair: 2d4
          tallies: 6
        - name: quipper swarms
          icon: piranha
          roams: 1
          active: any
          lair: 1d6
          tallies: 5
        - name: giant snake
          icon: snake-spiral
          roams: 1
          active: any
          lair: 1
          tallies: 4
        - name: merrow
          icon: triton-head
          roams: 2
          active: night
          lair: 2d4
          tallies: 3
        - name: giant crocodile
          icon: croc-jaws
          roams: 2
          active: any
          lair: 1
          tallies: 2
      any:
        - name: orcs
          icon: orc-head
          roams: 4
          active: night
          lair: 5d6
          tallies: 6
        - name: berserkers
          icon: barbarian
          roams: 4
          active: any
          lair: 2d6
          tallies: 4
        - name: giant centipedes
          icon: centipede
          roams: 1
          active: night
          lair: 2d6
          tallies: 4
        - name: a warning totem
          icon: totem
          roams: 0
          active: any
          tallies: 3
        - name: a fresh kill
          icon: carrion
          roams: 0
          active: any
          tallies: 2
        - name: earthquake
          icon: earth-crack
          roams: 4
          active: any
          tallies: 1

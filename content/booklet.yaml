title: The Arrears
subtitle: Encounters in a kingdom that borrowed from everyone
lang: en
paper: letter
theme: parchment
capitals: true
bestiary: srd-5.1
characters: 4x3

licence: The setting, text and tables may be copied and changed under the MIT licence. The material named in the credits keeps its own licence.

credits: "*The Arrears* is the sample book of Tallybook. Its setting, text and tables were written for it by a language model."

screen:
  paper: letter
  orientation: landscape
  panels:
    - title: On the Road
      place:
        - penny-road
        - penny-road-traffic
        - penny-road-hard
        - toll-gang
        - merchant-caravan
        - pilgrims
        - goblin-raiders
        - surprise
        - distance
        - close-quarters
        - reactions
      stats: true
    - title: Pennywort Hundred
      place:
        - pennywort-hundred
        - hundred-fields
        - easy-forest
        - dangerous-forest
        - easy-hills
        - dangerous-hills
    - title: The Lie of the Land
      place:
        - hundred-map
        - rumours
        - weather
        - dunning-barrows
    - title: The Exchequer
      place:
        - exchequer
        - dungeon-1
        - dungeon-2
        - dungeon-3
        - dungeon-4
    - title: Wilderness
      place:
        - wilderness-encounters
        - temperate-clear
        - temperate-forest
        - temperate-hills
        - temperate-hills-locals

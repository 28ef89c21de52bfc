# "separate" rolls each column by itself, so six rows make 216 pledges.
title: Unredeemed Pledges
die: d6
separate: true
heading: Thing
entries:
  - name: a sword
    extra: { Gift: glows near a lie, Pawned by: a paladin }
  - name: a cloak
    extra: { Gift: is never wet, Pawned by: the queen }
  - name: a lantern
    extra: { Gift: comes when called, Pawned by: a ghost }
  - name: a ring
    extra: { Gift: opens one lock a day, Pawned by: a child }
  - name: a fiddle
    extra: { Gift: puts dogs to sleep, Pawned by: a dragon }
  - name: a kettle
    extra: { Gift: points to gold, Pawned by: one of you }

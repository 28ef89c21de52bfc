# The book's own creatures. Entries find them by name; all others come from the SRD that the settings choose.
kind: bestiary
creatures:
  - name: reed stalker
    hp: 3d8+3
    cr: 1/2
    stats: { AC: 13, Speed: "30, wade 30", Stealth: +6, Beak: "+4, reach 10, 2d4+2 piercing" }
    text: A heron as tall as a hayrick. It stands still as a reed until the last of the party has passed.
  - name: red tapeworm
    hp: 3d6+3
    cr: 1/4
    stats: { AC: 12, Speed: "20, climb 20", Bind: "+4, 1d4+2 bludgeoning, and held (escape DC 12)" }
    text: Nine yards of flat pink ribbon. It lets go of anyone who asks in writing.
  - name: the Receiver
    secret: true
    hp: 12d8+24
    cr: 6
    stats: { AC: 16, Speed: 30, Multiattack: ×2, Pen: "+7, 2d8+4 piercing, and the target must answer one question truly" }
    text: A small grey person with a satchel. If killed, arrives again next quarter day.

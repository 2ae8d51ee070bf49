name: "Winnowing's caster picks for each player, and each keeps the creatures sharing a type with their own"
setup:
  A: { battlefield: [4 Plains, Timid Shieldbearer, Goldmeadow Nomad, Grizzly Bears, Youthful Knight], hand: [Winnowing] }
  B: { battlefield: [Hill Giant, Craw Wurm, Mischievous Sneakling, Surly Farrier] }
steps:
  - { cast: Winnowing, pay: [Plains, Plains, Plains, Plains, Timid Shieldbearer, Grizzly Bears] }
  - fork: A changeling is chosen
    do:
      - answer: { A: [Grizzly Bears, Mischievous Sneakling] }
      - resolve: all
      - expect:
          A: { battlefield: { Grizzly Bears: 1, Timid Shieldbearer: 0, Goldmeadow Nomad: 0, Youthful Knight: 0 } }
          B: { battlefield: 4 }
  - answer: { A: [Timid Shieldbearer, Hill Giant] }
  - resolve: all
  - expect:
      A: { battlefield: { Timid Shieldbearer: 1, Goldmeadow Nomad: 1 }, graveyard: { Grizzly Bears: 1, Youthful Knight: 1 } }
      B: { battlefield: { Hill Giant: 1, Mischievous Sneakling: 1 }, graveyard: { Craw Wurm: 1, Surly Farrier: 1 } }
---
name: "Winnowing gets past hexproof and indestructible, and needs no creature of its caster's"
setup:
  A: { battlefield: [6 Plains], hand: [Winnowing] }
  B: { battlefield: [Illusion Spinners, Adept Watershaper, { card: Grizzly Bears, tapped: true }] }
steps:
  - { cast: Winnowing, answers: [Illusion Spinners] }
  - resolve: all
  - expect: { B: { battlefield: { Illusion Spinners: 1 }, graveyard: { Adept Watershaper: 1, Grizzly Bears: 1 } } }

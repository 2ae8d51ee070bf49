name: Chronicle of Victory boosts its controller's creatures of the chosen type
setup:
  A: { battlefield: [6 Wastes, Timid Shieldbearer, Grizzly Bears], hand: [Chronicle of Victory] }
  B: { battlefield: [Surly Farrier] }
steps:
  - { cast: Chronicle of Victory, answers: [{ type: Kithkin }] }
  - resolve: all
  - expect:
      cards:
        Timid Shieldbearer: { pt: 4/4 }
        Grizzly Bears: { pt: 2/2, lacks: [first strike, trample] }
        Surly Farrier: { pt: 2/2 }
  - attack: [Timid Shieldbearer]
  - block: { Surly Farrier: Timid Shieldbearer }
  - goto: main2
  - expect: { B: { life: 18, graveyard: 1 }, cards: { Timid Shieldbearer: { damage: 0 } } }
---
name: "Chronicle of Victory draws for its controller's spells of the chosen type, kindred ones too"
setup:
  answers: { A: [Kithkin] }
  A: { battlefield: [Chronicle of Victory, 5 Plains], hand: [Goldmeadow Nomad, Savannah Lions, Crib Swap] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - cast: Savannah Lions
  - expect: { stack: 1 }
  - resolve: all
  - { by: B, cast: Mischievous Sneakling }
  - expect: { stack: 1 }
  - resolve: all
  - cast: Goldmeadow Nomad
  - resolve: top
  - expect: { stack: [Goldmeadow Nomad], A: { hand: { Wastes: 1 } } }
  - resolve: all
  - { cast: Crib Swap, targets: [Mischievous Sneakling] }
  - resolve: all
  - expect: { A: { hand: { Wastes: 2 } } }

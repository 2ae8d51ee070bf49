name: Gallant Fowlknight boosts the creatures present and gives Kithkin first strike
why: "611.2c."
setup:
  A: { battlefield: [5 Plains, Grizzly Bears, Timid Shieldbearer], hand: [Gallant Fowlknight, Goldmeadow Nomad] }
  B: { battlefield: [Surly Farrier] }
steps:
  - cast: Gallant Fowlknight
  - resolve: all
  - cast: Goldmeadow Nomad
  - resolve: all
  - expect:
      cards:
        Gallant Fowlknight: { pt: 4/4, has: [first strike] }
        Grizzly Bears: { pt: 3/2, lacks: [first strike] }
        Goldmeadow Nomad: { pt: 1/2, lacks: [first strike] }
        Surly Farrier: { pt: 2/2, lacks: [first strike] }
  - attack: [Timid Shieldbearer]
  - block: { Surly Farrier: Timid Shieldbearer }
  - goto: main2
  - expect: { B: { graveyard: 1 }, cards: { Timid Shieldbearer: { pt: 3/2, damage: 0 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Timid Shieldbearer: { pt: 2/2, lacks: [first strike] } } }

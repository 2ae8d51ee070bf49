name: Sunderflock is cheaper by the greatest Elemental and bounces every non-Elemental
setup:
  A: { battlefield: [4 Island, Air Elemental, Summit Sentinel, Craw Wurm], hand: [Sunderflock] }
  B: { battlefield: [Shinestriker, Grizzly Bears, Mischievous Sneakling, Glorious Anthem] }
steps:
  - illegal: { cast: Sunderflock, pay: [Island, Island, Island] }
  - cast: Sunderflock
  - resolve: all
  - expect:
      A: { hand: { Craw Wurm: 1 }, battlefield: { Air Elemental: 1, Summit Sentinel: 1, Sunderflock: 1 } }
      B: { hand: { Grizzly Bears: 1 }, battlefield: { Shinestriker: 1, Mischievous Sneakling: 1, Glorious Anthem: 1 } }
  - goto: { turn: 3, step: main1 }
  - attack: [Sunderflock]
  - illegal: { block: { Mischievous Sneakling: Sunderflock } }
---
name: Sunderflock's discount leaves the blue mana to pay
setup:
  A: { battlefield: [2 Island, Sunderflock], hand: [{ card: Sunderflock, as: second }] }
  B: {}
steps:
  - illegal: { cast: second, pay: [Island] }
  - { cast: second, pay: [Island, Island] }
  - resolve: all
  - expect: { A: { battlefield: { Sunderflock: 2 } } }
---
name: Sunderflock bounces nothing when it was not cast
why: "603.4."
setup:
  A: { battlefield: [4 Swamp], hand: [Zombify], graveyard: [Sunderflock] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - { cast: Zombify, targets: [Sunderflock] }
  - resolve: top
  - expect: { stack: 0, A: { battlefield: { Sunderflock: 1 } }, B: { battlefield: { Grizzly Bears: 1 } } }

name: "Boggart Mischief makes two Goblins for a blight, and sees a blighted Goblin die"
setup:
  A: { battlefield: [Raging Goblin, Hill Giant, 3 Swamp], hand: [Boggart Mischief] }
steps:
  - cast: Boggart Mischief
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { battlefield: { Goblin Token: 0 } } }
  - { resolve: all, answers: [true, Raging Goblin] }
  - expect:
      A: { life: 21, battlefield: { Goblin Token: 2 }, graveyard: { Raging Goblin: 1 } }
      B: { life: 19 }
      cards: { Goblin Token: { pt: 1/1, is: [black, red, Goblin] } }
---
name: Boggart Mischief makes nothing without a creature to blight
why: "701.68b."
setup:
  A: { battlefield: [3 Swamp], hand: [Boggart Mischief] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Boggart Mischief
  - resolve: all
  - expect: { A: { battlefield: { Boggart Mischief: 1, Goblin Token: 0 } } }
---
name: Boggart Mischief drains once for each of its controller's Goblin creatures
setup:
  turn: 2
  active: B
  A: { battlefield: [Boggart Mischief, Raging Goblin, { card: Feisty Spikeling, token: true }, Grizzly Bears] }
  B: { battlefield: [Elder Auntie, 2 Mountain, 2 Plains], hand: [Pyroclasm, Disenchant] }
steps:
  - fork: It is a Goblin but not a creature
    do:
      - { cast: Disenchant, targets: [Boggart Mischief] }
      - resolve: all
      - expect: { A: { life: 20, graveyard: { Boggart Mischief: 1 } }, B: { life: 20 } }
  - cast: Pyroclasm
  - resolve: all
  - expect: { A: { life: 22 }, B: { life: 18 } }

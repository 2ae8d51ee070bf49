name: "Twilight Diviner surveils two, and does not copy itself on returning from the graveyard"
setup:
  A: { battlefield: [4 Swamp], hand: [Zombify], graveyard: [Twilight Diviner], library: [Forest, Island, 5 Wastes] }
steps:
  - { cast: Zombify, targets: [Twilight Diviner], answers: [[Island]] }
  - resolve: all
  - expect: { A: { battlefield: { Twilight Diviner: 1 }, graveyard: { Island: 1 }, library: [Forest, Wastes] } }
---
name: Twilight Diviner copies one friendly creature from a graveyard each turn
setup:
  A: { battlefield: [Twilight Diviner, 13 Swamp], hand: [Ornithopter, 2 Zombify, Dose of Dawnglow], graveyard: [Elder Auntie, Hill Giant, Craw Wurm] }
  B: { battlefield: [4 Swamp], hand: [Zombify], graveyard: [Grizzly Bears] }
steps:
  - cast: Ornithopter
  - resolve: all
  - expect: { A: { battlefield: { Ornithopter: 1 } } }
  - fork: The copy's enters ability triggers too
    do:
      - { cast: Zombify, targets: [Elder Auntie], answers: [{ order: [Elder Auntie, Twilight Diviner] }] }
      - resolve: all
      - expect: { A: { battlefield: { Elder Auntie: 2, Goblin Token: 2 } } }
  - { cast: Zombify, targets: [Hill Giant] }
  - resolve: all
  - { cast: Zombify, targets: [Elder Auntie] }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 2, Elder Auntie: 1 } } }
  - goto: { turn: 2, step: main1 }
  - { cast: Zombify, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 0 } }, B: { battlefield: { Grizzly Bears: 1 } } }
  - { by: A, cast: Dose of Dawnglow, targets: [Craw Wurm], answers: [Craw Wurm] }
  - resolve: all
  - expect: { A: { battlefield: { Craw Wurm: 2 } }, cards: { Craw Wurm: { pt: 6/4 } } }
---
name: Twilight Diviner's controller picks one of several creatures that return together
setup:
  A: { battlefield: [Twilight Diviner, 8 Swamp], hand: [Bloodline Bidding], graveyard: [Raging Goblin, Boggart Prankster] }
steps:
  - { cast: Bloodline Bidding, pay: [Swamp, Swamp, Swamp, Swamp, Swamp, Swamp, Swamp, Swamp] }
  - { resolve: all, answers: [{ type: Goblin }, Boggart Prankster] }
  - expect: { A: { battlefield: { Raging Goblin: 1, Boggart Prankster: 2 } } }

name: Dawn-Blessed Pennant gains life for its controller's permanents of the chosen type
setup:
  A: { battlefield: [5 Plains], hand: [Dawn-Blessed Pennant, Savannah Lions, Clachan Festival] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - { cast: Dawn-Blessed Pennant, answers: [{ type: Kithkin }] }
  - resolve: all
  - cast: Savannah Lions
  - resolve: all
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { A: { life: 20 } }
  - { cast: Clachan Festival, answers: [{ order: [Clachan Festival, Dawn-Blessed Pennant] }] }
  - resolve: all
  - expect: { A: { life: 23 }, B: { life: 20 } }
---
name: Dawn-Blessed Pennant is sacrificed to return a card of the chosen type
why: "608.2h."
setup:
  answers: { A: [Goblin] }
  A: { battlefield: [Dawn-Blessed Pennant, 2 Wastes], graveyard: [Raging Goblin, Grizzly Bears, Crib Swap] }
  B: { graveyard: [Boggart Prankster] }
steps:
  - illegal: { activate: Dawn-Blessed Pennant, targets: [Grizzly Bears] }
  - illegal: { activate: Dawn-Blessed Pennant, targets: [Boggart Prankster] }
  - fork: A changeling instant
    do:
      - { activate: Dawn-Blessed Pennant, targets: [Crib Swap] }
      - resolve: all
      - expect: { A: { hand: { Crib Swap: 1 } } }
  - { activate: Dawn-Blessed Pennant, targets: [Raging Goblin] }
  - expect: { A: { graveyard: { Dawn-Blessed Pennant: 1 } } }
  - resolve: all
  - expect: { A: { hand: { Raging Goblin: 1 } } }

name: Aurora Awakener digs for one permanent card per colour its controller has
setup:
  A:
    battlefield: [7 Forest, Savannah Lions, Ornithopter]
    hand: [Aurora Awakener]
    library: [Shock, Hill Giant, Divination, Plains, Craw Wurm, 3 Wastes]
  B: { battlefield: [Wind Drake, Island], hand: [Unsummon] }
steps:
  - cast: Aurora Awakener
  - resolve: top
  - fork: Only one is taken
    do:
      - { resolve: all, answers: [[Plains]] }
      - expect: { A: { battlefield: { Plains: 1, Hill Giant: 0 }, library: 7 } }
  - fork: None is taken
    do:
      - { resolve: all, answers: [[]] }
      - expect: { A: { battlefield: 10, library: [Craw Wurm, Wastes, Wastes, Wastes] } }
  - fork: Colours are counted on resolution
    do:
      - { by: B, cast: Unsummon, targets: [Savannah Lions] }
      - { resolve: all, answers: [[Hill Giant]] }
      - expect: { A: { battlefield: { Hill Giant: 1 }, library: [Divination, Plains] } }
  - { resolve: all, answers: [[Hill Giant, Plains]] }
  - expect: { A: { battlefield: { Hill Giant: 1 }, library: [Craw Wurm] }, cards: { Plains: { tapped: false } } }
  - expect: { A: { library: 6, graveyard: 0, hand: 0 } }
---
name: Aurora Awakener stops at the end of a library that is short of permanent cards
setup:
  A: { battlefield: [7 Forest, Savannah Lions], hand: [Aurora Awakener], library: [Hill Giant, Shock] }
  B: {}
steps:
  - cast: Aurora Awakener
  - { resolve: all, answers: [[Hill Giant]] }
  - expect: { winner: none, A: { battlefield: { Hill Giant: 1 }, library: 1 } }
---
name: Aurora Awakener tramples over a blocker
setup:
  A: { battlefield: [Aurora Awakener] }
  B: { battlefield: [Savannah Lions] }
steps:
  - attack: [Aurora Awakener]
  - block: { Savannah Lions: Aurora Awakener }
  - goto: endCombat
  - expect: { B: { life: 14, graveyard: { Savannah Lions: 1 } } }

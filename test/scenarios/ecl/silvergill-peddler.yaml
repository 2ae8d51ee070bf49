name: Silvergill Peddler draws and then discards when it becomes tapped
setup:
  A: { battlefield: [Silvergill Peddler, Grizzly Bears], hand: [Shock], library: [Forest, Island] }
  B: {}
steps:
  - fork: Another creature taps
    do:
      - attack: [Grizzly Bears]
      - expect: { stack: 0 }
  - attack: [Silvergill Peddler]
  - fork: The new card
    do:
      - answer: { A: [Forest] }
      - resolve: all
      - expect: { A: { hand: { Shock: 1 }, graveyard: { Forest: 1 } } }
  - answer: { A: [Shock] }
  - resolve: all
  - expect: { A: { hand: { Forest: 1 }, graveyard: { Shock: 1 } } }
---
name: Silvergill Peddler tapped by an opponent discards the only card in hand
setup:
  A: { battlefield: [3 Island], hand: [Glamermite] }
  B: { battlefield: [Silvergill Peddler] }
steps:
  - { cast: Glamermite, answers: [{ modes: [1] }, Silvergill Peddler] }
  - resolve: all
  - expect: { A: { graveyard: 0 }, B: { hand: 0, graveyard: { Wastes: 1 } } }

name: Wanderwine Distracter weakens an opponent's creature for the turn when it taps
setup:
  A: { battlefield: [Wanderwine Distracter, Savannah Lions] }
  B: { battlefield: [Craw Wurm, Grizzly Bears] }
steps:
  - fork: Negative power deals no damage
    do:
      - { attack: [Wanderwine Distracter], answers: [Grizzly Bears] }
      - resolve: all
      - block: { Grizzly Bears: Wanderwine Distracter }
      - goto: main2
      - expect: { cards: { Wanderwine Distracter: { damage: 0 } } }
  - { attack: [Wanderwine Distracter], answers: [Craw Wurm] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { pt: 3/4 }, Grizzly Bears: { pt: 2/2 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Craw Wurm: { pt: 6/4 } } }
---
name: Wanderwine Distracter cannot target its own side
setup:
  A: { battlefield: [Wanderwine Distracter, Savannah Lions] }
  B: {}
steps:
  - attack: [Wanderwine Distracter]
  - expect: { stack: 0 }

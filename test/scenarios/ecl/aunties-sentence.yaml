name: "Auntie's Sentence lets its caster pick the discard, or shrinks a creature"
setup:
  A: { battlefield: [2 Swamp], hand: [Auntie's Sentence] }
  B: { battlefield: [Craw Wurm], hand: [Forest, Shock, Hill Giant, Glorious Anthem] }
steps:
  - illegal: { cast: Auntie's Sentence, modes: [1], targets: [A] }
  - illegal: { cast: Auntie's Sentence, modes: [1, 2], targets: [B, Craw Wurm] }
  - fork: The second mode lasts for the turn
    do:
      - { cast: Auntie's Sentence, modes: [2], targets: [Craw Wurm] }
      - resolve: all
      - expect: { B: { hand: 4 }, cards: { Craw Wurm: { pt: 4/2, counters: { "-1/-1": 0 } } } }
      - goto: { turn: 2, step: upkeep }
      - expect: { cards: { Craw Wurm: { pt: 6/4 } } }
  - { cast: Auntie's Sentence, modes: [1], targets: [B], answers: [Glorious Anthem] }
  - resolve: all
  - expect: { B: { hand: 3, graveyard: { Glorious Anthem: 1 } } }
---
name: Auntie's Sentence takes neither a land nor an instant
setup:
  A: { battlefield: [2 Swamp], hand: [Auntie's Sentence] }
  B: { hand: [Great Furnace, Shock] }
steps:
  - { cast: Auntie's Sentence, modes: [1], targets: [B] }
  - resolve: all
  - expect: { B: { hand: 2, graveyard: 0 } }

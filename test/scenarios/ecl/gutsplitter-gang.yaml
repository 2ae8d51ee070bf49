name: Gutsplitter Gang asks for a blight or three life in its controller's first main phase only
setup:
  step: upkeep
  A: { battlefield: [Gutsplitter Gang, Raging Goblin] }
steps:
  - goto: main1
  - fork: A creature too small to survive can take the counters
    do:
      - { resolve: all, answers: [true, Raging Goblin] }
      - expect: { A: { life: 20, graveyard: { Raging Goblin: 1 } }, cards: { Gutsplitter Gang: { pt: 6/6 } } }
  - fork: It blights itself
    do:
      - { resolve: all, answers: [true, Gutsplitter Gang] }
      - expect: { A: { life: 20 }, cards: { Gutsplitter Gang: { pt: 4/4 } } }
  - { resolve: all, answers: [false] }
  - goto: { turn: 2, step: end }
  - expect: { A: { life: 17 }, B: { life: 20 } }
---
name: Gutsplitter Gang costs three life when no creature is left to blight
why: "701.68b."
setup:
  step: upkeep
  A: { battlefield: [Gutsplitter Gang] }
  B: { battlefield: [Island], hand: [Unsummon] }
steps:
  - goto: main1
  - { by: B, cast: Unsummon, targets: [Gutsplitter Gang] }
  - resolve: all
  - expect: { A: { life: 17 } }

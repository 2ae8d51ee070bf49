name: Fireblast takes six mana or two Mountains
why: "118.9."
setup:
  A: { battlefield: [2 Mountain, 4 Great Furnace], hand: [2 Fireblast] }
  B: { battlefield: [Craw Wurm] }
steps:
  - { cast: Fireblast, targets: [Craw Wurm] }
  - resolve: all
  - expect: { A: { battlefield: 6 }, B: { graveyard: { Craw Wurm: 1 } } }
  - goto: { turn: 2, step: upkeep }
  - illegal: { by: A, cast: Fireblast, targets: [B] }
  - { by: A, cast: Fireblast, using: [sacrifice], targets: [B] }
  - expect: { stack: 1, A: { battlefield: 4, graveyard: { Mountain: 2 } } }
  - resolve: all
  - expect: { B: { life: 16 } }
---
name: Fireblast needs two of its caster's own Mountains
setup:
  A: { battlefield: [Mountain, Great Furnace], hand: [Fireblast, Mountain] }
  B: { battlefield: [2 Mountain] }
steps:
  - illegal: { cast: Fireblast, using: [sacrifice], targets: [B] }
---
name: Fireblast keeps its mana value when Mountains pay for it
setup:
  A: { battlefield: [Enraged Flamecaster, { card: Mountain, as: first }, { card: Mountain, as: second }, { card: Mountain, as: third }], hand: [Fireblast] }
steps:
  - { cast: Fireblast, using: [sacrifice], targets: [B], answers: [[second, third]] }
  - resolve: all
  - expect: { A: { battlefield: { Mountain: 1 } }, B: { life: 14 }, cards: { first: { zone: battlefield } } }

name: Riverguard's Reflexes untaps a creature that then blocks with first strike
setup:
  A: { battlefield: [Craw Wurm] }
  B: { battlefield: [{ card: Grizzly Bears, tapped: true }, 2 Plains], hand: [Riverguard's Reflexes] }
steps:
  - attack: [Craw Wurm]
  - { by: B, cast: Riverguard's Reflexes, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4, tapped: false } } }
  - block: { Grizzly Bears: Craw Wurm }
  - goto: main2
  - expect: { A: { graveyard: { Craw Wurm: 1 } }, cards: { Grizzly Bears: { damage: 0 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2, lacks: [first strike] } } }

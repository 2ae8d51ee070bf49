name: Surly Farrier gives a friendly creature size and vigilance at sorcery speed
setup:
  A: { battlefield: [Surly Farrier, Grizzly Bears] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { activate: Surly Farrier, targets: [Hill Giant] }
  - fork: Not in combat
    do:
      - goto: beginCombat
      - illegal: { activate: Surly Farrier, targets: [Grizzly Bears] }
  - { activate: Surly Farrier, targets: [Grizzly Bears] }
  - resolve: all
  - attack: [Grizzly Bears]
  - expect: { cards: { Grizzly Bears: { pt: 3/3, tapped: false }, Surly Farrier: { tapped: true } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2, lacks: [vigilance] } } }

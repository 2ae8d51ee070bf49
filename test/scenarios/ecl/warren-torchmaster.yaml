name: Warren Torchmaster's blight sets off a second trigger that gives haste
why: "603.12. The target is chosen only after the blight."
setup:
  A: { battlefield: [Warren Torchmaster, { card: Hill Giant, sick: true }] }
steps:
  - goto: beginCombat
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - illegal: { attack: [Hill Giant] }
  - { resolve: top, answers: [true, Warren Torchmaster, Hill Giant] }
  - expect: { stack: 1, cards: { Warren Torchmaster: { pt: 1/1 }, Hill Giant: { lacks: [haste] } } }
  - resolve: all
  - attack: [Hill Giant]
  - goto: { turn: 2, step: beginCombat }
  - expect: { stack: 0, B: { life: 17 }, cards: { Hill Giant: { lacks: [haste] } } }

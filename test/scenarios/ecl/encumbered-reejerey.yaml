name: Encumbered Reejerey sheds a counter each time it becomes tapped
setup:
  A: { battlefield: [2 Plains, Springleaf Drum], hand: [Encumbered Reejerey, Savannah Lions] }
  B: {}
steps:
  - { cast: Encumbered Reejerey, pay: [Plains, Plains] }
  - resolve: all
  - expect: { cards: { Encumbered Reejerey: { pt: 2/1, counters: { "-1/-1": 3 } } } }
  - cast: Savannah Lions
  - expect: { stack: 2 }
  - resolve: all
  - expect: { cards: { Encumbered Reejerey: { pt: 3/2, tapped: true } } }
  - goto: { turn: 3, step: main1 }
  - expect: { cards: { Encumbered Reejerey: { pt: 3/2 } } }
  - attack: [Encumbered Reejerey]
  - goto: main2
  - expect: { B: { life: 16 }, cards: { Encumbered Reejerey: { pt: 4/3 } } }
---
name: Encumbered Reejerey does not trigger without a -1/-1 counter
setup:
  A: { battlefield: [{ card: Encumbered Reejerey, counters: { "+1/+1": 1 } }] }
  B: {}
steps:
  - attack: [Encumbered Reejerey]
  - expect: { stack: 0 }
  - goto: main2
  - expect: { B: { life: 14 } }

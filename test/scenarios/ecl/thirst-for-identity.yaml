name: Thirst for Identity draws three and discards one creature card or any two cards
why: "118.12a."
setup:
  turn: 2
  active: B
  A: { battlefield: [3 Island], hand: [Thirst for Identity], library: [Grizzly Bears, Hill Giant, Forest, Plains] }
  B: {}
steps:
  - { by: A, cast: Thirst for Identity }
  - fork: Two cards
    do:
      - answer: { A: [false, [Grizzly Bears, Forest]] }
      - resolve: all
      - expect: { A: { hand: { Hill Giant: 1 }, graveyard: 3 } }
  - answer: { A: [true, Grizzly Bears] }
  - resolve: all
  - expect: { A: { hand: 2, graveyard: { Grizzly Bears: 1 }, library: [Plains] } }
---
name: Thirst for Identity takes two cards from a hand with no creature card
setup:
  A: { battlefield: [3 Island], hand: [Thirst for Identity], library: [Crib Swap, Shock, Forest, Plains] }
  B: {}
steps:
  - { cast: Thirst for Identity, answers: [[Shock, Forest]] }
  - resolve: all
  - expect: { A: { hand: { Crib Swap: 1 }, graveyard: 3 } }

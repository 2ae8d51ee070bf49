name: Temple Garden enters untapped for 2 life and makes either of its colours
why: "305.6, 614.12."
setup:
  A: { hand: [Temple Garden, Llanowar Elves, Savannah Lions, Raging Goblin] }
  B: {}
steps:
  - fork: Declined
    do:
      - { play: Temple Garden, answers: [false] }
      - expect: { A: { life: 20 }, cards: { Temple Garden: { tapped: true } } }
      - illegal: { cast: Llanowar Elves }
  - { play: Temple Garden, answers: [true] }
  - expect: { stack: 0, A: { life: 18 }, cards: { Temple Garden: { tapped: false, is: [Forest, Plains], isNot: [Basic] } } }
  - illegal: { cast: Raging Goblin }
  - fork: The other colour
    do:
      - cast: Savannah Lions
      - resolve: all
      - expect: { A: { battlefield: { Savannah Lions: 1 } } }
  - cast: Llanowar Elves
  - resolve: all
  - expect: { A: { battlefield: { Llanowar Elves: 1 } } }
  - illegal: { cast: Savannah Lions }
---
name: Temple Garden enters tapped for a player who cannot pay
why: "119.4."
setup:
  turn: 2
  active: B
  A: { life: 20 }
  B: { life: 1, hand: [Temple Garden] }
steps:
  - play: Temple Garden
  - expect: { B: { life: 1 }, cards: { Temple Garden: { tapped: true } } }

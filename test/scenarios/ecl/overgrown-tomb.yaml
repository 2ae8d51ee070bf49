name: Overgrown Tomb enters untapped for 2 life and makes either of its colours
why: "305.6, 614.12."
setup:
  A: { hand: [Overgrown Tomb, Bile-Vial Boggart, Llanowar Elves, Flitterwing Nuisance] }
  B: {}
steps:
  - fork: Declined
    do:
      - { play: Overgrown Tomb, answers: [false] }
      - expect: { A: { life: 20 }, cards: { Overgrown Tomb: { tapped: true } } }
      - illegal: { cast: Bile-Vial Boggart }
  - { play: Overgrown Tomb, answers: [true] }
  - expect: { stack: 0, A: { life: 18 }, cards: { Overgrown Tomb: { tapped: false, is: [Swamp, Forest], isNot: [Basic] } } }
  - illegal: { cast: Flitterwing Nuisance }
  - fork: The other colour
    do:
      - cast: Llanowar Elves
      - resolve: all
      - expect: { A: { battlefield: { Llanowar Elves: 1 } } }
  - cast: Bile-Vial Boggart
  - resolve: all
  - expect: { A: { battlefield: { Bile-Vial Boggart: 1 } } }
  - illegal: { cast: Llanowar Elves }
---
name: Overgrown Tomb enters tapped for a player who cannot pay
why: "119.4."
setup:
  turn: 2
  active: B
  A: { life: 20 }
  B: { life: 1, hand: [Overgrown Tomb] }
steps:
  - play: Overgrown Tomb
  - expect: { B: { life: 1 }, cards: { Overgrown Tomb: { tapped: true } } }

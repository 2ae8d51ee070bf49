name: Hallowed Fountain enters untapped for 2 life and makes either of its colours
why: "305.6, 614.12."
setup:
  A: { hand: [Hallowed Fountain, Savannah Lions, Flitterwing Nuisance, Bile-Vial Boggart] }
  B: {}
steps:
  - fork: Declined
    do:
      - { play: Hallowed Fountain, answers: [false] }
      - expect: { A: { life: 20 }, cards: { Hallowed Fountain: { tapped: true } } }
      - illegal: { cast: Savannah Lions }
  - { play: Hallowed Fountain, answers: [true] }
  - expect: { stack: 0, A: { life: 18 }, cards: { Hallowed Fountain: { tapped: false, is: [Plains, Island], isNot: [Basic] } } }
  - illegal: { cast: Bile-Vial Boggart }
  - fork: The other colour
    do:
      - cast: Flitterwing Nuisance
      - resolve: all
      - expect: { A: { battlefield: { Flitterwing Nuisance: 1 } } }
  - cast: Savannah Lions
  - resolve: all
  - expect: { A: { battlefield: { Savannah Lions: 1 } } }
  - illegal: { cast: Flitterwing Nuisance }
---
name: Hallowed Fountain enters tapped for a player who cannot pay
why: "119.4."
setup:
  turn: 2
  active: B
  A: { life: 20 }
  B: { life: 1, hand: [Hallowed Fountain] }
steps:
  - play: Hallowed Fountain
  - expect: { B: { life: 1 }, cards: { Hallowed Fountain: { tapped: true } } }

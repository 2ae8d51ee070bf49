name: Steam Vents enters untapped for 2 life and makes either of its colours
why: "305.6, 614.12."
setup:
  A: { hand: [Steam Vents, Flitterwing Nuisance, Raging Goblin, Llanowar Elves] }
  B: {}
steps:
  - fork: Declined
    do:
      - { play: Steam Vents, answers: [false] }
      - expect: { A: { life: 20 }, cards: { Steam Vents: { tapped: true } } }
      - illegal: { cast: Flitterwing Nuisance }
  - { play: Steam Vents, answers: [true] }
  - expect: { stack: 0, A: { life: 18 }, cards: { Steam Vents: { tapped: false, is: [Island, Mountain], isNot: [Basic] } } }
  - illegal: { cast: Llanowar Elves }
  - fork: The other colour
    do:
      - cast: Raging Goblin
      - resolve: all
      - expect: { A: { battlefield: { Raging Goblin: 1 } } }
  - cast: Flitterwing Nuisance
  - resolve: all
  - expect: { A: { battlefield: { Flitterwing Nuisance: 1 } } }
  - illegal: { cast: Raging Goblin }
---
name: Steam Vents enters tapped for a player who cannot pay
why: "119.4."
setup:
  turn: 2
  active: B
  A: { life: 20 }
  B: { life: 1, hand: [Steam Vents] }
steps:
  - play: Steam Vents
  - expect: { B: { life: 1 }, cards: { Steam Vents: { tapped: true } } }

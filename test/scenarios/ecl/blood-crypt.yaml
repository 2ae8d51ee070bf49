name: Blood Crypt enters untapped for 2 life and makes either of its colours
why: "305.6, 614.12."
setup:
  A: { hand: [Blood Crypt, Bile-Vial Boggart, Raging Goblin, Savannah Lions] }
  B: {}
steps:
  - fork: Declined
    do:
      - { play: Blood Crypt, answers: [false] }
      - expect: { A: { life: 20 }, cards: { Blood Crypt: { tapped: true } } }
      - illegal: { cast: Bile-Vial Boggart }
  - { play: Blood Crypt, answers: [true] }
  - expect: { stack: 0, A: { life: 18 }, cards: { Blood Crypt: { tapped: false, is: [Swamp, Mountain], isNot: [Basic] } } }
  - illegal: { cast: Savannah Lions }
  - fork: The other colour
    do:
      - cast: Raging Goblin
      - resolve: all
      - expect: { A: { battlefield: { Raging Goblin: 1 } } }
  - cast: Bile-Vial Boggart
  - resolve: all
  - expect: { A: { battlefield: { Bile-Vial Boggart: 1 } } }
  - illegal: { cast: Raging Goblin }
---
name: Blood Crypt enters tapped for a player who cannot pay
why: "119.4."
setup:
  turn: 2
  active: B
  A: { life: 20 }
  B: { life: 1, hand: [Blood Crypt] }
steps:
  - play: Blood Crypt
  - expect: { B: { life: 1 }, cards: { Blood Crypt: { tapped: true } } }

name: Swamp is a colourless basic land that taps for one mana of its colour
why: "305.2, 305.6."
setup:
  A: { hand: [Swamp, Wastes, Bile-Vial Boggart, Raging Goblin] }
  B: {}
steps:
  - play: Swamp
  - illegal: { play: Wastes }
  - expect: { cards: { Swamp: { tapped: false, is: [Basic, Land, Swamp], isNot: [white, blue, black, red, green] } } }
  - illegal: { cast: Raging Goblin }
  - fork: Floating
    do:
      - activate: Swamp
      - expect: { stack: 0, A: { mana: "{B}" } }
      - illegal: { activate: Swamp }
  - cast: Bile-Vial Boggart
  - resolve: all
  - expect: { A: { battlefield: { Bile-Vial Boggart: 1 } }, cards: { Swamp: { tapped: true } } }

name: Forest is a colourless basic land that taps for one mana of its colour
why: "305.2, 305.6."
setup:
  A: { hand: [Forest, Wastes, Llanowar Elves, Savannah Lions] }
  B: {}
steps:
  - play: Forest
  - illegal: { play: Wastes }
  - expect: { cards: { Forest: { tapped: false, is: [Basic, Land, Forest], isNot: [white, blue, black, red, green] } } }
  - illegal: { cast: Savannah Lions }
  - fork: Floating
    do:
      - activate: Forest
      - expect: { stack: 0, A: { mana: "{G}" } }
      - illegal: { activate: Forest }
  - cast: Llanowar Elves
  - resolve: all
  - expect: { A: { battlefield: { Llanowar Elves: 1 } }, cards: { Forest: { tapped: true } } }

name: Mountain is a colourless basic land that taps for one mana of its colour
why: "305.2, 305.6."
setup:
  A: { hand: [Mountain, Wastes, Raging Goblin, Llanowar Elves] }
  B: {}
steps:
  - play: Mountain
  - illegal: { play: Wastes }
  - expect: { cards: { Mountain: { tapped: false, is: [Basic, Land, Mountain], isNot: [white, blue, black, red, green] } } }
  - illegal: { cast: Llanowar Elves }
  - fork: Floating
    do:
      - activate: Mountain
      - expect: { stack: 0, A: { mana: "{R}" } }
      - illegal: { activate: Mountain }
  - cast: Raging Goblin
  - resolve: all
  - expect: { A: { battlefield: { Raging Goblin: 1 } }, cards: { Mountain: { tapped: true } } }

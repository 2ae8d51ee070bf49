name: Plains is a colourless basic land that taps for one mana of its colour
why: "305.2, 305.6."
setup:
  A: { hand: [Plains, Wastes, Savannah Lions, Flitterwing Nuisance] }
  B: {}
steps:
  - play: Plains
  - illegal: { play: Wastes }
  - expect: { cards: { Plains: { tapped: false, is: [Basic, Land, Plains], isNot: [white, blue, black, red, green] } } }
  - illegal: { cast: Flitterwing Nuisance }
  - fork: Floating
    do:
      - activate: Plains
      - expect: { stack: 0, A: { mana: "{W}" } }
      - illegal: { activate: Plains }
  - cast: Savannah Lions
  - resolve: all
  - expect: { A: { battlefield: { Savannah Lions: 1 } }, cards: { Plains: { tapped: true } } }

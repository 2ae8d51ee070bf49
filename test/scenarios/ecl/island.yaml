name: Island is a colourless basic land that taps for one mana of its colour
why: "305.2, 305.6."
setup:
  A: { hand: [Island, Wastes, Flitterwing Nuisance, Bile-Vial Boggart] }
  B: {}
steps:
  - play: Island
  - illegal: { play: Wastes }
  - expect: { cards: { Island: { tapped: false, is: [Basic, Land, Island], isNot: [white, blue, black, red, green] } } }
  - illegal: { cast: Bile-Vial Boggart }
  - fork: Floating
    do:
      - activate: Island
      - expect: { stack: 0, A: { mana: "{U}" } }
      - illegal: { activate: Island }
  - cast: Flitterwing Nuisance
  - resolve: all
  - expect: { A: { battlefield: { Flitterwing Nuisance: 1 } }, cards: { Island: { tapped: true } } }

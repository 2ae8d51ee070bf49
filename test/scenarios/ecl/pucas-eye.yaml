name: "Puca's Eye draws, takes a colour for good, and draws again only with five colours"
setup:
  A: { battlefield: [5 Wastes, Savannah Lions, Wind Drake, Boggart Cursecrafter], hand: [Puca's Eye] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - cast: Puca's Eye
  - resolve: top
  - expect: { cards: { Puca's Eye: { isNot: [white, blue, black, red, green] } } }
  - illegal: { activate: Puca's Eye }
  - fork: Only four colours
    do:
      - answer: { A: [red] }
      - resolve: all
      - expect: { cards: { Puca's Eye: { is: [red] } } }
      - illegal: { activate: Puca's Eye }
  - answer: { A: [green] }
  - resolve: all
  - expect: { A: { hand: 1 } }
  - goto: { turn: 2, step: upkeep }
  - { by: A, activate: Puca's Eye }
  - resolve: all
  - expect: { A: { hand: 2 }, cards: { Puca's Eye: { tapped: true, is: [green] } } }

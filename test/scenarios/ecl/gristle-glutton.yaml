name: "Gristle Glutton blights as a cost, then discards to draw"
setup:
  A: { battlefield: [Gristle Glutton, Hill Giant], hand: [Forest, Island] }
steps:
  - { activate: Gristle Glutton, answers: [Hill Giant] }
  - expect: { A: { hand: 2 }, cards: { Gristle Glutton: { tapped: true }, Hill Giant: { pt: 2/2 } } }
  - { resolve: all, answers: [Forest] }
  - expect: { A: { hand: { Island: 1, Wastes: 1 }, graveyard: { Forest: 1 } } }
---
name: Gristle Glutton draws nothing with an empty hand
setup:
  A: { battlefield: [Gristle Glutton] }
steps:
  - activate: Gristle Glutton
  - resolve: all
  - expect: { A: { hand: 0, library: 30 }, cards: { Gristle Glutton: { pt: 0/2 } } }

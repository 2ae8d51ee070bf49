name: Formidable Speaker trades a discard for a creature card
setup:
  A: { battlefield: [3 Forest], hand: [Formidable Speaker, Shock, Plains], library: [Island, Craw Wurm, Hill Giant] }
  B: {}
steps:
  - cast: Formidable Speaker
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: 2, library: [Island, Craw Wurm, Hill Giant] } }
  - { resolve: all, answers: [true, Shock, Craw Wurm] }
  - expect: { A: { hand: { Craw Wurm: 1, Plains: 1 }, graveyard: { Shock: 1 }, library: 2 } }
---
name: Formidable Speaker finds nothing for an empty hand
setup:
  A: { battlefield: [3 Forest], hand: [Formidable Speaker], library: [Craw Wurm, Hill Giant] }
  B: {}
steps:
  - cast: Formidable Speaker
  - resolve: all
  - expect: { A: { hand: 0, library: 2 } }
---
name: Formidable Speaker untaps any permanent but itself
setup:
  A: { battlefield: [Formidable Speaker, Forest] }
  B: { battlefield: [{ card: Island, tapped: true }] }
steps:
  - illegal: { activate: Formidable Speaker, targets: [Formidable Speaker] }
  - { activate: Formidable Speaker, targets: [Island] }
  - resolve: all
  - expect: { cards: { Island: { tapped: false }, Forest: { tapped: true }, Formidable Speaker: { tapped: true } } }

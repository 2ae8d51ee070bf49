name: Eclipsed Kithkin takes one fitting card of the top four and buries the rest
setup:
  A:
    battlefield: [Forest, Plains]
    hand: [Eclipsed Kithkin]
    library: [Brigid's Command, Shock, Plains, Overgrown Tomb, Craw Wurm, 2 Wastes]
  B: {}
steps:
  - cast: Eclipsed Kithkin
  - fork: A noncreature card of the creature type
    do:
      - { resolve: all, answers: [true, Brigid's Command] }
      - expect: { A: { hand: { Brigid's Command: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A basic land of one land type
    do:
      - { resolve: all, answers: [true, Plains] }
      - expect: { A: { hand: { Plains: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A nonbasic land of the other
    do:
      - { resolve: all, answers: [true, Overgrown Tomb] }
      - expect: { A: { hand: { Overgrown Tomb: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - { resolve: all, answers: [false] }
  - expect: { A: { hand: 0, library: [Craw Wurm, Wastes, Wastes] } }
  - expect: { A: { library: 7 } }
---
name: Eclipsed Kithkin offers nothing when the only fitting card is fifth
setup:
  A:
    battlefield: [Forest, Plains]
    hand: [Eclipsed Kithkin]
    library: [Grizzly Bears, Shock, Swamp, Wastes, Plains]
  B: {}
steps:
  - cast: Eclipsed Kithkin
  - resolve: all
  - expect: { A: { hand: 0, library: [Plains] } }
  - expect: { A: { library: 5 } }

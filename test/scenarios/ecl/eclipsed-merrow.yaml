name: Eclipsed Merrow takes one fitting card of the top four and buries the rest
setup:
  A:
    battlefield: [Plains, 2 Island]
    hand: [Eclipsed Merrow]
    library: [Sygg's Command, Shock, Island, Temple Garden, Craw Wurm, 2 Wastes]
  B: {}
steps:
  - cast: Eclipsed Merrow
  - fork: A noncreature card of the creature type
    do:
      - { resolve: all, answers: [true, Sygg's Command] }
      - expect: { A: { hand: { Sygg's Command: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A basic land of one land type
    do:
      - { resolve: all, answers: [true, Island] }
      - expect: { A: { hand: { Island: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A nonbasic land of the other
    do:
      - { resolve: all, answers: [true, Temple Garden] }
      - expect: { A: { hand: { Temple Garden: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - { resolve: all, answers: [false] }
  - expect: { A: { hand: 0, library: [Craw Wurm, Wastes, Wastes] } }
  - expect: { A: { library: 7 } }
---
name: Eclipsed Merrow offers nothing when the only fitting card is fifth
setup:
  A:
    battlefield: [Plains, 2 Island]
    hand: [Eclipsed Merrow]
    library: [Grizzly Bears, Shock, Mountain, Wastes, Island]
  B: {}
steps:
  - cast: Eclipsed Merrow
  - resolve: all
  - expect: { A: { hand: 0, library: [Island] } }
  - expect: { A: { library: 5 } }

name: Eclipsed Boggart takes one fitting card of the top four and buries the rest
setup:
  A:
    battlefield: [Swamp, 2 Mountain]
    hand: [Eclipsed Boggart]
    library: [Grub's Command, Shock, Swamp, Steam Vents, Craw Wurm, 2 Wastes]
  B: {}
steps:
  - cast: Eclipsed Boggart
  - fork: A noncreature card of the creature type
    do:
      - { resolve: all, answers: [true, Grub's Command] }
      - expect: { A: { hand: { Grub's Command: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A basic land of one land type
    do:
      - { resolve: all, answers: [true, Swamp] }
      - expect: { A: { hand: { Swamp: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A nonbasic land of the other
    do:
      - { resolve: all, answers: [true, Steam Vents] }
      - expect: { A: { hand: { Steam Vents: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - { resolve: all, answers: [false] }
  - expect: { A: { hand: 0, library: [Craw Wurm, Wastes, Wastes] } }
  - expect: { A: { library: 7 } }
---
name: Eclipsed Boggart offers nothing when the only fitting card is fifth
setup:
  A:
    battlefield: [Swamp, 2 Mountain]
    hand: [Eclipsed Boggart]
    library: [Grizzly Bears, Shock, Forest, Wastes, Swamp]
  B: {}
steps:
  - cast: Eclipsed Boggart
  - resolve: all
  - expect: { A: { hand: 0, library: [Swamp] } }
  - expect: { A: { library: 5 } }

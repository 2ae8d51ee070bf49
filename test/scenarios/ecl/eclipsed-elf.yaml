name: Eclipsed Elf takes one fitting card of the top four and buries the rest
setup:
  A:
    battlefield: [Swamp, 2 Forest]
    hand: [Eclipsed Elf]
    library: [Trystan's Command, Shock, Forest, Blood Crypt, Craw Wurm, 2 Wastes]
  B: {}
steps:
  - cast: Eclipsed Elf
  - fork: A noncreature card of the creature type
    do:
      - { resolve: all, answers: [true, Trystan's Command] }
      - expect: { A: { hand: { Trystan's Command: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A basic land of one land type
    do:
      - { resolve: all, answers: [true, Forest] }
      - expect: { A: { hand: { Forest: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A nonbasic land of the other
    do:
      - { resolve: all, answers: [true, Blood Crypt] }
      - expect: { A: { hand: { Blood Crypt: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - { resolve: all, answers: [false] }
  - expect: { A: { hand: 0, library: [Craw Wurm, Wastes, Wastes] } }
  - expect: { A: { library: 7 } }
---
name: Eclipsed Elf offers nothing when the only fitting card is fifth
setup:
  A:
    battlefield: [Swamp, 2 Forest]
    hand: [Eclipsed Elf]
    library: [Grizzly Bears, Shock, Island, Wastes, Forest]
  B: {}
steps:
  - cast: Eclipsed Elf
  - resolve: all
  - expect: { A: { hand: 0, library: [Forest] } }
  - expect: { A: { library: 5 } }

name: Eclipsed Flamekin takes one fitting card of the top four and buries the rest
setup:
  A:
    battlefield: [Island, 2 Mountain]
    hand: [Eclipsed Flamekin]
    library: [Ashling's Command, Shock, Mountain, Hallowed Fountain, Craw Wurm, 2 Wastes]
  B: {}
steps:
  - cast: Eclipsed Flamekin
  - fork: A noncreature card of the creature type
    do:
      - { resolve: all, answers: [true, Ashling's Command] }
      - expect: { A: { hand: { Ashling's Command: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A basic land of one land type
    do:
      - { resolve: all, answers: [true, Mountain] }
      - expect: { A: { hand: { Mountain: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - fork: A nonbasic land of the other
    do:
      - { resolve: all, answers: [true, Hallowed Fountain] }
      - expect: { A: { hand: { Hallowed Fountain: 1 }, library: [Craw Wurm] } }
      - expect: { A: { hand: 1, library: 6, graveyard: 0 } }
  - { resolve: all, answers: [false] }
  - expect: { A: { hand: 0, library: [Craw Wurm, Wastes, Wastes] } }
  - expect: { A: { library: 7 } }
---
name: Eclipsed Flamekin offers nothing when the only fitting card is fifth
setup:
  A:
    battlefield: [Island, 2 Mountain]
    hand: [Eclipsed Flamekin]
    library: [Grizzly Bears, Shock, Plains, Wastes, Mountain]
  B: {}
steps:
  - cast: Eclipsed Flamekin
  - resolve: all
  - expect: { A: { hand: 0, library: [Mountain] } }
  - expect: { A: { library: 5 } }

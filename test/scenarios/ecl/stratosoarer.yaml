name: Stratosoarer flies and lends flying for the turn
setup:
  A: { battlefield: [5 Island, Grizzly Bears], hand: [Stratosoarer] }
  B: { battlefield: [Hill Giant] }
steps:
  - { cast: Stratosoarer, answers: [Grizzly Bears] }
  - resolve: all
  - illegal: { activate: Stratosoarer }
  - attack: [Grizzly Bears]
  - illegal: { block: { Hill Giant: Grizzly Bears } }
  - goto: { turn: 3, step: main1 }
  - expect: { cards: { Grizzly Bears: { lacks: [flying] } } }
  - attack: [Stratosoarer]
  - illegal: { block: { Hill Giant: Stratosoarer } }
---
name: Stratosoarer cycles for a basic land at instant speed
why: "702.29e."
setup:
  turn: 2
  active: B
  A: { battlefield: [2 Island], hand: [Stratosoarer], library: [Steam Vents, Forest, Mountain] }
  B: {}
steps:
  - { by: A, activate: Stratosoarer }
  - expect: { stack: 1, A: { hand: 0, graveyard: { Stratosoarer: 1 } } }
  - fork: Nothing found
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { hand: 0, library: 3 } }
  - answer: { A: [Mountain] }
  - resolve: all
  - expect: { A: { hand: { Mountain: 1 }, library: 2 } }

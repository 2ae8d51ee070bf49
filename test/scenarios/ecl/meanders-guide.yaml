name: Meanders Guide taps another Merfolk and then targets a cheap creature card
why: "603.12."
setup:
  A:
    battlefield: [Meanders Guide, { card: Silvergill Mentor, sick: true }]
    graveyard: [Grizzly Bears, Wind Drake, Hill Giant]
  B: { battlefield: [Swamp], hand: [Cremate] }
steps:
  - attack: [Meanders Guide]
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: top
      - expect: { stack: 0, A: { graveyard: 3 }, cards: { Silvergill Mentor: { tapped: false } } }
  - answer: { A: [true, Silvergill Mentor, Wind Drake] }
  - resolve: top
  - expect: { stack: 1, A: { graveyard: 3 }, cards: { Silvergill Mentor: { tapped: true } } }
  - fork: The target goes
    do:
      - { by: B, cast: Cremate, targets: [Wind Drake] }
      - resolve: all
      - expect: { A: { battlefield: 2 } }
  - resolve: all
  - expect: { cards: { Wind Drake: { controller: A, tapped: false, attacking: false } } }
---
name: Meanders Guide needs an untapped Merfolk of its controller's
setup:
  A: { battlefield: [Meanders Guide, { card: Silvergill Mentor, tapped: true }, Hill Giant], graveyard: [Grizzly Bears] }
  B: { battlefield: [Wanderbrine Preacher] }
steps:
  - attack: [Meanders Guide]
  - resolve: all
  - expect: { A: { graveyard: 1 }, cards: { Hill Giant: { tapped: false }, Wanderbrine Preacher: { tapped: false } } }
---
name: "Meanders Guide returns no costly card, noncreature card or opponent's card"
setup:
  A: { battlefield: [Meanders Guide, Silvergill Mentor], graveyard: [Hill Giant, Glorious Anthem] }
  B: { graveyard: [Grizzly Bears] }
steps:
  - { attack: [Meanders Guide], answers: [true, Silvergill Mentor] }
  - resolve: top
  - expect: { stack: 0, A: { graveyard: 2 }, B: { graveyard: 1 } }

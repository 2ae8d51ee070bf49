name: Fiery Temper costs three from the hand
setup:
  A: { battlefield: [2 Mountain], hand: [Fiery Temper, Mountain] }
steps:
  - illegal: { cast: Fiery Temper, targets: [B] }
  - play: Mountain
  - { cast: Fiery Temper, targets: [B] }
  - resolve: all
  - expect: { B: { life: 17 } }
---
name: A discarded Fiery Temper waits in exile and may be cast for one mana as its trigger resolves
why: "702.35a."
setup:
  turn: 2
  active: B
  A: { battlefield: [Mountain], hand: [Fiery Temper, Forest] }
  B: { battlefield: [Hill Giant, 3 Swamp], hand: [Mind Rot] }
steps:
  - { cast: Mind Rot, targets: [A] }
  - resolve: top
  - expect: { stack: [Fiery Temper], A: { exile: { Fiery Temper: 1 }, graveyard: 1 } }
  - illegal: { by: A, cast: Fiery Temper, targets: [B] }
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { exile: 0, graveyard: { Fiery Temper: 1 } }, cards: { Mountain: { tapped: false } } }
  - answer: { A: [true, Hill Giant] }
  - resolve: all
  - expect:
      A: { exile: 0, graveyard: { Fiery Temper: 1 } }
      B: { graveyard: { Hill Giant: 1 } }
      cards: { Mountain: { tapped: true } }
---
name: A milled Fiery Temper is not discarded
setup:
  A: { battlefield: [2 Swamp, 2 Mountain], hand: [Scarblade Scout], library: [Fiery Temper, 5 Wastes] }
steps:
  - cast: Scarblade Scout
  - resolve: all
  - expect: { A: { exile: 0, graveyard: { Fiery Temper: 1 } } }

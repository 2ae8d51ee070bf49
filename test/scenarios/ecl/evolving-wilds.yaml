name: Evolving Wilds is sacrificed to fetch a basic land tapped
setup:
  A: { hand: [Evolving Wilds], library: [Temple Garden, Forest, Island] }
  B: {}
steps:
  - play: Evolving Wilds
  - goto: { turn: 2, step: upkeep }
  - { by: A, activate: Evolving Wilds }
  - expect: { stack: 1, A: { graveyard: { Evolving Wilds: 1 } } }
  - fork: Nothing found
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { battlefield: 0, library: 3 } }
  - answer: { A: [Forest] }
  - resolve: all
  - expect: { A: { library: 2 }, cards: { Forest: { controller: A, tapped: true } } }
---
name: Evolving Wilds makes no mana and cannot be used while tapped
setup:
  A: { battlefield: [Evolving Wilds], hand: [Springleaf Drum] }
  B: { battlefield: [{ card: Evolving Wilds, as: theirs, tapped: true }] }
steps:
  - illegal: { cast: Springleaf Drum }
  - illegal: { by: B, activate: theirs }

name: Flamebraider's mana pays for Elemental spells and for Elemental sources in any zone
why: "106.6."
setup:
  A:
    battlefield: [Flamebraider, Flame-Chain Mauler, Brambleback Brute]
    hand: [Summit Sentinel, Grizzly Bears, Kulrath Zealot]
    library: [5 Wastes, Forest]
steps:
  - illegal: { cast: Grizzly Bears }
  - illegal: { activate: Brambleback Brute, targets: [Flamebraider] }
  - fork: A permanent's ability
    do:
      - activate: Flame-Chain Mauler
      - resolve: all
      - expect: { cards: { Flame-Chain Mauler: { pt: 3/2 }, Flamebraider: { tapped: true } } }
  - fork: An ability of a card in hand
    do:
      - activate: Kulrath Zealot
      - { resolve: all, answers: [Forest] }
      - expect: { A: { hand: { Forest: 1 } } }
  - cast: Summit Sentinel
  - resolve: all
  - expect: { A: { battlefield: { Summit Sentinel: 1 } }, cards: { Flamebraider: { tapped: true } } }
---
name: Flamebraider makes two different colours at once
setup:
  A: { battlefield: [Flamebraider, 3 Wastes], hand: [Ashling's Command] }
steps:
  - { cast: Ashling's Command, modes: [2, 3], targets: [A, B] }
  - resolve: all
  - expect: { A: { hand: 2 }, cards: { Flamebraider: { tapped: true } } }

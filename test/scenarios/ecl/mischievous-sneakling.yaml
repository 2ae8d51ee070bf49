name: Mischievous Sneakling can be cast on the opponent's turn
setup:
  turn: 2
  active: B
  step: end
  A: { battlefield: [Swamp, Forest], hand: [Mischievous Sneakling, Ornithopter] }
  B: {}
steps:
  - illegal: { by: A, cast: Ornithopter }
  - { by: A, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { cards: { Mischievous Sneakling: { controller: A, pt: 2/2 } } }
---
name: Mischievous Sneakling is an Elf and a Merfolk, and keeps its types in the graveyard
why: "702.73a."
setup:
  A: { battlefield: [Mischievous Sneakling, Morcant's Loyalist, Deepchannel Duelist, Lys Alana Dignitary] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - expect: { cards: { Mischievous Sneakling: { pt: 4/4, isNot: [Forest, Equipment] } } }
  - illegal: { activate: Lys Alana Dignitary }
  - { by: B, cast: Murder, targets: [Mischievous Sneakling] }
  - resolve: all
  - activate: Lys Alana Dignitary
  - expect: { A: { mana: "{G}{G}" } }

name: Chomping Changeling destroys an artifact, an enchantment or nothing
setup:
  A: { battlefield: [3 Forest], hand: [Chomping Changeling] }
  B: { battlefield: [Ornithopter, Glorious Anthem] }
steps:
  - cast: Chomping Changeling
  - fork: An artifact
    do:
      - { resolve: all, answers: [Ornithopter] }
      - expect: { B: { battlefield: 1, graveyard: { Ornithopter: 1 } } }
  - fork: Nothing
    do:
      - { resolve: all, answers: [[]] }
      - expect: { B: { battlefield: 2 } }
  - { resolve: all, answers: [Glorious Anthem] }
  - expect: { B: { battlefield: 1, graveyard: { Glorious Anthem: 1 } } }
---
name: Chomping Changeling is an Elf and a Merfolk, and keeps its types in the graveyard
why: "702.73a."
setup:
  A: { battlefield: [Chomping Changeling, Morcant's Loyalist, Deepchannel Duelist, Lys Alana Dignitary] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - expect: { cards: { Chomping Changeling: { pt: 3/4, isNot: [Forest, Equipment] } } }
  - illegal: { activate: Lys Alana Dignitary }
  - { by: B, cast: Murder, targets: [Chomping Changeling] }
  - resolve: all
  - activate: Lys Alana Dignitary
  - expect: { A: { mana: "{G}{G}" } }

name: Chitinous Graspling is an Elf and a Merfolk, and keeps its types in the graveyard
why: "702.73a."
setup:
  A: { battlefield: [Chitinous Graspling, Morcant's Loyalist, Deepchannel Duelist, Lys Alana Dignitary] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - expect: { cards: { Chitinous Graspling: { pt: 5/6, isNot: [Forest, Equipment] } } }
  - illegal: { activate: Lys Alana Dignitary }
  - { by: B, cast: Murder, targets: [Chitinous Graspling] }
  - resolve: all
  - activate: Lys Alana Dignitary
  - expect: { A: { mana: "{G}{G}" } }
---
name: Chitinous Graspling can block a flier
setup:
  turn: 2
  active: B
  A: { battlefield: [Chitinous Graspling, Grizzly Bears] }
  B: { battlefield: [Wind Drake] }
steps:
  - attack: [Wind Drake]
  - illegal: { block: { Grizzly Bears: Wind Drake } }
  - block: { Chitinous Graspling: Wind Drake }
  - goto: endCombat
  - expect: { A: { life: 20 }, B: { graveyard: { Wind Drake: 1 } } }

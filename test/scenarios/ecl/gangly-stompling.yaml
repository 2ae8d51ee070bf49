name: Gangly Stompling is an Elf and a Merfolk, and keeps its types in the graveyard
why: "702.73a."
setup:
  A: { battlefield: [Gangly Stompling, Morcant's Loyalist, Deepchannel Duelist, Lys Alana Dignitary] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - expect: { cards: { Gangly Stompling: { pt: 6/4, isNot: [Forest, Equipment] } } }
  - illegal: { activate: Lys Alana Dignitary }
  - { by: B, cast: Murder, targets: [Gangly Stompling] }
  - resolve: all
  - activate: Lys Alana Dignitary
  - expect: { A: { mana: "{G}{G}" } }
---
name: Gangly Stompling tramples over a blocker
setup:
  A: { battlefield: [Gangly Stompling] }
  B: { battlefield: [Savannah Lions] }
steps:
  - attack: [Gangly Stompling]
  - block: { Savannah Lions: Gangly Stompling }
  - goto: endCombat
  - expect: { B: { life: 17, graveyard: { Savannah Lions: 1 } } }

name: Prideful Feastling gains life for all the damage it deals
setup:
  A: { battlefield: [Prideful Feastling] }
  B: { battlefield: [Savannah Lions] }
steps:
  - attack: [Prideful Feastling]
  - block: { Savannah Lions: Prideful Feastling }
  - goto: endCombat
  - expect: { A: { life: 22 }, B: { life: 20, graveyard: 1 } }
---
name: Prideful Feastling is an Elf and a Merfolk, and keeps its types in the graveyard
why: "702.73a."
setup:
  A: { battlefield: [Prideful Feastling, Morcant's Loyalist, Deepchannel Duelist, Lys Alana Dignitary] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - expect: { cards: { Prideful Feastling: { pt: 4/5, isNot: [Forest, Equipment] } } }
  - illegal: { activate: Lys Alana Dignitary }
  - { by: B, cast: Murder, targets: [Prideful Feastling] }
  - resolve: all
  - activate: Lys Alana Dignitary
  - expect: { A: { mana: "{G}{G}" } }

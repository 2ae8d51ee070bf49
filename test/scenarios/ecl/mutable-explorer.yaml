name: Mutable Explorer makes a tapped land token that works as a Mutavault
why: "111.11."
setup:
  A: { battlefield: [3 Forest], hand: [Mutable Explorer] }
  B: { battlefield: [Mountain], hand: [Shock] }
steps:
  - cast: Mutable Explorer
  - resolve: all
  - expect: { cards: { Mutavault: { controller: A, tapped: true, is: [Land], isNot: [Creature, green] } } }
  - goto: { turn: 3, step: main1 }
  - fork: It taps for mana
    do:
      - { activate: Mutavault, ability: "{T}" }
      - expect: { A: { mana: "{C}" } }
  - { activate: Mutavault, ability: "{1}", pay: [Forest] }
  - resolve: all
  - expect: { cards: { Mutavault: { pt: 2/2, is: [Land, Creature, Goblin, Elf] } } }
  - { by: B, cast: Shock, targets: [Mutavault] }
  - resolve: all
  - expect: { A: { battlefield: { Mutavault: 0 }, graveyard: 0 } }
---
name: Mutable Explorer is an Elf and a Merfolk, and keeps its types in the graveyard
why: "702.73a."
setup:
  A: { battlefield: [Mutable Explorer, Morcant's Loyalist, Deepchannel Duelist, Lys Alana Dignitary] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - expect: { cards: { Mutable Explorer: { pt: 3/3, isNot: [Forest, Equipment] } } }
  - illegal: { activate: Lys Alana Dignitary }
  - { by: B, cast: Murder, targets: [Mutable Explorer] }
  - resolve: all
  - activate: Lys Alana Dignitary
  - expect: { A: { mana: "{G}{G}" } }

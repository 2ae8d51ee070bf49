name: Feisty Spikeling strikes first only on its controller's turn
setup:
  A: { battlefield: [Feisty Spikeling] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - fork: Attacking
    do:
      - attack: [Feisty Spikeling]
      - block: { Grizzly Bears: Feisty Spikeling }
      - goto: endCombat
      - expect: { A: { graveyard: 0 }, B: { graveyard: 1 } }
  - goto: { turn: 2, step: main1 }
  - attack: [Grizzly Bears]
  - block: { Feisty Spikeling: Grizzly Bears }
  - goto: endCombat
  - expect: { A: { graveyard: 1 }, B: { graveyard: 1 } }
---
name: Feisty Spikeling is an Elf and a Merfolk, and keeps its types in the graveyard
why: "702.73a."
setup:
  A: { battlefield: [Feisty Spikeling, Morcant's Loyalist, Deepchannel Duelist, Lys Alana Dignitary] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - expect: { cards: { Feisty Spikeling: { pt: 4/3, isNot: [Forest, Equipment] } } }
  - illegal: { activate: Lys Alana Dignitary }
  - { by: B, cast: Murder, targets: [Feisty Spikeling] }
  - resolve: all
  - activate: Lys Alana Dignitary
  - expect: { A: { mana: "{G}{G}" } }

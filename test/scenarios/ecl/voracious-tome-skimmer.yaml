name: Voracious Tome-Skimmer sells a card for a life on its controller's spells in the opponent's turn
setup:
  A: { battlefield: [Voracious Tome-Skimmer, 2 Mountain], hand: [2 Shock] }
  B: { battlefield: [Mountain], hand: [Lightning Bolt] }
steps:
  - { cast: Shock, targets: [B] }
  - expect: { stack: 1 }
  - goto: { turn: 2, step: main1 }
  - { cast: Lightning Bolt, targets: [B] }
  - expect: { stack: 1 }
  - { by: A, cast: Shock, targets: [B] }
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { life: 20, hand: 0 } }
  - answer: { A: [true] }
  - resolve: top
  - expect: { stack: [Shock, Lightning Bolt], A: { life: 19, hand: 1 } }
---
name: Voracious Tome-Skimmer flies over a ground creature
setup:
  A: { battlefield: [Voracious Tome-Skimmer] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - attack: [Voracious Tome-Skimmer]
  - illegal: { block: { Grizzly Bears: Voracious Tome-Skimmer } }
  - goto: endCombat
  - expect: { B: { life: 18 } }

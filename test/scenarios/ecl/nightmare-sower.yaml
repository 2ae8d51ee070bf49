name: Nightmare Sower triggers only on its controller's spells in an opponent's turn
setup:
  A: { battlefield: [Nightmare Sower, 2 Mountain], hand: [2 Shock] }
  B: { battlefield: [Hill Giant, Mountain], hand: [Lightning Bolt] }
steps:
  - { cast: Shock, targets: [B] }
  - expect: { stack: 1 }
  - resolve: all
  - attack: [Nightmare Sower]
  - illegal: { block: { Hill Giant: Nightmare Sower } }
  - goto: { turn: 2, step: main1 }
  - expect: { A: { life: 22 }, B: { life: 16 } }
  - { cast: Lightning Bolt, targets: [A] }
  - expect: { stack: 1 }
  - fork: No target
    do:
      - { by: A, cast: Shock, targets: [B], answers: [[]] }
      - resolve: all
      - expect: { cards: { Hill Giant: { pt: 3/3 } } }
  - { by: A, cast: Shock, targets: [B], answers: [Hill Giant] }
  - resolve: Nightmare Sower
  - expect: { stack: 2, cards: { Hill Giant: { pt: 2/2, counters: { "-1/-1": 1 } } } }

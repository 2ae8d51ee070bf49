name: Sizzling Changeling dying on the opponent's turn leaves a card to play through the very next turn
setup:
  turn: 2
  active: B
  A: { battlefield: [Sizzling Changeling, Boneclub Berserker, Mountain], library: [Lightning Bolt, 10 Wastes] }
  B: { battlefield: [2 Mountain, Island], hand: [Shock, Unsummon] }
steps:
  - expect: { cards: { Boneclub Berserker: { pt: 4/4 } } }
  - fork: Bounced
    do:
      - { cast: Unsummon, targets: [Sizzling Changeling] }
      - resolve: all
      - expect: { A: { exile: 0 } }
  - { cast: Shock, targets: [Sizzling Changeling] }
  - resolve: all
  - expect: { A: { exile: { Lightning Bolt: 1 } } }
  - illegal: { cast: Lightning Bolt, targets: [A] }
  - goto: { turn: 3, step: end }
  - fork: The last chance
    do:
      - { cast: Lightning Bolt, targets: [B] }
      - resolve: all
      - expect: { B: { life: 17 } }
  - goto: { turn: 4, step: upkeep }
  - illegal: { by: A, cast: Lightning Bolt, targets: [B] }

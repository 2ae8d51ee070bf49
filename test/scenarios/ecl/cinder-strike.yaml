name: "Cinder Strike deals two, or four with the blight"
setup:
  A: { battlefield: [Raging Goblin, Mountain], hand: [Cinder Strike] }
  B: { battlefield: [Wall of Stone] }
steps:
  - illegal: { cast: Cinder Strike, targets: [B] }
  - fork: No blight
    do:
      - { cast: Cinder Strike, targets: [Wall of Stone] }
      - resolve: all
      - expect: { cards: { Wall of Stone: { damage: 2 }, Raging Goblin: { pt: 1/1 } } }
  - { cast: Cinder Strike, using: [blight], targets: [Wall of Stone] }
  - resolve: all
  - expect: { A: { graveyard: { Raging Goblin: 1 } }, cards: { Wall of Stone: { damage: 4 } } }

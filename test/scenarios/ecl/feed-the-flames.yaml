name: Feed the Flames exiles the creature however it would die that turn
setup:
  A: { battlefield: [7 Swamp, Mountain], hand: [Feed the Flames, Murder] }
  B: { battlefield: [Doomed Traveler, Wall of Stone] }
steps:
  - fork: No death trigger
    do:
      - { cast: Feed the Flames, targets: [Doomed Traveler] }
      - resolve: all
      - expect: { B: { graveyard: 0, exile: { Doomed Traveler: 1 }, battlefield: { Spirit Token: 0 } } }
  - { cast: Feed the Flames, targets: [Wall of Stone] }
  - resolve: all
  - expect: { cards: { Wall of Stone: { damage: 5 } } }
  - fork: Next turn it dies as usual
    do:
      - goto: { turn: 2, step: upkeep }
      - { by: A, cast: Murder, targets: [Wall of Stone] }
      - resolve: all
      - expect: { B: { graveyard: { Wall of Stone: 1 } } }
  - { cast: Murder, targets: [Wall of Stone] }
  - resolve: all
  - expect: { B: { graveyard: 0, exile: { Wall of Stone: 1 } } }

name: Soul Immolation's X is capped by the toughest friendly creature but may go on any of them
setup:
  A: { battlefield: [Giant Spider, Raging Goblin, 5 Mountain], hand: [Soul Immolation] }
  B: { battlefield: [Wall of Stone, Craw Wurm, Jace Beleren] }
steps:
  - illegal: { cast: Soul Immolation, x: 5, answers: [Giant Spider] }
  - fork: A smaller X
    do:
      - { cast: Soul Immolation, x: 2, answers: [Giant Spider] }
      - resolve: all
      - expect: { B: { life: 18 }, cards: { Giant Spider: { pt: 0/2 }, Craw Wurm: { damage: 2 } } }
  - { cast: Soul Immolation, x: 4, answers: [Raging Goblin] }
  - expect: { stack: 1, A: { graveyard: { Raging Goblin: 1 } } }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 16, graveyard: { Craw Wurm: 1 } }
      cards: { Wall of Stone: { damage: 4 }, Giant Spider: { damage: 0 }, Jace Beleren: { counters: { loyalty: 3 } } }

name: Unwelcome Sprite flies and surveils 2 for its controller's spells on an opponent's turn
setup:
  A: { battlefield: [Unwelcome Sprite, 2 Mountain], hand: [2 Shock], library: [Forest, Plains, Island] }
  B: { battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt] }
steps:
  - { cast: Shock, targets: [B] }
  - expect: { stack: 1 }
  - resolve: all
  - attack: [Unwelcome Sprite]
  - illegal: { block: { Grizzly Bears: Unwelcome Sprite } }
  - goto: { turn: 2, step: main1 }
  - { cast: Lightning Bolt, targets: [A] }
  - expect: { stack: 1 }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - fork: Both go
    do:
      - answer: { A: [[Forest, Plains]] }
      - resolve: top
      - expect: { stack: [Shock], A: { graveyard: { Forest: 1, Plains: 1 }, library: [Island] } }
  - answer: { A: [[Forest]] }
  - resolve: all
  - expect: { A: { graveyard: { Forest: 1 }, library: [Plains, Island] } }

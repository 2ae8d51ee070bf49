name: Experimental Synthesizer exiles a card for this turn as it enters and as it is sacrificed
setup:
  A: { battlefield: [5 Mountain], hand: [Experimental Synthesizer], library: [Forest, Shock, 10 Wastes] }
steps:
  - cast: Experimental Synthesizer
  - resolve: all
  - play: Forest
  - fork: Not in combat
    do:
      - goto: beginCombat
      - illegal: { activate: Experimental Synthesizer }
  - { activate: Experimental Synthesizer, pay: [Forest, Mountain, Mountain] }
  - expect: { stack: 2, A: { graveyard: { Experimental Synthesizer: 1 } } }
  - resolve: all
  - expect: { A: { exile: { Shock: 1 } }, cards: { Samurai Token: { pt: 2/2, is: [white, Samurai], has: [vigilance] } } }
  - fork: This turn
    do:
      - { cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - goto: { turn: 2, step: upkeep }
  - illegal: { by: A, cast: Shock, targets: [B] }
---
name: Experimental Synthesizer destroyed on the opponent's turn gives a card for that turn only
setup:
  turn: 2
  active: B
  A: { battlefield: [Experimental Synthesizer, Mountain], library: [Shock, 10 Wastes] }
  B: { battlefield: [2 Mountain], hand: [Shatter] }
steps:
  - { cast: Shatter, targets: [Experimental Synthesizer] }
  - resolve: all
  - fork: This turn
    do:
      - { by: A, cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - goto: { turn: 3, step: main1 }
  - illegal: { cast: Shock, targets: [B] }

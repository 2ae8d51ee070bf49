name: Sneaky Snacker returns tapped on the third draw if it is in the graveyard by then
why: "121.2. The turn's ordinary draw counts."
setup:
  turn: 3
  step: upkeep
  A: { battlefield: [2 Mountain], hand: [Sneaky Snacker, Grab the Prize, Faithless Looting, Forest] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - goto: main1
  - fork: Discarded after the third draw
    do:
      - cast: Faithless Looting
      - { resolve: top, answers: [[Sneaky Snacker, Forest]] }
      - expect: { stack: 0, A: { graveyard: { Sneaky Snacker: 1 } } }
  - { cast: Grab the Prize, answers: [Sneaky Snacker] }
  - resolve: all
  - expect: { cards: { Sneaky Snacker: { controller: A, tapped: true } } }
  - goto: { turn: 5, step: main1 }
  - attack: [Sneaky Snacker]
  - illegal: { block: { Grizzly Bears: Sneaky Snacker } }
---
name: "Sneaky Snacker counts only its owner's draws, and sees a third card in the middle of a larger draw"
setup:
  A: { battlefield: [6 Island], hand: [2 Divination], graveyard: [2 Sneaky Snacker] }
  B: { graveyard: [Sneaky Snacker] }
steps:
  - cast: Divination
  - resolve: all
  - expect: { A: { graveyard: { Sneaky Snacker: 2 } } }
  - fork: The count starts again each turn
    do:
      - goto: { turn: 3, step: main1 }
      - expect: { A: { graveyard: { Sneaky Snacker: 2 } } }
  - cast: Divination
  - resolve: top
  - expect: { stack: 2 }
  - resolve: all
  - expect: { A: { battlefield: { Sneaky Snacker: 2 } }, B: { graveyard: { Sneaky Snacker: 1 } } }

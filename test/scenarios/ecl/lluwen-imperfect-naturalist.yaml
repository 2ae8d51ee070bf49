name: Lluwen mills four and may put a milled creature or land back on top
setup:
  A:
    battlefield: [Swamp, Forest]
    hand: [{ card: "Lluwen, Imperfect Naturalist", as: lluwen }]
    library: [Shock, Hill Giant, Plains, Glorious Anthem, Island]
  B: {}
steps:
  - cast: lluwen
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { graveyard: 4, library: [Island] } }
  - fork: The land
    do:
      - { resolve: all, answers: [true, Plains] }
      - expect: { A: { graveyard: 3, library: [Plains, Island] } }
  - { resolve: all, answers: [true, Hill Giant] }
  - expect: { A: { graveyard: 3, library: [Hill Giant, Island] } }
---
name: Lluwen offers no other card type and no card that was already in the graveyard
setup:
  A:
    battlefield: [2 Forest]
    hand: ["Lluwen, Imperfect Naturalist"]
    graveyard: [Hill Giant]
    library: [3 Shock, Glorious Anthem, Island]
  B: {}
steps:
  - cast: "Lluwen, Imperfect Naturalist"
  - resolve: all
  - expect: { A: { graveyard: 5, library: [Island] } }
---
name: Lluwen makes a Worm per land card, the discarded one included
setup:
  A:
    battlefield: [{ card: "Lluwen, Imperfect Naturalist", as: lluwen }, 5 Swamp]
    hand: [Plains, Shock]
    graveyard: [Island, Mutavault, Hill Giant]
  B: { graveyard: [Forest] }
steps:
  - fork: No land card to discard
    do:
      - play: Plains
      - illegal: { activate: lluwen }
  - activate: lluwen
  - expect: { A: { graveyard: { Plains: 1 } }, cards: { lluwen: { tapped: true } } }
  - resolve: all
  - expect: { A: { battlefield: { Worm Token: 3 } }, cards: { Worm Token: { pt: 1/1, is: [black, green, Worm] } } }

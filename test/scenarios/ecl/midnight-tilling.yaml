name: Midnight Tilling may return one of the milled permanent cards
setup:
  A: { battlefield: [2 Forest], hand: [Midnight Tilling], library: [Shock, Plains, Hill Giant, Murder, Island] }
  B: {}
steps:
  - cast: Midnight Tilling
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: 0, graveyard: 5 } }
  - { resolve: all, answers: [true, Plains] }
  - expect: { A: { hand: { Plains: 1 }, graveyard: 4, library: [Island] } }
---
name: Midnight Tilling offers neither an instant nor a card that was already there
setup:
  A: { battlefield: [2 Forest], hand: [Midnight Tilling], graveyard: [Hill Giant], library: [Shock, Crib Swap] }
  B: {}
steps:
  - cast: Midnight Tilling
  - resolve: all
  - expect: { winner: none, A: { hand: 0, graveyard: 4, library: 0 } }

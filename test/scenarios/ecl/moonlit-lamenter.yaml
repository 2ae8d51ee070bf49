name: Moonlit Lamenter trades its counter for a card at sorcery speed
setup:
  A: { battlefield: [7 Plains], hand: [Moonlit Lamenter] }
  B: {}
steps:
  - cast: Moonlit Lamenter
  - resolve: all
  - expect: { cards: { Moonlit Lamenter: { pt: 1/4, counters: { "-1/-1": 1 } } } }
  - fork: Not on the opponent's turn
    do:
      - goto: { turn: 2, step: main1 }
      - illegal: { by: A, activate: Moonlit Lamenter }
  - activate: Moonlit Lamenter
  - expect: { A: { hand: 0 }, cards: { Moonlit Lamenter: { pt: 2/5 } } }
  - resolve: all
  - expect: { A: { hand: 1 } }
  - illegal: { activate: Moonlit Lamenter }

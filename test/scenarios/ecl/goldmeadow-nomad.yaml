name: Goldmeadow Nomad exiles itself from the graveyard for a Kithkin at sorcery speed
setup:
  A: { battlefield: [2 Plains], graveyard: [Goldmeadow Nomad] }
  B: {}
steps:
  - fork: Not on the opponent's turn
    do:
      - goto: { turn: 2, step: main1 }
      - illegal: { by: A, activate: Goldmeadow Nomad }
  - activate: Goldmeadow Nomad
  - expect: { stack: 1, A: { exile: { Goldmeadow Nomad: 1 }, graveyard: 0 } }
  - resolve: all
  - expect: { cards: { Kithkin Token: { controller: A, pt: 1/1, is: [green, white] } } }
  - illegal: { activate: Goldmeadow Nomad }
---
name: Goldmeadow Nomad has nothing to activate on the battlefield
setup:
  A: { battlefield: [Goldmeadow Nomad, Plains] }
  B: {}
steps:
  - illegal: { activate: Goldmeadow Nomad }
  - expect: { cards: { Goldmeadow Nomad: { pt: 1/2 } } }

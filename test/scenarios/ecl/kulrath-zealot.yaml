name: Kulrath Zealot exiles the top card to play through its controller's next turn
setup:
  A: { battlefield: [6 Mountain], hand: [Kulrath Zealot], library: [Shock, 10 Wastes] }
steps:
  - cast: Kulrath Zealot
  - resolve: all
  - expect: { A: { exile: { Shock: 1 } } }
  - illegal: { cast: Shock, targets: [B] }
  - goto: { turn: 3, step: end }
  - fork: The last chance
    do:
      - { cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - goto: { turn: 4, step: upkeep }
  - illegal: { by: A, cast: Shock, targets: [B] }
---
name: Kulrath Zealot cycles for a basic land on the opponent's turn
setup:
  turn: 2
  active: B
  A: { battlefield: [2 Mountain], hand: [Kulrath Zealot], library: [Great Furnace, Shock, Forest] }
steps:
  - { by: A, activate: Kulrath Zealot, answers: [Forest] }
  - expect: { stack: 1, A: { graveyard: { Kulrath Zealot: 1 } } }
  - resolve: all
  - expect: { A: { hand: { Forest: 1 }, library: 2, exile: 0 } }

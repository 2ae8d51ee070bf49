name: Reckless Impulse's cards follow the usual timing and land limit through its caster's next turn
setup:
  A: { battlefield: [2 Mountain], hand: [Reckless Impulse, Mountain], library: [Forest, Shock, 10 Wastes] }
steps:
  - play: Mountain
  - cast: Reckless Impulse
  - resolve: all
  - expect: { A: { exile: 2, library: 10 } }
  - illegal: { play: Forest }
  - goto: { turn: 2, step: main1 }
  - fork: An instant on the opponent's turn
    do:
      - { by: A, cast: Shock, targets: [B] }
      - resolve: all
      - expect: { A: { graveyard: { Shock: 1 } }, B: { life: 18 } }
  - goto: { turn: 3, step: main1 }
  - play: Forest
  - goto: { turn: 4, step: upkeep }
  - illegal: { by: A, cast: Shock, targets: [B] }
  - expect: { A: { exile: { Shock: 1 } } }

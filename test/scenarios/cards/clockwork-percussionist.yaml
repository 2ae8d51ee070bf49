name: "Clockwork Percussionist attacks at once, and its death leaves a card to play through the next turn"
setup:
  A: { battlefield: [Mountain], hand: [Clockwork Percussionist], library: [Shock, 10 Wastes] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - cast: Clockwork Percussionist
  - resolve: all
  - attack: [Clockwork Percussionist]
  - block: { Grizzly Bears: Clockwork Percussionist }
  - goto: main2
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

name: Foraging Wickermaw surveils 1 on entering
setup:
  A: { battlefield: [2 Wastes], hand: [Foraging Wickermaw], library: [Shock, Forest] }
  B: {}
steps:
  - cast: Foraging Wickermaw
  - fork: Kept
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { library: [Shock, Forest] } }
  - answer: { A: [[Shock]] }
  - resolve: all
  - expect:
      A: { graveyard: { Shock: 1 }, library: [Forest] }
      cards: { Foraging Wickermaw: { pt: 1/3, isNot: [white, blue, black, red, green] } }
---
name: Foraging Wickermaw filters mana once each turn and takes that colour
why: "605.1a."
setup:
  A: { battlefield: [{ card: Foraging Wickermaw, sick: true }, 3 Wastes], hand: [Shock, Giant Growth] }
  B: {}
steps:
  - fork: Activated by hand
    do:
      - { activate: Foraging Wickermaw, answers: [blue] }
      - expect: { stack: 0, A: { mana: "{U}" }, cards: { Foraging Wickermaw: { is: [blue] } } }
      - illegal: { activate: Foraging Wickermaw }
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { cards: { Foraging Wickermaw: { tapped: false, is: [red] } } }
  - illegal: { cast: Giant Growth, targets: [Foraging Wickermaw] }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Foraging Wickermaw: { isNot: [red] } } }
  - { by: A, cast: Giant Growth, targets: [Foraging Wickermaw] }
  - resolve: all
  - expect: { cards: { Foraging Wickermaw: { pt: 4/6, is: [green], isNot: [red] } } }

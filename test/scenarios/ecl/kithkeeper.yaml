name: "Kithkeeper counts its controller's colours once, on resolution"
setup:
  A: { battlefield: [7 Plains, Forest, Raging Goblin, Hill Giant, Wind Drake], hand: [Kithkeeper] }
  B: { battlefield: [Child of Night, Mountain], hand: [Shock] }
steps:
  - cast: Kithkeeper
  - resolve: top
  - fork: A colour goes in response
    do:
      - { by: B, cast: Shock, targets: [Wind Drake] }
      - resolve: all
      - expect: { A: { battlefield: { Kithkin Token: 2 } } }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin Token: 3 } }, cards: { Kithkin Token: { pt: 1/1, is: [green, white] } } }
---
name: "Kithkeeper taps any three untapped creatures, itself or summoning sick ones too"
why: "302.6."
setup:
  A: { battlefield: [Kithkeeper, { card: Grizzly Bears, sick: true }, Savannah Lions, Hill Giant] }
  B: { battlefield: [Craw Wurm, Giant Spider] }
steps:
  - fork: Tapping itself
    do:
      - { activate: Kithkeeper, answers: [[Kithkeeper, Grizzly Bears, Savannah Lions]] }
      - resolve: all
      - expect: { cards: { Kithkeeper: { pt: 6/3, tapped: true } } }
  - { activate: Kithkeeper, answers: [[Grizzly Bears, Savannah Lions, Hill Giant]] }
  - resolve: all
  - illegal: { activate: Kithkeeper }
  - attack: [Kithkeeper]
  - illegal: { block: { Craw Wurm: Kithkeeper } }
  - goto: main2
  - expect: { B: { life: 14 } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Kithkeeper: { pt: 3/3, lacks: [flying] } } }

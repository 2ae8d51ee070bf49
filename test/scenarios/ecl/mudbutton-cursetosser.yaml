name: "Mudbutton Cursetosser beholds a Goblin card, which stays in hand"
setup:
  A: { battlefield: [Swamp], hand: [Mudbutton Cursetosser, Nameless Inversion] }
steps:
  - illegal: { cast: Mudbutton Cursetosser }
  - { cast: Mudbutton Cursetosser, using: [behold], answers: [Nameless Inversion] }
  - resolve: all
  - expect: { A: { hand: { Nameless Inversion: 1 }, battlefield: { Mudbutton Cursetosser: 1 } } }
---
name: "Mudbutton Cursetosser costs three with no other Goblin, and cannot block"
setup:
  A: { battlefield: [3 Swamp], hand: [Mudbutton Cursetosser] }
  B: { battlefield: [Raging Goblin] }
steps:
  - illegal: { cast: Mudbutton Cursetosser, using: [behold] }
  - { cast: Mudbutton Cursetosser, pay: [Swamp, Swamp, Swamp] }
  - goto: { turn: 2, step: main1 }
  - attack: [Raging Goblin]
  - illegal: { block: { Mudbutton Cursetosser: Raging Goblin } }
---
name: Mudbutton Cursetosser's death destroys only a small opposing creature
why: "608.2b."
setup:
  A: { battlefield: [Mudbutton Cursetosser, Savannah Lions] }
  B: { battlefield: [Giant Spider, Hill Giant, Mountain, Forest], hand: [Shock, Giant Growth] }
steps:
  - { by: B, cast: Shock, targets: [Mudbutton Cursetosser] }
  - resolve: top
  - fork: The target grows in response
    do:
      - { by: B, cast: Giant Growth, targets: [Giant Spider] }
      - resolve: all
      - expect: { B: { battlefield: { Giant Spider: 1 } } }
  - resolve: all
  - expect: { A: { battlefield: { Savannah Lions: 1 } }, B: { graveyard: { Giant Spider: 1 }, battlefield: { Hill Giant: 1 } } }

name: Raiding Schemes lets two creatures of a noncreature spell's colour copy it
why: "702.78a, 707.10c."
setup:
  A:
    battlefield: [Raiding Schemes, Hill Giant, Elder Auntie, Wall of Stone, Grizzly Bears, Mountain, Forest]
    hand: [Shock, Giant Growth, Raging Goblin]
  B: { battlefield: [2 Boggart Cursecrafter, Savannah Lions, Mountain], hand: [Lightning Bolt] }
steps:
  - illegal: { cast: Giant Growth, targets: [Hill Giant], using: [conspire] }
  - illegal: { cast: Raging Goblin, using: [conspire], answers: [[Hill Giant, Wall of Stone]] }
  - illegal: { by: B, cast: Lightning Bolt, targets: [A], using: [conspire] }
  - fork: Unpaid
    do:
      - { cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - { cast: Shock, targets: [B], using: [conspire], answers: [[Hill Giant, Wall of Stone]] }
  - expect: { stack: 2, cards: { Hill Giant: { tapped: true }, Wall of Stone: { tapped: true } } }
  - fork: The same target
    do:
      - { resolve: all, answers: [false] }
      - expect: { B: { life: 16 } }
  - { resolve: all, answers: [true, Savannah Lions] }
  - expect: { A: { graveyard: 1 }, B: { life: 18, graveyard: { Savannah Lions: 1 } } }
---
name: A permanent spell copied through Raiding Schemes becomes a token
why: "707.10f."
setup:
  A: { battlefield: [Raiding Schemes, 2 Savannah Lions, 3 Plains], hand: [Glorious Anthem] }
  B: {}
steps:
  - { cast: Glorious Anthem, using: [conspire] }
  - resolve: all
  - expect: { A: { battlefield: { Glorious Anthem: 2 } }, cards: { Savannah Lions: { pt: 4/3, tapped: true } } }

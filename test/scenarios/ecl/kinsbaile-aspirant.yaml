name: Kinsbaile Aspirant costs two more unless another Kithkin is beheld
setup:
  A: { battlefield: [3 Plains], hand: [Kinsbaile Aspirant, Goldmeadow Nomad] }
  B: {}
steps:
  - fork: Paying
    do:
      - illegal: { cast: Kinsbaile Aspirant, pay: [Plains] }
      - cast: Kinsbaile Aspirant
      - resolve: all
      - expect: { cards: { Kinsbaile Aspirant: { pt: 2/1 } } }
      - illegal: { cast: Goldmeadow Nomad }
  - { cast: Kinsbaile Aspirant, using: [behold], answers: [Goldmeadow Nomad], pay: [Plains] }
  - resolve: all
  - expect: { A: { hand: { Goldmeadow Nomad: 1 } }, cards: { Kinsbaile Aspirant: { pt: 2/1 } } }
---
name: Kinsbaile Aspirant cannot behold itself or an opponent's Kithkin
setup:
  A: { battlefield: [2 Plains, Grizzly Bears], hand: [Kinsbaile Aspirant] }
  B: { battlefield: [Goldmeadow Nomad] }
steps:
  - illegal: { cast: Kinsbaile Aspirant, using: [behold] }
  - illegal: { cast: Kinsbaile Aspirant }
---
name: Kinsbaile Aspirant grows for each creature that joins its side
setup:
  A: { battlefield: [Kinsbaile Aspirant, 2 Plains], hand: [Raise the Alarm] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { cards: { Kinsbaile Aspirant: { pt: 2/1 } } }
  - cast: Raise the Alarm
  - resolve: all
  - expect: { cards: { Kinsbaile Aspirant: { pt: 4/3 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Kinsbaile Aspirant: { pt: 2/1 } } }

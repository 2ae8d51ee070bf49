name: Mornsong Aria swaps each player's draw for a search and three life
setup:
  A: { battlefield: [Mornsong Aria], library: [3 Wastes, Shock] }
  B: { library: [3 Wastes, Hill Giant] }
steps:
  - goto: { turn: 2, step: draw }
  - expect: { stack: [Mornsong Aria], B: { hand: 0 } }
  - answer: { B: [Hill Giant] }
  - resolve: all
  - expect: { A: { life: 20, hand: 0 }, B: { life: 17, hand: { Hill Giant: 1 }, library: 3 } }
  - answer: { A: [Shock] }
  - goto: { turn: 3, step: main1 }
  - expect: { A: { life: 17, hand: { Shock: 1 }, library: 3 }, B: { life: 17 } }
---
name: "Mornsong Aria stops draws and life gain for both players, but not the rest of an effect"
setup:
  A: { battlefield: [Mornsong Aria, Child of Night, Swamp], hand: [Cremate] }
  B: { battlefield: [2 Plains], hand: [Revitalize], library: [] }
steps:
  - { by: B, cast: Revitalize }
  - resolve: all
  - expect: { winner: none, B: { life: 20, hand: 0 } }
  - { cast: Cremate, targets: [Revitalize] }
  - resolve: all
  - attack: [Child of Night]
  - goto: main2
  - expect: { A: { life: 20, hand: 0 }, B: { life: 18, exile: { Revitalize: 1 } } }

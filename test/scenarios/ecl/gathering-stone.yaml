name: Gathering Stone looks at the top card on entering and in its controller's upkeep
setup:
  A: { battlefield: [4 Wastes], hand: [Gathering Stone], library: [Goldmeadow Nomad, Shock, Forest, Island] }
  B: {}
steps:
  - { cast: Gathering Stone, answers: [{ type: Kithkin }] }
  - fork: Left on top
    do:
      - answer: { A: [false, false] }
      - resolve: all
      - expect: { A: { hand: 0, library: [Goldmeadow Nomad] } }
  - fork: Not revealed but put into the graveyard
    do:
      - answer: { A: [false, true] }
      - resolve: all
      - expect: { A: { hand: 0, graveyard: { Goldmeadow Nomad: 1 } } }
  - answer: { A: [true] }
  - resolve: all
  - expect: { A: { hand: { Goldmeadow Nomad: 1 }, graveyard: 0 } }
  - goto: { turn: 2, step: upkeep }
  - expect: { stack: 0 }
  - goto: { turn: 3, step: upkeep }
  - fork: Another type is left on top
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { hand: 1, library: [Shock] } }
  - answer: { A: [true] }
  - resolve: all
  - expect: { A: { hand: 1, graveyard: { Shock: 1 }, library: [Forest, Island] } }
---
name: Gathering Stone takes one generic mana off its controller's spells of the chosen type
why: "118.7a."
setup:
  answers: { A: [Kithkin] }
  A: { battlefield: [Gathering Stone, Plains, Wastes], hand: [Timid Shieldbearer, Goldmeadow Nomad, Youthful Knight, Crib Swap] }
  B: { battlefield: [Island, Grizzly Bears], hand: [Mischievous Sneakling] }
steps:
  - illegal: { by: B, cast: Mischievous Sneakling }
  - illegal: { cast: Youthful Knight, pay: [Plains] }
  - illegal: { cast: Goldmeadow Nomad, pay: [Wastes] }
  - fork: A changeling instant
    do:
      - { cast: Crib Swap, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { B: { exile: 1 } }
  - { cast: Timid Shieldbearer, pay: [Plains] }
  - resolve: all
  - expect: { A: { battlefield: { Timid Shieldbearer: 1 } } }
  - illegal: { cast: Goldmeadow Nomad }

name: "Highway Robbery draws two for a discard or a land, chosen as it resolves"
setup:
  A: { battlefield: [2 Mountain, Great Furnace], hand: [Highway Robbery, Forest, Shock] }
steps:
  - cast: Highway Robbery
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: 2, battlefield: 3, library: 30 } }
  - fork: A land
    do:
      - { resolve: all, answers: [true, { option: sacrifice }, Great Furnace] }
      - expect: { A: { hand: 4, graveyard: { Great Furnace: 1 } } }
  - { resolve: all, answers: [true, { option: discard }, Shock] }
  - expect: { A: { hand: 3, battlefield: 3, graveyard: { Shock: 1 } } }
---
name: A plotted Highway Robbery is cast for free in a main phase of a later turn
why: "702.170a, 702.170b, 702.170d. Plotting is a special action, not a cast."
setup:
  A: { battlefield: [Guttersnipe, 4 Mountain], hand: [Highway Robbery] }
steps:
  - fork: Not plotted outside a main phase
    do:
      - goto: end
      - illegal: { plot: Highway Robbery }
  - plot: Highway Robbery
  - expect: { stack: 0, A: { exile: { Highway Robbery: 1 } }, cards: { Mountain: { tapped: true } } }
  - illegal: { cast: Highway Robbery }
  - goto: { turn: 2, step: main1 }
  - illegal: { by: A, cast: Highway Robbery }
  - goto: { turn: 3, step: upkeep }
  - illegal: { cast: Highway Robbery }
  - goto: main1
  - { cast: Highway Robbery, pay: [] }
  - { resolve: all, answers: [true, { option: discard }, Wastes] }
  - expect: { A: { hand: 2, exile: 0, graveyard: { Highway Robbery: 1 } }, B: { life: 18 } }
---
name: Highway Robbery draws nothing with no card in hand and no land
setup:
  A: { mana: "{R}{R}", battlefield: [Ornithopter], hand: [Highway Robbery] }
steps:
  - cast: Highway Robbery
  - resolve: all
  - expect: { A: { hand: 0, battlefield: 1 } }

name: Sanar exiles a revealed card per colour, to be cast for its cost this turn
setup:
  step: draw
  A:
    battlefield: ["Sanar, Innovative First-Year", 3 Island, Mountain]
    library: [Plains, Shock, Swamp, Wind Drake, Hill Giant, 3 Wastes]
  B: { battlefield: [Grizzly Bears] }
steps:
  - goto: main1
  - fork: Both declined
    do:
      - { resolve: all, answers: [false, false] }
      - expect: { A: { exile: 0, library: 8 } }
  - { resolve: all, answers: [true, true] }
  - expect: { A: { exile: { Shock: 1, Wind Drake: 1 }, library: 6, hand: 0 } }
  - fork: Timing rules hold, and the permission ends with the turn
    do:
      - goto: main2
      - expect: { stack: 0 }
      - goto: end
      - illegal: { cast: Wind Drake }
      - goto: { turn: 2, step: main1 }
      - expect: { stack: 0 }
      - illegal: { by: A, cast: Shock, targets: [B] }
  - { cast: Wind Drake, pay: [Island, Island, Island] }
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { A: { battlefield: { Wind Drake: 1 } }, B: { life: 18 }, cards: { Mountain: { tapped: true } } }
---
name: Sanar takes one card of a colour at most, and none of a colour its controller lacks
why: "Blue, red and white reveal three nonland cards, and only red has any to offer."
setup:
  step: draw
  A:
    battlefield: ["Sanar, Innovative First-Year", Savannah Lions]
    library: [Shock, Grizzly Bears, Lightning Bolt, Wind Drake, Wastes]
  B: {}
steps:
  - goto: main1
  - { resolve: all, answers: [true, Lightning Bolt] }
  - expect: { A: { exile: { Lightning Bolt: 1 }, library: 4 } }
  - illegal: { cast: Lightning Bolt, targets: [B] }

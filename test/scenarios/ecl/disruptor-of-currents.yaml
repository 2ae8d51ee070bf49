name: Disruptor of Currents is convoked on the opponent's turn and bounces a nonland permanent
setup:
  turn: 2
  active: B
  A: { battlefield: [Island, 2 Wastes, Wind Drake, Grizzly Bears], hand: [Disruptor of Currents] }
  B: { battlefield: [Glorious Anthem] }
steps:
  - { by: A, cast: Disruptor of Currents, pay: [Island, Wastes, Wastes, Wind Drake, Grizzly Bears] }
  - fork: No target
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { hand: 0 }, B: { hand: 0 } }
  - fork: Its controller's own
    do:
      - answer: { A: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: { Grizzly Bears: 1 } } }
  - answer: { A: [Glorious Anthem] }
  - resolve: all
  - expect: { B: { hand: { Glorious Anthem: 1 } }, cards: { Disruptor of Currents: { pt: 3/3 }, Wind Drake: { tapped: true } } }
---
name: Disruptor of Currents cannot bounce itself or a land
setup:
  A: { battlefield: [5 Island], hand: [Disruptor of Currents] }
  B: { battlefield: [Forest] }
steps:
  - cast: Disruptor of Currents
  - resolve: all
  - expect: { A: { hand: 0, battlefield: 6 }, B: { battlefield: 1 } }

name: Merrow Skyswimmer is convoked by creatures of either colour, brings a Merfolk and attacks untapped
why: "702.51a."
setup:
  A: { battlefield: [3 Forest, Savannah Lions, Wind Drake, Grizzly Bears], hand: [Merrow Skyswimmer] }
  B: {}
steps:
  - illegal: { cast: Merrow Skyswimmer, pay: [Forest, Forest, Forest, Savannah Lions, Grizzly Bears] }
  - { cast: Merrow Skyswimmer, pay: [Forest, Forest, Grizzly Bears, Savannah Lions, Wind Drake] }
  - resolve: all
  - expect:
      A: { battlefield: { Merfolk Token: 1 } }
      cards: { Merfolk Token: { pt: 1/1, is: [white, blue], lacks: [flying] }, Wind Drake: { tapped: true } }
  - goto: { turn: 3, step: main1 }
  - attack: [Merrow Skyswimmer]
  - expect: { cards: { Merrow Skyswimmer: { attacking: true, tapped: false } } }
---
name: Merrow Skyswimmer flies over a ground creature
setup:
  A: { battlefield: [Merrow Skyswimmer] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - attack: [Merrow Skyswimmer]
  - illegal: { block: { Grizzly Bears: Merrow Skyswimmer } }
  - goto: endCombat
  - expect: { B: { life: 18 } }

name: Sygg's Command copies, grants lifelink, draws and stuns
why: "122.1d."
setup:
  A: { battlefield: [Plains, 2 Island, Merrow Skyswimmer, Grizzly Bears], hand: [Sygg's Command] }
  B: { battlefield: [Shore Lurker] }
steps:
  - illegal: { cast: Sygg's Command, modes: [1, 3], targets: [Grizzly Bears, A] }
  - illegal: { cast: Sygg's Command, modes: [1, 3], targets: [Shore Lurker, A] }
  - illegal: { cast: Sygg's Command, modes: [2, 3, 4], targets: [A, A, Shore Lurker] }
  - fork: A copy and lifelink
    do:
      - { cast: Sygg's Command, modes: [1, 2], targets: [Merrow Skyswimmer, A] }
      - resolve: all
      - expect:
          A: { battlefield: { Merrow Skyswimmer: 2 } }
          cards: { Merfolk Token: { lacks: [lifelink] }, Shore Lurker: { lacks: [lifelink] } }
      - attack: [Merrow Skyswimmer, Grizzly Bears]
      - goto: { turn: 2, step: upkeep }
      - expect: { A: { life: 24 }, cards: { Grizzly Bears: { lacks: [lifelink] } } }
  - { cast: Sygg's Command, modes: [3, 4], targets: [B, Shore Lurker] }
  - resolve: all
  - expect: { A: { hand: 0 }, B: { hand: 1 }, cards: { Shore Lurker: { tapped: true, counters: { stun: 1 } } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Shore Lurker: { tapped: true, counters: { stun: 0 } } } }

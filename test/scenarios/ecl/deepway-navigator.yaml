name: Deepway Navigator untaps Merfolk and remembers an attack made before it arrived
setup:
  A:
    battlefield: [2 Eclipsed Merrow, Shore Lurker, Grizzly Bears, Plains, Island]
    hand: [Deepway Navigator]
  B: { battlefield: [{ card: Wanderbrine Trapper, tapped: true }, Mountain], hand: [Lightning Bolt] }
steps:
  - fork: Two Merfolk and a Bear are not enough
    do:
      - attack: [Eclipsed Merrow, Eclipsed Merrow, Grizzly Bears]
      - cast: Deepway Navigator
      - goto: endCombat
      - expect: { B: { life: 14 }, cards: { Deepway Navigator: { pt: 2/2 } } }
  - attack: [Eclipsed Merrow, Eclipsed Merrow, Shore Lurker, Grizzly Bears]
  - cast: Deepway Navigator
  - resolve: all
  - expect:
      cards:
        Shore Lurker: { pt: 4/3, tapped: false, attacking: true }
        Grizzly Bears: { pt: 2/2, tapped: true }
        Wanderbrine Trapper: { pt: 2/1, tapped: true }
  - { by: B, cast: Lightning Bolt, targets: [Shore Lurker] }
  - goto: main2
  - expect: { B: { life: 12 }, cards: { Deepway Navigator: { pt: 3/2 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Deepway Navigator: { pt: 2/2 } } }

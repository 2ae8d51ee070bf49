name: "Glamermite flashes in to tap or untap a creature, and flies"
setup:
  turn: 2
  active: B
  A: { battlefield: [3 Island, { card: Grizzly Bears, tapped: true }], hand: [Glamermite] }
  B: { battlefield: [Hill Giant, Craw Wurm] }
steps:
  - { by: A, cast: Glamermite }
  - fork: Untap
    do:
      - answer: { A: [{ modes: [2] }, Grizzly Bears] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { tapped: false }, Hill Giant: { tapped: false } } }
  - answer: { A: [{ modes: [1] }, Hill Giant] }
  - resolve: all
  - expect: { cards: { Hill Giant: { tapped: true }, Grizzly Bears: { tapped: true } } }
  - goto: { turn: 3, step: main1 }
  - attack: [Glamermite]
  - illegal: { block: { Craw Wurm: Glamermite } }
  - goto: main2
  - expect: { B: { life: 18 } }

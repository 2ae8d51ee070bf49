name: Goatnap borrows a creature for the turn and pumps only a Goat
setup:
  A: { battlefield: [3 Mountain], hand: [Goatnap] }
  B: { battlefield: [{ card: Hill Giant, tapped: true }, Chitinous Graspling] }
steps:
  - fork: A changeling is a Goat
    do:
      - { cast: Goatnap, targets: [Chitinous Graspling] }
      - resolve: all
      - expect: { cards: { Chitinous Graspling: { controller: A, pt: 6/4 } } }
      - goto: { turn: 2, step: upkeep }
      - expect: { cards: { Chitinous Graspling: { controller: B, pt: 3/4 } } }
  - { cast: Goatnap, targets: [Hill Giant] }
  - resolve: all
  - attack: [Hill Giant]
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 17 }, cards: { Hill Giant: { controller: B, lacks: [haste] } } }

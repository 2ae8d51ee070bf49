name: Brigid's Command copies, makes a Kithkin, and pumps before it fights
why: "608.2c, 701.14b."
setup:
  A:
    battlefield: [2 Forest, Plains, { card: Mistmeadow Council, tapped: true }, Grizzly Bears]
    hand: [Brigid's Command]
  B: { battlefield: [Hill Giant, Surly Farrier, Island], hand: [Unsummon] }
steps:
  - illegal: { cast: Brigid's Command, modes: [2], targets: [A] }
  - illegal: { cast: Brigid's Command, modes: [1, 2], targets: [Grizzly Bears, A] }
  - illegal: { cast: Brigid's Command, modes: [1, 2], targets: [Surly Farrier, A] }
  - illegal: { cast: Brigid's Command, modes: [2, 3], targets: [A, Hill Giant] }
  - illegal: { cast: Brigid's Command, modes: [2, 4], targets: [A, Grizzly Bears, Mistmeadow Council] }
  - fork: A copy, and a token for the opponent
    do:
      - { cast: Brigid's Command, modes: [1, 2], targets: [Mistmeadow Council, B] }
      - resolve: all
      - expect:
          A: { hand: 1, battlefield: { Mistmeadow Council: 2 } }
          cards:
            Mistmeadow Council: { tapped: false }
            Kithkin Token: { controller: B, pt: 1/1, is: [green, white, Kithkin] }
  - { cast: Brigid's Command, modes: [3, 4], targets: [Grizzly Bears, Grizzly Bears, Hill Giant] }
  - fork: The other fighter leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 5/5, damage: 0 } } }
  - resolve: all
  - expect: { B: { graveyard: { Hill Giant: 1 } }, cards: { Grizzly Bears: { pt: 5/5, damage: 3 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

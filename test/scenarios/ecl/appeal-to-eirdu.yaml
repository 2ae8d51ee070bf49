name: Appeal to Eirdu boosts one or two different creatures for the turn
why: "702.51a, 601.2c."
setup:
  A: { battlefield: [{ card: Savannah Lions, sick: true }, Grizzly Bears, 3 Wastes], hand: [Appeal to Eirdu] }
  B: { battlefield: [Hill Giant, Island], hand: [Unsummon] }
steps:
  - illegal: { cast: Appeal to Eirdu, targets: [Grizzly Bears], pay: [Grizzly Bears, Wastes, Wastes, Wastes] }
  - illegal: { cast: Appeal to Eirdu, targets: [Grizzly Bears, Grizzly Bears] }
  - illegal: { cast: Appeal to Eirdu, targets: [Grizzly Bears, Savannah Lions, Hill Giant] }
  - fork: One target
    do:
      - { cast: Appeal to Eirdu, targets: [Grizzly Bears], pay: [Savannah Lions, Wastes, Wastes, Wastes] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 4/3 }, Savannah Lions: { pt: 2/1, tapped: true } } }
  - { cast: Appeal to Eirdu, targets: [Grizzly Bears, Hill Giant], pay: [Savannah Lions, Grizzly Bears, Wastes, Wastes] }
  - fork: One target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 4/3 } } }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/3, tapped: true }, Hill Giant: { pt: 5/4 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Hill Giant: { pt: 3/3 } } }

name: Kinbinding counts every creature that entered for its controller this turn
setup:
  A: { battlefield: [8 Plains, Grizzly Bears], hand: [Kinbinding, Savannah Lions, Raise the Alarm] }
  B: { battlefield: [Hill Giant, Mountain, 2 Plains], hand: [Lightning Bolt, { card: Raise the Alarm, as: theirs }] }
steps:
  - cast: Savannah Lions
  - resolve: all
  - { by: B, cast: Lightning Bolt, targets: [Savannah Lions] }
  - resolve: all
  - cast: Kinbinding
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Hill Giant: { pt: 3/3 } } }
  - { by: B, cast: theirs }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }
  - goto: beginCombat
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4 }, Kithkin Token: { pt: 3/3, is: [green, white] } } }
  - goto: { turn: 2, step: main2 }
  - expect:
      A: { battlefield: { Kithkin Token: 1 } }
      B: { battlefield: { Kithkin Token: 0 } }
      cards: { Grizzly Bears: { pt: 2/2 }, Kithkin Token: { pt: 1/1 } }
  - { by: A, cast: Raise the Alarm }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }
---
name: "Kinbinding does not count lands, or a creature that only changed control"
setup:
  A: { battlefield: [Kinbinding, Grizzly Bears, 3 Mountain], hand: [Act of Treason, Forest] }
  B: { battlefield: [Hill Giant] }
steps:
  - play: Forest
  - { cast: Act of Treason, targets: [Hill Giant] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Hill Giant: { controller: A, pt: 3/3 } } }

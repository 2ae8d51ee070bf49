name: Timid Shieldbearer boosts the creatures its controller has on resolution
why: "611.2c."
setup:
  turn: 2
  active: B
  A: { battlefield: [{ card: Timid Shieldbearer, tapped: true }, Grizzly Bears, 12 Plains], hand: [Raise the Alarm] }
  B: { battlefield: [Hill Giant] }
steps:
  - { by: A, activate: Timid Shieldbearer }
  - resolve: all
  - { by: A, cast: Raise the Alarm }
  - resolve: all
  - expect:
      cards: { Timid Shieldbearer: { pt: 3/3 }, Grizzly Bears: { pt: 3/3 }, Soldier Token: { pt: 1/1 }, Hill Giant: { pt: 3/3 } }
  - { by: A, activate: Timid Shieldbearer }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4 }, Soldier Token: { pt: 2/2 } } }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

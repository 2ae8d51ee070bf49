name: Mirrormind Crown may turn each turn's first tokens into copies of the equipped creature
why: "614.1a, 707.2."
setup:
  A:
    battlefield: [Mirrormind Crown, { card: Mistmeadow Council, as: original, counters: { "+1/+1": 1 } }, 8 Plains]
    hand: [3 Raise the Alarm]
  B: { battlefield: [Grizzly Bears, 2 Plains], hand: [{ card: Raise the Alarm, as: theirs }] }
steps:
  - illegal: { activate: Mirrormind Crown, targets: [Grizzly Bears] }
  - fork: Tokens made while unattached use up the first time
    do:
      - cast: Raise the Alarm
      - resolve: all
      - { activate: Mirrormind Crown, targets: [original] }
      - resolve: all
      - cast: Raise the Alarm
      - resolve: all
      - expect: { A: { battlefield: { Soldier Token: 4 } } }
  - { activate: Mirrormind Crown, targets: [original] }
  - resolve: all
  - { by: B, cast: theirs }
  - resolve: all
  - expect: { B: { battlefield: { Soldier Token: 2 } } }
  - fork: Declined
    do:
      - { cast: Raise the Alarm, answers: [false] }
      - resolve: all
      - cast: Raise the Alarm
      - resolve: all
      - expect: { A: { battlefield: { Soldier Token: 4 } } }
  - { cast: Raise the Alarm, answers: [true] }
  - resolve: all
  - expect:
      A: { hand: { Wastes: 2 }, battlefield: { Mistmeadow Council: 3, Soldier Token: 0 } }
      cards: { Mistmeadow Council: { pt: 4/3 } }
  - cast: Raise the Alarm
  - resolve: all
  - expect: { A: { battlefield: { Soldier Token: 2 } } }
  - goto: { turn: 2, step: upkeep }
  - { by: A, cast: Raise the Alarm, answers: [true] }
  - resolve: all
  - expect: { A: { battlefield: { Mistmeadow Council: 5, Soldier Token: 2 } } }

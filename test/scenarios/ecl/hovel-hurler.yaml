name: Hovel Hurler spends its two counters to throw another friendly creature
setup:
  A: { battlefield: [11 Mountain, Grizzly Bears], hand: [Hovel Hurler] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Hovel Hurler
  - resolve: all
  - expect: { cards: { Hovel Hurler: { pt: 4/5, counters: { "-1/-1": 2 } } } }
  - illegal: { activate: Hovel Hurler, targets: [Hovel Hurler] }
  - illegal: { activate: Hovel Hurler, targets: [Hill Giant] }
  - { activate: Hovel Hurler, targets: [Grizzly Bears] }
  - expect: { cards: { Hovel Hurler: { pt: 5/6 } } }
  - illegal: { activate: Hovel Hurler, targets: [Grizzly Bears] }
  - resolve: all
  - { activate: Hovel Hurler, targets: [Grizzly Bears] }
  - resolve: all
  - illegal: { activate: Hovel Hurler, targets: [Grizzly Bears] }
  - attack: [Grizzly Bears]
  - illegal: { block: { Hill Giant: Grizzly Bears } }
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 16 }, cards: { Grizzly Bears: { pt: 2/2, lacks: [flying] }, Hovel Hurler: { pt: 6/7 } } }

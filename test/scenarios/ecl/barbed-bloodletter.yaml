name: Barbed Bloodletter attaches at instant speed and gives wither for that turn only
why: "702.80a, 702.6a. Wither comes from the trigger, so equipping does not give it."
setup:
  turn: 2
  active: B
  A: { battlefield: [Giant Spider, Grizzly Bears, 4 Swamp], hand: [Barbed Bloodletter] }
  B: { battlefield: [Serra Angel] }
steps:
  - attack: [Serra Angel]
  - block: { Giant Spider: Serra Angel }
  - { by: A, cast: Barbed Bloodletter, answers: [Giant Spider] }
  - resolve: all
  - expect: { cards: { Barbed Bloodletter: { attachedTo: Giant Spider }, Giant Spider: { pt: 3/6, has: [wither] } } }
  - illegal: { by: A, activate: Barbed Bloodletter, targets: [Grizzly Bears] }
  - goto: main2
  - expect: { cards: { Serra Angel: { pt: 1/1, damage: 0, counters: { "-1/-1": 3 } }, Giant Spider: { damage: 4 } } }
  - goto: { turn: 3, step: main1 }
  - expect: { cards: { Giant Spider: { pt: 3/6, lacks: [wither] } } }
  - illegal: { activate: Barbed Bloodletter, targets: [Serra Angel] }
  - { activate: Barbed Bloodletter, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Giant Spider: { pt: 2/4 }, Grizzly Bears: { pt: 3/4, lacks: [wither] } } }
---
name: The creature gains wither even if Barbed Bloodletter is gone before it can attach
setup:
  A: { battlefield: [Grizzly Bears, 2 Swamp], hand: [Barbed Bloodletter] }
  B: { battlefield: [Hill Giant, 2 Mountain], hand: [Shatter] }
steps:
  - cast: Barbed Bloodletter
  - resolve: top
  - { by: B, cast: Shatter, targets: [Barbed Bloodletter] }
  - resolve: all
  - expect: { A: { graveyard: { Barbed Bloodletter: 1 } }, cards: { Grizzly Bears: { pt: 2/2, has: [wither] } } }

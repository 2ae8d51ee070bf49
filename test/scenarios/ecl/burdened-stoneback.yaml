name: Burdened Stoneback trades its counters for indestructible at sorcery speed
setup:
  A: { battlefield: [8 Plains], hand: [Burdened Stoneback] }
  B: { battlefield: [Grizzly Bears, Mountain], hand: [Shock] }
steps:
  - cast: Burdened Stoneback
  - resolve: all
  - expect: { cards: { Burdened Stoneback: { pt: 2/2, counters: { "-1/-1": 2 } } } }
  - fork: Not in the end step
    do:
      - goto: end
      - illegal: { activate: Burdened Stoneback, targets: [Grizzly Bears] }
  - { activate: Burdened Stoneback, targets: [Grizzly Bears] }
  - expect: { cards: { Burdened Stoneback: { pt: 3/3 } } }
  - illegal: { activate: Burdened Stoneback, targets: [Grizzly Bears] }
  - resolve: all
  - { by: B, cast: Shock, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { damage: 2 }, Burdened Stoneback: { lacks: [indestructible] } } }
  - { activate: Burdened Stoneback, targets: [Burdened Stoneback] }
  - resolve: all
  - expect: { cards: { Burdened Stoneback: { pt: 4/4, has: [indestructible] } } }
  - illegal: { activate: Burdened Stoneback, targets: [Grizzly Bears] }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { lacks: [indestructible] }, Burdened Stoneback: { lacks: [indestructible] } } }
---
name: Burdened Stoneback can remove any kind of counter
setup:
  A: { battlefield: [{ card: Burdened Stoneback, counters: { stun: 1 } }, 2 Plains] }
  B: {}
steps:
  - { activate: Burdened Stoneback, targets: [Burdened Stoneback] }
  - resolve: all
  - expect: { cards: { Burdened Stoneback: { counters: { stun: 0 }, has: [indestructible] } } }

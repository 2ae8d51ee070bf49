name: "Gnarlbark Elm spends both its counters to shrink a creature, at sorcery speed"
setup:
  A: { battlefield: [9 Swamp], hand: [Gnarlbark Elm] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Gnarlbark Elm
  - resolve: all
  - expect: { cards: { Gnarlbark Elm: { pt: 1/2, counters: { "-1/-1": 2 } } } }
  - fork: Not in combat
    do:
      - goto: beginCombat
      - illegal: { activate: Gnarlbark Elm, targets: [Hill Giant] }
  - { activate: Gnarlbark Elm, targets: [Hill Giant] }
  - expect: { cards: { Gnarlbark Elm: { pt: 3/4 } } }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 1/1 } } }
  - illegal: { activate: Gnarlbark Elm, targets: [Hill Giant] }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Hill Giant: { pt: 3/3 } } }
---
name: "Gnarlbark Elm removes counters of any kind, and one is too few"
setup:
  A: { battlefield: [{ card: Gnarlbark Elm, counters: { "+1/+1": 3 } }, 6 Swamp] }
  B: { battlefield: [Hill Giant] }
steps:
  - { activate: Gnarlbark Elm, targets: [Hill Giant] }
  - resolve: all
  - expect: { cards: { Gnarlbark Elm: { pt: 4/5 }, Hill Giant: { pt: 1/1 } } }
  - illegal: { activate: Gnarlbark Elm, targets: [Hill Giant] }

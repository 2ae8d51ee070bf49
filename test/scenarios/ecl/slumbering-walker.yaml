name: Slumbering Walker trades a counter for a small creature in its controller's end step
why: "603.12."
setup:
  A: { battlefield: [5 Plains], hand: [Slumbering Walker], graveyard: [Giant Spider, Grizzly Bears, Hill Giant] }
  B: {}
steps:
  - cast: Slumbering Walker
  - resolve: all
  - expect: { cards: { Slumbering Walker: { pt: 2/5, counters: { "-1/-1": 2 } } } }
  - goto: end
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { graveyard: 3 }, cards: { Slumbering Walker: { pt: 2/5 } } }
  - answer: { A: [true, Giant Spider] }
  - resolve: top
  - expect: { stack: 1, A: { graveyard: 3 }, cards: { Slumbering Walker: { pt: 3/6 } } }
  - resolve: all
  - expect: { A: { battlefield: { Giant Spider: 1 } } }
  - goto: { turn: 2, step: end }
  - expect: { stack: 0 }
---
name: Slumbering Walker may shed a counter with nothing to return
setup:
  A: { battlefield: [{ card: Slumbering Walker, counters: { "-1/-1": 1 } }], graveyard: [Hill Giant] }
  B: { graveyard: [Grizzly Bears] }
steps:
  - goto: end
  - answer: { A: [true] }
  - resolve: top
  - expect: { stack: 0, A: { graveyard: 1 }, cards: { Slumbering Walker: { pt: 4/7 } } }
---
name: Slumbering Walker returns nothing when it has left before the counter is removed
setup:
  A: { battlefield: [Slumbering Walker], graveyard: [Grizzly Bears] }
  B: { battlefield: [Island], hand: [Unsummon] }
steps:
  - goto: end
  - { by: B, cast: Unsummon, targets: [Slumbering Walker] }
  - resolve: all
  - expect: { A: { graveyard: { Grizzly Bears: 1 } } }

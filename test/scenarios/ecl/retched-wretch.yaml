name: Retched Wretch returns once from a death with a -1/-1 counter
why: "603.10a, 611.2a. It comes back without abilities, and stays so on later turns."
setup:
  A: { battlefield: [Retched Wretch] }
  B: { battlefield: [4 Swamp, Mountain], hand: [2 Blight Rot, Shock, Cremate] }
steps:
  - fork: No counter
    do:
      - { by: B, cast: Shock, targets: [Retched Wretch] }
      - resolve: top
      - expect: { stack: 0, A: { graveyard: { Retched Wretch: 1 } } }
  - { by: B, cast: Blight Rot, targets: [Retched Wretch], pay: [Swamp, Swamp, Swamp] }
  - resolve: top
  - fork: Exiled in response
    do:
      - { by: B, cast: Cremate, targets: [Retched Wretch] }
      - resolve: all
      - expect: { A: { battlefield: 0, exile: { Retched Wretch: 1 } } }
  - resolve: all
  - expect: { cards: { Retched Wretch: { controller: A, pt: 4/2, counters: { "-1/-1": 0 } } } }
  - goto: { turn: 2, step: main1 }
  - { cast: Blight Rot, targets: [Retched Wretch] }
  - resolve: top
  - expect: { stack: 0, A: { graveyard: { Retched Wretch: 1 } } }
---
name: A stolen Retched Wretch returns to its owner
setup:
  A: { battlefield: [4 Mountain], hand: [Act of Treason, Shock] }
  B: { battlefield: [{ card: Retched Wretch, counters: { "-1/-1": 1 } }] }
steps:
  - { cast: Act of Treason, targets: [Retched Wretch] }
  - resolve: all
  - { cast: Shock, targets: [Retched Wretch] }
  - resolve: all
  - expect: { cards: { Retched Wretch: { controller: B, pt: 4/2 } } }

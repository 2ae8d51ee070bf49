name: Glamer Gifter flashes in and makes another creature a base 4/4 of every type
why: "613.4b, 613.4c."
setup:
  turn: 2
  active: B
  A:
    battlefield: [2 Island, { card: Grizzly Bears, counters: { "+1/+1": 1 } }, Champion of the Clachan]
    hand: [Glamer Gifter]
  B: { battlefield: [Craw Wurm] }
steps:
  - { by: A, cast: Glamer Gifter }
  - fork: No target
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { cards: { Glamer Gifter: { pt: 1/2 }, Grizzly Bears: { pt: 3/3 } } }
  - fork: An opponent's
    do:
      - answer: { A: [Craw Wurm] }
      - resolve: all
      - expect: { cards: { Craw Wurm: { pt: 4/4, is: [Elf] } } }
  - answer: { A: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 6/6, is: [Kithkin, Goblin], lacks: [changeling] } } }
  - goto: { turn: 3, step: main1 }
  - expect: { cards: { Grizzly Bears: { pt: 3/3, isNot: [Kithkin] } } }
  - attack: [Glamer Gifter]
  - illegal: { block: { Craw Wurm: Glamer Gifter } }
---
name: Glamer Gifter cannot target itself
setup:
  A: { battlefield: [2 Island], hand: [Glamer Gifter] }
  B: {}
steps:
  - cast: Glamer Gifter
  - resolve: all
  - expect: { cards: { Glamer Gifter: { pt: 1/2 } } }

name: "Oko gives every creature type for good, or less power until his controller's next turn"
setup:
  A: { battlefield: [3 Island], hand: ["Oko, Lorwyn Liege"] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: "Oko, Lorwyn Liege"
  - resolve: all
  - fork: No target
    do:
      - { activate: "Oko, Lorwyn Liege", ability: "+2" }
      - resolve: all
      - expect: { cards: { "Oko, Lorwyn Liege": { counters: { loyalty: 5 } }, Hill Giant: { isNot: [Elf] } } }
  - fork: Every type
    do:
      - { activate: "Oko, Lorwyn Liege", targets: [Hill Giant], ability: "+2" }
      - resolve: all
      - goto: { turn: 3, step: upkeep }
      - expect: { cards: { Hill Giant: { is: [Elf, Goblin], lacks: [changeling] } } }
  - { activate: "Oko, Lorwyn Liege", targets: [Hill Giant], ability: "+1" }
  - resolve: all
  - goto: { turn: 2, step: end }
  - expect: { cards: { Hill Giant: { pt: 1/3 }, "Oko, Lorwyn Liege": { counters: { loyalty: 4 } } } }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Hill Giant: { pt: 3/3 } } }
---
name: "Oko transforms for green mana and back for blue, keeping his loyalty"
why: "712.18."
setup:
  turn: 3
  step: upkeep
  A: { battlefield: [{ card: "Oko, Lorwyn Liege", counters: { loyalty: 5 } }, Forest, Island] }
  B: {}
steps:
  - goto: main1
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { cards: { "Oko, Lorwyn Liege": { is: [blue] } } }
  - answer: { A: [true] }
  - resolve: all
  - expect:
      cards: { "Oko, Shadowmoor Scion": { is: [green], isNot: [blue], counters: { loyalty: 5 } }, Forest: { tapped: true } }
  - illegal: { activate: "Oko, Shadowmoor Scion", ability: "-6" }
  - { activate: "Oko, Shadowmoor Scion", ability: "-3" }
  - resolve: all
  - expect: { A: { battlefield: { Elk Token: 2 } }, cards: { Elk Token: { pt: 3/3, is: [green, Elk] } } }
  - goto: { turn: 4, step: main1 }
  - expect: { stack: 0 }
  - goto: { turn: 5, step: main1 }
  - answer: { A: [true] }
  - resolve: all
  - expect: { cards: { "Oko, Lorwyn Liege": { counters: { loyalty: 2 } }, Island: { tapped: true } } }
---
name: Oko's back face mills three and may take a permanent card from those
setup:
  A:
    battlefield: [{ card: "Oko, Lorwyn Liege", transformed: true, counters: { loyalty: 3 } }]
    graveyard: [Hill Giant]
    library: [Shock, Forest, Grizzly Bears, Island]
  B: {}
steps:
  - { activate: "Oko, Shadowmoor Scion", ability: "-1" }
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { hand: 0, graveyard: 4 } }
  - answer: { A: [true, Forest] }
  - resolve: all
  - expect:
      A: { hand: { Forest: 1 }, graveyard: 3, library: [Island] }
      cards: { "Oko, Shadowmoor Scion": { counters: { loyalty: 2 } } }
---
name: Oko's back face takes nothing when no permanent card was milled
setup:
  A:
    battlefield: [{ card: "Oko, Lorwyn Liege", transformed: true, counters: { loyalty: 3 } }]
    graveyard: [Hill Giant]
    library: [3 Shock, Grizzly Bears]
  B: {}
steps:
  - { activate: "Oko, Shadowmoor Scion", ability: "-1" }
  - resolve: all
  - expect: { A: { hand: 0, graveyard: 4 } }
---
name: Oko's emblem keeps boosting its owner's creatures of the chosen type
why: "114.4."
setup:
  A:
    battlefield:
      - { card: "Oko, Lorwyn Liege", transformed: true, counters: { loyalty: 6 } }
      - Goldmeadow Nomad
      - Grizzly Bears
      - 2 Plains
    hand: [Timid Shieldbearer]
  B: { battlefield: [Surly Farrier, Mountain], hand: [Shock] }
steps:
  - { activate: "Oko, Shadowmoor Scion", ability: "-6", answers: [{ type: Kithkin }] }
  - resolve: all
  - cast: Timid Shieldbearer
  - resolve: all
  - expect:
      A: { graveyard: { "Oko, Lorwyn Liege": 1 } }
      cards:
        Goldmeadow Nomad: { pt: 4/5 }
        Timid Shieldbearer: { pt: 5/5 }
        Grizzly Bears: { pt: 2/2, lacks: [hexproof] }
        Surly Farrier: { pt: 2/2 }
  - illegal: { by: B, cast: Shock, targets: [Goldmeadow Nomad] }
  - attack: [Goldmeadow Nomad]
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 16 }, cards: { Goldmeadow Nomad: { pt: 4/5, tapped: false } } }

name: Trystan mills on entering and looks for an Elf card afterwards
setup:
  A:
    battlefield: [3 Forest, 2 Plains]
    hand: [{ card: "Trystan, Callous Cultivator", as: trystan }, Momentary Blink]
    library: [3 Wastes, Llanowar Elves, Morcant's Eyes, 3 Wastes]
  B: { graveyard: [Safewright Cavalry] }
steps:
  - { cast: trystan, pay: [Forest, Forest, Forest] }
  - resolve: all
  - expect: { A: { life: 20, graveyard: 3 } }
  - { cast: Momentary Blink, targets: [trystan] }
  - resolve: all
  - expect: { A: { life: 22, library: 2 } }
---
name: Trystan transforms for black, drains by exiling an Elf card, and turns back for green
setup:
  step: draw
  A:
    battlefield: [{ card: "Trystan, Callous Cultivator", as: trystan }, Swamp, Forest]
    graveyard: [Safewright Cavalry]
    library: [Llanowar Elves, 10 Wastes]
  B: {}
steps:
  - goto: main1
  - fork: Unpaid
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { graveyard: 1 }, cards: { trystan: { is: [Druid, green] } } }
  - fork: Paid, but nothing is exiled
    do:
      - { resolve: all, answers: [true, false] }
      - expect: { A: { graveyard: 4, life: 20 }, B: { life: 20 } }
  - { resolve: all, answers: [true, true, Llanowar Elves] }
  - expect:
      A: { life: 20, graveyard: 3, exile: { Llanowar Elves: 1 }, battlefield: { "Trystan, Penitent Culler": 1 } }
      B: { life: 18 }
      cards: { trystan: { is: [Warlock, black], isNot: [Druid, green] }, Swamp: { tapped: true }, Forest: { tapped: false } }
  - goto: main2
  - expect: { stack: 0 }
  - goto: { turn: 2, step: main1 }
  - expect: { stack: 0 }
  - goto: { turn: 3, step: main1 }
  - { resolve: all, answers: [true] }
  - expect:
      A: { life: 22, graveyard: 6 }
      B: { life: 18 }
      cards: { trystan: { is: [Druid] }, Forest: { tapped: true }, Swamp: { tapped: false } }
---
name: Trystan's back face has deathtouch too
setup:
  A: { battlefield: [{ card: "Trystan, Callous Cultivator", as: trystan, transformed: true }] }
  B: { battlefield: [Wall of Stone] }
steps:
  - attack: [trystan]
  - block: { Wall of Stone: trystan }
  - goto: endCombat
  - expect: { B: { graveyard: { Wall of Stone: 1 } } }
---
name: Trystan destroys a much tougher blocker
setup:
  A: { battlefield: ["Trystan, Callous Cultivator"] }
  B: { battlefield: [Wall of Stone] }
steps:
  - attack: ["Trystan, Callous Cultivator"]
  - block: { Wall of Stone: "Trystan, Callous Cultivator" }
  - goto: endCombat
  - expect: { B: { life: 20, graveyard: { Wall of Stone: 1 } } }

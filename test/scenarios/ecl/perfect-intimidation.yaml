name: Perfect Intimidation does either mode or both
setup:
  A: { battlefield: [4 Swamp, Creakwood Safewright], hand: [Perfect Intimidation] }
  B: { battlefield: [{ card: Hill Giant, counters: { "+1/+1": 2, stun: 1 } }], hand: [Forest, Shock, Island] }
steps:
  - illegal: { cast: Perfect Intimidation, modes: [1], targets: [A] }
  - fork: Counters only
    do:
      - { cast: Perfect Intimidation, modes: [2], targets: [Creakwood Safewright] }
      - resolve: all
      - expect: { B: { hand: 3 }, cards: { Creakwood Safewright: { pt: 5/5 } } }
  - { cast: Perfect Intimidation, modes: [1, 2], targets: [B, Hill Giant] }
  - answer: { B: [[Forest, Island]] }
  - resolve: all
  - expect:
      B: { hand: { Shock: 1 }, exile: 2, graveyard: 0 }
      cards: { Hill Giant: { pt: 3/3, counters: { "+1/+1": 0, stun: 0 } } }
---
name: Perfect Intimidation exiles a lone card
setup:
  A: { battlefield: [4 Swamp], hand: [Perfect Intimidation] }
  B: { hand: [Forest] }
steps:
  - { cast: Perfect Intimidation, modes: [1], targets: [B] }
  - resolve: all
  - expect: { B: { hand: 0, exile: { Forest: 1 } } }

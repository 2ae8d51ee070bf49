name: High Perfect Morcant makes the opponent blight for itself and each friendly Elf
why: "701.68a."
setup:
  A: { battlefield: [Swamp, 5 Forest], hand: [High Perfect Morcant, Morcant's Eyes, Ornithopter] }
  B: { battlefield: [Hill Giant, Craw Wurm, 2 Island], hand: [Mischievous Sneakling] }
steps:
  - answer: { B: [Hill Giant, Craw Wurm] }
  - cast: High Perfect Morcant
  - resolve: all
  - cast: Morcant's Eyes
  - resolve: all
  - cast: Ornithopter
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 2/2 }, Craw Wurm: { pt: 5/3 }, High Perfect Morcant: { pt: 4/4 } } }
---
name: High Perfect Morcant taps three Elves, new ones too, to proliferate at sorcery speed
why: "701.34a."
setup:
  A:
    battlefield: [{ card: High Perfect Morcant, sick: true }, 2 Safewright Cavalry, Grizzly Bears, Jace Beleren]
  B:
    poison: 1
    battlefield:
      - { card: Hill Giant, counters: { "-1/-1": 1, stun: 1 } }
      - { card: Llanowar Elves, counters: { "+1/+1": 1 } }
steps:
  - fork: Not in combat
    do:
      - goto: beginCombat
      - illegal: { activate: High Perfect Morcant }
  - fork: Two untapped Elves are too few
    do:
      - attack: [Safewright Cavalry]
      - goto: main2
      - illegal: { activate: High Perfect Morcant }
  - activate: High Perfect Morcant
  - { resolve: all, answers: [[Jace Beleren, Hill Giant, B]] }
  - expect:
      B: { poison: 2 }
      cards:
        High Perfect Morcant: { tapped: true }
        Jace Beleren: { counters: { loyalty: 4 } }
        Hill Giant: { counters: { "-1/-1": 2, stun: 2 } }
        Llanowar Elves: { pt: 2/2 }

name: "Chain Lightning's victim may pay to copy it, and the copy can be copied in turn"
why: "707.10. Whoever makes a copy controls it, and a copy is not cast."
setup:
  A: { battlefield: [3 Mountain], hand: [Chain Lightning] }
  B: { battlefield: [Guttersnipe, 2 Mountain] }
steps:
  - { cast: Chain Lightning, targets: [B] }
  - fork: Not paid
    do:
      - answer: { B: [false] }
      - resolve: all
      - expect: { A: { life: 20 }, B: { life: 17 } }
  - fork: Paid but not copied
    do:
      - answer: { B: [true, false] }
      - resolve: all
      - expect: { A: { life: 20 }, B: { life: 17 } }
  - answer: { B: [true, true, true, A] }
  - resolve: top
  - expect: { stack: [Chain Lightning], A: { life: 20, graveyard: 1 }, B: { life: 17 } }
  - { resolve: all, answers: [true, true, true, Guttersnipe] }
  - expect: { A: { life: 17, graveyard: 1 }, B: { life: 17, graveyard: { Guttersnipe: 1 } } }
---
name: "Chain Lightning asks the controller of the creature it kills, unless the target is gone"
why: "608.2b."
setup:
  A: { battlefield: [Mountain], hand: [Chain Lightning] }
  B: { battlefield: [Hill Giant, 2 Mountain, Island], hand: [Unsummon] }
steps:
  - { cast: Chain Lightning, targets: [Hill Giant] }
  - fork: The target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { life: 20 }, B: { hand: { Hill Giant: 1 } } }
  - answer: { B: [true, true, true, A] }
  - resolve: all
  - expect: { A: { life: 17 }, B: { graveyard: { Hill Giant: 1 } } }

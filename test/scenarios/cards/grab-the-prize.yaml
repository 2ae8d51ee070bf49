name: Grab the Prize deals damage only when a nonland card paid for it
setup:
  A: { battlefield: [2 Mountain], hand: [Grab the Prize, Great Furnace, Hill Giant] }
  B: { battlefield: [Swamp], hand: [Cremate] }
steps:
  - fork: A land
    do:
      - { cast: Grab the Prize, answers: [Great Furnace] }
      - resolve: all
      - expect: { A: { hand: 3 }, B: { life: 20 } }
  - { cast: Grab the Prize, answers: [Hill Giant] }
  - expect: { stack: 1, A: { hand: 1, graveyard: { Hill Giant: 1 } } }
  - { by: B, cast: Cremate, targets: [Hill Giant] }
  - resolve: all
  - expect: { A: { life: 20, hand: 3 }, B: { life: 18 } }
---
name: Grab the Prize cannot discard itself
setup:
  A: { battlefield: [2 Mountain], hand: [Grab the Prize] }
steps:
  - illegal: { cast: Grab the Prize }
---
name: Grab the Prize remembers a discarded card that was cast with madness
why: "702.35a."
setup:
  A: { battlefield: [3 Mountain], hand: [Grab the Prize, Fiery Temper] }
steps:
  - cast: Grab the Prize
  - expect: { stack: [Fiery Temper, Grab the Prize] }
  - { resolve: all, answers: [true, B] }
  - expect: { A: { hand: 2, graveyard: 2 }, B: { life: 15 } }

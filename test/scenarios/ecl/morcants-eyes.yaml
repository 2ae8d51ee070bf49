name: Morcant's Eyes surveils only in its controller's upkeep
setup:
  A: { battlefield: [Morcant's Eyes], library: [Shock, Plains, Island] }
  B: {}
steps:
  - goto: { turn: 2, step: upkeep }
  - expect: { stack: 0 }
  - goto: { turn: 3, step: upkeep }
  - { resolve: all, answers: [[Shock]] }
  - expect: { A: { graveyard: { Shock: 1 }, library: [Plains] } }
---
name: Morcant's Eyes counts Elf cards on resolution, itself included
setup:
  A: { battlefield: [Morcant's Eyes, 6 Forest], graveyard: [Llanowar Elves, Crib Swap, Hill Giant] }
  B: { battlefield: [Swamp], hand: [Cremate], graveyard: [Safewright Cavalry] }
steps:
  - fork: Not outside a main phase
    do:
      - goto: end
      - illegal: { activate: Morcant's Eyes }
  - activate: Morcant's Eyes
  - expect: { A: { graveyard: { Morcant's Eyes: 1 } } }
  - fork: One is exiled in response
    do:
      - { by: B, cast: Cremate, targets: [Morcant's Eyes] }
      - resolve: all
      - expect: { A: { battlefield: { Elf Token: 2 } } }
  - resolve: all
  - expect: { A: { battlefield: { Elf Token: 3 } }, cards: { Elf Token: { pt: 2/2, is: [black, green, Elf] } } }

name: Luminollusk gains one life per colour its controller has on resolution
setup:
  A: { battlefield: [4 Forest, Prideful Feastling, Savannah Lions, Ornithopter], hand: [Luminollusk] }
  B: { battlefield: [Hill Giant, Island], hand: [Unsummon] }
steps:
  - cast: Luminollusk
  - resolve: top
  - fork: Green is gone by then
    do:
      - { by: B, cast: Unsummon, targets: [Luminollusk] }
      - resolve: all
      - expect: { A: { life: 22 } }
  - resolve: all
  - expect: { A: { life: 23 }, B: { life: 20 } }
---
name: Luminollusk destroys a much tougher blocker
setup:
  A: { battlefield: [Luminollusk] }
  B: { battlefield: [Wall of Stone] }
steps:
  - attack: [Luminollusk]
  - block: { Wall of Stone: Luminollusk }
  - goto: endCombat
  - expect: { B: { life: 20, graveyard: { Wall of Stone: 1 } } }

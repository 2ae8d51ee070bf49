name: Lys Alana Informant surveils on entering and on dying, but not on a bounce
setup:
  A: { battlefield: [2 Forest], hand: [Lys Alana Informant], library: [Plains, Swamp] }
  B: { battlefield: [Mountain, Island], hand: [Shock, Unsummon] }
steps:
  - cast: Lys Alana Informant
  - { resolve: all, answers: [[]] }
  - expect: { A: { library: [Plains, Swamp] } }
  - fork: Bounced
    do:
      - { by: B, cast: Unsummon, targets: [Lys Alana Informant] }
      - resolve: top
      - expect: { stack: 0 }
  - { by: B, cast: Shock, targets: [Lys Alana Informant] }
  - { resolve: all, answers: [[Plains]] }
  - expect: { A: { library: [Swamp], graveyard: { Plains: 1 } } }

name: Liminal Hold exiles an opponent's nonland permanent until it leaves
why: "610.3, 610.3b."
setup:
  A: { battlefield: [4 Plains], hand: [Liminal Hold] }
  B: { battlefield: [Hill Giant, Jace Beleren, 2 Plains, Island], hand: [Disenchant, Unsummon] }
steps:
  - cast: Liminal Hold
  - fork: No target
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { life: 22 }, B: { exile: 0 } }
  - fork: A planeswalker
    do:
      - answer: { A: [Jace Beleren] }
      - resolve: all
      - expect: { B: { exile: { Jace Beleren: 1 } } }
  - answer: { A: [Hill Giant] }
  - resolve: top
  - fork: Destroyed in response
    do:
      - { by: B, cast: Disenchant, targets: [Liminal Hold] }
      - resolve: all
      - expect: { A: { life: 22 }, B: { exile: 0, battlefield: { Hill Giant: 1 } } }
  - fork: The target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { life: 20 } }
  - resolve: all
  - expect: { A: { life: 22 }, B: { exile: { Hill Giant: 1 } } }
  - { by: B, cast: Disenchant, targets: [Liminal Hold] }
  - resolve: top
  - expect: { stack: 0, B: { exile: 0, battlefield: { Hill Giant: 1 } } }
---
name: Liminal Hold cannot take a land or its controller's permanent
setup:
  A: { battlefield: [4 Plains, Grizzly Bears], hand: [Liminal Hold] }
  B: { battlefield: [Forest] }
steps:
  - cast: Liminal Hold
  - resolve: all
  - expect: { A: { life: 22, exile: 0 }, B: { exile: 0 } }

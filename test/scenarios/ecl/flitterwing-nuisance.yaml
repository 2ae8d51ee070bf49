name: Flitterwing Nuisance enters with a counter
setup:
  A: { battlefield: [Island], hand: [Flitterwing Nuisance] }
  B: {}
steps:
  - cast: Flitterwing Nuisance
  - resolve: all
  - expect: { cards: { Flitterwing Nuisance: { pt: 1/1, counters: { "-1/-1": 1 } } } }
---
name: Flitterwing Nuisance draws for each creature that hits a player or planeswalker this turn
why: "603.7b."
setup:
  A: { battlefield: [Flitterwing Nuisance, Grizzly Bears, Hill Giant, 6 Island] }
  B: { battlefield: [Jace Beleren, Wall of Stone, Island], hand: [Unsummon] }
steps:
  - activate: Flitterwing Nuisance
  - resolve: all
  - expect: { cards: { Flitterwing Nuisance: { pt: 2/2 } } }
  - illegal: { activate: Flitterwing Nuisance }
  - fork: The source leaves
    do:
      - { by: B, cast: Unsummon, targets: [Flitterwing Nuisance] }
      - resolve: all
      - attack: [{ Grizzly Bears: B }]
      - goto: main2
      - expect: { A: { hand: 2 } }
  - attack: [{ Flitterwing Nuisance: B }, { Grizzly Bears: Jace Beleren }, { Hill Giant: B }]
  - illegal: { block: { Wall of Stone: Flitterwing Nuisance } }
  - block: { Wall of Stone: Hill Giant }
  - goto: main2
  - expect: { A: { hand: 2 }, B: { life: 18 } }
  - goto: { turn: 3, step: main1 }
  - attack: [{ Grizzly Bears: B }]
  - goto: main2
  - expect: { A: { hand: 3 } }
---
name: Flitterwing Nuisance draws nothing for an opponent's creature
setup:
  A: { battlefield: [Grizzly Bears] }
  B: { battlefield: [Flitterwing Nuisance, 3 Island] }
steps:
  - { by: B, activate: Flitterwing Nuisance }
  - resolve: all
  - attack: [Grizzly Bears]
  - goto: main2
  - expect: { A: { hand: 0 }, B: { life: 18, hand: 0 } }

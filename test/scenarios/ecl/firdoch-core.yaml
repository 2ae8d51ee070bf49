name: Firdoch Core makes any colour at once and is every creature type without being a creature
setup:
  A: { battlefield: [3 Wastes], hand: [Firdoch Core, Kinsbaile Aspirant, Shock] }
  B: {}
steps:
  - cast: Firdoch Core
  - resolve: all
  - expect: { cards: { Firdoch Core: { is: [Artifact, Kindred, Elf], isNot: [Creature] } } }
  - fork: Red
    do:
      - { cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - { cast: Kinsbaile Aspirant, using: [behold], answers: [Firdoch Core] }
  - resolve: all
  - expect: { A: { battlefield: { Kinsbaile Aspirant: 1 } }, cards: { Firdoch Core: { tapped: true } } }
---
name: "Firdoch Core becomes a 4/4 for the turn, overwriting an earlier base size"
why: "205.1b, 613.4b."
setup:
  A: { battlefield: [Firdoch Core, 8 Wastes, Champion of the Clachan] }
  B: { battlefield: [2 Island], hand: [Noggle the Mind] }
steps:
  - { activate: Firdoch Core, ability: "{4}", pay: [Wastes, Wastes, Wastes, Wastes] }
  - resolve: all
  - expect: { cards: { Firdoch Core: { pt: 5/5, is: [Artifact, Creature, Kindred, Goblin] } } }
  - fork: Resolving after an Aura set its size
    do:
      - { activate: Firdoch Core, ability: "{4}", pay: [Wastes, Wastes, Wastes, Wastes] }
      - { by: B, cast: Noggle the Mind, targets: [Firdoch Core] }
      - resolve: top
      - expect: { cards: { Firdoch Core: { pt: 1/1 } } }
      - resolve: all
      - expect: { cards: { Firdoch Core: { pt: 4/4 } } }
  - attack: [Firdoch Core]
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 15 }, cards: { Firdoch Core: { isNot: [Creature] } } }
---
name: Firdoch Core animated on the turn it came is summoning sick
why: "302.6."
setup:
  A: { battlefield: [7 Wastes], hand: [Firdoch Core, Shock] }
  B: {}
steps:
  - cast: Firdoch Core
  - resolve: all
  - { activate: Firdoch Core, ability: "{4}", pay: [Wastes, Wastes, Wastes, Wastes] }
  - resolve: all
  - illegal: { cast: Shock, targets: [B] }
  - illegal: { attack: [Firdoch Core] }

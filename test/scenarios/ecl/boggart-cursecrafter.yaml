name: Boggart Cursecrafter pings for each other friendly Goblin, even when it dies with them
why: "603.10a."
setup:
  A:
    battlefield: [{ card: Boggart Cursecrafter, damage: 1 }, 2 Raging Goblin, Grizzly Bears, 2 Mountain]
    hand: [Pyroclasm, Shock]
  B: { battlefield: [Elder Auntie] }
steps:
  - fork: Its own death does not count
    do:
      - { cast: Shock, targets: [Boggart Cursecrafter] }
      - resolve: all
      - expect: { A: { graveyard: { Boggart Cursecrafter: 1 } }, B: { life: 20 } }
  - cast: Pyroclasm
  - resolve: all
  - expect: { A: { life: 20, battlefield: 2 }, B: { life: 18, battlefield: 0 } }
---
name: Boggart Cursecrafter destroys a much tougher blocker
setup:
  A: { battlefield: [Boggart Cursecrafter] }
  B: { battlefield: [Wall of Stone] }
steps:
  - attack: [Boggart Cursecrafter]
  - block: { Wall of Stone: Boggart Cursecrafter }
  - goto: endCombat
  - expect: { B: { life: 20, graveyard: { Wall of Stone: 1 } } }

name: "Boneclub Berserker counts its controller's other Goblins, creatures or not"
setup:
  A: { battlefield: [Boneclub Berserker, Raging Goblin, Firdoch Core, Grizzly Bears] }
  B: { battlefield: [Elder Auntie, Mountain], hand: [Shock] }
steps:
  - expect: { cards: { Boneclub Berserker: { pt: 6/4 } } }
  - { by: B, cast: Shock, targets: [Raging Goblin] }
  - resolve: all
  - expect: { cards: { Boneclub Berserker: { pt: 4/4 } } }

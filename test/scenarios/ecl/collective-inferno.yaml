name: Collective Inferno is convoked and doubles damage from its controller's sources of the type
setup:
  A: { battlefield: [Raging Goblin, Hill Giant, Elder Auntie, Grizzly Bears, 3 Wastes], hand: [Collective Inferno] }
  B: { battlefield: [Boggart Prankster] }
steps:
  - { cast: Collective Inferno, pay: [Raging Goblin, Hill Giant, Wastes, Wastes, Wastes] }
  - { resolve: all, answers: [{ type: Goblin }] }
  - expect: { cards: { Raging Goblin: { tapped: true }, Hill Giant: { tapped: true } } }
  - attack: [Elder Auntie, Grizzly Bears]
  - fork: "Damage to a creature, and none doubled in return"
    do:
      - block: { Boggart Prankster: Elder Auntie }
      - goto: main2
      - expect: { B: { life: 18, graveyard: { Boggart Prankster: 1 } }, cards: { Elder Auntie: { damage: 1 } } }
  - goto: main2
  - expect: { B: { life: 14 } }
---
name: Collective Inferno doubles a kindred spell's damage and leaves other spells alone
setup:
  answers: { A: [{ type: Elemental }] }
  A: { battlefield: [Collective Inferno, 5 Mountain, Island], hand: [Ashling's Command, Shock] }
  B: { battlefield: [Ancient Brontodon] }
steps:
  - { cast: Ashling's Command, modes: [2, 3], targets: [A, B] }
  - resolve: all
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { B: { life: 18 }, cards: { Ancient Brontodon: { damage: 4 } } }

name: "Boggart Prankster pumps one attacking Goblin, even from home"
why: "508.3d. One trigger for the whole attack."
setup:
  A: { battlefield: [Boggart Prankster, Raging Goblin, Grizzly Bears] }
  B: { battlefield: [Elder Auntie] }
steps:
  - fork: No Goblin attacks
    do:
      - attack: [Grizzly Bears]
      - expect: { stack: 0 }
  - fork: Two Goblins attack
    do:
      - { attack: [Boggart Prankster, Raging Goblin], answers: [Boggart Prankster] }
      - expect: { stack: 1 }
      - resolve: all
      - expect: { cards: { Boggart Prankster: { pt: 2/3 }, Raging Goblin: { pt: 1/1 } } }
  - attack: [Raging Goblin, Grizzly Bears]
  - resolve: all
  - expect: { cards: { Boggart Prankster: { pt: 1/3 }, Raging Goblin: { pt: 2/1 }, Grizzly Bears: { pt: 2/2 } } }
  - goto: { turn: 2, step: main1 }
  - attack: [Elder Auntie]
  - expect: { stack: 0, B: { life: 16 }, cards: { Raging Goblin: { pt: 1/1 } } }

name: Rimefire Torque charges for its controller's permanents of the chosen type
setup:
  A: { battlefield: [2 Island, 4 Plains], hand: [Rimefire Torque, Clachan Festival, Savannah Lions] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - { cast: Rimefire Torque, pay: [Island, Island], answers: [{ type: Kithkin }] }
  - resolve: all
  - cast: Savannah Lions
  - resolve: all
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { cards: { Rimefire Torque: { counters: { charge: 0 } } } }
  - { cast: Clachan Festival, answers: [{ order: [Clachan Festival, Rimefire Torque] }] }
  - resolve: top
  - resolve: top
  - expect: { cards: { Rimefire Torque: { counters: { charge: 1 } } } }
  - illegal: { activate: Rimefire Torque }
  - resolve: all
  - expect: { cards: { Rimefire Torque: { counters: { charge: 3 } } } }
---
name: Rimefire Torque copies only its controller's next instant or sorcery this turn
why: "707.10, 707.10c."
setup:
  answers: { A: [Elf] }
  A: { battlefield: [{ card: Rimefire Torque, counters: { charge: 4 } }, 3 Mountain], hand: [Raging Goblin, 2 Shock] }
  B: { battlefield: [Grizzly Bears, 2 Plains], hand: [Revitalize] }
steps:
  - activate: Rimefire Torque
  - expect: { cards: { Rimefire Torque: { tapped: true, counters: { charge: 1 } } } }
  - resolve: all
  - fork: It expires
    do:
      - goto: { turn: 2, step: upkeep }
      - { by: A, cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - cast: Raging Goblin
  - resolve: all
  - { by: B, cast: Revitalize }
  - resolve: all
  - expect: { A: { battlefield: { Raging Goblin: 1 } }, B: { life: 23 } }
  - { cast: Shock, targets: [B] }
  - fork: The same target
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { B: { life: 19 } }
  - answer: { A: [true, Grizzly Bears] }
  - resolve: all
  - expect: { B: { life: 21, graveyard: { Grizzly Bears: 1 } } }
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { A: { graveyard: 2 }, B: { life: 19 } }

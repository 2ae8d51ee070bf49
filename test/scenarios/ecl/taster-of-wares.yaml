name: "Taster of Wares takes one of the cards the opponent reveals, and casts a spell among them with any mana"
why: "611.2b. The permission ends for good when control of the creature is lost."
setup:
  A: { battlefield: [Raging Goblin, 6 Swamp], hand: [Taster of Wares] }
  B: { battlefield: [Elder Auntie, Island, 3 Mountain], hand: [Divination, Grizzly Bears, Unsummon, Act of Treason] }
steps:
  - cast: Taster of Wares
  - answer: { B: [[Divination, Grizzly Bears]] }
  - fork: A creature card is only exiled
    do:
      - { resolve: all, answers: [Grizzly Bears] }
      - expect: { B: { hand: 3, exile: { Grizzly Bears: 1 } } }
      - illegal: { cast: Grizzly Bears }
  - { resolve: all, answers: [Divination] }
  - expect: { B: { hand: 3, exile: { Divination: 1 } } }
  - fork: Not after it has left
    do:
      - { by: B, cast: Unsummon, targets: [Taster of Wares] }
      - resolve: all
      - illegal: { cast: Divination }
  - fork: Not after it was stolen and came back
    do:
      - goto: { turn: 2, step: main1 }
      - { cast: Act of Treason, targets: [Taster of Wares] }
      - resolve: all
      - goto: { turn: 3, step: main1 }
      - expect: { cards: { Taster of Wares: { controller: A } } }
      - illegal: { cast: Divination }
  - goto: end
  - illegal: { cast: Divination }
  - goto: { turn: 3, step: main1 }
  - { cast: Divination, pay: [Swamp, Swamp, Swamp] }
  - resolve: all
  - expect: { A: { hand: 3, graveyard: 0 }, B: { exile: 0, graveyard: { Divination: 1 } } }
---
name: Taster of Wares takes nothing when no Goblin is left
setup:
  A: { battlefield: [3 Swamp], hand: [Taster of Wares] }
  B: { battlefield: [Mountain], hand: [Shock, Divination] }
steps:
  - cast: Taster of Wares
  - resolve: top
  - { by: B, cast: Shock, targets: [Taster of Wares] }
  - resolve: all
  - expect: { B: { hand: 1, exile: 0 } }

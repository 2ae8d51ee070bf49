name: Ashling may trade a card in hand for a new one when it enters
setup:
  A: { battlefield: [2 Mountain], hand: [{ card: "Ashling, Rekindled", as: ashling }, Forest, Island] }
steps:
  - cast: ashling
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: { Forest: 1, Island: 1, Wastes: 0 } } }
  - { resolve: all, answers: [true, Forest] }
  - expect: { A: { hand: { Island: 1, Wastes: 1 }, graveyard: { Forest: 1 } } }
---
name: Ashling transforms for blue mana and adds two mana for expensive spells only
why: "106.6. The phase began before the back face was up, so the mana comes once."
setup:
  step: upkeep
  A: { battlefield: [{ card: "Ashling, Rekindled", as: ashling }, Island, 2 Wastes], hand: [Hill Giant, Shock] }
steps:
  - goto: main1
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { cards: { ashling: { is: [red, Sorcerer] }, Island: { tapped: false } } }
  - { resolve: all, answers: [true, red] }
  - expect: { A: { mana: "{R}{R}" }, cards: { ashling: { is: [blue, Wizard], isNot: [red, Sorcerer] } } }
  - illegal: { cast: Shock, targets: [B] }
  - cast: Hill Giant
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 1 } } }
  - goto: { turn: 2, step: main1 }
  - expect: { stack: 0 }
---
name: "Ashling's back face adds mana each turn, and that mana cannot pay to transform it"
setup:
  step: upkeep
  A: { battlefield: [{ card: "Ashling, Rekindled", as: ashling, transformed: true }, Mountain], hand: [Forest] }
steps:
  - answer: { A: [{ order: ["Ashling, Rimebound: At the beginning", "Ashling, Rimebound: Whenever"] }] }
  - goto: main1
  - expect: { stack: 2 }
  - { resolve: top, answers: [red] }
  - expect: { A: { mana: "{R}{R}" } }
  - { resolve: all, answers: [true, true, Forest] }
  - expect:
      A: { mana: "{R}{R}", hand: { Wastes: 1 }, graveyard: { Forest: 1 } }
      cards: { ashling: { is: [red, Sorcerer] }, Mountain: { tapped: true } }

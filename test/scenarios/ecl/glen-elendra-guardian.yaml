name: "Glen Elendra Guardian flashes in and counters one noncreature spell, whose controller draws"
setup:
  turn: 2
  active: B
  A: { battlefield: [7 Island], hand: [Glen Elendra Guardian] }
  B: { battlefield: [3 Mountain], hand: [Raging Goblin, 2 Shock] }
steps:
  - cast: Raging Goblin
  - { by: A, cast: Glen Elendra Guardian }
  - resolve: top
  - expect: { cards: { Glen Elendra Guardian: { pt: 2/3, counters: { "-1/-1": 1 } } } }
  - illegal: { by: A, activate: Glen Elendra Guardian, targets: [Raging Goblin] }
  - resolve: all
  - { cast: Shock, targets: [A] }
  - { by: A, activate: Glen Elendra Guardian, targets: [Shock] }
  - resolve: all
  - expect:
      A: { life: 20, hand: 0 }
      B: { hand: { Wastes: 1 }, graveyard: { Shock: 1 } }
      cards: { Glen Elendra Guardian: { pt: 3/4 } }
  - { cast: Shock, targets: [A] }
  - illegal: { by: A, activate: Glen Elendra Guardian, targets: [Shock] }
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - attack: [Glen Elendra Guardian]
  - illegal: { block: { Raging Goblin: Glen Elendra Guardian } }
---
name: A spell that Glen Elendra Guardian cannot counter still draws its controller a card
setup:
  A: { battlefield: [Mountain, Hexing Squelcher], hand: [Shock] }
  B: { battlefield: [Glen Elendra Guardian, 2 Island] }
steps:
  - { cast: Shock, targets: [B] }
  - { by: B, activate: Glen Elendra Guardian, targets: [Shock] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { life: 18, hand: 0 } }

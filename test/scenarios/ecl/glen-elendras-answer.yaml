name: Glen Elendra's Answer counters every opposing spell and ability and makes a Faerie for each
setup:
  A: { battlefield: [Wanderbrine Preacher, Timid Shieldbearer, 5 Plains, Mountain, 2 Island], hand: [Shock, Counterspell] }
  B: { battlefield: [4 Island, 2 Plains], hand: [Glen Elendra's Answer, Revitalize] }
steps:
  - attack: [Wanderbrine Preacher]
  - { activate: Timid Shieldbearer, pay: [Plains, Plains, Plains, Plains, Plains] }
  - { cast: Shock, targets: [B] }
  - { by: B, cast: Revitalize, pay: [Plains, Plains] }
  - { by: B, cast: Glen Elendra's Answer }
  - fork: It cannot be countered
    do:
      - { cast: Counterspell, targets: [Glen Elendra's Answer] }
      - resolve: top
      - expect: { stack: 5 }
      - resolve: all
      - expect: { B: { battlefield: { Faerie Token: 3 } } }
  - resolve: top
  - expect: { stack: [Revitalize] }
  - resolve: all
  - expect:
      A: { life: 20, graveyard: { Shock: 1 } }
      B: { life: 23, battlefield: { Faerie Token: 3 } }
      cards: { Timid Shieldbearer: { pt: 2/2 }, Faerie Token: { pt: 1/1, is: [blue, black], has: [flying] } }
---
name: Glen Elendra's Answer makes no Faerie for a spell it could not counter
setup:
  A: { battlefield: [Mountain, Hexing Squelcher], hand: [Shock] }
  B: { battlefield: [4 Island], hand: [Glen Elendra's Answer] }
steps:
  - fork: An empty stack
    do:
      - { by: B, cast: Glen Elendra's Answer }
      - resolve: all
      - expect: { B: { battlefield: 4, graveyard: 1 } }
  - { cast: Shock, targets: [B] }
  - { by: B, cast: Glen Elendra's Answer }
  - resolve: all
  - expect: { B: { life: 18, battlefield: { Faerie Token: 0 } } }

name: Clachan Festival makes two Kithkin and more at instant speed
setup:
  A: { battlefield: [12 Plains], hand: [Clachan Festival] }
  B: {}
steps:
  - cast: Clachan Festival
  - resolve: all
  - expect:
      A: { battlefield: { Kithkin Token: 2 } }
      cards:
        Kithkin Token: { pt: 1/1, is: [green, white] }
        Clachan Festival: { is: [Kindred, Kithkin, Enchantment], isNot: [Creature] }
  - goto: { turn: 2, step: upkeep }
  - { by: A, activate: Clachan Festival }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin Token: 3 } }, B: { battlefield: 0 } }
  - illegal: { by: A, activate: Clachan Festival }
---
name: Clachan Festival can be beheld as a Kithkin
setup:
  A: { battlefield: [Clachan Festival, Plains], hand: [Kinsbaile Aspirant] }
  B: {}
steps:
  - { cast: Kinsbaile Aspirant, using: [behold], answers: [Clachan Festival] }
  - resolve: all
  - expect: { A: { battlefield: { Kinsbaile Aspirant: 1 } } }

name: "Kinsbaile Cavalier gives double strike to its controller's Knights, itself included"
why: "702.4b. First strike on top of double strike adds no third hit."
setup:
  A: { battlefield: [Kinsbaile Cavalier, Youthful Knight, Chitinous Graspling, Grizzly Bears] }
  B: { battlefield: [Mischievous Sneakling, Mountain], hand: [Shock] }
steps:
  - expect: { cards: { Mischievous Sneakling: { lacks: [double strike] } } }
  - attack: [Kinsbaile Cavalier, Youthful Knight, Chitinous Graspling, Grizzly Bears]
  - goto: firstStrikeDamage
  - expect: { B: { life: 13 } }
  - fork: It dies between the damage steps
    do:
      - { by: B, cast: Shock, targets: [Kinsbaile Cavalier] }
      - goto: main2
      - expect: { B: { life: 11 } }
  - goto: main2
  - expect: { B: { life: 4 } }

name: Boldwyr Aggressor and its controller's other Giants strike twice
setup:
  A: { battlefield: [Boldwyr Aggressor, Hill Giant, Grizzly Bears] }
  B: { battlefield: [{ card: Hill Giant, as: theirs }, Island], hand: [Unsummon] }
steps:
  - expect: { cards: { theirs: { lacks: [double strike] } } }
  - attack: [Boldwyr Aggressor, Hill Giant, Grizzly Bears]
  - goto: firstStrikeDamage
  - expect: { B: { life: 15 } }
  - fork: It leaves between the damage steps
    do:
      - { by: B, cast: Unsummon, targets: [Boldwyr Aggressor] }
      - goto: main2
      - expect: { B: { life: 13 } }
  - goto: main2
  - expect: { B: { life: 8 } }

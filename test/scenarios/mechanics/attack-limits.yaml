- name: 508.1c No more than so many creatures attack a player, and the others may attack another
  cards: &cards
    - { name: Narrow Pass, type_line: Artifact, oracle_text: No more than two creatures can attack you each combat. }
    - { name: Zealot, type_line: Creature, power: '1', toughness: '1', oracle_text: This creature attacks each combat if able. }
    - { name: Blood Toll, type_line: Artifact, oracle_text: "Creatures can't attack you or planeswalkers you control unless their controller pays {B/P} for each of those creatures." }
    - name: Raider
      type_line: Creature
      power: '1'
      toughness: '1'
      oracle_text: |-
        Vigilance
        Whenever this creature deals combat damage to a player, after this phase, there is an additional combat phase.
        This creature can't attack a player it has already attacked this turn.
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, Craw Wurm] }
    B: { battlefield: [Narrow Pass] }
    C: { life: 20 }
  steps:
    - illegal: { attack: { Grizzly Bears: B, Hill Giant: B, Craw Wurm: B } }
    - attack: { Grizzly Bears: B, Hill Giant: B, Craw Wurm: C }
    - goto: main2
    - expect: { B: { life: 15 }, C: { life: 14 } }
- name: 508.1d Under a limit, the creatures that must attack take the places
  cards: *cards
  setup:
    A: { battlefield: [Grizzly Bears, 3 Zealot] }
    B: { battlefield: [Narrow Pass] }
  steps:
    - illegal: { attack: [Grizzly Bears, Zealot] }
    - illegal: { attack: [Zealot] }
    - attack: ['Zealot #2', 'Zealot #3']
    - goto: main2
    - expect: { B: { life: 18 } }
- name: 508.1h A Phyrexian cost to attack is paid for each creature, and nobody must pay it
  cards: *cards
  setup:
    A: { life: 5, battlefield: [Grizzly Bears, Hill Giant, Zealot] }
    B: { battlefield: [Blood Toll] }
  steps:
    - illegal: { attack: [Grizzly Bears, Hill Giant, Zealot] }
    - attack: [Grizzly Bears, Hill Giant]
    - goto: main2
    - expect: { A: { life: 1 }, B: { life: 15 } }
- name: 508.1c A creature that can't attack a player twice attacks another
  cards: *cards
  setup:
    A: { battlefield: [Raider] }
    B: { life: 20 }
    C: { life: 20 }
  steps:
    - attack: { Raider: B }
    - goto: endCombat
    - illegal: { attack: { Raider: B } }
    - attack: { Raider: C }
    - goto: main2
    - expect: { B: { life: 19 }, C: { life: 19 } }

- name: 510.1d A creature that blocks two is dealt damage by both, divides its own, and has blocked once
  strict: false
  cards: &cards
    - name: Twin Guard
      type_line: Creature
      power: '3'
      toughness: '9'
      oracle_text: |-
        This creature can block an additional creature each combat.
    - { name: Drum, type_line: Artifact, oracle_text: 'Whenever a creature blocks, you gain 1 life.' }
    - { name: Horn, type_line: Artifact, oracle_text: 'Whenever a creature you control becomes blocked by a creature, you gain 10 life.' }
    - { name: Brute, type_line: Creature, power: '1', toughness: '9', oracle_text: Menace }
    - { name: Bait, type_line: Creature, power: '1', toughness: '9', oracle_text: All creatures able to block this creature do so. }
    - { name: Umpire, type_line: Artifact, oracle_text: "No more than one creature can attack each combat.\nNo more than one creature can block each combat." }
    - { name: Rider, type_line: Creature, power: '1', toughness: '1', oracle_text: Banding }
    - { name: Kite, type_line: Creature, power: '2', toughness: '9', oracle_text: Flying }
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, Craw Wurm, Horn] }
    B: { battlefield: [Twin Guard, Drum] }
  steps:
    - attack: [Grizzly Bears, Hill Giant, Craw Wurm]
    - { block: { Twin Guard: Grizzly Bears }, answers: [Hill Giant] }
    - answer: { B: [Grizzly Bears, Grizzly Bears, Hill Giant] }
    - goto: endCombat
    - expect:
        A: { life: 40, graveyard: [Grizzly Bears] }
        B: { life: 15 }
        cards: { Hill Giant: { damage: 1 }, Twin Guard: { damage: 5 } }
- name: 702.111b One creature is not two blockers, but its second block can be the second blocker
  cards: *cards
  setup:
    A: { battlefield: [Brute, Grizzly Bears] }
    B: { battlefield: [Twin Guard, Hill Giant] }
  steps:
    - attack: [Brute, Grizzly Bears]
    - illegal: { block: { Twin Guard: Brute } }
    - block: { Twin Guard: Grizzly Bears, Hill Giant: Brute }
    - answer: { A: [{ divide: { Hill Giant: 1 } }], B: [Brute, Brute, Brute] }
    - goto: endCombat
    - expect: { cards: { Brute: { damage: 6 } } }
- name: 509.1c A creature that can block two that lure it must block both
  cards: *cards
  setup:
    A: { battlefield: [2 Bait, Grizzly Bears] }
    B: { battlefield: [Twin Guard] }
  steps:
    - attack: ['Bait #1', 'Bait #2', Grizzly Bears]
    - illegal: { block: { Twin Guard: Grizzly Bears } }
    - block: { Twin Guard: 'Bait #1' }
    - answer: { B: ['Bait #2', 'Bait #2', 'Bait #2'] }
    - goto: endCombat
    - expect: { B: { life: 18 }, cards: { Twin Guard: { damage: 2 } } }
- name: 509.1b With one attacker and one blocker at most, menace cannot be blocked
  cards: *cards
  setup:
    A: { battlefield: [Umpire, Brute, Grizzly Bears] }
    B: { battlefield: [Hill Giant, Craw Wurm] }
  steps:
    - illegal: { attack: [Brute, Grizzly Bears] }
    - attack: [Brute]
    - illegal: { block: { Hill Giant: Brute, Craw Wurm: Brute } }
    - goto: main2
    - expect: { B: { life: 19 } }
- name: 702.22h A band is blocked as one, and its controller divides the blocker's damage
  cards: *cards
  setup:
    A: { battlefield: [Rider, Kite, Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { attack: [Rider, Kite, Grizzly Bears], answers: [Kite] }
    - block: { Hill Giant: Rider }
    - answer: { A: [Kite, Kite, Kite] }
    - goto: endCombat
    - expect: { B: { life: 18, graveyard: [Hill Giant] }, A: { graveyard: 0 }, cards: { Kite: { damage: 3 } } }
- name: 702.22j With a banding blocker the defender divides the damage, so none tramples over
  cards: *cards
  setup:
    A: { battlefield: [Colossal Dreadmaw] }
    B: { battlefield: [Rider, Grizzly Bears] }
  steps:
    - attack: [Colossal Dreadmaw]
    - block: { Rider: Colossal Dreadmaw, Grizzly Bears: Colossal Dreadmaw }
    - answer: { B: [Rider, Rider, Rider, Rider, Rider, Rider] }
    - goto: main2
    - expect: { B: { life: 20, graveyard: [Rider] } }
- name: 702.19b Damage that another attacker assigns to the blocker counts as lethal for trample
  cards: *cards
  setup:
    A: { battlefield: [Colossal Dreadmaw, Craw Wurm] }
    B: { battlefield: [Twin Guard] }
  steps:
    - attack: [Colossal Dreadmaw, Craw Wurm]
    - { block: { Twin Guard: Craw Wurm }, answers: [Colossal Dreadmaw] }
    - answer: { B: [Craw Wurm, Craw Wurm, Craw Wurm] }
    - goto: main2
    - expect: { B: { life: 17, graveyard: [Twin Guard] } }

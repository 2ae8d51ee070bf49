- name: 903.3c A permanent that a commander has merged with deals commander damage
  cards: &cards
    - {
        name: Shifting Heron,
        mana_cost: '{4}{U}',
        type_line: Creature — Bird,
        power: '3',
        toughness: '4',
        oracle_text: 'Mutate {U}',
      }
    - { name: Moss Ox, type_line: Creature — Ox, power: '1', toughness: '1' }
    - {
        name: Bury,
        mana_cost: '{0}',
        type_line: Instant,
        oracle_text: "Put target creature on top of its owner's library.",
      }
  setup:
    A:
      {
        hand: [{ card: Shifting Heron, commander: true }],
        mana: '{U}',
        battlefield: [{ card: Moss Ox, counters: { +1/+1: 20 } }],
      }
    B: { life: 40 }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - attack: [Moss Ox]
    - goto: main2
    - expect: { winner: A }
- name: 903.9c Only the commander among the cards goes to the command zone instead
  cards: *cards
  setup:
    A:
      {
        hand: [Shifting Heron, Bury],
        mana: '{U}',
        battlefield: [{ card: Moss Ox, commander: true }],
        library: [Forest],
      }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - { cast: Bury, targets: [Moss Ox], answers: [true] }
    - resolve: all
    - expect: { A: { library: [Shifting Heron, Forest], command: [Moss Ox] } }

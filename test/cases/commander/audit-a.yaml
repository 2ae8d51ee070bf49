- name: 'Barbara Wright: a Saga that is given read ahead starts at the chosen chapter and skips the others'
  setup:
    A: { mana: '{W}{W}{W}', battlefield: [Barbara Wright], hand: [History of Benalia] }
  steps:
    - cast: History of Benalia
    - { resolve: all, answers: [2] }
    - expect:
        {
          A: { battlefield: { Knight: 1 } },
          cards: { History of Benalia: { counters: { lore: 2 } } },
        }

- name: 'Barbara Wright: a second read ahead is redundant (702.155c)'
  setup:
    A: { mana: '{W}{W}{W}', battlefield: [Barbara Wright], hand: [Love Song of Night and Day] }
  steps:
    - cast: Love Song of Night and Day
    - { resolve: all, answers: [2] }
    - expect:
        {
          A: { hand: 0, battlefield: { Bird: 1 } },
          cards: { Love Song of Night and Day: { counters: { lore: 2 } } },
        }

- name: "Barbara Wright: an opponent's Saga starts at its first chapter"
  setup:
    A: { mana: '{W}{W}{W}', hand: [History of Benalia] }
    B: { battlefield: [Barbara Wright] }
  steps:
    - cast: History of Benalia
    - resolve: all
    - expect: { cards: { History of Benalia: { counters: { lore: 1 } } } }

- name: 'Tezzeret, Betrayer of Flesh: the discount goes by who activates, whoever controls the artifact'
  cards:
    - {
        name: Font,
        type_line: Artifact,
        oracle_text: '{2}: You gain 1 life. Any player may activate this ability.',
      }
    - {
        name: Well,
        type_line: Artifact,
        oracle_text: '{2}: You gain 2 life. Any player may activate this ability.',
      }
    - { name: Shrine, type_line: Enchantment, oracle_text: '{2}: You gain 3 life.' }
  setup:
    A: { battlefield: ['Tezzeret, Betrayer of Flesh', Font, Shrine] }
    B: { battlefield: [Well] }
  steps:
    - illegal: { by: B, activate: Font }
    - illegal: { activate: Shrine }
    - activate: Well
    - resolve: all
    - expect: { A: { life: 42 } }
    - illegal: { activate: Font }

- name: 'Battle Angels of Tyr: a player whom the damage kills counts as they last were (800.4i)'
  setup:
    A: { battlefield: [Battle Angels of Tyr] }
    B: { life: 2, hand: [2 Forest], battlefield: [Forest] }
    C: { hand: [Island], battlefield: [Island] }
  steps:
    - attack: [{ Battle Angels of Tyr: B }]
    - { resolve: all, answers: [false] }
    - goto: main2
    - expect: { A: { life: 40, hand: 1, battlefield: [Battle Angels of Tyr] } }

- name: '800.4i "That player" is asked about what they last controlled, but "your opponents" are those still there'
  cards:
    - name: Raider
      type_line: Creature
      power: '2'
      toughness: '2'
      oracle_text: >-
        Whenever this creature deals combat damage to a player, draw a card for each artifact that player controls.
        You gain 1 life for each artifact your opponents control.
  setup:
    A: { battlefield: [Raider] }
    B:
      {
        life: 2,
        battlefield: [Sol Ring, Forest, { card: Ornithopter, owner: C }],
        graveyard: [Mind Stone],
      }
    C: { battlefield: [Mind Stone] }
  steps:
    - attack: [{ Raider: B }]
    - goto: main2
    - expect: { A: { life: 41, hand: 2 }, C: { exile: [Ornithopter] } }

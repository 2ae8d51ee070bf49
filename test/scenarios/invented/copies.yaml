name: Opposing creatures become copies for a turn
cards:
  - name: Mocking Mirror
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Each creature your opponents control becomes a copy of target creature you control until end of turn.
setup:
  A: { battlefield: [ Llanowar Elves ], hand: [ Mocking Mirror ], mana: "{U}" }
  B: { battlefield: [ Serra Angel, Craw Wurm ] }
steps:
  - { cast: Mocking Mirror, targets: [ Llanowar Elves ] }
  - resolve: all
  - expect: { B: { battlefield: { Llanowar Elves: 2 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { battlefield: { Serra Angel: 1, Craw Wurm: 1 } } }
---
name: An attacking copy of the tapped creature
cards:
  - name: Shadow Caller
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: Whenever this creature attacks, you may tap another untapped creature you control. If you do, create a tapped and attacking token that's a copy of that creature. Exile that token at end of combat.
setup:
  A: { battlefield: [ Shadow Caller, Hill Giant ] }
  B: {}
steps:
  - { attack: [ Shadow Caller ], answers: [ true ] }
  - goto: main2
  - expect: { B: { life: 16 }, A: { battlefield: 2 } }
---
name: An Aura turns tokens into copies
cards:
  - name: Mirror Veil
    mana_cost: "{U}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      The first time you would create one or more tokens each turn, instead create that many tokens that are copies of enchanted creature.
setup:
  A: { battlefield: [ Hill Giant, { card: Mirror Veil, attachedTo: Hill Giant } ], hand: [ 2 Raise the Alarm ], mana: "{W}{W}{W}{W}" }
  B: {}
steps:
  - cast: Raise the Alarm
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 3, Soldier: 2 } } }
---
name: A dead creature is copied
cards:
  - name: Twilight Mourner
    mana_cost: "{B}"
    type_line: Creature — Elf
    power: "2"
    toughness: "2"
    oracle_text: Whenever another nontoken creature you control dies, create a token that's a copy of it, except it has wither. This ability triggers only once each turn.
setup:
  A: { battlefield: [ Twilight Mourner, Grizzly Bears ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 }, graveyard: { Grizzly Bears: 1 } }, cards: { Grizzly Bears: { has: [ wither ] } } }
---
name: A copy of a graveyard card
cards:
  - name: Grave Mimic
    mana_cost: "{U}"
    type_line: Creature — Shapeshifter
    power: "0"
    toughness: "0"
    oracle_text: You may have this creature enter as a copy of any creature card in a graveyard, except it has flying and it's a Faerie in addition to its other types.
setup:
  A: { hand: [ Grave Mimic ], mana: "{U}" }
  B: { graveyard: [ Hill Giant ] }
steps:
  - { cast: Grave Mimic, answers: [ true ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 3/3, has: [ flying ], is: [ Giant, Faerie ] } } }
---
name: Two small token copies
cards:
  - name: Little Echoes
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Create two tokens that are copies of target creature an opponent controls, except they're 1/1 and have "When this token dies, draw a card."
setup:
  A: { hand: [ Little Echoes, Shock ], mana: "{U}{R}" }
  B: { battlefield: [ Serra Angel ] }
steps:
  - { cast: Little Echoes, targets: [ Serra Angel ] }
  - resolve: all
  - expect: { A: { battlefield: { Serra Angel: 2 } }, cards: { Serra Angel: { controller: A, pt: 1/1, has: [ flying ] } } }
---
name: Tokens become Treasures on your turn
cards:
  - name: Gilded Crown
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: If you would create one or more creature tokens, you may instead create that many Treasure tokens.
setup:
  A: { battlefield: [ Gilded Crown ], hand: [ Raise the Alarm ], mana: "{W}{W}" }
  B: {}
steps:
  - { cast: Raise the Alarm, answers: [ true ] }
  - resolve: all
  - expect: { A: { battlefield: { Treasure: 2, Soldier: 0 } } }
---
name: A creature that becomes a copy for a turn keeps the exception
why: CR 707.9a.
cards:
  - name: Winged Mimic
    mana_cost: "{U}"
    type_line: Creature — Shapeshifter
    power: "1"
    toughness: "1"
    oracle_text: "{U}: This creature becomes a copy of target creature until end of turn, except it has flying."
setup:
  A: { battlefield: [{ card: Winged Mimic, as: mimic }], mana: "{U}" }
  B: { battlefield: [{ card: Hill Giant, as: giant }] }
steps:
  - { activate: mimic, targets: [giant] }
  - resolve: all
  - attack: [mimic]
  - illegal: { block: { giant: mimic } }
  - goto: { step: main2 }
  - expect: { B: { life: 17 } }

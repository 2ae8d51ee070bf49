name: 601.2f Increases apply before reductions
cards:
  - name: Toll Gate
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Creature spells cost {2} more to cast.
  - name: Open Gate
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Creature spells you cast cost {3} less to cast.
setup:
  A: { battlefield: [ Open Gate, Toll Gate ], hand: [ Grizzly Bears, Llanowar Elves ], mana: "{G}" }
  B: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - illegal: { cast: Llanowar Elves }
---
name: 601.2f A reduction pays for X
cards:
  - name: Surge
    mana_cost: "{X}{R}"
    type_line: Sorcery
    oracle_text: Surge deals X damage to any target.
  - name: Focus
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Sorcery spells you cast cost {2} less to cast.
setup:
  A: { battlefield: [ Focus ], mana: "{R}{R}", hand: [ Surge ] }
  B: {}
steps:
  - illegal: { cast: Surge, x: 4, targets: [ B ] }
  - { cast: Surge, x: 3, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 17 } }
---
name: 118.9d An increase applies to an evoke cost
cards:
  - name: Toll Gate
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Creature spells cost {1} more to cast.
setup:
  A: { battlefield: [ Toll Gate ], hand: [ Catharsis ], mana: "{W}{W}{R}" }
  B: {}
steps:
  - { cast: Catharsis, using: [ evoke ], answers: [ { order: [ Catharsis, Catharsis ] } ] }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin: 2 }, mana: "" } }
---
name: 202.3e X counts toward mana value on the stack
setup:
  A: { hand: [ End-Blaze Epiphany ], mana: "{R}{R}" }
  B: { battlefield: [ Grizzly Bears ], hand: [ Spell Snare ], mana: "{U}" }
steps:
  - { cast: End-Blaze Epiphany, x: 1, targets: [ Grizzly Bears ] }
  - { cast: Spell Snare, by: B, targets: [ End-Blaze Epiphany ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { damage: 0 } } }
---
name: 508.1d A restriction beats an attack requirement
cards:
  - name: Rash Ogre
    mana_cost: "{R}"
    type_line: Creature — Ogre
    power: "3"
    toughness: "3"
    oracle_text: This creature attacks each combat if able.
setup:
  A: { battlefield: [ { card: Rash Ogre, as: bound }, { card: Rash Ogre, as: free }, { card: Spiral into Solitude, attachedTo: bound } ] }
  B: {}
steps:
  - illegal: { attack: [] }
  - illegal: { attack: [ bound, free ] }
  - attack: [ free ]
---
name: 509.1c A menacing creature that must be blocked takes two blockers
setup:
  A: { battlefield: [ { card: Vinebred Brawler, counters: { menace: 1 } } ] }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - attack: [ Vinebred Brawler ]
  - illegal: { block: {} }
  - illegal: { block: { Grizzly Bears: Vinebred Brawler } }
  - block: { Grizzly Bears: Vinebred Brawler, Hill Giant: Vinebred Brawler }
---
name: 509.1b Menace with a single-blocker limit means no block
setup:
  A: { battlefield: [ { card: Safewright Cavalry, counters: { menace: 1 } } ] }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - attack: [ Safewright Cavalry ]
  - illegal: { block: { Grizzly Bears: Safewright Cavalry } }
  - illegal: { block: { Grizzly Bears: Safewright Cavalry, Hill Giant: Safewright Cavalry } }
  - goto: main2
  - expect: { B: { life: 16 } }
---
name: 500.7 The latest extra turn is taken first
cards:
  - name: Spare Day
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Target player takes an extra turn after this one.
setup:
  A: { hand: [ 2 Spare Day ], mana: "{U}{U}" }
  B: {}
steps:
  - { cast: Spare Day, targets: [ A ] }
  - resolve: all
  - { cast: Spare Day, targets: [ B ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { A: { hand: 0 }, B: { hand: 1 } }
  - goto: { turn: 3, step: main1 }
  - expect: { A: { hand: 1 } }
  - goto: { turn: 4, step: main1 }
  - expect: { B: { hand: 2 } }
---
name: 500.8 An extra combat follows the main phase
cards:
  - name: Second Charge
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase.
setup:
  A: { battlefield: [ Hill Giant, Mountain ], hand: [ Second Charge ], mana: "{R}" }
  B: {}
steps:
  - attack: [ Hill Giant ]
  - goto: main2
  - cast: Second Charge
  - resolve: all
  - attack: [ Hill Giant ]
  - goto: end
  - expect: { turn: 1, B: { life: 14 } }
---
name: 506.4 A change of control removes a creature from combat
cards:
  - name: Snatch
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Gain control of target creature until end of turn.
setup:
  A: { battlefield: [ Hill Giant ] }
  B: { battlefield: [ Island ], hand: [ Snatch ] }
steps:
  - attack: [ Hill Giant ]
  - { cast: Snatch, by: B, targets: [ Hill Giant ] }
  - resolve: all
  - goto: main2
  - expect: { A: { life: 20 }, B: { life: 20 } }
---
name: 508.1d A requirement can force a companion to attack
cards:
  - name: Timid Ogre
    mana_cost: "{R}"
    type_line: Creature — Ogre
    power: "3"
    toughness: "3"
    oracle_text: |-
      This creature attacks each combat if able.
      This creature can't attack alone.
setup:
  A: { battlefield: [ Timid Ogre, Grizzly Bears ] }
  B: {}
steps:
  - illegal: { attack: [] }
  - illegal: { attack: [ Timid Ogre ] }
  - attack: [ Timid Ogre, Grizzly Bears ]

name: Each player blights
cards:
  - name: Creeping Mould
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Each player blights 2.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Creeping Mould ], mana: "{B}" }
  B: { battlefield: [ Craw Wurm ] }
steps:
  - cast: Creeping Mould
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 1/1 }, Craw Wurm: { pt: 4/2 } } }
---
name: An opponent loses life unless they blight
cards:
  - name: Rot Tithe
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Target opponent loses 4 life unless they blight 2.
setup:
  A: { hand: [ Rot Tithe ], mana: "{B}" }
  B: { battlefield: [ Craw Wurm ] }
steps:
  - answer: { B: [ true ] }
  - { cast: Rot Tithe, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 20 }, cards: { Craw Wurm: { pt: 4/2 } } }
---
name: That player may blight in each upkeep
cards:
  - name: Sour Season
    mana_cost: "{B}"
    type_line: Enchantment
    oracle_text: At the beginning of each player's upkeep, that player may blight 1. If they don't, they lose 2 life.
setup:
  A: { battlefield: [ Sour Season ] }
  B: { battlefield: [ Hill Giant ] }
steps:
  - answer: { B: [ true ] }
  - goto: { turn: 2, step: main1 }
  - expect: { B: { life: 20 }, cards: { Hill Giant: { pt: 2/2 } } }
  - goto: { turn: 3, step: main1 }
  - expect: { A: { life: 18 } }
---
name: The blighted creature gains a keyword
cards:
  - name: Bitter Tonic
    mana_cost: "{B}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: When this creature enters, you may blight 1. If you do, the blighted creature gains deathtouch until end of turn.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Bitter Tonic ], mana: "{B}" }
  B: {}
steps:
  - { cast: Bitter Tonic, answers: [ true, Hill Giant ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 2/2, has: [ deathtouch ] }, Bitter Tonic: { lacks: [ deathtouch ] } } }
---
name: Blight X is capped by a count
cards:
  - name: Marrow Study
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, blight X. X can't be greater than the number of creatures you control.
      You draw X cards and lose X life.
setup:
  A: { battlefield: [ Wall of Stone, Grizzly Bears ], hand: [ Marrow Study ], mana: "{B}" }
  B: {}
steps:
  - illegal: { cast: Marrow Study, x: 3, answers: [ Wall of Stone ] }
  - { cast: Marrow Study, x: 2, answers: [ Wall of Stone ] }
  - resolve: all
  - expect: { A: { hand: 2, life: 18 }, cards: { Wall of Stone: { counters: { -1/-1: 2 } } } }
---
name: Ward asks for a blight
cards:
  - name: Thorn Crone
    mana_cost: "{B}"
    type_line: Creature — Hag
    power: "2"
    toughness: "4"
    oracle_text: Ward—Blight 2.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Shock ], mana: "{R}" }
  B: { battlefield: [ Thorn Crone ] }
steps:
  - { cast: Shock, targets: [ Thorn Crone ], answers: [ true ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 1/1 }, Thorn Crone: { damage: 2 } } }
---
name: A paid blight enlarges a shrink
cards:
  - name: Wilting Word
    mana_cost: "{B}"
    type_line: Instant
    oracle_text: |-
      As an additional cost to cast this spell, you may blight 1.
      Target creature gets -1/-1 until end of turn. That creature gets -3/-3 until end of turn instead if this spell's additional cost was paid.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Wilting Word ], mana: "{B}" }
  B: { battlefield: [ Craw Wurm ] }
steps:
  - { cast: Wilting Word, using: [ blight ], targets: [ Craw Wurm ] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { pt: 3/1 } } }
---
name: Blight as an equip cost
cards:
  - name: Barbed Yoke
    mana_cost: "{1}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Equipped creature gets +3/+0 and has wither.
      Equip—Blight 1.
setup:
  A: { battlefield: [ Barbed Yoke, Hill Giant ] }
  B: {}
steps:
  - { activate: Barbed Yoke, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 5/2, has: [ wither ] } } }
---
name: Blight in a flashback cost
cards:
  - name: Second Sting
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: |-
      Second Sting deals 2 damage to each opponent.
      Flashback—{R}, Blight 2.
setup:
  A: { battlefield: [ Hill Giant ], graveyard: [ Second Sting ], mana: "{R}" }
  B: {}
steps:
  - { cast: Second Sting, using: [ flashback ] }
  - resolve: all
  - expect: { A: { exile: 1 }, B: { life: 18 }, cards: { Hill Giant: { pt: 1/1 } } }
---
name: The damaged player blights X
cards:
  - name: Pox Sprite
    mana_cost: "{B}"
    type_line: Creature — Faerie
    power: "2"
    toughness: "2"
    oracle_text: Whenever this creature deals combat damage to a player, that player blights X, where X is this creature's power.
setup:
  A: { battlefield: [ Pox Sprite ] }
  B: { battlefield: [ Hill Giant ] }
steps:
  - attack: [ Pox Sprite ]
  - goto: main2
  - expect: { cards: { Hill Giant: { pt: 1/1 } } }
---
name: A spell is countered unless its controller blights
cards:
  - name: Tangle Thought
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Counter target spell unless its controller blights 2.
setup:
  A: { hand: [ Tangle Thought ], mana: "{U}" }
  B: { battlefield: [ Hill Giant ], hand: [ Shock ], mana: "{R}" }
steps:
  - { by: B, cast: Shock, targets: [ A ] }
  - answer: { B: [ false ] }
  - { cast: Tangle Thought, targets: [ Shock ] }
  - resolve: all
  - expect: { A: { life: 20 }, cards: { Hill Giant: { pt: 3/3 } } }
---
name: Blight outside your turn
cards:
  - name: Late Remedy
    mana_cost: "{W}"
    type_line: Instant
    oracle_text: You gain 5 life. Then if it isn't your turn, blight 1.
setup:
  active: B
  A: { battlefield: [ Hill Giant ], hand: [ Late Remedy ], mana: "{W}" }
  B: {}
steps:
  - { cast: Late Remedy, by: A }
  - resolve: all
  - expect: { A: { life: 25 }, cards: { Hill Giant: { pt: 2/2 } } }
---
name: A paid blight enlarges a token count
cards:
  - name: Warren Call
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, you may blight 2.
      Create a 1/1 black and red Goblin creature token. If this spell's additional cost was paid, create three of those tokens instead.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Warren Call ], mana: "{R}" }
  B: {}
steps:
  - { cast: Warren Call, using: [ blight ] }
  - resolve: all
  - expect: { A: { battlefield: { Goblin: 3 } } }
---
name: The defending player blights
cards:
  - name: Mire Raider
    mana_cost: "{B}"
    type_line: Creature — Goblin
    power: "2"
    toughness: "2"
    oracle_text: Whenever this creature attacks, defending player blights 1.
setup:
  A: { battlefield: [ Mire Raider ] }
  B: { battlefield: [ Hill Giant ] }
steps:
  - attack: [ Mire Raider ]
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 2/2 } } }

name: 603.10a Creatures that die together see each other
setup:
  A: { battlefield: [ { card: Boggart Cursecrafter, damage: 1 }, Raging Goblin ], hand: [ Pyroclasm ], mana: "{R}{R}" }
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: { A: { battlefield: 0 }, B: { life: 19 } }
---
name: 603.2d Travelers that die with another Elemental still double its trigger
cards:
  - name: Ruin
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Destroy all creatures.
setup:
  A: { battlefield: [ Twinflame Travelers, Summit Sentinel ], hand: [ Ruin ], mana: "{B}" }
  B: {}
steps:
  - cast: Ruin
  - resolve: all
  - expect: { A: { hand: 2 } }
---
name: 603.2d Two Travelers add two triggers
setup:
  A: { battlefield: [ 2 Twinflame Travelers ], hand: [ Flamekin Gildweaver ], mana: "{R}{R}{R}{R}" }
  B: {}
steps:
  - cast: Flamekin Gildweaver
  - resolve: all
  - expect: { A: { battlefield: { Treasure: 3 } } }
---
name: 603.2d A once-each-turn trigger is not repeated
cards:
  - name: Ember Scribe
    mana_cost: "{R}"
    type_line: Creature — Elemental
    power: "1"
    toughness: "1"
    oracle_text: Whenever you cast a spell, draw a card. This ability triggers only once each turn.
setup:
  A: { battlefield: [ Ember Scribe, Twinflame Travelers ], hand: [ Ornithopter ] }
  B: {}
steps:
  - cast: Ornithopter
  - resolve: all
  - expect: { A: { hand: 1 } }
---
name: 603.2d A reflexive trigger is not repeated
cards:
  - name: Ember Goad
    mana_cost: "{R}"
    type_line: Creature — Elemental
    power: "4"
    toughness: "4"
    oracle_text: When this creature enters, you may blight 1. When you do, each opponent loses 1 life.
setup:
  A: { battlefield: [ Twinflame Travelers ], hand: [ Ember Goad ], mana: "{R}" }
  B: {}
steps:
  - { cast: Ember Goad, answers: [ true, Ember Goad, false ] }
  - resolve: all
  - expect: { B: { life: 19 } }
---
name: 603.8 A state trigger waits until it has left the stack
cards:
  - name: Lonely Serpent
    mana_cost: "{U}"
    type_line: Creature — Serpent
    power: "5"
    toughness: "5"
    oracle_text: When you control no other creatures, sacrifice this creature.
setup:
  A: { battlefield: [ Lonely Serpent, Grizzly Bears ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Grizzly Bears ] }
  - resolve: top
  - expect: { stack: 1 }
  - resolve: all
  - expect: { A: { battlefield: 0 } }
---
name: 603.7c A delayed trigger loses a blinked creature
setup:
  A: { battlefield: [ Meek Attack ], hand: [ Grizzly Bears, Momentary Blink ], mana: "{R}{W}{W}{W}" }
  B: {}
steps:
  - { activate: Meek Attack, answers: [ true ] }
  - resolve: all
  - { fork: Left alone, do: [ { goto: { turn: 2, step: upkeep } }, { expect: { A: { graveyard: { Grizzly Bears: 1 } } } } ] }
  - { cast: Momentary Blink, targets: [ Grizzly Bears ] }
  - resolve: all
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { battlefield: { Grizzly Bears: 1 } } }
---
name: 603.4 An intervening if is checked again
setup:
  A: { battlefield: [ Grizzly Bears, Raging Goblin ], graveyard: [ Hill Giant ], hand: [ Dundoolin Weaver ], mana: "{G}{G}" }
  B: { hand: [ Shock ], mana: "{R}" }
steps:
  - cast: Dundoolin Weaver
  - resolve: top
  - expect: { stack: 1 }
  - { cast: Shock, by: B, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { hand: 0 } }
---
name: 608.2h A departed Elemental deals damage by its last power
setup:
  A: { battlefield: [ Champion of the Path ], hand: [ Flame-Chain Mauler, Giant Growth, Unsummon ], mana: "{R}{R}{G}{U}" }
  B: {}
steps:
  - cast: Flame-Chain Mauler
  - resolve: top
  - { cast: Giant Growth, targets: [ Flame-Chain Mauler ] }
  - resolve: top
  - { cast: Unsummon, targets: [ Flame-Chain Mauler ] }
  - resolve: all
  - expect: { B: { life: 15 } }
---
name: 607.2 A blinked Champion returns its card only once
setup:
  A: { hand: [ Champions of the Perfect, Llanowar Elves, Momentary Blink, Murder ], mana: "{G}{G}{G}{G}", battlefield: [ 2 Plains, 3 Swamp ] }
  B: {}
steps:
  - { cast: Champions of the Perfect, pay: [] }
  - resolve: all
  - { cast: Momentary Blink, targets: [ Champions of the Perfect ], pay: [ Plains, Plains ] }
  - resolve: all
  - expect: { A: { hand: { Llanowar Elves: 1 } } }
  - { cast: Murder, targets: [ Champions of the Perfect ] }
  - resolve: all
  - expect: { A: { hand: 1, exile: 0 } }
---
name: 607.2 A Champion without abilities leaves its card in exile
setup:
  A: { hand: [ Champions of the Perfect, Llanowar Elves, Noggle the Mind, Shock ], mana: "{G}{G}{G}{G}", battlefield: [ 2 Island, Mountain ] }
  B: {}
steps:
  - { cast: Champions of the Perfect, pay: [] }
  - resolve: all
  - { cast: Noggle the Mind, targets: [ Champions of the Perfect ], pay: [ Island, Island ] }
  - resolve: all
  - { cast: Shock, targets: [ Champions of the Perfect ] }
  - resolve: all
  - expect: { A: { exile: { Llanowar Elves: 1 }, hand: 0 } }
---
name: 702.74a An evoked creature blinked in response stays and forgets its mana
setup:
  A: { hand: [ Catharsis, Momentary Blink ], mana: "{W}{W}{W}{W}" }
  B: {}
steps:
  - { cast: Catharsis, using: [ evoke ], answers: [ { order: [ Catharsis, Catharsis ] } ] }
  - resolve: top
  - { cast: Momentary Blink, targets: [ Catharsis ] }
  - resolve: all
  - expect: { A: { battlefield: { Catharsis: 1, Kithkin: 2 } } }
---
name: 707.10 Kirol's copy of an exile-until trigger is tied to the same source
setup:
  A: { battlefield: [ "Kirol, Attentive First-Year", Raging Goblin ], hand: [ Liminal Hold, Disenchant ], mana: "{W}{W}{W}{W}{W}{W}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - { cast: Liminal Hold, answers: [ Grizzly Bears ] }
  - resolve: top
  - { activate: "Kirol, Attentive First-Year", targets: [ Liminal Hold ], answers: [ true, Hill Giant ] }
  - resolve: all
  - expect: { B: { exile: 2 }, A: { life: 24 } }
  - { cast: Disenchant, targets: [ Liminal Hold ] }
  - resolve: all
  - expect: { B: { battlefield: 2 } }
---
name: 701.27f A copied transform trigger transforms only once
setup:
  step: upkeep
  turn: 3
  A: { battlefield: [ "Kirol, Attentive First-Year", "Eirdu, Carrier of Dawn", 2 Swamp ] }
  B: {}
steps:
  - goto: main1
  - { activate: "Kirol, Attentive First-Year", targets: [ "Eirdu, Carrier of Dawn" ], answers: [ true, true ] }
  - resolve: all
  - expect: { A: { battlefield: { "Isilu, Carrier of Twilight": 1 } } }
---
name: 603.2c A persisting creature is copied by the Diviner without its counter
setup:
  A: { battlefield: [ Twilight Diviner, Kitchen Finks ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Kitchen Finks ], answers: [ { order: [ Kitchen Finks, Twilight Diviner ] } ] }
  - resolve: all
  - expect: { A: { battlefield: { Kitchen Finks: 2 }, life: 24 }, cards: { Kitchen Finks: { pt: 3/2 } } }
---
name: 607.2a A returned Maralen forgets what she exiled
setup:
  A: { hand: [ "Maralen, Fae Ascendant", Momentary Blink ], mana: "{B}{G}{U}{U}{U}", battlefield: [ 2 Plains ] }
  B: { library: [ Raging Goblin, Forest, Savannah Lions, Island, Swamp ] }
steps:
  - { cast: "Maralen, Fae Ascendant", pay: [] }
  - resolve: all
  - { cast: Momentary Blink, targets: [ "Maralen, Fae Ascendant" ] }
  - resolve: all
  - illegal: { cast: Raging Goblin }
  - cast: Savannah Lions
  - resolve: all
  - expect: { cards: { Savannah Lions: { controller: A } } }
---
name: 603.2c A creature cast through the Dissident comes from exile, not a graveyard
setup:
  A: { battlefield: [ Dawnhand Dissident, Twilight Diviner, { card: Wall of Stone, counters: { -1/-1: 1 } } ], graveyard: [ Raging Goblin ], mana: "{R}" }
  B: {}
steps:
  - { activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [ Raging Goblin ], answers: [ Wall of Stone ] }
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - expect: { A: { battlefield: { Raging Goblin: 1 } }, cards: { Wall of Stone: { pt: 0/8 } } }
---
name: 611.2b The Taster's permission ends when it leaves
setup:
  A: { hand: [ Taster of Wares, Unsummon ], mana: "{B}{B}{B}", battlefield: [ 2 Island ] }
  B: { hand: [ Lightning Bolt ] }
steps:
  - { cast: Taster of Wares, pay: [] }
  - resolve: all
  - { fork: Cast it, do: [ { cast: Lightning Bolt, targets: [ B ] }, { resolve: all }, { expect: { B: { life: 17, graveyard: 1 } } } ] }
  - { cast: Unsummon, targets: [ Taster of Wares ] }
  - resolve: all
  - illegal: { cast: Lightning Bolt, targets: [ B ] }
---
name: 605.1b Travelers repeat Lavaleaper's triggered mana ability
setup:
  A: { battlefield: [ Twinflame Travelers, Lavaleaper, Mountain ], hand: [ Elder Auntie ] }
  B: {}
steps:
  - cast: Elder Auntie
  - resolve: all
  - expect: { A: { battlefield: { Elder Auntie: 1 } } }

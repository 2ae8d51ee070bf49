name: 704.5j The legend rule applies to copies
setup:
  A: { battlefield: [ { card: "Kirol, Attentive First-Year", as: first }, Grizzly Bears, Hill Giant ], hand: [ Mirrorform ], mana: "{U}{U}{U}{U}{U}{U}" }
  B: {}
steps:
  - { cast: Mirrorform, targets: [ first ], answers: [ first ] }
  - resolve: all
  - expect: { A: { battlefield: 1, graveyard: { Grizzly Bears: 1, Hill Giant: 1 } } }
---
name: 704.5j Two faces of a legend have different names
setup:
  A: { battlefield: [ "Eirdu, Carrier of Dawn", { card: "Eirdu, Carrier of Dawn", transformed: true } ] }
  B: {}
steps:
  - expect: { A: { battlefield: 2 } }
---
name: 704.5m An Aura falls off a stolen creature it may not enchant
setup:
  A: { hand: [ Act of Treason ], mana: "{R}{R}{R}" }
  B: { battlefield: [ Grizzly Bears, { card: Aquitect's Defenses, attachedTo: Grizzly Bears } ] }
steps:
  - { cast: Act of Treason, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { B: { graveyard: { Aquitect's Defenses: 1 } } }
---
name: 704.5m An Aura that enchants a tapped creature falls off as it untaps
cards:
  - name: Heavy Doze
    mana_cost: "{U}"
    type_line: Enchantment — Aura
    oracle_text: Enchant tapped creature
  - name: Rouse
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Untap target creature.
setup:
  A: { battlefield: [ { card: Grizzly Bears, tapped: true }, { card: Heavy Doze, attachedTo: Grizzly Bears } ], hand: [ Rouse ], mana: "{G}" }
  B: {}
steps:
  - expect: { A: { battlefield: 2 } }
  - { cast: Rouse, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { graveyard: { Heavy Doze: 1, Rouse: 1 } } }
---
name: 704.5n Equipment stays behind when its bearer stops being a creature
setup:
  A: { battlefield: [ Firdoch Core, Bark of Doran, 4 Wastes ], mana: "{C}{C}{C}{C}{C}" }
  B: {}
steps:
  - { activate: Firdoch Core, ability: "{4}", pay: [] }
  - resolve: all
  - { activate: Bark of Doran, targets: [ Firdoch Core ], pay: [] }
  - resolve: all
  - expect: { cards: { Firdoch Core: { pt: 4/5 } } }
  - goto: { turn: 3, step: main1 }
  - { activate: Firdoch Core, ability: "{4}" }
  - resolve: all
  - expect: { cards: { Firdoch Core: { pt: 4/4 } } }
---
name: 704.5q Cancelled counters let persist work again
cards:
  - name: Sprout
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Put a +1/+1 counter on target creature.
setup:
  A: { battlefield: [ { card: Kitchen Finks, counters: { -1/-1: 1 } } ], hand: [ Sprout, Shock ], mana: "{G}{R}" }
  B: {}
steps:
  - { cast: Sprout, targets: [ Kitchen Finks ] }
  - resolve: all
  - expect: { cards: { Kitchen Finks: { counters: { -1/-1: 0, +1/+1: 0 } } } }
  - { cast: Shock, targets: [ Kitchen Finks ] }
  - resolve: all
  - expect: { cards: { Kitchen Finks: { pt: 2/1 } } }
---
name: 704.8 A creature that dies with both kinds of counter does not persist
setup:
  A: { battlefield: [ { card: Kitchen Finks, counters: { +1/+1: 1 } } ], hand: [ Blight Rot ], mana: "{B}{B}{B}" }
  B: {}
steps:
  - { cast: Blight Rot, targets: [ Kitchen Finks ] }
  - resolve: all
  - expect: { A: { graveyard: { Kitchen Finks: 1 } } }
---
name: 704.5c Infect gives the tenth poison counter
cards:
  - name: Blight Rat
    mana_cost: "{B}"
    type_line: Creature — Rat
    power: "2"
    toughness: "2"
    oracle_text: Infect
setup:
  A: { battlefield: [ Blight Rat ] }
  B: { poison: 8 }
steps:
  - attack: [ Blight Rat ]
  - goto: combatDamage
  - expect: { winner: A, B: { life: 20, poison: 10 } }
---
name: 704.5b Only drawing from an empty library loses
setup:
  A: { library: [ Forest ], hand: [ Scarblade Scout, Revitalize ], mana: "{B}{B}", battlefield: [ 2 Plains ] }
  B: {}
steps:
  - { cast: Scarblade Scout, pay: [] }
  - resolve: all
  - expect: { winner: none }
  - cast: Revitalize
  - resolve: all
  - expect: { winner: B }
---
name: 104.4a Both players lose at once
cards:
  - name: Quake
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Quake deals 3 damage to each player.
setup:
  A: { life: 3, hand: [ Quake ], mana: "{R}" }
  B: { life: 2 }
steps:
  - cast: Quake
  - resolve: all
  - expect: { winner: draw }
---
name: 104.4b A mandatory loop is a draw
cards:
  - name: Restless Husk
    mana_cost: "{B}"
    type_line: Creature — Zombie
    power: "0"
    toughness: "0"
    oracle_text: When this creature dies, return it to the battlefield under its owner's control.
setup:
  A: { hand: [ Restless Husk ], mana: "{B}" }
  B: {}
steps:
  - cast: Restless Husk
  - resolve: all
  - expect: { winner: draw }

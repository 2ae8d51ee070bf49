name: A joined type list in a cost reduction
cards:
  - name: Clan Banneret
    mana_cost: "{W}"
    type_line: Creature — Kithkin
    power: "1"
    toughness: "1"
    oracle_text: Elf spells and Goblin spells you cast cost {1} less to cast.
setup:
  A: { battlefield: [ Clan Banneret ], hand: [ Scarblade Scout, Child of Night ], mana: "{B}{B}{B}" }
  B: {}
steps:
  - cast: Scarblade Scout
  - resolve: all
  - expect: { A: { mana: "{B}{B}" } }
  - cast: Child of Night
  - resolve: all
  - expect: { A: { mana: "" } }
---
name: Instant and sorcery spells cost less
cards:
  - name: Spell Tutor
    mana_cost: "{U}"
    type_line: Creature — Wizard
    power: "1"
    toughness: "1"
    oracle_text: Instant and sorcery spells you cast cost {1} less to cast.
setup:
  A: { battlefield: [ Spell Tutor ], hand: [ Divination ], mana: "{U}{U}" }
  B: {}
steps:
  - cast: Divination
  - resolve: all
  - expect: { A: { hand: 2 } }
---
name: Artifact and enchantment cards are all returned
cards:
  - name: Relic Bidding
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: Return all artifact and enchantment cards from your graveyard to the battlefield.
setup:
  A: { graveyard: [ Glorious Anthem, Ornithopter, Grizzly Bears ], hand: [ Relic Bidding ], mana: "{W}" }
  B: {}
steps:
  - cast: Relic Bidding
  - resolve: all
  - expect: { A: { battlefield: 2 } }
---
name: Each opponent counts their own creatures
cards:
  - name: Crowd Tax
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Each opponent loses 1 life for each creature they control.
setup:
  A: { battlefield: [ Savannah Lions ], hand: [ Crowd Tax ], mana: "{B}" }
  B: { battlefield: [ 2 Grizzly Bears ] }
  C: { battlefield: [ 3 Hill Giant ] }
steps:
  - cast: Crowd Tax
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 18 }, C: { life: 17 } }
---
name: The destroyed creature's last controller blights
cards:
  - name: Spreading Grief
    mana_cost: "{B}"
    type_line: Instant
    oracle_text: Destroy target creature. Its controller blights 2.
setup:
  A: { battlefield: [ Craw Wurm, { card: Mind Control, attachedTo: Grizzly Bears } ], hand: [ Spreading Grief ], mana: "{B}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - { cast: Spreading Grief, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { pt: 4/2 }, Hill Giant: { pt: 3/3 } } }
---
name: A tapped enchanted creature costs its controller life
cards:
  - name: Thorn Collar
    mana_cost: "{B}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      Whenever enchanted creature becomes tapped, its controller loses 2 life and you draw a card.
setup:
  A: { hand: [ Thorn Collar ], mana: "{B}" }
  B: { battlefield: [ Hill Giant ] }
steps:
  - { cast: Thorn Collar, targets: [ Hill Giant ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - attack: [ Hill Giant ]
  - resolve: all
  - expect: { A: { hand: 1, life: 20 }, B: { life: 18 } }
---
name: An opponent's tapped land hurts them
cards:
  - name: Scorch Leaper
    mana_cost: "{R}"
    type_line: Creature — Elemental
    power: "2"
    toughness: "2"
    oracle_text: Whenever an opponent taps a nonbasic land for mana, this creature deals 1 damage to that player.
setup:
  A: { battlefield: [ Scorch Leaper ] }
  B: { battlefield: [ Steam Vents, Mountain ], hand: [ 2 Shock ] }
steps:
  - { cast: Shock, by: B, targets: [ A ] }
  - resolve: all
  - { cast: Shock, by: B, targets: [ A ] }
  - resolve: all
  - expect: { B: { life: 19 } }
---
name: A target player searches
cards:
  - name: Kind Aria
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Target player gains 2 life, searches their library for a basic land card, puts it onto the battlefield tapped, then shuffles.
setup:
  A: { hand: [ Kind Aria ], mana: "{G}" }
  B: { library: [ Grizzly Bears, Forest ] }
steps:
  - answer: { B: [ Forest ] }
  - { cast: Kind Aria, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 22, battlefield: { Forest: 1 } }, cards: { Forest: { tapped: true } } }
---
name: Any player's large spell
cards:
  - name: Tollkeeper Imp
    mana_cost: "{B}"
    type_line: Creature — Imp
    power: "1"
    toughness: "1"
    oracle_text: Whenever a player casts a spell with mana value 3 or greater, that player blights 1 and you gain 1 life.
setup:
  A: { battlefield: [ Tollkeeper Imp ] }
  B: { battlefield: [ Hill Giant ], hand: [ Murder ], mana: "{B}{B}{B}" }
steps:
  - { cast: Murder, by: B, targets: [ Tollkeeper Imp ] }
  - resolve: all
  - expect: { A: { life: 21 }, cards: { Hill Giant: { pt: 2/2 } } }
---
name: Each opponent decides separately
cards:
  - name: Toll of Thorns
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Each opponent may blight 2. Each opponent who doesn't loses 3 life.
setup:
  A: { hand: [ Toll of Thorns ], mana: "{B}" }
  B: { battlefield: [ Hill Giant ] }
  C: { battlefield: [ Craw Wurm ] }
steps:
  - answer: { B: [ true ] }
  - answer: { C: [ false ] }
  - cast: Toll of Thorns
  - resolve: all
  - expect: { B: { life: 20 }, C: { life: 17 }, cards: { Hill Giant: { pt: 1/1 } } }
---
name: Each opponent discards unless they pay life
cards:
  - name: Pay or Forget
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Each opponent discards a card unless they pay 3 life.
setup:
  A: { hand: [ Pay or Forget ], mana: "{B}" }
  B: { hand: [ Grizzly Bears ] }
  C: { hand: [ Hill Giant ] }
steps:
  - answer: { B: [ true ] }
  - answer: { C: [ false ] }
  - cast: Pay or Forget
  - resolve: all
  - expect: { B: { life: 17, hand: 1 }, C: { life: 20, hand: 0 } }
---
name: Life lost this way is gained
cards:
  - name: Common Drain
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Each opponent loses 2 life. You gain life equal to the life lost this way.
setup:
  A: { hand: [ Common Drain ], mana: "{B}" }
  B: {}
  C: { life: 20 }
steps:
  - cast: Common Drain
  - resolve: all
  - expect: { A: { life: 24 }, C: { life: 18 } }
---
name: The owner of a bounced creature discards
cards:
  - name: Rude Tide
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Return target creature to its owner's hand. Then that player discards a card.
setup:
  A: { battlefield: [ { card: Mind Control, attachedTo: Grizzly Bears } ], hand: [ Rude Tide, Forest ], mana: "{U}" }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - { cast: Rude Tide, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { graveyard: { Grizzly Bears: 1 } } }
---
name: The enchanted creature's controller blights each upkeep
cards:
  - name: Slow Canker
    mana_cost: "{B}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      At the beginning of the upkeep of enchanted creature's controller, that player blights 1.
setup:
  A: { hand: [ Slow Canker ], mana: "{B}" }
  B: { battlefield: [ Hill Giant ] }
steps:
  - { cast: Slow Canker, targets: [ Hill Giant ] }
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - expect: { cards: { Hill Giant: { pt: 2/2 } } }
---
name: The opponent picks which revealed card you keep
cards:
  - name: Grudging Gift
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Reveal the top three cards of your library. An opponent chooses one of those cards. Put that card into your graveyard and the rest into your hand.
setup:
  A: { library: [ Grizzly Bears, Hill Giant, Llanowar Elves ], hand: [ Grudging Gift ], mana: "{U}" }
  B: {}
steps:
  - answer: { B: [ Hill Giant ] }
  - cast: Grudging Gift
  - resolve: all
  - expect: { A: { hand: 2, graveyard: { Hill Giant: 1 } } }
---
name: "Each opponent loses life for their own creatures"
cards:
  - {"name":"Tally of Heads","mana_cost":"{1}{G}","type_line":"Sorcery","oracle_text":"Each opponent loses X life, where X is the number of creatures they control."}
  - {"name":"Bear","mana_cost":"{1}{G}","type_line":"Creature — Bear","power":"2","toughness":"2","oracle_text":""}
setup: {A: {hand: [Tally of Heads], mana: "{W}{W}{U}{U}{B}{B}{B}{R}{R}{G}{G}{G}"}, B: {battlefield: [Bear]}, C: {battlefield: [2 Bear]}}
steps: [{cast: Tally of Heads}, {resolve: all}, {expect: {B: {life: 19}, C: {life: 18}}}]
---
name: "Leave to cast with flash is for its controller only"
cards:
  - {"name":"Glamer Hour","mana_cost":"{1}{G}","type_line":"Enchantment","oracle_text":"You may cast Faerie spells as though they had flash."}
  - {"name":"Fae","mana_cost":"{U}","type_line":"Creature — Faerie","power":"1","toughness":"1","oracle_text":"Flying"}
setup: {A: {battlefield: [Glamer Hour]}, B: {hand: [Fae], mana: "{W}{W}{U}{U}{B}{B}{B}{R}{R}{G}{G}{G}"}}
steps: [{illegal: {by: B, cast: Fae}}]
---
name: "Each player draws for their own creatures"
cards:
  - {"name":"Head Count","mana_cost":"{1}{G}","type_line":"Sorcery","oracle_text":"Each player draws X cards, where X is the number of creatures they control."}
  - {"name":"Bear","mana_cost":"{1}{G}","type_line":"Creature — Bear","power":"2","toughness":"2","oracle_text":""}
setup: {A: {hand: [Head Count], battlefield: [Bear], mana: "{W}{W}{U}{U}{B}{B}{B}{R}{R}{G}{G}{G}"}, B: {battlefield: [2 Bear]}}
steps: [{cast: Head Count}, {resolve: all}, {expect: {A: {hand: 1}, B: {hand: 2}}}]
---
name: "Each player is dealt damage for their own lands"
cards:
  - {"name":"Ground Rent","mana_cost":"{1}{G}","type_line":"Sorcery","oracle_text":"Ground Rent deals damage to each player equal to the number of lands they control."}
setup: {A: {hand: [Ground Rent], battlefield: [Forest], mana: "{W}{W}{U}{U}{B}{B}{B}{R}{R}{G}{G}{G}"}, B: {battlefield: [2 Forest]}}
steps: [{cast: Ground Rent}, {resolve: all}, {expect: {A: {life: 19}, B: {life: 18}}}]
---
name: "Each player mills for their own graveyard"
cards:
  - {"name":"Compound Loss","mana_cost":"{1}{G}","type_line":"Sorcery","oracle_text":"Each player mills X cards, where X is the number of cards in their graveyard."}
  - {"name":"Bear","mana_cost":"{1}{G}","type_line":"Creature — Bear","power":"2","toughness":"2","oracle_text":""}
setup: {A: {hand: [Compound Loss], graveyard: [Bear], mana: "{W}{W}{U}{U}{B}{B}{B}{R}{R}{G}{G}{G}"}, B: {graveyard: [2 Bear]}}
steps: [{cast: Compound Loss}, {resolve: all}, {expect: {A: {library: 29}, B: {library: 28}}}]

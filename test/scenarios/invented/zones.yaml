name: All opposing small creatures are held
cards:
  - name: Liminal Net
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: When this enchantment enters, exile each creature your opponents control with power 2 or less until this enchantment leaves the battlefield.
setup:
  A: { hand: [ Liminal Net, Disenchant ], mana: "{W}{W}{W}" }
  B: { battlefield: [ Grizzly Bears, Llanowar Elves, Hill Giant ] }
steps:
  - cast: Liminal Net
  - resolve: all
  - expect: { B: { exile: 2 } }
  - { cast: Disenchant, targets: [ Liminal Net ] }
  - resolve: all
  - expect: { B: { battlefield: 3 } }
---
name: Cards for each creature destroyed this way
cards:
  - name: Harsh Farewell
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Destroy one or two target creatures. Then if you control a Goblin, draw a card for each creature destroyed this way.
setup:
  A: { battlefield: [ Raging Goblin ], hand: [ Harsh Farewell ], mana: "{B}" }
  B: { battlefield: [ Adept Watershaper, { card: Grizzly Bears, tapped: true }, Hill Giant ] }
steps:
  - { cast: Harsh Farewell, targets: [ Grizzly Bears, Hill Giant ] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { graveyard: 1 } }
---
name: A reanimated creature loses its abilities
cards:
  - name: Hollow Return
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Put target creature card from a graveyard onto the battlefield under your control. It loses all abilities and has base power and toughness 2/2.
setup:
  A: { hand: [ Hollow Return ], mana: "{B}" }
  B: { graveyard: [ Serra Angel ] }
steps:
  - { cast: Hollow Return, targets: [ Serra Angel ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Serra Angel: { controller: A, pt: 2/2, lacks: [ flying ] } } }
---
name: Opponents can't gain life or draw during your turn
cards:
  - name: Jealous Aria
    mana_cost: "{B}"
    type_line: Enchantment
    oracle_text: During your turn, your opponents can't draw cards or gain life.
setup:
  A: { battlefield: [ Jealous Aria ] }
  B: { battlefield: [ 4 Plains ], hand: [ 2 Revitalize ] }
steps:
  - { cast: Revitalize, by: B }
  - resolve: all
  - expect: { B: { life: 20, hand: 1 } }
  - goto: { turn: 2, step: main1 }
  - cast: Revitalize
  - resolve: all
  - expect: { B: { life: 23, hand: 2 } }
---
name: Other Elves have two granted keywords
cards:
  - name: Dusk Carrier
    mana_cost: "{B}"
    type_line: Creature — Elemental
    power: "3"
    toughness: "3"
    oracle_text: Each other Elf you control has persist and wither.
setup:
  A: { battlefield: [ Dusk Carrier, Scarblade Scout, Grizzly Bears ], hand: [ Pyroclasm ], mana: "{R}{R}" }
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: { A: { graveyard: { Grizzly Bears: 1 } }, cards: { Scarblade Scout: { pt: 1/1, has: [ wither ] } } }
---
name: Threshold of lands and/or a type
cards:
  - name: Grove Census
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: You gain 1 life. Then if you control three or more artifacts and/or Elves, draw two cards.
setup:
  A: { battlefield: [ Firdoch Core, Llanowar Elves ], hand: [ 2 Grove Census, Ornithopter ], mana: "{G}{G}" }
  B: {}
steps:
  - cast: Grove Census
  - resolve: all
  - expect: { A: { hand: 2 } }
  - cast: Ornithopter
  - resolve: all
  - cast: Grove Census
  - resolve: all
  - expect: { A: { hand: 2, life: 22 } }
---
name: A creature can't become untapped for a while
cards:
  - name: Binding Frost
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Tap target creature. It can't become untapped until your next turn.
setup:
  A: { hand: [ Binding Frost ], mana: "{U}" }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - { cast: Binding Frost, targets: [ Grizzly Bears ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Grizzly Bears: { tapped: true } } }
  - goto: { turn: 4, step: main1 }
  - expect: { cards: { Grizzly Bears: { tapped: false } } }
---
name: A slow blink with counters
cards:
  - name: Long Night
    mana_cost: "{W}"
    type_line: Instant
    oracle_text: Exile up to two target creatures. At the beginning of your next upkeep, return those cards to the battlefield under their owners' control with a -1/-1 counter on each of them.
setup:
  A: { hand: [ Long Night ], mana: "{W}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - { cast: Long Night, targets: [ Grizzly Bears, Hill Giant ] }
  - resolve: all
  - goto: { turn: 2, step: end }
  - expect: { B: { exile: 2 } }
  - goto: { turn: 3, step: main1 }
  - expect: { cards: { Grizzly Bears: { pt: 1/1, controller: B }, Hill Giant: { pt: 2/2 } } }

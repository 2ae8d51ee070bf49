name: Opposing spells of the chosen type cost more
cards:
  - name: Grudge Stone
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      As this artifact enters, choose a creature type.
      Spells your opponents cast of the chosen type cost {1} more to cast.
setup:
  A: { hand: [ Grudge Stone ], mana: "{C}" }
  B: { battlefield: [ Forest, Mountain ], hand: [ Llanowar Elves, Raging Goblin ] }
steps:
  - { cast: Grudge Stone, answers: [ Elf ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - cast: Llanowar Elves
  - resolve: all
  - illegal: { cast: Raging Goblin }
---
name: A death of the chosen type drains
cards:
  - name: Kin Urn
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      As this artifact enters, choose Elf, Goblin, or Bear.
      Whenever a creature you control of the chosen type dies, target opponent loses 2 life.
setup:
  A: { battlefield: [ Grizzly Bears, Llanowar Elves ], hand: [ Kin Urn, Pyroclasm ], mana: "{R}{R}{R}" }
  B: {}
steps:
  - { cast: Kin Urn, answers: [ Bear ] }
  - resolve: all
  - cast: Pyroclasm
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: Tokens for each graveyard card of that type
cards:
  - name: Ancestral Roll
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: Choose a creature type. Create a Treasure token for each card of that type in your graveyard.
setup:
  A: { graveyard: [ 2 Llanowar Elves, Crib Swap, Grizzly Bears ], hand: [ Ancestral Roll ], mana: "{W}" }
  B: {}
steps:
  - { cast: Ancestral Roll, answers: [ Elf ] }
  - resolve: all
  - expect: { A: { battlefield: { Treasure: 3 } } }
---
name: Two destroyed targets must share a type
cards:
  - name: Family Curse
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Destroy two target creatures that share a creature type.
setup:
  A: { hand: [ Family Curse ], mana: "{B}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant, Chitinous Graspling ] }
steps:
  - illegal: { cast: Family Curse, targets: [ Grizzly Bears, Hill Giant ] }
  - { cast: Family Curse, targets: [ Grizzly Bears, Chitinous Graspling ] }
  - resolve: all
  - expect: { B: { battlefield: 1 } }
---
name: Creatures sharing a type with the equipped one grow
cards:
  - name: Kin Standard
    mana_cost: "{1}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Creatures you control that share a creature type with equipped creature get +1/+1.
      Equip {1}
setup:
  A: { battlefield: [ Llanowar Elves, Scarblade Scout, Grizzly Bears, { card: Kin Standard, attachedTo: Llanowar Elves } ] }
  B: {}
steps:
  - expect: { cards: { Llanowar Elves: { pt: 2/2 }, Scarblade Scout: { pt: 3/3 }, Grizzly Bears: { pt: 2/2 } } }
---
name: A player's creatures lose all creature types
cards:
  - name: Forget Kin
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Creatures target player controls get -1/-0 and lose all creature types until end of turn.
setup:
  A: { hand: [ Forget Kin ], mana: "{U}" }
  B: { battlefield: [ Chitinous Graspling, Grizzly Bears ] }
steps:
  - { cast: Forget Kin, targets: [ B ] }
  - resolve: all
  - expect: { cards: { Chitinous Graspling: { pt: 2/4, isNot: [ Elf ] }, Grizzly Bears: { isNot: [ Bear ] } } }
---
name: An Aura makes a green Elk
cards:
  - name: Antler Curse
    mana_cost: "{G}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      Enchanted creature loses all abilities and is a green Elk with base power and toughness 3/3.
setup:
  A: { hand: [ Antler Curse ], mana: "{G}" }
  B: { battlefield: [ Serra Angel ] }
steps:
  - { cast: Antler Curse, targets: [ Serra Angel ] }
  - resolve: all
  - expect: { cards: { Serra Angel: { pt: 3/3, is: [ green, Elk ], isNot: [ white, Angel ], lacks: [ flying ] } } }
---
name: Staged growth with other types
cards:
  - name: Figure of Soot
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: |-
      {R}: This creature becomes a Goblin Rogue with base power and toughness 2/2.
      {1}: If this creature is a Rogue, it becomes a Goblin Dragon with base power and toughness 5/5, flying, and haste.
setup:
  A: { battlefield: [ Figure of Soot ], mana: "{R}{R}{R}" }
  B: {}
steps:
  - { activate: Figure of Soot, ability: "{1}" }
  - resolve: all
  - expect: { cards: { Figure of Soot: { pt: 1/1 } } }
  - { activate: Figure of Soot, ability: "{R}" }
  - resolve: all
  - { activate: Figure of Soot, ability: "{1}" }
  - resolve: all
  - expect: { cards: { Figure of Soot: { pt: 5/5, is: [ Dragon ], isNot: [ Rogue ], has: [ flying, haste ] } } }
---
name: Each opponent keeps one creature
cards:
  - name: Lone Heir
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: For each opponent, you choose a creature that player controls. Then each opponent sacrifices all other creatures they control.
setup:
  A: { battlefield: [ Savannah Lions, Llanowar Elves ], hand: [ Lone Heir ], mana: "{B}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant, Craw Wurm ] }
steps:
  - { cast: Lone Heir, answers: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { battlefield: 2 }, B: { battlefield: { Grizzly Bears: 1 }, graveyard: 2 } }
---
name: An emblem with a chosen colour
cards:
  - name: Hue Sovereign
    mana_cost: "{G}"
    type_line: Legendary Planeswalker — Oko
    loyalty: "4"
    oracle_text: '−2: Choose a color. You get an emblem with "Creatures you control of the chosen color get +1/+2 and have reach."'
setup:
  A: { battlefield: [ Hue Sovereign, Grizzly Bears, Hill Giant ] }
  B: {}
steps:
  - { activate: Hue Sovereign, answers: [ red ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 4/5, has: [ reach ] }, Grizzly Bears: { pt: 2/2 } } }
---
name: An enchantment animates
cards:
  - name: Waking Hedge
    mana_cost: "{G}"
    type_line: Enchantment
    oracle_text: "{1}: This enchantment becomes a 3/5 Treefolk creature with reach in addition to its other types until end of turn."
setup:
  A: { battlefield: [ Waking Hedge ], mana: "{G}" }
  B: {}
steps:
  - activate: Waking Hedge
  - resolve: all
  - expect: { cards: { Waking Hedge: { pt: 3/5, is: [ Enchantment, Creature, Treefolk ], has: [ reach ] } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Waking Hedge: { isNot: [ Creature ] } } }
---
name: Creatures not of the chosen type shrink
cards:
  - name: Clan Purge
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Choose a creature type. Creatures that aren't of the chosen type get -2/-2 until end of turn.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Clan Purge ], mana: "{B}" }
  B: { battlefield: [ Hill Giant, Llanowar Elves ] }
steps:
  - { cast: Clan Purge, answers: [ Bear ] }
  - resolve: all
  - expect: { B: { graveyard: { Llanowar Elves: 1 } }, cards: { Grizzly Bears: { pt: 2/2 }, Hill Giant: { pt: 1/1 } } }
---
name: A type check adds a counter
cards:
  - name: Goad the Herd
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Untap target creature. If that creature is a Bear or an Elf, put two +1/+1 counters on it. Otherwise, it gets +1/+1 until end of turn.
setup:
  A: { battlefield: [ Grizzly Bears, Hill Giant ], hand: [ 2 Goad the Herd ], mana: "{G}{G}" }
  B: {}
steps:
  - { cast: Goad the Herd, targets: [ Grizzly Bears ] }
  - resolve: all
  - { cast: Goad the Herd, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4 }, Hill Giant: { pt: 4/4, counters: { +1/+1: 0 } } } }

name: All your tough creatures use toughness
cards:
  - name: Bark Chorus
    mana_cost: "{G}"
    type_line: Enchantment
    oracle_text: Each creature you control with toughness greater than its power assigns combat damage equal to its toughness rather than its power.
setup:
  A: { battlefield: [ Bark Chorus, Giant Spider, Craw Wurm ] }
  B: {}
steps:
  - attack: [ Giant Spider, Craw Wurm ]
  - goto: main2
  - expect: { B: { life: 10 } }
---
name: Large blockers are barred
cards:
  - name: Underfoot Scout
    mana_cost: "{W}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      Enchanted creature can't be blocked by creatures with toughness 3 or greater and must be blocked if able.
setup:
  A: { battlefield: [ Savannah Lions, { card: Underfoot Scout, attachedTo: Savannah Lions } ] }
  B: { battlefield: [ Hill Giant, Grizzly Bears ] }
steps:
  - attack: [ Savannah Lions ]
  - illegal: { block: { Hill Giant: Savannah Lions } }
  - illegal: { block: {} }
  - block: { Grizzly Bears: Savannah Lions }
---
name: A graveyard creature joins the attack
cards:
  - name: Barrow Sentry
    mana_cost: "{B}"
    type_line: Creature — Soldier
    power: "2"
    toughness: "2"
    oracle_text: Whenever you attack, you may put a creature card with power X or less from your graveyard onto the battlefield tapped and attacking, where X is the number of attacking creatures.
setup:
  A: { battlefield: [ Barrow Sentry, Raging Goblin ], graveyard: [ Grizzly Bears, Hill Giant ] }
  B: {}
steps:
  - { attack: [ Barrow Sentry, Raging Goblin ], answers: [ true ] }
  - goto: main2
  - expect: { B: { life: 15 } }
---
name: The difference in toughness is damage
cards:
  - name: Tall and Short
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Choose exactly two creatures you control. Tall and Short deals X damage to each opponent and the chosen creatures gain haste until end of turn, where X is the difference between the chosen creatures' toughnesses.
setup:
  A: { battlefield: [ Wall of Stone, Grizzly Bears ], hand: [ Tall and Short ], mana: "{R}" }
  B: {}
steps:
  - cast: Tall and Short
  - resolve: all
  - expect: { B: { life: 14 }, cards: { Grizzly Bears: { has: [ haste ] } } }
---
name: Opposing creatures deal double damage
cards:
  - name: Reckless Pact
    mana_cost: "{R}"
    type_line: Enchantment
    oracle_text: Double all damage that creatures your opponents control would deal.
setup:
  A: { battlefield: [ Reckless Pact ] }
  B: { battlefield: [ Hill Giant ] }
steps:
  - goto: { turn: 2, step: main1 }
  - attack: [ Hill Giant ]
  - goto: main2
  - expect: { A: { life: 14 } }
---
name: Damage to your creatures is prevented until your next turn
cards:
  - name: Morning Mist
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: |-
      Until your next turn, prevent all damage that would be dealt to creatures you control.
      Exile Morning Mist.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Morning Mist ], mana: "{W}" }
  B: { battlefield: [ Mountain ], hand: [ Shock ] }
steps:
  - cast: Morning Mist
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - { cast: Shock, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { exile: 1 }, cards: { Grizzly Bears: { damage: 0 } } }
---
name: Three targets take different damage
cards:
  - name: Rock Slide Trio
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Rock Slide Trio deals 3 damage to target creature, 2 damage to another target creature, and 1 damage to target player.
setup:
  A: { hand: [ Rock Slide Trio ], mana: "{R}" }
  B: { battlefield: [ Hill Giant, Craw Wurm ] }
steps:
  - { cast: Rock Slide Trio, targets: [ Hill Giant, Craw Wurm, B ] }
  - resolve: all
  - expect: { B: { life: 19, graveyard: 1 }, cards: { Craw Wurm: { damage: 2 } } }
---
name: A temporary single-blocker limit
cards:
  - name: Duelist's Call
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Target creature gets +2/+2 until end of turn and can't be blocked by more than one creature this turn.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Duelist's Call ], mana: "{G}" }
  B: { battlefield: [ Savannah Lions, Llanowar Elves ] }
steps:
  - { cast: Duelist's Call, targets: [ Grizzly Bears ] }
  - resolve: all
  - attack: [ Grizzly Bears ]
  - illegal: { block: { Savannah Lions: Grizzly Bears, Llanowar Elves: Grizzly Bears } }
  - block: { Savannah Lions: Grizzly Bears }
---
name: Creatures of different players fight
cards:
  - name: Quarrel
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Choose two target creatures controlled by different players. Those creatures fight each other.
setup:
  A: { battlefield: [ Hill Giant, Savannah Lions ], hand: [ Quarrel ], mana: "{R}" }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - illegal: { cast: Quarrel, targets: [ Hill Giant, Savannah Lions ] }
  - { cast: Quarrel, targets: [ Hill Giant, Grizzly Bears ] }
  - resolve: all
  - expect: { B: { graveyard: 1 }, cards: { Hill Giant: { damage: 2 } } }
---
name: A swept creature is exiled instead
cards:
  - name: Feed the Pyre
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Feed the Pyre deals 2 damage to target player and each creature they control. If a creature dealt damage this way would die this turn, exile it instead.
setup:
  A: { battlefield: [ Savannah Lions ], hand: [ Feed the Pyre ], mana: "{R}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - { cast: Feed the Pyre, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 18, exile: 1, battlefield: 1 }, A: { battlefield: 1 } }
---
name: Untapped creatures have hexproof on other turns
cards:
  - name: Still Watcher
    mana_cost: "{U}"
    type_line: Creature — Merfolk
    power: "1"
    toughness: "3"
    oracle_text: |-
      Other untapped creatures you control get +0/+2.
      During turns other than yours, this creature has hexproof.
setup:
  A: { battlefield: [ Still Watcher, Grizzly Bears ] }
  B: {}
steps:
  - expect: { cards: { Grizzly Bears: { pt: 2/4 }, Still Watcher: { lacks: [ hexproof ] } } }
  - attack: [ Grizzly Bears ]
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Still Watcher: { has: [ hexproof ] } } }

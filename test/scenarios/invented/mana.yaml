name: Mana only for cheap creature spells
cards:
  - name: Nursery Stone
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "{T}: Add two mana of any one color. Spend this mana only to cast creature spells with mana value 2 or less."
setup:
  A: { battlefield: [ Nursery Stone ], hand: [ Giant Growth, Grizzly Bears, Llanowar Elves ] }
  B: { battlefield: [ Hill Giant ] }
steps:
  - illegal: { cast: Giant Growth, targets: [ Hill Giant ] }
  - cast: Grizzly Bears
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 } } }
---
name: Mana only for abilities
cards:
  - name: Tinker's Coal
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "{T}: Add {R}{R}. Spend this mana only to activate abilities of creatures."
setup:
  A: { battlefield: [ Tinker's Coal, Flame-Chain Mauler ], hand: [ Shock ] }
  B: {}
steps:
  - illegal: { cast: Shock, targets: [ B ] }
  - activate: Flame-Chain Mauler
  - resolve: all
  - expect: { cards: { Flame-Chain Mauler: { pt: 3/2 } } }
---
name: An enchanted creature gives extra mana
cards:
  - name: Verdant Crown
    mana_cost: "{G}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      Whenever enchanted creature is tapped for mana, its controller adds an additional {G}{G}.
setup:
  A: { battlefield: [ Llanowar Elves, { card: Verdant Crown, attachedTo: Llanowar Elves } ], hand: [ Crossroads Watcher ] }
  B: {}
steps:
  - cast: Crossroads Watcher
  - resolve: all
  - expect: { A: { hand: 0 } }
---
name: X of either colour by graveyard count
cards:
  - name: Bone Dancer
    mana_cost: "{B}"
    type_line: Creature — Elf
    power: "1"
    toughness: "1"
    oracle_text: "{T}: Add X {B} or X {R}, where X is the number of creature cards in your graveyard."
setup:
  A: { battlefield: [ Bone Dancer ], graveyard: [ 2 Grizzly Bears, Shock ], hand: [ 3 Shock ] }
  B: {}
steps:
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - illegal: { cast: Shock, targets: [ B ] }
---
name: The second resolution draws
cards:
  - name: Patient Seeker
    mana_cost: "{U}"
    type_line: Creature — Wizard
    power: "1"
    toughness: "1"
    oracle_text: "{1}: You gain 1 life. If this is the second time this ability has resolved this turn, draw a card."
setup:
  A: { battlefield: [ Patient Seeker ], mana: "{U}{U}{U}" }
  B: {}
steps:
  - activate: Patient Seeker
  - resolve: all
  - expect: { A: { hand: 0 } }
  - activate: Patient Seeker
  - resolve: all
  - activate: Patient Seeker
  - resolve: all
  - expect: { A: { hand: 1, life: 23 } }
---
name: The second resolution of a trigger
cards:
  - name: Door Warden
    mana_cost: "{W}"
    type_line: Creature — Kithkin
    power: "1"
    toughness: "1"
    oracle_text: Whenever another creature you control enters, you gain 1 life. If this is the second time this ability has resolved this turn, put a +1/+1 counter on each creature you control.
setup:
  A: { battlefield: [ Door Warden ], hand: [ Raging Goblin, Llanowar Elves ], mana: "{R}{G}" }
  B: {}
steps:
  - cast: Raging Goblin
  - resolve: all
  - expect: { cards: { Door Warden: { pt: 1/1 } } }
  - cast: Llanowar Elves
  - resolve: all
  - expect: { cards: { Door Warden: { pt: 2/2 }, Llanowar Elves: { pt: 2/2 } } }
---
name: A land asks for a blight
cards:
  - name: Sour Fen
    mana_cost: ""
    type_line: Land
    oracle_text: |-
      As this land enters, you may blight 1. If you don't, it enters tapped.
      {T}: Add {B} or {G}.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Sour Fen ] }
  B: {}
steps:
  - { play: Sour Fen, answers: [ true ] }
  - expect: { cards: { Sour Fen: { tapped: false }, Hill Giant: { pt: 2/2 } } }
---
name: Your Forests give extra mana
cards:
  - name: Sap Leaper
    mana_cost: "{G}"
    type_line: Creature — Elemental
    power: "1"
    toughness: "1"
    oracle_text: Whenever you tap a Forest for mana, add one mana of any type that land produced.
setup:
  A: { battlefield: [ Sap Leaper, Forest ], hand: [ Grizzly Bears ] }
  B: { battlefield: [ Forest ], hand: [ Grizzly Bears ] }
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 } } }
  - goto: { turn: 2, step: main1 }
  - illegal: { cast: Grizzly Bears }
---
name: Each player plays two more lands
cards:
  - name: Open Fields
    mana_cost: "{G}"
    type_line: Enchantment
    oracle_text: Each player may play two additional lands on each of their turns.
setup:
  A: { hand: [ 4 Forest ] }
  B: { battlefield: [ Open Fields ] }
steps:
  - play: Forest
  - play: Forest
  - play: Forest
  - illegal: { play: Forest }

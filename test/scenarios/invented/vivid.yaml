name: Colours among an opponent's permanents
cards:
  - name: Envious Prism
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Target opponent mills X cards, where X is the number of colors among permanents that player controls.
setup:
  A: { battlefield: [ Serra Angel ], hand: [ Envious Prism ], mana: "{U}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant, Llanowar Elves ] }
steps:
  - { cast: Envious Prism, targets: [ B ] }
  - resolve: all
  - expect: { B: { graveyard: 2 } }
---
name: Vivid counters on entering
cards:
  - name: Hue Glutton
    mana_cost: "{G}"
    type_line: Creature — Elemental
    power: "1"
    toughness: "1"
    oracle_text: Vivid — This creature enters with a +1/+1 counter on it for each color among permanents you control.
setup:
  A: { battlefield: [ Serra Angel, Hill Giant ], hand: [ Hue Glutton ], mana: "{G}" }
  B: {}
steps:
  - cast: Hue Glutton
  - resolve: all
  - expect: { cards: { Hue Glutton: { pt: 3/3 } } }
---
name: Vivid toughness among creatures
cards:
  - name: Motley Wall
    mana_cost: "{W}"
    type_line: Creature — Wall
    power: "1"
    toughness: "*"
    oracle_text: Vivid — Motley Wall's toughness is equal to the number of colors among creatures you control.
setup:
  A: { battlefield: [ Motley Wall, Grizzly Bears, Lasting Tarfire ] }
  B: {}
steps:
  - expect: { cards: { Motley Wall: { pt: 1/2 } } }
---
name: Three or more colours as a condition
cards:
  - name: Patchwork Kite
    mana_cost: "{W}"
    type_line: Creature — Bird
    power: "1"
    toughness: "1"
    oracle_text: As long as there are three or more colors among permanents you control, this creature gets +2/+2 and has flying.
setup:
  A: { battlefield: [ Patchwork Kite, Grizzly Bears ], hand: [ Raging Goblin ], mana: "{R}" }
  B: {}
steps:
  - expect: { cards: { Patchwork Kite: { pt: 1/1 } } }
  - cast: Raging Goblin
  - resolve: all
  - expect: { cards: { Patchwork Kite: { pt: 3/3, has: [ flying ] } } }
---
name: Up to X opposing targets shrink
cards:
  - name: Glare Wisp
    mana_cost: "{B}"
    type_line: Creature — Elemental
    power: "1"
    toughness: "1"
    oracle_text: Vivid — When this creature enters, up to X target creatures your opponents control get -X/-0 until your next turn, where X is the number of colors among permanents you control.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Glare Wisp ], mana: "{B}" }
  B: { battlefield: [ Hill Giant, Craw Wurm ] }
steps:
  - { cast: Glare Wisp, answers: [ [ Hill Giant, Craw Wurm ] ] }
  - resolve: all
  - goto: { turn: 2, step: end }
  - expect: { cards: { Hill Giant: { pt: 1/3 }, Craw Wurm: { pt: 4/4 } } }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Hill Giant: { pt: 3/3 } } }
---
name: A chosen colour lasts until your next turn
cards:
  - name: Dye Scarecrow
    mana_cost: "{2}"
    type_line: Artifact Creature — Scarecrow
    power: "1"
    toughness: "1"
    oracle_text: "{T}: Choose a color. Target creature becomes the chosen color until your next turn."
setup:
  A: { battlefield: [ Dye Scarecrow, Grizzly Bears ] }
  B: {}
steps:
  - { activate: Dye Scarecrow, targets: [ Grizzly Bears ], answers: [ blue ] }
  - resolve: all
  - goto: { turn: 2, step: end }
  - expect: { cards: { Grizzly Bears: { is: [ blue ], isNot: [ green ] } } }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Grizzly Bears: { is: [ green ] } } }
---
name: Protection from each of its colours
cards:
  - name: Mirror Skin
    mana_cost: "{W}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      Enchanted creature has protection from each of its colors.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Mirror Skin, Shock, Giant Growth ], mana: "{W}{R}{G}" }
  B: {}
steps:
  - { cast: Mirror Skin, targets: [ Hill Giant ] }
  - resolve: all
  - illegal: { cast: Shock, targets: [ Hill Giant ] }
  - { cast: Giant Growth, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 6/6 } } }
---
name: Vivid lowers an ability's cost
cards:
  - name: Rainbow Lens
    mana_cost: "{2}"
    type_line: Artifact
    oracle_text: "Vivid — {4}, {T}: Draw a card. This ability costs {1} less to activate for each color among permanents you control."
setup:
  A: { battlefield: [ Rainbow Lens, Grizzly Bears, Hill Giant, 2 Wastes ] }
  B: {}
steps:
  - activate: Rainbow Lens
  - resolve: all
  - expect: { A: { hand: 1 } }
---
name: Hexproof from the chosen colour
cards:
  - name: Tinted Ward
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: |-
      As this enchantment enters, choose a color.
      Creatures you control have hexproof from the chosen color.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Tinted Ward ], mana: "{W}" }
  B: { battlefield: [ Mountain, Island ], hand: [ Shock, Unsummon ] }
steps:
  - { cast: Tinted Ward, answers: [ red ] }
  - resolve: all
  - illegal: { by: B, cast: Shock, targets: [ Grizzly Bears ] }
  - { cast: Unsummon, by: B, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { hand: { Grizzly Bears: 1 } } }

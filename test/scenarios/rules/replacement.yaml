name: 614.15 A self-replacement applies before doubling
cards:
  - name: Furnace Air
    mana_cost: "{R}"
    type_line: Enchantment
    oracle_text: Double all damage that sources you control would deal.
setup:
  A: { battlefield: [ Furnace Air, Hill Giant ], hand: [ Cinder Strike ], mana: "{R}" }
  B: { battlefield: [ Ancient Brontodon ] }
steps:
  - { cast: Cinder Strike, targets: [ Ancient Brontodon ], using: [ blight ] }
  - resolve: all
  - expect: { cards: { Ancient Brontodon: { damage: 8 } } }
---
name: 614.17b A creature that can't have counters can't pay a blight
setup:
  A: { battlefield: [ Hill Giant, { card: Blossombind, attachedTo: Hill Giant } ], hand: [ Cinder Strike ], mana: "{R}" }
  B: { battlefield: [ Craw Wurm ] }
steps:
  - illegal: { cast: Cinder Strike, targets: [ Craw Wurm ], using: [ blight ] }
  - { cast: Cinder Strike, targets: [ Craw Wurm ] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { damage: 2 } } }
---
name: 614.17c A stun counter stays on a creature that can't untap
setup:
  A: { battlefield: [ { card: Blossombind, attachedTo: Hill Giant } ] }
  B: { battlefield: [ { card: Hill Giant, tapped: true, counters: { stun: 1 } } ] }
steps:
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Hill Giant: { tapped: true, counters: { stun: 1 } } } }
---
name: 120.3d Wither damage does nothing to a creature that can't have counters
setup:
  A: { battlefield: [ Spinerock Tyrant ] }
  B: { battlefield: [ Giant Spider, { card: Blossombind, attachedTo: Giant Spider } ] }
steps:
  - attack: [ Spinerock Tyrant ]
  - block: { Giant Spider: Spinerock Tyrant }
  - goto: main2
  - expect: { cards: { Giant Spider: { pt: 2/4, damage: 0 } } }
---
name: 614.6 An exiled creature does not persist
setup:
  A: { battlefield: [ Leyline of the Void ], hand: [ Shock ], mana: "{R}" }
  B: { battlefield: [ Kitchen Finks, Zulaport Cutthroat ] }
steps:
  - { cast: Shock, targets: [ Kitchen Finks ] }
  - resolve: all
  - expect: { B: { exile: 1, life: 20 }, A: { life: 20 } }
---
name: 616.1 The affected player orders two life replacements
cards:
  - name: Double Grace
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: If you would gain life, you gain twice that much life instead.
  - name: Small Grace
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: If you would gain life, you gain that much life plus 1 instead.
setup:
  A: { battlefield: [ Double Grace, Small Grace ], hand: [ Sacred Nectar ], mana: "{W}{W}" }
  B: {}
steps:
  - { cast: Sacred Nectar, answers: [ { order: [ Small Grace, Double Grace ] } ] }
  - resolve: all
  - expect: { A: { life: 30 } }
---
name: 614.17 Life that can't be gained triggers nothing
setup:
  A: { battlefield: [ Mornsong Aria, Ajani's Pridemate, Child of Night ] }
  B: {}
steps:
  - attack: [ Child of Night ]
  - goto: main2
  - expect: { A: { life: 20 }, cards: { Ajani's Pridemate: { pt: 2/2 } } }
---
name: 614.12 A creature entering without abilities gets no counters
setup:
  A: { battlefield: [ Humility ], hand: [ Burdened Stoneback ], mana: "{W}{W}" }
  B: {}
steps:
  - cast: Burdened Stoneback
  - resolve: all
  - expect: { cards: { Burdened Stoneback: { pt: 1/1, counters: { -1/-1: 0 } } } }
---
name: 614.1a A countered spell gets no dream counter
setup:
  A: { battlefield: [ Goliath Daydreamer ], hand: [ Shock ], mana: "{R}" }
  B: { hand: [ Counterspell ], mana: "{U}{U}" }
steps:
  - { cast: Shock, targets: [ B ] }
  - resolve: top
  - { cast: Counterspell, by: B, targets: [ Shock ] }
  - resolve: all
  - expect: { A: { graveyard: 1, exile: 0 } }

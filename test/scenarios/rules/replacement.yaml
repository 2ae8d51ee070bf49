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
---
name: 616.1 The damaged player orders doubling and prevention
cards:
  - name: Small Shield
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: If a source would deal damage to you, prevent 1 of that damage.
setup:
  answers: { A: [ Giant ] }
  A: { battlefield: [ Collective Inferno, Hill Giant ] }
  B: { battlefield: [ Small Shield ] }
steps:
  - attack: [ Hill Giant ]
  - { fork: Prevention first, do: [ { answer: { B: [ { order: [ Small Shield, Collective Inferno ] } ] } }, { goto: main2 }, { expect: { B: { life: 16 } } } ] }
  - answer: { B: [ { order: [ Collective Inferno, Small Shield ] } ] }
  - goto: main2
  - expect: { B: { life: 15 } }
---
name: 615.12 Damage that can't be prevented gets through a shield
cards:
  - name: Sure Flame
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: Damage can't be prevented this turn. Sure Flame deals 3 damage to any target.
setup:
  A: { hand: [ Sure Flame, Morningtide's Light, Shock ], mana: "{W}{W}{W}{W}", battlefield: [ 2 Mountain ] }
  B: {}
steps:
  - { cast: Morningtide's Light, targets: [], pay: [] }
  - resolve: all
  - { cast: Shock, targets: [ A ] }
  - resolve: all
  - expect: { A: { life: 20 } }
  - { cast: Sure Flame, targets: [ A ] }
  - resolve: all
  - expect: { A: { life: 17 } }
---
name: 615.7 A shield is used up point by point
cards:
  - name: Salve
    mana_cost: "{W}"
    type_line: Instant
    oracle_text: Prevent the next 3 damage that would be dealt to any target this turn.
setup:
  A: { hand: [ Salve, 2 Shock ], mana: "{W}{R}{R}" }
  B: {}
steps:
  - { cast: Salve, targets: [ A ] }
  - resolve: all
  - { cast: Shock, targets: [ A ] }
  - resolve: all
  - { cast: Shock, targets: [ A ] }
  - resolve: all
  - expect: { A: { life: 19 } }
---
name: 615.7 A shield is shared out among damage that is dealt at once
cards:
  - { name: Thin Veil, mana_cost: "{W}", type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to you this turn. }
setup:
  A: { battlefield: [Child of Night, Hill Giant] }
  B: { battlefield: [Plains], hand: [Thin Veil] }
steps:
  - attack: [Child of Night, Hill Giant]
  - { by: B, cast: Thin Veil }
  - resolve: all
  - fork: None of it against the lifelinker
    do:
      - answer: { B: [0] }
      - goto: main2
      - expect: { A: { life: 22 }, B: { life: 17 } }
  - answer: { B: [2] }
  - goto: main2
  - expect: { A: { life: 20 }, B: { life: 17 } }

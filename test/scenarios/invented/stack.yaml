name: Counter every opposing ability
cards:
  - name: Hush the Glen
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Counter all abilities your opponents control. You gain 2 life for each ability countered this way.
setup:
  A: { hand: [ Hush the Glen ], mana: "{U}" }
  B: { battlefield: [ Flame-Chain Mauler ], hand: [ Shock ], mana: "{R}{R}{R}" }
steps:
  - { by: B, activate: Flame-Chain Mauler }
  - { by: B, cast: Shock, targets: [ A ] }
  - cast: Hush the Glen
  - resolve: all
  - expect: { A: { life: 20 }, cards: { Flame-Chain Mauler: { pt: 2/2 } } }
---
name: A countered spell's controller makes tokens
cards:
  - name: Fair Trade
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Counter target spell with mana value 2 or less. Its controller creates X Treasure tokens, where X is that spell's mana value.
setup:
  A: { hand: [ Fair Trade ], mana: "{U}" }
  B: { hand: [ Raise the Alarm ], mana: "{W}{W}" }
steps:
  - { by: B, cast: Raise the Alarm }
  - { cast: Fair Trade, targets: [ Raise the Alarm ] }
  - resolve: all
  - expect: { B: { battlefield: { Treasure: 2, Soldier: 0 } } }
---
name: Copy an activated ability
cards:
  - name: Attentive Echo
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "{T}, Blight 1: Copy target activated ability you control. You may choose new targets for the copy."
setup:
  A: { battlefield: [ Attentive Echo, Flame-Chain Mauler ], mana: "{R}{R}" }
  B: {}
steps:
  - activate: Flame-Chain Mauler
  - { activate: Attentive Echo, targets: [ Flame-Chain Mauler ] }
  - resolve: all
  - expect: { cards: { Flame-Chain Mauler: { pt: 3/1 } } }
---
name: Spells have lifelink
cards:
  - name: Kindly Tyrant
    mana_cost: "{W}"
    type_line: Creature — Dragon
    power: "4"
    toughness: "4"
    oracle_text: Whenever you cast an instant spell with a single target, that spell gains lifelink.
setup:
  A: { battlefield: [ Kindly Tyrant ], hand: [ Lightning Bolt ], mana: "{R}" }
  B: {}
steps:
  - { cast: Lightning Bolt, targets: [ B ] }
  - resolve: all
  - expect: { A: { life: 23 } }
---
name: Creature spells of a type can't be countered
cards:
  - name: Elf Squelcher
    mana_cost: "{G}"
    type_line: Creature — Elf
    power: "2"
    toughness: "2"
    oracle_text: |-
      Elf spells you control can't be countered.
      Other Elves you control have ward {1}.
setup:
  A: { battlefield: [ Elf Squelcher ], hand: [ Llanowar Elves, Raging Goblin ], mana: "{G}{R}" }
  B: { hand: [ 2 Counterspell ], mana: "{U}{U}{U}{U}" }
steps:
  - cast: Llanowar Elves
  - { cast: Counterspell, by: B, targets: [ Llanowar Elves ] }
  - resolve: all
  - cast: Raging Goblin
  - { cast: Counterspell, by: B, targets: [ Raging Goblin ] }
  - resolve: all
  - expect: { A: { battlefield: { Llanowar Elves: 1 }, graveyard: { Raging Goblin: 1 } } }
---
name: Stored sorceries return when the source dies
cards:
  - name: Giant Rememberer
    mana_cost: "{U}"
    type_line: Creature — Giant
    power: "3"
    toughness: "3"
    oracle_text: |-
      Whenever you cast a sorcery spell from your hand, exile that card with a memory counter on it instead of putting it into your graveyard as it resolves.
      When this creature dies, return all cards you own in exile with memory counters on them to your hand.
setup:
  A: { battlefield: [ Giant Rememberer ], hand: [ Sacred Nectar, Lightning Bolt ], mana: "{W}{W}{R}", exile: [ Grizzly Bears ] }
  B: {}
steps:
  - cast: Sacred Nectar
  - resolve: all
  - { cast: Lightning Bolt, targets: [ Giant Rememberer ] }
  - resolve: all
  - expect: { A: { hand: { Sacred Nectar: 1 }, exile: 1 } }
---
name: A command aims two modes at different players
cards:
  - name: Ouphe's Command
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: |-
      Choose two —
      • Target player creates a tapped Mutavault token.
      • Creatures target player controls get -1/-1 until end of turn. Tap them.
      • Target player blights 3.
setup:
  A: { hand: [ Ouphe's Command ], mana: "{G}" }
  B: { battlefield: [ Hill Giant ] }
steps:
  - { cast: Ouphe's Command, modes: [ 1, 2 ], targets: [ A, B ] }
  - resolve: all
  - expect: { A: { battlefield: { Mutavault: 1 } }, cards: { Hill Giant: { pt: 2/2, tapped: true } } }
---
name: Return a spell or a permanent
cards:
  - name: Brush Aside
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Return target spell or nonland permanent an opponent controls to its owner's hand.
setup:
  A: { hand: [ Brush Aside ], mana: "{U}" }
  B: { hand: [ Shock ], mana: "{R}" }
steps:
  - { by: B, cast: Shock, targets: [ A ] }
  - { cast: Brush Aside, targets: [ Shock ] }
  - resolve: all
  - expect: { A: { life: 20 }, B: { hand: 1 } }
---
name: Both modes if you control a type
cards:
  - name: Clan Decree
    mana_cost: "{W}"
    type_line: Instant
    oracle_text: |-
      Choose one. If you control a Kithkin as you cast this spell, you may choose both instead.
      • You gain 3 life.
      • Each opponent blights 1.
setup:
  A: { battlefield: [ Timid Shieldbearer ], hand: [ Clan Decree ], mana: "{W}" }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - { cast: Clan Decree, modes: [ 1, 2 ] }
  - resolve: all
  - expect: { A: { life: 23 }, cards: { Grizzly Bears: { pt: 1/1 } } }

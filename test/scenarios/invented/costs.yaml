name: Behold two and exile them
cards:
  - name: Twin Champion
    mana_cost: "{G}"
    type_line: Creature — Elf
    power: "5"
    toughness: "5"
    oracle_text: |-
      As an additional cost to cast this spell, behold two Elves and exile them.
      When this creature dies, return the exiled cards to their owners' hands.
setup:
  A: { battlefield: [ Llanowar Elves ], hand: [ Twin Champion, Scarblade Scout, Murder ], mana: "{G}{B}{B}{B}" }
  B: {}
steps:
  - cast: Twin Champion
  - resolve: all
  - expect: { A: { exile: 2 } }
  - { cast: Murder, targets: [ Twin Champion ] }
  - resolve: all
  - expect: { A: { hand: 2, exile: 0 } }
---
name: A champion returns the card to the battlefield
cards:
  - name: Bear Champion
    mana_cost: "{G}"
    type_line: Creature — Bear
    power: "4"
    toughness: "4"
    oracle_text: |-
      As an additional cost to cast this spell, behold a Bear and exile it.
      When this creature leaves the battlefield, return the exiled card to the battlefield tapped under its owner's control.
setup:
  A: { hand: [ Bear Champion, Grizzly Bears, Unsummon ], mana: "{G}{U}" }
  B: {}
steps:
  - cast: Bear Champion
  - resolve: all
  - { cast: Unsummon, targets: [ Bear Champion ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { zone: battlefield, tapped: true } } }
---
name: Behold or pay life
cards:
  - name: Blood Cousin
    mana_cost: "{B}"
    type_line: Creature — Goblin
    power: "3"
    toughness: "2"
    oracle_text: As an additional cost to cast this spell, behold a Goblin or pay 3 life.
setup:
  A: { hand: [ Blood Cousin ], mana: "{B}" }
  B: {}
steps:
  - cast: Blood Cousin
  - resolve: all
  - expect: { A: { life: 17, battlefield: 1 } }
---
name: Discard or blight
cards:
  - name: Grim Choice
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, discard a card or blight 2.
      Draw two cards.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Grim Choice, Grizzly Bears ], mana: "{B}" }
  B: {}
steps:
  - { cast: Grim Choice, using: [ blight ] }
  - resolve: all
  - expect: { A: { hand: 3 }, cards: { Hill Giant: { pt: 1/1 } } }
---
name: Colours spent on a sorcery
cards:
  - name: Two Minds
    mana_cost: "{2}"
    type_line: Sorcery
    oracle_text: If {R}{R} was spent to cast this spell, it deals 3 damage to each opponent. If {W}{W} was spent to cast this spell, you gain 3 life.
setup:
  A: { mana: "{R}{R}", hand: [ Two Minds ] }
  B: {}
steps:
  - cast: Two Minds
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 17 } }
---
name: Evoke with two different colours spent and a leave trigger
cards:
  - name: Longing
    mana_cost: "{5}{U}"
    type_line: Creature — Elemental Incarnation
    power: "4"
    toughness: "4"
    oracle_text: |-
      When this creature enters, if {U}{B} was spent to cast it, each opponent discards a card.
      When this creature leaves the battlefield, draw a card.
      Evoke {1}{U}
setup:
  A: { mana: "{U}{B}", hand: [ Longing ] }
  B: { hand: [ Grizzly Bears ] }
steps:
  - { cast: Longing, using: [ evoke ], answers: [ { order: [ Longing, Longing ] } ] }
  - resolve: all
  - expect: { A: { hand: 1, graveyard: 1 }, B: { hand: 0 } }
---
name: A discount by greatest power
cards:
  - name: Towering Echo
    mana_cost: "{5}{G}"
    type_line: Creature — Giant
    power: "5"
    toughness: "5"
    oracle_text: This spell costs {X} less to cast, where X is the greatest power among creatures your opponents control.
setup:
  A: { mana: "{G}", hand: [ Towering Echo ] }
  B: { battlefield: [ Craw Wurm ] }
steps:
  - cast: Towering Echo
  - resolve: all
  - expect: { A: { battlefield: 1 } }
---
name: A discount for power over toughness
cards:
  - name: Reckless Mentor
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: Each creature spell you cast with power greater than its toughness costs {2} less to cast.
setup:
  A: { battlefield: [ Reckless Mentor ], hand: [ Craw Wurm, Grizzly Bears ], mana: "{G}{G}{G}{G}{G}" }
  B: {}
steps:
  - cast: Craw Wurm
  - resolve: all
  - illegal: { cast: Grizzly Bears }
---
name: Flash while attacked
cards:
  - name: Sudden Verdict
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: |-
      You may cast this spell as though it had flash if a creature is attacking you.
      Destroy target tapped creature.
setup:
  A: { battlefield: [ Grizzly Bears ] }
  B: { battlefield: [ Plains, { card: Hill Giant, tapped: true } ], hand: [ Sudden Verdict ] }
steps:
  - illegal: { by: B, cast: Sudden Verdict, targets: [ Hill Giant ] }
  - attack: [ Grizzly Bears ]
  - { cast: Sudden Verdict, by: B, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { graveyard: 1 } }
---
name: Instants and sorceries gain convoke
cards:
  - name: Chorus Leader
    mana_cost: "{U}"
    type_line: Creature — Merfolk
    power: "1"
    toughness: "1"
    oracle_text: Instant and sorcery spells you cast have convoke.
setup:
  A: { battlefield: [ Chorus Leader, Grizzly Bears, Hill Giant ], hand: [ Divination, Raging Goblin ] }
  B: {}
steps:
  - illegal: { cast: Raging Goblin }
  - { cast: Divination, pay: [ Chorus Leader, Grizzly Bears, Hill Giant ] }
  - resolve: all
  - expect: { A: { hand: 3 } }
---
name: Creature spells gain conspire
cards:
  - name: Twin Plot
    mana_cost: "{G}"
    type_line: Enchantment
    oracle_text: Each creature spell you cast has conspire.
setup:
  A: { battlefield: [ Twin Plot, 2 Grizzly Bears ], hand: [ Llanowar Elves ], mana: "{G}" }
  B: {}
steps:
  - { cast: Llanowar Elves, using: [ conspire ] }
  - resolve: all
  - expect: { A: { battlefield: { Llanowar Elves: 2 } } }
---
name: Affinity for a creature type
cards:
  - name: Warren Engine
    mana_cost: "{4}"
    type_line: Artifact
    oracle_text: |-
      Affinity for Goblins
      {T}: You gain 1 life.
setup:
  A: { battlefield: [ 2 Raging Goblin, Chitinous Graspling ], mana: "{C}", hand: [ Warren Engine ] }
  B: {}
steps:
  - cast: Warren Engine
  - resolve: all
  - expect: { A: { battlefield: { Warren Engine: 1 } } }
---
name: Typecycling for a creature type
cards:
  - name: Elf Herald
    mana_cost: "{5}{G}"
    type_line: Creature — Elf
    power: "4"
    toughness: "4"
    oracle_text: Elfcycling {1}
setup:
  A: { mana: "{G}", library: [ Grizzly Bears, Llanowar Elves, Forest ], hand: [ Elf Herald ] }
  B: {}
steps:
  - { activate: Elf Herald, answers: [ Llanowar Elves ] }
  - resolve: all
  - expect: { A: { hand: { Llanowar Elves: 1 }, graveyard: 1 } }
---
name: An optional behold on a creature
cards:
  - name: Giant's Page
    mana_cost: "{R}"
    type_line: Creature — Kithkin
    power: "1"
    toughness: "1"
    oracle_text: |-
      As an additional cost to cast this spell, you may behold a Giant.
      When this creature enters, if its additional cost was paid, it deals 2 damage to each opponent.
setup:
  A: { hand: [ Giant's Page, Hill Giant ], mana: "{R}" }
  B: {}
steps:
  - { cast: Giant's Page, using: [ behold ] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { life: 18 } }
---
name: 702.66a A spell is paid for with the delve that a permanent gives it, while the turn's moves are remembered
cards:
  - { name: Grave Patron, type_line: Enchantment, oracle_text: "Spells you cast have delve.\nAt the beginning of your end step, if a card left your graveyard this turn, draw a card." }
setup:
  A: { battlefield: [Grave Patron, Forest], hand: [Grizzly Bears], graveyard: [Shock] }
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: { A: { exile: [Shock], battlefield: { Grizzly Bears: 1 } } }

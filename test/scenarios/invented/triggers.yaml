name: Becoming untapped
cards:
  - name: Waking Merrow
    mana_cost: "{U}"
    type_line: Creature — Merfolk
    power: "2"
    toughness: "2"
    oracle_text: Whenever this creature becomes untapped, each opponent mills two cards.
setup:
  A: { battlefield: [ { card: Waking Merrow, tapped: true } ] }
  B: {}
steps:
  - goto: { turn: 3, step: main1 }
  - expect: { B: { graveyard: 2 } }
---
name: Another Merfolk becomes tapped once each turn
cards:
  - name: Tide Counter
    mana_cost: "{U}"
    type_line: Creature — Merfolk
    power: "1"
    toughness: "1"
    oracle_text: Whenever one or more other Merfolk you control become tapped, draw a card. This ability triggers only once each turn.
setup:
  A: { battlefield: [ Tide Counter, 2 Chitinous Graspling ] }
  B: {}
steps:
  - attack: [ Chitinous Graspling, Chitinous Graspling ]
  - resolve: all
  - expect: { A: { hand: 1 } }
---
name: Entering and each end step
cards:
  - name: Evening Bell
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: When this enchantment enters and at the beginning of each opponent's end step, you gain 2 life.
setup:
  A: { hand: [ Evening Bell ], mana: "{W}" }
  B: {}
steps:
  - cast: Evening Bell
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - expect: { A: { life: 24 } }
---
name: An opponent casts during your turn
cards:
  - name: Jealous Host
    mana_cost: "{B}"
    type_line: Creature — Faerie
    power: "1"
    toughness: "1"
    oracle_text: Whenever an opponent casts a spell during your turn, that player loses 2 life.
setup:
  A: { battlefield: [ Jealous Host ] }
  B: { battlefield: [ 2 Mountain ], hand: [ 2 Shock ] }
steps:
  - { cast: Shock, by: B, targets: [ A ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - { cast: Shock, targets: [ A ] }
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: Land cards reach the graveyard from anywhere
cards:
  - name: Loam Shadow
    mana_cost: "{G}"
    type_line: Creature — Elemental
    power: "1"
    toughness: "1"
    oracle_text: Whenever one or more land cards are put into an opponent's graveyard from anywhere, put a +1/+1 counter on this creature.
setup:
  A: { battlefield: [ Loam Shadow ], hand: [ Mind Rot ], mana: "{B}{B}{B}" }
  B: { hand: [ 2 Forest ] }
steps:
  - { cast: Mind Rot, targets: [ B ] }
  - resolve: all
  - expect: { cards: { Loam Shadow: { pt: 2/2 } } }
---
name: Creatures that entered from exile
cards:
  - name: Dawn Diviner
    mana_cost: "{W}"
    type_line: Creature — Cleric
    power: "1"
    toughness: "1"
    oracle_text: Whenever one or more other creatures you control enter, if they entered or were cast from exile, draw a card.
setup:
  A: { battlefield: [ Dawn Diviner, Grizzly Bears ], hand: [ Momentary Blink, Raging Goblin ], mana: "{W}{W}{R}" }
  B: {}
steps:
  - { cast: Momentary Blink, targets: [ Grizzly Bears ] }
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - expect: { A: { hand: 1 } }
---
name: The next creature spell is copied
cards:
  - name: Echo Torque
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "{T}: When you next cast a creature spell this turn, copy it."
setup:
  A: { battlefield: [ Echo Torque ], hand: [ 2 Raging Goblin, Shock ], mana: "{R}{R}{R}" }
  B: {}
steps:
  - activate: Echo Torque
  - resolve: all
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - expect: { A: { battlefield: { Raging Goblin: 3 } }, B: { life: 18 } }
---
name: Deaths this turn give Treasure
cards:
  - name: Wake Feast
    mana_cost: "{B}"
    type_line: Instant
    oracle_text: Whenever a creature an opponent controls dies this turn, create a tapped Treasure token.
setup:
  A: { hand: [ Wake Feast, Pyroclasm ], mana: "{B}{R}{R}", battlefield: [ Savannah Lions ] }
  B: { battlefield: [ 2 Grizzly Bears ] }
steps:
  - cast: Wake Feast
  - resolve: all
  - cast: Pyroclasm
  - resolve: all
  - expect: { A: { battlefield: { Treasure: 2 } }, cards: { Treasure: { tapped: true } } }
---
name: Triggers of two creature types happen again
cards:
  - name: Twice-Told Auntie
    mana_cost: "{B}"
    type_line: Creature — Goblin
    power: "3"
    toughness: "3"
    oracle_text: If a triggered ability of a Goblin or Elemental you control triggers, that ability triggers an additional time.
setup:
  A: { battlefield: [ Twice-Told Auntie, Summit Sentinel, Doomed Traveler ], hand: [ Lightning Bolt, Shock ], mana: "{R}{R}" }
  B: {}
steps:
  - { cast: Lightning Bolt, targets: [ Summit Sentinel ], answers: [ { order: [ Summit Sentinel, Summit Sentinel ] } ] }
  - resolve: all
  - { cast: Shock, targets: [ Doomed Traveler ] }
  - resolve: all
  - expect: { A: { hand: 2, battlefield: { Spirit: 1 } } }
---
name: Attacking alone grants a keyword by graveyard count
cards:
  - name: Lone Banner
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: Whenever an Elf you control attacks alone, it gains lifelink and gets +X/+0 until end of turn, where X is the number of Elves you control plus the number of land cards in your graveyard.
setup:
  A: { battlefield: [ Lone Banner, 2 Llanowar Elves ], graveyard: [ Forest ] }
  B: {}
steps:
  - attack: [ Llanowar Elves ]
  - goto: main2
  - expect: { A: { life: 24 }, B: { life: 16 } }
---
name: A reflexive trigger after a sacrifice
cards:
  - name: Pyre Guide
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "2"
    toughness: "2"
    oracle_text: At the beginning of your end step, you may sacrifice another creature. When you do, this creature deals damage equal to the sacrificed creature's power to any target.
setup:
  A: { battlefield: [ Pyre Guide, Craw Wurm ] }
  B: {}
steps:
  - answer: { A: [ true, B ] }
  - goto: end
  - resolve: all
  - expect: { B: { life: 14 } }
---
name: Attacking with two Goblins this turn
cards:
  - name: Raid Tallier
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: At the beginning of your end step, if you attacked with two or more Goblins this turn, draw a card.
setup:
  A: { battlefield: [ Raid Tallier, Raging Goblin ] }
  B: {}
steps:
  - attack: [ Raid Tallier, Raging Goblin ]
  - goto: end
  - resolve: all
  - expect: { A: { hand: 1 } }
---
name: Lands that entered this turn
cards:
  - name: Furrow Binding
    mana_cost: "{G}"
    type_line: Enchantment
    oracle_text: Creatures you control get +X/+0, where X is the number of lands that entered the battlefield under your control this turn.
setup:
  A: { battlefield: [ Furrow Binding, Grizzly Bears ], hand: [ Evolving Wilds ], library: [ Forest, Island ] }
  B: {}
steps:
  - play: Evolving Wilds
  - { activate: Evolving Wilds, answers: [ Forest ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/2 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }
---
name: Each player's own end step takes a creature
cards:
  - name: Dusk Aria
    mana_cost: "{B}"
    type_line: Enchantment
    oracle_text: At the beginning of each player's end step, that player sacrifices a creature, draws a card, then loses 1 life.
setup:
  A: { battlefield: [ Grizzly Bears ] }
  B: { battlefield: [ Dusk Aria, Hill Giant ] }
steps:
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { graveyard: 1, hand: 1, life: 19 }, B: { battlefield: 2, life: 20 } }
---
name: A granted death trigger
cards:
  - name: Parting Gift
    mana_cost: "{B}"
    type_line: Instant
    oracle_text: Until end of turn, creatures you control gain "When this creature dies, each opponent loses life equal to its power."
setup:
  A: { battlefield: [ Grizzly Bears, Llanowar Elves ], hand: [ Parting Gift, Murder ], mana: "{B}{B}{B}{B}" }
  B: {}
steps:
  - cast: Parting Gift
  - resolve: all
  - { cast: Murder, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: Life lost this turn sets a mill
cards:
  - name: Grudge Keeper
    mana_cost: "{B}"
    type_line: Creature — Cleric
    power: "2"
    toughness: "2"
    oracle_text: At the beginning of your end step, if you lost life this turn, each opponent mills cards equal to the amount of life you lost this turn.
setup:
  A: { battlefield: [ Grudge Keeper ], hand: [ Lightning Bolt ], mana: "{R}" }
  B: {}
steps:
  - { cast: Lightning Bolt, targets: [ A ] }
  - resolve: all
  - goto: end
  - resolve: all
  - expect: { B: { graveyard: 3 } }
---
name: An entering opposing creature hurts its controller
cards:
  - name: Toll of Might
    mana_cost: "{R}"
    type_line: Enchantment
    oracle_text: Whenever a creature an opponent controls enters, it deals damage equal to its toughness to that player.
setup:
  A: { battlefield: [ Toll of Might ] }
  B: { hand: [ Grizzly Bears ], battlefield: [ 2 Forest ] }
steps:
  - goto: { turn: 2, step: main1 }
  - cast: Grizzly Bears
  - resolve: all
  - expect: { B: { life: 18 }, A: { life: 20 } }
---
name: Cast from hand only
cards:
  - name: Proud Flock
    mana_cost: "{U}"
    type_line: Creature — Bird
    power: "2"
    toughness: "2"
    oracle_text: When this creature enters, if you cast it from your hand, tap all non-Bird creatures.
setup:
  A: { hand: [ Proud Flock, Momentary Blink ], mana: "{U}{W}{W}" }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - cast: Proud Flock
  - resolve: all
  - expect: { cards: { Grizzly Bears: { tapped: true }, Proud Flock: { tapped: false } } }
  - { cast: Momentary Blink, targets: [ Proud Flock ] }
  - resolve: top
  - expect: { stack: 0 }
---
name: Scrying triggers once it is done
why: CR 701.22d.
cards:
  - { name: Pond Reader, mana_cost: "{U}", type_line: Enchantment, oracle_text: "Whenever you scry, you gain 2 life." }
  - { name: Peer, mana_cost: "{U}", type_line: Instant, oracle_text: Scry 2. }
strict: false
setup:
  A: { battlefield: [Pond Reader], hand: [Peer], mana: "{U}" }
steps:
  - cast: Peer
  - resolve: all
  - expect: { A: { life: 22 } }
---
name: Two or more attackers trigger once, and one does not
cards:
  - { name: Muster Drum, mana_cost: "{W}", type_line: Enchantment, oracle_text: "Whenever you attack with two or more creatures, you gain 3 life." }
setup:
  A: { battlefield: [Muster Drum, Grizzly Bears, Hill Giant] }
steps:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: { A: { life: 20 } }
  - goto: { turn: 3, step: main1 }
  - attack: [Grizzly Bears, Hill Giant]
  - resolve: all
  - expect: { A: { life: 23 } }
---
name: A delayed trigger lasts until your next turn, and no longer
why: CR 603.7b.
cards:
  - { name: Hedge Watch, mana_cost: "{W}", type_line: Sorcery, oracle_text: "Until your next turn, whenever a creature attacks you, you gain 5 life." }
setup:
  A: { hand: [Hedge Watch], mana: "{W}" }
  B: { battlefield: [Grizzly Bears] }
steps:
  - cast: Hedge Watch
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - attack: [Grizzly Bears]
  - goto: { turn: 4, step: main1 }
  - expect: { A: { life: 23 } }
  - attack: [Grizzly Bears]
  - goto: { turn: 4, step: main2 }
  - expect: { A: { life: 21 } }
---
name: After "a creature attacks you or a planeswalker you control", "it" is the creature
why: CR 508.3a.
cards:
  - { name: Bramble Gate, type_line: Enchantment, oracle_text: "Whenever a creature attacks you or a planeswalker you control, it gets -1/-0 until end of turn." }
setup:
  A: { battlefield: [Grizzly Bears] }
  B: { battlefield: [Bramble Gate] }
steps:
  - attack: [Grizzly Bears]
  - goto: main2
  - expect: { B: { life: 19 } }

name: 603.3b Triggers go on the stack in turn order from the active player
setup:
  active: B
  A: { battlefield: [ Soul Warden ] }
  B: { battlefield: [ Virulent Emissary ], hand: [ Raging Goblin ], mana: "{R}" }
  C: { battlefield: [ Wary Farmer, { card: Soul Warden, as: third } ] }
steps:
  - cast: Raging Goblin
  - resolve: top
  - resolve: top
  - expect: { A: { life: 21 }, C: { life: 20 } }
  - resolve: top
  - expect: { C: { life: 21 }, B: { life: 20 } }
---
name: 101.4 Each opponent blights
setup:
  A: { hand: [ High Perfect Morcant ], mana: "{B}{G}{G}{G}" }
  B: { battlefield: [ Hill Giant ] }
  C: { battlefield: [ Grizzly Bears, Craw Wurm ] }
  D: { life: 20 }
steps:
  - answer: { C: [ Craw Wurm ] }
  - cast: High Perfect Morcant
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 2/2 }, Craw Wurm: { pt: 5/3 }, High Perfect Morcant: { pt: 4/4 } } }
---
name: 800.4a A stolen creature goes home when the thief leaves
setup:
  A: { hand: [ Shock ], mana: "{R}" }
  B: { life: 2, battlefield: [ { card: Mind Control, attachedTo: Hill Giant } ] }
  C: { battlefield: [ Hill Giant ] }
steps:
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - expect: { winner: none, cards: { Hill Giant: { controller: C } } }
---
name: 800.4a A stolen creature leaves with its owner
setup:
  A: { hand: [ Act of Treason, Shock ], mana: "{R}{R}{R}{R}", battlefield: [ Zulaport Cutthroat ] }
  B: { life: 2, battlefield: [ Hill Giant ] }
  C: { life: 20 }
steps:
  - { cast: Act of Treason, targets: [ Hill Giant ] }
  - resolve: all
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - expect: { A: { battlefield: 1 }, C: { life: 20 } }
---
name: 800.4a A leaving player's spells cease to exist
setup:
  A: { hand: [ Shock ], mana: "{R}" }
  B: { life: 2, hand: [ Lightning Bolt ], mana: "{R}" }
  C: { life: 20 }
steps:
  - { by: B, cast: Lightning Bolt, targets: [ C ] }
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - expect: { C: { life: 20 }, stack: 0 }
---
name: 800.4a A card reanimated by a leaving player is exiled
cards:
  - name: Grave Theft
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Put target creature card from a graveyard onto the battlefield under your control.
setup:
  A: { life: 2, hand: [ Grave Theft ], mana: "{B}" }
  B: { graveyard: [ Hill Giant ] }
  C: { hand: [ Shock ], mana: "{R}" }
steps:
  - { cast: Grave Theft, targets: [ Hill Giant ] }
  - resolve: all
  - { cast: Shock, by: C, targets: [ A ] }
  - resolve: all
  - expect: { B: { exile: { Hill Giant: 1 } } }
---
name: 610.3 Exile ends when the holder's owner leaves the game
setup:
  A: { life: 2, hand: [ Liminal Hold ], mana: "{W}{W}{W}{W}" }
  B: { battlefield: [ Hill Giant ] }
  C: { hand: [ 2 Shock ], mana: "{R}{R}" }
steps:
  - { cast: Liminal Hold, answers: [ Hill Giant ] }
  - resolve: all
  - { cast: Shock, by: C, targets: [ A ] }
  - resolve: all
  - { cast: Shock, by: C, targets: [ A ] }
  - resolve: all
  - expect: { B: { battlefield: { Hill Giant: 1 } } }
---
name: 800.4m An effect lasts until the leaver's turn would have begun
setup:
  A: { life: 2, battlefield: [ "Oko, Lorwyn Liege" ] }
  B: { battlefield: [ Hill Giant ] }
  C: { hand: [ Shock ], mana: "{R}" }
steps:
  - { activate: "Oko, Lorwyn Liege", ability: "+1", targets: [ Hill Giant ] }
  - resolve: all
  - { cast: Shock, by: C, targets: [ A ] }
  - resolve: all
  - goto: { turn: 3, step: end }
  - expect: { cards: { Hill Giant: { pt: 1/3 } } }
  - goto: { turn: 4, step: upkeep }
  - expect: { cards: { Hill Giant: { pt: 3/3 } } }
---
name: 802.4a Each defender blocks only their own attackers
setup:
  A: { battlefield: [ Grizzly Bears, Hill Giant ] }
  B: { battlefield: [ Wall of Stone ] }
  C: { life: 20 }
steps:
  - attack: { Grizzly Bears: B, Hill Giant: C }
  - illegal: { by: B, block: { Wall of Stone: Hill Giant } }
  - { by: B, block: { Wall of Stone: Grizzly Bears } }
  - goto: main2
  - expect: { B: { life: 20 }, C: { life: 17 } }
---
name: 608.2f Every opponent exiles for Dream Harvest
setup:
  A: { hand: [ Dream Harvest ], mana: "{U}{U}{U}{U}{U}{U}{U}" }
  B: { library: [ Craw Wurm, Forest ] }
  C: { library: [ Grizzly Bears, Island, Hill Giant, Swamp ] }
steps:
  - cast: Dream Harvest
  - resolve: all
  - expect: { B: { exile: 1 }, C: { exile: 3 } }
  - cast: Craw Wurm
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - expect: { A: { battlefield: 2 } }
---
name: 702.26n What phased out under a player who has left waits until their turn would have begun
cards:
  - { name: Slip Away, type_line: Instant, mana_cost: "{0}", oracle_text: "Target creature phases out." }
  - { name: Roll Call, type_line: Enchantment, oracle_text: "At the beginning of each upkeep, you gain 1 life for each creature you control." }
setup:
  A: { hand: [ Slip Away, Shock ], mana: "{R}", battlefield: [ Hill Giant, Roll Call ], library: [ Forest, Forest ] }
  B: { library: [ Forest, Forest ] }
  C: { life: 2, battlefield: [ { card: Mind Control, attachedTo: Hill Giant } ] }
  D: { library: [ Forest, Forest ] }
steps:
  - { cast: Slip Away, targets: [ Hill Giant ] }
  - resolve: all
  - { cast: Shock, targets: [ C ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { A: { life: 20 } }
  - goto: { turn: 3, step: main1 }
  - expect: { A: { life: 21 } }
---
name: 800.4a What leaves the game with its owner is not exiled instead
cards:
  - name: Sticky Idol
    type_line: Artifact
    oracle_text: If this artifact would leave the battlefield, exile it instead of putting it anywhere else.
setup:
  A: { hand: [ Shock ], mana: "{R}" }
  B: { life: 2, battlefield: [ Sticky Idol ] }
  C: { life: 20 }
steps:
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - expect: { B: { exile: 0 } }

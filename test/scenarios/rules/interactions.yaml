name: 605.1b Lavaleaper and a Growth both add to one land
setup:
  answers: { A: [ blue ] }
  A: { battlefield: [ Lavaleaper, Forest, { card: Shimmerwilds Growth, attachedTo: Forest } ], hand: [ Wind Drake ] }
  B: {}
steps:
  - cast: Wind Drake
  - resolve: all
  - expect: { A: { battlefield: { Wind Drake: 1 } } }
---
name: 603.2d Travelers repeat the evoke sacrifice and the enters trigger
setup:
  A: { battlefield: [ Twinflame Travelers ], hand: [ Catharsis ], mana: "{W}{W}" }
  B: {}
steps:
  - { cast: Catharsis, using: [ evoke ], answers: [ { order: [ Catharsis, Catharsis, Catharsis, Catharsis ] } ] }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin: 4 }, graveyard: { Catharsis: 1 } } }
---
name: 603.2d Travelers repeat a changeling's ward
setup:
  A: { battlefield: [ Twinflame Travelers, Hexing Squelcher, Chitinous Graspling ] }
  B: { hand: [ Shock ], mana: "{R}" }
steps:
  - { by: B, cast: Shock, targets: [ Chitinous Graspling ], answers: [ true, true ] }
  - resolve: all
  - expect: { B: { life: 16 } }
---
name: 603.2d Travelers do not repeat a delayed trigger
cards:
  - name: Ember Promise
    mana_cost: "{R}"
    type_line: Creature — Elemental
    power: "1"
    toughness: "1"
    oracle_text: "{T}: At the beginning of the next end step, you gain 1 life."
setup:
  A: { battlefield: [ Ember Promise, Twinflame Travelers ] }
  B: {}
steps:
  - activate: Ember Promise
  - resolve: all
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { life: 21 } }
---
name: 603.2d Each Mirrorform copy of Travelers adds a trigger
setup:
  A: { battlefield: [ { card: Twinflame Travelers, as: first }, Grizzly Bears, Hill Giant, 4 Forest ], hand: [ Mirrorform, Luminollusk ], mana: "{U}{U}{U}{U}{U}{U}" }
  B: {}
steps:
  - { cast: Mirrorform, targets: [ first ], pay: [] }
  - resolve: all
  - cast: Luminollusk
  - resolve: all
  - expect: { A: { battlefield: { Twinflame Travelers: 3 }, life: 32 } }
---
name: 702.78b Two instances of conspire make two copies
setup:
  A: { battlefield: [ 2 Raiding Schemes, 4 Raging Goblin ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ B ], using: [ conspire, conspire ], answers: [ [ Raging Goblin, Raging Goblin ], { order: [ Shock, Shock ] }, false, false ] }
  - resolve: all
  - expect: { B: { life: 14 } }
---
name: 707.10f A conspired Aura becomes a token
setup:
  A: { battlefield: [ Raiding Schemes, Grizzly Bears, Llanowar Elves ], hand: [ Gilt-Leaf's Embrace ], mana: "{G}{G}{G}" }
  B: {}
steps:
  - { cast: Gilt-Leaf's Embrace, targets: [ Grizzly Bears ], using: [ conspire ], pay: [], answers: [ true, Llanowar Elves ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/2 }, Llanowar Elves: { pt: 3/1 } } }
---
name: 707.10 A countered original is still copied by conspire
setup:
  A: { battlefield: [ Raiding Schemes, 2 Raging Goblin ], hand: [ Shock ], mana: "{R}" }
  B: { hand: [ Counterspell ], mana: "{U}{U}" }
steps:
  - { cast: Shock, targets: [ B ], using: [ conspire ], answers: [ false ] }
  - { cast: Counterspell, by: B, targets: [ Shock ] }
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: 115.9a A spell that targets two things has no single target
setup:
  A: { battlefield: [ Spinerock Tyrant ], hand: [ Boulder Dash ], mana: "{R}{R}" }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - { cast: Boulder Dash, targets: [ Grizzly Bears, B ] }
  - expect: { stack: 1 }
---
name: 614.1a A dreamed spell goes to the graveyard the second time
setup:
  A: { battlefield: [ Goliath Daydreamer ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - { attack: [ Goliath Daydreamer ], answers: [ true, B ] }
  - resolve: all
  - expect: { A: { graveyard: { Shock: 1 }, exile: 0 }, B: { life: 16 } }
---
name: 608.2n A spell that exiles itself gets no dream counter
setup:
  A: { battlefield: [ Goliath Daydreamer ], hand: [ { card: Morningtide's Light, as: light } ], mana: "{W}{W}{W}{W}" }
  B: {}
steps:
  - { cast: light, targets: [] }
  - resolve: all
  - expect: { cards: { light: { zone: exile, counters: { dream: 0 } } } }
---
name: 616.1 The owner orders a dream counter against an opposing exile effect
setup:
  A: { battlefield: [ Goliath Daydreamer ], hand: [ { card: Shock, as: shock } ], mana: "{R}" }
  B: { battlefield: [ Leyline of the Void ] }
steps:
  - { cast: shock, targets: [ B ], answers: [ { order: [ Goliath Daydreamer, Leyline of the Void ] } ] }
  - resolve: all
  - expect: { cards: { shock: { zone: exile, counters: { dream: 1 } } } }
---
name: 707.5 A copy of a Champion entering pays no cost and returns nothing
setup:
  A: { hand: [ { card: Omni-Changeling, as: copy }, Murder ], mana: "{U}{U}{U}{U}{U}", battlefield: [ 3 Swamp ] }
  B: { battlefield: [ Champions of the Perfect ], exile: [ Llanowar Elves ] }
steps:
  - { cast: Omni-Changeling, pay: [], answers: [ true ] }
  - resolve: all
  - { cast: Murder, targets: [ copy ] }
  - resolve: all
  - expect: { A: { hand: 0, graveyard: 2 }, B: { exile: 1 } }
---
name: 707.9b A Crown copy of an Omni-Changeling keeps changeling
setup:
  A: { battlefield: [ Mirrormind Crown, 2 Plains, 6 Island ], hand: [ { card: Omni-Changeling, as: copy }, Raise the Alarm, Harmonized Crescendo ], mana: "{U}{U}{U}{U}{U}{U}{U}" }
  B: { battlefield: [ Hill Giant ] }
steps:
  - { cast: Omni-Changeling, pay: [], answers: [ true ] }
  - resolve: all
  - { activate: Mirrormind Crown, targets: [ copy ], pay: [] }
  - resolve: all
  - { cast: Raise the Alarm, answers: [ true ] }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 3 } } }
  - goto: { turn: 3, step: main1 }
  - { cast: Harmonized Crescendo, answers: [ Elf ] }
  - resolve: all
  - expect: { A: { hand: 4 } }
---
name: 508.4 Grub's token is still attacking when the Crown replaces it
setup:
  A: { battlefield: [ { card: "Grub, Storied Matriarch", transformed: true, as: grub }, Craw Wurm, Hill Giant, { card: Mirrormind Crown, attachedTo: Craw Wurm } ] }
  B: {}
steps:
  - { attack: [ grub ], answers: [ true, Hill Giant, true ] }
  - resolve: all
  - expect: { A: { battlefield: { Craw Wurm: 2, Hill Giant: 1 } }, cards: { Craw Wurm: { attacking: true, tapped: true } } }
---
name: 614.16 The Crown replaces tokens an opponent's spell has you create
setup:
  A: { hand: [ Crib Swap ], mana: "{W}{W}{W}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant, { card: Mirrormind Crown, attachedTo: Hill Giant } ] }
steps:
  - answer: { B: [ true ] }
  - { cast: Crib Swap, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { B: { battlefield: { Hill Giant: 2 } } }
---
name: 712.8a A persisting back face returns front face up
setup:
  A: { battlefield: [ { card: "Brigid, Clachan's Heart", transformed: true, as: brigid }, { card: "Eirdu, Carrier of Dawn", transformed: true } ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ brigid ], pay: [] }
  - resolve: all
  - expect: { A: { battlefield: { "Brigid, Clachan's Heart": 1, Kithkin: 1 } }, cards: { brigid: { pt: 2/1 } } }
---
name: 712.9 A double-faced card that is a copy stays a copy when it transforms
setup:
  A: { battlefield: [ { card: "Brigid, Clachan's Heart", as: brigid }, Swamp ], hand: [ Mirrorform ], mana: "{U}{U}{U}{U}{U}{U}" }
  B: { battlefield: [ "Eirdu, Carrier of Dawn" ] }
steps:
  - { cast: Mirrorform, targets: [ "Eirdu, Carrier of Dawn" ], pay: [] }
  - resolve: all
  - answer: { A: [ true ] }
  - goto: { turn: 3, step: main1 }
  - resolve: all
  - expect: { A: { battlefield: { "Eirdu, Carrier of Dawn": 1 } } }
---
name: 606.3 A transformed planeswalker keeps its loyalty
setup:
  step: upkeep
  turn: 3
  A: { battlefield: [ { card: "Oko, Lorwyn Liege", counters: { loyalty: 5 }, as: oko }, Forest ] }
  B: {}
steps:
  - answer: { A: [ true ] }
  - goto: main1
  - resolve: all
  - { activate: oko, ability: "-3" }
  - resolve: all
  - illegal: { activate: oko, ability: "-1" }
  - expect: { A: { battlefield: { Elk: 2 } }, cards: { oko: { counters: { loyalty: 2 } } } }
---
name: 702.79a A bound creature persists without its Aura
setup:
  A: { battlefield: [ Kitchen Finks, { card: Blossombind, attachedTo: Kitchen Finks } ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Kitchen Finks ] }
  - resolve: all
  - expect: { cards: { Kitchen Finks: { pt: 2/1 } } }
---
name: 701.34a Proliferate adds nothing to a bound creature
setup:
  A: { battlefield: [ High Perfect Morcant, 2 Scarblade Scout ] }
  B: { battlefield: [ { card: Hill Giant, counters: { -1/-1: 1 } }, { card: Craw Wurm, counters: { -1/-1: 1, stun: 1 } }, { card: Blossombind, attachedTo: Hill Giant } ], poison: 1 }
steps:
  - { activate: High Perfect Morcant, answers: [ [ Hill Giant, Craw Wurm, B ] ] }
  - resolve: all
  - expect: { B: { poison: 2 }, cards: { Hill Giant: { pt: 2/2 }, Craw Wurm: { counters: { -1/-1: 2, stun: 2 } } } }
---
name: 603.10a A returned Wretch has lost its trigger
setup:
  A: { battlefield: [ { card: Retched Wretch, counters: { -1/-1: 1 } }, 3 Swamp ], hand: [ Shock, Blight Rot ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Retched Wretch ] }
  - resolve: all
  - { cast: Blight Rot, targets: [ Retched Wretch ] }
  - resolve: all
  - expect: { A: { graveyard: { Retched Wretch: 1 } } }
---
name: 610.3b Nothing is exiled if the holder has already left
setup:
  A: { hand: [ Liminal Hold ], mana: "{W}{W}{W}{W}" }
  B: { battlefield: [ Hill Giant ], hand: [ Disenchant ], mana: "{W}{W}" }
steps:
  - { cast: Liminal Hold, answers: [ Hill Giant ] }
  - resolve: top
  - { cast: Disenchant, by: B, targets: [ Liminal Hold ] }
  - resolve: all
  - expect: { A: { life: 22 }, B: { battlefield: { Hill Giant: 1 } } }
---
name: 603.3a A stolen creature's death trigger is the thief's
setup:
  A: { hand: [ Act of Treason, Lightning Bolt ], mana: "{R}{R}{R}{R}" }
  B: { battlefield: [ Summit Sentinel ] }
steps:
  - { cast: Act of Treason, targets: [ Summit Sentinel ] }
  - resolve: all
  - { cast: Lightning Bolt, targets: [ Summit Sentinel ] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { hand: 0, graveyard: 1 } }
---
name: 603.7c A stolen creature can't be sacrificed by its former controller
cards:
  - name: Lasting Theft
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Gain control of target creature.
setup:
  A: { battlefield: [ Meek Attack ], hand: [ Grizzly Bears ], mana: "{R}{R}" }
  B: { hand: [ Lasting Theft ], mana: "{U}" }
steps:
  - { activate: Meek Attack, answers: [ true ] }
  - resolve: all
  - { cast: Lasting Theft, by: B, targets: [ Grizzly Bears ] }
  - resolve: all
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { battlefield: { Grizzly Bears: 1 } } }
---
name: 601.3 Maralen casts one spell each turn, and only from that turn's cards
setup:
  A: { battlefield: [ "Maralen, Fae Ascendant" ], hand: [ Llanowar Elves ], mana: "{G}" }
  B: { library: [ Raging Goblin, Savannah Lions, Shock, Island, Swamp ] }
steps:
  - cast: Llanowar Elves
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - illegal: { cast: Savannah Lions }
  - goto: { turn: 3, step: main1 }
  - illegal: { cast: Savannah Lions }
---
name: 514.3a A trigger in cleanup gives priority and a second cleanup
cards:
  - name: Hoarder's Grief
    mana_cost: "{B}"
    type_line: Enchantment
    oracle_text: Whenever one or more permanent cards are put into your graveyard from anywhere, target creature gets +2/+2 until end of turn and you gain 1 life.
setup:
  A: { battlefield: [ Hoarder's Grief, Grizzly Bears ], hand: [ 8 Forest ] }
  B: {}
steps:
  - answer: { A: [ Forest ] }
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { life: 21, hand: 7 }, cards: { Grizzly Bears: { pt: 2/2 } } }
---
name: 603.2c One or more triggers once for each event
setup:
  A: { hand: [ Pyroclasm ], mana: "{R}{R}", battlefield: [ { card: Moonshadow, counters: { -1/-1: 3 } }, 2 Grizzly Bears ] }
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: { cards: { Moonshadow: { counters: { -1/-1: 2 } } } }
---
name: 615.6 Prevented damage gives no life by lifelink
setup:
  A: { hand: [ Morningtide's Light ], mana: "{W}{W}{W}{W}" }
  B: { battlefield: [ Child of Night ] }
steps:
  - { cast: Morningtide's Light, targets: [] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - attack: [ Child of Night ]
  - goto: main2
  - expect: { A: { life: 20 }, B: { life: 20 } }
---
name: 702.19b Trample assigns lethal damage before doubling
setup:
  answers: { A: [ Goblin ] }
  A: { battlefield: [ Collective Inferno, Gangly Stompling ] }
  B: { battlefield: [ Hill Giant ] }
steps:
  - attack: [ Gangly Stompling ]
  - block: { Hill Giant: Gangly Stompling }
  - answer: { A: [ { divide: { Hill Giant: 3, B: 1 } } ] }
  - goto: main2
  - expect: { B: { life: 18 } }
---
name: 609.7 A kindred spell is a source of its type
cards:
  - name: Ember Word
    mana_cost: "{R}"
    type_line: Kindred Instant — Elemental
    oracle_text: Ember Word deals 2 damage to any target.
setup:
  answers: { A: [ Elemental ] }
  A: { battlefield: [ Collective Inferno ], hand: [ Ember Word ], mana: "{R}" }
  B: {}
steps:
  - { cast: Ember Word, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 16 } }
---
name: 702.16c Protection from each colour sheds Auras and spares colourless Equipment
setup:
  step: upkeep
  turn: 3
  A: { battlefield: [ "Sygg, Wanderwine Wisdom", Grizzly Bears, Plains, { card: Holy Strength, attachedTo: Grizzly Bears }, { card: Stalactite Dagger, attachedTo: Grizzly Bears } ] }
  B: {}
steps:
  - answer: { A: [ true, Grizzly Bears ] }
  - goto: main1
  - resolve: all
  - expect: { A: { graveyard: { Holy Strength: 1 } }, cards: { Grizzly Bears: { pt: 3/3 } } }
---
name: 702.51a Convoking spends no mana for a colour check
setup:
  A: { battlefield: [ "Eirdu, Carrier of Dawn", Savannah Lions ], hand: [ Catharsis ] }
  B: {}
steps:
  - { cast: Catharsis, using: [ evoke ], pay: [ "Eirdu, Carrier of Dawn", Savannah Lions ] }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin: 0 }, graveyard: { Catharsis: 1 } } }
---
name: 106.6 Lavaleaper's extra mana pays for the colours spent
setup:
  A: { battlefield: [ Lavaleaper, Plains ], hand: [ Catharsis ] }
  B: {}
steps:
  - { cast: Catharsis, using: [ evoke ], answers: [ { order: [ Catharsis, Catharsis ] } ] }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin: 2 } } }
---
name: 601.2h A creature blighted to death can still pay by tapping
setup:
  A: { battlefield: [ { card: Sting-Slinger, counters: { -1/-1: 2 } } ], mana: "{R}{R}" }
  B: {}
steps:
  - activate: Sting-Slinger
  - resolve: all
  - expect: { A: { graveyard: 1 }, B: { life: 18 } }
---
name: 603.10a A creature with granted persist returns when the granter dies with it
cards:
  - name: Ruin
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Destroy all creatures.
setup:
  A: { battlefield: [ { card: "Eirdu, Carrier of Dawn", transformed: true }, Hill Giant ], hand: [ Ruin ], mana: "{B}" }
  B: {}
steps:
  - cast: Ruin
  - resolve: all
  - expect: { A: { battlefield: 1 }, cards: { Hill Giant: { pt: 2/2 } } }
---
name: 603.6a A creature that enters with Travelers triggers twice
setup:
  A: { graveyard: [ Luminollusk, Twinflame Travelers ], hand: [ Bloodline Bidding ], mana: "{B}{B}{B}{B}{B}{B}{B}{B}" }
  B: {}
steps:
  - { cast: Bloodline Bidding, answers: [ Elemental ] }
  - resolve: all
  - expect: { A: { life: 26 } }
---
name: 614.13a A copy can't choose a creature that enters with it
setup:
  A: { graveyard: [ Omni-Changeling, Hill Giant ], hand: [ Bloodline Bidding ], mana: "{B}{B}{B}{B}{B}{B}{B}{B}" }
  B: {}
steps:
  - { cast: Bloodline Bidding, answers: [ Giant ] }
  - resolve: all
  - expect: { A: { battlefield: 1, graveyard: { Omni-Changeling: 1 } } }
---
name: 303.4f An Aura put onto the battlefield may enchant a hexproof creature
setup:
  A: { battlefield: [ { card: "Ajani, Outland Chaperone", counters: { loyalty: 8 } } ], library: [ Blossombind, Forest ] }
  B: { battlefield: [ Illusion Spinners ] }
steps:
  - { activate: "Ajani, Outland Chaperone", ability: "-8", answers: [ true, [ Blossombind ] ] }
  - resolve: all
  - expect: { cards: { Blossombind: { attachedTo: Illusion Spinners }, Illusion Spinners: { tapped: true } } }
---
name: 704.5j The Crown's copies of a legend meet the legend rule
setup:
  A: { battlefield: [ { card: "Kirol, Attentive First-Year", as: first }, { card: Mirrormind Crown, attachedTo: first } ], hand: [ Raise the Alarm ], mana: "{W}{W}" }
  B: {}
steps:
  - { cast: Raise the Alarm, answers: [ true, first ] }
  - resolve: all
  - expect: { A: { battlefield: { "Kirol, Attentive First-Year": 1, Soldier: 0 }, graveyard: 1 } }
---
name: 707.10 Kirol's copy of a Champion's leave trigger returns the card once
setup:
  A: { battlefield: [ "Kirol, Attentive First-Year", Raging Goblin, Island ], hand: [ Champions of the Perfect, Llanowar Elves, Unsummon ], mana: "{G}{G}{G}{G}" }
  B: {}
steps:
  - { cast: Champions of the Perfect, pay: [] }
  - resolve: all
  - { cast: Unsummon, targets: [ Champions of the Perfect ] }
  - resolve: top
  - { activate: "Kirol, Attentive First-Year", targets: [ Champions of the Perfect ] }
  - resolve: all
  - expect: { A: { hand: 2, exile: 0 } }
---
name: 607.3 Kirol's copy of Maralen's trigger adds to her linked cards
setup:
  A: { battlefield: [ "Maralen, Fae Ascendant", "Kirol, Attentive First-Year" ], hand: [ Llanowar Elves ], mana: "{G}" }
  B: { library: [ Forest, Island, Raging Goblin, Swamp, Plains ] }
steps:
  - cast: Llanowar Elves
  - resolve: top
  - { activate: "Kirol, Attentive First-Year", targets: [ "Maralen, Fae Ascendant" ], answers: [ [ "Kirol, Attentive First-Year", Llanowar Elves ], false ] }
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - expect: { A: { battlefield: { Raging Goblin: 1 } } }
---
name: 107.3b X is zero in a spell cast without paying
setup:
  A: { hand: [ Dream Harvest ], mana: "{U}{U}{U}{U}{U}{U}{U}" }
  B: { library: [ End-Blaze Epiphany, Hill Giant ], battlefield: [ Grizzly Bears ] }
steps:
  - cast: Dream Harvest
  - resolve: all
  - illegal: { cast: End-Blaze Epiphany, x: 2, targets: [ Grizzly Bears ] }
  - { cast: End-Blaze Epiphany, x: 0, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { B: { battlefield: 1, graveyard: 1 } }
---
name: 118.9d A Champion cast for free still needs its behold
setup:
  A: { hand: [ Dream Harvest ], mana: "{U}{U}{U}{U}{U}{U}{U}" }
  B: { library: [ Champions of the Perfect, Hill Giant ] }
steps:
  - cast: Dream Harvest
  - resolve: all
  - illegal: { cast: Champions of the Perfect }
  - cast: Hill Giant
  - resolve: all
---
name: 707.10 A copied trigger keeps the mana spent check
setup:
  A: { battlefield: [ "Kirol, Attentive First-Year", Raging Goblin ], hand: [ Catharsis ], mana: "{W}{W}{W}{W}{W}{W}" }
  B: {}
steps:
  - cast: Catharsis
  - resolve: top
  - { activate: "Kirol, Attentive First-Year", targets: [ Catharsis ], answers: [ [ "Kirol, Attentive First-Year", Raging Goblin ] ] }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin: 4 } } }
---
name: 608.2h The Diviner copies a creature that has already left
setup:
  A: { battlefield: [ Twilight Diviner, Island ], graveyard: [ Hill Giant ], hand: [ Zombify, Unsummon ], mana: "{B}{B}{B}{B}" }
  B: {}
steps:
  - { cast: Zombify, targets: [ Hill Giant ], pay: [] }
  - resolve: top
  - { cast: Unsummon, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 1 }, hand: { Hill Giant: 1 } } }
---
name: 613.7c Keyword counters put after a loss of abilities apply
setup:
  A: { battlefield: [ Serra Angel ], hand: [ "Abigale, Eloquent First-Year", Boldwyr Aggressor ], mana: "{W}{W}" }
  B: {}
steps:
  - { cast: "Abigale, Eloquent First-Year", answers: [ Serra Angel ] }
  - resolve: all
  - expect: { cards: { Serra Angel: { has: [ flying, lifelink, first strike ], lacks: [ vigilance ] } } }
---
name: 613.8a A lord that loses its abilities later grants nothing
setup:
  A: { battlefield: [ Boldwyr Aggressor, Hill Giant ], hand: [ Noggle the Mind ], mana: "{U}{U}" }
  B: {}
steps:
  - { cast: Noggle the Mind, targets: [ Boldwyr Aggressor ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { lacks: [ double strike ] } } }
---
name: 702.4c Losing double strike between the damage steps ends the damage
setup:
  A: { battlefield: [ Boldwyr Aggressor, Hill Giant ], hand: [ Unsummon ] }
  B: { battlefield: [ Island ], hand: [ Unsummon ] }
steps:
  - attack: [ Hill Giant ]
  - goto: firstStrikeDamage
  - { cast: Unsummon, by: B, targets: [ Boldwyr Aggressor ] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 17 } }
---
name: 701.6a Countering everything skips what can't be countered
setup:
  A: { hand: [ Glen Elendra's Answer ], mana: "{U}{U}{U}{U}" }
  B: { battlefield: [ Hexing Squelcher, Flame-Chain Mauler ], hand: [ Shock ], mana: "{R}{R}{R}" }
steps:
  - { by: B, activate: Flame-Chain Mauler }
  - { by: B, cast: Shock, targets: [ A ] }
  - cast: Glen Elendra's Answer
  - resolve: all
  - expect: { A: { life: 18, battlefield: { Faerie: 1 } } }
---
name: 104.4b A loop with a choice in it is no draw
cards:
  - name: Willing Husk
    mana_cost: "{B}"
    type_line: Creature — Zombie
    power: "0"
    toughness: "0"
    oracle_text: When this creature dies, you may return it to the battlefield under its owner's control.
setup:
  A: { hand: [ Willing Husk ], mana: "{B}" }
  B: {}
steps:
  - { cast: Willing Husk, answers: [ true, true, true, true, false ] }
  - resolve: all
  - expect: { winner: none, A: { graveyard: 1 } }
---
name: 104.4b A loop that drains a player ends in a win
cards:
  - name: Restless Husk
    mana_cost: "{B}"
    type_line: Creature — Zombie
    power: "0"
    toughness: "0"
    oracle_text: When this creature dies, return it to the battlefield under its owner's control and each opponent loses 1 life.
setup:
  A: { hand: [ Restless Husk ], mana: "{B}" }
  B: {}
steps:
  - cast: Restless Husk
  - resolve: all
  - expect: { winner: A }
---
name: 616.1 The damaged player orders two damage replacements
cards:
  - name: Fan Flames
    mana_cost: "{R}"
    type_line: Enchantment
    oracle_text: If a source you control would deal damage to an opponent, it deals that much damage plus 1 instead.
setup:
  answers: { A: [ Giant ] }
  A: { battlefield: [ Collective Inferno, Hill Giant, Fan Flames ] }
  B: {}
steps:
  - attack: [ Hill Giant ]
  - answer: { B: [ { order: [ Collective Inferno, Fan Flames ] } ] }
  - goto: main2
  - expect: { B: { life: 13 } }
---
name: 202.3b A back face has its front's mana value and a copy of it has none
setup:
  A: { hand: [ { card: Omni-Changeling, as: copy }, Requiting Hex ], mana: "{U}{U}{U}{U}{U}", battlefield: [ Swamp ] }
  B: { battlefield: [ { card: "Eirdu, Carrier of Dawn", transformed: true, as: god } ] }
steps:
  - { cast: Omni-Changeling, pay: [], answers: [ true ] }
  - resolve: all
  - illegal: { cast: Requiting Hex, targets: [ god ] }
  - { cast: Requiting Hex, targets: [ copy ] }
  - resolve: all
  - expect: { A: { graveyard: { Omni-Changeling: 1 } } }
---
name: 202.3b A token copy of a back face has mana value zero
cards:
  - name: Twin Image
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Create a token that's a copy of target creature.
setup:
  A: { hand: [ Twin Image, Requiting Hex ], mana: "{U}{B}" }
  B: { battlefield: [ { card: "Eirdu, Carrier of Dawn", transformed: true, as: god } ] }
steps:
  - { cast: Twin Image, targets: [ god ] }
  - resolve: all
  - { cast: Requiting Hex, targets: [ "Isilu, Carrier of Twilight" ] }
  - resolve: all
  - expect: { A: { battlefield: 0 }, B: { battlefield: 1 } }
---
name: 104.4b A mandatory loop that keeps gaining life is a draw
cards:
  - name: Restless Husk
    mana_cost: "{B}"
    type_line: Creature — Zombie
    power: "0"
    toughness: "0"
    oracle_text: When this creature dies, return it to the battlefield under its owner's control and you gain 1 life.
setup:
  A: { hand: [ Restless Husk ], mana: "{B}" }
  B: {}
steps:
  - cast: Restless Husk
  - resolve: all
  - expect: { winner: draw }

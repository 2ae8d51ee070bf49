name: Exile until a total mana value from your own library
cards:
  - name: Dream Tithe
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Exile cards from the top of your library until you have exiled cards with total mana value 3 or greater this way. Until the end of your next turn, you may play those cards.
setup:
  A: { library: [ Grizzly Bears, Forest, Llanowar Elves, Hill Giant ], hand: [ Dream Tithe ], mana: "{R}" }
  B: {}
steps:
  - cast: Dream Tithe
  - resolve: all
  - expect: { A: { exile: 3, library: [ Hill Giant ] } }
  - play: Forest
  - cast: Llanowar Elves
  - resolve: all
---
name: An opponent exiles until a creature
cards:
  - name: Stolen Muster
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Target opponent exiles cards from the top of their library until they exile a creature card. You may cast that card without paying its mana cost.
setup:
  A: { hand: [ Stolen Muster ], mana: "{B}" }
  B: { library: [ Shock, Hill Giant, Grizzly Bears ] }
steps:
  - { cast: Stolen Muster, targets: [ B ], answers: [ true ] }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 1 } }, B: { exile: 1, library: [ Grizzly Bears ] } }
---
name: Each player mills and takes lands
cards:
  - name: Common Harvest
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Each player mills three cards, then puts each land card milled this way into their hand.
setup:
  A: { library: [ Grizzly Bears, Forest, Shock ], hand: [ Common Harvest ], mana: "{G}" }
  B: { library: [ Island, Plains, Hill Giant ], graveyard: [ Swamp ] }
steps:
  - cast: Common Harvest
  - resolve: all
  - expect: { A: { hand: 1 }, B: { hand: 2, graveyard: 2 } }
---
name: Life for each creature milled this way
cards:
  - name: Grave Count
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Target player mills four cards. You gain 2 life for each creature card milled this way.
setup:
  A: { hand: [ Grave Count ], mana: "{B}" }
  B: { library: [ Grizzly Bears, Hill Giant, Shock, Forest ], graveyard: [ Llanowar Elves ] }
steps:
  - { cast: Grave Count, targets: [ B ] }
  - resolve: all
  - expect: { A: { life: 24 } }
---
name: Third from the top
cards:
  - name: Slow Tide
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: The owner of target creature puts it into their library third from the top.
setup:
  A: { hand: [ Slow Tide ], mana: "{U}" }
  B: { battlefield: [ Grizzly Bears ], library: [ Forest, Island, Swamp ] }
steps:
  - { cast: Slow Tide, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { B: { library: [ Forest, Island, Grizzly Bears, Swamp ] } }
---
name: Look at X by creature count
cards:
  - name: Muster Dream
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: Look at the top X cards of your library, where X is the number of creatures you control. You may put any number of creature cards with power 2 or less from among them onto the battlefield. Put the rest on the bottom of your library in a random order.
setup:
  A: { battlefield: [ 3 Raging Goblin ], library: [ Grizzly Bears, Hill Giant, Llanowar Elves, Savannah Lions ], hand: [ Muster Dream ], mana: "{W}" }
  B: {}
steps:
  - { cast: Muster Dream, answers: [ true, [ Grizzly Bears, Llanowar Elves ] ] }
  - resolve: all
  - expect: { A: { battlefield: 5, library: [ Savannah Lions ] } }
---
name: The top card may be a land
cards:
  - name: Surveyor's Stone
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: At the beginning of your end step, look at the top card of your library. If it's a land card, you may put it onto the battlefield tapped. If you don't put the card onto the battlefield, you may put it on the bottom of your library.
setup:
  A: { battlefield: [ Surveyor's Stone ], library: [ Grizzly Bears, Forest ] }
  B: {}
steps:
  - answer: { A: [ true ] }
  - goto: end
  - resolve: all
  - expect: { A: { library: [ Forest, Grizzly Bears ] } }
---
name: A found land goes to the battlefield on a condition
cards:
  - name: Homeward Path Song
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Search your library for a basic land card, reveal it, put it into your hand, then shuffle. If you control an Elf, put that card onto the battlefield instead of putting it into your hand.
setup:
  A: { battlefield: [ Llanowar Elves ], library: [ Grizzly Bears, Forest ], hand: [ Homeward Path Song ], mana: "{G}" }
  B: {}
steps:
  - { cast: Homeward Path Song, answers: [ Forest ] }
  - resolve: all
  - expect: { A: { hand: 0, battlefield: { Forest: 1 } } }
---
name: Discard unless a land is discarded by the target
cards:
  - name: Thirst for Soil
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Target player discards two cards unless they discard a land card.
setup:
  A: { hand: [ Thirst for Soil ], mana: "{B}" }
  B: { hand: [ Grizzly Bears, Hill Giant, Forest ] }
steps:
  - answer: { B: [ true, Forest ] }
  - { cast: Thirst for Soil, targets: [ B ] }
  - resolve: all
  - expect: { B: { hand: 2, graveyard: { Forest: 1 } } }
---
name: The victim reveals two and one is discarded
cards:
  - name: Sampler of Secrets
    mana_cost: "{B}"
    type_line: Creature — Faerie
    power: "1"
    toughness: "1"
    oracle_text: When this creature enters, target opponent reveals two cards from their hand. You choose one of those cards. That player discards it. If a creature card is discarded this way, you gain 3 life.
setup:
  A: { hand: [ Sampler of Secrets ], mana: "{B}" }
  B: { hand: [ Grizzly Bears, Shock, Forest ] }
steps:
  - answer: { B: [ [ Grizzly Bears, Shock ] ] }
  - { cast: Sampler of Secrets, answers: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { life: 23 }, B: { graveyard: { Grizzly Bears: 1 } } }
---
name: A small creature by total power and toughness returns briefly
cards:
  - name: Meek Revival
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Return target creature card with total power and toughness 4 or less from your graveyard to the battlefield. That creature gains haste. At the beginning of the next end step, exile that creature.
setup:
  A: { graveyard: [ Grizzly Bears, Hill Giant ], hand: [ Meek Revival ], mana: "{B}" }
  B: {}
steps:
  - illegal: { cast: Meek Revival, targets: [ Hill Giant ] }
  - { cast: Meek Revival, targets: [ Grizzly Bears ] }
  - resolve: all
  - attack: [ Grizzly Bears ]
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { exile: { Grizzly Bears: 1 } }, B: { life: 18 } }
---
name: Two joined card types may be cast from exile
cards:
  - name: Dusk Archivist
    mana_cost: "{U}"
    type_line: Creature — Wizard
    power: "1"
    toughness: "1"
    oracle_text: |-
      {T}: Exile target card from your graveyard.
      You may cast instant and sorcery spells from among cards you own exiled with this creature.
setup:
  A: { battlefield: [ Dusk Archivist ], graveyard: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { activate: Dusk Archivist, targets: [ Shock ] }
  - resolve: all
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: Instant and sorcery cards are counted
cards:
  - name: Spell Tally
    mana_cost: "{U}"
    type_line: Creature — Wizard
    power: "0"
    toughness: "1"
    oracle_text: This creature gets +1/+0 for each instant and sorcery card in your graveyard.
setup:
  A: { battlefield: [ Spell Tally ], graveyard: [ Shock, Divination, Grizzly Bears ] }
  B: {}
steps:
  - expect: { cards: { Spell Tally: { pt: 2/1 } } }
---
name: Reveal until two lands
cards:
  - name: Root Divining
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Reveal cards from the top of your library until you reveal two land cards. Put those land cards onto the battlefield tapped, then put the rest of the revealed cards into your graveyard.
setup:
  A: { library: [ Grizzly Bears, Forest, Shock, Island, Hill Giant ], hand: [ Root Divining ], mana: "{G}" }
  B: {}
steps:
  - cast: Root Divining
  - resolve: all
  - expect: { A: { battlefield: 2, graveyard: 3, library: [ Hill Giant ] }, cards: { Island: { tapped: true } } }
---
name: Exile cards equal to a dead creature's toughness
cards:
  - name: Last Vision
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: When target creature dies this turn, exile a number of cards from the top of your library equal to its toughness. Until your next end step, you may play those cards.
setup:
  A: { hand: [ Last Vision, Murder ], mana: "{R}{B}{B}{B}" }
  B: { battlefield: [ Craw Wurm ] }
steps:
  - { cast: Last Vision, targets: [ Craw Wurm ] }
  - resolve: all
  - { cast: Murder, targets: [ Craw Wurm ] }
  - resolve: all
  - expect: { A: { exile: 4 } }
  - goto: main2
  - play: Wastes
---
name: Each opponent's top card is castable while the source stays
cards:
  - name: Pilfering Imp
    mana_cost: "{B}"
    type_line: Creature — Imp
    power: "1"
    toughness: "1"
    oracle_text: When this creature enters, exile the top card of each opponent's library. You may cast those cards for as long as you control this creature, and mana of any type can be spent to cast those spells.
setup:
  A: { mana: "{B}{B}{B}", hand: [ Pilfering Imp ] }
  B: { library: [ Grizzly Bears ] }
steps:
  - cast: Pilfering Imp
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 } } }
---
name: Once each turn from the graveyard
cards:
  - name: Barrow Queen
    mana_cost: "{B}"
    type_line: Creature — Elf
    power: "2"
    toughness: "2"
    oracle_text: Once each turn, you may cast a creature spell with mana value less than or equal to the number of Elves you control from your graveyard without paying its mana cost.
setup:
  A: { battlefield: [ Barrow Queen, Llanowar Elves ], graveyard: [ Grizzly Bears, Raging Goblin, Hill Giant ] }
  B: {}
steps:
  - illegal: { cast: Hill Giant }
  - cast: Grizzly Bears
  - resolve: all
  - illegal: { cast: Raging Goblin }
---
name: Dead creatures are stored with a counter
cards:
  - name: Sleep Keeper
    mana_cost: "{B}"
    type_line: Creature — Giant
    power: "4"
    toughness: "4"
    oracle_text: |-
      If another nontoken creature you control would die, exile it with a slumber counter on it instead.
      Whenever this creature attacks, you may cast a creature spell from among cards you own in exile with slumber counters on them without paying its mana cost.
setup:
  A: { battlefield: [ Sleep Keeper, Grizzly Bears ], exile: [ Hill Giant ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { exile: 2 } }
  - { attack: [ Sleep Keeper ], answers: [ true ] }
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 }, exile: 1 } }
---
name: Casting from the graveyard by paying life
cards:
  - name: Crypt Broker
    mana_cost: "{B}"
    type_line: Creature — Elf
    power: "2"
    toughness: "2"
    oracle_text: During your turn, you may cast instant and sorcery spells from your graveyard by paying 3 life in addition to paying their other costs.
setup:
  A: { battlefield: [ Crypt Broker, 2 Mountain ], graveyard: [ Shock ] }
  B: {}
steps:
  - { cast: Shock, targets: [ B ] }
  - resolve: all
  - expect: { A: { life: 17 }, B: { life: 18 } }
  - goto: { turn: 2, step: main1 }
  - illegal: { by: A, cast: Shock, targets: [ B ] }
---
name: One card type may be cast from the graveyard for life
cards:
  - name: Crypt Dealer
    mana_cost: "{B}"
    type_line: Creature — Elf
    power: "3"
    toughness: "3"
    oracle_text: During your turn, you may cast creature spells from your graveyard by paying 2 life in addition to paying their other costs.
setup:
  A: { battlefield: [ Crypt Dealer ], graveyard: [ Raging Goblin ], mana: "{R}" }
  B: {}
steps:
  - cast: Raging Goblin
  - resolve: all
  - expect: { A: { life: 18, battlefield: 2 } }

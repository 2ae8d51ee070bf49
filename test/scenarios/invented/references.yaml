name: It means the dead creature and this creature the source
cards:
  - name: Carrion Auntie
    mana_cost: "{B}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: Whenever another creature dies, if it had a -1/-1 counter on it, put a +1/+1 counter on this creature and you gain life equal to that creature's toughness.
setup:
  A: { battlefield: [ Carrion Auntie, Grizzly Bears ], hand: [ 2 Lightning Bolt ], mana: "{R}{R}" }
  B: { battlefield: [ { card: Craw Wurm, counters: { -1/-1: 1 } } ] }
steps:
  - { cast: Lightning Bolt, targets: [ Grizzly Bears ] }
  - resolve: all
  - { cast: Lightning Bolt, targets: [ Craw Wurm ] }
  - resolve: all
  - expect: { A: { life: 23 }, cards: { Carrion Auntie: { pt: 2/2 } } }
---
name: It means the token just made
cards:
  - name: Hasty Muster
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: When this creature enters, create a 2/2 black and green Elf creature token. It gains haste until end of turn. Sacrifice it at the beginning of the next end step.
setup:
  A: { hand: [ Hasty Muster ], mana: "{R}" }
  B: {}
steps:
  - cast: Hasty Muster
  - resolve: all
  - expect: { cards: { Elf: { has: [ haste ] }, Hasty Muster: { lacks: [ haste ] } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { battlefield: { Hasty Muster: 1, Elf: 0 } } }
---
name: It means the equipped creature
cards:
  - name: Vault Blade
    mana_cost: "{1}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Whenever equipped creature attacks, it gets +X/+0 until end of turn, where X is its toughness.
      Equip {1}
setup:
  A: { battlefield: [ Giant Spider, { card: Vault Blade, attachedTo: Giant Spider } ] }
  B: {}
steps:
  - attack: [ Giant Spider ]
  - goto: main2
  - expect: { B: { life: 14 } }
---
name: The source deals damage by its toughness
cards:
  - name: Bark Slam
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Target creature you control gets +0/+2 until end of turn. It deals damage equal to its toughness to each creature your opponents control.
setup:
  A: { battlefield: [ Child of Night ], hand: [ Bark Slam ], mana: "{G}" }
  B: { battlefield: [ Hill Giant, Craw Wurm ] }
steps:
  - { cast: Bark Slam, targets: [ Child of Night ] }
  - resolve: all
  - expect: { A: { life: 26 }, B: { graveyard: 1 }, cards: { Craw Wurm: { damage: 3 } } }
---
name: The discarded card's mana value is read
cards:
  - name: Spite Study
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: When this creature enters, you may discard a card. If you do, this creature deals damage equal to the discarded card's mana value to each opponent.
setup:
  A: { hand: [ Spite Study, Hill Giant ], mana: "{R}" }
  B: {}
steps:
  - { cast: Spite Study, answers: [ true ] }
  - resolve: all
  - expect: { B: { life: 16 } }
---
name: If you do fails with an empty hand
cards:
  - name: Empty Glutton
    mana_cost: "{R}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: "{T}: Discard a card. If you do, create a Treasure token. If you don't, you lose 1 life."
setup:
  A: { battlefield: [ Empty Glutton ] }
  B: {}
steps:
  - activate: Empty Glutton
  - resolve: all
  - expect: { A: { life: 19, battlefield: 1 } }
---
name: A land exiled this way gives a token
cards:
  - name: Grave Sifter
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Exile target card from a graveyard. If a land card is exiled this way, create a Treasure token. Otherwise, you gain 2 life.
setup:
  A: { hand: [ 2 Grave Sifter ], mana: "{G}{G}" }
  B: { graveyard: [ Forest, Grizzly Bears ] }
steps:
  - { cast: Grave Sifter, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { A: { life: 22, battlefield: 0 } }
  - { cast: Grave Sifter, targets: [ Forest ] }
  - resolve: all
  - expect: { A: { life: 22, battlefield: 1 } }
---
name: A returned token counts as returned this way
cards:
  - name: Ebb Count
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Return all tapped creatures to their owners' hands. You gain 1 life for each permanent returned to its owner's hand this way.
setup:
  A: { hand: [ Ebb Count ], mana: "{U}" }
  B: { battlefield: [ { card: Grizzly Bears, token: true, tapped: true }, { card: Hill Giant, tapped: true }, Llanowar Elves ] }
steps:
  - cast: Ebb Count
  - resolve: all
  - expect: { A: { life: 22 }, B: { hand: 1, battlefield: 1 } }
---
name: X is fixed before the first instruction changes it
cards:
  - name: Growing Host
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: Create X 1/1 green and white Kithkin creature tokens and you gain X life, where X is the number of creatures you control.
setup:
  A: { battlefield: [ 2 Grizzly Bears ], hand: [ Growing Host ], mana: "{W}" }
  B: {}
steps:
  - cast: Growing Host
  - resolve: all
  - expect: { A: { battlefield: 4, life: 22 } }
---
name: Also applies to part of a group
cards:
  - name: Gallant Elder
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Creatures your opponents control get -1/-0 until end of turn. Creatures with flying your opponents control also get -0/-2 until end of turn.
setup:
  A: { hand: [ Gallant Elder ], mana: "{G}" }
  B: { battlefield: [ Grizzly Bears, Serra Angel ] }
steps:
  - cast: Gallant Elder
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 1/2 }, Serra Angel: { pt: 3/2 } } }
---
name: The blighted creature's power after the blight
cards:
  - name: Pain Sling
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, blight 1.
      Pain Sling deals damage equal to the blighted creature's power to any target.
setup:
  A: { battlefield: [ Craw Wurm ], hand: [ Pain Sling ], mana: "{R}" }
  B: {}
steps:
  - { cast: Pain Sling, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 15 } }
---
name: The exiled card's mana value sets a bonus
cards:
  - name: Champion of Echoes
    mana_cost: "{G}"
    type_line: Creature — Elf
    power: "1"
    toughness: "1"
    oracle_text: |-
      As an additional cost to cast this spell, behold a Giant and exile it.
      This creature gets +X/+X, where X is the exiled card's mana value.
setup:
  A: { hand: [ Champion of Echoes, Hill Giant ], mana: "{G}" }
  B: {}
steps:
  - cast: Champion of Echoes
  - resolve: all
  - expect: { cards: { Champion of Echoes: { pt: 5/5 } } }
---
name: An instead clause keeps the target
cards:
  - name: Kin Strike
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: Kin Strike deals 1 damage to any target. If you control a Giant, it deals 3 damage instead.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Kin Strike ], mana: "{R}" }
  B: {}
steps:
  - { cast: Kin Strike, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 17 } }
---
name: An instead clause replaces a draw
cards:
  - name: Deep Reading
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Draw a card. If there is an Elf card in your graveyard, draw three cards instead. You lose 1 life.
setup:
  A: { graveyard: [ Crib Swap ], hand: [ Deep Reading ], mana: "{U}" }
  B: {}
steps:
  - cast: Deep Reading
  - resolve: all
  - expect: { A: { hand: 3, life: 19 } }
---
name: Only the last target is gone
cards:
  - name: Two Errands
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Target creature you control gets +2/+2 until end of turn. Tap target creature an opponent controls and put a stun counter on it.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Two Errands ], mana: "{G}" }
  B: { battlefield: [ Hill Giant ], hand: [ Unsummon ], mana: "{U}" }
steps:
  - { cast: Two Errands, targets: [ Grizzly Bears, Hill Giant ] }
  - { cast: Unsummon, by: B, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4, tapped: false, counters: { stun: 0 } } } }
---
name: Another excludes the dying card itself
cards:
  - name: Loyal Boggart
    mana_cost: "{B}"
    type_line: Creature — Goblin
    power: "1"
    toughness: "1"
    oracle_text: When this creature dies, return another target Goblin card with mana value 1 or less from your graveyard to the battlefield.
setup:
  A: { battlefield: [ Loyal Boggart ], hand: [ Shock ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Loyal Boggart ] }
  - resolve: all
  - expect: { A: { battlefield: 0 } }
---
name: An adjective covers both nouns
cards:
  - name: Narrow Sentence
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Destroy target tapped artifact or creature an opponent controls.
setup:
  A: { battlefield: [ { card: Springleaf Drum, tapped: true } ], hand: [ Narrow Sentence ], mana: "{B}" }
  B: { battlefield: [ Grizzly Bears, { card: Hill Giant, tapped: true } ] }
steps:
  - illegal: { cast: Narrow Sentence, targets: [ Grizzly Bears ] }
  - illegal: { cast: Narrow Sentence, targets: [ Springleaf Drum ] }
  - { cast: Narrow Sentence, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { B: { graveyard: 1 } }
---
name: Other covers two joined types
cards:
  - name: Grove Warden
    mana_cost: "{G}"
    type_line: Creature — Elf
    power: "1"
    toughness: "1"
    oracle_text: Other Elves and Goblins you control get +1/+1.
setup:
  A: { battlefield: [ Grove Warden, Llanowar Elves, Raging Goblin, Chitinous Graspling ] }
  B: { battlefield: [ Scarblade Scout ] }
steps:
  - expect: { cards: { Grove Warden: { pt: 1/1 }, Llanowar Elves: { pt: 2/2 }, Raging Goblin: { pt: 2/2 }, Chitinous Graspling: { pt: 4/5 }, Scarblade Scout: { pt: 2/2 } } }
---
name: Two counts are added per creature
cards:
  - name: Moon Tally
    mana_cost: "{G}"
    type_line: Creature — Elf
    power: "0"
    toughness: "1"
    oracle_text: This creature gets +1/+0 for each tapped creature your opponents control and each land card in your graveyard.
setup:
  A: { battlefield: [ Moon Tally ], graveyard: [ 2 Forest ] }
  B: { battlefield: [ { card: Grizzly Bears, tapped: true }, Hill Giant ], graveyard: [ Island ] }
steps:
  - expect: { cards: { Moon Tally: { pt: 3/1 } } }
---
name: A static ability reads the equipped creature's power
cards:
  - name: Bully's Club
    mana_cost: "{1}"
    type_line: Artifact — Equipment
    oracle_text: |-
      As long as equipped creature's power is greater than its toughness, it has first strike and trample.
      Equip {0}
setup:
  A: { battlefield: [ Bully's Club, Craw Wurm, Grizzly Bears ] }
  B: {}
steps:
  - { activate: Bully's Club, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { lacks: [ trample ] } } }
  - { activate: Bully's Club, targets: [ Craw Wurm ] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { has: [ trample, first strike ] } } }
---
name: Counters go on the source equal to combat damage
cards:
  - name: Feeding Ouphe
    mana_cost: "{G}"
    type_line: Creature — Ouphe
    power: "2"
    toughness: "2"
    oracle_text: Whenever this creature deals combat damage to a player or planeswalker, put that many +1/+1 counters on it.
setup:
  A: { battlefield: [ Feeding Ouphe ] }
  B: { battlefield: [ Jace Beleren ] }
steps:
  - attack: { Feeding Ouphe: Jace Beleren }
  - goto: main2
  - expect: { cards: { Feeding Ouphe: { pt: 4/4 }, Jace Beleren: { counters: { loyalty: 1 } } } }
---
name: Cards for each counter on a sacrificed source
cards:
  - name: Tally Torque
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Whenever a creature you control dies, put a charge counter on this artifact.
      {T}, Sacrifice this artifact: Draw a card for each charge counter on this artifact.
setup:
  A: { battlefield: [ { card: Tally Torque, counters: { charge: 2 } } ] }
  B: {}
steps:
  - activate: Tally Torque
  - resolve: all
  - expect: { A: { hand: 2 } }
---
name: A creature spell's type is read when it is countered
cards:
  - name: Choosy Guardian
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Counter target spell. If that spell is an Elf, draw a card.
setup:
  active: B
  A: { hand: [ Choosy Guardian ], mana: "{U}" }
  B: { battlefield: [ Forest ], hand: [ Llanowar Elves ] }
steps:
  - cast: Llanowar Elves
  - { cast: Choosy Guardian, by: A, targets: [ Llanowar Elves ] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { graveyard: 1 } }
---
name: Cards stay playable only this turn
cards:
  - name: Brief Curiosity
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Exile the top two cards of your library. Choose a card exiled this way. You may play that card this turn.
setup:
  A: { library: [ Forest, Island, Swamp ], hand: [ Brief Curiosity ], mana: "{R}" }
  B: {}
steps:
  - { cast: Brief Curiosity, answers: [ Island ] }
  - resolve: all
  - illegal: { play: Forest }
  - { fork: Now, do: [ { play: Island } ] }
  - goto: { turn: 3, step: main1 }
  - illegal: { play: Island }
---
name: A token enters under an opponent with a quoted drawback
cards:
  - name: False Gift
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Target opponent creates two 1/1 black and red Goblin creature tokens with "At the beginning of your upkeep, you lose 1 life."
setup:
  A: { hand: [ False Gift ], mana: "{B}" }
  B: {}
steps:
  - { cast: False Gift, targets: [ B ] }
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - expect: { A: { life: 20 }, B: { life: 18 } }
---
name: A graveyard ability returns the card when a type enters
cards:
  - name: Faithful Nomad
    mana_cost: "{W}"
    type_line: Creature — Kithkin
    power: "1"
    toughness: "1"
    oracle_text: Whenever a Goblin you control enters, you may pay {W}. If you do, return this card from your graveyard to the battlefield.
setup:
  A: { graveyard: [ Faithful Nomad ], hand: [ Raging Goblin ], mana: "{R}", battlefield: [ Plains ] }
  B: {}
steps:
  - { cast: Raging Goblin, answers: [ true ] }
  - resolve: all
  - expect: { A: { battlefield: { Faithful Nomad: 1 } } }
---
name: An opponent's blight is not you putting counters
cards:
  - name: Tar Watcher
    mana_cost: "{B}"
    type_line: Creature — Ouphe
    power: "1"
    toughness: "1"
    oracle_text: Whenever you put one or more -1/-1 counters on a creature, you gain 1 life.
setup:
  A: { battlefield: [ Tar Watcher, 3 Swamp ], hand: [ High Perfect Morcant, Blight Rot ], mana: "{B}{G}{G}{G}" }
  B: { battlefield: [ Wall of Stone ] }
steps:
  - { cast: High Perfect Morcant, pay: [] }
  - resolve: all
  - expect: { A: { life: 20 }, cards: { Wall of Stone: { counters: { -1/-1: 1 } } } }
  - { cast: Blight Rot, targets: [ Wall of Stone ] }
  - resolve: all
  - expect: { A: { life: 21 } }
---
name: Blocking and becoming blocked
cards:
  - name: Thorny Doran
    mana_cost: "{G}"
    type_line: Creature — Treefolk
    power: "1"
    toughness: "5"
    oracle_text: Whenever this creature blocks or becomes blocked, it gets +X/-X until end of turn, where X is the number of Forests you control.
setup:
  A: { battlefield: [ Thorny Doran, 2 Forest ] }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - attack: [ Thorny Doran ]
  - block: { Grizzly Bears: Thorny Doran }
  - resolve: all
  - expect: { cards: { Thorny Doran: { pt: 3/3 } } }
---
name: Creatures tapped this way leave out those already tapped
cards:
  - name: Lull
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Tap all creatures your opponents control. Draw a card for each creature tapped this way.
setup:
  A: { hand: [ Lull ], mana: "{U}" }
  B: { battlefield: [ Grizzly Bears, Llanowar Elves, { card: Hill Giant, tapped: true } ] }
steps:
  - cast: Lull
  - resolve: all
  - expect: { A: { hand: 2 } }
---
name: "\"Them\" after \"all tapped creatures\" is those that were untapped"
cards:
  - {"name":"Second Wind of Eirdu","mana_cost":"{1}{G}","type_line":"Sorcery","oracle_text":"Untap all tapped creatures you control. Put a +1/+1 counter on each of them."}
  - {"name":"Bear","mana_cost":"{1}{G}","type_line":"Creature — Bear","power":"2","toughness":"2","oracle_text":""}
  - {"name":"Ogre","mana_cost":"{3}{R}","type_line":"Creature — Ogre","power":"4","toughness":"4","oracle_text":""}
setup: {A: {hand: [Second Wind of Eirdu], battlefield: [{card: Bear, tapped: true}, Ogre], mana: "{W}{W}{U}{U}{B}{B}{B}{R}{R}{G}{G}{G}"}, B: {}}
steps: [{cast: Second Wind of Eirdu}, {resolve: all}, {expect: {cards: {Bear: {pt: 3/3}, Ogre: {pt: 4/4}}}}]
---
name: "\"Them\" after \"each untapped creature\" is those that were tapped"
cards:
  - {"name":"Deep Drowse","mana_cost":"{1}{G}","type_line":"Sorcery","oracle_text":"Tap each untapped creature your opponents control and put a stun counter on each of them."}
  - {"name":"Bear","mana_cost":"{1}{G}","type_line":"Creature — Bear","power":"2","toughness":"2","oracle_text":""}
  - {"name":"Ogre","mana_cost":"{3}{R}","type_line":"Creature — Ogre","power":"4","toughness":"4","oracle_text":""}
setup: {A: {hand: [Deep Drowse], mana: "{W}{W}{U}{U}{B}{B}{B}{R}{R}{G}{G}{G}"}, B: {battlefield: [{card: Bear, tapped: true}, Ogre]}}
steps: [{cast: Deep Drowse}, {resolve: all}, {expect: {cards: {Ogre: {counters: {stun: 1}}, Bear: {counters: {stun: 0}}}}}]

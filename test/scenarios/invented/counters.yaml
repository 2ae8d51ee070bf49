name: Counters on a dead opposing creature set the life gained
cards:
  - name: Gall Collector
    mana_cost: "{B}"
    type_line: Creature — Ouphe
    power: "1"
    toughness: "1"
    oracle_text: Whenever a creature an opponent controls with one or more -1/-1 counters on it dies, you gain that much life.
setup:
  A: { battlefield: [ Gall Collector ], hand: [ Murder ], mana: "{B}{B}{B}" }
  B: { battlefield: [ { card: Craw Wurm, counters: { -1/-1: 2 } } ] }
steps:
  - { cast: Murder, targets: [ Craw Wurm ] }
  - resolve: all
  - expect: { A: { life: 22 } }
---
name: A creature that had no counter returns with one
cards:
  - name: Stubborn Wretch
    mana_cost: "{B}"
    type_line: Creature — Goblin
    power: "2"
    toughness: "2"
    oracle_text: When this creature dies, if it had no counters on it, return it to the battlefield tapped under its owner's control with a stun counter on it.
setup:
  A: { battlefield: [ Stubborn Wretch ], hand: [ 2 Shock ], mana: "{R}{R}" }
  B: {}
steps:
  - { cast: Shock, targets: [ Stubborn Wretch ] }
  - resolve: all
  - expect: { cards: { Stubborn Wretch: { tapped: true, counters: { stun: 1 } } } }
  - { cast: Shock, targets: [ Stubborn Wretch ] }
  - resolve: all
  - expect: { A: { graveyard: { Stubborn Wretch: 1 } } }
---
name: Attacking while it has a counter
cards:
  - name: Weary Ram
    mana_cost: "{W}"
    type_line: Creature — Goat
    power: "4"
    toughness: "4"
    oracle_text: |-
      This creature enters with two -1/-1 counters on it.
      Whenever this creature attacks while it has a -1/-1 counter on it, remove all -1/-1 counters from it and you gain 1 life.
setup:
  A: { battlefield: [ Weary Ram ] }
  B: {}
steps:
  - attack: [ Weary Ram ]
  - resolve: all
  - expect: { A: { life: 21 }, cards: { Weary Ram: { pt: 4/4 } } }
  - goto: { turn: 3, step: main1 }
  - attack: [ Weary Ram ]
  - expect: { stack: 0 }
---
name: Counters from among creatures pay for an ability
cards:
  - name: Shared Burden
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "{T}, Remove two counters from among creatures you control: Draw a card."
setup:
  A: { battlefield: [ Shared Burden, { card: Hill Giant, counters: { -1/-1: 2 } }, { card: Grizzly Bears, counters: { -1/-1: 1 } } ] }
  B: {}
steps:
  - { activate: Shared Burden, answers: [ { divide: { Hill Giant: 1, Grizzly Bears: 1 } } ] }
  - resolve: all
  - expect: { A: { hand: 1 }, cards: { Hill Giant: { pt: 2/2 }, Grizzly Bears: { pt: 2/2 } } }
---
name: Other keyword counters
cards:
  - name: Threefold Gift
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Put a trample counter, a deathtouch counter, and a +1/+1 counter on target creature you control.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Threefold Gift ], mana: "{G}" }
  B: {}
steps:
  - { cast: Threefold Gift, targets: [ Grizzly Bears ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Grizzly Bears: { pt: 3/3, has: [ trample, deathtouch ] } } }
---
name: Opposing creatures can't have counters put on them
cards:
  - name: Barren Edict
    mana_cost: "{W}"
    type_line: Enchantment
    oracle_text: Creatures your opponents control can't have counters put on them.
setup:
  A: { battlefield: [ Barren Edict, Hill Giant ], hand: [ Darkness Descends ], mana: "{B}{B}{B}{B}" }
  B: { battlefield: [ Grizzly Bears ] }
steps:
  - cast: Darkness Descends
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Hill Giant: { pt: 1/1 } } }
---
name: A counter put this turn lowers a cost
cards:
  - name: Tar Lesson
    mana_cost: "{2}{U}"
    type_line: Sorcery
    oracle_text: |-
      This spell costs {2} less to cast if you put a counter on a creature this turn.
      Draw two cards.
setup:
  A: { hand: [ Tar Lesson, Blight Rot ], mana: "{B}{B}{B}", battlefield: [ Island ] }
  B: { battlefield: [ Wall of Stone ] }
steps:
  - { cast: Blight Rot, targets: [ Wall of Stone ], pay: [] }
  - resolve: all
  - cast: Tar Lesson
  - resolve: all
  - expect: { A: { hand: 2 } }
---
name: Stun counters on each opposing creature
cards:
  - name: Deep Frost
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Tap all creatures target opponent controls. Put two stun counters on each of them.
setup:
  A: { battlefield: [ Savannah Lions ], hand: [ Deep Frost ], mana: "{U}" }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - { cast: Deep Frost, targets: [ B ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Grizzly Bears: { tapped: true, counters: { stun: 1 } }, Hill Giant: { tapped: true, counters: { stun: 1 } }, Savannah Lions: { tapped: false } } }
---
name: Creatures with counters gain a keyword
cards:
  - name: Scar Banner
    mana_cost: "{2}"
    type_line: Artifact
    oracle_text: Each creature you control with a counter on it gets +1/+0 and has menace.
setup:
  A: { battlefield: [ Scar Banner, { card: Hill Giant, counters: { -1/-1: 1 } }, Grizzly Bears ] }
  B: {}
steps:
  - expect: { cards: { Hill Giant: { pt: 3/2, has: [ menace ] }, Grizzly Bears: { pt: 2/2, lacks: [ menace ] } } }
---
name: Cards are drawn for counters removed this way
cards:
  - name: Cleansing Rain
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: Remove all counters from target creature. Draw a card for each counter removed this way.
setup:
  A: { hand: [ Cleansing Rain ], mana: "{W}" }
  B: { battlefield: [ { card: Craw Wurm, counters: { -1/-1: 2, stun: 1 } } ] }
steps:
  - { cast: Cleansing Rain, targets: [ Craw Wurm ] }
  - resolve: all
  - expect: { A: { hand: 3 }, cards: { Craw Wurm: { pt: 6/4 } } }
---
name: Removing any number of counters sets the damage
cards:
  - name: Shedding Brute
    mana_cost: "{R}"
    type_line: Creature — Giant
    power: "5"
    toughness: "5"
    oracle_text: |-
      This creature enters with three -1/-1 counters on it.
      When this creature enters, remove any number of counters from it. It deals that much damage to each opponent.
setup:
  A: { hand: [ Shedding Brute ], mana: "{R}" }
  B: {}
steps:
  - { cast: Shedding Brute, answers: [ 2 ] }
  - resolve: all
  - expect: { B: { life: 18 }, cards: { Shedding Brute: { pt: 4/4 } } }
---
name: Proliferate twice
cards:
  - name: Spreading Bloom
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Put a -1/-1 counter on target creature, then proliferate twice.
setup:
  A: { hand: [ Spreading Bloom ], mana: "{G}" }
  B: { battlefield: [ Craw Wurm ] }
steps:
  - { cast: Spreading Bloom, targets: [ Craw Wurm ], answers: [ [ Craw Wurm ], [ Craw Wurm ] ] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { pt: 3/1 } } }
---
name: Removing up to two counters may remove just one
cards:
  - { name: Light Pruning, mana_cost: "{G}", type_line: Instant, oracle_text: Remove up to two -1/-1 counters from target creature. }
setup:
  A: { battlefield: [{ card: Craw Wurm, counters: { "-1/-1": 3 } }], hand: [Light Pruning], mana: "{G}" }
steps:
  - { cast: Light Pruning, targets: [Craw Wurm] }
  - { resolve: all, answers: [1] }
  - expect: { cards: { Craw Wurm: { pt: 4/2 } } }

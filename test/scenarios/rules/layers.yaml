name: 613.4b The later base power and toughness wins, and counters and anthems stay
setup:
  A: { battlefield: [ { card: Grizzly Bears, counters: { +1/+1: 1 } }, Glorious Anthem ], hand: [ Noggle the Mind, Glamer Gifter ], mana: "{U}{U}{U}{U}" }
  B: {}
steps:
  - { cast: Noggle the Mind, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }
  - { cast: Glamer Gifter, answers: [ Grizzly Bears ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 6/6, is: [ Elf ] } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 3/3, is: [ Noggle ], isNot: [ Bear, green ] } } }
---
name: 613.4a A defined power yields to a base power and follows colour changes
setup:
  A: { battlefield: [ Squawkroaster, "Tam, Mindful First-Year" ], hand: [ Glamer Gifter ], mana: "{U}{U}" }
  B: {}
steps:
  - expect: { cards: { Squawkroaster: { pt: 3/4 } } }
  - { activate: "Tam, Mindful First-Year", targets: [ Squawkroaster ] }
  - resolve: all
  - expect: { cards: { Squawkroaster: { pt: 5/4 } } }
  - { cast: Glamer Gifter, answers: [ Squawkroaster ] }
  - resolve: all
  - expect: { cards: { Squawkroaster: { pt: 4/4 } } }
---
name: 613.1d A changeling that loses its abilities keeps its types
setup:
  A: { battlefield: [ Chitinous Graspling, Morcant's Loyalist, Humility ] }
  B: {}
steps:
  - expect: { cards: { Chitinous Graspling: { pt: 1/1, is: [ Elf, Goblin ], lacks: [ reach ] } } }
---
name: 613.3 Losing all creature types overrides changeling
setup:
  A: { battlefield: [ Chitinous Graspling, Morcant's Loyalist ], hand: [ Nameless Inversion ], mana: "{B}{B}" }
  B: {}
steps:
  - { cast: Nameless Inversion, targets: [ Chitinous Graspling ] }
  - resolve: all
  - expect: { cards: { Chitinous Graspling: { pt: 6/1, isNot: [ Elf ] } } }
---
name: 613.7c A keyword counter gets a new timestamp with another of its kind
cards:
  - name: Feather Mark
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Put a flying counter on target creature.
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ 2 Feather Mark, Noggle the Mind ], mana: "{U}{U}{U}{U}" }
  B: {}
steps:
  - { cast: Feather Mark, targets: [ Grizzly Bears ] }
  - resolve: all
  - { cast: Noggle the Mind, targets: [ Grizzly Bears ], pay: [] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { lacks: [ flying ] } } }
  - { cast: Feather Mark, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { has: [ flying ], counters: { flying: 2 } } } }
---
name: 613.7e Equipment takes a new timestamp when it moves
cards:
  - name: Wing Harness
    mana_cost: "{1}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Equipped creature has flying.
      Equip {0}
setup:
  A: { battlefield: [ Grizzly Bears, Hill Giant, { card: Wing Harness, attachedTo: Grizzly Bears }, Humility ] }
  B: {}
steps:
  - expect: { cards: { Grizzly Bears: { lacks: [ flying ] } } }
  - { activate: Wing Harness, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { has: [ flying ] } } }
---
name: 613.8a A type effect waits for the one it depends on
cards:
  - name: Elf Creed
    mana_cost: "{G}"
    type_line: Enchantment
    oracle_text: Goblins you control are Elves in addition to their other types.
  - name: Goblin Creed
    mana_cost: "{R}"
    type_line: Enchantment
    oracle_text: Bears you control are Goblins in addition to their other types.
setup:
  A: { battlefield: [ Elf Creed, Goblin Creed, Grizzly Bears ] }
  B: {}
steps:
  - expect: { cards: { Grizzly Bears: { is: [ Bear, Goblin, Elf ] } } }
---
name: 613.8a Blood Moon removes an earlier land's type-granting ability
setup:
  A: { battlefield: [ "Urborg, Tomb of Yawgmoth", Forest, Blood Moon ] }
  B: {}
steps:
  - expect: { cards: { Forest: { isNot: [ Swamp ] }, "Urborg, Tomb of Yawgmoth": { is: [ Mountain ], isNot: [ Swamp ] } } }
---
name: 613.6 An effect goes on applying after its ability is removed
setup:
  A: { battlefield: [ Opalescence, Humility, Glorious Anthem, Hill Giant ] }
  B: {}
steps:
  - expect: { cards: { Humility: { pt: 1/1 }, Glorious Anthem: { pt: 1/1 }, Hill Giant: { pt: 1/1 } } }
---
name: 613.1e A colour change feeds a later layer
cards:
  - name: Red Banner
    mana_cost: "{R}"
    type_line: Enchantment
    oracle_text: Red creatures get +1/+1.
  - name: Blush
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: Target creature becomes red until end of turn.
setup:
  A: { battlefield: [ Red Banner, Grizzly Bears ], hand: [ Blush ], mana: "{R}" }
  B: {}
steps:
  - { cast: Blush, targets: [ Grizzly Bears ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 3/3, isNot: [ green ] } } }
---
name: 611.2c A resolved effect does not reach later creatures
setup:
  A: { hand: [ Curious Colossus ], mana: "{W}{W}{W}{W}{W}{W}{W}" }
  B: { battlefield: [ Serra Angel, 2 Plains ], hand: [ Raise the Alarm, Momentary Blink ] }
steps:
  - cast: Curious Colossus
  - resolve: all
  - expect: { cards: { Serra Angel: { pt: 1/1, is: [ Angel, Coward ] } } }
  - { cast: Momentary Blink, by: B, targets: [ Serra Angel ] }
  - resolve: all
  - expect: { cards: { Serra Angel: { pt: 4/4, has: [ flying ] } } }
---
name: 613.1b The later control effect wins until it ends
setup:
  A: { battlefield: [ { card: Mind Control, attachedTo: Hill Giant } ] }
  B: { battlefield: [ Hill Giant, 3 Mountain ], hand: [ Act of Treason ] }
steps:
  - goto: { turn: 2, step: main1 }
  - { cast: Act of Treason, targets: [ Hill Giant ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { controller: B } } }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Hill Giant: { controller: A } } }
---
name: 613.8a Control of an Aura decides control of what it enchants
cards:
  - name: Aura Theft
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Gain control of target enchantment.
setup:
  A: { battlefield: [ Hill Giant ], hand: [ Aura Theft ], mana: "{U}" }
  B: { battlefield: [ { card: Mind Control, attachedTo: Hill Giant } ] }
steps:
  - expect: { cards: { Hill Giant: { controller: B } } }
  - { cast: Aura Theft, targets: [ Mind Control ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { controller: A } } }
  - illegal: { attack: [ Hill Giant ] }
---
name: 611.2b A duration that has already ended never starts
cards:
  - name: Charmer
    mana_cost: "{U}"
    type_line: Creature — Wizard
    power: "1"
    toughness: "1"
    oracle_text: When this creature enters, gain control of target creature an opponent controls for as long as you control this creature.
setup:
  A: { hand: [ Charmer ], mana: "{U}" }
  B: { battlefield: [ Hill Giant ], hand: [ Shock ], mana: "{R}" }
steps:
  - cast: Charmer
  - resolve: top
  - { cast: Shock, by: B, targets: [ Charmer ] }
  - resolve: all
  - expect: { cards: { Hill Giant: { controller: B } } }
---
name: 611.2b A duration does not resume when control comes back
cards:
  - name: Charmer
    mana_cost: "{U}"
    type_line: Creature — Wizard
    power: "1"
    toughness: "1"
    oracle_text: When this creature enters, gain control of target creature an opponent controls for as long as you control this creature.
setup:
  A: { hand: [ Charmer ], mana: "{U}" }
  B: { battlefield: [ Hill Giant, 3 Mountain ], hand: [ Act of Treason ] }
steps:
  - cast: Charmer
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Hill Giant: { controller: A } } }
  - { cast: Act of Treason, targets: [ Charmer ] }
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - expect: { cards: { Hill Giant: { controller: B }, Charmer: { controller: A } } }
---
name: 611.2a Until end of combat and until the end of your next turn
cards:
  - name: Two Boons
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Target creature gets +1/+0 until end of combat. It gains reach until the end of your next turn.
setup:
  A: { battlefield: [ Grizzly Bears, Forest ], mana: "{G}", hand: [ Two Boons ] }
  B: {}
steps:
  - attack: [ Grizzly Bears ]
  - { cast: Two Boons, targets: [ Grizzly Bears ] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 17 }, cards: { Grizzly Bears: { pt: 2/2 } } }
  - goto: { turn: 3, step: end }
  - expect: { cards: { Grizzly Bears: { has: [ reach ] } } }
  - goto: { turn: 4, step: upkeep }
  - expect: { cards: { Grizzly Bears: { lacks: [ reach ] } } }
---
name: 613.4d A switch applies after later modifications
cards:
  - name: Topsy
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Switch target creature's power and toughness until end of turn.
setup:
  A: { battlefield: [ Giant Spider ], hand: [ 2 Topsy, Reckless Ransacking ], mana: "{U}{U}{R}{R}" }
  B: {}
steps:
  - { cast: Topsy, targets: [ Giant Spider ] }
  - resolve: all
  - { cast: Reckless Ransacking, targets: [ Giant Spider ], pay: [] }
  - resolve: all
  - expect: { cards: { Giant Spider: { pt: 6/5 } } }
  - { cast: Topsy, targets: [ Giant Spider ] }
  - resolve: all
  - expect: { cards: { Giant Spider: { pt: 5/6 } } }

# Entering, ascend and leaving combat.
# Results are model-derived from the cards and the rules.
name: '614.12 Purphoros as the fifth red symbol enters untapped against Authority of the Consuls, and triggers it'
setup:
  A:
    {
      mana: '{R}{R}{R}{R}',
      battlefield: [2 Hurloon Minotaur],
      hand: [{ card: 'Purphoros, God of the Forge', as: g }],
    }
  B: { battlefield: [Authority of the Consuls] }
steps:
  - cast: g
  - resolve: all
  - expect: { B: { life: 21 }, cards: { g: { tapped: false, is: [Creature] } } }
---
name: '614.12 Purphoros with five red symbols already there enters tapped'
setup:
  A:
    {
      mana: '{R}{R}{R}{R}',
      battlefield: [2 Hurloon Minotaur, Goblin Piker],
      hand: [{ card: 'Purphoros, God of the Forge', as: g }],
    }
  B: { battlefield: [Imposing Sovereign] }
steps:
  - cast: g
  - resolve: all
  - expect: { cards: { g: { tapped: true } } }
---
name: '614.12 Nylea as the fifth green symbol gets no counter from Renata'
setup:
  A:
    {
      mana: '{G}{G}{G}{G}',
      battlefield: ['Renata, Called to the Hunt', Elvish Warrior],
      hand: [{ card: 'Nylea, God of the Hunt', as: g }],
    }
steps:
  - cast: g
  - resolve: all
  - expect: { cards: { g: { pt: 6/6 } } }
---
name: '614.12 Rusted Relic as the third artifact gets no counter from Grumgully'
setup:
  A:
    {
      mana: '{G}{G}{G}{G}',
      battlefield: ['Grumgully, the Generous', 2 Memnite],
      hand: [Rusted Relic],
    }
steps:
  - cast: Rusted Relic
  - resolve: all
  - expect: { cards: { Rusted Relic: { pt: 5/5 } } }
---
name: "614.12 Rusted Relic as the fourth artifact gets Grumgully's counter"
setup:
  A:
    {
      mana: '{G}{G}{G}{G}',
      battlefield: ['Grumgully, the Generous', 3 Memnite],
      hand: [Rusted Relic],
    }
steps:
  - cast: Rusted Relic
  - resolve: all
  - expect: { cards: { Rusted Relic: { pt: 6/6 } } }
---
name: '614.12 A reanimated Erebos does not count his own symbol'
setup:
  A:
    {
      mana: '{B}',
      battlefield: [2 Black Knight],
      hand: [Reanimate],
      graveyard: [{ card: 'Erebos, God of the Dead', as: g }],
    }
  B: { battlefield: [Imposing Sovereign] }
steps:
  - { cast: Reanimate, targets: [g] }
  - resolve: all
  - expect: { cards: { g: { tapped: false, is: [Creature] } } }
---
name: '614.12 A Clone of Thassa does not count the copied symbol'
strict: false
setup:
  A: { mana: '{U}{U}{U}{U}', battlefield: [2 Air Elemental], hand: [{ card: Clone, as: c }] }
  B:
    {
      battlefield: [{ card: 'Thassa, God of the Sea', as: g }, 2 Air Elemental, Imposing Sovereign],
    }
steps:
  - cast: c
  - { resolve: all, answers: [true, g] }
  - expect: { cards: { c: { tapped: false, is: [Creature, God] } } }
---
name: '614.12 Opalescence does not make Dawn of a New Age count itself'
setup:
  A: { mana: '{W}{W}', battlefield: [Opalescence, Memnite], hand: [Dawn of a New Age] }
steps:
  - cast: Dawn of a New Age
  - resolve: all
  - expect: { cards: { Dawn of a New Age: { counters: { hope: 1 } } } }
---
name: '614.12 The fifth enchantment enters untapped beside Starfield of Nyx'
setup:
  A:
    {
      mana: '{W}{W}{W}',
      battlefield: [Starfield of Nyx, 3 Hardened Scales],
      hand: [Glorious Anthem],
    }
  B: { battlefield: [Imposing Sovereign] }
steps:
  - cast: Glorious Anthem
  - resolve: all
  - expect: { cards: { Glorious Anthem: { tapped: false, is: [Creature] } } }
---
name: '702.131b A tenth permanent lost to the legend rule still gives the blessing'
strict: false
setup:
  A:
    {
      mana: '{W}',
      battlefield: [Skymarcher Aspirant, 'Isamaru, Hound of Konda', 7 Wastes],
      hand: ['Isamaru, Hound of Konda'],
    }
steps:
  - cast: 'Isamaru, Hound of Konda'
  - resolve: all
  - expect: { A: { battlefield: 9 }, cards: { Skymarcher Aspirant: { has: [flying] } } }
---
name: '702.131b Beast Within on one of nine permanents never makes ten'
setup:
  A: { mana: '{G}{G}{G}', battlefield: [Skymarcher Aspirant, 8 Wastes], hand: [Beast Within] }
steps:
  - { cast: Beast Within, targets: [Wastes], pay: [] }
  - resolve: all
  - expect: { A: { battlefield: 9 }, cards: { Skymarcher Aspirant: { lacks: [flying] } } }
---
name: '702.131b Taking a tenth permanent for a turn gives the blessing for good'
setup:
  A: { mana: '{R}{R}{R}', battlefield: [Dusk Charger, 8 Wastes], hand: [Act of Treason] }
  B: { battlefield: [Memnite] }
steps:
  - { cast: Act of Treason, targets: [Memnite], pay: [] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { A: { battlefield: 9 }, cards: { Dusk Charger: { pt: 5/5 } } }
---
name: '702.131b Under Humility ten permanents give no blessing'
setup:
  A:
    { mana: '{W}{W}{R}', battlefield: [Dusk Charger, 8 Wastes], hand: [Memnite, Shock, Disenchant] }
  B: { battlefield: [Humility] }
steps:
  - cast: Memnite
  - resolve: all
  - { cast: Shock, targets: [Memnite], pay: [] }
  - resolve: all
  - { cast: Disenchant, targets: [Humility], pay: [] }
  - resolve: all
  - expect: { cards: { Dusk Charger: { pt: 3/3 } } }
---
name: '702.131a Ten permanents without ascend give nothing until Secrets of the Golden City resolves'
setup:
  A: { battlefield: [10 Island], hand: [Secrets of the Golden City] }
steps:
  - cast: Secrets of the Golden City
  - resolve: all
  - expect: { A: { hand: 3 } }
---
name: "702.131d A Saproling that is the tenth permanent enters as a 3/3 for Garruk's Packleader"
strict: false
setup:
  step: untap
  A: { battlefield: [Tendershoot Dryad, Garruk's Packleader, 7 Wastes] }
steps:
  - goto: upkeep
  - resolve: all
  - expect: { A: { hand: 1 }, cards: { Saproling: { pt: 3/3 } } }
---
name: '702.131b Turning an ascend creature face up among ten permanents gives the blessing'
setup:
  A:
    {
      mana: '{W}{W}{U}{U}{U}',
      battlefield: ['Ixidor, Reality Sculptor', 8 Wastes],
      hand: [Soul Summons],
      library: [{ card: Dusk Charger, as: d }, Wastes],
    }
steps:
  - { cast: Soul Summons, pay: [Wastes] }
  - resolve: all
  - { activate: 'Ixidor, Reality Sculptor', targets: [d] }
  - resolve: all
  - expect: { cards: { d: { pt: 5/5 } } }
---
name: '506.4 A blocking Nylea leaves combat when Ephemerate drops her devotion for a moment'
setup:
  A: { battlefield: [Hill Giant] }
  B:
    {
      battlefield: [Plains, { card: 'Nylea, God of the Hunt', as: g }, 2 Elvish Warrior],
      hand: [Ephemerate],
    }
steps:
  - attack: [Hill Giant]
  - block: { g: Hill Giant }
  - { by: B, cast: Ephemerate, targets: [Elvish Warrior] }
  - resolve: all
  - expect: { cards: { g: { blocking: false, is: [Creature] } } }
  - goto: main2
  - expect: { B: { life: 20 }, cards: { Hill Giant: { damage: 0 } } }
---
name: '506.4 Nylea stays in combat when her devotion stays at five through a blink'
setup:
  A:
    {
      battlefield: [Plains, { card: 'Nylea, God of the Hunt', as: g }, 3 Elvish Warrior],
      hand: [Cloudshift],
    }
steps:
  - attack: [g]
  - { cast: Cloudshift, targets: [Elvish Warrior] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 14 } }
---
name: '506.4 Rusted Relic leaves combat when its third artifact is blinked'
setup:
  A: { battlefield: [Plains, Rusted Relic, 2 Memnite], hand: [Cloudshift] }
steps:
  - attack: [Rusted Relic]
  - { cast: Cloudshift, targets: [Memnite] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 20 }, cards: { Rusted Relic: { pt: 5/5 } } }
---
name: "506.4 Rusted Relic leaves combat when Deadly Dispute's cost takes its third artifact"
setup:
  A: { battlefield: [2 Swamp, Rusted Relic, 2 Memnite], hand: [Deadly Dispute] }
steps:
  - attack: [Rusted Relic]
  - { cast: Deadly Dispute, answers: [Memnite] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 20 }, cards: { Rusted Relic: { pt: 5/5 } } }
---
name: '506.4 Flickering March of the Machines takes an attacking Sol Ring out of combat'
setup:
  A: { battlefield: [2 Plains, March of the Machines, Sol Ring], hand: [Flicker of Fate] }
steps:
  - attack: [Sol Ring]
  - { cast: Flicker of Fate, targets: [March of the Machines] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 20 } }
---
name: '506.4 Flickering Control Magic takes the stolen attacker out of combat'
strict: false
setup:
  A:
    {
      battlefield: [2 Plains, { card: Control Magic, attachedTo: Hill Giant }],
      hand: [Flicker of Fate],
    }
  B: { battlefield: [Hill Giant] }
steps:
  - attack: [Hill Giant]
  - { cast: Flicker of Fate, targets: [Control Magic] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 20 }, cards: { Hill Giant: { controller: A } } }
---
name: '506.4 An attacked planeswalker that changes control twice takes no damage'
setup:
  A: { battlefield: [5 Mountain, Hill Giant], hand: [Word of Seizing] }
  B: { battlefield: [Jace Beleren, Mountain], hand: [Brand] }
steps:
  - attack: [{ Hill Giant: Jace Beleren }]
  - { cast: Word of Seizing, targets: [Jace Beleren] }
  - resolve: all
  - { by: B, cast: Brand }
  - resolve: all
  - goto: main2
  - expect:
      { B: { life: 20 }, cards: { Jace Beleren: { controller: B, counters: { loyalty: 3 } } } }
---
name: '506.4c An attacked planeswalker that becomes a creature takes no damage'
setup:
  A: { battlefield: [Hill Giant, Craw Wurm] }
  B: { battlefield: [{ card: Jace Beleren, as: j }, 6 Island], hand: [Mirrorform] }
steps:
  - attack: [{ Hill Giant: j }]
  - { by: B, cast: Mirrorform, targets: [Craw Wurm] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 20 }, cards: { j: { pt: 6/4, damage: 0 } } }
---
name: '506.4 A planeswalker that is a land for a moment is no longer attacked'
setup:
  A: { battlefield: [Hill Giant, 3 Forest, Vedalken Orrery], hand: [Song of the Dryads] }
  B: { battlefield: [{ card: Jace Beleren, as: j }, 2 Plains], hand: [Disenchant] }
steps:
  - attack: [{ Hill Giant: j }]
  - { cast: Song of the Dryads, targets: [j] }
  - resolve: all
  - { by: B, cast: Disenchant, targets: [Song of the Dryads] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 20 }, cards: { j: { zone: battlefield, counters: { loyalty: 3 } } } }
---
name: '506.4 An attacker that is turned face down stays in combat'
setup:
  A: { battlefield: [Craw Wurm] }
  B: { battlefield: [2 Island], hand: [Cyber Conversion] }
steps:
  - attack: [Craw Wurm]
  - { by: B, cast: Cyber Conversion, targets: [Craw Wurm] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 18 } }
---
name: '506.4 Homeward Path leaves an attacker of its owner in combat'
setup:
  A: { battlefield: [Hill Giant, { card: Craw Wurm, owner: B }] }
  B: { battlefield: [Homeward Path] }
steps:
  - attack: [Hill Giant, Craw Wurm]
  - { by: B, activate: Homeward Path }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 17 } }
---
name: '702.19d A trampler whose blocker phases out assigns all its damage to the player'
setup:
  A: { battlefield: [Colossal Dreadmaw] }
  B: { battlefield: [Island, Hill Giant], hand: [Slip Out the Back] }
steps:
  - attack: [Colossal Dreadmaw]
  - block: { Hill Giant: Colossal Dreadmaw }
  - { by: B, cast: Slip Out the Back, targets: [Hill Giant] }
  - resolve: all
  - goto: main2
  - expect: { B: { life: 14 } }

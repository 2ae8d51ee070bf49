# Cards of Commander lists that choose, count and refer.
- name: 'Shadrix Silverquill: two modes for different players, or none'
  setup:
    A: { battlefield: [Shadrix Silverquill] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - fork: none
      do:
        - answer: { A: [{ modes: [] }] }
        - { goto: beginCombat }
        - expect: { stack: 0 }
    - answer: { A: [{ modes: [2, 3] }, B] }
    - { goto: beginCombat }
    - resolve: all
    - expect:
        {
          B: { life: 39, hand: 1 },
          cards: { Shadrix Silverquill: { pt: 3/6 }, Grizzly Bears: { pt: 2/2 } },
        }

- name: 'Shadrix Silverquill: no mode can be chosen with only one player to target'
  setup:
    A: { battlefield: [Shadrix Silverquill] }
    B: { battlefield: [Leyline of Sanctity] }
  steps:
    - { goto: beginCombat }
    - expect: { stack: 0 }

- name: 'Ripples of Potential: only what was proliferated can phase out'
  setup:
    A:
      {
        hand: [Ripples of Potential, Pyroclasm],
        mana: '{C}{U}{R}{R}',
        battlefield:
          [
            { card: Llanowar Elves, counters: { charge: 1 } },
            { card: Grizzly Bears, counters: { charge: 1 } },
          ],
      }
  steps:
    - { cast: Ripples of Potential }
    - { resolve: all, answers: [[Llanowar Elves], [Llanowar Elves]] }
    - { cast: Pyroclasm }
    - resolve: all
    - expect: { A: { graveyard: [Ripples of Potential, Pyroclasm, Grizzly Bears] } }

- name: 'Chancellor of the Forge: a Goblin for each creature'
  setup:
    A:
      {
        hand: [Chancellor of the Forge],
        mana: '{C}{C}{C}{C}{R}{R}{R}',
        battlefield: [Grizzly Bears],
      }
  steps:
    - { cast: Chancellor of the Forge }
    - resolve: all
    - expect: { A: { battlefield: { Phyrexian Goblin: 2 } } }

- name: "Ob Nixilis of the Black Oath: the emblem's ability can be activated"
  setup:
    A:
      {
        battlefield: [{ card: Ob Nixilis of the Black Oath, counters: { loyalty: 8 } }, Hill Giant],
        mana: '{B}{B}',
      }
  steps:
    - { activate: Ob Nixilis of the Black Oath, ability: '-8' }
    - resolve: all
    - { activate: Emblem }
    - resolve: all
    - expect: { A: { life: 43, hand: 3, battlefield: 0 } }

- name: 'Lazav, Dimir Mastermind: the copy keeps its name, hexproof and the ability'
  setup:
    A: { battlefield: ['Lazav, Dimir Mastermind'], hand: [2 Murder], mana: '{B}{B}{B}{B}{B}{B}' }
    B: { battlefield: [Grizzly Bears, Craw Wurm] }
  steps:
    - { cast: Murder, targets: [Grizzly Bears] }
    - { resolve: all, answers: [true] }
    - expect:
        {
          cards: { 'Lazav, Dimir Mastermind': { pt: 2/2, has: [hexproof], is: [legendary, Bear] } },
        }
    - { cast: Murder, targets: [Craw Wurm] }
    - { resolve: all, answers: [true] }
    - expect: { cards: { 'Lazav, Dimir Mastermind': { pt: 6/4 } } }

- name: "Lifestream's Blessing: the power is that at the time of casting"
  setup:
    A:
      {
        hand: ["Lifestream's Blessing"],
        mana: '{C}{C}{C}{C}{G}{G}',
        battlefield: [Craw Wurm, Grizzly Bears],
      }
    B: { hand: [Murder], mana: '{B}{B}{B}' }
  steps:
    - { cast: "Lifestream's Blessing" }
    - { by: B, cast: Murder, targets: [Craw Wurm] }
    - resolve: all
    - expect: { A: { hand: 6, life: 40 } }

- name: 'Misleading Signpost: an attacker is sent at another opponent'
  setup:
    A: { battlefield: [Hill Giant] }
    B: { hand: [Misleading Signpost], battlefield: [3 Island] }
    C: {}
  steps:
    - { attack: [{ Hill Giant: B }] }
    - { by: B, cast: Misleading Signpost }
    - answer: { B: [true, C] }
    - resolve: all
    - { goto: main2 }
    - expect: { B: { life: 40 }, C: { life: 37 } }

- name: 'Portal Mage: it does nothing outside the declare attackers step'
  setup:
    A: { battlefield: [Hill Giant] }
    B: { hand: [Portal Mage], battlefield: [3 Island] }
    C: {}
  steps:
    - { attack: [{ Hill Giant: C }] }
    - fork: in time
      do:
        - { by: B, cast: Portal Mage }
        - answer: { B: [true, B] }
        - resolve: all
        - expect: { cards: { Hill Giant: { attacking: B } } }
    - { goto: declareBlockers }
    - { by: B, cast: Portal Mage }
    - resolve: all
    - expect: { cards: { Hill Giant: { attacking: C } } }

- name: 'Spell Crumple: both spells go to the bottom'
  setup:
    A: { hand: [Shock], mana: '{R}', library: [Forest] }
    B: { hand: [Spell Crumple], mana: '{C}{U}{U}', library: [Island] }
  steps:
    - { cast: Shock, targets: [B] }
    - { by: B, cast: Spell Crumple, targets: [Shock] }
    - resolve: all
    - expect:
        {
          A: { library: [Forest, Shock], graveyard: 0 },
          B: { life: 40, library: [Island, Spell Crumple], graveyard: 0 },
        }

- name: 'Arcane Artisan: only its own tokens are exiled after it leaves'
  setup:
    A:
      {
        battlefield: [Arcane Artisan, { card: Grizzly Bears, token: true }],
        hand: [Craw Wurm, Murder],
        mana: '{U}{U}{U}{B}{B}{B}',
      }
  steps:
    - { activate: Arcane Artisan, targets: [A] }
    - { resolve: all, answers: [Craw Wurm] }
    - expect: { A: { battlefield: 3 } }
    - { cast: Murder, targets: [Arcane Artisan] }
    - resolve: all
    - { goto: end }
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] } }

- name: 'Odric, Lunarch Marshal: each keyword is shared, and a variant of hexproof as it is'
  setup:
    A: { battlefield: ['Odric, Lunarch Marshal', Serra Angel, Knight of Grace] }
    B: { hand: [Murder, Shock], battlefield: [3 Swamp, Mountain] }
  steps:
    - { goto: beginCombat }
    - resolve: all
    - expect:
        {
          cards:
            {
              'Odric, Lunarch Marshal':
                { has: [flying, vigilance, first strike], lacks: [trample, haste] },
            },
        }
    - { illegal: { by: B, cast: Murder, targets: ['Odric, Lunarch Marshal'] } }
    - { by: B, cast: Shock, targets: ['Odric, Lunarch Marshal'] }

- name: "Ashling's Prerogative: the other creatures enter tapped"
  setup:
    answers: { A: [even] }
    A:
      {
        battlefield: ["Ashling's Prerogative"],
        hand: [Grizzly Bears, Llanowar Elves],
        mana: '{G}{G}{G}',
      }
  steps:
    - { cast: Grizzly Bears }
    - resolve: all
    - { cast: Llanowar Elves }
    - resolve: all
    - expect:
        {
          cards:
            {
              Grizzly Bears: { tapped: false, has: [haste] },
              Llanowar Elves: { tapped: true, lacks: [haste] },
            },
        }

- name: 'Reaver Titan: cheap spells cannot target it'
  setup:
    A: { hand: [Shatter, Demolish], mana: '{R}{R}{R}{R}' }
    B: { battlefield: [Reaver Titan] }
  steps:
    - { illegal: { cast: Shatter, targets: [Reaver Titan] } }
    - { cast: Demolish, targets: [Reaver Titan] }
    - resolve: all
    - expect: { B: { battlefield: 0 } }

- name: "First Family: the colors of permanents and of this turn's spells"
  setup:
    A:
      {
        hand: [First Family, Shock],
        mana: '{C}{C}{G}{U}{R}',
        battlefield: [Grizzly Bears, Serra Angel],
      }
    B: { battlefield: [Walking Corpse] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { cast: First Family }
    - resolve: all
    - expect: { A: { hand: 4, life: 44 } }

- name: 'Ugin, the Ineffable: the card comes to hand when its Spirit leaves, on any later turn'
  setup:
    A: { battlefield: ['Ugin, the Ineffable'], library: [Craw Wurm, Forest] }
    B: { hand: [Shock], battlefield: [Mountain] }
  steps:
    - { activate: 'Ugin, the Ineffable', ability: '+1' }
    - resolve: all
    - { goto: { turn: 2, step: main1 } }
    - expect: { A: { hand: 0 } }
    - { by: B, cast: Shock, targets: [Spirit] }
    - resolve: all
    - expect: { A: { hand: [Craw Wurm] } }

- name: 'Stick Together: each player keeps a party'
  setup:
    A:
      {
        hand: [Stick Together],
        mana: '{C}{C}{C}{W}{W}',
        battlefield: [Prodigal Pyromancer, Fugitive Wizard, Grizzly Bears],
      }
    B: { battlefield: [Soul Warden] }
  steps:
    - { cast: Stick Together }
    - answer: { B: [Soul Warden] }
    - { resolve: all, answers: [Fugitive Wizard] }
    - expect: { A: { battlefield: [Fugitive Wizard] }, B: { battlefield: 1 } }

- name: 'Aetheric Amplifier: your own counters are doubled'
  setup:
    A: { battlefield: [Aetheric Amplifier], poison: 2, mana: '{C}{C}{C}{C}' }
    B: { poison: 1 }
  steps:
    - { activate: Aetheric Amplifier, ability: '{4}', modes: [2] }
    - resolve: all
    - expect: { A: { poison: 4 }, B: { poison: 1 } }

- name: 'Reins of Power: the two players swap creatures for the turn'
  setup:
    A: { hand: [Reins of Power], mana: '{C}{C}{U}{U}', battlefield: [Grizzly Bears] }
    B: { battlefield: [{ card: Craw Wurm, tapped: true }] }
    C: { battlefield: [Hill Giant] }
  steps:
    - { cast: Reins of Power, targets: [B] }
    - resolve: all
    - expect:
        {
          cards:
            {
              Craw Wurm: { controller: A, tapped: false, has: [haste] },
              Grizzly Bears: { controller: B, has: [haste] },
              Hill Giant: { controller: C, lacks: [haste] },
            },
        }
    - { goto: { turn: 2, step: upkeep } }
    - expect: { A: { battlefield: [Grizzly Bears] } }

- name: 'Master Biomancer: other creatures enter as Mutants with counters'
  setup:
    A: { battlefield: [Master Biomancer], hand: [Grizzly Bears], mana: '{G}{G}' }
  steps:
    - { cast: Grizzly Bears }
    - resolve: all
    - expect:
        {
          cards:
            {
              Grizzly Bears: { pt: 4/4, is: [Mutant, Bear] },
              Master Biomancer: { isNot: [Mutant] },
            },
        }

- name: 'Teferi, Mage of Zhalfir: your creature cards have flash'
  setup:
    active: B
    A:
      {
        battlefield: ['Teferi, Mage of Zhalfir'],
        hand: [Grizzly Bears, Divination],
        mana: '{G}{G}{U}{U}{U}',
      }
  steps:
    - { illegal: { by: A, cast: Divination } }
    - { by: A, cast: Grizzly Bears }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { lacks: [flash] } } }

- name: 'This Is How It Ends: an impossible option can be chosen'
  setup:
    A: { hand: [This Is How It Ends], mana: '{C}{C}{C}{B}' }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: This Is How It Ends, targets: [Grizzly Bears] }
    - fork: life
      do:
        - answer: { B: [{ option: loseLife }] }
        - resolve: all
        - expect: { B: { life: 35, library: 31 } }
    - answer: { B: [{ option: top }] }
    - resolve: all
    - expect: { B: { life: 40, library: 31 } }

- name: 'Triarch Stalker: creatures attacking the chosen player have menace'
  setup:
    A: { battlefield: [Triarch Stalker, Grizzly Bears] }
    B: {}
    C: {}
  steps:
    - { goto: beginCombat }
    - { resolve: all, answers: [C] }
    - { attack: [{ Triarch Stalker: B }, { Grizzly Bears: C }] }
    - expect: { cards: { Triarch Stalker: { lacks: [menace] }, Grizzly Bears: { has: [menace] } } }

- name: 'Volcanic Offering: an opponent chooses the second target of each pair'
  setup:
    A: { hand: [Volcanic Offering], mana: '{C}{C}{C}{C}{R}' }
    B: { battlefield: [Taiga, Tundra, Grizzly Bears, Craw Wurm] }
  steps:
    - { cast: Volcanic Offering, targets: [Taiga, Taiga, Craw Wurm, Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: [Tundra] } }

- name: 'Impact Resonance: the greatest single amount, not the total'
  setup:
    A: { hand: [Impact Resonance, Shock, Lightning Bolt], mana: '{C}{R}{R}{R}' }
    B: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Shock, targets: [B] }
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - { cast: Impact Resonance, targets: [Craw Wurm] }
    - resolve: all
    - expect: { cards: { Craw Wurm: { damage: 3 } } }

- name: 'Faerie Artisans: each new copy takes the place of the last'
  setup:
    A: { hand: [Grizzly Bears, Llanowar Elves], mana: '{G}{G}{G}' }
    B: { battlefield: [Faerie Artisans, { card: Hill Giant, token: true }] }
  steps:
    - { cast: Grizzly Bears }
    - resolve: all
    - { cast: Llanowar Elves }
    - resolve: all
    - expect: { B: { battlefield: [Faerie Artisans, Hill Giant, Llanowar Elves] } }

- name: 'Prototype Portal: it cannot be activated for less'
  setup:
    A: { hand: [Prototype Portal, Millstone], mana: '{C}{C}{C}{C}{C}' }
  steps:
    - { cast: Prototype Portal }
    - { resolve: all, answers: [true] }
    - { illegal: { activate: Prototype Portal } }

- name: 'Roar of Resistance: only attackers against your opponents grow'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant] }
    B: { battlefield: [Roar of Resistance, 2 Mountain] }
    C: {}
  steps:
    - { attack: [{ Grizzly Bears: B }, { Hill Giant: C }] }
    - answer: { B: [true] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Hill Giant: { pt: 5/3 } } }

- name: 'Frontline Heroism: the copy targets the new Soldier'
  setup:
    A: { battlefield: [Frontline Heroism, Grizzly Bears], hand: [Giant Growth], mana: '{G}' }
  steps:
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 5/5 }, Soldier: { pt: 4/4 } } }

- name: 'Zada, Hedron Grinder: a copy for each other creature of yours that it could target'
  setup:
    A:
      {
        battlefield: ['Zada, Hedron Grinder', Grizzly Bears, Llanowar Elves, Argothian Enchantress],
        hand: [Giant Growth],
        mana: '{G}',
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - fork: another target
      do:
        - { cast: Giant Growth, targets: [Grizzly Bears] }
        - expect: { stack: 1 }
    - { cast: Giant Growth, targets: ['Zada, Hedron Grinder'] }
    - { resolve: all, answers: [[Grizzly Bears, Llanowar Elves]] }
    - expect:
        {
          cards:
            {
              'Zada, Hedron Grinder': { pt: 6/6 },
              Grizzly Bears: { pt: 5/5 },
              Llanowar Elves: { pt: 4/4 },
              Argothian Enchantress: { pt: 0/1 },
              Hill Giant: { pt: 3/3 },
            },
        }

- name: 'Melek, Izzet Paragon: only a spell from the library is copied'
  setup:
    A:
      {
        battlefield: ['Melek, Izzet Paragon'],
        hand: [Lightning Bolt],
        library: [Shock, Forest],
        mana: '{R}{R}',
      }
  steps:
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 33 } }

- name: 'Rejoin the Fight: each opponent chooses a different card'
  setup:
    A:
      {
        hand: [Rejoin the Fight],
        mana: '{C}{C}{C}{C}{C}{B}',
        graveyard: [Grizzly Bears, Llanowar Elves, Craw Wurm],
      }
    B: {}
    C: {}
  steps:
    - { cast: Rejoin the Fight }
    - answer: { B: [Llanowar Elves] }
    - answer: { C: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: [Llanowar Elves, Grizzly Bears] } }

- name: 'Strago and Relm: the creature has haste, and is sacrificed at the end step'
  setup:
    A: { battlefield: [Strago and Relm], mana: '{R}{R}{R}' }
    B: { library: [Forest, Craw Wurm] }
  steps:
    - { activate: Strago and Relm, targets: [B] }
    - { resolve: all, answers: [true] }
    - expect: { cards: { Craw Wurm: { controller: A, has: [haste] } } }
    - { goto: end }
    - resolve: all
    - expect: { B: { graveyard: [Craw Wurm] } }

- name: 'Manifold Insights: each opponent gives you a different nonland card'
  setup:
    A:
      {
        hand: [Manifold Insights],
        mana: '{C}{C}{U}',
        library: [Shock, Grizzly Bears, Craw Wurm, 7 Forest, Island],
      }
    B: {}
    C: {}
  steps:
    - { cast: Manifold Insights }
    - answer: { B: [Shock] }
    - answer: { C: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: [Shock, Grizzly Bears], library: [Island] } }

- name: 'Endless Detour: the owner chooses, for a card in a graveyard too'
  setup:
    A: { hand: [Endless Detour], mana: '{G}{W}{U}' }
    B: { graveyard: [Shock], battlefield: [Forest], library: [Island] }
  steps:
    - { illegal: { cast: Endless Detour, targets: [Forest] } }
    - { cast: Endless Detour, targets: [Shock] }
    - answer: { B: [{ option: bottom }] }
    - resolve: all
    - expect: { B: { library: [Island, Shock] } }

- name: 'Benthic Anomaly: the copy has the total size'
  setup:
    A: { hand: [Benthic Anomaly], mana: '{C}{C}{C}{C}{C}{C}{U}' }
    B: { battlefield: [Serra Angel] }
    C: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Benthic Anomaly }
    - { resolve: all, answers: [Serra Angel, Craw Wurm, Serra Angel] }
    - expect:
        {
          cards:
            {
              Serra Angel:
                { controller: A, pt: 10/8, is: [Eldrazi], isNot: [white, Angel], has: [flying] },
            },
        }

- name: 'Angelic Aberration: base power or toughness decides'
  setup:
    A:
      {
        hand: [Angelic Aberration],
        mana: '{C}{C}{C}{C}{C}{W}',
        battlefield:
          [{ card: Llanowar Elves, counters: { '+1/+1': 2 } }, Goblin Piker, Grizzly Bears],
      }
  steps:
    - { cast: Angelic Aberration }
    - { resolve: all, answers: [[Llanowar Elves, Goblin Piker]] }
    - expect: { A: { battlefield: { Eldrazi Angel: 2, Grizzly Bears: 1 } } }

- name: 'Combat Celebrant: it is exerted only once a turn'
  setup:
    A: { battlefield: [Combat Celebrant, Grizzly Bears, Always Watching] }
  steps:
    - answer: { A: [true] }
    - { attack: [Combat Celebrant, Grizzly Bears] }
    - resolve: all
    - { goto: endCombat }
    - { attack: [Combat Celebrant, Grizzly Bears] }
    - expect: { stack: 0 }
    - { goto: main2 }
    - expect: { B: { life: 24 } }

- name: 'Tergrid, God of Fright: it takes what is sacrificed or discarded, from a graveyard only'
  setup:
    A:
      {
        battlefield: ['Tergrid, God of Fright'],
        hand: [Diabolic Edict, Mind Rot, Rest in Peace],
        mana: '{B}{B}{B}{W}{W}',
      }
    B: { battlefield: [Grizzly Bears], hand: [Craw Wurm, Shock] }
  steps:
    - fork: sacrificed
      do:
        - { cast: Diabolic Edict, targets: [B] }
        - { resolve: all, answers: [true] }
        - expect: { A: { battlefield: ['Tergrid, God of Fright', Grizzly Bears] } }
    - fork: discarded
      do:
        - { cast: Mind Rot, targets: [B] }
        - { resolve: all, answers: [true] }
        - expect: { A: { battlefield: ['Tergrid, God of Fright', Craw Wurm] } }
    - { cast: Rest in Peace }
    - resolve: all
    - { cast: Diabolic Edict, targets: [B] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }

- name: 'Garruk, Cursed Huntsman: a Wolf that dies gives each Garruk a counter'
  setup:
    A: { battlefield: ['Garruk, Cursed Huntsman', Jace Beleren], hand: [Shock], mana: '{R}' }
  steps:
    - { activate: 'Garruk, Cursed Huntsman', ability: '0' }
    - resolve: all
    - { cast: Shock, targets: [Wolf] }
    - resolve: all
    - expect:
        {
          cards:
            {
              'Garruk, Cursed Huntsman': { counters: { loyalty: 6 } },
              Jace Beleren: { counters: { loyalty: 3 } },
            },
        }

- name: 'Sword of the Squeak: base power or toughness 1 counts'
  setup:
    A:
      {
        battlefield:
          [
            Llanowar Elves,
            Goblin Piker,
            Grizzly Bears,
            { card: Sword of the Squeak, attachedTo: Llanowar Elves },
          ],
      }
  steps:
    - expect: { cards: { Llanowar Elves: { pt: 3/3 } } }

- name: 'Nissa, Steward of Elements: she enters with X loyalty'
  setup:
    A: { hand: ['Nissa, Steward of Elements'], mana: '{G}{U}{C}{C}', library: [Grizzly Bears] }
  steps:
    - { cast: 'Nissa, Steward of Elements', x: 2 }
    - resolve: all
    - expect: { cards: { 'Nissa, Steward of Elements': { counters: { loyalty: 2 } } } }
    - { activate: 'Nissa, Steward of Elements', ability: '0' }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: 2 } }

- name: "On Serra's Wings: the creature is legendary"
  setup:
    A: { battlefield: [Grizzly Bears, { card: "On Serra's Wings", attachedTo: Grizzly Bears }] }
  steps:
    - expect: { cards: { Grizzly Bears: { pt: 3/3, is: [legendary], has: [flying, lifelink] } } }

- name: 'Sorin, Lord of Innistrad: the destroyed come back on your side'
  setup:
    A: { battlefield: [{ card: 'Sorin, Lord of Innistrad', counters: { loyalty: 7 } }] }
    B: { battlefield: [Grizzly Bears, Jace Beleren] }
  steps:
    - {
        illegal:
          {
            activate: 'Sorin, Lord of Innistrad',
            ability: '-6',
            targets: ['Sorin, Lord of Innistrad'],
          },
      }
    - {
        activate: 'Sorin, Lord of Innistrad',
        ability: '-6',
        targets: [Grizzly Bears, Jace Beleren],
      }
    - resolve: all
    - expect: { A: { battlefield: 3 }, B: { battlefield: 0 } }

- name: 'Lord of the Nazgûl: a Ring-bearer cannot target a Wraith'
  setup:
    A: { battlefield: [Prodigal Pyromancer], hand: [Birthday Escape], mana: '{U}' }
    B: { battlefield: [Lord of the Nazgûl] }
  steps:
    - fork: no bearer
      do:
        - { activate: Prodigal Pyromancer, targets: [Lord of the Nazgûl] }
    - { cast: Birthday Escape }
    - resolve: all
    - { illegal: { activate: Prodigal Pyromancer, targets: [Lord of the Nazgûl] } }

- name: 'Aurora Shifter: the copy keeps both abilities'
  setup:
    A: { battlefield: [Aurora Shifter, Hill Giant], counters: { energy: 2 } }
  steps:
    - { goto: beginCombat }
    - { resolve: all, answers: [true] }
    - { attack: [Hill Giant] }
    - { goto: combatDamage }
    - expect: { stack: 1 }
    - resolve: all
    - { goto: { turn: 3, step: beginCombat } }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Hill Giant: 2 } } }

- name: 'Dune Chanter: your lands and land cards are Deserts'
  setup:
    A: { battlefield: [Dune Chanter, Forest], graveyard: [{ card: Island, as: mine }] }
    B: { battlefield: [Plains] }
  steps:
    - expect:
        { cards: { Forest: { is: [Desert] }, mine: { is: [Desert] }, Plains: { isNot: [Desert] } } }

- name: 'Vial Smasher the Fierce: the damage goes to the player or their planeswalker'
  setup:
    A: { battlefield: [Vial Smasher the Fierce], hand: [Grizzly Bears], mana: '{G}{G}' }
    B: { battlefield: [Jace Beleren] }
  steps:
    - { cast: Grizzly Bears }
    - { resolve: all, answers: [Jace Beleren] }
    - expect: { B: { life: 40 }, cards: { Jace Beleren: { counters: { loyalty: 1 } } } }

- name: "Zndrsplt's Judgment: friends copy, and foes return"
  setup:
    A: { hand: ["Zndrsplt's Judgment"], mana: '{C}{C}{C}{C}{U}', battlefield: [Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
    C: { battlefield: [Craw Wurm] }
  steps:
    - { cast: "Zndrsplt's Judgment" }
    - { resolve: all, answers: [[A, C]] }
    - expect:
        { A: { battlefield: 2 }, B: { battlefield: 0, hand: [Hill Giant] }, C: { battlefield: 2 } }

- name: 'Open the Way: X is at most the number of players'
  setup:
    A: { hand: [Open the Way], mana: '{G}{G}{C}{C}{C}', library: [Shock, 3 Forest] }
  steps:
    - { illegal: { cast: Open the Way, x: 3 } }
    - { cast: Open the Way, x: 2 }
    - resolve: all
    - expect: { A: { battlefield: 2, library: [Forest, Shock] } }

- name: 'Rampant Frogantua: it grows when a player has lost'
  setup:
    A: { battlefield: [Rampant Frogantua], hand: [Shock], mana: '{R}' }
    B: {}
    C: { life: 2 }
  steps:
    - expect: { cards: { Rampant Frogantua: { pt: 3/3 } } }
    - { cast: Shock, targets: [C] }
    - resolve: all
    - expect: { cards: { Rampant Frogantua: { pt: 13/13 } } }

- name: 'Wonderscape Sage: no discard for a land with a nonbasic type'
  setup:
    A: { battlefield: [Wonderscape Sage, Azorius Guildgate, Forest] }
  steps:
    - fork: basic
      do:
        - { activate: Wonderscape Sage, answers: [Forest] }
        - { resolve: all, answers: [Forest] }
        - expect: { A: { hand: 1 } }
    - { activate: Wonderscape Sage, answers: [Azorius Guildgate] }
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: "Bucknard's Everfull Purse: it goes to the player before you in turn order"
  setup:
    A: { battlefield: ["Bucknard's Everfull Purse"], mana: '{C}' }
    B: {}
    C: {}
  steps:
    - { activate: "Bucknard's Everfull Purse" }
    - resolve: all
    - expect:
        { cards: { "Bucknard's Everfull Purse": { controller: C }, Treasure: { controller: A } } }

- name: 'Hithlain Rope: it passes over a player who has left'
  setup:
    A: { battlefield: [Hithlain Rope], hand: [Shock], mana: '{R}{C}{C}' }
    B: {}
    C: { life: 1 }
  steps:
    - { cast: Shock, targets: [C] }
    - resolve: all
    - { activate: Hithlain Rope, ability: '{2}' }
    - resolve: all
    - expect: { cards: { Hithlain Rope: { controller: B } } }

- name: 'Full Throttle: three combats, with the attackers untapped for each'
  setup:
    A:
      {
        hand: [Full Throttle],
        mana: '{C}{C}{C}{C}{R}{R}',
        battlefield: [Grizzly Bears, { card: Hill Giant, tapped: true }],
      }
  steps:
    - { cast: Full Throttle }
    - resolve: all
    - { attack: [Grizzly Bears] }
    - { goto: endCombat }
    - { attack: [Grizzly Bears] }
    - { goto: endCombat }
    - { attack: [Grizzly Bears] }
    - { goto: main2 }
    - expect: { turn: 1, B: { life: 34 }, cards: { Hill Giant: { tapped: true } } }

- name: 'Profane Transfusion: the Horror is as large as the difference'
  setup:
    A: { hand: [Profane Transfusion], mana: '{C}{C}{C}{C}{C}{C}{B}{B}{B}', life: 5 }
    B: { life: 12 }
  steps:
    - { cast: Profane Transfusion, targets: [A, B] }
    - resolve: all
    - expect: { A: { life: 12 }, cards: { Horror: { pt: 7/7 } } }

- name: "Investigator's Journal: the most creatures of any one player"
  setup:
    A: { hand: ["Investigator's Journal"], mana: '{C}{C}', battlefield: [Grizzly Bears] }
    B: { battlefield: [2 Llanowar Elves] }
  steps:
    - { cast: "Investigator's Journal" }
    - resolve: all
    - expect: { cards: { "Investigator's Journal": { counters: { suspect: 2 } } } }

- name: "Sigarda's Vanguard: a second creature of the same power is not offered"
  setup:
    A: { hand: ["Sigarda's Vanguard"], mana: '{C}{C}{C}{C}{W}', battlefield: [Hill Giant] }
  steps:
    - { cast: "Sigarda's Vanguard" }
    - { resolve: all, answers: [Hill Giant] }
    - expect:
        {
          cards:
            {
              Hill Giant: { has: [double strike] },
              "Sigarda's Vanguard": { lacks: [double strike] },
            },
        }

- name: 'Typhoid Mary, Fractured: after a discard you choose the mode'
  setup:
    A: { battlefield: ['Typhoid Mary, Fractured'], hand: [Barren Moor], mana: '{B}' }
  steps:
    - { activate: Barren Moor }
    - resolve: all
    - answer: { A: [{ modes: [3] }] }
    - { attack: ['Typhoid Mary, Fractured'] }
    - resolve: all
    - expect: { A: { life: 42 }, B: { life: 38 } }

- name: 'Kang Prime: the exiled card is suspended for two turns'
  setup:
    A: { hand: [Kang Prime], mana: '{C}{C}{C}{U}{B}', library: [Forest, Craw Wurm, 5 Island] }
  steps:
    - { cast: Kang Prime }
    - resolve: all
    - { goto: { turn: 3, step: main1 } }
    - expect: { A: { exile: 2 } }
    - { goto: { turn: 5, step: upkeep } }
    - { resolve: all, answers: [true] }
    - expect: { cards: { Craw Wurm: { has: [haste] } } }

- name: 'Damocles Base, Sword of Kang: the player chooses, and you draw'
  setup:
    A: { battlefield: ['Damocles Base, Sword of Kang', Hill Giant] }
    B: { battlefield: [{ card: Grizzly Bears, tapped: true }] }
  steps:
    - { activate: 'Damocles Base, Sword of Kang', answers: [[Hill Giant]] }
    - resolve: all
    - { attack: ['Damocles Base, Sword of Kang'] }
    - { goto: combatDamage }
    - fork: sacrifice
      do:
        - answer: { B: [{ option: sacrifice }] }
        - resolve: all
        - expect: { B: { battlefield: 0 }, A: { hand: 0 } }
    - answer: { B: [{ option: loseLife }] }
    - resolve: all
    - expect: { B: { battlefield: 1 }, A: { hand: 2 } }

- name: 'Kang Dynasty: only the goaded creatures draw you a card'
  setup:
    A: { hand: [Kang Dynasty], mana: '{C}{C}{C}{U}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: {}
  steps:
    - { cast: Kang Dynasty }
    - { resolve: all, answers: [[Grizzly Bears]] }
    - { goto: { turn: 2, step: main1 } }
    - { attack: [{ Grizzly Bears: C }, { Hill Giant: C }] }
    - { goto: main2 }
    - expect: { A: { hand: 1 } }

- name: 'Happily Ever After: the card types are among permanents and the graveyard together'
  setup:
    step: untap
    A:
      {
        battlefield: [Happily Ever After, Fusion Elemental, Forest, Sol Ring],
        graveyard: [Shock, Divination],
      }
  steps:
    - { goto: upkeep }
    - resolve: all
    - expect: { winner: A }

- name: 'Happily Ever After: five card types are too few'
  setup:
    step: untap
    A:
      {
        battlefield: [Happily Ever After, Fusion Elemental, Forest, Sol Ring],
        graveyard: [Shock, Grizzly Bears],
      }
    B: { graveyard: [Divination] }
  steps:
    - { goto: upkeep }
    - expect: { stack: 0 }

- name: 'Eerie Ultimatum: one card of each name'
  setup:
    A:
      {
        hand: [Eerie Ultimatum],
        mana: '{W}{W}{B}{B}{B}{G}{G}',
        graveyard: [2 Grizzly Bears, Forest],
      }
  steps:
    - { cast: Eerie Ultimatum }
    - { resolve: all, answers: [Grizzly Bears, Forest] }
    - expect: { A: { battlefield: [Grizzly Bears, Forest] } }

- name: 'Reunion of the House: the total power is at most 10'
  setup:
    A:
      {
        hand: [Reunion of the House],
        mana: '{C}{C}{C}{C}{C}{W}{W}',
        graveyard: [Craw Wurm, Serra Angel, Llanowar Elves],
      }
  steps:
    - { illegal: { cast: Reunion of the House, targets: [Craw Wurm, Serra Angel, Llanowar Elves] } }
    - { cast: Reunion of the House, targets: [Craw Wurm, Serra Angel] }
    - resolve: all
    - expect: { A: { battlefield: 2 } }

- name: 'Timber Paladin: its size follows the number of Auras'
  setup:
    A: { battlefield: [Timber Paladin], hand: [3 Flight], mana: '{U}{U}{U}' }
  steps:
    - expect: { cards: { Timber Paladin: { pt: 1/1 } } }
    - { cast: Flight, targets: [Timber Paladin] }
    - resolve: all
    - expect: { cards: { Timber Paladin: { pt: 3/3 } } }
    - { cast: Flight, targets: [Timber Paladin] }
    - resolve: all
    - expect: { cards: { Timber Paladin: { pt: 5/5 } } }
    - { cast: Flight, targets: [Timber Paladin] }
    - resolve: all
    - expect: { cards: { Timber Paladin: { pt: 10/10 } } }

- name: 'Monstrous Onslaught: the damage is divided by the power at the time of casting'
  setup:
    A: { hand: [Monstrous Onslaught], mana: '{C}{C}{C}{G}{G}', battlefield: [Hill Giant] }
    B: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Monstrous Onslaught, targets: [Craw Wurm] }
    - resolve: all
    - expect: { cards: { Craw Wurm: { damage: 3 } } }

- name: 'Vindictive Lich: no more modes than there are opponents'
  setup:
    A: { battlefield: [Vindictive Lich], hand: [Shock], mana: '{R}' }
    B: {}
  steps:
    - { cast: Shock, targets: [Vindictive Lich] }
    - { resolve: all, answers: [{ modes: [3] }] }
    - expect: { B: { life: 35 } }

- name: 'Delay: the spell is suspended, even one cast with flashback'
  setup:
    A: { graveyard: [Think Twice], mana: '{U}{U}{U}' }
    B: { hand: [Delay], mana: '{C}{U}' }
  steps:
    - { cast: Think Twice, using: [flashback] }
    - { by: B, cast: Delay, targets: [Think Twice] }
    - resolve: all
    - expect:
        { A: { hand: 0, exile: 1 }, cards: { Think Twice: { zone: exile, counters: { time: 3 } } } }
    - { goto: { turn: 3, step: draw } }
    - expect: { cards: { Think Twice: { zone: exile, counters: { time: 2 } } } }

- name: 'Moraug, Fury of Akoum: each added combat begins with an untap, and the usual one does not'
  setup:
    A: { battlefield: ['Moraug, Fury of Akoum', Exploration], hand: [2 Forest] }
  steps:
    - { play: Forest }
    - resolve: all
    - { play: Forest }
    - resolve: all
    - { attack: ['Moraug, Fury of Akoum'] }
    - { goto: endCombat }
    - { attack: ['Moraug, Fury of Akoum'] }
    - { goto: endCombat }
    - { goto: beginCombat }
    - expect:
        { stack: 0, turn: 1, B: { life: 25 }, cards: { 'Moraug, Fury of Akoum': { tapped: true } } }

- name: 'Ultima, Origin of Oblivion: the blighted land makes only colorless mana'
  setup:
    A: { battlefield: ['Ultima, Origin of Oblivion'] }
    B: { battlefield: [Forest], hand: [Giant Growth] }
  steps:
    - { attack: ['Ultima, Origin of Oblivion'] }
    - resolve: all
    - expect: { cards: { Forest: { isNot: [Forest], is: [land] } } }
    - { illegal: { by: B, cast: Giant Growth, targets: ['Ultima, Origin of Oblivion'] } }

- name: 'Foe-Razer Regent: only your fighter gets the counters'
  setup:
    A: { hand: [Foe-Razer Regent], mana: '{C}{C}{C}{C}{C}{G}{G}' }
    B: { battlefield: [Wall of Stone] }
  steps:
    - { cast: Foe-Razer Regent }
    - { resolve: all, answers: [true] }
    - { goto: end }
    - resolve: all
    - expect: { cards: { Foe-Razer Regent: { pt: 6/7 }, Wall of Stone: { pt: 0/8 } } }

- name: 'The Immortal Sun: no loyalty ability can be activated'
  setup:
    A: { battlefield: [Jace Beleren] }
    B: { battlefield: [The Immortal Sun] }
  steps:
    - { illegal: { activate: Jace Beleren, ability: '+2' } }

- name: 'Oath of Teferi: twice, and no more'
  setup:
    A: { battlefield: [Oath of Teferi, Jace Beleren] }
  steps:
    - { activate: Jace Beleren, ability: '+2' }
    - resolve: all
    - { activate: Jace Beleren, ability: '+2' }
    - resolve: all
    - { illegal: { activate: Jace Beleren, ability: '+2' } }

- name: "Archangel of Strife: each player's creatures follow that player's choice"
  setup:
    A: { hand: [Archangel of Strife], mana: '{C}{C}{C}{C}{C}{W}{W}' }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Archangel of Strife }
    - answer: { B: [peace] }
    - { resolve: all, answers: [war] }
    - expect: { cards: { Archangel of Strife: { pt: 9/6 }, Grizzly Bears: { pt: 2/5 } } }

- name: "Trench Behemoth: the creature must attack in its controller's next combat only"
  setup:
    A: { battlefield: [Trench Behemoth], hand: [Forest] }
    B: { battlefield: [Wall of Stone, Grizzly Bears] }
  steps:
    - answer: { A: [Grizzly Bears] }
    - { play: Forest }
    - resolve: all
    - { goto: { turn: 2, step: main1 } }
    - { illegal: { attack: [] } }
    - { attack: [Grizzly Bears] }
    - { goto: { turn: 4, step: main1 } }
    - { attack: [] }

- name: 'Donal, Herald of Wings: the copy is a 1/1 Spirit token'
  setup:
    A: { battlefield: ['Donal, Herald of Wings'], hand: [Serra Angel], mana: '{W}{W}{W}{W}{W}' }
  steps:
    - { cast: Serra Angel }
    - { resolve: all, answers: [true] }
    - expect:
        {
          A: { battlefield: 3 },
          cards: { Serra Angel: { token: true, pt: 1/1, is: [Spirit, Angel], has: [flying] } },
        }

- name: 'Double Major: a spell that is not legendary is copied too'
  setup:
    A: { hand: [Double Major, Memnite], mana: '{G}{U}' }
  steps:
    - { cast: Memnite }
    - { cast: Double Major, targets: [Memnite] }
    - resolve: all
    - expect: { A: { battlefield: 2 } }

- name: 'Storm of Saruman: the copy of a legendary spell stays beside its original'
  setup:
    A: { battlefield: [Storm of Saruman], hand: [Memnite, 'Isamaru, Hound of Konda'], mana: '{W}' }
  steps:
    - { cast: Memnite }
    - resolve: all
    - { cast: 'Isamaru, Hound of Konda' }
    - resolve: all
    - expect: { A: { battlefield: 4 } }

- name: 'Nadu, Winged Wisdom: twice for each creature, and twice more once Nadu has returned'
  setup:
    A:
      {
        battlefield: ['Nadu, Winged Wisdom', Grizzly Bears, Shuko],
        hand: [Cloudshift],
        mana: '{W}',
        library: [9 Shock],
      }
  steps:
    - { activate: Shuko, targets: [Grizzly Bears] }
    - resolve: all
    - { activate: Shuko, targets: [Grizzly Bears] }
    - resolve: all
    - { activate: Shuko, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 3 } }
    - { cast: Cloudshift, targets: ['Nadu, Winged Wisdom'] }
    - resolve: all
    - expect: { A: { hand: 3 } }
    - { activate: Shuko, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 4 } }

- name: "Stalking Leonin: only the chosen player's attacker is exiled, once"
  setup:
    A: { hand: [Stalking Leonin], mana: '{C}{C}{W}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: {}
  steps:
    - { cast: Stalking Leonin }
    - fork: another player
      do:
        - { resolve: all, answers: [C] }
        - { goto: { turn: 2, step: main1 } }
        - { attack: [{ Grizzly Bears: A }] }
        - { by: A, activate: Stalking Leonin, targets: [Grizzly Bears] }
        - resolve: all
        - expect: { B: { battlefield: 2 } }
    - { resolve: all, answers: [B] }
    - { goto: { turn: 2, step: main1 } }
    - { attack: [{ Grizzly Bears: A }, { Hill Giant: A }] }
    - { by: A, activate: Stalking Leonin, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }
    - { illegal: { by: A, activate: Stalking Leonin, targets: [Hill Giant] } }

- name: 'Stalking Leonin: whoever did not choose cannot reveal'
  setup:
    A: { battlefield: [Grizzly Bears] }
    B: { battlefield: [Stalking Leonin] }
  steps:
    - { attack: [Grizzly Bears] }
    - { illegal: { by: B, activate: Stalking Leonin, targets: [Grizzly Bears] } }

- name: "Emissary of Grudges: the chosen player's spell is turned away"
  setup:
    A: { hand: [Emissary of Grudges], mana: '{C}{C}{C}{C}{C}{R}' }
    B: { hand: [Shock], mana: '{R}' }
    C: {}
  steps:
    - { cast: Emissary of Grudges }
    - { resolve: all, answers: [B] }
    - { by: B, cast: Shock, targets: [A] }
    - { activate: Emissary of Grudges, targets: [Shock] }
    - { resolve: all, answers: [C] }
    - expect: { A: { life: 40 }, C: { life: 38 } }

- name: 'Territorial Hellkite: it stays home after attacking the only opponent'
  setup:
    A: { battlefield: [Territorial Hellkite] }
  steps:
    - { goto: beginCombat }
    - resolve: all
    - { illegal: { attack: [] } }
    - { attack: [Territorial Hellkite] }
    - { goto: { turn: 3, step: beginCombat } }
    - resolve: all
    - expect: { cards: { Territorial Hellkite: { tapped: true } } }
    - { goto: { turn: 5, step: beginCombat } }
    - resolve: all
    - { illegal: { attack: [] } }

- name: 'Leonin Arbiter: a player who pays may search this turn'
  setup:
    A: { battlefield: [2 Evolving Wilds], mana: '{C}{C}', library: [2 Forest] }
    B: { battlefield: [Leonin Arbiter] }
  steps:
    - { activate: Evolving Wilds }
    - resolve: all
    - expect: { A: { battlefield: 1 } }
    - { special: Leonin Arbiter }
    - { activate: Evolving Wilds }
    - { resolve: all, answers: [Forest] }
    - expect: { A: { battlefield: [Forest] } }

- name: "Y'shtola Rhul: there are two end steps, and no third"
  setup:
    A: { battlefield: ["Y'shtola Rhul", Elvish Visionary] }
  steps:
    - answer: { A: [Elvish Visionary, Elvish Visionary] }
    - { goto: { turn: 2, step: upkeep } }
    - expect: { A: { hand: 2 } }

- name: 'Collision of Realms: a token does not earn a creature'
  setup:
    A:
      {
        hand: [Collision of Realms],
        mana: '{C}{C}{C}{C}{C}{C}{R}',
        battlefield: [Grizzly Bears],
        library: [Forest],
      }
    B: { battlefield: [{ card: Hill Giant, token: true }], library: [Craw Wurm] }
  steps:
    - { cast: Collision of Realms }
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] }, B: { battlefield: 0 } }

- name: 'Rebbec, Architect of Ascension: protection from the mana values of your artifacts'
  setup:
    A: { hand: [Shatter, Smelt], mana: '{R}{R}{R}' }
    B: { battlefield: ['Rebbec, Architect of Ascension', Sol Ring] }
  steps:
    - { illegal: { cast: Smelt, targets: [Sol Ring] } }
    - { cast: Shatter, targets: [Sol Ring] }
    - resolve: all
    - expect: { B: { battlefield: 1 } }

- name: 'Guardian Archon: protection from the player who is revealed'
  setup:
    A: { hand: [Guardian Archon], mana: '{C}{C}{C}{C}{W}{W}' }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - { cast: Guardian Archon }
    - resolve: all
    - { activate: Guardian Archon, targets: [Guardian Archon] }
    - resolve: all
    - { illegal: { by: B, cast: Shock, targets: [Guardian Archon] } }
    - { illegal: { by: B, cast: Shock, targets: [A] } }

- name: 'Narset Transcendent: only the next spell from the hand rebounds'
  setup:
    A: { battlefield: [Narset Transcendent], hand: [2 Shock], mana: '{R}{R}' }
  steps:
    - { activate: Narset Transcendent, ability: '-2' }
    - resolve: all
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { exile: [Shock], graveyard: [Shock] } }

- name: 'Verity Circle: a creature that is tapped to attack does not count'
  setup:
    A: { battlefield: [Grizzly Bears, Prodigal Pyromancer] }
    B: { battlefield: [Verity Circle] }
  steps:
    - { attack: [Grizzly Bears] }
    - expect: { stack: 0 }
    - { activate: Prodigal Pyromancer, targets: [B] }
    - answer: { B: [true] }
    - resolve: all
    - expect: { B: { hand: 1 } }

- name: 'Rhoda, Geist Avenger: an attacker with vigilance that is tapped later counts'
  setup:
    A: { battlefield: [Serra Angel, Grizzly Bears] }
    B: { battlefield: ['Rhoda, Geist Avenger', Plains, Master Decoy] }
  steps:
    - { attack: [Serra Angel, Grizzly Bears] }
    - expect: { stack: 0 }
    - { by: B, activate: Master Decoy, targets: [Serra Angel] }
    - resolve: all
    - expect: { cards: { 'Rhoda, Geist Avenger': { pt: 4/4 } } }

- name: "Geth's Summons: only the graveyards of opponents with three poison counters"
  setup:
    A: { hand: ["Geth's Summons"], mana: '{C}{C}{B}{B}', graveyard: [Llanowar Elves] }
    B: { poison: 3, graveyard: [Grizzly Bears] }
    C: { poison: 2, graveyard: [Craw Wurm] }
  steps:
    - { illegal: { cast: "Geth's Summons", targets: [Llanowar Elves, Craw Wurm] } }
    - { cast: "Geth's Summons", targets: [Llanowar Elves, Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: [Llanowar Elves, Grizzly Bears] } }

- name: 'Sanctuary Blade: the color is chosen as it becomes attached'
  setup:
    A: { battlefield: [Sanctuary Blade, Grizzly Bears], mana: '{W}{W}{W}' }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - { activate: Sanctuary Blade, targets: [Grizzly Bears] }
    - { resolve: all, answers: [red] }
    - expect: { stack: 0, cards: { Grizzly Bears: { pt: 4/2 } } }
    - { illegal: { by: B, cast: Shock, targets: [Grizzly Bears] } }

- name: 'Sanctuary Blade: only the last chosen color counts'
  setup:
    A:
      {
        battlefield: [Sanctuary Blade, Grizzly Bears, Llanowar Elves],
        hand: [Giant Growth],
        mana: '{G}{G}{G}{G}{G}{G}{G}',
      }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - { activate: Sanctuary Blade, targets: [Grizzly Bears] }
    - { resolve: all, answers: [red] }
    - { activate: Sanctuary Blade, targets: [Llanowar Elves] }
    - { resolve: all, answers: [green] }
    - { illegal: { cast: Giant Growth, targets: [Llanowar Elves] } }
    - { by: B, cast: Shock, targets: [Llanowar Elves] }
    - resolve: all
    - expect: { A: { graveyard: [Llanowar Elves] } }

- name: 'Chromatic Armor: only the last chosen color counts'
  setup:
    A: { battlefield: [Craw Wurm], hand: [Chromatic Armor, Shock], mana: '{W}{W}{U}{W}{R}' }
  steps:
    - { cast: Chromatic Armor, targets: [Craw Wurm] }
    - { resolve: all, answers: [green] }
    - { activate: Chromatic Armor }
    - { resolve: all, answers: [red] }
    - { cast: Shock, targets: [Craw Wurm] }
    - resolve: all
    - expect: { cards: { Craw Wurm: { damage: 0 } } }

- name: 'Avalanche of Sector 7: mana abilities of artifacts count, even of one that is sacrificed'
  setup:
    A: { battlefield: [Sol Ring, Lotus Petal, Mountain], hand: [Hill Giant] }
    B: { battlefield: [Avalanche of Sector 7] }
  steps:
    - { cast: Hill Giant }
    - resolve: all
    - expect: { A: { life: 38, battlefield: [Sol Ring, Mountain, Hill Giant] } }

- name: "Avalanche of Sector 7: an opponent's artifact counts, and its controller's does not"
  setup:
    A: { battlefield: [Mind Stone, Prodigal Pyromancer], mana: '{R}' }
    B: { battlefield: [Avalanche of Sector 7, Icy Manipulator], mana: '{R}' }
  steps:
    - { activate: Prodigal Pyromancer, targets: [B] }
    - { activate: Mind Stone, ability: '{1}' }
    - { by: B, activate: Icy Manipulator, targets: [Prodigal Pyromancer] }
    - resolve: all
    - expect: { A: { life: 39 }, B: { life: 39 } }

- name: "Ceaseless Searblades: only an Elemental's ability counts"
  setup:
    A: { battlefield: [Ceaseless Searblades, Flamekin Brawler, Prodigal Pyromancer], mana: '{R}' }
  steps:
    - { activate: Flamekin Brawler }
    - { activate: Prodigal Pyromancer, targets: [B] }
    - resolve: all
    - expect: { cards: { Ceaseless Searblades: { pt: 3/4 } } }

- name: 'Neerdiv, Devious Diver: an ability of a card in your graveyard, even one that is exiled to pay'
  setup:
    A:
      {
        battlefield: ['Neerdiv, Devious Diver'],
        graveyard: [Dregscape Zombie, Deadbridge Goliath],
        mana: '{B}{G}{G}{G}{G}{G}{G}',
      }
  steps:
    - { activate: Deadbridge Goliath, targets: ['Neerdiv, Devious Diver'] }
    - resolve: all
    - expect: { A: { hand: 1 }, cards: { 'Neerdiv, Devious Diver': { pt: 8/8 } } }

- name: "Sarkhan's Whelp: a Sarkhan's loyalty ability deals a damage"
  setup:
    A: { battlefield: ["Sarkhan's Whelp", Sarkhan Vol] }
  steps:
    - answer: { A: [B] }
    - { activate: Sarkhan Vol, ability: '+1' }
    - resolve: all
    - expect: { B: { life: 39 } }

- name: 107.1b To subtract a negative power is to add
  cards:
    - name: Humility Lesson
      type_line: Sorcery
      mana_cost: '{0}'
      oracle_text: You gain life equal to 5 minus target creature's power.
  setup:
    A:
      hand: [Humility Lesson]
      battlefield: [Grizzly Bears, { card: Sensory Deprivation, attachedTo: Grizzly Bears }]
  steps:
    - { cast: Humility Lesson, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { life: 46 } }

- name: 106.4 Unspent mana is counted once the spell is paid for
  cards:
    - name: Savings
      type_line: Sorcery
      mana_cost: '{1}'
      oracle_text: You gain life equal to the amount of unspent mana you have.
  setup:
    A: { hand: [Savings], mana: '{C}{C}{C}' }
  steps:
    - cast: Savings
    - resolve: all
    - expect: { A: { life: 42 } }

- name: 608.2d A player who cannot search cannot choose to, and so does not shuffle
  setup:
    A: { hand: [Path to Exile], mana: '{W}', battlefield: [Mindlock Orb] }
    B: { battlefield: [Grizzly Bears], library: [Forest, Island, Swamp, Plains] }
  steps:
    - { cast: Path to Exile, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { library: [Forest, Island, Swamp, Plains] } }

# The most played artifacts, enchantments and planeswalkers. The expectations are model-labelled.
- name: 'Arcane Signet: with no commander it makes nothing'
  setup:
    A: { battlefield: [Arcane Signet], hand: [Savannah Lions] }
  steps:
    - illegal: { cast: Savannah Lions }
    - activate: Arcane Signet
    - expect: { A: { mana: '' }, cards: { Arcane Signet: { tapped: true } } }

- name: "Soul-Guide Lantern: it clears every opponent's graveyard and not yours"
  setup:
    A: { battlefield: [Soul-Guide Lantern], graveyard: [Shock] }
    B: { graveyard: [Grizzly Bears] }
    C: { graveyard: [Hill Giant] }
  steps:
    - { activate: Soul-Guide Lantern, ability: '{T}, Sacrifice' }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Shock, Soul-Guide Lantern] },
          B: { exile: [Grizzly Bears] },
          C: { exile: [Hill Giant] },
        }

- name: 'Skullclamp: a creature that it kills draws two'
  setup:
    A: { battlefield: [Skullclamp, Llanowar Elves], mana: '{C}' }
  steps:
    - { activate: Skullclamp, targets: [Llanowar Elves] }
    - resolve: all
    - expect: { A: { graveyard: [Llanowar Elves], hand: 2 } }

- name: "Fellwar Stone: a tapped land's colours count, and no others"
  setup:
    A: { battlefield: [Fellwar Stone], hand: [Llanowar Elves, Savannah Lions] }
    B: { battlefield: [{ card: Tundra, tapped: true }] }
  steps:
    - illegal: { cast: Llanowar Elves }
    - cast: Savannah Lions
    - resolve: all
    - expect: { cards: { Fellwar Stone: { tapped: true } } }

- name: 'High Noon: it was itself your one spell'
  setup:
    A: { hand: [High Noon, Ornithopter], mana: '{W}{W}' }
    B: { hand: [2 Shock], mana: '{R}{R}' }
  steps:
    - cast: High Noon
    - resolve: all
    - illegal: { cast: Ornithopter }
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - illegal: { by: B, cast: Shock, targets: [A] }
    - expect: { A: { life: 18 } }

- name: 'Swiftfoot Boots: moving it takes the haste away'
  setup:
    A:
      {
        battlefield:
          [Swiftfoot Boots, { card: Grizzly Bears, sick: true }, { card: Hill Giant, sick: true }],
        mana: '{C}{C}',
      }
  steps:
    - { activate: Swiftfoot Boots, targets: [Grizzly Bears] }
    - resolve: all
    - { activate: Swiftfoot Boots, targets: [Hill Giant] }
    - resolve: all
    - illegal: { attack: [Grizzly Bears] }
    - attack: [Hill Giant]
    - expect: { cards: { Hill Giant: { has: [hexproof] } } }

- name: 'Lightning Greaves: shroud keeps your own Equipment off'
  setup:
    A: { battlefield: [Lightning Greaves, Bonesplitter, Grizzly Bears, Hill Giant], mana: '{C}' }
  steps:
    - { activate: Lightning Greaves, targets: [Grizzly Bears] }
    - resolve: all
    - illegal: { activate: Bonesplitter, targets: [Grizzly Bears] }
    - { activate: Lightning Greaves, targets: [Hill Giant] }
    - resolve: all
    - { activate: Bonesplitter, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/2 } } }

- name: 'Ghost Vacuum: the creatures return as flying 1/1 Spirits'
  setup:
    A: { battlefield: [Ghost Vacuum, 6 Wastes] }
    B: { graveyard: [Craw Wurm] }
  steps:
    - { activate: Ghost Vacuum, targets: [Craw Wurm], ability: '{T}' }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - { activate: Ghost Vacuum, ability: '{6}' }
    - resolve: all
    - expect:
        { cards: { Craw Wurm: { controller: A, pt: 1/1, is: [Spirit, Wurm], has: [flying] } } }

- name: 'Nihil Spellbomb: an empty graveyard is a fine target'
  setup:
    A: { battlefield: [Nihil Spellbomb, Swamp] }
  steps:
    - { activate: Nihil Spellbomb, targets: [B], answers: [true] }
    - resolve: all
    - expect: { A: { hand: 1 }, cards: { Swamp: { tapped: true } } }

- name: "Stormchaser's Talent: the levels come in order"
  setup:
    A:
      {
        hand: [Stormchaser's Talent],
        mana: '{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}',
        graveyard: [Shock],
      }
  steps:
    - cast: Stormchaser's Talent
    - resolve: all
    - expect: { A: { battlefield: { Otter: 1 } } }
    - illegal: { activate: Stormchaser's Talent, ability: Level 3 }
    - { activate: Stormchaser's Talent, ability: Level 2 }
    - resolve: all
    - expect: { A: { hand: [Shock] } }

- name: "Commander's Sphere: it is tapped for mana and then cashed in"
  setup:
    A: { command: ['Isamaru, Hound of Konda'], battlefield: [Commander's Sphere] }
  steps:
    - cast: 'Isamaru, Hound of Konda'
    - resolve: all
    - activate: Commander's Sphere
    - resolve: all
    - expect: { A: { hand: 1, battlefield: ['Isamaru, Hound of Konda'] } }

- name: "Mishra's Bauble: the card comes in the very next upkeep"
  setup:
    A: { battlefield: [Mishra's Bauble] }
  steps:
    - { activate: Mishra's Bauble, targets: [B] }
    - resolve: all
    - expect: { A: { hand: 0 } }
    - goto: { turn: 2, step: upkeep }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Teferi, Time Raveler: sorceries gain flash while opponents lose instants'
  setup:
    A: { battlefield: ['Teferi, Time Raveler', 3 Island], hand: [Divination] }
    B: { hand: [Shock], battlefield: [Mountain] }
  steps:
    - illegal: { by: B, cast: Shock, targets: [A] }
    - { activate: 'Teferi, Time Raveler', ability: '+1' }
    - resolve: all
    - goto: { turn: 2, step: upkeep }
    - illegal: { by: B, cast: Shock, targets: [A] }
    - { cast: Divination, by: A }
    - resolve: all
    - expect: { A: { hand: 2 } }
    - goto: main1
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { life: 18 } }

- name: 'Vexing Bauble: it counters your own free spell, and no paid one'
  setup:
    A: { battlefield: [Vexing Bauble], hand: [Ornithopter, Sol Ring], mana: '{C}' }
  steps:
    - cast: Ornithopter
    - resolve: all
    - cast: Sol Ring
    - resolve: all
    - expect: { A: { graveyard: [Ornithopter], battlefield: [Vexing Bauble, Sol Ring] } }

- name: 'Cori-Steel Cutter: only the second spell makes a Monk'
  setup:
    A: { battlefield: [Cori-Steel Cutter], hand: [3 Ornithopter] }
  steps:
    - cast: Ornithopter
    - resolve: all
    - { cast: Ornithopter, answers: [true] }
    - resolve: all
    - cast: Ornithopter
    - resolve: all
    - expect:
        { A: { battlefield: { Monk: 1 } }, cards: { Monk: { pt: 2/2, has: [haste, trample] } } }

- name: 'Seam Rip: the card returns when it leaves'
  setup:
    A: { hand: [Seam Rip], mana: '{W}' }
    B: { battlefield: [Grizzly Bears, Hill Giant], hand: [Disenchant], mana: '{W}{W}' }
  steps:
    - cast: Seam Rip
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }
    - { by: B, cast: Disenchant, targets: [Seam Rip] }
    - resolve: all
    - expect: { B: { battlefield: [Grizzly Bears, Hill Giant] } }

- name: 'Relic of Progenitus: the targeted player picks the card'
  setup:
    A: { battlefield: [Relic of Progenitus], mana: '{C}', graveyard: [Forest] }
    B: { graveyard: [Grizzly Bears, Shock] }
  steps:
    - answer: { B: [Shock] }
    - { activate: Relic of Progenitus, targets: [B], ability: '{T}' }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }
    - { activate: Relic of Progenitus, ability: '{1}' }
    - resolve: all
    - expect: { A: { exile: [Relic of Progenitus, Forest], hand: 1 }, B: { graveyard: [] } }

- name: 'Ral, Crackling Wit: the emblem gives storm, counting earlier spells'
  strict: false
  setup:
    A:
      {
        battlefield: [{ card: 'Ral, Crackling Wit', counters: { loyalty: 9 } }],
        hand: [Tormod's Crypt, Shock],
        mana: '{R}',
      }
  steps:
    - cast: Tormod's Crypt
    - resolve: all
    - { activate: 'Ral, Crackling Wit', ability: '-10' }
    - resolve: all
    - { cast: Shock, targets: [B], answers: [false] }
    - resolve: all
    - expect: { B: { life: 16 }, A: { hand: 3 } }

- name: "Grafdigger's Cage: creatures stay put, but a land is still fetched"
  setup:
    A:
      {
        battlefield: [Grafdigger's Cage, Evolving Wilds],
        hand: [Unearth],
        mana: '{B}{U}{U}{U}',
        graveyard: [Grizzly Bears, Think Twice],
        library: [Forest],
      }
  steps:
    - illegal: { cast: Think Twice }
    - { cast: Unearth, targets: [Grizzly Bears] }
    - resolve: all
    - { activate: Evolving Wilds, answers: [Forest] }
    - resolve: all
    - expect: { A: { battlefield: [Grafdigger's Cage, Forest] } }

- name: 'Goblin Bombardment: a doomed creature is thrown in response'
  setup:
    active: B
    stack: [{ card: Shock, targets: [Grizzly Bears] }]
    A: { battlefield: [Goblin Bombardment, Grizzly Bears] }
  steps:
    - { by: A, activate: Goblin Bombardment, targets: [B] }
    - resolve: all
    - expect: { B: { life: 19 }, A: { graveyard: [Grizzly Bears] } }

- name: 'Fable of the Mirror-Breaker: the Reflection cannot tap on the turn it arrives'
  strict: false
  setup:
    A:
      {
        battlefield:
          [{ card: Fable of the Mirror-Breaker, counters: { lore: 2 } }, Grizzly Bears, Mountain],
      }
  steps:
    - goto: { turn: 3, step: main1 }
    - resolve: all
    - illegal: { activate: Reflection of Kiki-Jiki, targets: [Grizzly Bears] }
    - goto: { turn: 5, step: main1 }
    - { activate: Reflection of Kiki-Jiki, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 2 } } }
    - goto: { turn: 6, step: upkeep }
    - expect: { A: { battlefield: { Grizzly Bears: 1 } } }

- name: 'Expedition Map: a nonbasic land may be found'
  setup:
    A: { battlefield: [Expedition Map], mana: '{C}{C}', library: [Forest, Karakas] }
  steps:
    - { activate: Expedition Map, answers: [Karakas] }
    - resolve: all
    - expect: { A: { hand: [Karakas], graveyard: [Expedition Map] } }

- name: 'Unlicensed Hearse: both cards come from one graveyard and set its size'
  setup:
    A: { battlefield: [Unlicensed Hearse, Grizzly Bears], graveyard: [Shock] }
    B: { graveyard: [Hill Giant, Forest] }
  steps:
    - illegal: { activate: Unlicensed Hearse, targets: [Shock, Hill Giant], ability: '{T}' }
    - { activate: Unlicensed Hearse, targets: [Hill Giant, Forest], ability: '{T}' }
    - resolve: all
    - { activate: Unlicensed Hearse, ability: Crew, answers: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Unlicensed Hearse: { pt: 2/2, is: [Creature] } } }

- name: 'Thought Vessel: only its controller keeps a large hand'
  setup:
    A: { battlefield: [Thought Vessel], hand: [9 Forest] }
    B: { hand: [9 Wastes] }
  steps:
    - goto: { turn: 3, step: upkeep }
    - expect: { A: { hand: 9 }, B: { hand: 7 } }

- name: 'Parallax Wave: removed in response, it exiles for good'
  setup:
    A: { battlefield: [Parallax Wave], mana: '{W}{W}', hand: [Disenchant] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { activate: Parallax Wave, targets: [Grizzly Bears] }
    - resolve: all
    - { activate: Parallax Wave, targets: [Hill Giant] }
    - { cast: Disenchant, targets: [Parallax Wave] }
    - resolve: all
    - expect: { B: { battlefield: [Grizzly Bears], exile: [Hill Giant] } }

- name: 'Torpor Orb: it silences the creature and its watchers'
  setup:
    A: { battlefield: [Torpor Orb, Soul Warden], hand: [Elvish Visionary], mana: '{G}{G}' }
  steps:
    - cast: Elvish Visionary
    - resolve: all
    - expect: { A: { hand: 0, life: 20 } }

- name: 'Kaito, Bane of Nightmares: he enters attacking, and is a creature on your turn only'
  setup:
    A: { hand: ['Kaito, Bane of Nightmares'], battlefield: [Grizzly Bears, Island, 2 Swamp] }
  steps:
    - attack: [Grizzly Bears]
    - goto: declareBlockers
    - { activate: 'Kaito, Bane of Nightmares', ability: Ninjutsu }
    - resolve: all
    - goto: main2
    - expect: { B: { life: 17 }, A: { hand: [Grizzly Bears] } }
    - goto: { turn: 2, step: upkeep }
    - expect:
        { cards: { 'Kaito, Bane of Nightmares': { isNot: [Creature], counters: { loyalty: 4 } } } }

- name: 'Ichor Wellspring: destroyed before its first card, it gives both'
  setup:
    A: { hand: [Ichor Wellspring, Disenchant], mana: '{W}{W}{W}{W}' }
  steps:
    - cast: Ichor Wellspring
    - resolve: top
    - { cast: Disenchant, targets: [Ichor Wellspring] }
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Shadowspear: unattached, it still strips hexproof'
  setup:
    A: { battlefield: [Shadowspear], mana: '{C}{R}', hand: [Shock] }
    B: { battlefield: [Gladecover Scout] }
  steps:
    - illegal: { cast: Shock, targets: [Gladecover Scout] }
    - { activate: Shadowspear, ability: '{1}', answers: [colorless] }
    - resolve: all
    - { cast: Shock, targets: [Gladecover Scout] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: 'The Legend of Roku: the cards last through the next turn, and the Avatar follows'
  strict: false
  setup:
    A:
      {
        hand: [The Legend of Roku],
        mana: '{R}{R}{R}{R}',
        library: [Forest, Island, Swamp, 9 Wastes],
      }
  steps:
    - cast: The Legend of Roku
    - resolve: all
    - play: Forest
    - goto: { turn: 3, step: main1 }
    - resolve: all
    - play: Island
    - goto: { turn: 5, step: main1 }
    - resolve: all
    - illegal: { play: Swamp }
    - expect: { cards: { Avatar Roku: { pt: 4/4 } } }

- name: 'Utopia Sprawl: it goes on a Forest and adds the chosen colour'
  setup:
    A: { hand: [Utopia Sprawl], mana: '{G}', battlefield: [Forest, Island] }
  steps:
    - illegal: { cast: Utopia Sprawl, targets: [Island] }
    - { cast: Utopia Sprawl, targets: [Forest], pay: [], answers: [red] }
    - resolve: all
    - activate: Forest
    - expect: { A: { mana: '{R}{G}' } }

- name: 'Static Prison: its own energy holds for two turns'
  setup:
    A: { hand: [Static Prison], mana: '{W}' }
    B: { battlefield: [Craw Wurm] }
  steps:
    - cast: Static Prison
    - resolve: all
    - answer: { A: [true, true] }
    - goto: { turn: 5, step: end }
    - expect: { B: { exile: [Craw Wurm] } }
    - goto: { turn: 7, step: end }
    - expect: { B: { battlefield: [Craw Wurm] }, A: { graveyard: [Static Prison] } }

- name: 'Clout of the Dominus: a creature of both colours gets both bonuses'
  setup:
    A: { hand: [Clout of the Dominus], mana: '{U}', battlefield: [Goblin Electromancer] }
  steps:
    - { cast: Clout of the Dominus, targets: [Goblin Electromancer] }
    - resolve: all
    - expect: { cards: { Goblin Electromancer: { pt: 4/4, has: [shroud, haste] } } }

- name: 'Propaganda: two of them add up'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, 5 Wastes] }
    B: { battlefield: [2 Propaganda] }
  steps:
    - illegal: { attack: [Grizzly Bears, Hill Giant] }
    - attack: [Hill Giant]
    - goto: main2
    - expect: { B: { life: 17 } }

- name: 'Elspeth, Storm Slayer: she doubles her own Soldier'
  setup:
    A: { battlefield: ['Elspeth, Storm Slayer'] }
  steps:
    - { activate: 'Elspeth, Storm Slayer', ability: '+1' }
    - resolve: all
    - expect: { A: { battlefield: { Soldier: 2 } } }

- name: 'Chrome Mox: it makes a colour of the exiled card, or nothing'
  setup:
    A: { hand: [Chrome Mox, Watchwolf, Savannah Lions, Raging Goblin] }
  steps:
    - cast: Chrome Mox
    - fork: nothing is exiled
      do:
        - answer: { A: [false] }
        - resolve: all
        - illegal: { cast: Savannah Lions }
    - answer: { A: [true, Watchwolf] }
    - resolve: all
    - illegal: { cast: Raging Goblin }
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { exile: [Watchwolf], battlefield: [Chrome Mox, Savannah Lions] } }

- name: 'Teferi, Hero of Dominaria: he can put himself third from the top'
  setup:
    A:
      {
        battlefield: ['Teferi, Hero of Dominaria'],
        library: [Grizzly Bears, Hill Giant, Craw Wurm],
      }
  steps:
    - {
        activate: 'Teferi, Hero of Dominaria',
        targets: ['Teferi, Hero of Dominaria'],
        ability: '-3',
      }
    - resolve: all
    - expect:
        { A: { library: [Grizzly Bears, Hill Giant, 'Teferi, Hero of Dominaria', Craw Wurm] } }

- name: 'The One Ring: it shields you for a round, then the burden is due'
  setup:
    A: { hand: [The One Ring], mana: '{C}{C}{C}{C}' }
    B: { battlefield: [Hill Giant, Mountain], hand: [Shock] }
  steps:
    - cast: The One Ring
    - resolve: all
    - activate: The One Ring
    - resolve: all
    - expect: { A: { hand: 1 } }
    - goto: { turn: 2, step: main1 }
    - illegal: { by: B, cast: Shock, targets: [A] }
    - attack: [Hill Giant]
    - goto: end
    - expect: { A: { life: 20 } }
    - goto: { turn: 3, step: main1 }
    - expect: { A: { life: 19 } }

- name: 'Monument to Endurance: a fourth discard does nothing'
  strict: false
  setup:
    A: { battlefield: [Monument to Endurance, Putrid Imp], hand: [4 Forest] }
  steps:
    - { activate: Putrid Imp, answers: [Forest, { modes: [3] }] }
    - resolve: all
    - { activate: Putrid Imp, answers: [Forest, { modes: [2] }] }
    - resolve: all
    - { activate: Putrid Imp, answers: [Forest, { modes: [1] }] }
    - resolve: all
    - { activate: Putrid Imp, answers: [Forest] }
    - resolve: all
    - expect: { B: { life: 17 }, A: { hand: [Wastes], battlefield: { Treasure: 1 } } }

- name: 'Jace, Wielder of Mysteries: the last ability wins after he is gone'
  setup:
    A:
      {
        battlefield: [{ card: 'Jace, Wielder of Mysteries', counters: { loyalty: 8 } }],
        library: [3 Forest],
      }
  steps:
    - { activate: 'Jace, Wielder of Mysteries', ability: '-8' }
    - resolve: all
    - expect: { winner: A }

- name: 'Ashiok, Dream Render: a fetch land finds nothing, and the milled cards go too'
  setup:
    A: { battlefield: ['Ashiok, Dream Render'] }
    B: { battlefield: [Flooded Strand], library: [5 Island] }
  steps:
    - { by: B, activate: Flooded Strand }
    - resolve: all
    - expect: { B: { battlefield: [] } }
    - { activate: 'Ashiok, Dream Render', targets: [B] }
    - resolve: all
    - expect: { B: { exile: 5, library: 1 } }

- name: 'Ugin, Eye of the Storms: casting him exiles one permanent, and so does the next colourless spell'
  setup:
    A: { hand: ['Ugin, Eye of the Storms', Ornithopter], mana: '{C}{C}{C}{C}{C}{C}{C}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: 'Ugin, Eye of the Storms', answers: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] } }
    - { cast: Ornithopter, answers: [Hill Giant] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: 'Leyline Binding: it counts land types, not lands'
  setup:
    A: { hand: [Leyline Binding], battlefield: [Raugrin Triome, Bayou] }
    B: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Leyline Binding, pay: [Raugrin Triome] }
    - resolve: all
    - expect: { B: { exile: [Craw Wurm] }, cards: { Bayou: { tapped: false } } }

- name: 'Orzhov Signet: it needs a mana to start'
  setup:
    A: { battlefield: [Orzhov Signet], hand: [Forest, Vanishing Verse] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - illegal: { activate: Orzhov Signet }
    - play: Forest
    - { cast: Vanishing Verse, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }

- name: 'Chalice of the Void: X is paid twice, and only that mana value is hit'
  setup:
    A: { hand: [Chalice of the Void, Sol Ring, Ornithopter], mana: '{C}{C}{C}' }
  steps:
    - illegal: { cast: Chalice of the Void, x: 2 }
    - { cast: Chalice of the Void, x: 1 }
    - resolve: all
    - cast: Sol Ring
    - resolve: all
    - cast: Ornithopter
    - resolve: all
    - expect: { A: { graveyard: [Sol Ring], battlefield: [Chalice of the Void, Ornithopter] } }

- name: 'The Wandering Emperor: instant speed is for the turn she arrives'
  setup:
    active: B
    A: { hand: [The Wandering Emperor], battlefield: [4 Plains] }
    B: { battlefield: [Hill Giant] }
  steps:
    - attack: [Hill Giant]
    - { by: A, cast: The Wandering Emperor }
    - resolve: all
    - { by: A, activate: The Wandering Emperor, targets: [Hill Giant], ability: '-2' }
    - resolve: all
    - expect: { A: { life: 22 }, B: { exile: [Hill Giant] } }
    - goto: { turn: 3, step: upkeep }
    - illegal: { by: A, activate: The Wandering Emperor, ability: '-1' }

- name: 'Lembas: eaten, it goes back into the library'
  setup:
    A: { battlefield: [Lembas], mana: '{C}{C}', library: [Forest] }
  steps:
    - activate: Lembas
    - resolve: all
    - expect: { A: { life: 23, graveyard: [], library: { Lembas: 1 } } }

- name: 'Skateboard: it can tap a land, and gives haste'
  setup:
    A: { hand: [Skateboard], mana: '{C}{C}', battlefield: [{ card: Grizzly Bears, sick: true }] }
    B: { battlefield: [Island] }
  steps:
    - { cast: Skateboard, answers: [Island] }
    - resolve: all
    - { activate: Skateboard, targets: [Grizzly Bears] }
    - resolve: all
    - attack: [Grizzly Bears]
    - expect: { cards: { Island: { tapped: true }, Grizzly Bears: { pt: 3/2 } } }

- name: 'Portable Hole: removed in response, it exiles nothing'
  setup:
    A: { hand: [Portable Hole], mana: '{W}' }
    B:
      {
        battlefield: [{ card: Grizzly Bears, counters: { '+1/+1': 1 } }],
        hand: [Disenchant],
        mana: '{W}{W}',
      }
  steps:
    - cast: Portable Hole
    - resolve: top
    - { by: B, cast: Disenchant, targets: [Portable Hole] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 } }, B: { exile: [] } }

- name: 'Dress Down: a creature that enters has no trigger, until the end step'
  setup:
    A: { hand: [Dress Down, Elvish Visionary], mana: '{U}{U}{G}{G}' }
    B: { battlefield: [Serra Angel] }
  steps:
    - { cast: Dress Down, answers: [blue] }
    - resolve: all
    - cast: Elvish Visionary
    - resolve: all
    - expect: { A: { hand: 1 }, cards: { Serra Angel: { lacks: [flying] } } }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { graveyard: [Dress Down] }, cards: { Serra Angel: { has: [flying] } } }

- name: 'Earthbender Ascension: the bonus starts at the fourth counter'
  setup:
    A:
      {
        battlefield:
          [{ card: Earthbender Ascension, counters: { quest: 2 } }, Grizzly Bears, Evolving Wilds],
        hand: [Island],
        library: [Forest],
      }
  steps:
    - play: Island
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }
    - { activate: Evolving Wilds, answers: [Forest] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3, has: [trample] } } }

- name: "Artist's Talent: level 2 takes off generic mana only, level 3 adds damage"
  strict: false
  setup:
    A:
      {
        battlefield: [Artist's Talent],
        mana: '{R}{R}{R}{R}{R}{R}{R}',
        hand: [Lightning Strike, Shock],
      }
  steps:
    - activate: Artist's Talent
    - resolve: all
    - activate: Artist's Talent
    - resolve: all
    - { cast: Lightning Strike, targets: [B], answers: [false] }
    - resolve: all
    - expect: { B: { life: 15 } }
    - illegal: { cast: Shock, targets: [B] }

- name: "Wayfarer's Bauble: the land comes tapped"
  setup:
    A: { battlefield: [Wayfarer's Bauble], mana: '{C}{C}', library: [Tundra, Forest] }
  steps:
    - { activate: Wayfarer's Bauble, answers: [Forest] }
    - resolve: all
    - expect: { A: { battlefield: [Forest] }, cards: { Forest: { tapped: true } } }

- name: 'Everflowing Chalice: a mana for each kick, and none without'
  setup:
    A: { hand: [Everflowing Chalice], mana: '{C}{C}{C}{C}' }
  steps:
    - fork: not kicked
      do:
        - cast: Everflowing Chalice
        - resolve: all
        - goto: main2
        - activate: Everflowing Chalice
        - expect: { A: { mana: '' } }
    - { cast: Everflowing Chalice, using: [kicker, kicker] }
    - resolve: all
    - activate: Everflowing Chalice
    - expect: { A: { mana: '{C}{C}' } }

- name: 'Tezzeret, Cruel Captain: only an artifact creature gets the counter'
  setup:
    A:
      {
        battlefield: ['Tezzeret, Cruel Captain', { card: Grizzly Bears, tapped: true }],
        hand: [Ornithopter],
      }
  steps:
    - cast: Ornithopter
    - resolve: all
    - expect: { cards: { 'Tezzeret, Cruel Captain': { counters: { loyalty: 5 } } } }
    - fork: a plain creature
      do:
        - { activate: 'Tezzeret, Cruel Captain', targets: [Grizzly Bears], ability: '0' }
        - resolve: all
        - expect: { cards: { Grizzly Bears: { pt: 2/2, tapped: false } } }
    - { activate: 'Tezzeret, Cruel Captain', targets: [Ornithopter], ability: '0' }
    - resolve: all
    - expect: { cards: { Ornithopter: { pt: 1/3 } } }

- name: 'Sheltered by Ghosts: the card returns when the creature is lost'
  setup:
    A: { hand: [Sheltered by Ghosts, Unsummon], mana: '{W}{W}{U}', battlefield: [Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Sheltered by Ghosts, targets: [Grizzly Bears], answers: [white] }
    - resolve: all
    - expect:
        { cards: { Grizzly Bears: { pt: 3/2, has: [lifelink, ward] } }, B: { exile: [Hill Giant] } }
    - { cast: Unsummon, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] } }

- name: 'Null Rod: it stops artifact mana, but not cycling from hand'
  setup:
    A: { battlefield: [Null Rod, Sol Ring, Great Furnace], hand: [Indatha Crystal], mana: '{C}{C}' }
  steps:
    - illegal: { activate: Sol Ring }
    - illegal: { activate: Great Furnace }
    - activate: Indatha Crystal
    - resolve: all
    - expect: { A: { hand: [Wastes] } }

- name: 'Pre-War Formalwear: the creature returns wearing it'
  setup:
    A: { hand: [Pre-War Formalwear], mana: '{W}{W}{W}', graveyard: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Pre-War Formalwear
    - resolve: all
    - expect:
        { cards: { Grizzly Bears: { pt: 4/4, has: [vigilance] } }, A: { graveyard: [Hill Giant] } }

- name: 'Lavaspur Boots: its ward asks for one'
  setup:
    A: { battlefield: [Grizzly Bears, { card: Lavaspur Boots, attachedTo: Grizzly Bears }] }
    B: { hand: [Shock], battlefield: [2 Mountain] }
  steps:
    - { by: B, cast: Shock, targets: [Grizzly Bears] }
    - fork: it is paid
      do:
        - answer: { B: [true] }
        - resolve: all
        - expect: { A: { graveyard: [Grizzly Bears] } }
    - answer: { B: [false] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/2, has: [haste] } } }

- name: 'Ensnaring Bridge: an attacker may grow after it is declared'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [Giant Growth] }
    B: { battlefield: [Ensnaring Bridge], hand: [2 Island] }
  steps:
    - illegal: { attack: [Hill Giant] }
    - attack: [Grizzly Bears]
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - goto: main2
    - expect: { B: { life: 15 } }

- name: "Herald's Horn: it takes off generic mana only, and picks up the type"
  setup:
    A:
      {
        battlefield: [{ card: Herald's Horn, chosen: Elf }],
        hand: [Elvish Visionary, Llanowar Elves],
        mana: '{G}',
        library: [Forest, Elvish Mystic, 3 Wastes],
      }
  steps:
    - cast: Elvish Visionary
    - resolve: all
    - illegal: { cast: Llanowar Elves }
    - answer: { A: [true] }
    - goto: { turn: 3, step: upkeep }
    - resolve: all
    - expect: { A: { hand: [Llanowar Elves, Forest, Elvish Mystic] } }

- name: "Tormod's Crypt: aimed at you it exiles itself too"
  setup:
    A: { battlefield: [Tormod's Crypt], graveyard: [Shock] }
  steps:
    - { activate: Tormod's Crypt, targets: [A] }
    - resolve: all
    - expect: { A: { exile: [Shock, Tormod's Crypt], graveyard: [] } }

- name: 'Unholy Annex // Ritual Chamber: the Demon turns the loss into a drain'
  setup:
    A: { hand: [Unholy Annex], battlefield: [8 Swamp] }
  steps:
    - cast: Unholy Annex
    - resolve: all
    - fork: no Demon
      do:
        - goto: { turn: 2, step: upkeep }
        - expect: { A: { life: 18, hand: 1 } }
    - { special: Unholy Annex, using: [unlock right] }
    - resolve: all
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { life: 22 }, B: { life: 18 }, cards: { Demon: { pt: 6/6 } } }

- name: 'Talisman of Hierarchy: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Talisman of Hierarchy], hand: [Sol Ring, Vampire of the Dire Moon] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Vampire of the Dire Moon
    - expect: { A: { life: 19 }, stack: [Vampire of the Dire Moon] }

- name: 'Talisman of Dominance: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Talisman of Dominance], hand: [Sol Ring, Vampire of the Dire Moon] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Vampire of the Dire Moon
    - expect: { A: { life: 19 }, stack: [Vampire of the Dire Moon] }

- name: 'Talisman of Conviction: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Talisman of Conviction], hand: [Sol Ring, Savannah Lions] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Savannah Lions
    - expect: { A: { life: 19 }, stack: [Savannah Lions] }

- name: 'Talisman of Indulgence: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Talisman of Indulgence], hand: [Sol Ring, Raging Goblin] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Raging Goblin
    - expect: { A: { life: 19 }, stack: [Raging Goblin] }

- name: 'Talisman of Creativity: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Talisman of Creativity], hand: [Sol Ring, Raging Goblin] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Raging Goblin
    - expect: { A: { life: 19 }, stack: [Raging Goblin] }

- name: 'Sol Ring: it works on the turn it arrives'
  setup:
    A: { hand: [Sol Ring], mana: '{C}' }
  steps:
    - cast: Sol Ring
    - resolve: all
    - activate: Sol Ring
    - expect: { A: { mana: '{C}{C}' } }

- name: "Disruptor Flute: it stops the named card's ability but not its mana"
  setup:
    A: { hand: [Disruptor Flute], mana: '{C}{C}', battlefield: [Tundra] }
    B: { battlefield: [Wasteland] }
  steps:
    - { cast: Disruptor Flute, pay: [], answers: [Wasteland] }
    - resolve: all
    - illegal: { by: B, activate: Wasteland, targets: [Tundra] }
    - { by: B, activate: Wasteland, ability: '{T}: Add' }
    - expect: { B: { mana: '{C}' } }

- name: 'Rest in Peace: nothing dies, so nothing triggers'
  setup:
    A: { hand: [Rest in Peace, Shock], mana: '{W}{W}{R}', graveyard: [Forest] }
    B: { battlefield: [Doomed Traveler] }
  steps:
    - { cast: Rest in Peace, answers: [white] }
    - resolve: all
    - { cast: Shock, targets: [Doomed Traveler] }
    - resolve: all
    - expect: { A: { exile: [Forest, Shock] }, B: { battlefield: [], exile: [Doomed Traveler] } }

- name: 'Lotus Petal: it is cast and spent in one turn'
  setup:
    A: { hand: [Lotus Petal, Llanowar Elves] }
  steps:
    - cast: Lotus Petal
    - resolve: all
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { graveyard: [Lotus Petal], battlefield: [Llanowar Elves] } }

- name: 'Mind Stone: it cannot pay for its own card'
  setup:
    A: { battlefield: [Mind Stone], hand: [Forest] }
  steps:
    - illegal: { activate: Mind Stone, ability: '{1}' }
    - play: Forest
    - activate: Mind Stone
    - resolve: all
    - expect: { A: { hand: 1, graveyard: [Mind Stone] } }

- name: 'Pithing Needle: it stops an ability of a card in hand'
  setup:
    A: { hand: [Pithing Needle], mana: '{C}' }
    B: { hand: [Ash Barrens], mana: '{C}' }
  steps:
    - fork: before it
      do:
        - { by: B, activate: Ash Barrens }
        - expect: { B: { graveyard: [Ash Barrens] } }
    - { cast: Pithing Needle, answers: [Ash Barrens] }
    - resolve: all
    - illegal: { by: B, activate: Ash Barrens }

- name: 'Mox Opal: it counts itself among three'
  setup:
    A: { battlefield: [Mox Opal, Ornithopter], hand: [Memnite, Llanowar Elves] }
  steps:
    - illegal: { cast: Llanowar Elves }
    - cast: Memnite
    - resolve: all
    - cast: Llanowar Elves
    - resolve: all
    - expect: { cards: { Mox Opal: { tapped: true } } }

- name: 'Chromatic Lantern: a land gains colours and no types'
  setup:
    A:
      {
        battlefield: [{ card: Chromatic Lantern, tapped: true }, Maze of Ith],
        hand: [Llanowar Elves],
      }
  steps:
    - cast: Llanowar Elves
    - resolve: all
    - expect: { cards: { Maze of Ith: { tapped: true, isNot: [Forest] } } }

- name: 'Wild Growth: the extra mana is nothing the land could produce'
  setup:
    A: { battlefield: [Island, { card: Wild Growth, attachedTo: Island }, Reflecting Pool] }
  steps:
    - activate: Reflecting Pool
    - expect: { A: { mana: '{U}' } }
    - activate: Island
    - expect: { A: { mana: '{U}{U}{G}' } }

- name: 'Engineered Explosives: at zero it takes tokens and spares an animated land'
  setup:
    A: { battlefield: [Engineered Explosives, Mutavault], mana: '{C}{C}{C}' }
    B: { battlefield: [{ card: Ornithopter, token: true }, Savannah Lions] }
  steps:
    - { activate: Mutavault, pay: [] }
    - resolve: all
    - { activate: Engineered Explosives, pay: [] }
    - resolve: all
    - expect: { A: { battlefield: [Mutavault] }, B: { battlefield: [Savannah Lions] } }

- name: 'Animate Dead: removed in response, it returns nothing'
  setup:
    A: { hand: [Animate Dead], mana: '{B}{B}' }
    B: { graveyard: [Craw Wurm], hand: [Disenchant], mana: '{W}{W}' }
  steps:
    - { cast: Animate Dead, targets: [Craw Wurm] }
    - resolve: top
    - fork: it stays
      do:
        - resolve: all
        - expect: { cards: { Craw Wurm: { controller: A, pt: 5/4 } } }
    - { by: B, cast: Disenchant, targets: [Animate Dead] }
    - resolve: all
    - expect: { A: { battlefield: [] }, B: { graveyard: [Craw Wurm, Disenchant] } }

- name: 'Trinisphere: it does nothing while tapped'
  setup:
    A: { battlefield: [Trinisphere, Icy Manipulator], hand: [Ornithopter], mana: '{C}' }
  steps:
    - illegal: { cast: Ornithopter }
    - { activate: Icy Manipulator, targets: [Trinisphere] }
    - resolve: all
    - cast: Ornithopter
    - resolve: all
    - expect: { cards: { Ornithopter: { zone: battlefield } } }

- name: 'Journey to Nowhere: removed in response, it exiles for good'
  setup:
    A: { hand: [Journey to Nowhere, Disenchant], mana: '{W}{W}{W}{W}' }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - cast: Journey to Nowhere
    - resolve: top
    - { cast: Disenchant, targets: [Journey to Nowhere] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] }, A: { battlefield: [] } }

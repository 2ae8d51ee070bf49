# Cards of Commander lists that change costs, mana, casting and permissions.
- name: 'Jegantha, the Wellspring: its mana pays coloured symbols and no generic mana'
  setup:
    A:
      {
        battlefield: ['Jegantha, the Wellspring'],
        hand: [Lightning Helix, Grizzly Bears, Sol Ring],
      }
  steps:
    - illegal: { cast: Grizzly Bears }
    - illegal: { cast: Sol Ring }
    - { cast: Lightning Helix, targets: [B] }
    - expect: { A: { mana: '{U}{B}{G}' } }
    - resolve: all
    - illegal: { cast: Grizzly Bears }

- name: 'Jegantha, the Wellspring: a land pays the generic part, and converge counts both'
  setup:
    A: { battlefield: ['Jegantha, the Wellspring', Island, Forest], hand: [Painful Truths] }
  steps:
    - cast: Painful Truths
    - resolve: all
    - expect: { A: { hand: 3, life: 37 } }

- name: "K'rrik, Son of Yawgmoth: life pays for {B} in spells and abilities, and not for generic mana"
  setup:
    A:
      {
        battlefield: ["K'rrik, Son of Yawgmoth", Frozen Shade],
        hand: [Sign in Blood, "Night's Whisper"],
      }
  steps:
    - illegal: { cast: "Night's Whisper" }
    - { cast: Sign in Blood, targets: [B] }
    - resolve: all
    - activate: Frozen Shade
    - resolve: all
    - expect:
        {
          A: { life: 34 },
          cards: { Frozen Shade: { pt: 1/2 }, "K'rrik, Son of Yawgmoth": { pt: 3/3 } },
        }

- name: "K'rrik, Son of Yawgmoth: the player may mix mana and life, and an opponent may not"
  setup:
    A: { battlefield: ["K'rrik, Son of Yawgmoth", 2 Swamp], hand: [Sign in Blood] }
    B: { hand: [Dark Ritual] }
  steps:
    - illegal: { by: B, cast: Dark Ritual }
    - { cast: Sign in Blood, targets: [B], answers: [{ option: '{B} and 2 life' }] }
    - expect: { A: { life: 38 } }

- name: "K'rrik, Son of Yawgmoth: life feeds a filter land"
  setup:
    A: { battlefield: ["K'rrik, Son of Yawgmoth", Graven Cairns], hand: [Mind Stone] }
  strict: false
  steps:
    - cast: Mind Stone
    - expect: { A: { life: 38 }, stack: [Mind Stone] }

- name: 'Sorcerer Class: the mana of creatures pays for a level, and not for a creature'
  setup:
    A: { mana: '{U}{R}', battlefield: [Sorcerer Class, 5 Grizzly Bears], hand: [Raging Goblin] }
  strict: false
  steps:
    - { activate: Sorcerer Class, ability: Level 2 }
    - resolve: all
    - illegal: { cast: Raging Goblin }
    - { activate: Sorcerer Class, ability: Level 3 }
    - expect: { stack: 1 }

- name: 'Professor Hojo: only the first ability that targets your creature is cheaper'
  setup:
    A: { battlefield: [Professor Hojo, Bonesplitter, Grizzly Bears, Rod of Ruin] }
  steps:
    - illegal: { activate: Rod of Ruin }
    - { activate: Bonesplitter, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 1 } }
    - illegal: { activate: Bonesplitter, targets: [Professor Hojo] }

- name: 'Tezzeret, Betrayer of Flesh: the first ability of an artifact is cheaper, even if it makes mana'
  setup:
    A:
      {
        battlefield: ['Tezzeret, Betrayer of Flesh', Bonesplitter, Grizzly Bears, Lotus Petal],
        hand: [Llanowar Elves],
      }
  strict: false
  steps:
    - fork: A sacrificed artifact was the first
      do:
        - cast: Llanowar Elves
        - resolve: all
        - illegal: { activate: Bonesplitter }
    - { activate: Bonesplitter, targets: [Grizzly Bears] }
    - expect: { A: { battlefield: { Lotus Petal: 1 } }, stack: 1 }

- name: 'Quicksilver Elemental: blue mana pays for a gained ability, and green does not'
  setup:
    A: { mana: '{U}{U}{G}', battlefield: [Quicksilver Elemental, Shivan Dragon] }
  steps:
    - { activate: Quicksilver Elemental, targets: [Shivan Dragon] }
    - resolve: all
    - illegal: { activate: Shivan Dragon }
    - { activate: Quicksilver Elemental, ability: '{R}' }
    - resolve: all
    - expect: { cards: { Quicksilver Elemental: { pt: 4/4 } } }
    - illegal: { activate: Quicksilver Elemental, ability: '{R}' }

- name: 'Manascape Refractor: any mana pays for the ability of a land'
  setup:
    A: { mana: '{C}{C}{C}{C}', battlefield: [Manascape Refractor] }
    B: { battlefield: [Castle Ardenvale] }
  steps:
    - { activate: Manascape Refractor, ability: '{2}' }
    - resolve: all
    - expect: { A: { battlefield: { Human: 1 } } }

- name: 'Urianger Augurelt: an exiled card is cast for {2} less, once it is allowed'
  setup:
    A:
      mana: '{G}'
      battlefield: [Urianger Augurelt]
      exile: [{ card: Centaur Courser, exiledWith: Urianger Augurelt }]
      hand: [Grizzly Bears]
  steps:
    - illegal: { cast: Centaur Courser }
    - { activate: Urianger Augurelt, ability: '{T}: Until' }
    - resolve: all
    - illegal: { cast: Grizzly Bears }
    - cast: Centaur Courser
    - resolve: all
    - expect: { A: { life: 42 } }

- name: '702.119b Crabomination: it emerges from an artifact, and casts one of three exiled cards'
  setup:
    A: { mana: '{B}{B}{C}', battlefield: [Rod of Ruin, Colossal Dreadmaw], hand: [Crabomination] }
    B: { hand: [Hill Giant], graveyard: [Grizzly Bears] }
  steps:
    - { cast: Crabomination, using: [emerge] }
    - { resolve: all, answers: [true, Hill Giant] }
    - expect:
        {
          A: { graveyard: [Rod of Ruin], battlefield: { Hill Giant: 1 } },
          B: { exile: [Grizzly Bears, Wastes] },
        }

- name: 'Fastbond: each land after the first deals 1 damage'
  setup:
    A: { battlefield: [Fastbond], hand: [3 Forest] }
  steps:
    - play: Forest
    - expect: { stack: 0 }
    - play: Forest
    - resolve: all
    - play: Forest
    - resolve: all
    - expect: { A: { life: 38 } }

- name: 'Wayta, Trainer Prodigy: a fight between your creatures is cheaper, and enrage triggers twice'
  setup:
    A: { mana: '{G}', battlefield: ['Wayta, Trainer Prodigy', Ripjaw Raptor] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - illegal: { activate: 'Wayta, Trainer Prodigy', targets: [Ripjaw Raptor, Grizzly Bears] }
    - { activate: 'Wayta, Trainer Prodigy', targets: [Ripjaw Raptor, 'Wayta, Trainer Prodigy'] }
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Cavern-Hoard Dragon: only the opponent with the most artifacts counts'
  setup:
    A: { mana: '{R}{R}{C}{C}{C}{C}{C}', hand: [Cavern-Hoard Dragon], battlefield: [4 Memnite] }
    B: { battlefield: [2 Memnite] }
    C: { battlefield: [3 Memnite] }
  steps:
    - cast: Cavern-Hoard Dragon
    - expect: { A: { mana: '{C}' } }

- name: 'Font of Agonies: life that is paid gives counters, and life that is lost gives none'
  setup:
    A: { mana: '{B}{B}{B}', battlefield: [Font of Agonies, Greed], hand: [Sign in Blood] }
  steps:
    - activate: Greed
    - resolve: all
    - { cast: Sign in Blood, targets: [A] }
    - resolve: all
    - expect: { cards: { Font of Agonies: { counters: { blood: 2 } } } }

- name: "Elementalist's Palette: the colourless mana pays only a cost with {X}"
  setup:
    A:
      {
        battlefield: [{ card: "Elementalist's Palette", counters: { charge: 3 } }],
        hand: [Endless One, Mind Stone],
      }
  steps:
    - illegal: { cast: Mind Stone }
    - { cast: Endless One, x: 3 }
    - resolve: all
    - expect: { cards: { Endless One: { pt: 3/3 } } }

- name: 'Nexos: a basic land makes two mana for a cost with {X}'
  setup:
    A: { battlefield: [Nexos, Forest], hand: [Endless One, Mind Stone] }
  steps:
    - illegal: { cast: Mind Stone }
    - { cast: Endless One, x: 2 }

- name: '903.8 Geode Golem: the commander is free, but for its tax'
  setup:
    A:
      battlefield: [Geode Golem, Plains, 2 Mountain, Swamp]
      command: [{ card: 'Isamaru, Hound of Konda', commander: true }]
      hand: [Disfigure]
  strict: false
  steps:
    - cast: Isamaru, Hound of Konda
    - resolve: all
    - { cast: Disfigure, targets: ['Isamaru, Hound of Konda'] }
    - resolve: all
    - attack: [Geode Golem]
    - goto: main2
    - expect:
        {
          A: { battlefield: { 'Isamaru, Hound of Konda': 1 } },
          cards: { 'Mountain #1': { tapped: true }, 'Mountain #2': { tapped: true } },
        }

- name: '903.8 Liesa, Shroud of Dusk: the second casting costs 2 life and no more mana'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}{W}{W}{W}{B}{B}{B}{B}{B}'
      command: [{ card: 'Liesa, Shroud of Dusk', commander: true }]
      hand: [Murder]
  strict: false
  steps:
    - { cast: 'Liesa, Shroud of Dusk', answers: [white, white] }
    - resolve: all
    - expect: { A: { life: 40 } }
    - { cast: Murder, targets: ['Liesa, Shroud of Dusk'], answers: [black] }
    - resolve: all
    - cast: Liesa, Shroud of Dusk
    - expect: { A: { life: 36 }, stack: 1 }

- name: 'One with the Multiverse: one spell a turn is free, from the hand or the library'
  setup:
    A:
      {
        battlefield: [One with the Multiverse],
        hand: [Hill Giant],
        library: [Grizzly Bears, 5 Wastes],
      }
  steps:
    - fork: From the hand
      do: [{ cast: Hill Giant }]
    - cast: Grizzly Bears
    - resolve: all
    - illegal: { cast: Hill Giant }

- name: "Aminatou's Augury: one spell of each type is free"
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}{U}{U}{U}{U}',
        hand: ["Aminatou's Augury"],
        library: [Grizzly Bears, Hill Giant, Shock, 9 Wastes],
      }
  steps:
    - cast: "Aminatou's Augury"
    - { resolve: all, answers: [false] }
    - { cast: Hill Giant, using: [creature] }
    - resolve: all
    - illegal: { cast: Grizzly Bears }
    - { cast: Shock, using: [instant], targets: [B] }

- name: 'Convergence of Dominion: an ability in the graveyard costs {2} less, down to one mana'
  setup:
    A:
      mana: '{B}{B}'
      battlefield: [Convergence of Dominion, { card: 'Isamaru, Hound of Konda', commander: true }]
      graveyard: [Sanitarium Skeleton]
  steps:
    - activate: Sanitarium Skeleton
    - expect: { A: { mana: '{B}' } }

- name: 'Anrakyr the Traveller: an artifact is cast from the graveyard for life'
  setup:
    A: { battlefield: [Anrakyr the Traveller], graveyard: [Rod of Ruin, Grizzly Bears] }
  steps:
    - attack: [Anrakyr the Traveller]
    - { resolve: all, answers: [true] }
    - expect: { A: { life: 36, graveyard: [Grizzly Bears] } }

- name: 'Dragon Whelp: four activations doom it, and three do not'
  setup:
    A: { mana: '{R}{R}{R}{R}', battlefield: [Dragon Whelp] }
  strict: false
  steps:
    - activate: Dragon Whelp
    - activate: Dragon Whelp
    - activate: Dragon Whelp
    - fork: Three
      do:
        [{ resolve: all }, { goto: { turn: 2, step: upkeep } }, { expect: { A: { graveyard: 0 } } }]
    - activate: Dragon Whelp
    - resolve: all
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { graveyard: [Dragon Whelp] } }

- name: "Neyali, Suns' Vanguard: the card can be played only in a turn in which a token attacked"
  setup:
    A:
      {
        battlefield: ["Neyali, Suns' Vanguard", { card: Grizzly Bears, token: true }],
        library: [Forest, 5 Wastes],
      }
  steps:
    - attack: [Grizzly Bears]
    - goto: main2
    - fork: At once
      do: [{ play: Forest }]
    - goto: { turn: 3, step: main1 }
    - illegal: { play: Forest }
    - attack: [Grizzly Bears]
    - goto: main2
    - play: Forest

- name: 'Neriv, Crackling Vanguard: the cards wait for an attack with a commander'
  setup:
    A:
      battlefield:
        [
          'Neriv, Crackling Vanguard',
          { card: Grizzly Bears, token: true },
          { card: 'Isamaru, Hound of Konda', commander: true },
        ]
      library: [Forest, 5 Wastes]
  steps:
    - fork: No commander attacks
      do:
        [{ attack: ['Neriv, Crackling Vanguard'] }, { goto: main2 }, { illegal: { play: Forest } }]
    - attack: ['Neriv, Crackling Vanguard', 'Isamaru, Hound of Konda']
    - goto: main2
    - play: Forest

- name: 'Gix, Yawgmoth Praetor: a land and a spell are played as the ability resolves'
  setup:
    A: { mana: '{B}{B}{B}{B}{B}{B}{B}', battlefield: ['Gix, Yawgmoth Praetor'], hand: [3 Shock] }
    B: { library: [Forest, Hill Giant, Island, Wastes] }
  steps:
    - { activate: 'Gix, Yawgmoth Praetor', x: 3, targets: [B] }
    - { resolve: all, answers: [true, Forest, Hill Giant] }
    - expect: { A: { battlefield: { Forest: 1, Hill Giant: 1 } }, B: { exile: [Island] } }

- name: 'Hierophant Bio-Titan: each counter takes off {2}'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}{G}'
      battlefield:
        [
          { card: Grizzly Bears, counters: { '+1/+1': 2 } },
          { card: Hill Giant, counters: { '+1/+1': 1 } },
        ]
      hand: [Hierophant Bio-Titan]
  strict: false
  steps:
    - illegal: { cast: Hierophant Bio-Titan, x: 2 }
    - illegal: { cast: Hierophant Bio-Titan, x: 4 }
    - { cast: Hierophant Bio-Titan, x: 3 }
    - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Hill Giant: { pt: 3/3 } } }

- name: 'Marshland Bloodcaster: only the next spell can be paid for with life'
  setup:
    A: { mana: '{B}{B}', battlefield: [Marshland Bloodcaster], hand: [Hill Giant, Grizzly Bears] }
  steps:
    - activate: Marshland Bloodcaster
    - resolve: all
    - { cast: Hill Giant, using: [life] }
    - resolve: all
    - expect: { A: { life: 36 } }
    - illegal: { cast: Grizzly Bears }

- name: "Demon of Fate's Design: one enchantment a turn is cast for life"
  setup:
    A: { battlefield: ["Demon of Fate's Design"], hand: [2 Glorious Anthem, Grizzly Bears] }
  steps:
    - illegal: { cast: Grizzly Bears }
    - { cast: Glorious Anthem, using: [life] }
    - resolve: all
    - expect: { A: { life: 37 } }
    - illegal: { cast: Glorious Anthem }

- name: 'Ashnod the Uncaring: an ability is copied only if something was sacrificed for it'
  setup:
    A: { battlefield: [Ashnod the Uncaring, Bottle Gnomes, Prodigal Pyromancer] }
  steps:
    - { activate: Prodigal Pyromancer, targets: [B] }
    - expect: { stack: 1 }
    - activate: Bottle Gnomes
    - { resolve: all, answers: [true] }
    - expect: { A: { life: 46 } }

- name: "702.48 Blast-Furnace Hellkite: an artifact's mana cost comes off, at instant speed"
  setup:
    active: B
    A:
      {
        mana: '{R}{R}{R}{R}{R}',
        battlefield: [Rod of Ruin, Colossal Dreadmaw],
        hand: [Blast-Furnace Hellkite],
      }
    priority: A
  steps:
    - { by: A, cast: Blast-Furnace Hellkite, using: [offering] }
    - expect: { A: { graveyard: [Rod of Ruin], mana: '' } }

- name: "702.62b Deep-Sea Kraken: an opponent's spell removes a time counter only in exile"
  setup:
    A: { mana: '{U}{U}{U}', hand: [Deep-Sea Kraken] }
    B: { battlefield: [2 Mountain], hand: [2 Shock] }
  steps:
    - { by: B, cast: Shock, targets: [A] }
    - expect: { stack: 1 }
    - resolve: all
    - special: Deep-Sea Kraken
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { cards: { Deep-Sea Kraken: { zone: exile, counters: { time: 8 } } } }

- name: "702.62b Nihilith: only a card of an opponent's graveyard counts"
  setup:
    A: { mana: '{R}', hand: [Shock], exile: [{ card: Nihilith, counters: { time: 3 } }] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - { resolve: all, answers: [true] }
    - expect: { cards: { Nihilith: { zone: exile, counters: { time: 2 } } } }

- name: '702.62b Greater Gargadon: a sacrifice removes the last counter, and it is cast'
  setup:
    A: { battlefield: [2 Forest], exile: [{ card: Greater Gargadon, counters: { time: 1 } }] }
  steps:
    - { activate: Greater Gargadon, answers: [Forest] }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: [Forest, Greater Gargadon] } }
    - illegal: { activate: Greater Gargadon }

- name: "Tegwyll's Scouring: three fliers give it flash"
  setup:
    step: end
    A: { mana: '{B}{B}{B}{B}{B}{B}', battlefield: [3 Storm Crow], hand: ["Tegwyll's Scouring"] }
  steps:
    - { cast: "Tegwyll's Scouring", using: [flash] }
    - expect: { cards: { Storm Crow: { tapped: true } } }

- name: 'Spelltwine: both copies must be cast'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}', hand: [Spelltwine], graveyard: [Divination] }
    B: { graveyard: ["Night's Whisper"] }
  steps:
    - { cast: Spelltwine, targets: [Divination, "Night's Whisper"] }
    - { resolve: all, answers: [Divination] }
    - expect: { A: { hand: 4, life: 38, exile: [Divination, Spelltwine] } }

- name: 'Valiant Changeling: it costs at least {W}{W}, and one type takes off {1}'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}{W}{W}{W}{W}{W}',
        battlefield: [Grizzly Bears],
        hand: [2 Valiant Changeling],
      }
  steps:
    - cast: Valiant Changeling
    - resolve: all
    - cast: Valiant Changeling
    - expect: { A: { mana: '{W}' } }

- name: 'Fast Forward: each opponent who was attacked takes off {1}'
  setup:
    A: { battlefield: [2 Grizzly Bears, 4 Mountain], hand: [Fast Forward] }
    C: {}
  steps:
    - illegal: { cast: Fast Forward }
    - attack: [Grizzly Bears]
    - goto: main2
    - cast: Fast Forward

- name: "Chandra's Incinerator: noncombat damage to an opponent makes it cheaper"
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Lightning Bolt, "Chandra's Incinerator"] }
  steps:
    - illegal: { cast: "Chandra's Incinerator" }
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - cast: "Chandra's Incinerator"

- name: 'The Blue Spirit: only the first creature spell has flash'
  setup:
    step: end
    A: { battlefield: [The Blue Spirit], hand: [2 Memnite] }
  steps:
    - cast: Memnite
    - resolve: all
    - illegal: { cast: Memnite }

- name: 'Open the Omenpaths: two mana of each of two colours, for creatures'
  setup:
    A: { mana: '{R}{R}{R}', hand: [Open the Omenpaths, Shock, Hill Giant] }
  steps:
    - { cast: Open the Omenpaths, modes: [1] }
    - { resolve: all, answers: [{ option: '{R}{G}{R}{G}' }] }
    - illegal: { cast: Shock }
    - cast: Hill Giant

- name: '611.2f Sloppity Bilepiper: only the next creature spell cascades'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        battlefield: [Sloppity Bilepiper],
        hand: [2 Grizzly Bears],
        library: [Memnite, 5 Wastes],
      }
  steps:
    - activate: Sloppity Bilepiper
    - resolve: all
    - cast: Grizzly Bears
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: [Memnite, Grizzly Bears] } }
    - cast: Grizzly Bears
    - expect: { stack: 1 }

- name: '611.2f Dark Apostle: a creature spell does not use up the cascade'
  setup:
    A: { mana: '{R}{R}{R}{R}', battlefield: [Dark Apostle], hand: [Memnite, Shock] }
  steps:
    - activate: Dark Apostle
    - resolve: all
    - cast: Memnite
    - expect: { stack: 1 }
    - { cast: Shock, targets: [B] }
    - expect: { stack: 3 }

- name: "Hedonist's Trove: a land, and one spell a turn"
  setup:
    A: { mana: '{B}{B}{B}{B}{B}{B}{B}', hand: ["Hedonist's Trove"] }
    B: { graveyard: [Forest, 2 Memnite] }
  steps:
    - cast: "Hedonist's Trove"
    - resolve: all
    - cast: Memnite
    - resolve: all
    - illegal: { cast: Memnite }
    - play: Forest

- name: 'Elsha of the Infinite: only a spell from the library has flash'
  setup:
    step: end
    A:
      {
        mana: '{C}{C}{C}',
        battlefield: [Elsha of the Infinite],
        hand: [Sol Ring],
        library: [Mind Stone, Wastes],
      }
  steps:
    - illegal: { cast: Sol Ring }
    - cast: Mind Stone

- name: 'Vivien, Champion of the Wilds: the exiled card can be cast only as a creature'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: ['Vivien, Champion of the Wilds'],
        library: [Shock, Memnite, 3 Wastes],
      }
  steps:
    - { activate: 'Vivien, Champion of the Wilds', ability: '-2' }
    - fork: An instant
      do: [{ resolve: all, answers: [Shock] }, { illegal: { cast: Shock } }]
    - { resolve: all, answers: [Memnite] }
    - cast: Memnite

- name: "Nashi, Moon Sage's Scion: one of the cards is cast for life"
  setup:
    A: { battlefield: ["Nashi, Moon Sage's Scion"], library: [Forest, Wastes] }
    B: { library: [Hill Giant, Wastes] }
  steps:
    - attack: ["Nashi, Moon Sage's Scion"]
    - goto: main2
    - cast: Hill Giant
    - resolve: all
    - expect: { A: { life: 36 } }
    - illegal: { play: Forest }

- name: "Xander's Pact: an opponent's card is cast for life"
  setup:
    A: { mana: '{B}{B}{B}{B}{B}{B}', hand: ["Xander's Pact"] }
    B: { library: [Hill Giant, Wastes] }
  steps:
    - cast: "Xander's Pact"
    - resolve: all
    - cast: Hill Giant
    - expect: { A: { life: 36 } }

- name: '700.8c Coveted Prize: a full party gives a free spell'
  setup:
    A:
      {
        mana: '{B}',
        battlefield: [4 Changeling Outcast],
        hand: [Coveted Prize],
        library: [Hill Giant],
      }
  strict: false
  steps:
    - cast: Coveted Prize
    - resolve: all
    - expect: { A: { battlefield: { Hill Giant: 1 } } }

- name: "700.8c Nalia de'Arnise, Archpriest of Iona and Squad Commander need a full party"
  setup:
    A:
      {
        battlefield: ["Nalia de'Arnise", Archpriest of Iona, Squad Commander],
        mana: '{B}',
        hand: [Changeling Outcast],
      }
  strict: false
  steps:
    - fork: Three are too few
      do: [{ goto: beginCombat }, { expect: { stack: 0 } }]
    - cast: Changeling Outcast
    - resolve: all
    - goto: beginCombat
    - expect: { stack: 3 }
    - resolve: all
    - expect: { cards: { Changeling Outcast: { pt: 3/2, has: [deathtouch, indestructible] } } }

- name: 'Visions of Glory: only the flashback cost is reduced'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}'
      command: [{ card: 'Liesa, Shroud of Dusk', commander: true }]
      hand: [{ card: Visions of Glory, as: Held }]
      graveyard: [{ card: Visions of Glory, as: Buried }]
  steps:
    - fork: From the hand
      do: [{ cast: Held }, { expect: { A: { mana: '' } } }]
    - { cast: Buried, using: [flashback] }
    - expect: { A: { mana: '' } }

- name: 'Squee, the Immortal: it is cast from exile, by its owner alone'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}{R}{W}',
        graveyard: ['Squee, the Immortal'],
        hand: [Swords to Plowshares],
      }
  steps:
    - { cast: 'Squee, the Immortal', answers: [red] }
    - resolve: all
    - { cast: Swords to Plowshares, targets: ['Squee, the Immortal'] }
    - resolve: all
    - cast: Squee, the Immortal

- name: 'New Perspectives: with seven cards cycling is free, and still discards'
  setup:
    A: { battlefield: [New Perspectives], hand: [2 Barren Moor, 5 Wastes] }
  steps:
    - { activate: Barren Moor, ability: Cycling }
    - expect: { A: { graveyard: [Barren Moor] } }
    - illegal: { activate: Barren Moor, ability: Cycling }

- name: 'Gavi, Nest Warden: only the first cycling is free'
  setup:
    A: { battlefield: ['Gavi, Nest Warden'], hand: [2 Barren Moor] }
  steps:
    - { activate: Barren Moor, ability: Cycling }
    - resolve: all
    - illegal: { activate: Barren Moor, ability: Cycling }

- name: 'Satoru, the Infiltrator: a free creature draws, and one that was paid for does not'
  setup:
    A: { mana: '{G}', battlefield: ['Satoru, the Infiltrator'], hand: [Memnite, Llanowar Elves] }
  steps:
    - cast: Llanowar Elves
    - resolve: all
    - cast: Memnite
    - resolve: all
    - expect: { A: { hand: [Wastes] } }

- name: "Belt of Giant Strength: the target's power comes off the cost"
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}',
        battlefield: [Belt of Giant Strength, Colossal Dreadmaw, Grizzly Bears],
      }
  steps:
    - illegal: { activate: Belt of Giant Strength, targets: [Grizzly Bears] }
    - { activate: Belt of Giant Strength, targets: [Colossal Dreadmaw] }

- name: 'The Ruinous Powers: the owner of the spell loses life'
  setup:
    step: upkeep
    beginning: true
    A: { battlefield: [The Ruinous Powers, 4 Swamp] }
    B: { library: [Hill Giant, Wastes] }
  steps:
    - goto: main1
    - cast: Hill Giant
    - resolve: all
    - expect: { A: { life: 40 }, B: { life: 36 } }

- name: "Alchemist's Talent: only mana from a Treasure makes it deal damage"
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}{R}{R}{R}',
        battlefield: ["Alchemist's Talent", Goldhound],
        hand: [Raging Goblin, Llanowar Elves],
      }
  strict: false
  steps:
    - { activate: "Alchemist's Talent", ability: Level 2 }
    - resolve: all
    - { activate: "Alchemist's Talent", ability: Level 3 }
    - resolve: all
    - cast: Raging Goblin
    - resolve: all
    - expect: { B: { life: 40 } }
    - cast: Llanowar Elves
    - resolve: all
    - expect: { B: { life: 39 } }

- name: "702.175b Zinnia, Valley's Voice: a creature spell has offspring, and the token counts for Zinnia"
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        battlefield: ["Zinnia, Valley's Voice"],
        hand: [2 Grizzly Bears],
      }
  steps:
    - cast: Grizzly Bears
    - resolve: all
    - { cast: Grizzly Bears, using: [offspring] }
    - resolve: all
    - expect:
        {
          A: { battlefield: { Grizzly Bears: 3 } },
          cards: { "Zinnia, Valley's Voice": { pt: 2/3 } },
        }

- name: "Fortune Teller's Talent: the top card can be played once a spell has been cast"
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}',
        battlefield: ["Fortune Teller's Talent"],
        hand: [Memnite],
        library: [Forest, Wastes],
      }
  steps:
    - { activate: "Fortune Teller's Talent", ability: Level 2 }
    - resolve: all
    - illegal: { play: Forest }
    - cast: Memnite
    - resolve: all
    - play: Forest

- name: '603.2d Felix Five-Boots: combat damage to a player triggers twice'
  setup:
    A: { battlefield: [Felix Five-Boots, Thieving Magpie] }
  steps:
    - attack: [Thieving Magpie]
    - goto: main2
    - expect: { A: { hand: 2 } }

- name: '603.2d Krang, the All-Powerful: a draw triggers twice'
  setup:
    A: { mana: '{U}{U}{U}', battlefield: ['Krang, the All-Powerful'], hand: [Divination] }
  steps:
    - cast: Divination
    - resolve: all
    - expect: { cards: { 'Krang, the All-Powerful': { counters: { '+1/+1': 2 } } } }

- name: '603.2d Panoptic Projektor: a morph is free, and turning it up triggers twice'
  setup:
    A: { mana: '{U}{U}{U}{U}', battlefield: [Panoptic Projektor], hand: [Riptide Survivor] }
  strict: false
  steps:
    - activate: Panoptic Projektor
    - resolve: all
    - { cast: Riptide Survivor, using: [morph] }
    - resolve: all
    - special: Riptide Survivor
    - expect: { stack: 2 }

- name: 'Search for Glory: each mana from a snow source gains 1 life'
  setup:
    A: { battlefield: [2 Snow-Covered Plains, Plains], hand: [Search for Glory] }
  strict: false
  steps:
    - cast: Search for Glory
    - resolve: all
    - expect: { A: { life: 42 } }

- name: 'Coin of Mastery: each mana from an artifact gives a counter'
  setup:
    A: { battlefield: [Coin of Mastery, Sol Ring, Mind Stone, Mountain], hand: [Hill Giant] }
  steps:
    - cast: Hill Giant
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 6/6 } } }

- name: 'Leyline Tyrant: it deals as much damage as red mana was paid'
  setup:
    A: { mana: '{B}{B}{B}', battlefield: [Leyline Tyrant, 2 Mountain, Forest], hand: [Murder] }
  steps:
    - { cast: Murder, targets: [Leyline Tyrant] }
    - { resolve: all, answers: [true, 2, B] }
    - expect: { B: { life: 38 } }

- name: 'Thundermane Dragon: a large creature from the library has haste'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}{G}{G}',
        battlefield: [Thundermane Dragon],
        library: [Colossal Dreadmaw, Grizzly Bears],
      }
  steps:
    - cast: Colossal Dreadmaw
    - resolve: all
    - expect: { cards: { Colossal Dreadmaw: { has: [haste] } } }
    - illegal: { cast: Grizzly Bears }

- name: 'Mikey & Don, Party Planners: a creature from the library gets a counter'
  setup:
    A:
      {
        mana: '{U}{U}{U}',
        battlefield: ['Mikey & Don, Party Planners'],
        library: [Horned Turtle, Memnite],
      }
  steps:
    - cast: Horned Turtle
    - resolve: all
    - expect: { cards: { Horned Turtle: { pt: 2/5 } } }
    - illegal: { cast: Memnite }

- name: 'Midnight Arsonist: an artifact with a mana ability is no target'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Midnight Arsonist] }
    B: { battlefield: [Sol Ring, Bonesplitter] }
  steps:
    - cast: Midnight Arsonist
    - { resolve: all, answers: [Bonesplitter] }
    - expect: { B: { battlefield: [Sol Ring] } }

- name: 'Niko Defies Destiny: the mana foretells a card, and casts no other'
  setup:
    step: main1
    beginning: true
    A:
      {
        battlefield: [{ card: Niko Defies Destiny, counters: { lore: 1 } }],
        hand: [Behold the Multiverse, Mind Stone],
      }
  steps:
    - resolve: all
    - illegal: { cast: Mind Stone }
    - special: Behold the Multiverse
    - expect: { A: { exile: 1 } }

- name: '602.5b Mairsil, the Pretender: each caged ability is used once a turn'
  setup:
    A:
      mana: '{R}{R}{R}'
      battlefield: ['Mairsil, the Pretender']
      exile: [{ card: Shivan Dragon, count: 2, counters: { cage: 1 } }, Frozen Shade]
  steps:
    - activate: Mairsil, the Pretender
    - activate: Mairsil, the Pretender
    - illegal: { activate: 'Mairsil, the Pretender' }
    - resolve: all
    - expect: { cards: { 'Mairsil, the Pretender': { pt: 6/4 } } }

- name: '702.167a Throne of the Grim Captain: it takes one card of each type, and one of them attacks'
  setup:
    A:
      mana: '{C}{C}{C}{C}'
      battlefield: [Throne of the Grim Captain, Colossal Dreadmaw]
      graveyard: [Coral Merfolk, Talas Scout, Barony Vampire]
  strict: false
  steps:
    - { activate: Throne of the Grim Captain, ability: Craft }
    - resolve: all
    - expect: { A: { exile: 4 } }
    - goto: { turn: 3, step: main1 }
    - attack: [The Grim Captain]
    - { resolve: all, answers: [true, Barony Vampire] }
    - expect: { cards: { Barony Vampire: { attacking: true } } }

- name: '702.167a Throne of the Grim Captain: one changeling is not four cards'
  setup:
    A: { mana: '{C}{C}{C}{C}', battlefield: [Throne of the Grim Captain, 3 Changeling Outcast] }
  steps:
    - illegal: { activate: Throne of the Grim Captain, ability: Craft }

- name: 'Timothar, Baron of Bats: each Bat returns only its own Vampire'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}',
        battlefield: ['Timothar, Baron of Bats', Barony Vampire, Child of Night],
        hand: [2 Shock],
      }
  steps:
    - { cast: Shock, targets: [Barony Vampire] }
    - { resolve: all, answers: [true] }
    - { cast: Shock, targets: [Child of Night] }
    - { resolve: all, answers: [true] }
    - goto: { turn: 3, step: main1 }
    - attack: [Bat]
    - goto: main2
    - expect:
        {
          A: { exile: [Child of Night], battlefield: { Bat: 1 } },
          cards: { Barony Vampire: { tapped: true } },
        }

- name: '702.155 Love Song of Night and Day: it begins at the chosen chapter, and skips those before'
  setup:
    A: { mana: '{W}{W}{W}', hand: [Love Song of Night and Day] }
  steps:
    - cast: Love Song of Night and Day
    - { resolve: all, answers: [2] }
    - expect:
        {
          A: { hand: 0, battlefield: { Bird: 1 } },
          cards: { Love Song of Night and Day: { counters: { lore: 2 } } },
        }
    - { goto: { turn: 3, step: beginCombat }, answers: [[Bird]] }
    - expect: { A: { battlefield: [Bird] }, cards: { Bird: { pt: 2/2 } } }

- name: '107.3d Aeon Chronicler: it is suspended for X turns, and each counter draws a card'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}', hand: [Aeon Chronicler] }
  steps:
    - illegal: { special: Aeon Chronicler, x: 0 }
    - { special: Aeon Chronicler, x: 2 }
    - goto: { turn: 3, step: main1 }
    - expect: { A: { hand: 2 }, cards: { Aeon Chronicler: { zone: exile, counters: { time: 1 } } } }

- name: "The Grim Captain's Locker: only creature cards escape"
  setup:
    A:
      {
        mana: '{B}{B}{B}{B}',
        battlefield: ["The Grim Captain's Locker"],
        graveyard: [Colossal Dreadmaw, Sol Ring, 3 Wastes],
      }
  strict: false
  steps:
    - illegal: { cast: Colossal Dreadmaw }
    - { activate: "The Grim Captain's Locker", ability: '{T}: Creature' }
    - resolve: all
    - illegal: { cast: Sol Ring }
    - { cast: Colossal Dreadmaw, using: [escape] }
    - expect: { A: { exile: 4 } }

- name: '702.125a Durnan of the Yawning Portal: the exiled creature costs {1} less for each opponent'
  setup:
    A: { battlefield: [Durnan of the Yawning Portal, 2 Mountain], library: [Hill Giant, 5 Wastes] }
    C: {}
  steps:
    - attack: [Durnan of the Yawning Portal]
    - { goto: main2, answers: [true] }
    - cast: Hill Giant

- name: 'Kheru Spellsnatcher: the countered card is exiled, and cast later for nothing'
  setup:
    stack: [{ card: Lightning Bolt, by: B, targets: [A] }]
    priority: A
    A: { mana: '{U}{U}{U}{U}{U}{U}', battlefield: [{ card: Kheru Spellsnatcher, faceDown: true }] }
  steps:
    - special: Kheru Spellsnatcher
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - { cast: Lightning Bolt, using: [free], targets: [B] }
    - resolve: all
    - expect: { A: { life: 40 }, B: { life: 37, graveyard: [Lightning Bolt] } }

- name: "Tarrian's Journal: one creature comes back from the graveyard, as a Vampire with a finality counter"
  setup:
    A:
      {
        battlefield: [{ card: "Tarrian's Journal", transformed: true }],
        graveyard: [Memnite, Ornithopter],
      }
  steps:
    - activate: The Tomb of Aclazotz
    - resolve: all
    - cast: Memnite
    - resolve: all
    - expect: { cards: { Memnite: { is: [Vampire, Construct], counters: { finality: 1 } } } }
    - illegal: { cast: Ornithopter }

- name: 'Eye of Duskmantle: only a surveilled card is cast, for life'
  setup:
    A:
      {
        mana: '{U}',
        battlefield: [Eye of Duskmantle],
        hand: [Consider],
        graveyard: [Memnite],
        library: [Hill Giant, 3 Wastes],
      }
  steps:
    - cast: Consider
    - { resolve: all, answers: [Hill Giant] }
    - illegal: { cast: Memnite }
    - cast: Hill Giant
    - expect: { A: { life: 36 } }

- name: 'Clay Golem: the die of the cost gives it counters, and it destroys a permanent'
  setup:
    A: { mana: '{C}{C}{C}{C}{C}{C}', battlefield: [Clay Golem] }
    B: { battlefield: [Forest] }
  steps:
    - activate: Clay Golem
    - { resolve: all, answers: [Forest] }
    - expect: { B: { battlefield: 0 } }

- name: "503.2 Reset: it waits for the end of an opponent's upkeep"
  setup:
    A: { battlefield: [2 Island], hand: [Reset] }
  steps:
    - illegal: { cast: Reset }
    - goto: { turn: 2, step: upkeep }
    - illegal: { by: A, cast: Reset }
    - goto: draw
    - { by: A, cast: Reset }

- name: '702.16a Mistmeadow Skulk: only a cheap spell can target it'
  setup:
    A: { mana: '{B}{B}{B}', battlefield: [Mistmeadow Skulk], hand: [Murder, Disfigure] }
  steps:
    - illegal: { cast: Murder }
    - { cast: Disfigure, targets: [Mistmeadow Skulk] }

- name: '702.153a Ob Nixilis, the Adversary: the copy has X loyalty, and is not legendary'
  setup:
    A: { mana: '{B}{R}{R}', battlefield: [Colossal Dreadmaw], hand: ['Ob Nixilis, the Adversary'] }
  steps:
    - illegal: { cast: 'Ob Nixilis, the Adversary', using: [casualty], x: 7 }
    - { cast: 'Ob Nixilis, the Adversary', using: [casualty], x: 6 }
    - resolve: all
    - expect:
        A: { battlefield: 2 }
        cards:
          'Ob Nixilis, the Adversary #1':
            { token: true, isNot: [legendary], counters: { loyalty: 6 } }
          'Ob Nixilis, the Adversary #2': { token: false, counters: { loyalty: 3 } }

- name: "120.4a The Last Agni Kai: only the excess damage to the opponent's creature makes mana"
  setup:
    A: { mana: '{R}{R}', battlefield: [Craw Wurm, Memnite], hand: [The Last Agni Kai] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - fork: Your own creature is dealt the excess
      do:
        [
          { cast: The Last Agni Kai, targets: [Memnite, Grizzly Bears] },
          { resolve: all },
          { expect: { A: { mana: '' } } },
        ]
    - { cast: The Last Agni Kai, targets: [Craw Wurm, Grizzly Bears] }
    - resolve: all
    - goto: end
    - expect: { A: { mana: '{R}{R}{R}{R}' } }

- name: '106.7 Mana Web: only lands that could make the same mana are tapped'
  setup:
    A: { battlefield: [Forest, Taiga, Island], hand: [Llanowar Elves] }
    B: { battlefield: [Mana Web] }
  steps:
    - { cast: Llanowar Elves, pay: [Forest] }
    - resolve: all
    - expect: { cards: { Taiga: { tapped: true }, Island: { tapped: false } } }

- name: '500.8 Sphinx of the Second Sun: its controller untaps and draws after the second main phase'
  setup:
    turn: 3
    A: { battlefield: [Sphinx of the Second Sun] }
  steps:
    - attack: [Sphinx of the Second Sun]
    - goto: end
    - expect: { turn: 3, A: { hand: 1 }, cards: { Sphinx of the Second Sun: { tapped: false } } }

- name: 'Sword of Hours: any result beats no more than 12, unless it is 12'
  why: With this seed the die shows less than 12. It must beat the damage to double the counters.
  setup:
    A:
      {
        battlefield:
          [Impervious Greatwurm, { card: Sword of Hours, attachedTo: Impervious Greatwurm }],
      }
  steps:
    - attack: [Impervious Greatwurm]
    - goto: main2
    - expect: { cards: { Impervious Greatwurm: { counters: { '+1/+1': 1 } } } }

- name: 'Sword of Hours: a result that is greater than the damage doubles the counters'
  why: With this seed the die shows more than 1.
  setup:
    A: { battlefield: [Ornithopter, { card: Sword of Hours, attachedTo: Ornithopter }] }
  steps:
    - attack: [Ornithopter]
    - goto: main2
    - expect: { cards: { Ornithopter: { counters: { '+1/+1': 2 } } } }

- name: '707.9 Fork and Display of Power: a copy is red, and one spell cannot be copied'
  setup:
    A: { mana: '{U}{R}{R}{R}{R}{R}', hand: [Unsummon, Fork, Display of Power] }
    B: { battlefield: [Kor Firewalker, Grizzly Bears] }
  strict: false
  steps:
    - { cast: Unsummon, targets: [Kor Firewalker] }
    - fork: The red copy has an illegal target
      do:
        - { cast: Fork, targets: [Unsummon] }
        - { resolve: top, answers: [false] }
        - { resolve: top, answers: [false] }
        - resolve: top
        - expect: { stack: [Unsummon], B: { battlefield: 2 } }
    - { cast: Display of Power, targets: [Unsummon] }
    - resolve: top
    - { cast: Fork, targets: [Display of Power] }
    - resolve: top
    - resolve: Fork
    - expect: { stack: [Display of Power, Unsummon] }

- name: 'Lucius the Eternal: it returns when the chosen creature leaves, turns later'
  setup:
    A: { battlefield: [Lucius the Eternal, 2 Mountain], hand: [2 Lightning Bolt] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Lightning Bolt, targets: [Lucius the Eternal] }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - expect: { A: { exile: [Lucius the Eternal] } }
    - { cast: Lightning Bolt, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: { Lucius the Eternal: 1 } } }

- name: 'Grothama, All-Devouring: each player draws for the damage of their own sources'
  setup:
    A: { mana: '{R}{B}{B}{B}', battlefield: ['Grothama, All-Devouring'], hand: [Shock, Murder] }
    B: { mana: '{R}', hand: [Lightning Bolt] }
  steps:
    - { cast: Shock, targets: ['Grothama, All-Devouring'] }
    - { by: B, cast: Lightning Bolt, targets: ['Grothama, All-Devouring'] }
    - resolve: all
    - { cast: Murder, targets: ['Grothama, All-Devouring'] }
    - resolve: all
    - expect: { A: { hand: 2 }, B: { hand: 3 } }

- name: '120.3a Archon of Coronation: the monarch loses no life to damage, but does to a spell'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}{W}{W}',
        battlefield: [Mountain, 2 Swamp],
        hand: [Archon of Coronation, Shock, Sign in Blood],
      }
  steps:
    - cast: Archon of Coronation
    - resolve: all
    - { cast: Shock, targets: [A] }
    - resolve: all
    - { cast: Sign in Blood, targets: [A] }
    - resolve: all
    - expect: { A: { life: 38 } }

- name: 'Spectacular Showdown: only a creature that got the counter is goaded'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}{R}', hand: [Spectacular Showdown] }
    B: { battlefield: [Grizzly Bears, Tatterkite] }
  steps:
    - { cast: Spectacular Showdown, using: [overload] }
    - resolve: all
    - goto: { turn: 2, step: end }
    - expect: { A: { life: 36 }, cards: { Tatterkite: { tapped: false } } }

- name: 'Oloro, Ageless Ascetic: it gains 2 life from the command zone, and only 2 on the battlefield'
  setup:
    A: { command: [{ card: 'Oloro, Ageless Ascetic', commander: true }] }
    B: { battlefield: [{ card: 'Oloro, Ageless Ascetic', commander: true }] }
  steps:
    - goto: { turn: 3, step: main1 }
    - expect: { A: { life: 42 }, B: { life: 42 } }

- name: '701.12g Serene Master: it exchanges power with the attacker until combat ends'
  setup:
    A: { battlefield: [Hill Giant] }
    B: { battlefield: [Serene Master] }
  steps:
    - attack: [Hill Giant]
    - block: { Serene Master: Hill Giant }
    - goto: main2
    - expect: { A: { graveyard: [Hill Giant] }, cards: { Serene Master: { pt: 0/2, damage: 0 } } }

- name: 'Ruxa, Patient Professor: only a creature with no abilities is larger, and ignores blockers'
  setup:
    A: { battlefield: ['Ruxa, Patient Professor', Grizzly Bears, Storm Crow] }
    B: { battlefield: [Wall of Stone] }
  steps:
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Storm Crow: { pt: 1/2 } } }
    - attack: [Grizzly Bears]
    - block: { Wall of Stone: Grizzly Bears }
    - { goto: main2, answers: [true] }
    - expect: { B: { life: 37 } }

- name: 'Tanazir Quandrix: other creatures take its size as their base'
  setup:
    A: { battlefield: [Tanazir Quandrix, { card: Grizzly Bears, counters: { '+1/+1': 1 } }] }
  steps:
    - attack: [Tanazir Quandrix]
    - { resolve: all, answers: [true] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: '700.2i Season of Loss: the modes come to at most five pawprints'
  setup:
    A: { mana: '{B}{B}{B}{B}{B}', battlefield: [2 Memnite], hand: [Season of Loss] }
  strict: false
  steps:
    - illegal: { cast: Season of Loss, modes: [3, 3] }
    - illegal: { cast: Season of Loss, modes: [1, 2, 3] }
    - { cast: Season of Loss, modes: [1, 1, 3] }
    - resolve: all
    - expect: { A: { battlefield: 0 }, B: { life: 38 } }

- name: '606.2 Verdant Command: it counters a loyalty ability, and no other'
  setup:
    A: { battlefield: [Jace Beleren, Prodigal Pyromancer] }
    B: { battlefield: [2 Forest], hand: [Verdant Command] }
  steps:
    - fork: Another ability
      do:
        [
          { activate: Prodigal Pyromancer, targets: [B] },
          { illegal: { by: B, cast: Verdant Command, modes: [2, 4] } },
        ]
    - { activate: Jace Beleren, ability: '+2' }
    - { by: B, cast: Verdant Command, modes: [2, 4], targets: [Jace Beleren, B] }
    - resolve: all
    - expect: { A: { hand: 0 }, B: { life: 43 } }

- name: 'Malcolm, Keen-Eyed Navigator: a Treasure for each opponent, however many Pirates hit them'
  setup:
    A: { battlefield: ['Malcolm, Keen-Eyed Navigator', 2 Talas Scout, Grizzly Bears] }
    C: {}
    D: {}
  steps:
    - attack:
        [
          { 'Malcolm, Keen-Eyed Navigator': B },
          { Talas Scout: B },
          { Talas Scout: C },
          { Grizzly Bears: D },
        ]
    - goto: main2
    - expect: { A: { battlefield: { Treasure: 2 } } }

- name: "Zara, Renegade Recruiter: the defender's creature attacks their planeswalker, and goes back"
  setup:
    A: { battlefield: ['Zara, Renegade Recruiter'] }
    B: { battlefield: [Jace Beleren], hand: [Grizzly Bears] }
  steps:
    - attack: ['Zara, Renegade Recruiter']
    - { resolve: all, answers: [true, Jace Beleren] }
    - goto: end
    - resolve: all
    - expect:
        {
          B: { life: 36, hand: [Grizzly Bears] },
          cards: { Jace Beleren: { counters: { loyalty: 1 } } },
        }

- name: '725.5 Fealty to the Realm: the creature follows the crown'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}', hand: [Fealty to the Realm] }
    B: { battlefield: [Hill Giant, Storm Crow] }
  steps:
    - { cast: Fealty to the Realm, targets: [Hill Giant] }
    - resolve: top
    - expect: { cards: { Hill Giant: { controller: B } } }
    - resolve: all
    - expect: { cards: { Hill Giant: { controller: A } } }
    - goto: { turn: 2, step: main1 }
    - attack: [Storm Crow]
    - goto: main2
    - expect: { cards: { Hill Giant: { controller: B } } }

- name: 'Marvo, Deep Operative: it clashes with the defending player, and a win casts a spell'
  setup:
    A: { battlefield: ['Marvo, Deep Operative'], library: [Hill Giant, Wastes] }
    B: { library: [Craw Wurm] }
    C: {}
  steps:
    - attack: [{ 'Marvo, Deep Operative': C }]
    - answer: { A: [false, true], C: [false] }
    - resolve: all
    - expect: { A: { battlefield: { Hill Giant: 1 } } }

- name: 'Mari, the Killing Quill: a hit counter is traded for a card and two Treasures'
  setup:
    A: { battlefield: ['Mari, the Killing Quill'] }
    B: { exile: [{ card: Hill Giant, counters: { hit: 1 } }] }
  steps:
    - attack: ['Mari, the Killing Quill']
    - { goto: main2, answers: [true] }
    - goto: { turn: 3, step: main1 }
    - attack: ['Mari, the Killing Quill']
    - goto: main2
    - expect: { A: { hand: 2, battlefield: { Treasure: 2 } } }

- name: '728.1a Strong, the Brutish Thespian and Mariposa Military Base: radiation gains life'
  setup:
    A:
      {
        battlefield: ['Strong, the Brutish Thespian'],
        hand: [Mariposa Military Base],
        library: [9 Memnite],
      }
  steps:
    - fork: It enters untapped
      do:
        [
          { play: Mariposa Military Base, answers: [false] },
          { goto: { turn: 3, step: beginCombat } },
          { expect: { A: { graveyard: 0 } } },
        ]
    - { play: Mariposa Military Base, answers: [true] }
    - goto: { turn: 3, step: beginCombat }
    - expect: { A: { life: 42, graveyard: 2 } }

- name: 'Vindictive Lich: each mode takes a different opponent'
  setup:
    A: { mana: '{R}', battlefield: [Vindictive Lich], hand: [Shock] }
    B: { hand: [2 Wastes] }
    C: {}
  steps:
    - { cast: Shock, targets: [Vindictive Lich] }
    - { resolve: all, answers: [{ modes: [2, 3] }, B] }
    - expect: { B: { life: 40, hand: 0 }, C: { life: 35 } }

- name: 'Splinter & Leo, Father & Son and Mikey & Mona, Mutant Sitters: the modes go to different players'
  setup:
    A:
      {
        mana: '{W}{W}{W}',
        battlefield: [3 Forest],
        hand: ['Splinter & Leo, Father & Son', 'Mikey & Mona, Mutant Sitters'],
      }
    B: { battlefield: [Grizzly Bears], graveyard: [Island] }
  strict: false
  steps:
    - cast: Splinter & Leo, Father & Son
    - { resolve: all, answers: [{ modes: [1, 2] }, A] }
    - cast: Mikey & Mona, Mutant Sitters
    - { resolve: all, answers: [{ modes: [1, 2] }, A, Mutant] }
    - expect: { B: { hand: [Island] }, cards: { Grizzly Bears: { pt: 3/3 }, Mutant: { pt: 4/4 } } }

- name: 'Master of Ceremonies: each opponent shares what they chose with you'
  setup:
    step: upkeep
    beginning: true
    answers: { B: [{ option: money }], C: [{ option: friends }] }
    A: { battlefield: [Master of Ceremonies] }
    C: {}
  steps:
    - resolve: all
    - expect:
        {
          A: { battlefield: 3, hand: 0 },
          B: { battlefield: [Treasure] },
          C: { battlefield: [Citizen] },
        }

- name: 'Majestic Myriarch: it gains only the keywords that your creatures have'
  setup:
    A: { battlefield: [Majestic Myriarch, Typhoid Rats] }
    B: { battlefield: [Storm Crow] }
  steps:
    - goto: beginCombat
    - resolve: all
    - expect: { cards: { Majestic Myriarch: { pt: 4/4, has: [deathtouch], lacks: [flying] } } }

- name: 'Battle for Bretagard: one token of each name is copied'
  setup:
    beginning: true
    A:
      battlefield:
        [
          { card: Battle for Bretagard, counters: { lore: 2 } },
          { card: Memnite, token: true, count: 2 },
          { card: Hill Giant, token: true },
        ]
  steps:
    - { resolve: all, answers: [[Memnite, Hill Giant]] }
    - expect: { A: { battlefield: { Memnite: 3, Hill Giant: 2 } } }

- name: '107.3f Mortarion, Daemon Primarch: X is at most the life that was lost'
  setup:
    A: { mana: '{R}', battlefield: ['Mortarion, Daemon Primarch', 4 Swamp], hand: [Shock] }
  strict: false
  steps:
    - { cast: Shock, targets: [A] }
    - resolve: all
    - goto: end
    - { resolve: all, answers: [true, 3, 2] }
    - expect: { A: { battlefield: { Astartes Warrior: 2 } } }

- name: 'Behold the Sinister Six!: two cards of one name cannot both be targets'
  setup:
    A:
      {
        battlefield: [7 Swamp],
        hand: [Behold the Sinister Six!],
        graveyard: [2 Grizzly Bears, Hill Giant],
      }
  steps:
    - illegal: { cast: Behold the Sinister Six!, targets: [Grizzly Bears, Grizzly Bears] }
    - { cast: Behold the Sinister Six!, targets: [Grizzly Bears, Hill Giant] }
    - resolve: all
    - expect: { A: { graveyard: [Grizzly Bears, Behold the Sinister Six!] } }

- name: 'Duskana, the Rage Mother: a base 2/2 counts with counters, and a 2/2 made of counters does not'
  setup:
    A:
      battlefield:
        [
          'Duskana, the Rage Mother',
          { card: Grizzly Bears, counters: { '+1/+1': 1 } },
          { card: Memnite, counters: { '+1/+1': 1 } },
        ]
  steps:
    - attack: [Grizzly Bears, Memnite]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 6/6 }, Memnite: { pt: 2/2 } } }

- name: '702.124j Rocksteady, Mutant Marauder: it finds its partner'
  setup:
    A:
      {
        mana: '{G}{G}{G}',
        hand: ['Rocksteady, Mutant Marauder'],
        library: [Wastes, 'Bebop, Skull & Crossbones'],
      }
  strict: false
  steps:
    - cast: Rocksteady, Mutant Marauder
    - { resolve: all, answers: [A, true, 'Bebop, Skull & Crossbones'] }
    - expect: { A: { hand: ['Bebop, Skull & Crossbones'] } }

- name: 'Gideon of the Trials: the emblem holds only while you control a Gideon'
  setup:
    A: { life: 2, mana: '{R}{R}', battlefield: [Gideon of the Trials], hand: [2 Lightning Bolt] }
  steps:
    - { activate: Gideon of the Trials, ability: '0: You get' }
    - resolve: all
    - { cast: Lightning Bolt, targets: [A] }
    - resolve: all
    - expect: { winner: none }
    - { cast: Lightning Bolt, targets: [Gideon of the Trials] }
    - resolve: all
    - expect: { winner: B }

- name: "616.1b Pendant of Prosperity: it enters under an opponent's control, and its owner draws too"
  setup:
    A: { mana: '{C}{C}{C}', battlefield: [Blind Obedience], hand: [Pendant of Prosperity] }
    C: { battlefield: [2 Forest] }
  strict: false
  steps:
    - { cast: Pendant of Prosperity }
    - { resolve: all, answers: [C] }
    - expect: { cards: { Pendant of Prosperity: { controller: C, tapped: true } } }
    - goto: { turn: 3, step: main1 }
    - activate: Pendant of Prosperity
    - resolve: all
    - expect: { A: { battlefield: { Wastes: 1 } }, C: { battlefield: { Wastes: 1 } } }

- name: 'Abandoned Sarcophagus: a cycled card is cast from the graveyard, and then exiled'
  setup:
    A:
      {
        battlefield: [Abandoned Sarcophagus, 5 Island],
        hand: [Hieroglyphic Illumination],
        graveyard: [Memnite],
      }
  steps:
    - illegal: { cast: Memnite }
    - activate: Hieroglyphic Illumination
    - resolve: all
    - cast: Hieroglyphic Illumination
    - resolve: all
    - expect: { A: { exile: [Hieroglyphic Illumination], hand: 3 } }

- name: '702.143d Ethereal Valkyrie: the card is cast on a later turn for {2} less'
  setup:
    A: { battlefield: [Ethereal Valkyrie, 2 Mountain], hand: [Hill Giant] }
  steps:
    - attack: [Ethereal Valkyrie]
    - { goto: main2, answers: [Hill Giant] }
    - illegal: { cast: Hill Giant }
    - goto: { turn: 3, step: main1 }
    - { cast: Hill Giant, using: [foretell] }

- name: 'Nalfeshnee: the copy of a permanent spell has haste, and is sacrificed'
  setup:
    A: { mana: '{R}{R}{R}', battlefield: [Nalfeshnee], exile: [Eternal Scourge] }
  steps:
    - cast: Eternal Scourge
    - resolve: all
    - expect: { cards: { Eternal Scourge: { token: true, has: [haste] } } }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { battlefield: [Nalfeshnee, Eternal Scourge] } }

- name: 'Gomazoa: it and the creature that it blocks are shuffled away'
  setup:
    A: { battlefield: [Hill Giant, Grizzly Bears] }
    B: { battlefield: [Gomazoa] }
  steps:
    - attack: [Hill Giant, Grizzly Bears]
    - block: { Gomazoa: Hill Giant }
    - { by: B, activate: Gomazoa }
    - resolve: all
    - expect:
        {
          A: { battlefield: [Grizzly Bears], library: [Wastes] },
          B: { battlefield: 0, library: [Wastes] },
        }

- name: 'Game Plan: another player pays four of the generic mana'
  setup:
    A: { battlefield: [2 Island], hand: [Game Plan], library: [9 Wastes] }
    B: { battlefield: [5 Forest], library: [9 Wastes] }
  steps:
    - answer: { B: [4] }
    - { cast: Game Plan, using: [assist] }
    - resolve: all
    - expect: { A: { hand: 7, exile: [Game Plan] }, B: { hand: 7 } }

- name: 'Huddle Up: the other player cannot pay the blue mana'
  setup:
    A: { battlefield: [3 Forest], hand: [Huddle Up] }
    B: { battlefield: [3 Island] }
  steps:
    - illegal: { cast: Huddle Up, targets: [A, B] }

- name: 'Huddle Up: it is cast without help'
  setup:
    A: { battlefield: [3 Island], hand: [Huddle Up] }
  steps:
    - { cast: Huddle Up, targets: [A, B] }
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 1 } }

- name: 'Ranar the Ever-Watchful: only the first card is foretold for nothing, and makes a Spirit'
  setup:
    A: { battlefield: [Ranar the Ever-Watchful], hand: [Behold the Multiverse, Saw It Coming] }
  steps:
    - special: Behold the Multiverse
    - resolve: all
    - expect: { A: { battlefield: { Spirit: 1 } } }
    - illegal: { special: Saw It Coming }

- name: "Ranar the Ever-Watchful: your spell that exiles a permanent counts, and an opponent's does not"
  setup:
    A: { battlefield: [Ranar the Ever-Watchful, Plains, Memnite], hand: [Swords to Plowshares] }
    B: { battlefield: [Plains, Hill Giant], hand: [Swords to Plowshares] }
  steps:
    - { by: B, cast: Swords to Plowshares, targets: [Memnite] }
    - resolve: all
    - expect: { A: { battlefield: { Spirit: 0 } } }
    - { by: A, cast: Swords to Plowshares, targets: [Hill Giant] }
    - resolve: all
    - expect: { A: { battlefield: { Spirit: 1 } } }

- name: 'Mandate of Peace: the stack is exiled, no damage is dealt, and the turn goes on'
  setup:
    A: { battlefield: [Hill Giant, 3 Mountain], hand: [Shock, Lightning Bolt] }
    B: { battlefield: [2 Plains], hand: [Mandate of Peace] }
  steps:
    - illegal: { by: B, cast: Mandate of Peace }
    - attack: [Hill Giant]
    - { by: A, cast: Shock, targets: [B] }
    - { by: B, cast: Mandate of Peace }
    - resolve: all
    - expect:
        step: main2
        A: { exile: [Shock] }
        B: { life: 40, exile: [Mandate of Peace] }
        cards: { Hill Giant: { attacking: false } }
    - illegal: { by: A, cast: Lightning Bolt, targets: [B] }

- name: 'Sadistic Shell Game: each player chooses, and never one of yours'
  setup:
    A: { battlefield: [5 Swamp, Memnite], hand: [Sadistic Shell Game] }
    B: { battlefield: [Hill Giant, Grizzly Bears, Ornithopter] }
  steps:
    - cast: Sadistic Shell Game
    - answer: { B: [Ornithopter], A: [Hill Giant] }
    - resolve: all
    - expect: { A: { battlefield: { Memnite: 1 } }, B: { battlefield: [Grizzly Bears] } }

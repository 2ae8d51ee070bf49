# Further rulings and clauses of the most played cards. The expectations are model-labelled.
- name: 'Command Tower: a colourless commander gives no mana'
  setup:
    A: { command: ['Kozilek, Butcher of Truth'], battlefield: [Command Tower], hand: [Sol Ring] }
  steps:
    - illegal: { cast: Sol Ring }
    - activate: Command Tower
    - expect: { A: { mana: '' } }

- name: 'Exotic Orchard: two of them facing each other make nothing'
  setup:
    A: { battlefield: [Exotic Orchard], hand: [Sol Ring] }
    B: { battlefield: [Exotic Orchard] }
  steps:
    - illegal: { cast: Sol Ring }
    - activate: Exotic Orchard
    - expect: { A: { mana: '' } }

- name: 'Gemstone Caverns: under Blood Moon the luck counter does nothing'
  setup:
    A:
      {
        battlefield: [{ card: Gemstone Caverns, counters: { luck: 1 } }],
        hand: [Llanowar Elves, Raging Goblin],
      }
    B: { battlefield: [Blood Moon] }
  steps:
    - illegal: { cast: Llanowar Elves }
    - cast: Raging Goblin
    - resolve: all
    - expect: { cards: { Gemstone Caverns: { tapped: true } } }

- name: 'Multiversal Passage: under Blood Moon it is an untapped Mountain for no life'
  setup:
    A: { hand: [Multiversal Passage] }
    B: { battlefield: [Blood Moon] }
  steps:
    - play: Multiversal Passage
    - expect: { A: { life: 20 }, cards: { Multiversal Passage: { tapped: false, is: [Mountain] } } }

- name: 'Cavern of Souls: its colourless mana gives no protection'
  setup:
    A:
      { battlefield: [{ card: Cavern of Souls, chosen: Bear }], mana: '{G}', hand: [Grizzly Bears] }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - { activate: Cavern of Souls, ability: '{T}: Add {C}' }
    - cast: Grizzly Bears
    - { by: B, cast: Counterspell, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { graveyard: [Grizzly Bears] } }

- name: 'Mystic Sanctuary: fetched, it is untapped and triggers'
  setup:
    A:
      {
        battlefield: [3 Island, Flooded Strand],
        library: [Mystic Sanctuary, Forest],
        graveyard: [Shock],
      }
  steps:
    - { activate: Flooded Strand, answers: [Mystic Sanctuary, true] }
    - resolve: all
    - expect: { A: { library: [Shock, Forest] } }

- name: 'Reliquary Tower: a later hand size overrides it'
  strict: false
  setup:
    A: { battlefield: [Reliquary Tower, Null Profusion], hand: [5 Forest] }
  steps:
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { hand: 2 } }

- name: 'Reliquary Tower: it overrides an earlier hand size'
  setup:
    A: { battlefield: [Null Profusion], hand: [Reliquary Tower, 5 Forest] }
  steps:
    - play: Reliquary Tower
    - resolve: all
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { hand: 6 } }

- name: 'Myriad Landscape: lands of two types are no pair'
  strict: false
  setup:
    A: { battlefield: [Myriad Landscape], mana: '{C}{C}', library: [Forest, Island] }
  steps:
    - { activate: Myriad Landscape, answers: [Forest, Island] }
    - resolve: all
    - expect: { A: { battlefield: 1 } }

- name: 'Myriad Landscape: two Wastes share no land type'
  strict: false
  setup:
    A: { battlefield: [Myriad Landscape], mana: '{C}{C}', library: [3 Wastes] }
  steps:
    - { activate: Myriad Landscape, answers: [Wastes, Wastes] }
    - resolve: all
    - expect: { A: { battlefield: 1 } }

- name: 'Field of Ruin: nobody searches if the target is gone'
  setup:
    A: { battlefield: [Field of Ruin], mana: '{C}{C}', library: [Forest] }
    B: { battlefield: [Wasteland], library: [Island] }
  steps:
    - { activate: Field of Ruin, targets: [Wasteland] }
    - { by: B, activate: Wasteland, targets: [Wasteland] }
    - resolve: all
    - expect: { A: { battlefield: [] }, B: { battlefield: [] } }

- name: "Talon Gates of Madara: the creature is out until its controller's untap"
  setup:
    A: { hand: [Talon Gates of Madara], mana: '{R}', battlefield: [Hill Giant] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { play: Talon Gates of Madara, answers: [Grizzly Bears] }
    - resolve: all
    - attack: [Hill Giant]
    - illegal: { block: { Grizzly Bears: Hill Giant } }
    - goto: { turn: 2, step: main1 }
    - attack: [Grizzly Bears]
    - goto: main2
    - expect: { A: { life: 18 }, B: { life: 17 } }

- name: 'Arena of Glory: a spell that is no creature passes no haste on'
  setup:
    A:
      {
        battlefield: [Arena of Glory],
        mana: '{R}{B}',
        hand: [Unearth, Sol Ring],
        graveyard: [Grizzly Bears],
      }
  steps:
    - { activate: Arena of Glory, ability: '{R}, {T}' }
    - { cast: Unearth, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { lacks: [haste] } } }

- name: 'Opal Palace: a second cast brings two counters'
  strict: false
  setup:
    A:
      {
        command: ['Isamaru, Hound of Konda'],
        battlefield: [Opal Palace, 3 Wastes],
        mana: '{W}{R}',
        hand: [Shock],
      }
  steps:
    - { cast: 'Isamaru, Hound of Konda', pay: [] }
    - resolve: all
    - { cast: Shock, targets: ['Isamaru, Hound of Konda'], pay: [], answers: [true] }
    - resolve: all
    - cast: 'Isamaru, Hound of Konda'
    - resolve: all
    - expect: { cards: { 'Isamaru, Hound of Konda': { pt: 4/4 } } }

- name: 'Urborg, Tomb of Yawgmoth: 613.8 Blood Moon switches it off, though it came later'
  setup:
    A: { battlefield: [Blood Moon, Forest], hand: ['Urborg, Tomb of Yawgmoth'] }
  steps:
    - play: 'Urborg, Tomb of Yawgmoth'
    - expect:
        {
          cards:
            {
              Forest: { isNot: [Swamp] },
              'Urborg, Tomb of Yawgmoth': { is: [Mountain], isNot: [Swamp] },
            },
        }

- name: 'Force of Negation: a spell that cannot be countered is not exiled'
  setup:
    active: B
    stack: [{ card: Abrupt Decay, targets: [Grizzly Bears] }]
    A: { battlefield: [Grizzly Bears], hand: [Force of Negation], mana: '{U}{U}{U}' }
  steps:
    - { by: A, cast: Force of Negation, targets: [Abrupt Decay] }
    - resolve: all
    - expect:
        { B: { graveyard: [Abrupt Decay] }, A: { graveyard: [Force of Negation, Grizzly Bears] } }

- name: 'Consign to Memory: it stops an evoke sacrifice'
  setup:
    A: { hand: [Mulldrifter, Consign to Memory], mana: '{U}{U}{U}{U}' }
  steps:
    - {
        cast: Mulldrifter,
        using: [evoke],
        answers: [{ order: ['Mulldrifter: evoke', 'Mulldrifter: When'] }],
      }
    - resolve: top
    - { cast: Consign to Memory, targets: ['Mulldrifter: evoke'] }
    - resolve: all
    - expect: { A: { battlefield: [Mulldrifter], hand: 2 } }

- name: 'Remand: a spell with flashback is exiled'
  setup:
    active: B
    A: { hand: [Remand], mana: '{U}{U}' }
    B: { graveyard: [Think Twice], mana: '{U}{U}{U}' }
  steps:
    - { by: B, cast: Think Twice, using: [flashback] }
    - { by: A, cast: Remand, targets: [Think Twice] }
    - resolve: all
    - expect: { B: { exile: [Think Twice] }, A: { hand: 1 } }

- name: 'Disdainful Stroke: a face-down spell is too small'
  setup:
    active: B
    A: { hand: [Disdainful Stroke], mana: '{U}{U}' }
    B: { hand: [{ card: Exalted Angel, as: f }], mana: '{W}{W}{W}' }
  steps:
    - { by: B, cast: f, using: [morph] }
    - illegal: { by: A, cast: Disdainful Stroke, targets: [f] }
    - resolve: all
    - expect: { cards: { f: { pt: 2/2 } } }

- name: 'Wash Away: a commander falls to the cheap half'
  setup:
    active: B
    A: { hand: [Wash Away], mana: '{U}' }
    B: { command: ['Isamaru, Hound of Konda'], mana: '{W}' }
  steps:
    - { by: B, cast: 'Isamaru, Hound of Konda' }
    - answer: { B: [true] }
    - { by: A, cast: Wash Away, targets: ['Isamaru, Hound of Konda'] }
    - resolve: all
    - expect: { B: { battlefield: [], command: ['Isamaru, Hound of Konda'] } }

- name: 'Into the Flood Maw: no gift is given if the target is gone'
  setup:
    A: { hand: [Into the Flood Maw], mana: '{U}' }
    B: { battlefield: [Tormod's Crypt] }
  steps:
    - { cast: Into the Flood Maw, targets: [Tormod's Crypt], using: [gift] }
    - { by: B, activate: Tormod's Crypt, targets: [A] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: 'Swords to Plowshares: negative power changes no life'
  setup:
    A: { hand: [Swords to Plowshares, Sensory Deprivation], mana: '{W}{U}' }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Sensory Deprivation, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Swords to Plowshares, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { life: 20 } }

- name: "Fatal Push: an opponent's loss is no revolt"
  setup:
    A: { hand: [Fatal Push], mana: '{B}' }
    B: { battlefield: [Hill Giant, Tormod's Crypt] }
  steps:
    - { by: B, activate: Tormod's Crypt, targets: [A] }
    - resolve: all
    - { cast: Fatal Push, targets: [Hill Giant] }
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] } }

- name: "Fatal Push: a transformed creature has its front's mana value"
  setup:
    A: { hand: [Fatal Push], mana: '{B}' }
    B: { battlefield: [{ card: Huntmaster of the Fells, transformed: true }] }
  steps:
    - { cast: Fatal Push, targets: [Ravager of the Fells] }
    - resolve: all
    - expect: { B: { graveyard: [] } }

- name: 'Cling to Dust: exiled for its own escape, the target is gone'
  strict: false
  setup:
    A: { graveyard: [Cling to Dust, Grizzly Bears, 4 Forest], mana: '{B}{B}{B}{B}' }
  steps:
    - { cast: Cling to Dust, targets: [Grizzly Bears], using: [escape] }
    - resolve: all
    - expect: { A: { life: 20, hand: 0, graveyard: [Cling to Dust] } }

- name: "Chaos Warp: a stolen permanent goes to its owner's library"
  setup:
    A: { hand: [Chaos Warp], mana: '{R}{R}{R}', library: [] }
    B: { battlefield: [{ card: Grizzly Bears, owner: A }] }
  steps:
    - { cast: Chaos Warp, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] }, B: { battlefield: [] } }

- name: 'Surgical Extraction: the other copies may be left'
  setup:
    A: { hand: [Surgical Extraction] }
    B: { graveyard: [Shock], hand: [Shock] }
  steps:
    - { cast: Surgical Extraction, targets: [Shock], answers: [[]] }
    - resolve: all
    - expect: { B: { graveyard: [Shock], hand: [Shock] } }

- name: 'Veil of Summer: a counter already on the stack fails'
  setup:
    A: { hand: [Veil of Summer, Grizzly Bears], mana: '{G}{G}{G}' }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - cast: Grizzly Bears
    - { by: B, cast: Counterspell, targets: [Grizzly Bears] }
    - cast: Veil of Summer
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears], hand: 1 } }

- name: 'Blasphemous Act: it cancels a tax as well'
  setup:
    A: { hand: [Blasphemous Act], mana: '{R}', battlefield: [9 Ornithopter] }
    B: { battlefield: ['Thalia, Guardian of Thraben'] }
  steps:
    - cast: Blasphemous Act
    - resolve: all
    - expect: { A: { battlefield: [] }, B: { battlefield: [] } }

- name: 'Memory Deluge: a reduced cost looks at fewer'
  setup:
    A:
      {
        hand: [Memory Deluge],
        mana: '{U}{U}{U}',
        battlefield: [Goblin Electromancer],
        library: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel],
      }
  steps:
    - { cast: Memory Deluge, answers: [[Grizzly Bears, Hill Giant]] }
    - resolve: all
    - expect: { A: { library: [Serra Angel, Craw Wurm] } }

- name: "Green Sun's Zenith: with X of zero it finds Dryad Arbor"
  setup:
    A: { hand: [Green Sun's Zenith], mana: '{G}', library: [Dryad Arbor] }
  steps:
    - { cast: Green Sun's Zenith, x: 0, answers: [Dryad Arbor] }
    - resolve: all
    - expect: { A: { battlefield: [Dryad Arbor] } }

- name: 'Brainstorm: Quantum Riddler makes it four'
  strict: false
  setup:
    A: { hand: [Brainstorm], mana: '{U}', battlefield: [Quantum Riddler] }
  steps:
    - cast: Brainstorm
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Quantum Riddler: warped, it draws two and comes back from exile'
  setup:
    A: { hand: [Quantum Riddler], battlefield: [5 Island] }
  steps:
    - { cast: Quantum Riddler, using: [warp] }
    - resolve: all
    - expect: { A: { hand: 2 } }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { exile: [Quantum Riddler] } }
    - goto: { turn: 3, step: main1 }
    - cast: Quantum Riddler
    - resolve: all
    - expect: { A: { hand: 4 }, cards: { Quantum Riddler: { pt: 4/6 } } }

- name: 'Subtlety: it gets around a spell that cannot be countered'
  setup:
    active: B
    stack: [{ card: Carnage Tyrant }]
    A: { hand: [Subtlety], mana: '{U}{U}{U}{U}' }
  steps:
    - answer: { B: [{ option: bottom }] }
    - { by: A, cast: Subtlety, answers: [Carnage Tyrant] }
    - resolve: all
    - expect: { B: { battlefield: [], library: 31 } }

- name: 'Tamiyo, Inquisitive Student: her planeswalker face shrinks attackers'
  setup:
    A:
      {
        battlefield:
          [{ card: 'Tamiyo, Inquisitive Student', transformed: true, counters: { loyalty: 2 } }],
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - { activate: 'Tamiyo, Seasoned Scholar', ability: '+2' }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - attack: [Hill Giant]
    - goto: main2
    - expect: { A: { life: 18 } }

- name: "Detective's Phoenix: with its target gone it enters as a creature"
  setup:
    A:
      {
        graveyard: [Detective's Phoenix, Craw Wurm],
        mana: '{R}{U}',
        battlefield: [Grizzly Bears],
        hand: [Unsummon],
      }
  steps:
    - { cast: Detective's Phoenix, targets: [Grizzly Bears], using: [bestow] }
    - { cast: Unsummon, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Detective's Phoenix: { pt: 2/2, is: [Creature] } } }

- name: "Phlage, Titan of Fire's Fury: under Torpor Orb it stays"
  setup:
    A: { hand: ["Phlage, Titan of Fire's Fury"], mana: '{R}{W}{W}', battlefield: [Torpor Orb] }
  steps:
    - cast: "Phlage, Titan of Fire's Fury"
    - resolve: all
    - expect: { cards: { "Phlage, Titan of Fire's Fury": { pt: 6/6 } }, A: { life: 20 } }

- name: "Tishana's Tidebinder: a land keeps its abilities"
  setup:
    active: B
    A: { hand: [Tishana's Tidebinder], mana: '{U}{U}{U}', battlefield: [Grizzly Bears] }
    B: { battlefield: [Maze of Ith, Karakas, 'Isamaru, Hound of Konda'] }
  steps:
    - { by: B, activate: Karakas, targets: ['Isamaru, Hound of Konda'] }
    - { by: A, cast: Tishana's Tidebinder, answers: [Karakas] }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - { by: B, activate: Karakas, targets: ['Isamaru, Hound of Konda'] }
    - resolve: all
    - expect: { B: { hand: { 'Isamaru, Hound of Konda': 1 } } }

- name: 'Skyclave Apparition: the Illusion goes to the owner'
  setup:
    A: { hand: [Skyclave Apparition, Shock], mana: '{W}{W}{W}{R}' }
    B: { battlefield: [{ card: Grizzly Bears, owner: A }] }
  steps:
    - { cast: Skyclave Apparition, answers: [Grizzly Bears] }
    - resolve: all
    - { cast: Shock, targets: [Skyclave Apparition] }
    - resolve: all
    - expect: { cards: { Illusion: { controller: A, pt: 2/2 } } }

- name: 'Phelia, Exuberant Shepherd: a token does not come back or grow her'
  setup:
    A: { battlefield: ['Phelia, Exuberant Shepherd', { card: Grizzly Bears, token: true }] }
  steps:
    - answer: { A: [Grizzly Bears] }
    - attack: ['Phelia, Exuberant Shepherd']
    - goto: { turn: 2, step: upkeep }
    - expect:
        {
          A: { battlefield: ['Phelia, Exuberant Shepherd'] },
          cards: { 'Phelia, Exuberant Shepherd': { pt: 2/2 } },
        }

- name: 'Ragavan, Nimble Pilferer: the Treasure pays for the exiled spell'
  setup:
    A: { battlefield: ['Ragavan, Nimble Pilferer'] }
    B: { library: [Shock, Forest] }
  steps:
    - attack: ['Ragavan, Nimble Pilferer']
    - goto: main2
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect:
        { B: { life: 16, graveyard: [Shock] }, A: { battlefield: ['Ragavan, Nimble Pilferer'] } }

- name: 'Drannith Magistrate: it keeps a commander out'
  setup:
    active: B
    A: { battlefield: [Drannith Magistrate] }
    B: { command: ['Isamaru, Hound of Konda'], mana: '{W}', hand: [Savannah Lions] }
  steps:
    - illegal: { by: B, cast: 'Isamaru, Hound of Konda' }
    - { by: B, cast: Savannah Lions }
    - resolve: all
    - expect: { B: { battlefield: [Savannah Lions] } }

- name: 'Esper Sentinel: a spell cast before it arrived was the first'
  setup:
    A: { hand: [Esper Sentinel], mana: '{W}' }
    B: { hand: [2 Shock], mana: '{R}{R}' }
  steps:
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - cast: Esper Sentinel
    - resolve: all
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { hand: 0, life: 16 } }

- name: 'Esper Sentinel: once dead it asks for its last power'
  setup:
    A: { battlefield: [Esper Sentinel], hand: [Lightning Bolt], mana: '{R}' }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - { by: B, cast: Shock, targets: [A] }
    - { cast: Lightning Bolt, targets: [Esper Sentinel] }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Emperor of Bones: a second adapt brings nothing'
  setup:
    A: { battlefield: [{ card: Emperor of Bones, counters: { '+1/+1': 1 } }, 2 Swamp] }
    B: { graveyard: [Hill Giant] }
  steps:
    - answer: { A: [Hill Giant] }
    - goto: beginCombat
    - resolve: all
    - activate: Emperor of Bones
    - resolve: all
    - expect: { B: { exile: [Hill Giant] }, cards: { Emperor of Bones: { pt: 3/3 } } }

- name: 'Overlord of the Balemurk: it cannot take back an Avatar'
  setup:
    A:
      {
        hand: [Overlord of the Balemurk],
        mana: '{B}{B}{B}{B}{B}',
        graveyard: [Overlord of the Balemurk],
      }
  steps:
    - cast: Overlord of the Balemurk
    - resolve: all
    - expect: { A: { hand: 0, graveyard: 5 } }

- name: 'Emrakul, the Promised End: instants cannot aim at it'
  setup:
    A: { battlefield: ['Emrakul, the Promised End'] }
    B: { hand: [Swords to Plowshares], mana: '{W}', battlefield: [Grizzly Bears] }
  steps:
    - illegal: { by: B, cast: Swords to Plowshares, targets: ['Emrakul, the Promised End'] }
    - { by: B, cast: Swords to Plowshares, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: ['Emrakul, the Promised End'] } }

- name: 'Screaming Nemesis: two blockers make one shot'
  setup:
    A: { battlefield: [Screaming Nemesis] }
    B: { battlefield: [Grizzly Bears, Savannah Lions] }
  steps:
    - attack: [Screaming Nemesis]
    - block: { Grizzly Bears: Screaming Nemesis, Savannah Lions: Screaming Nemesis }
    - answer: { A: [{ divide: { Grizzly Bears: 2, Savannah Lions: 1 } }, B] }
    - goto: main2
    - expect: { B: { life: 16 } }

- name: 'Kappa Cannoneer: another artifact makes it unblockable'
  setup:
    A: { battlefield: [Kappa Cannoneer], hand: [Ornithopter] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - cast: Ornithopter
    - resolve: all
    - attack: [Kappa Cannoneer]
    - illegal: { block: { Grizzly Bears: Kappa Cannoneer } }
    - goto: main2
    - expect: { B: { life: 15 } }

- name: 'Voice of Victory: the Warriors may attack a planeswalker'
  setup:
    A: { battlefield: [Voice of Victory] }
    B: { battlefield: [Jace Beleren] }
  steps:
    - answer: { A: [Jace Beleren, Jace Beleren] }
    - attack: [Voice of Victory]
    - goto: main2
    - expect: { B: { life: 19 }, cards: { Jace Beleren: { counters: { loyalty: 1 } } } }

- name: 'Icetill Explorer: two of them allow three lands'
  strict: false
  setup:
    A: { battlefield: [2 Icetill Explorer], hand: [4 Forest] }
  steps:
    - play: Forest
    - resolve: all
    - play: Forest
    - resolve: all
    - play: Forest
    - resolve: all
    - illegal: { play: Forest }
    - expect: { A: { battlefield: { Forest: 3 } } }

- name: "Grafdigger's Cage: Green Sun's Zenith brings nothing"
  strict: false
  setup:
    A:
      {
        battlefield: [Grafdigger's Cage],
        hand: [Green Sun's Zenith],
        mana: '{G}{G}',
        library: [Llanowar Elves],
      }
  steps:
    - { cast: Green Sun's Zenith, x: 1, answers: [Llanowar Elves] }
    - resolve: all
    - expect: { A: { battlefield: [Grafdigger's Cage], library: 2 } }

- name: "Grafdigger's Cage: nothing is manifested from a library"
  strict: false
  setup:
    A: { battlefield: [Grafdigger's Cage, Abhorrent Oculus], library: [Grizzly Bears, Hill Giant] }
  steps:
    - goto: { turn: 2, step: main1 }
    - expect: { A: { battlefield: 2 } }

- name: "Torpor Orb: evoke's sacrifice does not trigger"
  setup:
    A: { battlefield: [Torpor Orb], hand: [Mulldrifter], mana: '{U}{U}{U}' }
  steps:
    - { cast: Mulldrifter, using: [evoke] }
    - resolve: all
    - expect: { A: { hand: 0, battlefield: [Torpor Orb, Mulldrifter] } }

- name: "Teferi, Time Raveler: an opponent's rebound is lost"
  strict: false
  setup:
    active: B
    A: { hand: ['Teferi, Time Raveler'], battlefield: [2 Plains, Island] }
    B: { hand: [Ephemerate], mana: '{W}', battlefield: [Grizzly Bears] }
  steps:
    - { by: B, cast: Ephemerate, targets: [Grizzly Bears] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - { by: A, cast: 'Teferi, Time Raveler' }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - expect: { B: { exile: [Ephemerate] } }

- name: 'Vexing Bauble: Force of Will for no mana is countered'
  setup:
    A: { battlefield: [Vexing Bauble], hand: [Grizzly Bears], mana: '{G}{G}' }
    B: { hand: [Force of Will, Opt] }
  steps:
    - cast: Grizzly Bears
    - { by: B, cast: Force of Will, targets: [Grizzly Bears], using: [life] }
    - resolve: all
    - expect: { A: { battlefield: [Vexing Bauble, Grizzly Bears] } }

- name: "Chalice of the Void: X counts in the spell's mana value"
  setup:
    A:
      {
        battlefield: [{ card: Chalice of the Void, counters: { charge: 2 } }],
        hand: [2 Blaze],
        mana: '{R}{R}{R}{R}{R}',
      }
  steps:
    - { cast: Blaze, targets: [B], x: 1 }
    - resolve: all
    - { cast: Blaze, targets: [B], x: 2 }
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'The One Ring: put in without a cast it gives no protection'
  setup:
    A: { hand: [Refurbish], mana: '{W}{W}{W}{W}', graveyard: [The One Ring] }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - { cast: Refurbish, targets: [The One Ring] }
    - resolve: all
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { life: 18 } }

- name: 'Kaito, Bane of Nightmares: his emblem pumps him, and as a creature he keeps his loyalty'
  setup:
    A: { battlefield: ['Kaito, Bane of Nightmares'] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { activate: 'Kaito, Bane of Nightmares', ability: '+1' }
    - resolve: all
    - attack: ['Kaito, Bane of Nightmares']
    - block: { Grizzly Bears: 'Kaito, Bane of Nightmares' }
    - goto: main2
    - expect:
        {
          cards:
            {
              'Kaito, Bane of Nightmares':
                { pt: 4/5, damage: 2, isNot: [Planeswalker], counters: { loyalty: 5 } },
            },
        }

- name: 'Jace, Wielder of Mysteries: an empty library wins on a draw'
  setup:
    A: { battlefield: ['Jace, Wielder of Mysteries'], library: [2 Forest] }
  steps:
    - { activate: 'Jace, Wielder of Mysteries', targets: [A], ability: '+1' }
    - resolve: all
    - expect: { winner: A }

- name: 'Ashiok, Dream Render: your own spell lets an opponent search'
  setup:
    A: { battlefield: ['Ashiok, Dream Render'], hand: [Path to Exile], mana: '{W}' }
    B: { battlefield: [Grizzly Bears], library: [Forest] }
  steps:
    - answer: { B: [true, Forest] }
    - { cast: Path to Exile, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: [Forest] } }

- name: 'Propaganda: an attack on a planeswalker is free'
  setup:
    A: { battlefield: [Grizzly Bears] }
    B: { battlefield: [Propaganda, Jace Beleren] }
  steps:
    - attack: [{ Grizzly Bears: Jace Beleren }]
    - goto: main2
    - expect: { cards: { Jace Beleren: { counters: { loyalty: 1 } } } }

- name: 'Elspeth, Storm Slayer: she doubles what an opponent gives you'
  setup:
    A: { battlefield: ['Elspeth, Storm Slayer', Grizzly Bears] }
    B: { hand: [Get Lost], mana: '{W}{W}' }
  steps:
    - { by: B, cast: Get Lost, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: { Map: 4 } } }

- name: 'Shadowspear: a creature that comes later keeps hexproof'
  setup:
    A: { battlefield: [Shadowspear], mana: '{C}{R}', hand: [Shock] }
    B: { battlefield: [Leyline of Anticipation], hand: [Gladecover Scout], mana: '{G}' }
  steps:
    - { activate: Shadowspear, ability: '{1}', answers: [colorless] }
    - resolve: all
    - { by: B, cast: Gladecover Scout }
    - resolve: all
    - illegal: { cast: Shock, targets: [Gladecover Scout] }
    - expect: { cards: { Gladecover Scout: { has: [hexproof] } } }

- name: 'Parallax Wave: it can exile itself as a creature and come back full'
  setup:
    A: { battlefield: [Opalescence, { card: Parallax Wave, counters: { fade: 1 } }] }
  steps:
    - { activate: Parallax Wave, targets: [Parallax Wave] }
    - resolve: all
    - expect: { cards: { Parallax Wave: { counters: { fade: 5 } } } }

- name: 'Unlicensed Hearse: it forgets its cards when it is blinked'
  setup:
    A: { battlefield: [Unlicensed Hearse, Grizzly Bears], hand: [Flicker], mana: '{W}{W}' }
    B: { graveyard: [Hill Giant, Forest] }
  steps:
    - { activate: Unlicensed Hearse, targets: [Hill Giant, Forest], ability: '{T}' }
    - resolve: all
    - { cast: Flicker, targets: [Unlicensed Hearse] }
    - resolve: all
    - { activate: Unlicensed Hearse, ability: Crew, answers: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { graveyard: [Flicker, Unlicensed Hearse] } }

- name: 'Tezzeret, Cruel Captain: the emblem makes a Robot of a plain artifact'
  setup:
    A: { battlefield: [{ card: 'Tezzeret, Cruel Captain', counters: { loyalty: 7 } }, Sol Ring] }
  steps:
    - { activate: 'Tezzeret, Cruel Captain', ability: '-7' }
    - resolve: all
    - goto: beginCombat
    - resolve: all
    - expect: { cards: { Sol Ring: { pt: 3/3, is: [Robot, Creature] } } }

- name: 'Ugin, Eye of the Storms: the cards he finds are free this turn'
  strict: false
  setup:
    A:
      {
        battlefield: [{ card: 'Ugin, Eye of the Storms', counters: { loyalty: 11 } }],
        library: [Wurmcoil Engine, Forest],
      }
  steps:
    - { activate: 'Ugin, Eye of the Storms', ability: '-11', answers: [Wurmcoil Engine] }
    - resolve: all
    - cast: Wurmcoil Engine
    - resolve: all
    - expect: { A: { battlefield: [Wurmcoil Engine] } }

- name: 'Teferi, Hero of Dominaria: the lands are picked at the end step'
  setup:
    A: { battlefield: ['Teferi, Hero of Dominaria', 2 Island], hand: [Think Twice] }
  steps:
    - { activate: 'Teferi, Hero of Dominaria', ability: '+1' }
    - resolve: all
    - cast: Think Twice
    - resolve: all
    - answer: { A: [[Island, Island]] }
    - goto: end
    - resolve: all
    - expect: { cards: { Island: { tapped: false } } }

- name: 'Fable of the Mirror-Breaker: the second chapter draws as many as were discarded'
  strict: false
  setup:
    A:
      {
        battlefield: [{ card: Fable of the Mirror-Breaker, counters: { lore: 1 } }],
        hand: [Grizzly Bears, Hill Giant],
      }
  steps:
    - goto: { turn: 3, step: draw }
    - answer: { A: [true, [Grizzly Bears]] }
    - goto: main1
    - resolve: all
    - expect: { A: { graveyard: [Grizzly Bears], hand: [Hill Giant, Wastes, Wastes] } }

- name: "Sheoldred's Edict: each opponent loses a planeswalker"
  setup:
    A: { hand: [Sheoldred's Edict], mana: '{B}{B}' }
    B: { battlefield: [Jace Beleren] }
    C: { battlefield: [Jace Beleren, Grizzly Bears] }
  steps:
    - { cast: Sheoldred's Edict, modes: [3] }
    - resolve: all
    - expect: { B: { battlefield: [] }, C: { battlefield: [Grizzly Bears] } }

- name: 'Beza, the Bounding Spring: each gift may come from another opponent'
  setup:
    A: { hand: ['Beza, the Bounding Spring'], mana: '{W}{W}{W}{W}' }
    B: { battlefield: [2 Grizzly Bears] }
    C: { hand: [Forest] }
  steps:
    - cast: 'Beza, the Bounding Spring'
    - resolve: all
    - expect: { A: { hand: 1, battlefield: { Fish: 2 }, life: 20 } }

- name: 'Hydroblast: the colour is checked on resolution'
  setup:
    A: { hand: [Hydroblast, Crimson Wisps], mana: '{U}{R}' }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Hydroblast, targets: [Grizzly Bears], modes: [2] }
    - { cast: Crimson Wisps, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: 'Mystic Confluence: two taxes ask for six'
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [Mystic Confluence], mana: '{U}{U}{U}{U}{U}' }
    B: { battlefield: [5 Forest] }
  steps:
    - answer: { B: [true] }
    - { by: A, cast: Mystic Confluence, targets: [Grizzly Bears, Grizzly Bears], modes: [1, 1, 3] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] }, A: { hand: 1 } }

- name: 'Redirect Lightning: a spell with two targets is out of reach'
  setup:
    active: B
    A: { battlefield: [Grizzly Bears], hand: [Redirect Lightning], mana: '{R}{R}{R}' }
    B: { hand: [Reckless Rage], mana: '{R}', battlefield: [Hill Giant] }
  steps:
    - { by: B, cast: Reckless Rage, targets: [Grizzly Bears, Hill Giant] }
    - illegal: { by: A, cast: Redirect Lightning, targets: [Reckless Rage] }
    - resolve: all
    - expect: { A: { graveyard: [Grizzly Bears] } }

- name: 'Redirect Lightning: a counter may be turned onto the redirection itself'
  setup:
    A: { hand: [Redirect Lightning, Grizzly Bears], mana: '{G}{G}{R}' }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - { cast: Grizzly Bears, answers: [green] }
    - { by: B, cast: Counterspell, targets: [Grizzly Bears] }
    - {
        cast: Redirect Lightning,
        targets: [Counterspell],
        using: [life],
        answers: [Redirect Lightning],
      }
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] } }

- name: 'Prismatic Strands: it stops damage to an opponent too'
  setup:
    A: { hand: [Prismatic Strands, Shock], mana: '{W}{W}{W}{R}' }
  steps:
    - { cast: Prismatic Strands, answers: [white, red] }
    - resolve: all
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 20 } }

- name: "Orim's Chant: a creature that already attacks goes on"
  setup:
    active: B
    A: { hand: [Orim's Chant], battlefield: [2 Plains] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - attack: [Grizzly Bears]
    - { by: A, cast: Orim's Chant, targets: [B], using: [kicker] }
    - resolve: all
    - goto: main2
    - expect: { A: { life: 18 } }

- name: 'Wrath of the Skies: paying nothing still destroys what costs nothing'
  setup:
    A: { hand: [Wrath of the Skies], mana: '{W}{W}' }
    B: { battlefield: [Ornithopter, Savannah Lions] }
  steps:
    - { cast: Wrath of the Skies, x: 0, answers: [false] }
    - resolve: all
    - expect: { B: { battlefield: [Savannah Lions] } }

- name: 'Eldrazi Temple: its double mana does not pay for a card in hand'
  setup:
    A: { battlefield: [Eldrazi Temple], hand: [Eldrazi Ravager] }
  steps:
    - illegal: { activate: Eldrazi Ravager }
    - expect: { cards: { Eldrazi Temple: { tapped: false } } }

- name: 'Murktide Regent: Dress Down leaves it without counters'
  setup:
    A:
      {
        battlefield: [Dress Down],
        hand: [Murktide Regent],
        mana: '{U}{U}{U}{U}',
        graveyard: [Shock, Divination, Lightning Bolt],
      }
  steps:
    - cast: Murktide Regent
    - resolve: all
    - expect: { cards: { Murktide Regent: { pt: 3/3 } } }

- name: 'Magus of the Moon: a shock land enters untapped for no life'
  setup:
    A: { battlefield: [Magus of the Moon], hand: [Watery Grave] }
  steps:
    - play: Watery Grave
    - expect: { A: { life: 20 }, cards: { Watery Grave: { tapped: false, isNot: [Island] } } }

- name: "Dragon's Rage Channeler: it need not pay to attack"
  setup:
    A:
      {
        battlefield: [Dragon's Rage Channeler, 2 Mountain],
        graveyard: [Grizzly Bears, Forest, Shock, Divination],
      }
    B: { battlefield: [Propaganda] }
  steps:
    - attack: []
    - goto: main2
    - expect: { B: { life: 20 } }

- name: 'Mother of Runes: protection drops an Aura'
  setup:
    A: { battlefield: [Mother of Runes, Grizzly Bears] }
    B: { battlefield: [{ card: Pacifism, attachedTo: Grizzly Bears }] }
  steps:
    - { activate: Mother of Runes, targets: [Grizzly Bears], answers: [white] }
    - resolve: all
    - expect: { B: { graveyard: [Pacifism] } }

- name: 'Broadside Bombardiers: a token with no cost adds nothing'
  setup:
    A: { battlefield: [Broadside Bombardiers], hand: [Raise the Alarm], mana: '{W}{W}' }
  steps:
    - cast: Raise the Alarm
    - resolve: all
    - attack: [Broadside Bombardiers]
    - { activate: Broadside Bombardiers, targets: [B], answers: [Soldier] }
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'Ouroboroid: killed in response, it gives its last power'
  setup:
    A: { battlefield: [Ouroboroid, Grizzly Bears] }
    B: { hand: [Lightning Bolt], battlefield: [Mountain] }
  steps:
    - goto: beginCombat
    - { by: B, cast: Lightning Bolt, targets: [Ouroboroid] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }

- name: 'Pyrogoyf: killed in response, it deals its last power'
  setup:
    A: { hand: [Pyrogoyf], mana: '{R}{R}{R}{R}', graveyard: [Forest] }
    B: { hand: [Murder], mana: '{B}{B}{B}' }
  steps:
    - { cast: Pyrogoyf, answers: [B] }
    - resolve: top
    - { by: B, cast: Murder, targets: [Pyrogoyf] }
    - resolve: all
    - expect: { B: { life: 19 } }

- name: 'Wan Shi Tong, Librarian: gone before his trigger, he still draws'
  setup:
    A: { hand: ['Wan Shi Tong, Librarian'], mana: '{U}{U}{U}{U}{U}{U}' }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - { cast: 'Wan Shi Tong, Librarian', x: 4 }
    - resolve: top
    - { by: B, cast: Shock, targets: ['Wan Shi Tong, Librarian'] }
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Fury: killed in response, it still deals its damage'
  setup:
    A: { hand: [Fury], mana: '{R}{R}{R}{R}{R}' }
    B: { battlefield: [Serra Angel], hand: [Lightning Bolt], mana: '{R}' }
  steps:
    - { cast: Fury, answers: [Serra Angel] }
    - resolve: top
    - { by: B, cast: Lightning Bolt, targets: [Fury] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: 'Keen-Eyed Curator: a blink makes it forget'
  setup:
    A: { battlefield: [Keen-Eyed Curator], mana: '{C}{C}{W}', hand: [Cloudshift] }
    B: { graveyard: [Ornithopter, Bitterblossom] }
  steps:
    - { activate: Keen-Eyed Curator, targets: [Ornithopter], answers: [colorless] }
    - resolve: all
    - { activate: Keen-Eyed Curator, targets: [Bitterblossom], answers: [colorless] }
    - resolve: all
    - { cast: Cloudshift, targets: [Keen-Eyed Curator] }
    - resolve: all
    - expect: { cards: { Keen-Eyed Curator: { pt: 3/3 } } }

- name: 'Malcolm, Alluring Scoundrel: a discarded land is not played'
  strict: false
  setup:
    A:
      {
        battlefield: [{ card: 'Malcolm, Alluring Scoundrel', counters: { chorus: 3 } }],
        library: [Forest, Island],
      }
  steps:
    - attack: ['Malcolm, Alluring Scoundrel']
    - goto: main2
    - expect: { A: { graveyard: [Forest], battlefield: ['Malcolm, Alluring Scoundrel'] } }

- name: 'Emry, Lurker of the Loch: an artifact land cannot be played'
  setup:
    A: { battlefield: ['Emry, Lurker of the Loch'], graveyard: [Great Furnace] }
  steps:
    - { activate: 'Emry, Lurker of the Loch', targets: [Great Furnace] }
    - resolve: all
    - illegal: { play: Great Furnace }
    - expect: { A: { graveyard: [Great Furnace] } }

- name: 'Emry, Lurker of the Loch: the permission ends with the first cast'
  setup:
    A: { battlefield: ['Emry, Lurker of the Loch'], graveyard: [Tormod's Crypt] }
  steps:
    - { activate: 'Emry, Lurker of the Loch', targets: [Tormod's Crypt] }
    - resolve: all
    - cast: Tormod's Crypt
    - resolve: all
    - { activate: Tormod's Crypt, targets: [B] }
    - resolve: all
    - illegal: { cast: Tormod's Crypt }
    - expect: { A: { graveyard: [Tormod's Crypt] } }

- name: 'Brazen Borrower: an Adventure that loses its target goes to the graveyard'
  setup:
    A: { hand: [Brazen Borrower], mana: '{U}{U}' }
    B: { battlefield: [Tormod's Crypt] }
  steps:
    - { cast: Petty Theft, targets: [Tormod's Crypt] }
    - { by: B, activate: Tormod's Crypt, targets: [B] }
    - resolve: all
    - expect: { A: { graveyard: [Brazen Borrower], exile: [] } }

- name: 'Sheoldred, the Apocalypse: a card put into the hand is not drawn'
  setup:
    A: { battlefield: ['Sheoldred, the Apocalypse'], hand: [Sleight of Hand], mana: '{U}' }
  steps:
    - cast: Sleight of Hand
    - resolve: all
    - expect: { A: { life: 20, hand: 1 } }

- name: 'Shifting Woodland: a copied planeswalker has no loyalty and dies'
  setup:
    A:
      {
        battlefield: [Shifting Woodland],
        mana: '{G}{G}{G}{G}',
        graveyard: [Jace Beleren, Forest, Sol Ring, Shock],
      }
  steps:
    - { activate: Shifting Woodland, targets: [Jace Beleren], pay: [] }
    - resolve: all
    - expect: { A: { battlefield: [], graveyard: { Shifting Woodland: 1 } } }

- name: 'Den of the Bugbear: played this turn, it cannot attack'
  setup:
    A: { hand: [Den of the Bugbear], mana: '{R}{R}{R}{R}' }
  steps:
    - play: Den of the Bugbear
    - { activate: Den of the Bugbear, pay: [] }
    - resolve: all
    - illegal: { attack: [Den of the Bugbear] }
    - expect: { cards: { Den of the Bugbear: { pt: 3/2 } } }

- name: "Urza's Tower: an animated Mutavault is no Urza's land"
  setup:
    A: { battlefield: [Urza's Tower, Urza's Mine, Mutavault], mana: '{C}' }
  steps:
    - { activate: Mutavault, pay: [] }
    - resolve: all
    - activate: Urza's Tower
    - expect: { A: { mana: '{C}' } }

- name: 'Flagstones of Trokair: exiled, it finds nothing'
  setup:
    A: { battlefield: [Flagstones of Trokair], library: [Plains] }
    B: { battlefield: [Rest in Peace, Wasteland] }
  steps:
    - { by: B, activate: Wasteland, targets: [Flagstones of Trokair] }
    - resolve: all
    - expect: { A: { battlefield: [], library: [Plains] } }

- name: 'Skullclamp: it draws for its own controller'
  setup:
    A:
      { battlefield: [{ card: Skullclamp, attachedTo: Grizzly Bears }], hand: [Shock], mana: '{R}' }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 2 }, B: { hand: 0 } }

- name: 'Cori-Steel Cutter: it counts itself as the first spell'
  setup:
    A: { hand: [Cori-Steel Cutter, Ornithopter], mana: '{R}{R}' }
  steps:
    - cast: Cori-Steel Cutter
    - resolve: all
    - { cast: Ornithopter, answers: [false] }
    - resolve: all
    - expect: { cards: { Monk: { pt: 1/1 } } }

- name: 'Chrome Mox: a colourless card gives no mana'
  setup:
    A: { hand: [Chrome Mox, Spatial Contortion] }
  steps:
    - { cast: Chrome Mox, answers: [true] }
    - resolve: all
    - activate: Chrome Mox
    - expect: { A: { mana: '', exile: [Spatial Contortion] } }

- name: "Ghost Vacuum: a creature's own size is replaced, its counters are not"
  setup:
    A: { battlefield: [Ghost Vacuum, 6 Wastes], graveyard: [Spike Feeder] }
  steps:
    - { activate: Ghost Vacuum, targets: [Spike Feeder], ability: '{T}' }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - { activate: Ghost Vacuum, ability: '{6}' }
    - resolve: all
    - expect: { cards: { Spike Feeder: { pt: 3/3 } } }

- name: 'Utopia Sprawl: it falls off a land that stops being a Forest'
  setup:
    A:
      {
        battlefield: [Bayou, { card: Utopia Sprawl, attachedTo: Bayou, chosen: red }],
        hand: [Blood Moon],
        mana: '{R}{R}{R}',
      }
  steps:
    - { cast: Blood Moon, pay: [] }
    - resolve: all
    - expect: { A: { graveyard: [Utopia Sprawl] } }

- name: 'Leyline Binding: a blinked one takes a new card and frees the old'
  setup:
    A: { hand: [Leyline Binding, Flicker], mana: '{W}{W}{W}{W}{W}{W}{W}{W}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Leyline Binding, answers: [Grizzly Bears] }
    - resolve: all
    - { cast: Flicker, targets: [Leyline Binding], answers: [Hill Giant] }
    - resolve: all
    - expect: { B: { battlefield: [Grizzly Bears], exile: [Hill Giant] } }

- name: "Artist's Talent: the extra damage goes to opponents only"
  strict: false
  setup:
    A:
      {
        battlefield: [Artist's Talent, Hill Giant],
        mana: '{R}{R}{R}{R}{R}{R}{R}',
        hand: [Pyroclasm],
      }
    B: { battlefield: [Serra Angel] }
  steps:
    - activate: Artist's Talent
    - resolve: all
    - activate: Artist's Talent
    - resolve: all
    - { cast: Pyroclasm, answers: [false] }
    - resolve: all
    - expect: { cards: { Hill Giant: { damage: 2 } }, B: { graveyard: [Serra Angel] } }

- name: 'High Noon: copies are not cast'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { battlefield: [High Noon], hand: [Lose Focus], mana: '{U}{U}{U}' }
  steps:
    - { by: A, cast: Lose Focus, targets: [Shock], using: [replicate], answers: [false] }
    - resolve: all
    - expect: { A: { life: 20 } }

- name: 'Forth Eorlingas!: with X of zero another creature takes the crown'
  setup:
    A: { hand: [Forth Eorlingas!], mana: '{R}{W}', battlefield: [Grizzly Bears] }
  steps:
    - { cast: Forth Eorlingas!, x: 0 }
    - resolve: all
    - attack: [Grizzly Bears]
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { hand: 1 } }

- name: 'Culling Ritual: a card exiled in place of dying was still destroyed'
  setup:
    A: { hand: [Culling Ritual], mana: '{B}{B}{G}{G}', battlefield: [Sol Ring] }
    B: { battlefield: [Grizzly Bears, Leyline of the Void] }
  steps:
    - { cast: Culling Ritual, answers: [black, black] }
    - resolve: all
    - expect: { A: { mana: '{B}{B}' } }

- name: 'Sundering Eruption: a creature that comes later cannot block either'
  setup:
    A: { hand: [Sundering Eruption], mana: '{R}{R}{R}', battlefield: [Hill Giant] }
    B: { battlefield: [Wastes, 2 Plains], hand: [Raise the Alarm] }
  steps:
    - answer: { B: [false] }
    - { cast: Sundering Eruption, targets: [Wastes] }
    - resolve: all
    - { by: B, cast: Raise the Alarm }
    - resolve: all
    - attack: [Hill Giant]
    - illegal: { block: { Soldier: Hill Giant } }
    - goto: main2
    - expect: { B: { life: 17 } }

- name: 'Snuff Out: a regeneration shield does not help'
  setup:
    A: { hand: [Snuff Out], mana: '{B}{B}{B}{B}' }
    B: { battlefield: [River Boa], mana: '{G}' }
  steps:
    - { by: B, activate: River Boa }
    - resolve: all
    - { cast: Snuff Out, targets: [River Boa] }
    - resolve: all
    - expect: { B: { graveyard: [River Boa] } }

- name: 'Cryptic Command: one target left is enough'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { hand: [Cryptic Command], mana: '{U}{U}{U}{U}' }
    B: { battlefield: [Tormod's Crypt] }
  steps:
    - { by: A, cast: Cryptic Command, targets: [Shock, Tormod's Crypt], modes: [1, 2] }
    - { by: B, activate: Tormod's Crypt, targets: [A] }
    - resolve: all
    - expect: { A: { life: 20 } }

- name: "Tale's End: it stops a loyalty ability, whose cost stays paid"
  setup:
    active: B
    A: { hand: [Tale's End], mana: '{U}{U}' }
    B: { battlefield: [Jace Beleren] }
  steps:
    - { by: B, activate: Jace Beleren, ability: '+2' }
    - { by: A, cast: Tale's End, targets: [Jace Beleren] }
    - resolve: all
    - expect: { A: { hand: 0 }, cards: { Jace Beleren: { counters: { loyalty: 5 } } } }

- name: 'Starting Town: the first turn of the scenario counts'
  setup:
    A: { hand: [Starting Town] }
  steps:
    - goto: { turn: 7, step: main1 }
    - play: Starting Town
    - expect: { cards: { Starting Town: { tapped: true } } }

- name: 'Starting Town: the turns before the setup count'
  setup:
    turn: 9
    A: { hand: [Starting Town] }
  steps:
    - play: Starting Town
    - expect: { cards: { Starting Town: { tapped: true } } }

- name: 'Dress Down: 208.2a a Lhurgoyf without its ability is 0/1'
  setup:
    A: { mana: '{U}{U}', hand: [Dress Down] }
    B: { battlefield: [Barrowgoyf, Tarmogoyf], graveyard: [Forest, Shock] }
  steps:
    - cast: Dress Down
    - resolve: all
    - expect: { cards: { Tarmogoyf: { pt: 0/1 }, Barrowgoyf: { pt: 0/1 } } }

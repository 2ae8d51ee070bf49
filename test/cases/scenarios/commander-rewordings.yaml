# A scenario for each rewording of a card from Commander lists and cubes. Its name starts with the card's.
- name: 'Abaddon the Despoiler: cascade up to the life lost'
  setup:
    A:
      mana: '{R}{G}{G}{G}{G}{G}'
      battlefield: [Abaddon the Despoiler]
      hand: [Shock, Grizzly Bears, Centaur Courser]
      library: [Llanowar Elves, Savannah Lions, 5 Wastes]
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - cast: Centaur Courser
    - expect: { stack: 1 }
    - resolve: all
    - cast: Grizzly Bears
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Llanowar Elves: 1, Savannah Lions: 0 } } }

- name: 'Acorn Catapult: the Squirrel goes to the player or the controller'
  setup:
    A: { mana: '{C}', battlefield: [Acorn Catapult] }
    B: { battlefield: [Llanowar Elves] }
  steps:
    - fork: A player
      do:
        - { activate: Acorn Catapult, targets: [B] }
        - resolve: all
        - expect: { B: { life: 19, battlefield: { Squirrel: 1 } } }
    - { activate: Acorn Catapult, targets: [Llanowar Elves] }
    - resolve: all
    - expect: { B: { battlefield: [Squirrel] } }

- name: 'Adarkar Valkyrie: the creature returns under your control'
  setup:
    A: { mana: '{R}', battlefield: [Adarkar Valkyrie], hand: [Shock] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - illegal: { activate: Adarkar Valkyrie, targets: [Adarkar Valkyrie] }
    - { activate: Adarkar Valkyrie, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: A } } }

- name: 'Adarkar Valkyrie: a card that has left the graveyard stays away'
  setup:
    A:
      mana: '{R}'
      battlefield: [Adarkar Valkyrie, Tormod's Crypt]
      hand: [Shock]
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { activate: Adarkar Valkyrie, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: top
    - { activate: Tormod's Crypt, targets: [B] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }

- name: "Aethermage's Touch: the creature goes home at the end step"
  setup:
    A:
      mana: '{W}{U}{U}{U}'
      hand: [Aethermage's Touch]
      library: [Grizzly Bears, 3 Wastes, Forest]
  steps:
    - cast: Aethermage's Touch
    - { resolve: all, answers: [true, Grizzly Bears] }
    - expect: { A: { battlefield: [Grizzly Bears], library: [Forest] } }
    - goto: end
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears] } }

- name: 'Agitator Ant: only a creature that got counters is goaded'
  setup:
    step: end
    beginning: true
    A: { battlefield: [Agitator Ant] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: { battlefield: [Melira's Keepers] }
  steps:
    - answer: { B: [true, Grizzly Bears] }
    - { resolve: all, answers: [false] }
    - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [] }
    - illegal: { attack: [{ Grizzly Bears: A }] }
    - attack: [{ Grizzly Bears: C }]
    - goto: { turn: 3, step: main1 }
    - attack: []
    - expect: { cards: { Melira's Keepers: { tapped: false } } }

- name: 'Angelic Arbiter: an opponent who cast a spell cannot attack'
  setup:
    active: B
    A: { battlefield: [Angelic Arbiter] }
    B: { mana: '{R}', battlefield: [Grizzly Bears], hand: [Shock] }
  steps:
    - fork: No spell
      do:
        - attack: [Grizzly Bears]
        - expect: { cards: { Grizzly Bears: { attacking: true } } }
    - { cast: Shock, targets: [A] }
    - resolve: all
    - illegal: { attack: [Grizzly Bears] }

- name: 'Anowon, the Ruin Thief: only the damage of Rogues mills, and it draws once'
  setup:
    A: { battlefield: ['Anowon, the Ruin Thief', Hill Giant] }
    B: { library: [Grizzly Bears, Savannah Lions, 5 Wastes] }
  steps:
    - attack: ['Anowon, the Ruin Thief', Hill Giant]
    - goto: main2
    - expect: { A: { hand: 1 }, B: { graveyard: 2 } }

- name: 'Arcane Bombardment: the first spell of a turn exiles a card and casts a copy of it'
  setup:
    A:
      mana: '{R}{R}'
      battlefield: [Arcane Bombardment]
      hand: [2 Shock]
      graveyard: [Divination]
  steps:
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [true, Divination] }
    - expect: { A: { hand: 3, exile: [Divination] } }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { exile: 1 }, B: { life: 16 } }

- name: 'Arcane Heist: the stolen spell is exiled'
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: [Arcane Heist] }
    B: { graveyard: [Divination] }
  steps:
    - { cast: Arcane Heist, targets: [Divination] }
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: 2 }, B: { exile: [Divination] } }

- name: 'Arden Angel: a roll of 1 returns it'
  seed: 2
  setup:
    step: upkeep
    beginning: true
    A: { graveyard: [Arden Angel] }
  steps:
    - resolve: all
    - expect: { A: { battlefield: [Arden Angel] } }

- name: 'Arjun, the Shifting Flame: the hand is replaced'
  setup:
    A:
      battlefield: ['Arjun, the Shifting Flame']
      hand: [Ornithopter, Forest, Island]
  steps:
    - cast: Ornithopter
    - resolve: all
    - expect: { A: { hand: [Wastes, Wastes], library: { Forest: 1, Island: 1 } } }

- name: 'Avatar of Woe: it counts all graveyards'
  setup:
    A:
      mana: '{B}{B}{R}'
      hand: [Avatar of Woe, Shock]
      graveyard: [4 Grizzly Bears]
    B: { graveyard: [5 Grizzly Bears], battlefield: [Savannah Lions] }
  steps:
    - illegal: { cast: Avatar of Woe }
    - { cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - cast: Avatar of Woe
    - resolve: all
    - expect: { A: { battlefield: [Avatar of Woe] } }

- name: 'Azula, Ruthless Firebender: experience for each player who discarded'
  setup:
    A:
      mana: '{B}{B}{B}'
      battlefield: ['Azula, Ruthless Firebender', 3 Swamp]
      hand: [Mind Rot, Forest]
    B: { hand: [2 Forest] }
    C: {}
  steps:
    - { cast: Mind Rot, targets: [B] }
    - resolve: all
    - attack: [{ 'Azula, Ruthless Firebender': B }]
      answers: ['Azula, Ruthless Firebender: firebending']
    - { resolve: all, answers: [true] }
    - activate: Azula, Ruthless Firebender
    - resolve: all
    - expect: { cards: { 'Azula, Ruthless Firebender': { pt: 5/5 } } }

- name: 'Bag of Devouring: any roll returns a card'
  setup:
    A:
      mana: '{C}{C}{C}'
      battlefield: [Bag of Devouring]
      exile: [{ card: Grizzly Bears, exiledWith: Bag of Devouring }, Hill Giant]
  steps:
    - { activate: Bag of Devouring, ability: '{3}' }
    - { resolve: all, answers: [[Grizzly Bears]] }
    - expect: { A: { hand: [Grizzly Bears], exile: [Hill Giant] } }

- name: 'Baldin, Century Herdmaster: the targets get toughness for the hand'
  setup:
    A:
      battlefield: ['Baldin, Century Herdmaster', Grizzly Bears, Hill Giant]
      hand: [2 Forest]
  steps:
    - attack: ['Baldin, Century Herdmaster']
      answers: [['Baldin, Century Herdmaster', Grizzly Bears]]
    - resolve: all
    - expect:
        cards:
          Baldin, Century Herdmaster: { pt: 0/9 }
          Grizzly Bears: { pt: 2/4 }
          Hill Giant: { pt: 3/3 }

- name: "Battlemage's Bracers: it copies an ability for {1}"
  setup:
    A:
      mana: '{C}'
      battlefield:
        [Prodigal Pyromancer, { card: Battlemage's Bracers, attachedTo: Prodigal Pyromancer }]
  steps:
    - { activate: Prodigal Pyromancer, targets: [B] }
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { B: { life: 19 } }
    - { resolve: all, answers: [true, false] }
    - expect: { B: { life: 18 } }

- name: 'Bismuth Mindrender: the card costs life equal to its mana value'
  setup:
    A: { battlefield: [Bismuth Mindrender] }
    B: { library: [Forest, Serra Angel, Wastes] }
  steps:
    - attack: [Bismuth Mindrender]
    - goto: combatDamage
    - { resolve: all, answers: [true] }
    - expect: { A: { life: 15, battlefield: { Serra Angel: 1 } } }

- name: 'Blightwing Bandit: it steals from the player whose turn it is'
  setup:
    active: C
    A: { mana: '{R}{R}{R}', battlefield: [Blightwing Bandit], hand: [2 Shock] }
    B: {}
    C: { library: [Opt, 5 Wastes] }
  steps:
    - { cast: Shock, by: A, targets: [B] }
    - resolve: all
    - { cast: Shock, by: A, targets: [B] }
    - resolve: all
    - expect: { B: { exile: 0 }, C: { exile: 1 } }
    - { cast: Opt, by: A }
    - answer: { A: [[]] }
    - resolve: all
    - expect: { A: { hand: 1 }, C: { graveyard: [Opt] } }

- name: 'Blood Tribute: only the kicker gains the life'
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}{B}'
      hand: [Blood Tribute]
      battlefield: [Vampire Nighthawk]
    B: { life: 15 }
  steps:
    - fork: Not kicked
      do:
        - { cast: Blood Tribute, targets: [B] }
        - resolve: all
        - expect: { A: { life: 20 }, B: { life: 7 } }
    - { cast: Blood Tribute, using: [kicker], targets: [B] }
    - resolve: all
    - expect: { A: { life: 28 }, B: { life: 7 } }

- name: 'Bloodsoaked Insight: it costs less for the life lost'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Bloodsoaked Insight, Lightning Bolt] }
  steps:
    - illegal: { cast: Bloodsoaked Insight, targets: [B] }
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - { cast: Bloodsoaked Insight, targets: [B] }
    - resolve: all
    - expect: { B: { exile: 3 } }

- name: 'Bloodthirsty Adversary: two payments cast two copies'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}{R}{R}{R}'
      hand: [Bloodthirsty Adversary]
      graveyard: [Shock, Lightning Bolt]
  steps:
    - cast: Bloodthirsty Adversary
    - resolve: all
      answers: [true, 2, [Shock, Lightning Bolt], true, Shock, B, Lightning Bolt, B]
    - expect:
        A: { exile: 2 }
        B: { life: 15 }
        cards: { Bloodthirsty Adversary: { pt: 4/4 } }

- name: 'Boneyard Parley: the opponent splits and you pick'
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}{B}{B}'
      hand: [Boneyard Parley]
      graveyard: [Grizzly Bears]
    B: { graveyard: [Hill Giant, Serra Angel] }
  steps:
    - cast: Boneyard Parley
      targets: [Grizzly Bears, Hill Giant, Serra Angel]
    - answer: { B: [[Serra Angel]] }
    - { resolve: all, answers: [{ option: Serra Angel }] }
    - expect:
        A: { battlefield: [Serra Angel], graveyard: [Grizzly Bears, Boneyard Parley] }
        B: { graveyard: [Hill Giant] }

- name: 'Bounty Board: everyone but its controller collects'
  setup:
    A: { mana: '{R}', battlefield: [Bounty Board], hand: [Shock] }
    B: { battlefield: [{ card: Grizzly Bears, owner: C, counters: { bounty: 1 } }] }
    C: {}
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { life: 22, hand: 1 }, B: { life: 20, hand: 0 }, C: { life: 22, hand: 1 } }

- name: 'Bounty of the Luxa: a card and mana in turns'
  setup:
    step: draw
    turn: 3
    A: { battlefield: [Bounty of the Luxa] }
  steps:
    - goto: main1
    - resolve: all
    - expect: { A: { hand: 1 }, cards: { Bounty of the Luxa: { counters: { flood: 1 } } } }
    - goto: { turn: 5, step: main1 }
    - resolve: all
    - expect:
        A: { hand: 2, mana: '{C}{G}{U}' }
        cards: { Bounty of the Luxa: { counters: { flood: 0 } } }

- name: 'Bounty of the Luxa: it still draws after it has left'
  setup:
    step: draw
    turn: 3
    A:
      battlefield: [{ card: Bounty of the Luxa, counters: { flood: 1 } }, 2 Island]
      hand: [Boomerang]
  steps:
    - goto: main1
    - { cast: Boomerang, targets: [Bounty of the Luxa] }
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Braids, Arisen Nightmare: only an opponent who keeps everything loses life'
  setup:
    step: end
    beginning: true
    A: { battlefield: ['Braids, Arisen Nightmare', Ornithopter] }
    B: { battlefield: [Sol Ring, Forest] }
    C: { battlefield: [Forest] }
  steps:
    - answer: { B: [true] }
    - { resolve: all, answers: [true, Ornithopter] }
    - expect:
        A: { hand: 1 }
        B: { life: 20, battlefield: [Forest] }
        C: { life: 18, battlefield: 1 }

- name: 'Braids, Arisen Nightmare: an animated land was a creature as it was sacrificed'
  setup:
    step: main2
    A: { mana: '{C}', battlefield: ['Braids, Arisen Nightmare', Mutavault] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - activate: Mutavault
    - resolve: all
    - goto: end
    - answer: { B: [true] }
    - { resolve: all, answers: [true, Mutavault] }
    - expect: { A: { hand: 0 }, B: { life: 20, battlefield: 0 } }

- name: 'Brainstealer Dragon: a stolen permanent costs its owner life'
  setup:
    step: end
    beginning: true
    A: { battlefield: [Brainstealer Dragon, 2 Swamp] }
    B: { library: [Grizzly Bears, 5 Wastes] }
    C: {}
  steps:
    - resolve: all
    - expect: { B: { exile: 1 }, C: { exile: 1 } }
    - goto: { turn: 4, step: main1 }
    - cast: Grizzly Bears
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 1 } }, B: { life: 18 }, C: { life: 20 } }

- name: 'Caller of the Claw: only your nontoken creatures count'
  setup:
    A:
      mana: '{R}{R}'
      battlefield: [3 Forest, Grizzly Bears, Savannah Lions, { card: Llanowar Elves, token: true }]
      hand: [Caller of the Claw, Pyroclasm]
    B: { battlefield: [Memnite] }
  steps:
    - { cast: Pyroclasm, pay: [] }
    - resolve: all
    - cast: Caller of the Claw
    - resolve: all
    - expect: { A: { battlefield: { Bear: 2 } } }

- name: 'Canoptek Spyder: artifact creatures and Vehicles draw, other artifacts do not'
  setup:
    A:
      mana: '{C}{C}{C}'
      battlefield: [Canoptek Spyder]
      hand: [Ornithopter, Smuggler's Copter, Sol Ring]
  steps:
    - cast: Ornithopter
    - resolve: all
    - cast: Smuggler's Copter
    - resolve: all
    - cast: Sol Ring
    - resolve: all
    - expect: { A: { hand: { Wastes: 2 } } }

- name: 'Canoptek Wraith: it finds two lands named like the chosen one'
  setup:
    A: { battlefield: [Canoptek Wraith, 3 Forest], library: [Island, 3 Forest] }
  steps:
    - attack: [Canoptek Wraith]
    - goto: combatDamage
    - { resolve: all, answers: [true, Forest, [Forest, Forest]] }
    - expect: { A: { battlefield: { Forest: 5 }, graveyard: [Canoptek Wraith] } }

- name: 'Canoptek Wraith: nothing is found once it has left'
  setup:
    A:
      battlefield: [Canoptek Wraith, 4 Island]
      hand: [Unsummon]
      library: [3 Island]
  steps:
    - attack: [Canoptek Wraith]
    - goto: combatDamage
    - { cast: Unsummon, targets: [Canoptek Wraith] }
    - resolve: all
    - expect: { A: { battlefield: 4 } }

- name: 'Canopy Gargantuan: each creature gets its own toughness'
  setup:
    step: upkeep
    beginning: true
    A: { battlefield: [Canopy Gargantuan, Grizzly Bears, Craw Wurm] }
    B: { battlefield: [Hill Giant] }
  steps:
    - resolve: all
    - expect:
        cards:
          Grizzly Bears: { pt: 4/4 }
          Craw Wurm: { pt: 10/8 }
          Canopy Gargantuan: { pt: 7/7 }
          Hill Giant: { pt: 3/3 }

- name: 'Carrion Locust: only a creature card costs life'
  setup:
    A: { mana: '{B}{B}{B}', hand: [Carrion Locust] }
    B: { graveyard: [Grizzly Bears, Shock] }
  steps:
    - cast: Carrion Locust
    - fork: Another card
      do:
        - { resolve: all, answers: [Shock] }
        - expect: { B: { life: 20, exile: 1 } }
    - { resolve: all, answers: [Grizzly Bears] }
    - expect: { B: { life: 19, exile: [Grizzly Bears] } }

- name: 'Cauldron of Souls: each target gains persist'
  setup:
    A:
      mana: '{W}{W}{W}{W}'
      battlefield: [Cauldron of Souls, Grizzly Bears, Hill Giant, Serra Angel]
      hand: [Wrath of God]
  steps:
    - { activate: Cauldron of Souls, targets: [Grizzly Bears, Hill Giant] }
    - resolve: all
    - cast: Wrath of God
    - { resolve: all, answers: [{ order: [Grizzly Bears, Hill Giant] }] }
    - expect:
        cards:
          Grizzly Bears: { pt: 1/1 }
          Hill Giant: { pt: 2/2 }
          Serra Angel: { gone: true }

- name: 'Chaos Wand: what is not cast goes to the bottom'
  setup:
    A: { mana: '{C}{C}{C}{C}', battlefield: [Chaos Wand] }
    B: { library: [Forest, Divination, Island] }
  steps:
    - { activate: Chaos Wand, targets: [B] }
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { B: { exile: 0, library: 3 } }
    - { resolve: all, answers: [true] }
    - expect:
        A: { hand: 2 }
        B: { exile: 0, graveyard: [Divination], library: [Island, Forest] }

- name: 'Coat of Arms: each other creature counts once, whoever controls it'
  setup:
    A:
      battlefield: [Coat of Arms, 2 Grizzly Bears, Hill Giant, Woodland Changeling]
    B: { battlefield: [Runeclaw Bear, Ornithopter] }
  steps:
    - expect:
        cards:
          Grizzly Bears: { pt: 5/5 }
          Hill Giant: { pt: 4/4 }
          Woodland Changeling: { pt: 7/7 }
          Runeclaw Bear: { pt: 5/5 }
          Ornithopter: { pt: 1/3 }

- name: 'Combat Calligrapher: an Inkling for each opponent attacked'
  setup:
    active: B
    A: { battlefield: [Combat Calligrapher] }
    B: { battlefield: [Grizzly Bears, Hill Giant, Savannah Lions] }
    C: {}
    D: {}
  steps:
    - attack: [{ Grizzly Bears: C }, { Hill Giant: D }, { Savannah Lions: A }]
    - goto: main2
    - expect: { B: { battlefield: { Inkling: 2 } }, C: { life: 16 }, D: { life: 15 } }

- name: 'Company Commander: its attack gives deathtouch'
  setup:
    A: { battlefield: [Company Commander, Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
  steps:
    - attack: [Company Commander]
    - resolve: all
    - expect:
        cards: { Grizzly Bears: { has: [deathtouch] }, Hill Giant: { lacks: [deathtouch] } }

- name: 'Composer of Spring: a creature takes six enchantments'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}{R}'
      battlefield: [Composer of Spring, 4 Fervor]
      hand: [2 Fervor, Grizzly Bears]
  steps:
    - cast: Fervor
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 0 } } }
    - cast: Fervor
    - { resolve: all, answers: [true] }
    - expect: { cards: { Grizzly Bears: { tapped: true } } }

- name: 'Cradle of Vitality: a counter for each life gained'
  setup:
    A:
      mana: '{W}{W}{R}{W}'
      battlefield: [Cradle of Vitality, Grizzly Bears]
      hand: [Lightning Helix]
  steps:
    - { cast: Lightning Helix, targets: [B] }
    - { resolve: all, answers: [true] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: 'Creeping Renaissance: all cards of the chosen type return'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}'
      hand: [Creeping Renaissance]
      graveyard: [Ornithopter, Sol Ring, Grizzly Bears]
  steps:
    - cast: Creeping Renaissance
    - { resolve: all, answers: [artifact] }
    - expect: { A: { hand: [Ornithopter, Sol Ring] } }

- name: 'Crystal, Inhuman Princess: damage for each colour of the spell'
  setup:
    A:
      mana: '{R}{W}'
      battlefield: ['Crystal, Inhuman Princess']
      hand: [Lightning Helix]
    B: {}
    C: {}
  steps:
    - { cast: Lightning Helix, targets: [B] }
    - resolve: all
    - expect: { B: { life: 15 }, C: { life: 18 } }

- name: 'Daxos the Returned: the Spirit grows with experience'
  setup:
    A:
      mana: '{W}{W}{B}{W}{W}'
      battlefield: [Daxos the Returned]
      hand: [Pacifism]
      counters: { experience: 2 }
  steps:
    - activate: Daxos the Returned
    - resolve: all
    - expect: { cards: { Spirit: { pt: 2/2, is: [enchantment] } } }
    - { cast: Pacifism, targets: [Daxos the Returned] }
    - resolve: all
    - expect: { cards: { Spirit: { pt: 3/3 } } }

- name: 'Dazzling Sphinx: what is not cast goes to the bottom'
  setup:
    A: { battlefield: [Dazzling Sphinx] }
    B: { library: [Forest, Divination, Island] }
  steps:
    - attack: [Dazzling Sphinx]
    - goto: combatDamage
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { B: { exile: 0, library: 3 } }
    - { resolve: all, answers: [true] }
    - expect:
        A: { hand: 2 }
        B: { exile: 0, graveyard: [Divination], library: [Island, Forest] }

- name: 'Deadly Tempest: it counts by controller, and not what survives'
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}{B}'
      hand: [Deadly Tempest]
      battlefield: [{ card: Grizzly Bears, owner: B }, Darksteel Myr]
    B: { battlefield: [Hill Giant, { card: Llanowar Elves, token: true }] }
  steps:
    - cast: Deadly Tempest
    - resolve: all
    - expect: { A: { life: 19 }, B: { life: 18 } }

- name: 'Deathmist Raptor: it may return face down, and be turned up later'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}{G}{G}'
      battlefield: [{ card: Grizzly Bears, faceDown: manifested }]
      graveyard: [{ card: Deathmist Raptor, as: raptor }]
  steps:
    - special: Grizzly Bears
    - fork: Face up
      do:
        - { resolve: all, answers: [true, { option: battlefield }] }
        - expect: { cards: { raptor: { zone: battlefield, pt: 3/3 } } }
    - { resolve: all, answers: [true, { option: battlefield 1 }] }
    - expect: { cards: { raptor: { faceDown: true, pt: 2/2 } } }
    - special: raptor
    - expect: { cards: { raptor: { pt: 4/4 } } }

- name: 'Delayed Blast Fireball: 2 damage from the hand, 5 from exile'
  setup:
    A:
      battlefield: [6 Mountain, Grizzly Bears]
      hand: [Delayed Blast Fireball]
    B: { battlefield: [Serra Angel] }
  steps:
    - fork: From the hand
      do:
        - cast: Delayed Blast Fireball
        - resolve: all
        - expect:
            A: { life: 20 }
            B: { life: 18 }
            cards: { Serra Angel: { damage: 2 }, Grizzly Bears: { damage: 0 } }
    - special: Delayed Blast Fireball
    - goto: { turn: 3, step: main1 }
    - { cast: Delayed Blast Fireball, using: [foretell] }
    - resolve: all
    - expect: { B: { life: 15, graveyard: [Serra Angel] } }

- name: 'Desecrate Reality: three colourless mana return an odd card'
  setup:
    A:
      mana: '{C}{C}{C}{R}{R}{R}{R}'
      hand: [Desecrate Reality]
      graveyard: [Llanowar Elves, Hill Giant]
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Desecrate Reality, targets: [Grizzly Bears] }
    - resolve: all
    - expect:
        A: { battlefield: { Llanowar Elves: 1, Hill Giant: 0 } }
        B: { exile: [Grizzly Bears] }

- name: 'Desecrate Reality: two colourless mana return nothing'
  setup:
    A:
      mana: '{C}{C}{R}{R}{R}{R}{R}'
      hand: [Desecrate Reality]
      graveyard: [Llanowar Elves, Hill Giant]
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Desecrate Reality, targets: [Grizzly Bears] }
    - resolve: all
    - expect:
        A: { battlefield: { Llanowar Elves: 0, Hill Giant: 0 } }
        B: { exile: [Grizzly Bears] }

- name: 'Diluvian Primordial: a spell from each opponent, exiled afterwards'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}', hand: [Diluvian Primordial] }
    B: { graveyard: [Divination] }
    C: { graveyard: [Lava Axe] }
  steps:
    - cast: Diluvian Primordial
    - resolve: all
      answers: [[Divination, Lava Axe], true, Lava Axe, B, Divination]
    - expect:
        A: { hand: 2 }
        B: { life: 15, exile: [Divination] }
        C: { exile: [Lava Axe] }

- name: 'Djinn of Infinite Deceits: it exchanges two nonlegendary creatures outside combat'
  setup:
    A: { battlefield: [Djinn of Infinite Deceits, Grizzly Bears] }
    B: { battlefield: [Hill Giant, 'Isamaru, Hound of Konda'] }
  steps:
    - illegal:
        activate: Djinn of Infinite Deceits
        targets: [Grizzly Bears, 'Isamaru, Hound of Konda']
    - fork: In combat
      do:
        - goto: beginCombat
        - illegal:
            activate: Djinn of Infinite Deceits
            targets: [Grizzly Bears, Hill Giant]
    - activate: Djinn of Infinite Deceits
      targets: [Grizzly Bears, Hill Giant]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: B }, Hill Giant: { controller: A } } }

- name: 'Dragon Man, Reformed Robot: the greater of battlefield and graveyard'
  setup:
    A:
      mana: '{U}{U}{U}'
      battlefield: ['Dragon Man, Reformed Robot', Mind Stone, Craw Wurm]
      hand: [Divination]
      graveyard: [Serra Angel]
  steps:
    - expect: { cards: { 'Dragon Man, Reformed Robot': { pt: 2/5 } } }
    - cast: Divination
    - resolve: all
    - expect: { cards: { 'Dragon Man, Reformed Robot': { pt: 3/5 } } }

- name: 'Dragonborn Champion: it takes 5 damage from one source'
  setup:
    A: { battlefield: [Dragonborn Champion, Serra Angel, Hill Giant] }
  steps:
    - attack: [Dragonborn Champion, Serra Angel, Hill Giant]
    - goto: main2
    - expect: { A: { hand: 1 } }

- name: 'Dragonborn Champion: a spell counts too'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}'
      battlefield: [Dragonborn Champion]
      hand: [Lava Axe]
  steps:
    - { cast: Lava Axe, targets: [B] }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Dread Cacodemon: it taps your other creatures'
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}'
      hand: [Dread Cacodemon]
      battlefield: [Grizzly Bears]
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Dread Cacodemon
    - resolve: all
    - expect:
        B: { battlefield: 0 }
        cards: { Grizzly Bears: { tapped: true }, Dread Cacodemon: { tapped: false } }

- name: 'Dream Cache: both cards go to the same end'
  setup:
    A:
      mana: '{U}{U}{U}'
      hand: [Dream Cache]
      library: [2 Forest, Grizzly Bears, Island]
  steps:
    - cast: Dream Cache
    - fork: The top
      do:
        - { resolve: all, answers: [{ option: top }, [Forest, Forest]] }
        - expect: { A: { library: [Forest, Forest, Island] } }
    - { resolve: all, answers: [{ option: bottom }, [Forest, Forest]] }
    - expect: { A: { hand: [Grizzly Bears], library: [Island, Forest, Forest] } }

- name: 'Druidic Satchel: Dryad Arbor gives a Saproling and enters'
  setup:
    A:
      mana: '{C}{C}'
      battlefield: [Druidic Satchel]
      library: [Dryad Arbor, Wastes]
  steps:
    - activate: Druidic Satchel
    - resolve: all
    - expect: { A: { life: 20, battlefield: [Druidic Satchel, Saproling, Dryad Arbor] } }

- name: 'Druidic Satchel: a spell gains life and stays'
  setup:
    A:
      mana: '{C}{C}'
      battlefield: [Druidic Satchel]
      library: [Shock, Wastes]
  steps:
    - activate: Druidic Satchel
    - resolve: all
    - expect: { A: { life: 22, battlefield: 1, library: [Shock] } }

- name: 'Ebony Fly: it may become a flying Insect as large as the roll'
  seed: 29
  setup:
    A: { mana: '{C}{C}{C}{C}', battlefield: [Ebony Fly] }
  steps:
    - { activate: Ebony Fly, ability: '{4}' }
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { cards: { Ebony Fly: { isNot: [creature] } } }
    - { resolve: all, answers: [true] }
    - expect:
        cards:
          Ebony Fly: { pt: 4/4, is: [artifact, creature, Insect], has: [flying] }

- name: 'Eidolon of Countless Battles: it counts creatures and Auras'
  setup:
    A:
      mana: '{W}{W}{W}{W}'
      hand: [Eidolon of Countless Battles]
      battlefield: [Grizzly Bears, Savannah Lions, { card: Pacifism, attachedTo: Savannah Lions }]
  steps:
    - cast: Eidolon of Countless Battles
      using: [bestow]
      targets: [Grizzly Bears]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 6/6 } } }

- name: 'Eidolon of Countless Battles: as a creature it counts itself once'
  setup:
    A:
      battlefield:
        [Eidolon of Countless Battles, Grizzly Bears, { card: Pacifism, attachedTo: Grizzly Bears }]
    B: { battlefield: [Hill Giant] }
  steps:
    - expect: { cards: { Eidolon of Countless Battles: { pt: 3/3 } } }

- name: 'Elspeth Resplendent: a +1/+1 counter and the chosen one'
  setup:
    A: { battlefield: [Elspeth Resplendent, Grizzly Bears] }
  steps:
    - { activate: Elspeth Resplendent, ability: '+1', targets: [Grizzly Bears] }
    - { resolve: all, answers: [{ option: lifelink }] }
    - expect: { cards: { Grizzly Bears: { pt: 3/3, has: [lifelink], lacks: [flying] } } }

- name: 'Emeria Shepherd: a Plains returns the card to the battlefield'
  setup:
    A:
      battlefield: [Emeria Shepherd]
      hand: [Plains, Forest]
      graveyard: [Grizzly Bears]
  steps:
    - fork: Another land
      do:
        - play: Forest
        - { resolve: all, answers: [true] }
        - expect: { A: { hand: [Plains, Grizzly Bears] } }
    - play: Plains
    - { resolve: all, answers: [true, { option: battlefield }] }
    - expect: { A: { battlefield: [Emeria Shepherd, Plains, Grizzly Bears] } }

- name: 'Emeria Shepherd: a Plains that has left still counts'
  setup:
    A:
      mana: '{U}{U}'
      battlefield: [Emeria Shepherd]
      hand: [Plains, Boomerang]
      graveyard: [Grizzly Bears]
  steps:
    - play: Plains
    - { cast: Boomerang, targets: [Plains] }
    - { resolve: all, answers: [true, { option: battlefield }] }
    - expect: { A: { battlefield: [Emeria Shepherd, Grizzly Bears] } }

- name: 'Emiel the Blessed: a Unicorn gets two counters'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}'
      battlefield: [Emiel the Blessed]
      hand: [Pearled Unicorn, Memnite]
  steps:
    - cast: Pearled Unicorn
    - { resolve: all, answers: [true] }
    - cast: Memnite
    - { resolve: all, answers: [true] }
    - expect: { cards: { Pearled Unicorn: { pt: 4/4 }, Memnite: { pt: 2/2 } } }

- name: 'Empty the Laboratory: it finds as many as were sacrificed'
  setup:
    A:
      mana: '{U}{U}{U}{U}'
      hand: [Empty the Laboratory]
      battlefield: [Walking Corpse]
      library: [Grizzly Bears, Scathe Zombies, Gravedigger]
  steps:
    - fork: X = 0
      do:
        - { cast: Empty the Laboratory, x: 0 }
        - resolve: all
        - expect: { A: { battlefield: 1, library: [Grizzly Bears, Scathe Zombies] } }
    - { cast: Empty the Laboratory, x: 2 }
    - resolve: all
    - expect:
        A: { battlefield: [Scathe Zombies], library: [Gravedigger, Grizzly Bears] }

- name: 'Éowyn, Fearless Knight: protection from the colours that the creature had'
  setup:
    A:
      mana: '{W}{W}{W}{W}{R}{R}{R}{G}{U}'
      hand: ['Éowyn, Fearless Knight', Shock, Giant Growth, Cerulean Wisps, Unsummon]
      battlefield: [Island, Forest, Mountain]
    B: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Cerulean Wisps, targets: [Craw Wurm] }
    - resolve: all
    - cast: Éowyn, Fearless Knight
    - resolve: all
    - expect: { B: { exile: [Craw Wurm] } }
    - illegal: { cast: Unsummon, targets: ['Éowyn, Fearless Knight'] }
    - { cast: Giant Growth, targets: ['Éowyn, Fearless Knight'] }
    - resolve: all
    - expect: { cards: { 'Éowyn, Fearless Knight': { pt: 6/7 } } }

- name: 'Epiphany at the Drownyard: X plus one cards, and the opponent picks the pile'
  setup:
    A:
      mana: '{U}{U}{U}'
      hand: [Epiphany at the Drownyard]
      library: [Grizzly Bears, Hill Giant, Serra Angel, Forest]
  steps:
    - { cast: Epiphany at the Drownyard, x: 2 }
    - answer: { B: [{ option: Grizzly Bears }] }
    - { resolve: all, answers: [[Grizzly Bears]] }
    - expect:
        A:
          hand: [Grizzly Bears]
          graveyard: [Hill Giant, Serra Angel, Epiphany at the Drownyard]
          library: [Forest]

- name: 'Estrid, the Masked: an Aura can enchant what just returned'
  setup:
    A:
      battlefield: [{ card: 'Estrid, the Masked', counters: { loyalty: 7 } }]
      library: [Nyx-Fleece Ram, Pacifism, 9 Wastes]
  steps:
    - { activate: 'Estrid, the Masked', ability: '-7' }
    - resolve: all
    - expect: { cards: { Pacifism: { attachedTo: Nyx-Fleece Ram } } }

- name: 'Ever After: both return as black Zombies'
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}{B}'
      hand: [Ever After]
      graveyard: [Grizzly Bears, Hill Giant]
  steps:
    - { cast: Ever After, targets: [Grizzly Bears, Hill Giant] }
    - resolve: all
    - expect:
        A: { library: { Ever After: 1 } }
        cards:
          Grizzly Bears: { is: [Zombie, Bear, black, green] }
          Hill Giant: { is: [Zombie, black] }

- name: 'Ever-Watching Threshold: one card for an attack on you and your planeswalker'
  setup:
    active: B
    A: { battlefield: [Ever-Watching Threshold, Jace Beleren] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: {}
  steps:
    - fork: Another player
      do:
        - attack: [{ Grizzly Bears: C }]
        - expect: { stack: 0 }
    - fork: Only the planeswalker
      do:
        - attack: [{ Grizzly Bears: Jace Beleren }]
        - resolve: all
        - expect: { A: { hand: 1 } }
    - attack: [{ Grizzly Bears: Jace Beleren }, { Hill Giant: A }]
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Expand the Sphere: it proliferates for each missing land'
  setup:
    A:
      mana: '{G}{G}{G}{G}'
      hand: [Expand the Sphere]
      battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 1 } }]
      library: [Forest, Island, 8 Shock]
  steps:
    - cast: Expand the Sphere
    - fork: No land
      do:
        - { resolve: all, answers: [[], [Grizzly Bears], [Grizzly Bears]] }
        - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }
    - fork: Two lands
      do:
        - { resolve: all, answers: [[Forest, Island]] }
        - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }
    - { resolve: all, answers: [[Forest], [Grizzly Bears]] }
    - expect: { cards: { Grizzly Bears: { pt: 4/4 }, Forest: { tapped: true } } }

- name: 'Expansion Algorithm: it proliferates X times'
  setup:
    A:
      mana: '{U}{U}{U}{U}'
      hand: [Expansion Algorithm]
      battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 1 } }]
  steps:
    - { cast: Expansion Algorithm, x: 2 }
    - { resolve: all, answers: [[Grizzly Bears], [Grizzly Bears]] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: 'Experiment Twelve: counters equal to the power of what turned up'
  setup:
    A:
      mana: '{R}{R}{R}{R}'
      battlefield: [Experiment Twelve, { card: Hill Giant, faceDown: manifested }]
  steps:
    - special: Hill Giant
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 6/6 }, Experiment Twelve: { pt: 4/4 } } }

- name: "Faith's Shield: at 5 life it protects you and all that you control"
  setup:
    A:
      life: 5
      mana: '{W}'
      hand: [Faith's Shield]
      battlefield: [Grizzly Bears, Savannah Lions]
    B: { mana: '{R}', hand: [Shock] }
  steps:
    - { cast: Faith's Shield, targets: [Grizzly Bears] }
    - { resolve: all, answers: [red] }
    - illegal: { cast: Shock, by: B, targets: [Grizzly Bears] }
    - illegal: { cast: Shock, by: B, targets: [Savannah Lions] }
    - illegal: { cast: Shock, by: B, targets: [A] }

- name: "Faith's Shield: at 6 life it protects only the target"
  setup:
    A:
      life: 6
      mana: '{W}'
      hand: [Faith's Shield]
      battlefield: [Grizzly Bears, Savannah Lions]
    B: { mana: '{R}', hand: [Shock] }
  steps:
    - { cast: Faith's Shield, targets: [Grizzly Bears] }
    - { resolve: all, answers: [red] }
    - illegal: { cast: Shock, by: B, targets: [Grizzly Bears] }
    - { cast: Shock, by: B, targets: [Savannah Lions] }
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] } }

- name: "Faith's Shield: two of them keep their own colours"
  setup:
    A:
      life: 5
      mana: '{W}{W}'
      hand: [2 Faith's Shield]
      battlefield: [Grizzly Bears]
    B: { mana: '{R}{B}', hand: [Shock, Disfigure] }
  steps:
    - { cast: Faith's Shield, targets: [Grizzly Bears] }
    - { resolve: all, answers: [red] }
    - { cast: Faith's Shield, targets: [Grizzly Bears] }
    - { resolve: all, answers: [black] }
    - illegal: { cast: Shock, by: B, targets: [A] }
    - illegal: { cast: Shock, by: B, targets: [Grizzly Bears] }
    - illegal: { cast: Disfigure, by: B, targets: [Grizzly Bears] }

- name: 'Favor of the Mighty: all that tie for the greatest mana value are protected'
  setup:
    A:
      mana: '{R}'
      battlefield: [Favor of the Mighty, Hill Giant]
      hand: [Shock]
    B: { battlefield: [Giant Spider, Grizzly Bears] }
  steps:
    - illegal: { cast: Shock, targets: [Hill Giant] }
    - illegal: { cast: Shock, targets: [Giant Spider] }
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: 'Felisa, Fang of Silverquill: every kind of counter counts'
  setup:
    A:
      mana: '{B}{B}{B}'
      hand: [Murder]
      battlefield:
        ['Felisa, Fang of Silverquill', { card: Grizzly Bears, counters: { +1/+1: 2, flying: 1 } }]
  steps:
    - { cast: Murder, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: { Inkling: 3 } }, cards: { Inkling: { tapped: true } } }

- name: "Fell Shepherd: only this turn's dead return"
  setup:
    A:
      mana: '{B}'
      battlefield: [Fell Shepherd, Grizzly Bears]
      graveyard: [Hill Giant]
    B: { battlefield: [Savannah Lions] }
  steps:
    - { activate: Fell Shepherd, targets: [Savannah Lions] }
    - resolve: all
    - attack: [Fell Shepherd]
    - goto: combatDamage
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: [Grizzly Bears], graveyard: [Hill Giant] } }

- name: 'Felothar the Steadfast: toughness draws and power discards'
  setup:
    A: { mana: '{C}{C}{C}', battlefield: [Felothar the Steadfast, Giant Spider] }
  steps:
    - activate: Felothar the Steadfast
    - resolve: all
    - expect: { A: { hand: 2, graveyard: 3 } }

- name: 'Fevered Suspicion: it casts a card from each opponent'
  setup:
    A: { mana: '{B}{B}{B}{B}{R}{R}{R}{R}', hand: [Fevered Suspicion] }
    B: { library: [Forest, Grizzly Bears, Serra Angel] }
    C: { library: [Hill Giant, Serra Angel] }
  steps:
    - cast: Fevered Suspicion
    - { resolve: all, answers: [true, Grizzly Bears, Hill Giant] }
    - expect: { A: { battlefield: [Grizzly Bears, Hill Giant] }, B: { exile: [Forest] } }

- name: 'Finale of Glory: Angels come at X = 10'
  setup:
    A: { battlefield: [12 Plains], hand: [Finale of Glory] }
  steps:
    - fork: X = 9
      do:
        - { cast: Finale of Glory, x: 9 }
        - resolve: all
        - expect: { A: { battlefield: { Soldier: 9, Angel: 0 } } }
    - { cast: Finale of Glory, x: 10 }
    - resolve: all
    - expect: { A: { battlefield: { Soldier: 10, Angel: 10 } } }

- name: 'Flamerush Rider: the copy attacks and is exiled'
  setup:
    A: { battlefield: [Flamerush Rider, Grizzly Bears] }
  steps:
    - attack: [Flamerush Rider, Grizzly Bears]
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 2 } } }
    - goto: main2
    - expect: { A: { battlefield: 2 }, B: { life: 13 } }

- name: 'Flood of Tears: it takes four nontoken permanents of your own'
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}{U}'
      hand: [Flood of Tears, Serra Angel]
      battlefield: [3 Grizzly Bears, { card: Hill Giant, owner: B }]
  steps:
    - cast: Flood of Tears
    - { resolve: all, answers: [true, Serra Angel] }
    - expect: { A: { battlefield: [Serra Angel] }, B: { hand: [Hill Giant] } }

- name: "Flood of Tears: tokens and opponents' permanents do not count"
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}{U}'
      hand: [Flood of Tears, Serra Angel]
      battlefield: [3 Grizzly Bears, { card: Hill Giant, token: true }]
    B: { battlefield: [Savannah Lions] }
  steps:
    - cast: Flood of Tears
    - resolve: all
    - expect: { A: { battlefield: 0, hand: 4 } }

- name: 'From the Ashes: a basic land for each land destroyed'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [From the Ashes], battlefield: [Mutavault] }
    B: { battlefield: [2 Bayou, Darksteel Citadel], library: [3 Forest] }
  steps:
    - answer: { B: [true, [Forest, Forest]] }
    - cast: From the Ashes
    - { resolve: all, answers: [false] }
    - expect:
        A: { battlefield: 0 }
        B: { battlefield: [Darksteel Citadel, Forest, Forest] }
        cards: { Forest: { tapped: false } }

- name: 'Full Flowering: it populates X times'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}'
      hand: [Full Flowering]
      battlefield: [{ card: Grizzly Bears, token: true }, Hill Giant]
  steps:
    - { cast: Full Flowering, x: 2 }
    - { resolve: all, answers: [Grizzly Bears, Grizzly Bears] }
    - expect: { A: { battlefield: { Grizzly Bears: 3, Hill Giant: 1 } } }

- name: 'Gahiji, Honored One: creatures that attack you get nothing'
  setup:
    active: B
    A: { battlefield: ['Gahiji, Honored One'] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: {}
  steps:
    - attack: [{ Grizzly Bears: C }, { Hill Giant: A }]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/2 }, Hill Giant: { pt: 3/3 } } }

- name: 'Gandalf, Westward Voyager: a shared card type copies the spell'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}'
      battlefield: ['Gandalf, Westward Voyager']
      hand: [Lava Axe]
    B: {}
    C: { library: [Divination, Wastes] }
  steps:
    - { cast: Lava Axe, targets: [B] }
    - { resolve: all, answers: [false] }
    - expect: { A: { hand: 0 }, B: { life: 10, hand: 1 }, C: { hand: 1 } }

- name: 'Gandalf, Westward Voyager: otherwise you draw'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}'
      battlefield: ['Gandalf, Westward Voyager']
      hand: [Lava Axe]
  steps:
    - { cast: Lava Axe, targets: [B] }
    - resolve: all
    - expect: { A: { hand: 1 }, B: { life: 15, hand: 0 } }

- name: 'Gatta and Luzzu: damage becomes counters, each time'
  setup:
    A:
      mana: '{W}{W}{W}'
      hand: [Gatta and Luzzu, 2 Shock]
      battlefield: [Grizzly Bears, 2 Mountain]
  steps:
    - cast: Gatta and Luzzu
    - { resolve: all, answers: [Grizzly Bears] }
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 6/6, damage: 0 } } }

- name: "Ghouls' Night Out: one Zombie from each graveyard"
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}'
      hand: [Ghouls' Night Out]
      graveyard: [Grizzly Bears]
    B: { graveyard: [Hill Giant, Serra Angel] }
  steps:
    - cast: Ghouls' Night Out
    - { resolve: all, answers: [Serra Angel] }
    - expect:
        A: { battlefield: [Grizzly Bears, Serra Angel] }
        cards:
          Serra Angel: { is: [Zombie, Angel, black, white], has: [decayed] }
          Grizzly Bears: { has: [decayed] }

- name: 'Goblin Goon: it blocks only with more creatures than the attacker'
  setup:
    active: B
    A:
      mana: ''
      battlefield: [Goblin Goon, Llanowar Elves, Mountain]
      hand: [Shock]
    B: { battlefield: [Hill Giant, Grizzly Bears] }
  steps:
    - attack: [Hill Giant]
    - illegal: { block: { Goblin Goon: Hill Giant } }
    - { cast: Shock, by: A, targets: [Grizzly Bears] }
    - resolve: all
    - block: { Goblin Goon: Hill Giant }
    - goto: main2
    - expect: { B: { battlefield: 0 } }

- name: 'Gonti, Canny Acquisitor: only stolen spells cost less'
  setup:
    A: { battlefield: ['Gonti, Canny Acquisitor', Forest], hand: [Runeclaw Bear] }
    B: { library: [{ card: Grizzly Bears, as: bear }, Wastes] }
  steps:
    - attack: ['Gonti, Canny Acquisitor']
    - goto: main2
    - illegal: { cast: Runeclaw Bear }
    - cast: bear
    - resolve: all
    - expect: { cards: { bear: { controller: A, zone: battlefield } } }

- name: 'Grab the Reins: entwined, it throws the stolen creature'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}{R}', hand: [Grab the Reins] }
    B: { battlefield: [Hill Giant] }
  steps:
    - fork: Only the first mode
      do:
        - { cast: Grab the Reins, modes: [1], targets: [Hill Giant] }
        - resolve: all
        - expect: { cards: { Hill Giant: { controller: A, has: [haste] } } }
        - goto: { turn: 2, step: upkeep }
        - expect: { cards: { Hill Giant: { controller: B, lacks: [haste] } } }
    - cast: Grab the Reins
      using: [entwine]
      modes: [1, 2]
      targets: [Hill Giant, B]
    - resolve: all
    - expect: { B: { life: 17, graveyard: [Hill Giant] } }

- name: 'Green Slime: the source of the countered ability is destroyed'
  setup:
    active: B
    A: { mana: '{G}{G}{G}', hand: [Green Slime] }
    B: { mana: '{C}{C}{C}', battlefield: [Rod of Ruin] }
  steps:
    - { activate: Rod of Ruin, targets: [A] }
    - { cast: Green Slime, by: A }
    - resolve: all
    - expect: { A: { life: 20 }, B: { graveyard: [Rod of Ruin] } }

- name: 'Greven, Predator Captain: he grows with the life that you lost'
  setup:
    A:
      mana: '{R}{W}'
      battlefield: ['Greven, Predator Captain']
      hand: [Lightning Helix]
  steps:
    - { cast: Lightning Helix, targets: [A] }
    - resolve: all
    - expect: { A: { life: 20 }, cards: { 'Greven, Predator Captain': { pt: 8/5 } } }

- name: "Gríma, Saruman's Footman: what is not cast goes to the bottom"
  setup:
    A: { battlefield: ["Gríma, Saruman's Footman"] }
    B: { library: [Forest, Divination, Island] }
  steps:
    - attack: ["Gríma, Saruman's Footman"]
    - goto: combatDamage
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { B: { exile: 0, library: 3 } }
    - { resolve: all, answers: [true] }
    - expect:
        A: { hand: 2 }
        B: { exile: 0, graveyard: [Divination], library: [Island, Forest] }

- name: 'Gyome, Master Chef: a creature that has died still counts'
  setup:
    A:
      mana: '{R}{W}{W}'
      battlefield: ['Gyome, Master Chef']
      hand: [Ornithopter, Memnite, Shock, Raise the Alarm]
  steps:
    - cast: Ornithopter
    - resolve: all
    - cast: Memnite
    - resolve: all
    - { cast: Shock, targets: [Ornithopter] }
    - resolve: all
    - cast: Raise the Alarm
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: { Food: 2 } } }

- name: 'Gyrus, Waker of Corpses: the copy attacks and is exiled'
  setup:
    A:
      battlefield: [{ card: 'Gyrus, Waker of Corpses', counters: { +1/+1: 4 } }]
      graveyard: [Hill Giant, Serra Angel]
  steps:
    - attack: ['Gyrus, Waker of Corpses']
    - { resolve: all, answers: [true] }
    - goto: main2
    - expect: { A: { battlefield: 1, exile: [Hill Giant] }, B: { life: 13 } }

- name: 'Haunting Imitation: it copies each creature card'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Haunting Imitation], library: [Grizzly Bears] }
    B: { library: [Hill Giant] }
  steps:
    - cast: Haunting Imitation
    - resolve: all
    - expect:
        A:
          battlefield: [Grizzly Bears, Hill Giant]
          graveyard: [Haunting Imitation]
        cards: { Hill Giant: { pt: 1/1, is: [Spirit, Giant], has: [flying] } }

- name: 'Haunting Imitation: it returns when there is none'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Haunting Imitation] }
  steps:
    - cast: Haunting Imitation
    - resolve: all
    - expect: { A: { hand: [Haunting Imitation] } }

- name: 'Havoc Eater: counters for the power of the goaded creatures'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}{R}', hand: [Havoc Eater] }
    B: { battlefield: [Grizzly Bears] }
    C: { battlefield: [Hill Giant] }
  steps:
    - cast: Havoc Eater
    - { resolve: all, answers: [[Grizzly Bears, Hill Giant]] }
    - expect: { cards: { Havoc Eater: { pt: 8/8 } } }
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [{ Grizzly Bears: A }] }

- name: 'Havoc Eater: a target that is gone adds nothing'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}{R}{R}', hand: [Havoc Eater, Shock] }
    B: { battlefield: [Grizzly Bears] }
    C: { battlefield: [Hill Giant] }
  steps:
    - cast: Havoc Eater
    - { resolve: top, answers: [[Grizzly Bears, Hill Giant]] }
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Havoc Eater: { pt: 6/6 } } }

- name: 'Hazel of the Rootbloom: a Squirrel is copied twice'
  setup:
    A:
      battlefield:
        [
          Hazel of the Rootbloom,
          { card: Squirrel Mob, token: true },
          { card: Grizzly Bears, token: true },
        ]
  steps:
    - fork: Another token
      do:
        - { goto: end, answers: [Grizzly Bears] }
        - resolve: all
        - expect: { A: { battlefield: { Grizzly Bears: 2 } } }
    - { goto: end, answers: [Squirrel Mob] }
    - resolve: all
    - expect: { A: { battlefield: { Squirrel Mob: 3 } } }

- name: 'Hazezon, Shaper of Sand: only Deserts are played from the graveyard'
  setup:
    A:
      battlefield: ['Hazezon, Shaper of Sand']
      graveyard: [Forest, Desert of the True]
  steps:
    - illegal: { play: Forest }
    - play: Desert of the True
    - resolve: all
    - expect: { A: { battlefield: { Sand Warrior: 2 } } }

- name: 'Helmut Zemo, Mastermind: a counter only if the spell is cast'
  setup:
    A:
      battlefield: ['Helmut Zemo, Mastermind', Mountain]
      graveyard: [Shock, Divination]
  steps:
    - attack: ['Helmut Zemo, Mastermind']
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { cards: { 'Helmut Zemo, Mastermind': { pt: 2/2 } } }
    - { resolve: all, answers: [true, B] }
    - expect:
        A: { exile: [Shock] }
        B: { life: 18 }
        cards: { 'Helmut Zemo, Mastermind': { pt: 3/3 } }

- name: 'Helmut Zemo, Mastermind: no counter for a spell that cannot be paid for'
  setup:
    A: { battlefield: ['Helmut Zemo, Mastermind'], graveyard: [Shock] }
  steps:
    - attack: ['Helmut Zemo, Mastermind']
    - resolve: all
    - expect: { cards: { 'Helmut Zemo, Mastermind': { pt: 2/2 } } }

- name: "Heroes' Podium: each legend counts the others"
  setup:
    A:
      battlefield: [Heroes' Podium, 'Isamaru, Hound of Konda', 'Krenko, Mob Boss', Grizzly Bears]
    B: { battlefield: ['Cho-Manno, Revolutionary'] }
  steps:
    - expect:
        cards:
          Isamaru, Hound of Konda: { pt: 3/3 }
          Krenko, Mob Boss: { pt: 4/4 }
          Grizzly Bears: { pt: 2/2 }

- name: 'Ignite the Future: the cards are free only from the graveyard'
  setup:
    A:
      battlefield: [8 Mountain]
      graveyard: [Ignite the Future]
      library: [Serra Angel, 9 Wastes]
  steps:
    - { cast: Ignite the Future, using: [flashback] }
    - resolve: all
    - { cast: Serra Angel, using: [free] }
    - resolve: all
    - expect: { A: { battlefield: { Serra Angel: 1 } } }

- name: 'Ignite the Future: from the hand the cards must be paid for'
  setup:
    A:
      mana: '{R}{R}{R}{R}{G}'
      hand: [Ignite the Future]
      library: [Serra Angel, Llanowar Elves, 9 Wastes]
  steps:
    - { cast: Ignite the Future, answers: [red] }
    - resolve: all
    - illegal: { cast: Serra Angel }
    - play: Wastes
    - expect: { A: { exile: 2 } }

- name: 'Imposing Grandeur: each player draws for their own commander'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}'
      hand: [Imposing Grandeur, Forest]
      command: ['Krenko, Mob Boss']
    B:
      hand: [3 Forest]
      battlefield: [{ card: 'Isamaru, Hound of Konda', commander: true }]
  steps:
    - cast: Imposing Grandeur
    - answer: { B: [true] }
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: 4 }, B: { hand: 1, graveyard: 3 } }

- name: 'Increasing Vengeance: one copy from the hand, two from the graveyard'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}{R}{R}', hand: [Shock, Increasing Vengeance] }
  steps:
    - { cast: Shock, targets: [B] }
    - { cast: Increasing Vengeance, targets: [Shock] }
    - { resolve: top, answers: [false] }
    - fork: Only one copy
      do:
        - resolve: all
        - expect: { B: { life: 16 } }
    - resolve: top
    - { cast: Increasing Vengeance, using: [flashback], targets: [Shock] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 12 } }

- name: 'Ingenious Mastery: the cheap way pays an opponent'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}', hand: [Ingenious Mastery] }
    B: { library: [Forest, Island, Swamp] }
  steps:
    - fork: For X = 2
      do:
        - { cast: Ingenious Mastery, x: 2 }
        - resolve: all
        - expect: { A: { hand: 2 }, B: { battlefield: 0 } }
    - { cast: Ingenious Mastery, using: ['{2}{U}'] }
    - answer: { B: [[Forest, Island]] }
    - resolve: all
    - expect: { A: { hand: 3 }, B: { battlefield: { Treasure: 2 }, library: [Swamp] } }

- name: 'Inkshield: an Inkling for each point of combat damage'
  setup:
    active: B
    A: { battlefield: [3 Plains, 2 Swamp], hand: [Inkshield] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - { cast: Inkshield, by: A }
    - resolve: all
    - goto: main2
    - expect: { A: { life: 20, battlefield: { Inkling: 5 } } }

- name: 'Innocent Bystander: it takes 3 damage at once'
  setup:
    A:
      mana: '{R}'
      battlefield: [Innocent Bystander]
      hand: [Shock, Lightning Bolt]
  steps:
    - fork: Two damage
      do:
        - { cast: Shock, targets: [Innocent Bystander] }
        - resolve: all
        - expect: { A: { battlefield: 0 } }
    - { cast: Lightning Bolt, targets: [Innocent Bystander] }
    - resolve: all
    - expect: { A: { battlefield: [Clue] } }

- name: 'Innocent Bystander: two blockers add up'
  setup:
    A: { battlefield: [Innocent Bystander] }
    B: { battlefield: [Grizzly Bears, Llanowar Elves] }
  steps:
    - attack: [Innocent Bystander]
    - block: [{ Grizzly Bears: Innocent Bystander }, { Llanowar Elves: Innocent Bystander }]
    - { goto: main2, answers: [{ divide: { Grizzly Bears: 2 } }] }
    - expect: { A: { battlefield: [Clue] } }

- name: 'Iridian Maelstrom: only a creature of all colours survives'
  setup:
    A:
      mana: '{W}{U}{B}{R}{G}'
      hand: [Iridian Maelstrom]
      battlefield: [Fusion Elemental, Ornithopter]
    B: { battlefield: [Watchwolf] }
  steps:
    - cast: Iridian Maelstrom
    - resolve: all
    - expect: { A: { battlefield: [Fusion Elemental] }, B: { battlefield: 0 } }

- name: 'Izzet Chemister: it casts what it exiled'
  setup:
    A:
      mana: '{R}{R}'
      battlefield: [Izzet Chemister]
      exile:
        [
          { card: Divination, exiledWith: Izzet Chemister },
          { card: Lava Axe, exiledWith: Izzet Chemister },
          Shock,
        ]
  steps:
    - { activate: Izzet Chemister, ability: '{1}{R}' }
    - { resolve: all, answers: [true, Divination, Lava Axe, B] }
    - expect: { A: { hand: 2, exile: [Shock] }, B: { life: 15 } }

- name: 'Jared Carthalion: counters by colour, and a reward for all five'
  setup:
    A:
      battlefield: [{ card: Jared Carthalion, counters: { loyalty: 7 } }, Grizzly Bears, Watchwolf]
      graveyard: [Fusion Elemental, Lightning Helix]
  steps:
    - fork: Counters
      do:
        - activate: Jared Carthalion
          ability: '-3'
          targets: [Grizzly Bears, Watchwolf]
        - resolve: all
        - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Watchwolf: { pt: 5/5 } } }
    - fork: Two colours
      do:
        - { activate: Jared Carthalion, ability: '-6', targets: [Lightning Helix] }
        - resolve: all
        - expect: { A: { hand: 1 } }
    - { activate: Jared Carthalion, ability: '-6', targets: [Fusion Elemental] }
    - resolve: all
    - expect: { A: { hand: 2, battlefield: { Treasure: 2 } } }

- name: 'Jaws of Defeat: the difference counts either way'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}{G}'
      battlefield: [Jaws of Defeat]
      hand: [Ornithopter, Craw Wurm]
  steps:
    - cast: Ornithopter
    - resolve: all
    - cast: Craw Wurm
    - resolve: all
    - expect: { B: { life: 16 } }

- name: 'Jaws of Defeat: a negative power widens the difference'
  setup:
    A: { battlefield: [Jaws of Defeat], hand: [Ornithopter] }
    B: { battlefield: [Cumber Stone] }
  steps:
    - cast: Ornithopter
    - resolve: all
    - expect: { B: { life: 17 } }

- name: 'Jenson Carthalion, Druid Exile: only five colours make an Angel'
  setup:
    A:
      mana: '{W}{U}{B}{R}{G}'
      battlefield: ['Jenson Carthalion, Druid Exile']
      hand: [Fusion Elemental, Watchwolf]
  steps:
    - fork: Two colours
      do:
        - cast: Watchwolf
        - { resolve: all, answers: [[]] }
        - expect: { A: { battlefield: 2 } }
    - cast: Fusion Elemental
    - { resolve: all, answers: [[]] }
    - expect: { A: { battlefield: { Angel: 1 } } }

- name: 'Jolene, the Plunder Queen: one Treasure for an attack on two opponents'
  setup:
    active: B
    A: { battlefield: ['Jolene, the Plunder Queen'] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: {}
    D: {}
  steps:
    - fork: An attack on you
      do:
        - attack: [{ Grizzly Bears: A }]
        - expect: { stack: 0 }
    - attack: [{ Grizzly Bears: C }, { Hill Giant: D }]
    - resolve: all
    - expect: { B: { battlefield: { Treasure: 1 } } }

- name: 'Journey to the Lost City: from 10 to 19 the Wolf counts the creature cards'
  seed: 3
  setup:
    step: upkeep
    beginning: true
    A:
      battlefield: [Journey to the Lost City]
      library: [Grizzly Bears, Hill Giant, Shock, 5 Wastes]
  steps:
    - resolve: all
    - expect: { A: { exile: 4 }, cards: { Wolf: { pt: 4/4 } } }

- name: 'Kaima, the Fractured Calm: it goads what your Auras enchant'
  setup:
    step: end
    beginning: true
    A:
      battlefield: ['Kaima, the Fractured Calm', { card: Holy Strength, attachedTo: Grizzly Bears }]
    B:
      battlefield: [Grizzly Bears, Hill Giant, { card: Unholy Strength, attachedTo: Hill Giant }]
  steps:
    - resolve: all
    - expect: { cards: { 'Kaima, the Fractured Calm': { pt: 4/4 } } }
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [] }
    - attack: [Grizzly Bears]

- name: 'Kamiz, Obscura Oculus: power is compared after the connive'
  setup:
    A:
      battlefield: ['Kamiz, Obscura Oculus', Grizzly Bears, Hill Giant]
      library: [Shock, Wastes]
  steps:
    - attack: [Grizzly Bears, Hill Giant, 'Kamiz, Obscura Oculus']
      answers: [Grizzly Bears]
    - { resolve: all, answers: ['Kamiz, Obscura Oculus'] }
    - expect:
        cards:
          Grizzly Bears: { pt: 3/3 }
          Kamiz, Obscura Oculus: { has: [double strike] }
          Hill Giant: { lacks: [double strike] }

- name: "Kaya's Wrath: it counts the destroyed creatures that you controlled"
  setup:
    A:
      mana: '{W}{W}{B}{B}'
      hand: [Kaya's Wrath]
      battlefield:
        [{ card: Grizzly Bears, owner: B }, { card: Llanowar Elves, token: true }, Darksteel Myr]
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Kaya's Wrath
    - resolve: all
    - expect: { A: { life: 22 } }

- name: "Kaya's Wrath: a creature that is exiled instead was still destroyed"
  setup:
    A:
      mana: '{W}{W}{B}{B}'
      hand: [Kaya's Wrath]
      battlefield: [Grizzly Bears, Rest in Peace]
  steps:
    - cast: Kaya's Wrath
    - resolve: all
    - expect: { A: { life: 21 } }

- name: 'Kestia, the Cultivator: one card for each such attacker'
  setup:
    A:
      battlefield:
        [
          'Kestia, the Cultivator',
          Grizzly Bears,
          Hill Giant,
          { card: Holy Strength, attachedTo: 'Kestia, the Cultivator' },
          { card: Unholy Strength, attachedTo: Grizzly Bears },
        ]
  steps:
    - attack: ['Kestia, the Cultivator', Grizzly Bears, Hill Giant]
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Knollspine Dragon: it draws for the damage dealt to the target'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}{R}{R}{R}{R}'
      hand: [Knollspine Dragon, Lightning Bolt, Shock, Forest]
    B: {}
    C: {}
  steps:
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - { cast: Shock, targets: [C] }
    - resolve: all
    - cast: Knollspine Dragon
    - { resolve: all, answers: [B, true] }
    - expect: { A: { hand: 3, graveyard: { Forest: 1 } } }

- name: 'Kotis, Sibsig Champion: only a creature from a graveyard counts'
  setup:
    A:
      mana: '{B}{B}{B}{B}{G}'
      battlefield: ['Kotis, Sibsig Champion']
      hand: [Zombify, Llanowar Elves]
      graveyard: [Hill Giant]
  steps:
    - { cast: Zombify, targets: [Hill Giant] }
    - resolve: all
    - cast: Llanowar Elves
    - resolve: all
    - expect: { cards: { 'Kotis, Sibsig Champion': { pt: 5/5 } } }

- name: "Kumena's Awakening: without the blessing each player draws"
  setup:
    step: upkeep
    beginning: true
    A: { battlefield: [Kumena's Awakening, 8 Island] }
  steps:
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 1 } }

- name: "Kumena's Awakening: with the city's blessing only you draw"
  setup:
    step: upkeep
    beginning: true
    A: { battlefield: [Kumena's Awakening, 9 Island] }
  steps:
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 0 } }

- name: 'Kynaios and Tiro of Meletis: only opponents draw for declining'
  setup:
    step: end
    beginning: true
    A: { battlefield: [Kynaios and Tiro of Meletis] }
    B: { hand: [Forest] }
    C: { hand: [Forest] }
  steps:
    - answer: { B: [true], C: [false] }
    - { resolve: all, answers: [false] }
    - expect: { A: { hand: 1 }, B: { hand: 0, battlefield: 1 }, C: { hand: 2 } }

- name: 'Lady Octopus, Inspired Inventor: the third card gives no counter'
  setup:
    A:
      mana: '{U}{U}{U}{U}'
      battlefield: ['Lady Octopus, Inspired Inventor']
      hand: [Concentrate]
  steps:
    - cast: Concentrate
    - resolve: all
    - expect: { cards: { 'Lady Octopus, Inspired Inventor': { counters: { ingenuity: 2 } } } }

- name: "Liliana's Triumph: with a Liliana they discard too"
  setup:
    A: { mana: '{B}{B}', hand: [Liliana's Triumph], battlefield: [Liliana Vess] }
    B: { battlefield: [Grizzly Bears], hand: [Forest] }
  steps:
    - cast: Liliana's Triumph
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears, Forest] } }

- name: "Liliana's Triumph: without one they only sacrifice"
  setup:
    A: { mana: '{B}{B}', hand: [Liliana's Triumph] }
    B: { battlefield: [Grizzly Bears], hand: [Forest] }
  steps:
    - cast: Liliana's Triumph
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: 'Lily Bowen, Raging Grandma: 16 doubles, and more turns into life'
  setup:
    step: upkeep
    beginning: true
    turn: 3
    A: { battlefield: [{ card: 'Lily Bowen, Raging Grandma', counters: { +1/+1: 16 } }] }
  steps:
    - resolve: all
    - expect: { cards: { 'Lily Bowen, Raging Grandma': { pt: 32/32 } } }
    - goto: { turn: 5, step: upkeep }
    - resolve: all
    - expect: { A: { life: 51 }, cards: { 'Lily Bowen, Raging Grandma': { pt: 1/1 } } }

- name: 'Living Laser: a copy for each card that you discarded'
  setup:
    A: { mana: '{R}', battlefield: [Living Laser], hand: [Faithless Looting] }
  steps:
    - cast: Faithless Looting
    - resolve: all
    - attack: [Living Laser]
    - goto: main2
    - expect: { A: { battlefield: 3 }, B: { life: 8 } }
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: 1 } }

- name: 'Lolth, Spider Queen: the emblem brings the loss up to 8'
  setup:
    A:
      mana: '{R}'
      hand: [Shock]
      battlefield:
        [{ card: 'Lolth, Spider Queen', counters: { loyalty: 8 } }, Grizzly Bears, Hill Giant]
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { activate: 'Lolth, Spider Queen', ability: '-8' }
    - resolve: all
    - attack: [Grizzly Bears, Hill Giant]
    - goto: main2
    - expect: { B: { life: 12 } }

- name: 'Lolth, Spider Queen: 8 damage adds nothing'
  setup:
    A:
      battlefield:
        [{ card: 'Lolth, Spider Queen', counters: { loyalty: 8 } }, 2 Serra Angel, Grizzly Bears]
  steps:
    - { activate: 'Lolth, Spider Queen', ability: '-8' }
    - resolve: all
    - attack: [Serra Angel, Serra Angel, Grizzly Bears]
    - goto: main2
    - expect: { B: { life: 10 } }

- name: "Ludevic, Necro-Alchemist: only another player's loss counts"
  setup:
    A: { mana: '{R}', battlefield: ['Ludevic, Necro-Alchemist'], hand: [Shock] }
    B: {}
    C: { life: 2 }
  steps:
    - fork: Your own loss
      do:
        - { cast: Shock, targets: [A] }
        - resolve: all
        - goto: end
        - resolve: all
        - expect: { A: { hand: 0 } }
    - { cast: Shock, targets: [C] }
    - resolve: all
    - goto: end
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: 1 } }

- name: 'Lulu, Stern Guardian: one stun counter for an attack on you'
  setup:
    active: B
    A: { battlefield: ['Lulu, Stern Guardian'] }
    B: { battlefield: [Grizzly Bears, Hill Giant, Savannah Lions] }
    C: {}
  steps:
    - answer: { A: [Hill Giant] }
    - attack: [{ Grizzly Bears: A }, { Hill Giant: A }, { Savannah Lions: C }]
    - expect: { stack: 1 }
    - resolve: all
    - expect: { cards: { Hill Giant: { counters: { stun: 1 } } } }

- name: 'Magus of the Mind: one more card than spells, for free'
  setup:
    A:
      mana: '{U}'
      battlefield: [Magus of the Mind]
      hand: [Ornithopter]
      library: [5 Serra Angel]
  steps:
    - cast: Ornithopter
    - resolve: all
    - activate: Magus of the Mind
    - resolve: all
    - expect: { A: { exile: 2 } }
    - cast: Serra Angel
    - resolve: all
    - cast: Serra Angel
    - resolve: all
    - expect: { A: { battlefield: { Serra Angel: 2 } } }

- name: 'Mana Cannons: damage for each colour'
  setup:
    A:
      mana: '{W}{U}{B}{R}{G}'
      battlefield: [Mana Cannons]
      hand: [Fusion Elemental]
  steps:
    - { cast: Fusion Elemental, answers: [B] }
    - resolve: all
    - expect: { B: { life: 15 } }

- name: 'March of Progress: overloaded, it copies each artifact creature of yours'
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}{U}{U}'
      hand: [March of Progress]
      battlefield: [Ornithopter, Memnite, Grizzly Bears]
    B: { battlefield: [Darksteel Myr] }
  steps:
    - fork: One target
      do:
        - { cast: March of Progress, targets: [Ornithopter] }
        - resolve: all
        - expect: { A: { battlefield: { Ornithopter: 2, Memnite: 1 } } }
    - { cast: March of Progress, using: [overload] }
    - resolve: all
    - expect:
        A:
          battlefield: { Ornithopter: 2, Memnite: 2, Grizzly Bears: 1, Darksteel Myr: 0 }

- name: 'Marcus, Mutant Mayor: a card with a counter, else a counter'
  setup:
    A:
      battlefield:
        ['Marcus, Mutant Mayor', { card: Grizzly Bears, counters: { +1/+1: 1 } }, Hill Giant]
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - goto: main2
    - expect:
        A: { hand: 1 }
        cards: { Grizzly Bears: { pt: 3/3 }, Hill Giant: { pt: 4/4 } }

- name: 'Mardu Siegebreaker: a copy attacks each opponent'
  setup:
    A:
      mana: '{R}{R}{W}{B}'
      hand: [Mardu Siegebreaker]
      battlefield: [Grizzly Bears]
    B: {}
    C: {}
  steps:
    - cast: Mardu Siegebreaker
    - { resolve: all, answers: [[Grizzly Bears]] }
    - attack: [{ Mardu Siegebreaker: B }]
    - goto: main2
    - expect: { B: { life: 14 }, C: { life: 18 } }
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: [Mardu Siegebreaker] } }

- name: 'Mardu Siegebreaker: nothing exiled, nothing made'
  setup:
    A: { battlefield: [Mardu Siegebreaker] }
  steps:
    - attack: [Mardu Siegebreaker]
    - resolve: all
    - expect: { A: { battlefield: 1 } }

- name: 'Mask of the Schemer: it connives for the damage'
  setup:
    A:
      battlefield: [Hill Giant, { card: Mask of the Schemer, attachedTo: Hill Giant }]
      library: [2 Shock, 5 Wastes]
  steps:
    - attack: [Hill Giant]
    - goto: main2
    - expect: { A: { graveyard: 3 }, cards: { Hill Giant: { pt: 5/5 } } }

- name: 'Meteor Crater: only colours of your own permanents'
  setup:
    A:
      battlefield: [Meteor Crater, Grizzly Bears]
      hand: [Llanowar Elves, Shock]
    B: { battlefield: [Hill Giant] }
  steps:
    - illegal: { cast: Shock, targets: [B] }
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { battlefield: { Llanowar Elves: 1 } } }

- name: 'Mila, Crafty Companion: one trigger for an attack on two planeswalkers'
  setup:
    active: B
    A: { battlefield: ['Mila, Crafty Companion', Liliana Vess, Jace Beleren] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - attack: [{ Grizzly Bears: Liliana Vess }, { Hill Giant: Jace Beleren }]
    - resolve: all
    - expect:
        cards:
          Liliana Vess: { counters: { loyalty: 6 } }
          Jace Beleren: { counters: { loyalty: 4 } }

- name: 'Mila, Crafty Companion: Lukka draws two for a creature card'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}{R}'
      hand: ['Mila, Crafty Companion', Grizzly Bears, Forest]
  steps:
    - cast: Lukka, Wayward Bonder
    - resolve: all
    - { activate: 'Lukka, Wayward Bonder', ability: '+1' }
    - fork: A land
      do:
        - { resolve: all, answers: [true, Forest] }
        - expect: { A: { hand: 2 } }
    - { resolve: all, answers: [true, Grizzly Bears] }
    - expect: { A: { hand: 3 } }

- name: 'Mindblade Render: one trigger for two opponents'
  setup:
    A: { battlefield: [Mindblade Render, Elvish Warrior] }
    B: {}
    C: {}
  steps:
    - attack: [{ Mindblade Render: B }, { Elvish Warrior: C }]
    - goto: main2
    - expect: { A: { life: 19, hand: 1 } }

- name: 'Minimus Containment: the creature is only a Treasure'
  setup:
    A: { mana: '{W}{W}{W}', hand: [Minimus Containment] }
    B: { battlefield: [Serra Angel], hand: [Shock] }
  steps:
    - { cast: Minimus Containment, targets: [Serra Angel] }
    - resolve: all
    - expect:
        cards:
          Serra Angel: { is: [artifact, Treasure], isNot: [creature, Angel], lacks: [flying] }
    - { cast: Shock, by: B, targets: [A] }
    - resolve: all
    - expect: { A: { life: 18 }, B: { battlefield: 0 } }

- name: 'Mirko, Obsessive Theorist: only a card with less power returns'
  setup:
    step: end
    beginning: true
    A:
      battlefield: [{ card: 'Mirko, Obsessive Theorist', counters: { +1/+1: 2 } }]
      graveyard: [Hill Giant, Grizzly Bears]
  steps:
    - { resolve: all, answers: [true] }
    - expect:
        A: { graveyard: [Hill Giant] }
        cards: { Grizzly Bears: { counters: { finality: 1 } } }

- name: 'Mirror Shield: it destroys only the blocker with deathtouch'
  setup:
    A:
      battlefield: [Grizzly Bears, { card: Mirror Shield, attachedTo: Grizzly Bears }]
    B: { battlefield: [Typhoid Rats, Savannah Lions] }
  steps:
    - attack: [Grizzly Bears]
    - block: [{ Typhoid Rats: Grizzly Bears }, { Savannah Lions: Grizzly Bears }]
    - resolve: all
    - expect: { B: { battlefield: [Savannah Lions] }, cards: { Grizzly Bears: { pt: 2/4 } } }

- name: 'Mirrorweave: every other creature is a copy for the turn'
  setup:
    A:
      mana: '{W}{W}{W}{W}'
      hand: [Mirrorweave]
      battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 1 } }]
    B: { battlefield: [Serra Angel, Hill Giant] }
  steps:
    - { cast: Mirrorweave, targets: [Serra Angel] }
    - resolve: all
    - expect:
        A: { battlefield: [Serra Angel] }
        B: { battlefield: { Serra Angel: 2 } }
        cards: { Serra Angel: { pt: 5/5 } }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { battlefield: [Grizzly Bears] } }

- name: 'Mirrorweave: the target does not copy itself'
  setup:
    A: { mana: '{W}{W}{W}{W}', hand: [Mirrorweave], battlefield: [Grizzly Bears] }
    B: { mana: '{C}', battlefield: [Mutavault] }
  steps:
    - { activate: Mutavault, by: B }
    - resolve: all
    - { cast: Mirrorweave, targets: [Mutavault] }
    - resolve: all
    - expect: { cards: { Mutavault: { controller: A, isNot: [creature] } } }
    - expect: { cards: { Mutavault: { controller: B, is: [creature] } } }

- name: 'Mnemonic Betrayal: what is not cast goes back at the end step'
  setup:
    A: { mana: '{U}{U}{B}{U}', hand: [Mnemonic Betrayal] }
    B: { graveyard: [Shock, Grizzly Bears, Forest] }
  steps:
    - cast: Mnemonic Betrayal
    - resolve: all
    - illegal: { play: Forest }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 18, exile: [Grizzly Bears, Forest] } }
    - goto: end
    - resolve: all
    - expect: { A: { exile: [Mnemonic Betrayal] }, B: { graveyard: 3, exile: 0 } }

- name: 'Mnemonic Betrayal: a card that is cast and exiled again stays there'
  setup:
    A:
      mana: '{U}{U}{B}{G}{G}{W}'
      hand: [Mnemonic Betrayal, Swords to Plowshares]
      battlefield: [Plains]
    B: { graveyard: [Grizzly Bears, Forest] }
  steps:
    - cast: Mnemonic Betrayal
    - resolve: all
    - cast: Grizzly Bears
    - resolve: all
    - { cast: Swords to Plowshares, targets: [Grizzly Bears] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { B: { graveyard: [Forest], exile: [Grizzly Bears] } }

- name: 'Momentous Fall: power draws and toughness gains'
  setup:
    A:
      mana: '{G}{G}{G}{G}'
      hand: [Momentous Fall]
      battlefield: [{ card: Craw Wurm, counters: { +1/+1: 1 } }]
  steps:
    - cast: Momentous Fall
    - resolve: all
    - expect: { A: { hand: 7, life: 25 } }

- name: 'Moonlight Bargain: each card costs 2 life, while you can pay'
  setup:
    A:
      life: 5
      mana: '{B}{B}{B}{B}{B}'
      hand: [Moonlight Bargain]
      library: [Grizzly Bears, Hill Giant, Serra Angel, Savannah Lions, Llanowar Elves, Forest]
  steps:
    - cast: Moonlight Bargain
    - { resolve: all, answers: [true, false, true] }
    - expect:
        A:
          life: 1
          hand: [Grizzly Bears, Serra Angel]
          graveyard: 4
          library: [Forest]

- name: 'Mr. Foxglove: he draws the difference'
  setup:
    A: { battlefield: [Mr. Foxglove], hand: [Grizzly Bears] }
    B: { hand: [3 Forest] }
  steps:
    - attack: [Mr. Foxglove]
    - resolve: all
    - expect: { A: { hand: 3, battlefield: 1 } }

- name: 'Mr. Foxglove: with nothing to draw he puts down a creature'
  setup:
    A: { battlefield: [Mr. Foxglove], hand: [Grizzly Bears] }
  steps:
    - attack: [Mr. Foxglove]
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: 0, battlefield: 2 } }

- name: 'Muse Vortex: the spells that are not cast go to the hand'
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}'
      hand: [Muse Vortex]
      library: [Shock, Lava Axe, Grizzly Bears, Forest]
  steps:
    - { cast: Muse Vortex, x: 3 }
    - { resolve: all, answers: [true, B] }
    - expect:
        A: { hand: [Lava Axe], exile: 0, library: [Forest, Grizzly Bears] }
        B: { life: 18 }

- name: 'Mutalith Vortex Beast: a won flip draws, and a lost one burns that opponent'
  seed: 0
  setup:
    A: { mana: '{U}{U}{U}{R}{R}{R}', hand: [Mutalith Vortex Beast] }
    B: {}
    C: {}
  steps:
    - cast: Mutalith Vortex Beast
    - resolve: all
    - expect: { A: { hand: 1 }, B: { life: 20 }, C: { life: 17 } }

- name: 'Mutational Advantage: it protects what had counters as it resolved'
  setup:
    A:
      mana: '{G}{U}{U}'
      hand: [Mutational Advantage, Pyroclasm]
      battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 1 } }, Hill Giant, 2 Mountain]
  steps:
    - cast: Mutational Advantage
    - { resolve: all, answers: [[Grizzly Bears]] }
    - cast: Pyroclasm
    - resolve: all
    - expect:
        cards:
          Grizzly Bears: { pt: 4/4, damage: 0, has: [hexproof, indestructible] }
          Hill Giant: { damage: 2 }

- name: 'Neheb, the Eternal: an opponent who has left counts'
  setup:
    A: { battlefield: ['Neheb, the Eternal', Grizzly Bears] }
    B: {}
    C: { life: 2 }
  steps:
    - attack: [{ 'Neheb, the Eternal': B }, { Grizzly Bears: C }]
    - goto: main2
    - resolve: all
    - expect: { A: { mana: '{R}{R}{R}{R}{R}{R}' } }

- name: 'Netherborn Altar: one of two commanders, for 3 life a counter'
  setup:
    A:
      battlefield: [{ card: Netherborn Altar, counters: { soul: 1 } }]
      command: ['Isamaru, Hound of Konda', 'Krenko, Mob Boss']
  steps:
    - activate: Netherborn Altar
    - { resolve: all, answers: ['Krenko, Mob Boss', false] }
    - expect: { A: { life: 34, hand: ['Krenko, Mob Boss'] } }

- name: 'Nicol Bolas, the Ravager: the last ability leaves the bottom card'
  setup:
    A:
      battlefield:
        [{ card: 'Nicol Bolas, the Ravager', transformed: true, counters: { loyalty: 12 } }]
    B: { library: [4 Wastes, Forest] }
  steps:
    - { activate: 'Nicol Bolas, the Arisen', ability: '-12', targets: [B] }
    - resolve: all
    - expect: { B: { library: { Forest: 1 }, exile: { Wastes: 4 } } }

- name: 'Nicol Bolas, the Ravager: an empty library is left alone'
  setup:
    A:
      battlefield:
        [{ card: 'Nicol Bolas, the Ravager', transformed: true, counters: { loyalty: 12 } }]
    B: { library: [] }
  steps:
    - { activate: 'Nicol Bolas, the Arisen', ability: '-12', targets: [B] }
    - resolve: all
    - expect: { B: { exile: 0 } }

- name: 'Nightshade Assassin: -1/-1 for each black card revealed'
  setup:
    A:
      mana: '{B}{B}{B}{B}'
      hand: [Nightshade Assassin, Murder, Duress, Shock]
    B: { battlefield: [Serra Angel] }
  steps:
    - cast: Nightshade Assassin
    - { resolve: all, answers: [Serra Angel, true, [Murder, Duress]] }
    - expect: { cards: { Serra Angel: { pt: 2/2 } } }

- name: "Nissa's Pilgrimage: spell mastery finds a third Forest"
  setup:
    A:
      mana: '{G}{G}{G}'
      hand: [Nissa's Pilgrimage]
      graveyard: [2 Shock]
      library: [5 Forest]
  steps:
    - cast: Nissa's Pilgrimage
    - { resolve: all, answers: [[Forest, Forest, Forest]] }
    - expect: { A: { battlefield: 1, hand: 2, library: 2 }, cards: { Forest: { tapped: true } } }

- name: "Nissa's Pilgrimage: it does not count itself"
  setup:
    A:
      mana: '{G}{G}{G}'
      hand: [Nissa's Pilgrimage]
      graveyard: [Shock]
      library: [5 Forest]
  steps:
    - cast: Nissa's Pilgrimage
    - { resolve: all, answers: [[Forest, Forest]] }
    - expect: { A: { battlefield: 1, hand: 1, library: 3 } }

- name: 'Noble Quarry: all must block it'
  setup:
    A: { battlefield: [Noble Quarry, Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
  steps:
    - attack: [Noble Quarry, Grizzly Bears]
    - illegal: { block: { Hill Giant: Grizzly Bears } }
    - block: { Hill Giant: Noble Quarry }
    - expect: { cards: { Hill Giant: { blocking: true } } }

- name: 'Noble Quarry: all must block the creature that it is bestowed on'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}{G}'
      hand: [Noble Quarry]
      battlefield: [Savannah Lions, Grizzly Bears]
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Noble Quarry, using: [bestow], targets: [Savannah Lions] }
    - resolve: all
    - attack: [Savannah Lions, Grizzly Bears]
    - illegal: { block: { Hill Giant: Grizzly Bears } }
    - block: { Hill Giant: Savannah Lions }
    - expect: { cards: { Hill Giant: { blocking: true } } }

- name: 'Notorious Throng: damage to an opponent who has left counts'
  setup:
    A:
      mana: '{R}{R}{U}{U}{U}{U}'
      hand: [Notorious Throng, Shock, Lightning Bolt]
    B: {}
    C: { life: 3 }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { cast: Lightning Bolt, targets: [C] }
    - resolve: all
    - cast: Notorious Throng
    - resolve: all
    - expect: { A: { battlefield: 5 } }

- name: "Nurgle's Conscription: only that opponent's graveyard is exiled"
  setup:
    A: { mana: '{B}{B}{B}{B}{B}', hand: [Nurgle's Conscription] }
    B: { graveyard: [Hill Giant, Shock] }
    C: { graveyard: [Grizzly Bears] }
  steps:
    - { cast: Nurgle's Conscription, targets: [Hill Giant] }
    - resolve: all
    - expect:
        B: { exile: [Shock] }
        C: { graveyard: 1 }
        cards: { Hill Giant: { controller: A, tapped: true } }

- name: 'Opportunistic Dragon: the hold ends when the Dragon leaves'
  setup:
    A:
      mana: '{R}{R}{R}{R}{U}'
      hand: [Opportunistic Dragon, Unsummon]
      battlefield: [Fervor, Island]
    B: { battlefield: [Youthful Knight] }
  steps:
    - cast: Opportunistic Dragon
    - resolve: all
    - expect: { cards: { Youthful Knight: { controller: A, lacks: [first strike] } } }
    - illegal: { attack: [Youthful Knight] }
    - { cast: Unsummon, targets: [Opportunistic Dragon] }
    - resolve: all
    - expect: { cards: { Youthful Knight: { controller: B, has: [first strike] } } }

- name: 'Orvar, the All-Form: it copies the target even if the spell was countered'
  setup:
    A:
      mana: '{G}'
      battlefield: ['Orvar, the All-Form', Grizzly Bears, Hill Giant]
      hand: [Giant Growth]
    B: { mana: '{U}{U}', hand: [Counterspell] }
  steps:
    - fork: It targets Orvar
      do:
        - { cast: Giant Growth, targets: ['Orvar, the All-Form'] }
        - expect: { stack: 1 }
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - { cast: Counterspell, by: B, targets: [Giant Growth] }
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 2, Hill Giant: 1 } } }

- name: 'Out of the Tombs: a creature returns for a draw, until none is left'
  setup:
    A:
      mana: '{U}{U}'
      battlefield: [Out of the Tombs]
      hand: [2 Reach Through Mists]
      graveyard: [Grizzly Bears]
      library: []
  steps:
    - cast: Reach Through Mists
    - resolve: all
    - expect: { winner: none, A: { battlefield: { Grizzly Bears: 1 } } }
    - cast: Reach Through Mists
    - resolve: all
    - expect: { winner: B }

- name: 'Oversimplify: each Fractal has the power that its player lost'
  setup:
    A:
      mana: '{G}{U}{U}{U}{U}'
      hand: [Oversimplify]
      battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 1 } }, { card: Hill Giant, owner: B }]
    B: { battlefield: [{ card: Serra Angel, token: true }] }
  steps:
    - cast: Oversimplify
    - resolve: all
    - expect:
        A: { battlefield: 1 }
        B: { battlefield: 1 }
        cards: { Fractal: { controller: A, pt: 6/6 } }
    - expect: { cards: { Fractal: { controller: B, pt: 4/4 } } }

- name: 'Oversimplify: a negative power lowers the total'
  setup:
    A:
      mana: '{G}{U}{U}{U}{U}'
      hand: [Oversimplify]
      battlefield: [Ornithopter, Serra Angel]
    B: { battlefield: [Cumber Stone] }
  steps:
    - cast: Oversimplify
    - resolve: all
    - expect: { cards: { Fractal: { controller: A, counters: { +1/+1: 2 } } } }

- name: 'Perch Protection: with the gift you are untouchable'
  setup:
    A: { mana: '{W}{W}{W}{W}{W}{W}', hand: [Perch Protection] }
    B:
      mana: '{R}{B}{B}{B}'
      hand: [Shock, Exsanguinate]
      battlefield: [4 Swamp]
  steps:
    - fork: No gift
      do:
        - cast: Perch Protection
        - resolve: all
        - { cast: Shock, by: B, targets: [Bird] }
        - resolve: all
        - expect: { A: { battlefield: 3 } }
    - { cast: Perch Protection, using: [gift] }
    - resolve: all
    - illegal: { cast: Shock, by: B, targets: [A] }
    - goto: { turn: 2, step: main1 }
    - { cast: Exsanguinate, x: 2 }
    - resolve: all
    - expect: { A: { life: 20, battlefield: 0 } }

- name: 'Phyrexian Ingester: it adds the size of the card in exile'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}', hand: [Phyrexian Ingester] }
    B: { battlefield: [{ card: Craw Wurm, counters: { +1/+1: 1 } }] }
  steps:
    - cast: Phyrexian Ingester
    - { resolve: all, answers: [Craw Wurm, true] }
    - expect: { cards: { Phyrexian Ingester: { pt: 9/7 } } }

- name: 'Phyrexian Ingester: a land gives nothing'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}', hand: [Phyrexian Ingester] }
    B: { mana: '{C}', battlefield: [Mutavault] }
  steps:
    - { activate: Mutavault, by: B }
    - resolve: all
    - cast: Phyrexian Ingester
    - { resolve: all, answers: [Mutavault, true] }
    - expect: { B: { exile: 1 }, cards: { Phyrexian Ingester: { pt: 3/3 } } }

- name: 'Polukranos, World Eater: the targets hit back'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}{G}', battlefield: ['Polukranos, World Eater'] }
    B: { battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant] }
  steps:
    - { activate: 'Polukranos, World Eater', x: 3 }
    - resolve: all
      answers: [[Grizzly Bears, Llanowar Elves], Grizzly Bears]
    - expect:
        B: { battlefield: [Hill Giant] }
        cards: { 'Polukranos, World Eater': { pt: 8/8, damage: 3 } }

- name: 'Powerbalance: only a card of the same mana value is cast'
  setup:
    active: B
    A: { battlefield: [Powerbalance], library: [Grizzly Bears, 5 Wastes] }
    B: { mana: '{G}{G}{G}', hand: [Llanowar Elves, Runeclaw Bear] }
  steps:
    - fork: Another mana value
      do:
        - cast: Llanowar Elves
        - answer: { A: [true] }
        - resolve: all
        - expect: { A: { battlefield: 1 } }
    - cast: Runeclaw Bear
    - answer: { A: [true, true] }
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 1 } } }

- name: 'Promise of Loyalty: each vow lasts as long as its own counter'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}'
      hand: [Promise of Loyalty]
      battlefield: [Savannah Lions, Llanowar Elves]
    B:
      battlefield: [Grizzly Bears, Hill Giant, 2 Swamp]
      hand: [Vampire Hexmage]
  steps:
    - answer: { B: [Hill Giant] }
    - cast: Promise of Loyalty
    - { resolve: all, answers: [Savannah Lions] }
    - expect:
        A: { battlefield: [Savannah Lions] }
        B: { graveyard: [Grizzly Bears] }
        cards: { Hill Giant: { counters: { vow: 1 } } }
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [Hill Giant] }
    - cast: Vampire Hexmage
    - resolve: all
    - { activate: Vampire Hexmage, targets: [Hill Giant] }
    - resolve: all
    - attack: [Hill Giant]
    - expect: { cards: { Hill Giant: { attacking: true } } }

- name: 'Provoke the Trolls: no bonus if the damage is prevented'
  setup:
    A:
      mana: '{R}{R}{R}{R}'
      hand: [Provoke the Trolls]
      battlefield: [Serra Angel, 'Cho-Manno, Revolutionary']
  steps:
    - fork: Prevented
      do:
        - { cast: Provoke the Trolls, targets: ['Cho-Manno, Revolutionary'] }
        - resolve: all
        - expect: { cards: { 'Cho-Manno, Revolutionary': { pt: 2/2 } } }
    - { cast: Provoke the Trolls, targets: [Serra Angel] }
    - resolve: all
    - expect: { cards: { Serra Angel: { pt: 9/4, damage: 3 } } }

- name: 'Provoke the Trolls: a player only takes the damage'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Provoke the Trolls] }
  steps:
    - { cast: Provoke the Trolls, targets: [B] }
    - resolve: all
    - expect: { B: { life: 17 } }

- name: 'Quartzwood Crasher: only damage from tramplers counts'
  setup:
    A: { battlefield: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears] }
  steps:
    - attack: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]
    - goto: main2
    - expect: { A: { battlefield: 4 }, cards: { Dinosaur Beast: { pt: 12/12 } } }

- name: 'Rakdos, Lord of Riots: lost life lets him be cast and makes creatures cheaper'
  setup:
    A:
      mana: '{R}{R}{R}{B}{B}'
      hand: ['Rakdos, Lord of Riots', Lightning Bolt, Darksteel Myr]
  steps:
    - illegal: { cast: 'Rakdos, Lord of Riots' }
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - cast: Rakdos, Lord of Riots
    - resolve: all
    - cast: Darksteel Myr
    - resolve: all
    - expect: { A: { battlefield: 2 } }

- name: 'Rashmi, Eternities Crafter: only a lesser mana value is cast'
  setup:
    A:
      mana: '{G}{G}'
      battlefield: ['Rashmi, Eternities Crafter']
      hand: [Grizzly Bears, Savannah Lions]
      library: [Llanowar Elves, Wastes]
  steps:
    - cast: Grizzly Bears
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { A: { hand: [Savannah Lions, Llanowar Elves] } }
    - { resolve: all, answers: [true] }
    - expect:
        A: { battlefield: ['Rashmi, Eternities Crafter', Grizzly Bears, Llanowar Elves] }

- name: 'Rashmi, Eternities Crafter: an equal mana value goes to the hand'
  setup:
    A:
      mana: '{W}'
      battlefield: ['Rashmi, Eternities Crafter']
      hand: [Savannah Lions]
      library: [Llanowar Elves, Wastes]
  steps:
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { hand: [Llanowar Elves] } }

- name: "Ravenloft Adventurer: only an opponent's creature is exiled"
  setup:
    A:
      mana: '{R}{R}'
      battlefield: [Ravenloft Adventurer, Savannah Lions]
      hand: [2 Shock]
    B: { battlefield: [{ card: Grizzly Bears, as: bear }] }
  steps:
    - { cast: Shock, targets: [bear] }
    - resolve: all
    - { cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - expect:
        A: { graveyard: { Savannah Lions: 1 } }
        cards: { bear: { zone: exile, counters: { hit: 1 } } }

- name: 'Ravenous Gigantotherium: the targets hit back'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}{G}{G}'
      hand: [Ravenous Gigantotherium]
      battlefield: [Ornithopter]
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Ravenous Gigantotherium
    - resolve: all
      answers:
        [
          [Ornithopter],
          [Grizzly Bears, Hill Giant],
          Grizzly Bears,
          Hill Giant,
          Hill Giant,
          Hill Giant,
        ]
    - expect:
        B: { battlefield: 0 }
        cards: { Ravenous Gigantotherium: { pt: 6/6, damage: 5 } }

- name: 'Realm Seekers: it counts every hand'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}', hand: [Realm Seekers, Forest] }
    B: { hand: [2 Forest] }
    C: { hand: [Forest] }
  steps:
    - cast: Realm Seekers
    - resolve: all
    - expect: { cards: { Realm Seekers: { pt: 4/4 } } }

- name: 'Recall: it returns only as many as were discarded'
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}'
      hand: [Recall, Forest]
      graveyard: [Grizzly Bears, Hill Giant]
  steps:
    - { cast: Recall, x: 2 }
    - { resolve: all, answers: [Grizzly Bears] }
    - expect:
        A:
          hand: [Grizzly Bears]
          graveyard: [Hill Giant, Forest]
          exile: [Recall]

- name: 'Redemptor Dreadnought: it grows by the power of the card exiled to cast it'
  setup:
    A:
      mana: '{C}{C}{C}{C}{C}'
      battlefield: [Fervor]
      hand: [Redemptor Dreadnought]
      graveyard: [Hill Giant]
  steps:
    - { cast: Redemptor Dreadnought, using: [exile] }
    - resolve: all
    - attack: [Redemptor Dreadnought]
    - resolve: all
    - expect: { cards: { Redemptor Dreadnought: { pt: 7/7 } } }

- name: "Reincarnation: you choose, from the owner's graveyard"
  setup:
    A:
      mana: '{G}{G}{G}{R}'
      hand: [Reincarnation, Shock]
      graveyard: [Hill Giant]
    B: { battlefield: [Grizzly Bears], graveyard: [Serra Angel] }
  steps:
    - { cast: Reincarnation, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - { resolve: all, answers: [Serra Angel] }
    - expect:
        A: { battlefield: 0 }
        B: { battlefield: [Serra Angel], graveyard: [Grizzly Bears] }

- name: 'Reinterpret: X counts in the mana value of the countered spell'
  setup:
    active: B
    A: { mana: '{U}{U}{R}{R}', hand: [Reinterpret, Hill Giant, Serra Angel] }
    B: { mana: '{R}{R}{R}{R}', hand: [Blaze] }
  steps:
    - { cast: Blaze, x: 3, targets: [A] }
    - { cast: Reinterpret, by: A, targets: [Blaze] }
    - answer: { A: [true] }
    - resolve: all
    - expect: { A: { life: 20, battlefield: [Hill Giant] } }

- name: 'Road of Return: entwined, it fetches a card and the commander'
  setup:
    A:
      mana: '{G}{G}{G}{G}'
      hand: [Road of Return]
      graveyard: [Grizzly Bears]
      command: ['Isamaru, Hound of Konda']
  steps:
    - cast: Road of Return
      using: [entwine]
      modes: [1, 2]
      targets: [Grizzly Bears]
    - { resolve: all, answers: [false] }
    - expect: { A: { hand: [Grizzly Bears, 'Isamaru, Hound of Konda'] } }

- name: 'Roalesk, Apex Hybrid: its death proliferates twice'
  setup:
    A:
      mana: '{B}{B}{B}'
      hand: [Murder]
      battlefield: ['Roalesk, Apex Hybrid', { card: Grizzly Bears, counters: { +1/+1: 1 } }]
  steps:
    - { cast: Murder, targets: ['Roalesk, Apex Hybrid'] }
    - { resolve: all, answers: [[Grizzly Bears], [Grizzly Bears]] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: 'Rose Room Treasurer: two Treasures, and then damage'
  setup:
    A: { mana: '{R}{R}', battlefield: [Rose Room Treasurer], hand: [3 Memnite] }
  steps:
    - cast: Memnite
    - resolve: all
    - cast: Memnite
    - resolve: all
    - cast: Memnite
    - { resolve: all, answers: [true, 2, B] }
    - expect: { A: { battlefield: { Treasure: 2 } }, B: { life: 18 } }

- name: 'Rose Room Treasurer: the third time may be declined'
  setup:
    A: { mana: '{R}{R}', battlefield: [Rose Room Treasurer], hand: [3 Memnite] }
  steps:
    - cast: Memnite
    - resolve: all
    - cast: Memnite
    - resolve: all
    - cast: Memnite
    - { resolve: all, answers: [false] }
    - expect: { A: { battlefield: { Treasure: 2 } }, B: { life: 20 } }

- name: 'Sanwell, Avenger Ace: a Vehicle is cast for its cost'
  setup:
    A:
      battlefield: ['Sanwell, Avenger Ace', 2 Wastes]
      library: [Smuggler's Copter, Sol Ring, 4 Wastes, Forest]
  steps:
    - attack: ['Sanwell, Avenger Ace']
    - { resolve: all, answers: [true] }
    - expect:
        A: { battlefield: { Smuggler's Copter: 1 }, exile: 0, library: [Forest] }
        cards: { Wastes: { tapped: true } }

- name: 'Sarkhan, Soul Aflame: he copies the Dragon and keeps his name'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}'
      battlefield: ['Sarkhan, Soul Aflame']
      hand: [Shivan Dragon]
  steps:
    - cast: Shivan Dragon
    - { resolve: all, answers: [true] }
    - expect:
        cards:
          Sarkhan, Soul Aflame: { pt: 5/5, has: [flying], is: [legendary, Dragon] }
    - goto: { turn: 2, step: upkeep }
    - expect: { cards: { 'Sarkhan, Soul Aflame': { pt: 2/4 } } }

- name: 'Scourge of Nel Toth: cast from the graveyard for two mana and two creatures'
  setup:
    A:
      mana: '{B}{B}'
      graveyard: [Scourge of Nel Toth]
      battlefield: [Grizzly Bears, Hill Giant]
  steps:
    - { cast: Scourge of Nel Toth, using: [sacrifice] }
    - resolve: all
    - expect:
        A:
          battlefield: [Scourge of Nel Toth]
          graveyard: [Grizzly Bears, Hill Giant]

- name: 'Scourge of the Throne: only an attack on the most life gives another combat'
  setup:
    A: { battlefield: [Scourge of the Throne, Grizzly Bears] }
    B: { life: 21 }
    C: { life: 20 }
  steps:
    - fork: Less life
      do:
        - attack: [{ Scourge of the Throne: C }]
        - expect: { stack: 0 }
    - attack: [{ Scourge of the Throne: B }, { Grizzly Bears: C }]
      answers: ['Scourge of the Throne: dethrone']
    - resolve: all
    - expect:
        cards: { Scourge of the Throne: { tapped: false }, Grizzly Bears: { tapped: false } }
    - goto: endCombat
    - attack: [{ Scourge of the Throne: C }]
    - goto: main2
    - expect: { B: { life: 15 }, C: { life: 12 } }

- name: 'Shard of the Nightbringer: you gain what the opponent loses'
  setup:
    A: { mana: '{B}{B}{B}{B}{B}{B}{B}{B}', hand: [Shard of the Nightbringer] }
    B: { life: 15 }
  steps:
    - cast: Shard of the Nightbringer
    - resolve: all
    - expect: { A: { life: 28 }, B: { life: 7 } }

- name: 'Shield Broker: control lasts as long as the shield'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{R}', hand: [Shield Broker, Shock] }
    B:
      battlefield: [Hill Giant, { card: 'Isamaru, Hound of Konda', commander: true }]
  steps:
    - cast: Shield Broker
    - resolve: all
    - expect: { cards: { Hill Giant: { controller: A } } }
    - { cast: Shock, targets: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Hill Giant: { controller: B, damage: 0 } } }

- name: 'Skullcage: 2 cards in hand'
  setup:
    step: upkeep
    beginning: true
    active: B
    A: { battlefield: [Skullcage] }
    B: { hand: [2 Forest] }
  steps:
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'Skullcage: 3 cards in hand'
  setup:
    step: upkeep
    beginning: true
    active: B
    A: { battlefield: [Skullcage] }
    B: { hand: [3 Forest] }
  steps:
    - resolve: all
    - expect: { B: { life: 20 } }

- name: 'Skullcage: 4 cards in hand'
  setup:
    step: upkeep
    beginning: true
    active: B
    A: { battlefield: [Skullcage] }
    B: { hand: [4 Forest] }
  steps:
    - resolve: all
    - expect: { B: { life: 20 } }

- name: 'Skullcage: 5 cards in hand'
  setup:
    step: upkeep
    beginning: true
    active: B
    A: { battlefield: [Skullcage] }
    B: { hand: [5 Forest] }
  steps:
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'Slinn Voda, the Rising Deep: sea creatures stay'
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}'
      hand: ['Slinn Voda, the Rising Deep']
      battlefield: [Grizzly Bears]
    B:
      battlefield: [Coral Merfolk, Giant Octopus, Kraken Hatchling, Hill Giant]
  steps:
    - { cast: 'Slinn Voda, the Rising Deep', using: [kicker] }
    - resolve: all
    - expect:
        A: { battlefield: ['Slinn Voda, the Rising Deep'], hand: [Grizzly Bears] }
        B: { battlefield: 3, hand: [Hill Giant] }

- name: 'Smelting Vat: the sacrificed artifact sets the budget'
  setup:
    A:
      mana: '{C}'
      battlefield: [Smelting Vat, Darksteel Ingot]
      library: [Sol Ring, Mind Stone, Ornithopter, 5 Wastes, Forest]
  steps:
    - activate: Smelting Vat
    - { resolve: all, answers: [[Sol Ring, Mind Stone]] }
    - expect:
        A: { battlefield: [Smelting Vat, Sol Ring, Mind Stone], library: [Forest] }

- name: 'Smirking Spelljacker: its attack casts the exiled spell'
  setup:
    active: B
    A: { mana: '{U}{U}{U}{U}{U}', hand: [Smirking Spelljacker] }
    B: { mana: '{G}{G}', hand: [Grizzly Bears] }
  steps:
    - cast: Grizzly Bears
    - { cast: Smirking Spelljacker, by: A }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - attack: [Smirking Spelljacker]
    - { resolve: all, answers: [true] }
    - expect: { cards: { Grizzly Bears: { controller: A } } }

- name: 'Soulherder: only exile from the battlefield counts'
  setup:
    A:
      mana: '{W}'
      battlefield: [Soulherder, Tormod's Crypt]
      hand: [Swords to Plowshares]
    B: { battlefield: [Grizzly Bears], graveyard: [Hill Giant] }
  steps:
    - { cast: Swords to Plowshares, targets: [Grizzly Bears] }
    - resolve: all
    - { activate: Tormod's Crypt, targets: [B] }
    - resolve: all
    - expect: { cards: { Soulherder: { pt: 2/2 } } }

- name: 'Spectral Searchlight: the chosen player picks the colour'
  setup:
    A: { battlefield: [Spectral Searchlight] }
  steps:
    - answer: { B: [green] }
    - { activate: Spectral Searchlight, answers: [B] }
    - expect: { stack: 0, B: { mana: '{G}' } }

- name: 'Spinal Embrace: the sacrifice gains life for its last toughness'
  setup:
    step: beginCombat
    A: { mana: '{U}{U}{U}{U}{U}{B}', hand: [Spinal Embrace] }
    B: { battlefield: [{ card: Hill Giant, counters: { +1/+1: 1 }, tapped: true }] }
  steps:
    - { cast: Spinal Embrace, targets: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Hill Giant: { controller: A, tapped: false } } }
    - goto: end
    - resolve: all
    - expect: { A: { life: 24 }, B: { graveyard: [Hill Giant] } }

- name: 'Spinal Embrace: no life if another player controls it by then'
  setup:
    step: beginCombat
    A: { mana: '{U}{U}{U}{U}{U}{B}', hand: [Spinal Embrace] }
    B: { battlefield: [Hill Giant, Homeward Path] }
  steps:
    - { cast: Spinal Embrace, targets: [Hill Giant] }
    - resolve: all
    - { activate: Homeward Path, by: B }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { life: 20 }, B: { battlefield: 2 } }

- name: 'Stinging Study: one of two commanders is chosen'
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}'
      hand: [Stinging Study]
      command: ['Isamaru, Hound of Konda']
      battlefield: [{ card: 'Krenko, Mob Boss', commander: true }]
  steps:
    - cast: Stinging Study
    - fork: In the command zone
      do:
        - { resolve: all, answers: ['Isamaru, Hound of Konda'] }
        - expect: { A: { hand: 1, life: 39 } }
    - { resolve: all, answers: ['Krenko, Mob Boss'] }
    - expect: { A: { hand: 4, life: 36 } }

- name: 'Stitcher Geralf: the Zombie has the total power of what was exiled'
  setup:
    A:
      mana: '{U}{U}{U}'
      battlefield: [Stitcher Geralf]
      library: [Grizzly Bears, 5 Wastes]
      graveyard: [Craw Wurm]
    B: { library: [Hill Giant, 5 Wastes] }
  steps:
    - activate: Stitcher Geralf
    - { resolve: all, answers: [[Grizzly Bears, Hill Giant]] }
    - expect:
        A: { exile: [Grizzly Bears] }
        B: { exile: [Hill Giant] }
        cards: { Zombie: { pt: 5/5 } }

- name: 'Stitcher Geralf: cards that never reached a graveyard do not count'
  setup:
    A:
      mana: '{U}{U}{U}'
      battlefield: [Stitcher Geralf, Leyline of the Void]
      library: [Grizzly Bears, 5 Wastes]
    B: { library: [Hill Giant, 5 Wastes] }
  steps:
    - activate: Stitcher Geralf
    - { resolve: all, answers: [[Grizzly Bears]] }
    - expect: { cards: { Zombie: { pt: 2/2 } } }

- name: 'Study Hall: the first cast of a commander scries 1'
  setup:
    A:
      mana: '{C}'
      battlefield: [Study Hall]
      command: ['Isamaru, Hound of Konda']
      library: [Forest, Island, Wastes]
  steps:
    - { activate: Study Hall, ability: '{1}', answers: [white] }
    - cast: Isamaru, Hound of Konda
    - { resolve: all, answers: [[Forest]] }
    - expect: { A: { library: [Island, Wastes, Forest] } }

- name: 'Subjugate the Hobbits: commanders and large creatures stay'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}', hand: [Subjugate the Hobbits] }
    B:
      battlefield: [Grizzly Bears, Hill Giant, { card: 'Isamaru, Hound of Konda', commander: true }]
  steps:
    - cast: Subjugate the Hobbits
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] } }

- name: 'Sudden Salvation: a card for each opponent who gets something back'
  setup:
    A:
      mana: '{R}{R}'
      hand: [Sudden Salvation, Pyroclasm]
      battlefield: [4 Plains, Savannah Lions]
    B: { battlefield: [Grizzly Bears, Llanowar Elves] }
    C: { battlefield: [Hill Giant] }
  steps:
    - cast: Pyroclasm
    - resolve: all
    - cast: Sudden Salvation
      targets: [Savannah Lions, Grizzly Bears, Llanowar Elves]
    - resolve: all
    - expect:
        A: { hand: 1 }
        B: { battlefield: 2 }
        cards: { Grizzly Bears: { tapped: true } }

- name: 'Swarming Goblins: a roll from 10 to 19 makes two Goblins'
  seed: 3
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Swarming Goblins] }
  steps:
    - cast: Swarming Goblins
    - resolve: all
    - expect: { A: { battlefield: { Goblin: 2 } } }

- name: 'Tellah, Great Sage: eight mana or more sacrifices him for that much damage'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}{R}{R}{R}{R}'
      battlefield: ['Tellah, Great Sage']
      hand: [Blaze]
    B: {}
    C: {}
  steps:
    - { cast: Blaze, x: 8, targets: [B] }
    - resolve: all
    - expect: { A: { battlefield: [Hero], hand: 2 }, B: { life: 3 }, C: { life: 11 } }

- name: 'Tevesh Szat, Doom of Fools: a commander draws a third card'
  setup:
    A:
      battlefield:
        [
          'Tevesh Szat, Doom of Fools',
          Grizzly Bears,
          { card: 'Isamaru, Hound of Konda', commander: true },
        ]
  steps:
    - { activate: 'Tevesh Szat, Doom of Fools', ability: '+1' }
    - fork: Another creature
      do:
        - { resolve: all, answers: [true, Grizzly Bears] }
        - expect: { A: { hand: 2 } }
    - { resolve: all, answers: [true, 'Isamaru, Hound of Konda', true] }
    - expect: { A: { hand: 3 } }

- name: 'The Akroan War: only tapped creatures hurt themselves'
  setup:
    step: draw
    turn: 3
    A: { battlefield: [{ card: The Akroan War, counters: { lore: 2 } }] }
    B: { battlefield: [{ card: Grizzly Bears, tapped: true }, Hill Giant] }
  steps:
    - goto: main1
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] } }

- name: "The Council of Four: only in that player's own turn"
  setup:
    active: B
    A:
      mana: '{U}{U}'
      battlefield: [The Council of Four]
      hand: [2 Reach Through Mists]
    B: { mana: '{U}{U}', hand: [2 Reach Through Mists] }
  steps:
    - { cast: Reach Through Mists, by: A }
    - resolve: all
    - { cast: Reach Through Mists, by: A }
    - resolve: all
    - expect: { A: { hand: 2, battlefield: 1 } }
    - cast: Reach Through Mists
    - resolve: all
    - cast: Reach Through Mists
    - resolve: all
    - expect: { A: { hand: 3, battlefield: { Knight: 1 } } }

- name: "The Last Ronin's Technique: sneaked in, the tokens attack"
  setup:
    A:
      battlefield: [4 Plains, Grizzly Bears]
      hand: [The Last Ronin's Technique]
  steps:
    - fork: Cast normally
      do:
        - cast: The Last Ronin's Technique
        - resolve: all
        - expect: { cards: { Ninja Turtle Spirit: { tapped: false } } }
    - attack: [Grizzly Bears]
    - goto: declareBlockers
    - { cast: The Last Ronin's Technique, using: [sneak] }
    - resolve: all
    - goto: main2
    - expect: { A: { hand: [Grizzly Bears] }, B: { life: 17 } }

- name: 'The Lunar Whale: after its attack you play from the top'
  setup:
    A:
      battlefield: [The Lunar Whale, Grizzly Bears]
      library: [Forest, Llanowar Elves, Wastes]
  steps:
    - illegal: { play: Forest }
    - { activate: The Lunar Whale, answers: [[Grizzly Bears]] }
    - resolve: all
    - attack: [The Lunar Whale]
    - goto: main2
    - play: Forest
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { library: [Wastes] } }

- name: 'Theater of Horrors: an opponent who lost life and left still counts'
  setup:
    A:
      mana: '{R}'
      battlefield: [Theater of Horrors]
      hand: [Shock]
      exile: [{ card: Forest, exiledWith: Theater of Horrors }]
    B: {}
    C: { life: 2 }
  steps:
    - illegal: { play: Forest }
    - { cast: Shock, targets: [C] }
    - resolve: all
    - play: Forest
    - expect: { A: { battlefield: { Forest: 1 } } }

- name: 'Toxrill, the Corrosive: each creature shrinks by its own slime'
  setup:
    A:
      battlefield: ['Toxrill, the Corrosive', { card: Grizzly Bears, counters: { slime: 1 } }]
    B: { battlefield: [{ card: Serra Angel, counters: { slime: 2 } }, Hill Giant] }
  steps:
    - expect:
        cards:
          Serra Angel: { pt: 2/2 }
          Hill Giant: { pt: 3/3 }
          Grizzly Bears: { pt: 2/2 }

- name: 'Tragic Arrogance: you choose for everyone, and one permanent may be two choices'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}'
      hand: [Tragic Arrogance]
      battlefield: [Grizzly Bears, Serra Angel, Forest, Fervor]
    B:
      battlefield: [Ornithopter, Sol Ring, Hill Giant, Liliana Vess, Jace Beleren, Island]
  steps:
    - cast: Tragic Arrogance
    - resolve: all
      answers: [Ornithopter, Serra Angel, Ornithopter, Jace Beleren]
    - expect:
        A: { battlefield: [Serra Angel, Forest, Fervor] }
        B: { battlefield: [Ornithopter, Jace Beleren, Island] }

- name: 'Transcendent Dragon: it casts the countered spell'
  setup:
    active: B
    A: { mana: '{U}{U}{U}{U}{U}{U}', hand: [Transcendent Dragon] }
    B: { mana: '{G}{G}{G}{G}{G}{G}', hand: [Grizzly Bears, Carnage Tyrant] }
  steps:
    - fork: It can't be countered
      do:
        - cast: Carnage Tyrant
        - { cast: Transcendent Dragon, by: A }
        - resolve: all
        - expect: { cards: { Carnage Tyrant: { controller: B } } }
    - cast: Grizzly Bears
    - { cast: Transcendent Dragon, by: A }
    - answer: { A: [true] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: A } } }

- name: 'Transcendent Dragon: a declined card stays in exile'
  setup:
    active: B
    A: { mana: '{U}{U}{U}{U}{U}{U}', hand: [Transcendent Dragon] }
    B: { mana: '{G}{G}', hand: [Grizzly Bears] }
  steps:
    - cast: Grizzly Bears
    - { cast: Transcendent Dragon, by: A }
    - answer: { A: [false] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }

- name: "Tromell, Seymour's Butler: it proliferates for each new nontoken creature"
  setup:
    A:
      mana: '{C}'
      hand: [Memnite, Ornithopter]
      battlefield: ["Tromell, Seymour's Butler", { card: Grizzly Bears, counters: { +1/+1: 1 } }]
  steps:
    - cast: Memnite
    - resolve: all
    - cast: Ornithopter
    - resolve: all
    - activate: Tromell, Seymour's Butler
    - { resolve: all, answers: [[Grizzly Bears], [Grizzly Bears]] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: 'Trove Warden: its death returns what it exiled'
  setup:
    A:
      mana: '{B}{B}{B}'
      battlefield: [Trove Warden]
      hand: [Forest, Murder]
      graveyard: [Grizzly Bears]
  steps:
    - play: Forest
    - resolve: all
    - expect: { A: { exile: [Grizzly Bears] } }
    - { cast: Murder, targets: [Trove Warden] }
    - resolve: all
    - expect: { A: { battlefield: [Forest, Grizzly Bears] } }

- name: "Ugin's Insight: it scries before it draws"
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}'
      hand: [Ugin's Insight]
      battlefield: [Grizzly Bears]
      library: [2 Forest, 3 Island]
  steps:
    - cast: Ugin's Insight
    - { resolve: all, answers: [[Forest, Forest]] }
    - expect: { A: { hand: { Island: 3 } } }

- name: "Ugin's Mastery: it takes total power 6"
  setup:
    A:
      battlefield:
        [
          Ugin's Mastery,
          Serra Angel,
          Hill Giant,
          Grizzly Bears,
          { card: Craw Wurm, faceDown: manifested, as: wurm },
        ]
  steps:
    - fork: Power 5
      do:
        - attack: [Hill Giant, Grizzly Bears]
        - expect: { stack: 0 }
    - attack: [Serra Angel, Grizzly Bears]
    - { resolve: all, answers: [true] }
    - expect: { cards: { wurm: { faceDown: false } } }

- name: 'Ulasht, the Hate Seed: a red and green creature counts twice'
  setup:
    A:
      mana: '{R}{R}{G}{G}'
      hand: ['Ulasht, the Hate Seed']
      battlefield: [Grizzly Bears, Scab-Clan Mauler, Savannah Lions]
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Ulasht, the Hate Seed
    - resolve: all
    - expect: { cards: { 'Ulasht, the Hate Seed': { pt: 3/3 } } }

- name: 'Ultimate Nullification: creatures and graveyards are exiled'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}'
      hand: [Ultimate Nullification]
      battlefield: ['Isamaru, Hound of Konda', Grizzly Bears]
    B: { battlefield: [Hill Giant, Forest], graveyard: [Shock] }
  steps:
    - cast: Ultimate Nullification
    - resolve: all
    - expect:
        A: { exile: 2, graveyard: 0, library: { Ultimate Nullification: 1 } }
        B: { exile: 2, battlefield: [Forest] }

- name: "Umbra Mystic: an opponent's Aura saves your creature"
  setup:
    A: { battlefield: [Umbra Mystic, Grizzly Bears] }
    B:
      mana: '{R}'
      hand: [Shock]
      battlefield: [{ card: Pacifism, attachedTo: Grizzly Bears }]
  steps:
    - { cast: Shock, by: B, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: 0 }, cards: { Grizzly Bears: { damage: 0 } } }

- name: 'Unbreathing Horde: two blockers at once remove one counter'
  setup:
    A: { battlefield: [{ card: Unbreathing Horde, counters: { +1/+1: 3 } }] }
    B: { battlefield: [Craw Wurm, Serra Angel] }
  steps:
    - attack: [Unbreathing Horde]
    - block: [{ Craw Wurm: Unbreathing Horde }, { Serra Angel: Unbreathing Horde }]
    - { goto: main2, answers: [{ divide: { Craw Wurm: 3 } }] }
    - expect: { cards: { Unbreathing Horde: { pt: 2/2, damage: 0 } } }

- name: 'Unbreathing Horde: it counts itself when it comes from the graveyard'
  setup:
    A:
      mana: '{B}{B}{B}{B}'
      hand: [Zombify]
      graveyard: [Unbreathing Horde]
      battlefield: [Walking Corpse]
  steps:
    - { cast: Zombify, targets: [Unbreathing Horde] }
    - resolve: all
    - expect: { cards: { Unbreathing Horde: { pt: 2/2 } } }

- name: "Valgavoth, Harrower of Souls: only the first loss in that opponent's own turn"
  setup:
    active: B
    A:
      mana: '{R}{R}{R}'
      battlefield: ['Valgavoth, Harrower of Souls']
      hand: [3 Shock]
    B: {}
    C: {}
  steps:
    - { cast: Shock, by: A, targets: [C] }
    - resolve: all
    - { cast: Shock, by: A, targets: [B] }
    - resolve: all
    - { cast: Shock, by: A, targets: [B] }
    - resolve: all
    - expect: { A: { hand: 1 }, cards: { 'Valgavoth, Harrower of Souls': { pt: 5/5 } } }

- name: 'Vanish into Memory: old power draws, new toughness discards'
  setup:
    A: { mana: '{W}{U}{U}{U}', hand: [Vanish into Memory] }
    B: { battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 2 } }] }
  steps:
    - { cast: Vanish into Memory, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 4 } }
    - goto: { turn: 3, step: upkeep }
    - resolve: all
    - expect: { A: { hand: 2 }, B: { battlefield: [Grizzly Bears] } }

- name: 'Vanish into Memory: a token costs no cards'
  setup:
    A: { mana: '{W}{U}{U}{U}', hand: [Vanish into Memory] }
    B: { battlefield: [{ card: Grizzly Bears, token: true }] }
  steps:
    - { cast: Vanish into Memory, targets: [Grizzly Bears] }
    - resolve: all
    - goto: { turn: 3, step: upkeep }
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Varchild, Betrayer of Kjeldor: Survivors neither block nor attack you'
  setup:
    A: { battlefield: ['Varchild, Betrayer of Kjeldor'] }
    B: {}
    C: {}
  steps:
    - attack: [{ 'Varchild, Betrayer of Kjeldor': B }]
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [{ Survivor: A }] }
    - fork: Another player
      do:
        - attack: [{ Survivor: C }]
        - goto: main2
        - expect: { C: { life: 19 } }
    - goto: { turn: 4, step: main1 }
    - attack: [{ 'Varchild, Betrayer of Kjeldor': B }]
    - illegal: { block: { Survivor: 'Varchild, Betrayer of Kjeldor' } }

- name: "Vault 13: Dweller's Journey: two cards return and the third goes to the bottom"
  setup:
    A:
      mana: '{W}{W}{W}{W}'
      hand: ["Vault 13: Dweller's Journey"]
      battlefield: [Grizzly Bears]
    B: { battlefield: [Hill Giant] }
    C: { battlefield: [Serra Angel] }
  steps:
    - cast: "Vault 13: Dweller's Journey"
    - { resolve: all, answers: [[Grizzly Bears, Hill Giant, Serra Angel]] }
    - goto: { turn: 4, step: main1 }
    - { resolve: all, answers: [[]] }
    - goto: { turn: 7, step: main1 }
    - { resolve: all, answers: [[Grizzly Bears, Hill Giant]] }
    - expect:
        A: { battlefield: [Grizzly Bears] }
        B: { battlefield: [Hill Giant] }
        C: { battlefield: 0, exile: 0, library: { Serra Angel: 1 } }

- name: "Vault 13: Dweller's Journey: a single card returns"
  setup:
    A: { mana: '{W}{W}{W}{W}', hand: ["Vault 13: Dweller's Journey"] }
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: "Vault 13: Dweller's Journey"
    - { resolve: all, answers: [[Hill Giant]] }
    - goto: { turn: 3, step: main1 }
    - { resolve: all, answers: [[]] }
    - goto: { turn: 5, step: main1 }
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] } }

- name: 'Vengeful Rebirth: only a nonland card deals damage'
  setup:
    A:
      mana: '{R}{G}{G}{G}{G}{G}'
      hand: [Vengeful Rebirth]
      graveyard: [Serra Angel, Forest]
  steps:
    - fork: A land
      do:
        - { cast: Vengeful Rebirth, targets: [Forest, B] }
        - resolve: all
        - expect: { A: { hand: [Forest] }, B: { life: 20 } }
    - { cast: Vengeful Rebirth, targets: [Serra Angel, B] }
    - resolve: all
    - expect: { A: { hand: [Serra Angel], exile: [Vengeful Rebirth] }, B: { life: 15 } }

- name: 'Vengeful Regrowth: a Plant for each land'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}{G}'
      hand: [Vengeful Regrowth]
      graveyard: [Forest, Island]
  steps:
    - { cast: Vengeful Regrowth, targets: [Forest, Island] }
    - resolve: all
    - expect: { A: { battlefield: { Plant Warrior: 2 } }, cards: { Island: { tapped: true } } }

- name: 'Victory Chimes: another player gets the mana at once'
  setup:
    A: { battlefield: [Victory Chimes] }
  steps:
    - { activate: Victory Chimes, answers: [B] }
    - expect: { stack: 0, B: { mana: '{C}' } }

- name: 'Wall of Mourning: a card for each opponent'
  setup:
    A:
      mana: '{W}{W}'
      hand: [Wall of Mourning]
      battlefield: [Grizzly Bears, Hill Giant]
    B: {}
    C: {}
  steps:
    - cast: Wall of Mourning
    - resolve: all
    - expect: { A: { exile: 2 } }
    - goto: end
    - { resolve: all, answers: [Wastes] }
    - expect: { A: { exile: 1, hand: 1 } }

- name: 'Warlock Class: at level 3 each opponent loses as much again'
  setup:
    A:
      mana: '{R}'
      battlefield: [Warlock Class, 9 Swamp]
      hand: [Lightning Bolt]
    B: {}
    C: {}
  steps:
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - activate: Warlock Class
    - resolve: all
    - activate: Warlock Class
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { B: { life: 14 }, C: { life: 20 } }

- name: 'Wave of Reckoning: each creature is the source of its own damage'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}'
      hand: [Wave of Reckoning]
      battlefield: [Giant Spider]
    B: { battlefield: [Grizzly Bears, Vampire Nighthawk] }
  steps:
    - cast: Wave of Reckoning
    - resolve: all
    - expect: { B: { battlefield: 0, life: 22 }, cards: { Giant Spider: { damage: 2 } } }

- name: 'Wave of Vitriol: only lands are replaced'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}{G}{G}'
      hand: [Wave of Vitriol]
      battlefield: [Fervor]
    B:
      battlefield: [Bayou, Darksteel Citadel, Sol Ring, Grizzly Bears]
      library: [4 Forest]
  steps:
    - answer: { B: [true, [Forest, Forest]] }
    - cast: Wave of Vitriol
    - resolve: all
    - expect:
        A: { battlefield: 0 }
        B: { battlefield: [Grizzly Bears, Forest, Forest] }
        cards: { Forest: { tapped: true } }

- name: 'Well of Ideas: an opponent draws one more card'
  setup:
    active: B
    turn: 2
    step: upkeep
    A: { battlefield: [Well of Ideas] }
  steps:
    - goto: main1
    - expect: { A: { hand: 0 }, B: { hand: 2 } }

- name: 'Whirlpool Whelm: a won clash may put the creature on the library'
  setup:
    A: { mana: '{U}{U}', hand: [Whirlpool Whelm], library: [Serra Angel, Wastes] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Whirlpool Whelm, targets: [Grizzly Bears] }
    - answer: { B: [false] }
    - fork: Declined
      do:
        - { resolve: all, answers: [false, false] }
        - expect: { B: { hand: [Grizzly Bears] } }
    - { resolve: all, answers: [false, true] }
    - expect: { B: { hand: 0, library: [Grizzly Bears] } }

- name: 'Whirlpool Whelm: otherwise it goes to the hand'
  setup:
    A: { mana: '{U}{U}', hand: [Whirlpool Whelm] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Whirlpool Whelm, targets: [Grizzly Bears] }
    - answer: { B: [false] }
    - { resolve: all, answers: [false] }
    - expect: { B: { hand: [Grizzly Bears] } }

- name: "Windgrace's Judgment: at most one target for each opponent"
  setup:
    A: { mana: '{B}{G}{G}{G}{G}', hand: [Windgrace's Judgment] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: { battlefield: [Sol Ring] }
    D: { battlefield: [Serra Angel] }
  steps:
    - illegal: { cast: Windgrace's Judgment, targets: [Grizzly Bears, Hill Giant] }
    - { cast: Windgrace's Judgment, targets: [Grizzly Bears, Sol Ring] }
    - resolve: all
    - expect:
        B: { battlefield: [Hill Giant] }
        C: { battlefield: 0 }
        D: { battlefield: 1 }

- name: 'Winds of Abandon: overloaded, each controller finds a land a creature'
  setup:
    A:
      mana: '{W}{W}{W}{W}{W}{W}'
      hand: [Winds of Abandon]
      battlefield: [Savannah Lions]
    B:
      battlefield: [Grizzly Bears, { card: Hill Giant, token: true }]
      library: [3 Forest]
    C: { battlefield: [{ card: Serra Angel, owner: B }], library: [3 Island] }
  steps:
    - answer: { B: [[Forest, Forest]], C: [[Island]] }
    - { cast: Winds of Abandon, using: [overload] }
    - resolve: all
    - expect:
        A: { battlefield: [Savannah Lions] }
        B: { battlefield: [Forest, Forest] }
        C: { battlefield: [Island] }
        cards: { Island: { tapped: true } }

- name: 'Winds of Abandon: an animated land was a creature'
  setup:
    A: { mana: '{W}{W}', hand: [Winds of Abandon] }
    B: { mana: '{C}', battlefield: [Mutavault], library: [3 Forest] }
  steps:
    - { activate: Mutavault, by: B }
    - resolve: all
    - { cast: Winds of Abandon, targets: [Mutavault] }
    - answer: { B: [[Forest]] }
    - resolve: all
    - expect: { B: { battlefield: [Forest] } }

- name: 'Within Range: each opponent loses life for their own attackers'
  setup:
    A: { battlefield: [Within Range, Grizzly Bears, Hill Giant, Savannah Lions] }
    B: {}
    C: {}
  steps:
    - attack: [{ Grizzly Bears: B }, { Hill Giant: B }, { Savannah Lions: C }]
    - resolve: all
    - expect: { B: { life: 18 }, C: { life: 19 } }

- name: 'Wurmquake: one more Wurm for each corrupted opponent'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}', hand: [Wurmquake], poison: 3 }
    B: { poison: 3 }
    C: { poison: 2 }
  steps:
    - cast: Wurmquake
    - resolve: all
    - expect: { A: { battlefield: 2 }, cards: { Phyrexian Wurm: { pt: 6/6 } } }

- name: 'Xathrid Demon: a sacrifice drains, and none costs 7 life'
  setup:
    step: upkeep
    beginning: true
    turn: 3
    A: { battlefield: [Xathrid Demon, Hill Giant] }
  steps:
    - resolve: all
    - expect: { A: { life: 20 }, B: { life: 17 } }
    - goto: { turn: 5, step: upkeep }
    - resolve: all
    - expect: { A: { life: 13 }, B: { life: 17 }, cards: { Xathrid Demon: { tapped: true } } }

- name: 'Yennett, Cryptic Sovereign: an odd card is cast, or drawn'
  setup:
    A:
      battlefield: ['Yennett, Cryptic Sovereign']
      library: [Serra Angel, Wastes]
  steps:
    - attack: ['Yennett, Cryptic Sovereign']
    - fork: Declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { A: { hand: [Serra Angel] } }
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: 0, battlefield: { Serra Angel: 1 } } }

- name: 'Yennett, Cryptic Sovereign: an even card is drawn'
  setup:
    A:
      battlefield: ['Yennett, Cryptic Sovereign']
      library: [Grizzly Bears, Wastes]
  steps:
    - attack: ['Yennett, Cryptic Sovereign']
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears] } }

- name: 'Yuna, Grand Summoner: all its counters pass on as +1/+1 counters'
  setup:
    A:
      mana: '{B}{B}{B}'
      hand: [Murder]
      battlefield:
        [
          'Yuna, Grand Summoner',
          Hill Giant,
          { card: Grizzly Bears, counters: { +1/+1: 1, flying: 1 } },
        ]
  steps:
    - { cast: Murder, targets: [Grizzly Bears] }
    - { resolve: all, answers: [Hill Giant, true] }
    - expect: { cards: { Hill Giant: { pt: 5/5 } } }

- name: 'Zaffai, Thunder Conductor: mana value 10 deals 10 damage'
  setup:
    A:
      mana: '{R}{R}{R}{R}{R}{R}{R}{R}{R}{R}'
      battlefield: ['Zaffai, Thunder Conductor']
      hand: [Blaze]
  steps:
    - { cast: Blaze, x: 9, targets: [B] }
    - { resolve: all, answers: [[]] }
    - expect: { A: { battlefield: { Elemental: 1 } }, B: { life: 1 } }

- name: 'Zurgo Stormrender: an attacking token draws, another drains'
  setup:
    A:
      battlefield: [Zurgo Stormrender, 2 Mountain, { card: Grizzly Bears, token: true }]
      hand: [2 Shock]
  steps:
    - attack: [Zurgo Stormrender]
    - resolve: all
    - { cast: Shock, targets: [Warrior] }
    - resolve: all
    - expect: { A: { hand: 2 }, B: { life: 20 } }
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 1 }, B: { life: 19 } }

- name: 'Zurgo Stormrender: a token that leaves after combat was not attacking'
  setup:
    A: { battlefield: [Zurgo Stormrender] }
  steps:
    - attack: [Zurgo Stormrender]
    - goto: end
    - resolve: all
    - expect: { A: { hand: 0 }, B: { life: 15 } }

# Cards of Commander decks, one or two for each phrase that they need.
- name: '610.3b Palace Jailer exiles nothing if an opponent became the monarch in response'
  cards:
    - { name: Coup, type_line: Instant, mana_cost: '{0}', oracle_text: You become the monarch. }
  setup:
    stack: [{ card: Palace Jailer, ability: 'When this creature enters, as', targets: [Craw Wurm] }]
    A: { battlefield: [Palace Jailer], hand: [Coup] }
    B: { battlefield: [Craw Wurm], hand: [Coup] }
  steps:
    - fork: its controller takes the crown
      do:
        - cast: Coup
        - resolve: all
        - expect: { B: { exile: [Craw Wurm] } }
    - { by: B, cast: Coup }
    - resolve: all
    - expect: { B: { battlefield: [Craw Wurm] } }

- name: "Magewright's Stone untaps only a creature with {T} in a cost"
  setup:
    A:
      mana: '{C}'
      battlefield: [Magewright's Stone, Shivan Dragon, { card: Llanowar Elves, tapped: true }]
  steps:
    - illegal: { activate: Magewright's Stone, targets: [Shivan Dragon] }
    - { activate: Magewright's Stone, targets: [Llanowar Elves] }
    - resolve: all
    - expect: { cards: { Llanowar Elves: { tapped: false } } }

- name: '605.1 Moonsilver Key finds an artifact with a mana ability, even a triggered one'
  setup:
    A:
      {
        mana: '{C}',
        battlefield: [Moonsilver Key],
        library: [Bonesplitter, Sol Ring, Mana Flare, Gauntlet of Might],
      }
  steps:
    - activate: Moonsilver Key
    - fork: a triggered mana ability
      do:
        - { resolve: all, answers: [Gauntlet of Might] }
        - expect: { A: { hand: [Gauntlet of Might] } }
    - { resolve: all, answers: [Sol Ring] }
    - expect: { A: { hand: [Sol Ring] } }

- name: Raggadragga helps only the creatures that have a mana ability
  setup:
    A: { battlefield: ['Raggadragga, Goreguts Boss', Llanowar Elves, Prodigal Pyromancer] }
  steps:
    - expect: { cards: { Llanowar Elves: { pt: 3/3 }, Prodigal Pyromancer: { pt: 1/1 } } }

- name: Skemfar Shadowsage counts the largest tribe, with changelings
  setup:
    A:
      mana: '{B}{B}{B}{B}'
      hand: [Skemfar Shadowsage]
      battlefield: [Llanowar Elves, Universal Automaton, Grizzly Bears]
    B: { battlefield: [Llanowar Elves] }
  steps:
    - cast: Skemfar Shadowsage
    - { resolve: all, answers: [{ modes: [1] }] }
    - expect: { B: { life: 17 } }

- name: Coat of Arms counts each other creature once, whoever controls it
  setup:
    A: { mana: '{R}', hand: [Shock], battlefield: [Coat of Arms, Llanowar Elves, Hill Giant] }
    B: { battlefield: [Elvish Mystic] }
  steps:
    - expect: { cards: { Llanowar Elves: { pt: 2/2 }, Hill Giant: { pt: 3/3 } } }
    - { cast: Shock, targets: [Elvish Mystic] }
    - resolve: all
    - expect: { cards: { Llanowar Elves: { pt: 1/1 } } }

- name: '701.50c Lethal Scheme: those that convoked connive in the chosen order, even one that has died'
  setup:
    A:
      mana: '{B}{B}'
      hand: [Lethal Scheme]
      battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]
      library: [Opt, Forest, Island]
    B: { mana: '{R}', hand: [Shock], battlefield: [Craw Wurm] }
  steps:
    - { cast: Lethal Scheme, targets: [Craw Wurm], pay: [Grizzly Bears, Hill Giant] }
    - fork: the Bears die first
      do:
        - { by: B, cast: Shock, targets: [Grizzly Bears] }
        - { resolve: all, answers: [Hill Giant] }
        - expect: { A: { library: [Island], hand: 0 }, cards: { Hill Giant: { pt: 4/4 } } }
    - { resolve: all, answers: [Hill Giant] }
    - expect:
        A: { library: [Island], graveyard: [Opt, Forest, Lethal Scheme] }
        cards: { Hill Giant: { pt: 4/4 }, Grizzly Bears: { pt: 2/2 }, Llanowar Elves: { pt: 1/1 } }

- name: '701.44d Hakbal: each Merfolk explores, one after another'
  setup:
    A:
      battlefield: [Hakbal of the Surging Soul, Coral Merfolk, Grizzly Bears]
      library: [Forest, Opt, Island]
  steps:
    - goto: beginCombat
    - { resolve: all, answers: [Coral Merfolk, false] }
    - expect:
        A: { hand: [Forest], library: [Opt, Island] }
        cards: { Hakbal of the Surging Soul: { pt: 4/4 }, Coral Merfolk: { pt: 2/1 } }

- name: "Marvin has the abilities of its controller's creatures while they are there"
  setup:
    A: { battlefield: ['Marvin, Murderous Mimic', Prodigal Pyromancer] }
    B: { mana: '{R}', hand: [Shock], battlefield: [Prodigal Sorcerer] }
  steps:
    - fork: the lender dies
      do:
        - { by: B, cast: Shock, targets: [Prodigal Pyromancer] }
        - resolve: all
        - illegal: { activate: 'Marvin, Murderous Mimic', targets: [B] }
    - { activate: 'Marvin, Murderous Mimic', targets: [B] }
    - resolve: all
    - expect: { B: { life: 19 } }

- name: '613.8a Marvin also has an ability that a later Aura gives another creature'
  setup:
    A:
      battlefield:
        [
          'Marvin, Murderous Mimic',
          Grizzly Bears,
          { card: Hermetic Study, attachedTo: Grizzly Bears },
        ]
  steps:
    - { activate: 'Marvin, Murderous Mimic', targets: [B] }
    - resolve: all
    - expect: { B: { life: 19 }, cards: { Grizzly Bears: { tapped: false } } }

- name: Experiment Kraj gains an ability with the counter
  setup:
    A: { mana: '{G}', hand: [Battlegrowth], battlefield: [Experiment Kraj] }
    B: { battlefield: [Prodigal Pyromancer] }
  steps:
    - illegal: { activate: Experiment Kraj, targets: [B] }
    - { cast: Battlegrowth, targets: [Prodigal Pyromancer] }
    - resolve: all
    - { activate: Experiment Kraj, ability: '{T}: This creature deals', targets: [B] }
    - resolve: all
    - expect: { B: { life: 19 } }

- name: '614.12 Recommission gives a counter only to what enters as a creature'
  setup:
    A:
      battlefield: [2 Plains, 4 Island]
      hand: [Recommission, March of the Machines]
      graveyard: [Grizzly Bears, Mind Stone]
  steps:
    - fork: a creature
      do:
        - { cast: Recommission, targets: [Grizzly Bears] }
        - resolve: all
        - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }
    - fork: an artifact
      do:
        - { cast: Recommission, targets: [Mind Stone] }
        - resolve: all
        - expect: { cards: { Mind Stone: { counters: { '+1/+1': 0 } } } }
    - { cast: March of the Machines, pay: [Island, Island, Island, Island] }
    - resolve: all
    - { cast: Recommission, targets: [Mind Stone] }
    - resolve: all
    - expect: { cards: { Mind Stone: { pt: 3/3 } } }

- name: Heroic Return gives counters only to a Hero
  setup:
    A:
      {
        battlefield: [6 Plains],
        hand: [Heroic Return],
        graveyard: [Grizzly Bears, Universal Automaton],
      }
  steps:
    - fork: no Hero
      do:
        - { cast: Heroic Return, targets: [Grizzly Bears] }
        - resolve: all
        - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }
    - { cast: Heroic Return, targets: [Universal Automaton] }
    - resolve: all
    - expect: { cards: { Universal Automaton: { pt: 3/3 } } }

- name: "Teferi's Time Twist returns a creature with a counter"
  setup:
    A: { mana: '{U}{U}', hand: [Teferi's Time Twist], battlefield: [Grizzly Bears] }
  steps:
    - { cast: Teferi's Time Twist, targets: [Grizzly Bears] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }

- name: Morophon takes off one mana of each colour, and no generic mana
  cards:
    - {
        name: Twin Bear,
        type_line: Creature — Bear,
        mana_cost: '{W/B}{W/U}{G/P}',
        power: '1',
        toughness: '1',
      }
    - {
        name: Deep Bear,
        type_line: Creature — Bear,
        mana_cost: '{G}{G}',
        power: '1',
        toughness: '1',
      }
  setup:
    A:
      hand: [Grizzly Bears, Twin Bear, Deep Bear, Llanowar Elves, Wastes]
      battlefield: [{ card: 'Morophon, the Boundless', chosen: Bear }]
  steps:
    - illegal: { cast: Grizzly Bears }
    - illegal: { cast: Llanowar Elves }
    - play: Wastes
    - illegal: { cast: Deep Bear }
    - cast: Grizzly Bears
    - resolve: all
    - { cast: Twin Bear, answers: ['{G}'] }
    - resolve: all
    - expect: { A: { life: 20, battlefield: { Grizzly Bears: 1, Twin Bear: 1 } } }

- name: '106.12a Forsaken Monument adds {C} only to {C}'
  setup:
    A:
      {
        hand: [Mind Stone, Grizzly Bears, Hill Giant],
        battlefield: [Forsaken Monument, Karplusan Forest, Mountain],
      }
  steps:
    - illegal: { cast: Hill Giant }
    - { cast: Mind Stone, pay: [Karplusan Forest] }
    - resolve: all
    - expect: { A: { life: 22 }, cards: { Mountain: { tapped: false } } }

- name: '728.1 Rad counters mill their player, and each nonland card costs a life and a counter'
  setup:
    A: { battlefield: [Glowing One] }
    B: { library: [Island, Opt, Forest, Shock, Swamp, 5 Plains] }
  steps:
    - attack: [Glowing One]
    - goto: main2
    - goto: { turn: 2, step: main1 }
    - resolve: all
    - expect: { A: { life: 22, graveyard: 0 }, B: { life: 16, graveyard: 4 } }
    - goto: { turn: 4, step: main1 }
    - resolve: all
    - expect: { A: { life: 22 }, B: { life: 16, graveyard: 6 } }

- name: Zellix triggers once for each player who mills creature cards
  cards:
    - {
        name: Erode,
        type_line: Sorcery,
        mana_cost: '{0}',
        oracle_text: Each player mills two cards.,
      }
  setup:
    A: { hand: [Erode], battlefield: ['Zellix, Sanity Flayer'], library: [2 Grizzly Bears] }
    B: { library: [Hill Giant, Opt] }
    C: { library: [2 Opt] }
  steps:
    - cast: Erode
    - resolve: all
    - expect: { A: { battlefield: { Horror: 2 } } }

- name: Screeching Scorchbeast counts the nonland cards that all players mill
  cards:
    - {
        name: Erode,
        type_line: Sorcery,
        mana_cost: '{0}',
        oracle_text: Each player mills two cards.,
      }
  setup:
    A: { hand: [Erode], battlefield: [Screeching Scorchbeast], library: [2 Opt] }
    B: { library: [Forest, Opt] }
  steps:
    - cast: Erode
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: 4 } }

- name: 'Infesting Radroach returns when an opponent mills, and not its owner'
  setup:
    A: { mana: '{U}', hand: [Tome Scour], graveyard: [Infesting Radroach], library: [Opt] }
    B: { library: [Opt] }
  steps:
    - fork: its owner mills
      do:
        - { cast: Tome Scour, targets: [A] }
        - resolve: all
        - expect: { A: { hand: 0 } }
    - { cast: Tome Scour, targets: [B] }
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: [Infesting Radroach] } }

- name: "Karn's Sylex forbids life for spells and abilities, but not for mana"
  setup:
    A: { hand: [Gut Shot, Opt], battlefield: [Polluted Delta] }
    B: { hand: [Shock], battlefield: [Karn's Sylex, Mana Confluence] }
  steps:
    - illegal: { cast: Gut Shot, targets: [B] }
    - illegal: { activate: Polluted Delta }
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { life: 18 }, B: { life: 19 } }

- name: Yasharn forbids life and nonland sacrifices for mana too, and allows a land
  setup:
    A:
      hand: [Shock]
      battlefield: [Mana Confluence, Lotus Petal, Viscera Seer, Evolving Wilds]
      library: [Forest]
    B: { battlefield: ['Yasharn, Implacable Earth'] }
  steps:
    - illegal: { cast: Shock, targets: [B] }
    - illegal: { activate: Lotus Petal }
    - illegal: { activate: Viscera Seer }
    - activate: Evolving Wilds
    - { resolve: all, answers: [Forest] }
    - expect: { A: { battlefield: { Forest: 1 } } }

- name: Angel of Jubilation leaves only the noncreature artifacts for an Ironworks
  setup:
    A: { hand: [Mind Stone, Juggernaut], battlefield: [Krark-Clan Ironworks, 2 Ornithopter] }
    B: { battlefield: [Angel of Jubilation] }
  steps:
    - illegal: { cast: Juggernaut }
    - { cast: Mind Stone, pay: [Krark-Clan Ironworks] }
    - resolve: all
    - expect: { A: { graveyard: [Krark-Clan Ironworks] } }

- name: World War Hulk makes only the next red or green creature spell free, a commander too
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}'
      hand: [World War Hulk, Craw Wurm, Serra Angel, Memnite, Ornithopter, Shock]
      command: ['Raggadragga, Goreguts Boss']
  steps:
    - cast: World War Hulk
    - resolve: all
    - illegal: { cast: Serra Angel }
    - illegal: { cast: Shock, targets: [B] }
    - cast: Memnite
    - resolve: all
    - fork: the commander
      do:
        - { cast: 'Raggadragga, Goreguts Boss', using: [free] }
        - resolve: all
        - illegal: { cast: Craw Wurm }
    - fork: a later turn
      do:
        - goto: { turn: 3, step: main1 }
        - resolve: all
        - illegal: { cast: Craw Wurm }
    - { cast: Craw Wurm, using: [free] }
    - resolve: all
    - illegal: { cast: 'Raggadragga, Goreguts Boss' }

- name: World War Hulk doubles a creature and gives it trample for the turn
  setup:
    step: draw
    A: { battlefield: [{ card: World War Hulk, counters: { lore: 2 } }, Craw Wurm] }
  steps:
    - goto: main1
    - resolve: all
    - expect: { cards: { Craw Wurm: { pt: 12/8, has: [trample] } } }
    - goto: { turn: 2, step: upkeep }
    - expect: { cards: { Craw Wurm: { pt: 6/4, lacks: [trample] } } }

- name: As Foretold pays for one small spell each turn, and allows no other zone
  setup:
    A:
      hand: [Grizzly Bears, Hill Giant, Shock]
      graveyard: [Opt]
      battlefield: [{ card: As Foretold, counters: { time: 2 } }]
  steps:
    - illegal: { cast: Hill Giant }
    - illegal: { cast: Opt }
    - cast: Grizzly Bears
    - resolve: all
    - illegal: { cast: Shock, targets: [B] }
    - goto: { turn: 2, step: upkeep }
    - { by: A, cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 18 } }

- name: Tlincalli Hunter pays for a creature spell from exile, and not from a hand
  setup:
    A:
      mana: '{G}{G}'
      hand: [Tlincalli Hunter, Hill Giant]
      graveyard: [Craw Wurm]
      battlefield: [Tlincalli Hunter]
  steps:
    - illegal: { cast: Hill Giant }
    - { cast: Retrieve Prey, targets: [Craw Wurm] }
    - resolve: all
    - cast: Craw Wurm
    - resolve: all
    - expect: { A: { battlefield: { Craw Wurm: 1 } } }

- name: '702.74a Ashling lets an Elemental be evoked for {4}, and sacrifices only that one'
  setup:
    A:
      battlefield: ['Ashling, the Limitless', 5 Mountain]
      hand: [Air Elemental, Fire Elemental, Serra Angel, Mulldrifter]
  steps:
    - illegal: { cast: Serra Angel }
    - fork: the mana cost
      do:
        - cast: Fire Elemental
        - resolve: all
        - expect: { A: { graveyard: 0 } }
    - fork: a card with evoke of its own
      do:
        - { cast: Mulldrifter, using: [granted evoke] }
        - { resolve: top, answers: [{ order: ['Mulldrifter: evoke', 'Mulldrifter: When'] }] }
        - expect: { stack: 2 }
    - { cast: Air Elemental, using: [granted evoke] }
    - resolve: all
    - expect:
        A: { graveyard: [Air Elemental] }
        cards: { Air Elemental: { token: true, has: [haste] } }

- name: Forge Anew makes only the first equip of the turn free
  setup:
    A: { battlefield: [Forge Anew, Colossus Hammer, Bonesplitter, Grizzly Bears] }
  steps:
    - fork: another player's turn
      do:
        - goto: { turn: 2, step: main1 }
        - illegal: { by: A, activate: Bonesplitter, targets: [Grizzly Bears] }
    - { activate: Colossus Hammer, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 12/12 } } }
    - illegal: { activate: Bonesplitter, targets: [Grizzly Bears] }

- name: 'Bruenor: a first equip that is paid for uses up the offer'
  setup:
    A: { battlefield: [Bruenor Battlehammer, Colossus Hammer, Bonesplitter, Plains] }
  steps:
    - { activate: Bonesplitter, targets: [Bruenor Battlehammer] }
    - resolve: all
    - expect: { cards: { Plains: { tapped: true } } }
    - illegal: { activate: Colossus Hammer, targets: [Bruenor Battlehammer] }

- name: '702.153b Silverquill gives casualty, and each instance is paid by itself'
  setup:
    A:
      mana: '{R}'
      hand: [Shock]
      battlefield: ['Silverquill, the Disputant', 'Anhelo, the Painter', Grizzly Bears]
  steps:
    - fork: unpaid
      do:
        - { cast: Shock, targets: [B] }
        - resolve: all
        - expect: { B: { life: 18 } }
    - { cast: Shock, targets: [B], using: [casualty], answers: [Grizzly Bears] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 16 }, A: { graveyard: { Grizzly Bears: 1 } } }

- name: '702.144a Silverquill Lecturer lets a creature spell be demonstrated'
  setup:
    A: { mana: '{G}{G}', hand: [Grizzly Bears], battlefield: [Silverquill Lecturer] }
  steps:
    - cast: Grizzly Bears
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Grizzly Bears: 2 } }, B: { battlefield: [Grizzly Bears] } }

- name: Scourge of Nel Toth is cast from a graveyard for {B}{B} and two creatures
  setup:
    A:
      {
        mana: '{B}{B}',
        hand: [Memnite],
        graveyard: [Scourge of Nel Toth],
        battlefield: [Grizzly Bears],
      }
  steps:
    - illegal: { cast: Scourge of Nel Toth, using: [sacrifice] }
    - cast: Memnite
    - resolve: all
    - { cast: Scourge of Nel Toth, using: [sacrifice] }
    - resolve: all
    - expect: { A: { battlefield: [Scourge of Nel Toth] } }

- name: Izzet Chemister casts any number of the cards that it exiled, and no others
  setup:
    A:
      mana: '{R}{R}'
      battlefield: [Izzet Chemister]
      exile:
        [
          { card: Shock, exiledWith: Izzet Chemister },
          { card: Opt, exiledWith: Izzet Chemister },
          Lava Axe,
        ]
  steps:
    - { activate: Izzet Chemister, ability: '{1}{R}' }
    - { resolve: all, answers: [Shock, B, []] }
    - expect: { B: { life: 18 }, A: { exile: [Opt, Lava Axe] } }

- name: Arcane Bombardment casts copies, and the cards stay exiled
  setup:
    A:
      { mana: '{R}', hand: [Shock], graveyard: [Lightning Bolt], battlefield: [Arcane Bombardment] }
  steps:
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [true, Lightning Bolt, B] }
    - expect: { B: { life: 15 }, A: { exile: [Lightning Bolt] } }

- name: Increasing Vengeance makes two copies from a graveyard, each with a new target
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}', hand: [Shock], graveyard: [Increasing Vengeance] }
    B: { battlefield: [Grizzly Bears, Llanowar Elves] }
  steps:
    - { cast: Shock, targets: [B] }
    - { cast: Increasing Vengeance, using: [flashback], targets: [Shock] }
    - { resolve: all, answers: [true, Grizzly Bears, Llanowar Elves] }
    - expect: { B: { life: 18, battlefield: 0 } }

- name: Diluvian Primordial exiles the spells that it casts
  setup:
    A: { battlefield: [7 Island], hand: [Diluvian Primordial] }
    B: { graveyard: [Shock, Opt] }
    C: { graveyard: [Lava Axe] }
  steps:
    - cast: Diluvian Primordial
    - { resolve: all, answers: [[Shock, Lava Axe], true, Shock, B, []] }
    - expect: { B: { life: 18, exile: [Shock], graveyard: [Opt] }, C: { graveyard: [Lava Axe] } }

- name: Quick Sliver lets an opponent cast a Sliver, and nothing else, at any time
  setup:
    A: { battlefield: [Quick Sliver] }
    B: { battlefield: [2 Forest], hand: [Muscle Sliver, Grizzly Bears] }
  steps:
    - illegal: { by: B, cast: Grizzly Bears }
    - { by: B, cast: Muscle Sliver }
    - expect: { stack: [Muscle Sliver] }

- name: Chaos Wand puts back what was not cast
  setup:
    A: { battlefield: [Chaos Wand, 4 Wastes] }
    B: { library: [Forest, Shock, Island] }
  steps:
    - { activate: Chaos Wand, targets: [B] }
    - fork: declined
      do:
        - { resolve: all, answers: [false] }
        - expect: { B: { library: 3, exile: 0 } }
    - { resolve: all, answers: [true, B] }
    - expect: { B: { life: 18, library: [Island, Forest], graveyard: [Shock] } }

- name: '608.2h Deadly Tempest goes by who controlled each creature that was destroyed'
  setup:
    A:
      battlefield: [6 Swamp, { card: Hill Giant, owner: B }, { card: Grizzly Bears, token: true }]
      hand: [Deadly Tempest]
    B: { battlefield: [Darksteel Myr, Llanowar Elves] }
  steps:
    - cast: Deadly Tempest
    - resolve: all
    - expect: { A: { life: 18 }, B: { life: 19 } }

- name: '608.2h Oversimplify counts the power that the creatures last had'
  setup:
    A:
      battlefield: [3 Forest, 2 Island, Glorious Anthem, { card: Hill Giant, owner: B }]
      hand: [Oversimplify]
  steps:
    - cast: Oversimplify
    - resolve: all
    - expect: { B: { battlefield: 0 }, cards: { Fractal: { counters: { '+1/+1': 4 } } } }

- name: Minds Aglow draws as many cards as all players paid mana
  setup:
    A: { battlefield: [3 Island], hand: [Minds Aglow] }
    B: { battlefield: [3 Forest] }
    C: { battlefield: [Swamp] }
  steps:
    - cast: Minds Aglow
    - answer: { A: [true, 2], B: [true, 1], C: [false] }
    - resolve: all
    - expect: { A: { hand: 3 }, B: { hand: 3 }, C: { hand: 3 } }

- name: "Kaalia's creature attacks the same opponent"
  setup:
    A: { battlefield: [Kaalia of the Vast], hand: [Serra Angel] }
    B: {}
    C: {}
  steps:
    - attack: [{ Kaalia of the Vast: C }]
    - { resolve: all, answers: [true] }
    - expect: { cards: { Serra Angel: { tapped: true, attacking: C } } }

- name: Sarkhan becomes a copy of the Dragon that entered, with his own name
  setup:
    A: { battlefield: ['Sarkhan, Soul Aflame', 5 Mountain], hand: [Shivan Dragon] }
  steps:
    - cast: Shivan Dragon
    - { resolve: all, answers: [true] }
    - expect: { cards: { 'Sarkhan, Soul Aflame': { pt: 5/5, has: [flying], is: [legendary] } } }

- name: '608.2h Zurgo Stormrender asks whether the token was attacking as it left'
  setup:
    A: { mana: '{R}', battlefield: [Zurgo Stormrender, Mountain], hand: [Shock] }
  steps:
    - attack: [Zurgo Stormrender]
    - resolve: all
    - fork: it dies in combat
      do:
        - { cast: Shock, targets: [Warrior] }
        - resolve: all
        - expect: { A: { hand: [Wastes] }, B: { life: 20 } }
    - goto: end
    - resolve: all
    - expect: { A: { hand: [Shock] }, B: { life: 15 } }

- name: '615.5 Inkshield makes a token for each point of combat damage'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, Mountain], hand: [Shock] }
    B: { battlefield: [3 Plains, 2 Swamp], hand: [Inkshield] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - { by: B, cast: Inkshield }
    - resolve: all
    - goto: main2
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 18, battlefield: { Inkling: 5 } } }

- name: '615.5 Test of Faith gives a counter for each point that it prevents'
  setup:
    A: { battlefield: [Grizzly Bears, 2 Plains, Mountain], hand: [Test of Faith, Shock] }
  steps:
    - { cast: Test of Faith, targets: [Grizzly Bears], pay: [Plains, Plains] }
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/4, damage: 0 } } }

- name: "Winding Constrictor adds to its controller's counters, and not to an opponent's"
  setup:
    A: { mana: '{G}{G}{G}', battlefield: [Winding Constrictor], hand: [Battlegrowth] }
    B: { battlefield: [Glistener Elf] }
  steps:
    - fork: an opponent's creature
      do:
        - { cast: Battlegrowth, targets: [Glistener Elf] }
        - resolve: all
        - expect: { cards: { Glistener Elf: { pt: 2/2 } } }
    - { cast: Battlegrowth, targets: [Winding Constrictor] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - attack: [Glistener Elf]
    - block: {}
    - goto: main2
    - expect: { A: { poison: 2 }, cards: { Winding Constrictor: { pt: 4/5 } } }

- name: Aether Refinery doubles the energy that its controller gets
  setup:
    A: { battlefield: [Aether Refinery] }
  steps:
    - activate: Aether Refinery
    - { resolve: all, answers: [true, 2] }
    - expect: { cards: { Aetherborn: { pt: 2/2 } } }

- name: Finale of Glory also makes Angels only for an X of 10
  setup:
    A: { battlefield: [12 Plains], hand: [Finale of Glory] }
  steps:
    - fork: nine
      do:
        - { cast: Finale of Glory, x: 9 }
        - resolve: all
        - expect: { A: { battlefield: 21 } }
    - { cast: Finale of Glory, x: 10 }
    - resolve: all
    - expect: { A: { battlefield: { Soldier: 10, Angel: 10 } } }

- name: '508.3e Emberwilde Captain answers one attack on its controller, and none on another player'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Emberwilde Captain] }
    B: { battlefield: [2 Grizzly Bears], hand: [Opt] }
    C: {}
  steps:
    - cast: Emberwilde Captain
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - fork: another player
      do:
        - attack: [{ Grizzly Bears: C }]
        - expect: { stack: 0 }
    - attack: [{ Grizzly Bears: A }, { Grizzly Bears: A }]
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'Gahiji helps attacks on opponents and their planeswalkers, and not on its controller'
  setup:
    active: B
    A: { battlefield: ['Gahiji, Honored One'] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: { battlefield: [Jace Beleren] }
  steps:
    - attack: [{ Grizzly Bears: Jace Beleren }, { Hill Giant: A }]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/2 }, Hill Giant: { pt: 3/3 } } }

- name: Bismuth Mindrender costs life equal to the mana value of the spell
  setup:
    A: { battlefield: [Bismuth Mindrender] }
    B: { library: [Forest, Craw Wurm] }
  steps:
    - attack: [Bismuth Mindrender]
    - answer: { A: [true] }
    - goto: main2
    - expect: { A: { life: 14, battlefield: { Craw Wurm: 1 } } }

- name: 'Bruenor: the first equip may be free though its cost could be paid'
  setup:
    A: { battlefield: [Bruenor Battlehammer, Bonesplitter, Plains] }
  steps:
    - { activate: Bonesplitter, targets: [Bruenor Battlehammer], using: [free] }
    - resolve: all
    - expect: { cards: { Plains: { tapped: false }, Bruenor Battlehammer: { pt: 9/3 } } }

- name: '701.3d Grafted Wargear costs the creature that it leaves, and nothing at first'
  setup:
    A:
      { mana: '{R}{R}', hand: [Shatter], battlefield: [Grafted Wargear, Grizzly Bears, Hill Giant] }
  steps:
    - fork: it is destroyed unattached
      do:
        - { cast: Shatter, targets: [Grafted Wargear] }
        - resolve: top
        - expect: { stack: 0 }
    - { activate: Grafted Wargear, targets: [Grizzly Bears] }
    - resolve: top
    - expect: { stack: 0, cards: { Grizzly Bears: { pt: 5/4 } } }
    - fork: it is destroyed
      do:
        - { cast: Shatter, targets: [Grafted Wargear] }
        - resolve: all
        - expect: { A: { battlefield: [Hill Giant] } }
    - { activate: Grafted Wargear, targets: [Hill Giant] }
    - resolve: all
    - expect: { A: { graveyard: [Grizzly Bears] }, cards: { Hill Giant: { pt: 6/5 } } }

- name: "702.122e Mobilizer Mech triggers on its own crew ability, and not on another's"
  setup:
    A: { battlefield: [Mobilizer Mech, Smuggler's Copter, Hill Giant] }
  steps:
    - fork: the other is crewed
      do:
        - { activate: Smuggler's Copter, answers: [Hill Giant] }
        - resolve: top
        - expect: { stack: 0 }
    - { activate: Mobilizer Mech, answers: [Hill Giant] }
    - { resolve: all, answers: [Smuggler's Copter] }
    - expect: { cards: { Smuggler's Copter: { is: [creature] } } }

- name: '610.4 Out of Time keeps creatures phased out through untap steps, until it leaves'
  setup:
    A: { battlefield: [3 Plains, Hill Giant], hand: [Out of Time] }
    B:
      mana: '{W}{W}'
      hand: [Disenchant]
      battlefield:
        [{ card: Grizzly Bears, tapped: true }, { card: Bonesplitter, attachedTo: Grizzly Bears }]
  steps:
    - cast: Out of Time
    - resolve: top
    - fork: it leaves first
      do:
        - { by: B, cast: Disenchant, targets: [Out of Time] }
        - resolve: all
        - expect: { B: { battlefield: [Grizzly Bears, Bonesplitter] } }
    - resolve: all
    - expect: { B: { battlefield: 0 }, cards: { Out of Time: { counters: { time: 2 } } } }
    - goto: { turn: 4, step: main1 }
    - expect: { B: { battlefield: 0 } }
    - goto: { turn: 5, step: main1 }
    - expect:
        A: { graveyard: [Out of Time], battlefield: { Hill Giant: 1 } }
        cards: { Grizzly Bears: { pt: 4/2, tapped: false } }

- name: '113.11 Archetype of Imagination: flying is not gained later, but the rest of the effect is'
  setup:
    A:
      {
        mana: '{W}{W}{B}{B}{B}',
        hand: [Mighty Leap, Murder],
        battlefield: [Grizzly Bears, Serra Angel],
      }
    B: { battlefield: [Archetype of Imagination] }
  steps:
    - { cast: Mighty Leap, targets: [Grizzly Bears], answers: [white] }
    - resolve: all
    - expect:
        cards: { Grizzly Bears: { pt: 4/4, lacks: [flying] }, Serra Angel: { lacks: [flying] } }
    - { cast: Murder, targets: [Archetype of Imagination] }
    - resolve: all
    - expect:
        cards: { Grizzly Bears: { pt: 4/4, lacks: [flying] }, Serra Angel: { has: [flying] } }

- name: '113.11 Arcane Lighthouse bars hexproof from a later Equipment, until end of turn'
  setup:
    active: B
    A: { battlefield: [Arcane Lighthouse, Wastes] }
    B: { battlefield: [Grizzly Bears, Swiftfoot Boots, Forest] }
  steps:
    - { by: A, activate: Arcane Lighthouse, ability: '{1}' }
    - resolve: all
    - { activate: Swiftfoot Boots, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { has: [haste], lacks: [hexproof] } } }
    - goto: { turn: 2, step: upkeep }
    - expect: { cards: { Grizzly Bears: { has: [hexproof] } } }

- name: "107.3m Thieving Skydiver's trigger knows the X of its kicker, which can't be 0"
  setup:
    A: { battlefield: [3 Island], hand: [Thieving Skydiver] }
    B: { battlefield: [Bonesplitter, Mind Stone] }
  steps:
    - illegal: { cast: Thieving Skydiver, using: [kicker], x: 0 }
    - fork: unkicked
      do:
        - cast: Thieving Skydiver
        - resolve: all
        - expect: { B: { battlefield: 2 } }
    - { cast: Thieving Skydiver, using: [kicker], x: 1 }
    - resolve: all
    - expect: { B: { battlefield: [Mind Stone] }, cards: { Thieving Skydiver: { pt: 4/1 } } }

- name: 'Thieving Skydiver cannot be kicked with no mana to spare'
  setup:
    A: { battlefield: [2 Island], hand: [Thieving Skydiver] }
  steps:
    - illegal: { cast: Thieving Skydiver, using: [kicker] }

- name: '702.141a Sliver Gravemother gives Slivers encore for their mana value'
  setup:
    A:
      {
        battlefield: [Sliver Gravemother, 2 Wastes],
        graveyard: [Muscle Sliver, Horned Sliver, Grizzly Bears],
      }
  steps:
    - illegal: { activate: Horned Sliver }
    - illegal: { activate: Grizzly Bears }
    - activate: Muscle Sliver
    - resolve: all
    - expect: { cards: { Muscle Sliver: { token: true, has: [haste] } } }

- name: Furious Rise lets only its latest card be played, and that even after it has left
  setup:
    A:
      battlefield: [Furious Rise, Craw Wurm, Mountain]
      library: [Shock, Wastes, Lightning Bolt, 3 Wastes]
    B: { battlefield: [2 Plains], hand: [Disenchant] }
  steps:
    - goto: { turn: 2, step: main1 }
    - fork: the first card
      do:
        - { by: B, cast: Disenchant, targets: [Furious Rise] }
        - resolve: all
        - goto: { turn: 4, step: main1 }
        - { by: A, cast: Shock, targets: [B] }
        - expect: { stack: [Shock] }
    - goto: { turn: 4, step: main1 }
    - illegal: { by: A, cast: Shock, targets: [B] }
    - { by: A, cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - goto: end
    - expect: { B: { life: 17 }, A: { exile: [Shock] } }

- name: Verdeloth makes X Saprolings, and a creature of both types gets only one bonus
  setup:
    A: { battlefield: [8 Forest, Universal Automaton], hand: [Verdeloth the Ancient] }
  steps:
    - { cast: Verdeloth the Ancient, using: [kicker], x: 2 }
    - resolve: all
    - expect:
        A: { battlefield: { Saproling: 2 } }
        cards: { Universal Automaton: { pt: 2/2 }, Verdeloth the Ancient: { pt: 4/7 } }

- name: Mindlink Mech copies the creature that crewed it
  setup:
    A: { battlefield: [Mindlink Mech, Vampire Nighthawk, Grizzly Bears] }
  steps:
    - { activate: Mindlink Mech, answers: [[Vampire Nighthawk]] }
    - resolve: all
    - expect: { cards: { Vampire Nighthawk: { pt: 4/3, is: [Vehicle], has: [lifelink] } } }

- name: Ghost Ark gives unearth to artifact creature cards once it is crewed
  setup:
    A: { battlefield: [Ghost Ark, Grizzly Bears, 3 Wastes], graveyard: [Juggernaut] }
  steps:
    - illegal: { activate: Juggernaut }
    - { activate: Ghost Ark, answers: [Grizzly Bears] }
    - resolve: all
    - activate: Juggernaut
    - resolve: all
    - expect: { cards: { Juggernaut: { has: [haste] } } }

- name: White Lotus Tile pays with as much mana as the largest tribe
  setup:
    A:
      battlefield: [White Lotus Tile, 2 Grizzly Bears, Hill Giant]
      hand: [Mind Stone, Gray Ogre]
  steps:
    - illegal: { cast: Gray Ogre }
    - cast: Mind Stone
    - expect: { stack: [Mind Stone] }

- name: '702.44a Solar Array gives the next artifact spell sunburst, of the kind that fits it'
  setup:
    A: { battlefield: [Solar Array, Forest, 2 Island], hand: [Mind Stone, Bronze Sable] }
  steps:
    - { activate: Solar Array, answers: [red] }
    - fork: a noncreature artifact
      do:
        - { cast: Mind Stone, pay: [Forest] }
        - resolve: all
        - expect: { cards: { Mind Stone: { counters: { charge: 2, '+1/+1': 0 } } } }
    - { cast: Bronze Sable, pay: [Forest] }
    - resolve: all
    - { cast: Mind Stone, pay: [Island, Island] }
    - resolve: all
    - expect: { cards: { Bronze Sable: { pt: 4/3 }, Mind Stone: { counters: { charge: 0 } } } }

- name: "702.44d Lux Artillery's sunburst works beside a spell's own"
  setup:
    A: { battlefield: [Lux Artillery, Forest, Island, Swamp], hand: [Suntouched Myr] }
  steps:
    - cast: Suntouched Myr
    - resolve: all
    - expect: { cards: { Suntouched Myr: { pt: 6/6 } } }

- name: 610.3b Palace Jailer exiles nothing if an opponent is crowned before its ability is on the stack
  strict: false
  cards:
    - name: Puppet Court
      type_line: Sorcery
      mana_cost: '{0}'
      oracle_text: Return target creature card from your graveyard to the battlefield. Target opponent becomes the monarch.
  setup:
    A: { hand: [Puppet Court], graveyard: [Palace Jailer] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - cast: Puppet Court
    - resolve: all
    - expect: { A: { battlefield: [Palace Jailer] }, B: { battlefield: [Grizzly Bears] } }

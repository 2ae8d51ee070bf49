# A scenario for each rewording of a card about costs, mana, casting or permissions.
- name: "Vincent's Limit Break: the second tier makes a 5/2 that comes back"
  setup:
    A:
      { mana: '{B}{B}{B}{R}', battlefield: [Grizzly Bears], hand: ["Vincent's Limit Break", Shock] }
  steps:
    - { cast: "Vincent's Limit Break", modes: [2], targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 5/2 } } }
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 2/2, tapped: true } } }

- name: 'Kefka, Dancing Mad: a card of each opponent is exiled, and only the owner of a cast one loses life'
  setup:
    A: { battlefield: ['Kefka, Dancing Mad'] }
    B: { graveyard: [Hill Giant] }
    C: { graveyard: [Grizzly Bears] }
  steps:
    - goto: end
    - { resolve: all, answers: [true, Hill Giant, []] }
    - expect:
        {
          A: { life: 40, battlefield: { Hill Giant: 1 } },
          B: { life: 36 },
          C: { life: 40, exile: 1 },
        }

- name: 'Myth Unbound: the second casting costs {1} more, and the return draws a card'
  setup:
    A:
      mana: '{W}{W}{W}{R}'
      battlefield: [Myth Unbound]
      command: [{ card: 'Isamaru, Hound of Konda', commander: true }]
      hand: [Shock]
  steps:
    - cast: Isamaru, Hound of Konda
    - resolve: all
    - { cast: Shock, targets: ['Isamaru, Hound of Konda'] }
    - { resolve: all, answers: [true] }
    - cast: Isamaru, Hound of Konda
    - expect: { A: { hand: 1, mana: '' } }

- name: 'Mana-Charged Dragon: the mana of all players adds up'
  setup:
    A: { battlefield: [Mana-Charged Dragon, 2 Mountain] }
    B: { battlefield: [Forest] }
  steps:
    - attack: [Mana-Charged Dragon]
    - answer: { A: [true, 2], B: [true, 1] }
    - resolve: all
    - expect: { cards: { Mana-Charged Dragon: { pt: 8/5 } } }

- name: 'Hatchery Sliver: a Sliver is replicated for its own mana cost'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}',
        battlefield: [Hatchery Sliver],
        hand: [Metallic Sliver, Llanowar Elves],
      }
  steps:
    - illegal: { cast: Llanowar Elves, using: [replicate] }
    - { cast: Metallic Sliver, using: [replicate, replicate] }
    - resolve: all
    - expect: { A: { mana: '{G}', battlefield: { Metallic Sliver: 3 } } }

- name: 'Djinn Illuminatus: an instant is replicated for its own mana cost'
  setup:
    A: { mana: '{R}{R}{G}', battlefield: [Djinn Illuminatus], hand: [Shock] }
  steps:
    - illegal: { cast: Shock, using: [replicate, replicate] }
    - { cast: Shock, using: [replicate], targets: [B] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 36 } }

- name: 'Rain of Riches: only the first spell that a Treasure paid for cascades'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}', hand: [Rain of Riches, 3 Raging Goblin] }
  strict: false
  steps:
    - cast: Rain of Riches
    - resolve: all
    - cast: Raging Goblin
    - expect: { stack: 1 }
    - resolve: all
    - cast: Raging Goblin
    - expect: { stack: 2 }
    - resolve: all
    - cast: Raging Goblin
    - expect: { stack: 1 }

- name: 'Summon: Esper Valigarmanda: a card of each graveyard is exiled, and red mana casts a blue one'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: ['Summon: Esper Valigarmanda'], graveyard: [Opt] }
    B: { graveyard: [Divination] }
  steps:
    - cast: 'Summon: Esper Valigarmanda'
    - resolve: all
    - expect: { A: { exile: [Opt] }, B: { exile: [Divination] } }
    - goto: { turn: 3, step: main1 }
    - { resolve: top, answers: [true] }
    - expect: { stack: [Opt], A: { mana: '{R}' } }

- name: 'Finale of Promise: with X of 10 both spells are copied twice, and then exiled'
  setup:
    A: { battlefield: [12 Mountain], hand: [Finale of Promise], graveyard: [Shock, Divination] }
  steps:
    - { cast: Finale of Promise, x: 10, targets: [Shock, Divination] }
    - { resolve: all, answers: [true, Shock, B, Divination, false, false] }
    - expect: { A: { hand: 6, exile: [Shock, Divination] }, B: { life: 34 } }

- name: 'The First Tyrannic War: only a creature with {X} gets counters'
  setup:
    A:
      {
        mana: '{G}{U}{R}{C}{C}',
        battlefield: [{ card: Forest, count: 3, tapped: true }],
        hand: [The First Tyrannic War, Endless One, Grizzly Bears],
      }
  steps:
    - cast: The First Tyrannic War
    - fork: No X
      do:
        [
          { resolve: all, answers: [true, Grizzly Bears] },
          { expect: { cards: { Grizzly Bears: { pt: 2/2 } } } },
        ]
    - { resolve: all, answers: [true, Endless One] }
    - expect: { cards: { Endless One: { pt: 3/3 } } }

- name: "Avacyn's Judgment: with madness it divides X damage"
  setup:
    A: { battlefield: [Wild Mongrel, 4 Mountain], hand: ["Avacyn's Judgment"] }
  strict: false
  steps:
    - fork: Cast as usual
      do:
        [
          { cast: "Avacyn's Judgment", targets: [B] },
          { resolve: all },
          { expect: { B: { life: 38 } } },
        ]
    - activate: Wild Mongrel
    - { resolve: all, answers: [true, 3, [B]] }
    - expect: { B: { life: 37 } }

- name: 'From Under the Floorboards: with madness it makes X Zombies'
  setup:
    A: { battlefield: [Wild Mongrel, 6 Swamp], hand: [From Under the Floorboards] }
  strict: false
  steps:
    - fork: Cast as usual
      do:
        [
          { cast: From Under the Floorboards },
          { resolve: all },
          { expect: { A: { life: 43, battlefield: { Zombie: 3 } } } },
        ]
    - activate: Wild Mongrel
    - { resolve: all, answers: [true, 4] }
    - expect: { A: { life: 44, battlefield: { Zombie: 4 } } }

- name: '702.48c Patron of the Nezumi: a Rat pays its own mana cost, and only the opponent loses life'
  setup:
    A:
      {
        mana: '{B}{B}{B}{B}{B}{B}{R}',
        battlefield: [Typhoid Rats],
        hand: [Patron of the Nezumi, Shock],
      }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Patron of the Nezumi, using: [offering] }
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { life: 40 }, B: { life: 39 } }

- name: 'Scarlet Witch, Chaotic Avenger: a noncreature spell is cast, and a Bear is not'
  setup:
    A:
      {
        battlefield: ['Scarlet Witch, Chaotic Avenger'],
        library: [Grizzly Bears, Mind Stone, Wastes],
      }
  steps:
    - attack: ['Scarlet Witch, Chaotic Avenger']
    - { goto: main2, answers: [true] }
    - expect: { A: { battlefield: { Mind Stone: 1 }, exile: 1 } }

- name: 'Saheeli, the Gifted: only the next spell is cheaper for each artifact'
  setup:
    A: { battlefield: ['Saheeli, the Gifted', 2 Memnite], hand: [2 Mind Stone] }
  steps:
    - { activate: 'Saheeli, the Gifted', ability: '+1: Choose' }
    - resolve: all
    - cast: Mind Stone
    - resolve: all
    - illegal: { cast: Mind Stone }

- name: 'Smoldering Stagecoach: the next instant and the next sorcery both cascade'
  setup:
    A:
      {
        battlefield: [Smoldering Stagecoach, Grizzly Bears, 3 Mountain],
        hand: [2 Shock, Lava Spike],
      }
  strict: false
  steps:
    - activate: Smoldering Stagecoach
    - resolve: all
    - attack: [Smoldering Stagecoach]
    - goto: main2
    - { cast: Lava Spike, targets: [B] }
    - { cast: Shock, targets: [B] }
    - { cast: Shock, targets: [B] }
    - expect: { stack: 5 }

- name: 'Verrak, Warped Sengir: paying the life again copies the ability'
  setup:
    A: { mana: '{B}', battlefield: ['Verrak, Warped Sengir', Greed] }
  steps:
    - activate: Greed
    - { resolve: all, answers: [true] }
    - expect: { A: { life: 36, hand: 2 } }

- name: 'Evercoat Ursine: one of the two hidden cards is played'
  setup:
    A:
      battlefield: [Evercoat Ursine]
      exile:
        [
          { card: Forest, exiledWith: Evercoat Ursine },
          { card: Hill Giant, exiledWith: Evercoat Ursine },
        ]
  steps:
    - attack: [Evercoat Ursine]
    - { goto: main2, answers: [true, Forest] }
    - expect: { A: { battlefield: { Forest: 1 }, exile: [Hill Giant] } }

- name: 'Kaza, Roil Chaser: the Wizards are counted as the ability resolves'
  setup:
    A:
      { mana: '{R}{U}{U}', battlefield: ['Kaza, Roil Chaser'], hand: [Divination, Fugitive Wizard] }
  steps:
    - activate: Kaza, Roil Chaser
    - resolve: all
    - cast: Fugitive Wizard
    - resolve: all
    - cast: Divination
    - expect: { A: { mana: '' } }

- name: 'Endurance Bobblehead: one Bobblehead gives one target'
  setup:
    A: { mana: '{C}{C}{C}', battlefield: [Endurance Bobblehead, Grizzly Bears, Hill Giant] }
  steps:
    - illegal:
        { activate: Endurance Bobblehead, ability: '{3}', targets: [Grizzly Bears, Hill Giant] }
    - { activate: Endurance Bobblehead, ability: '{3}', targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/2, has: [indestructible] } } }

- name: 'Haakon, Stromgald Scourge: it is cast only from the graveyard, and then so are Knights'
  setup:
    A:
      mana: '{B}{B}{B}{B}{B}'
      hand: [{ card: 'Haakon, Stromgald Scourge', as: Held }]
      graveyard: [{ card: 'Haakon, Stromgald Scourge', as: Buried }, Black Knight]
  steps:
    - illegal: { cast: Held }
    - illegal: { cast: Black Knight }
    - cast: Buried
    - resolve: all
    - cast: Black Knight

- name: 'Silver-Fur Master: ninjutsu is cheaper, and Ninjas are larger'
  setup:
    A: { battlefield: [Silver-Fur Master, Grizzly Bears, Island], hand: [Ninja of the Deep Hours] }
  steps:
    - attack: [Grizzly Bears]
    - goto: declareBlockers
    - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Silver-Fur Master: { pt: 2/2 } } }
    - activate: Ninja of the Deep Hours
    - resolve: all
    - expect: { cards: { Ninja of the Deep Hours: { pt: 3/3 } } }

- name: 'Gift of Doom: another creature is sacrificed to turn it up, and it enchants a third'
  setup:
    A: { battlefield: [{ card: Gift of Doom, faceDown: true }, Grizzly Bears, Hill Giant] }
  steps:
    - { special: Gift of Doom, answers: [Grizzly Bears, true] }
    - expect:
        {
          A: { graveyard: [Grizzly Bears] },
          cards: { Hill Giant: { has: [deathtouch, indestructible] } },
        }

- name: "Jaya's Phoenix: the next loyalty ability is copied"
  setup:
    A: { battlefield: ["Jaya's Phoenix", Jace Beleren] }
  steps:
    - attack: ["Jaya's Phoenix"]
    - goto: main2
    - { activate: Jace Beleren, ability: '+2' }
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Widespread Brutality: the Army deals damage to each other creature'
  setup:
    A: { mana: '{B}{B}{R}{R}', hand: [Widespread Brutality] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Widespread Brutality
    - resolve: all
    - expect: { A: { battlefield: 1 }, B: { battlefield: [Hill Giant] } }

- name: "Urza's Rage: only the kicked damage cannot be prevented"
  setup:
    A: { battlefield: [12 Mountain], hand: ["Urza's Rage"] }
    B: { battlefield: ['Cho-Manno, Revolutionary'] }
  steps:
    - fork: Not kicked
      do:
        [
          { cast: "Urza's Rage", targets: ['Cho-Manno, Revolutionary'] },
          { resolve: all },
          { expect: { B: { graveyard: 0 } } },
        ]
    - { cast: "Urza's Rage", using: [kicker], targets: ['Cho-Manno, Revolutionary'] }
    - resolve: all
    - expect: { B: { graveyard: 1 } }

- name: 'Multiclass Baldric: each class gives its own keyword'
  setup:
    A:
      {
        battlefield:
          [Grizzly Bears, Fugitive Wizard, { card: Multiclass Baldric, attachedTo: Grizzly Bears }],
      }
  steps:
    - expect: { cards: { Grizzly Bears: { has: [flying], lacks: [lifelink, deathtouch, haste] } } }

- name: 'Contaminated Drink: three cards cost two rad counters'
  setup:
    A: { mana: '{U}{B}{C}{C}{C}', hand: [Contaminated Drink], library: [9 Memnite] }
  steps:
    - { cast: Contaminated Drink, x: 3 }
    - resolve: all
    - goto: { turn: 3, step: beginCombat }
    - expect: { A: { life: 38, hand: 4 } }

- name: 'Vexing Radgull: it gives two rad counters, or else proliferates'
  setup:
    A: { battlefield: [Vexing Radgull] }
    B: { library: [9 Memnite] }
  steps:
    - attack: [Vexing Radgull]
    - goto: { turn: 2, step: beginCombat }
    - expect: { B: { life: 37, graveyard: 2 } }

- name: 'Change of Plans: both connive, and only the chosen one phases out'
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}',
        battlefield: [Grizzly Bears, Hill Giant],
        hand: [Change of Plans],
        library: [9 Memnite],
      }
  strict: false
  steps:
    - { cast: Change of Plans, x: 2, targets: [Grizzly Bears, Hill Giant] }
    - { resolve: all, answers: [Grizzly Bears, [Grizzly Bears]] }
    - expect: { A: { battlefield: [Hill Giant], graveyard: 3 }, cards: { Hill Giant: { pt: 4/4 } } }

- name: "King Narfi's Betrayal: a card of each graveyard can be exiled"
  setup:
    A: { mana: '{U}{B}{B}', hand: ["King Narfi's Betrayal"], graveyard: [Grizzly Bears] }
    B: { graveyard: [Hill Giant] }
  steps:
    - cast: "King Narfi's Betrayal"
    - { resolve: all, answers: [true, true] }
    - expect: { A: { exile: [Grizzly Bears] }, B: { exile: [Hill Giant] } }

- name: 'The Destined Thief: with a full party it draws three cards and discards none'
  setup:
    A: { battlefield: [The Destined Thief, 3 Changeling Outcast] }
  steps:
    - attack: [The Destined Thief]
    - goto: main2
    - expect: { A: { hand: 3, graveyard: 0 } }

- name: 'The Enigma Jewel: it takes four things with abilities, and uses each ability once a turn'
  setup:
    A:
      mana: '{U}{U}{U}{U}{U}{U}{U}{U}{U}'
      battlefield: [The Enigma Jewel, Grizzly Bears, Prodigal Pyromancer]
      graveyard: [Bottle Gnomes, Wild Mongrel, Shivan Dragon]
      hand: [2 Wastes]
  strict: false
  steps:
    - { activate: The Enigma Jewel, ability: Craft }
    - resolve: all
    - expect: { A: { exile: 4, battlefield: { Grizzly Bears: 1 } } }
    - { activate: Locus of Enlightenment, ability: Discard }
    - expect: { stack: 2 }
    - illegal: { activate: Locus of Enlightenment, ability: Discard }

- name: 'Falkenrath Gorger: a discarded Vampire is cast for its mana cost, and a Bear is not'
  setup:
    A:
      {
        battlefield: [Falkenrath Gorger, Wild Mongrel, 2 Swamp, 2 Forest],
        hand: [Child of Night, Grizzly Bears],
      }
  strict: false
  steps:
    - { activate: Wild Mongrel, answers: [Grizzly Bears] }
    - activate: Wild Mongrel
    - resolve: all
    - expect:
        {
          A: { battlefield: { Child of Night: 1 }, graveyard: [Grizzly Bears] },
          cards: { Swamp: { tapped: true } },
        }

- name: 'Primordial Mist: a manifested card is exiled face up, and played'
  setup:
    A: { battlefield: [Primordial Mist, { card: Forest, faceDown: manifested }] }
  steps:
    - activate: Primordial Mist
    - resolve: all
    - play: Forest
    - expect: { cards: { Forest: { faceDown: false } } }

- name: 'Slippery Bogbonder: counters move from your creatures to the target'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}',
        battlefield: [Hill Giant, { card: Grizzly Bears, counters: { '+1/+1': 3 } }],
        hand: [Slippery Bogbonder],
      }
  steps:
    - cast: Slippery Bogbonder
    - { resolve: all, answers: [Hill Giant, 2] }
    - expect: { cards: { Hill Giant: { pt: 5/5, has: [hexproof] }, Grizzly Bears: { pt: 3/3 } } }

- name: 'Trade Secrets: the opponent repeats it once'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Trade Secrets] }
  steps:
    - { cast: Trade Secrets, targets: [B] }
    - answer: { A: [4, 1], B: [true, false] }
    - resolve: all
    - expect: { A: { hand: 5 }, B: { hand: 4 } }

- name: "Jailbreak: the opponent's card returns, and then one of yours that costs no more"
  setup:
    A: { mana: '{W}{W}', hand: [Jailbreak], graveyard: [Craw Wurm, Grizzly Bears] }
    B: { graveyard: [Hill Giant] }
  steps:
    - { cast: Jailbreak, targets: [Hill Giant] }
    - { resolve: all, answers: [Grizzly Bears] }
    - expect: { A: { battlefield: [Grizzly Bears] }, B: { battlefield: [Hill Giant] } }

- name: 'Vault 112: Sadistic Simulation: two energy exile two cards, and one is played'
  setup:
    beginning: true
    A:
      counters: { energy: 3 }
      battlefield: [{ card: 'Vault 112: Sadistic Simulation', counters: { lore: 2 } }]
      library: [5 Hill Giant]
  strict: false
  steps:
    - { resolve: all, answers: [2, true] }
    - expect: { A: { battlefield: [Hill Giant], exile: 1, library: 3 } }

- name: 'Boltbender: a spell gets a new target'
  setup:
    stack: [{ card: Lightning Bolt, by: B, targets: [A] }]
    priority: A
    A: { mana: '{R}{R}', battlefield: [{ card: Boltbender, faceDown: true }] }
  steps:
    - special: Boltbender
    - { resolve: all, answers: [true, B] }
    - expect: { A: { life: 40 }, B: { life: 37 } }

- name: 'Warp World: each player reveals as many cards as they owned permanents, and Auras come last'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}{R}{R}{R}',
        battlefield: [{ card: Memnite, token: true, count: 3 }],
        hand: [Warp World],
        library: [Grizzly Bears, Holy Strength, Shock],
      }
    B: { battlefield: [Wastes] }
  steps:
    - cast: Warp World
    - resolve: all
    - expect:
        {
          A: { library: [Shock], battlefield: 2 },
          B: { battlefield: 1, library: 30 },
          cards: { Grizzly Bears: { pt: 3/4 } },
        }

- name: 'Tales of the Ancestors: each player draws up to the largest hand'
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: [Tales of the Ancestors] }
    B: { hand: [3 Wastes] }
    C: { hand: [Wastes] }
  steps:
    - cast: Tales of the Ancestors
    - resolve: all
    - expect: { A: { hand: 3 }, B: { hand: 3 }, C: { hand: 3 } }

- name: 'Breeches, Brazen Plunderer: only the opponent who was hit loses a card, which any mana casts'
  setup:
    A: { battlefield: ['Breeches, Brazen Plunderer', 2 Mountain] }
    B: { library: [Grizzly Bears] }
    C: {}
  steps:
    - attack: ['Breeches, Brazen Plunderer']
    - goto: main2
    - cast: Grizzly Bears
    - expect: { C: { exile: 0 } }

- name: "Valgavoth's Onslaught: each of the two manifested creatures gets two counters"
  setup:
    A:
      {
        battlefield: [5 Forest, Grizzly Bears],
        hand: ["Valgavoth's Onslaught"],
        library: [{ card: Shock, as: One }, Wastes, { card: Opt, as: Two }, Wastes],
      }
  steps:
    - { cast: "Valgavoth's Onslaught", x: 2 }
    - { resolve: all, answers: [Shock, Opt] }
    - expect: { cards: { One: { pt: 4/4 }, Two: { pt: 4/4 }, Grizzly Bears: { pt: 2/2 } } }

- name: 'Bladegriff Prototype: the player who was hit picks a permanent of one of your opponents'
  setup:
    A: { battlefield: [Bladegriff Prototype] }
    B: { battlefield: [Grizzly Bears] }
    C: { battlefield: [Hill Giant] }
  steps:
    - attack: [Bladegriff Prototype]
    - answer: { B: [Hill Giant] }
    - goto: main2
    - expect: { B: { battlefield: 1 }, C: { battlefield: 0 } }

- name: 'Retether: each Aura finds a creature of its own, and one for lands stays'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}',
        battlefield: [Grizzly Bears, Forest],
        hand: [Retether],
        graveyard: [Holy Strength, Pacifism, Wild Growth],
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Retether
    - { resolve: all, answers: [Grizzly Bears, Hill Giant] }
    - expect:
        {
          A: { graveyard: [Wild Growth, Retether] },
          cards:
            { Holy Strength: { attachedTo: Grizzly Bears }, Pacifism: { attachedTo: Hill Giant } },
        }

- name: "Fisher's Talent: at level 3 the Fish is an Octopus"
  setup:
    A: { battlefield: ["Fisher's Talent", 3 Forest, 3 Island] }
  steps:
    - { activate: "Fisher's Talent", ability: Level 2 }
    - resolve: all
    - { activate: "Fisher's Talent", ability: Level 3 }
    - resolve: all
    - { goto: { turn: 3, step: main1 }, answers: [true] }
    - expect: { A: { hand: 2, battlefield: { Octopus: 1, Shark: 0, Fish: 0 } } }

- name: 'Invoke Calamity: two spells come to at most 6, and are exiled'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Invoke Calamity, Divination], graveyard: [Tidings, Opt] }
  strict: false
  steps:
    - cast: Invoke Calamity
    - { resolve: all, answers: [true, Tidings, true, Divination] }
    - expect: { A: { exile: [Invoke Calamity, Tidings, Opt], hand: { Divination: 1 } } }

- name: "Selvala's Stampede: one wild vote and one free vote each bring one card"
  setup:
    A:
      {
        battlefield: [6 Forest],
        hand: ["Selvala's Stampede", Hill Giant],
        library: [Shock, Grizzly Bears, Memnite],
      }
  steps:
    - cast: "Selvala's Stampede"
    - answer: { A: [{ option: wild }, true, Hill Giant], B: [{ option: free }] }
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 1, Hill Giant: 1, Memnite: 0 }, library: 2 } }

- name: 'Henzie "Toolbox" Torre: a large creature is blitzed, and a small one is not'
  setup:
    A: { battlefield: ['Henzie "Toolbox" Torre', 5 Mountain], hand: [Hill Giant, Raging Goblin] }
  steps:
    - illegal: { cast: Raging Goblin, using: [granted blitz] }
    - { cast: Hill Giant, using: [granted blitz] }
    - resolve: all
    - attack: [Hill Giant]
    - goto: end
    - resolve: all
    - expect: { A: { graveyard: [Hill Giant], hand: 2 }, B: { life: 37 } }

- name: 'Skyway Robber: once it has escaped, it casts a card that paid for that'
  setup:
    A:
      battlefield: [4 Island, Fervor]
      graveyard: [Skyway Robber, Divination, 4 Wastes]
  steps:
    - { cast: Skyway Robber, using: [escape] }
    - resolve: all
    - attack: [Skyway Robber]
    - { goto: main2, answers: [true] }
    - expect: { A: { hand: 2, graveyard: [Divination] } }

- name: 'Kheru Mind-Eater: you play the land that the player exiled'
  setup:
    A: { battlefield: [Kheru Mind-Eater] }
    B: { hand: [Forest] }
  steps:
    - attack: [Kheru Mind-Eater]
    - goto: main2
    - play: Forest
    - expect: { A: { battlefield: { Forest: 1 } }, B: { hand: 0 } }

- name: 'Krang & Shredder: the exiled card is cast once a permanent of yours has left'
  setup:
    A: { battlefield: [Krang & Shredder, Mogg Fanatic] }
    B: { library: [Forest, Hill Giant, 3 Wastes] }
  steps:
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - attack: [Krang & Shredder]
    - goto: end
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Hill Giant: 1 } }, B: { library: 3 } }

- name: "Yusri, Fortune's Flame: a card for each win, and 2 damage for each loss"
  why: The seed wins three flips, and loses the fourth.
  seed: 1
  setup:
    A: { battlefield: ["Yusri, Fortune's Flame"], hand: [Hill Giant] }
  steps:
    - attack: ["Yusri, Fortune's Flame"]
    - { resolve: all, answers: [{ option: '4' }] }
    - expect: { A: { hand: 4, life: 38 } }
    - goto: main2
    - illegal: { cast: Hill Giant }

- name: 'Henzie "Toolbox" Torre: only blitz costs {1} less once he has been cast'
  setup:
    A:
      mana: '{B}{R}{G}{R}{R}{R}'
      command: [{ card: 'Henzie "Toolbox" Torre', commander: true }]
      hand: [Hill Giant]
  steps:
    - cast: 'Henzie "Toolbox" Torre'
    - resolve: all
    - illegal: { cast: Hill Giant }
    - { cast: Hill Giant, using: [granted blitz] }

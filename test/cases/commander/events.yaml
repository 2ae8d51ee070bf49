# Trigger events, replacement effects and what has happened this turn.
- name: 'Forgotten Ancient: counters move to several creatures, each in one event'
  setup:
    step: upkeep
    beginning: true
    A:
      {
        battlefield:
          [
            { card: Forgotten Ancient, counters: { '+1/+1': 4 } },
            Grizzly Bears,
            Hill Giant,
            Hardened Scales,
          ],
      }
  steps:
    - { resolve: all, answers: [true, Grizzly Bears, Grizzly Bears, Hill Giant, []] }
    - expect:
        {
          cards:
            { Forgotten Ancient: { pt: 1/4 }, Grizzly Bears: { pt: 5/5 }, Hill Giant: { pt: 5/5 } },
        }

- name: 'Vastwood Hydra: the counters that it had are shared out'
  setup:
    A:
      {
        mana: '{B}{B}',
        battlefield:
          [{ card: Vastwood Hydra, counters: { '+1/+1': 3 } }, Grizzly Bears, Hill Giant],
        hand: [Doom Blade],
      }
  steps:
    - { cast: Doom Blade, targets: [Vastwood Hydra] }
    - { resolve: all, answers: [true, Grizzly Bears, Grizzly Bears, Hill Giant] }
    - expect: { cards: { Grizzly Bears: { pt: 4/4 }, Hill Giant: { pt: 4/4 } } }

- name: 'Tekuthal, Inquiry Dominus: only its controller proliferates twice'
  setup:
    A:
      {
        mana: '{U}{U}{U}',
        battlefield:
          ['Tekuthal, Inquiry Dominus', { card: Grizzly Bears, counters: { '+1/+1': 1 } }],
        hand: [Steady Progress],
      }
    B: { battlefield: [3 Island], hand: [Steady Progress] }
  steps:
    - cast: Steady Progress
    - { resolve: all, answers: [[Grizzly Bears], [Grizzly Bears]] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }
    - { by: B, cast: Steady Progress }
    - answer: { B: [[Grizzly Bears]] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 6/6 } } }

- name: 'Nexus of Fate: it is shuffled in as it resolves, and the turn is taken'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}', hand: [Nexus of Fate] }
  steps:
    - cast: Nexus of Fate
    - resolve: all
    - expect: { A: { graveyard: 0, library: 31 } }
    - goto: { turn: 2, step: main1 }
    - expect: { A: { hand: 1 }, B: { hand: 0 } }

- name: 'Estinien Varlineau: opponents hit by it or by a Dragon count'
  setup:
    A: { battlefield: [Estinien Varlineau, Shivan Dragon, Grizzly Bears] }
    B: {}
    C: {}
    D: {}
  steps:
    - attack: [{ Estinien Varlineau: B }, { Shivan Dragon: C }, { Grizzly Bears: D }]
    - goto: main2
    - resolve: all
    - expect: { A: { hand: 2, life: 38 } }

- name: 'Crawling Sensation: only the first lands of a turn make an Insect'
  setup:
    A: { mana: '{U}{U}', battlefield: [Crawling Sensation], hand: [2 Thought Scour] }
  steps:
    - { cast: Thought Scour, targets: [A] }
    - resolve: all
    - expect: { A: { battlefield: { Insect: 1 } } }
    - { cast: Thought Scour, targets: [A] }
    - resolve: all
    - expect: { A: { battlefield: { Insect: 1 } } }

- name: 'Rith, Liberated Primeval: a Dragon comes only after excess damage'
  setup:
    A: { battlefield: ['Rith, Liberated Primeval', Mountain], hand: [2 Shock] }
    B: { battlefield: [Grizzly Bears, Llanowar Elves] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - goto: end
    - expect: { stack: 0 }
    - goto: { turn: 3, step: main1 }
    - { cast: Shock, targets: [Llanowar Elves] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: { Dragon: 1 } } }

- name: 'Curse of Inertia: the attacker picks the target and what to do'
  setup:
    active: B
    A: { battlefield: [{ card: Curse of Inertia, attachedTo: C }] }
    B: { battlefield: [Grizzly Bears] }
    C: { battlefield: [Hill Giant] }
  steps:
    - answer: { B: [Hill Giant, true, { option: tap }] }
    - attack: [{ Grizzly Bears: C }]
    - resolve: all
    - expect: { cards: { Hill Giant: { tapped: true } } }

- name: 'Welcome the Dead: cards from the hand and library count, and a spell does not'
  setup:
    A: { mana: '{U}{B}{B}{B}{B}', hand: [Welcome the Dead, Thought Scour] }
  steps:
    - { cast: Thought Scour, targets: [A] }
    - resolve: all
    - cast: Welcome the Dead
    - resolve: all
    - expect: { A: { battlefield: 3, life: 38 } }

- name: "Karmic Justice: it answers an opponent's destruction, and not your own"
  setup:
    A: { mana: '{W}{W}', battlefield: [Karmic Justice, Sol Ring, Mind Stone], hand: [Disenchant] }
    B: { battlefield: [2 Plains, Grizzly Bears], hand: [Disenchant] }
    C: { battlefield: [Hill Giant] }
  steps:
    - { cast: Disenchant, targets: [Sol Ring] }
    - resolve: top
    - expect: { stack: 0 }
    - { by: B, cast: Disenchant, targets: [Karmic Justice] }
    - { resolve: all, answers: [Grizzly Bears, true] }
    - expect: { B: { graveyard: { Grizzly Bears: 1 } } }

- name: 'Cobra Trap: it costs {G} once an opponent has destroyed a noncreature permanent'
  setup:
    A: { battlefield: [Forest, Glorious Anthem], hand: [Cobra Trap] }
    B: { battlefield: [2 Plains], hand: [Disenchant] }
  steps:
    - illegal: { cast: Cobra Trap, using: [mana] }
    - { by: B, cast: Disenchant, targets: [Glorious Anthem] }
    - resolve: all
    - { cast: Cobra Trap, using: [mana] }
    - resolve: all
    - expect: { A: { battlefield: { Snake: 4 } } }

- name: 'Skyclave Shade: a land lets it be cast from the graveyard'
  setup:
    A: { mana: '{B}{B}', hand: [Swamp], graveyard: [Skyclave Shade] }
  steps:
    - illegal: { cast: Skyclave Shade }
    - play: Swamp
    - resolve: all
    - cast: Skyclave Shade
    - resolve: all
    - expect: { cards: { Skyclave Shade: { pt: 3/1 } } }

- name: 'The Golden Throne: it is exiled in place of one loss'
  setup:
    A: { life: 2, mana: '{R}{R}', battlefield: [The Golden Throne], hand: [2 Lightning Bolt] }
  steps:
    - { cast: Lightning Bolt, targets: [A] }
    - resolve: all
    - expect: { winner: none, A: { life: 1, exile: [The Golden Throne] } }
    - { cast: Lightning Bolt, targets: [A] }
    - resolve: all
    - expect: { winner: B }

- name: 'The Golden Throne: commander damage stays, so the game is lost after all'
  setup:
    A:
      {
        battlefield:
          [{ card: 'Isamaru, Hound of Konda', commander: true, counters: { '+1/+1': 20 } }],
      }
    B: { battlefield: [The Golden Throne] }
  steps:
    - attack: ['Isamaru, Hound of Konda']
    - goto: combatDamage
    - expect: { winner: A, B: { exile: [The Golden Throne] } }

- name: 'Power Pack: nobody is asked for the target, which is cast at the next upkeep'
  setup:
    A: { battlefield: [Power Pack], graveyard: [2 Divination, Grizzly Bears] }
  steps:
    - attack: [Power Pack]
    - goto: combatDamage
    - resolve: all
    - expect: { A: { exile: [Divination] } }
    - goto: { turn: 3, step: upkeep }
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: 2, exile: [Divination], graveyard: 2 } }

- name: 'Vorinclex, Monstrous Raider: an opponent puts half as many, rounded down'
  setup:
    active: B
    A: { battlefield: ['Vorinclex, Monstrous Raider'] }
    B: { mana: '{G}{G}{G}{G}{G}{G}', hand: [Endless One, Battlegrowth] }
  steps:
    - { cast: Endless One, x: 5 }
    - resolve: all
    - { cast: Battlegrowth, targets: [Endless One] }
    - resolve: all
    - expect: { cards: { Endless One: { pt: 2/2 } } }

- name: 'Alms Collector: two cards become one each, and one stays one'
  setup:
    active: B
    A: { battlefield: [Alms Collector] }
    B: { mana: '{U}{U}{U}{U}', hand: [Divination, Reach Through Mists] }
  steps:
    - cast: Divination
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 2 } }
    - cast: Reach Through Mists
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 2 } }

- name: 'Widespread Panic: whoever shuffles by their own ability puts a card back'
  setup:
    A: { battlefield: [Widespread Panic, Evolving Wilds], hand: [Shock], library: [Forest, Island] }
  steps:
    - activate: Evolving Wilds
    - { resolve: all, answers: [Forest] }
    - expect: { A: { hand: 0, library: [Shock, Island] } }

- name: 'Laboratory Drudge: an ability of a card in a graveyard draws a card'
  setup:
    A: { mana: '{B}{B}', battlefield: [Laboratory Drudge], graveyard: [Reassembling Skeleton] }
  steps:
    - activate: Reassembling Skeleton
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { hand: 1 } }
    - goto: { turn: 2, step: end }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Vengeful Ancestor: only the goaded attacker hurts its controller'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Vengeful Ancestor] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Vengeful Ancestor
    - { resolve: all, answers: [Grizzly Bears] }
    - goto: { turn: 2, step: main1 }
    - attack: [Grizzly Bears, Hill Giant]
    - resolve: all
    - expect: { B: { life: 39 } }

- name: 'Selfless Squire: damage that is prevented at once triggers it once'
  setup:
    active: B
    A: { battlefield: [4 Plains, Hardened Scales], hand: [Selfless Squire] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - { by: A, cast: Selfless Squire }
    - resolve: all
    - block: {}
    - goto: combatDamage
    - resolve: all
    - expect: { A: { life: 40 } }
    - expect: { cards: { Selfless Squire: { pt: 7/7 } } }

- name: 'Fraying Sanity: the enchanted player mills as many as went to their graveyard'
  setup:
    A:
      { mana: '{U}', battlefield: [{ card: Fraying Sanity, attachedTo: B }], hand: [Thought Scour] }
    B: { graveyard: [Shock] }
  steps:
    - { cast: Thought Scour, targets: [B] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { B: { graveyard: 5 } }

- name: "Banon, the Returners' Leader: a milled creature can be cast, and one that died cannot"
  setup:
    A:
      {
        mana: '{U}{R}{G}{G}{G}',
        battlefield: ["Banon, the Returners' Leader", Llanowar Elves],
        hand: [Thought Scour, Shock],
        library: [Grizzly Bears, Forest, Forest],
      }
  steps:
    - { cast: Shock, targets: [Llanowar Elves] }
    - { cast: Thought Scour, targets: [A] }
    - resolve: all
    - illegal: { cast: Llanowar Elves }
    - cast: Grizzly Bears
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

- name: 'Bruvac the Grandiloquent: only opponents mill twice as many'
  setup:
    A: { mana: '{U}{U}', battlefield: [Bruvac the Grandiloquent], hand: [2 Thought Scour] }
  steps:
    - { cast: Thought Scour, targets: [A] }
    - { cast: Thought Scour, targets: [B] }
    - resolve: all
    - expect: { A: { graveyard: 4 }, B: { graveyard: 4 } }

- name: 'The Water Crystal: an opponent mills four more'
  setup:
    A: { mana: '{U}', battlefield: [The Water Crystal], hand: [Thought Scour] }
  steps:
    - { cast: Thought Scour, targets: [B] }
    - resolve: all
    - expect: { B: { graveyard: 6 } }

- name: 'Ozai, the Phoenix King: unspent mana stays, as red'
  setup:
    A: { mana: '{G}{G}{U}{U}{W}{C}', battlefield: ['Ozai, the Phoenix King'] }
    B: { mana: '{G}' }
  steps:
    - goto: end
    - expect: { A: { mana: '{R}{R}{R}{R}{R}{R}' }, B: { mana: '' } }
    - expect: { cards: { 'Ozai, the Phoenix King': { has: [flying, indestructible] } } }

- name: 'Firebender Ascension: the fourth quest counter copies the attack trigger'
  setup:
    A:
      {
        battlefield:
          [
            { card: Firebender Ascension, counters: { quest: 3 } },
            Borderland Marauder,
            Grizzly Bears,
          ],
      }
  steps:
    - attack: [Borderland Marauder, Grizzly Bears]
    - { resolve: all, answers: [true] }
    - expect:
        {
          cards:
            { Firebender Ascension: { counters: { quest: 4 } }, Borderland Marauder: { pt: 5/2 } },
        }

- name: 'Magus Lucea Kane: the next ability with {X} is copied, and one without is not'
  setup:
    A: { battlefield: [Magus Lucea Kane, Prodigal Pyromancer, Crypt Rats, Swamp] }
  steps:
    - activate: Magus Lucea Kane
    - { activate: Prodigal Pyromancer, targets: [B] }
    - resolve: all
    - expect: { B: { life: 39 } }
    - { activate: Crypt Rats, x: 1 }
    - resolve: all
    - expect: { B: { life: 37 } }

- name: 'Wakka, Devoted Guardian: the others grow only in a turn in which it got a counter'
  setup:
    A: { battlefield: ['Wakka, Devoted Guardian', Grizzly Bears, Forest], hand: [Battlegrowth] }
  steps:
    - goto: end
    - expect: { stack: 0 }
    - goto: { turn: 3, step: main1 }
    - { cast: Battlegrowth, targets: ['Wakka, Devoted Guardian'] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, 'Wakka, Devoted Guardian': { pt: 5/5 } } }

- name: "O-Kagachi, Vengeful Kami: only an attack in that player's last turn counts"
  setup:
    active: B
    A: { battlefield: ['O-Kagachi, Vengeful Kami'] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - attack: [Grizzly Bears]
    - goto: { turn: 2, step: main1 }
    - attack: ['O-Kagachi, Vengeful Kami']
    - answer: { A: [Grizzly Bears] }
    - goto: combatDamage
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }
    - goto: { turn: 4, step: main1 }
    - attack: ['O-Kagachi, Vengeful Kami']
    - goto: combatDamage
    - expect: { stack: 0 }

- name: 'Avenge: it is cheaper after an attack on you'
  setup:
    A: { battlefield: [4 Plains], hand: [Avenge] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - illegal: { cast: Avenge }
    - goto: { turn: 2, step: main1 }
    - attack: [Grizzly Bears]
    - goto: { turn: 3, step: main1 }
    - cast: Avenge
    - resolve: all
    - expect: { A: { life: 39 }, B: { battlefield: 0 } }

- name: 'Iridescent Hornbeetle: only counters on your own creatures count'
  setup:
    A: { mana: '{G}{G}', battlefield: [Iridescent Hornbeetle], hand: [2 Battlegrowth] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Battlegrowth, targets: [Iridescent Hornbeetle] }
    - { cast: Battlegrowth, targets: [Grizzly Bears] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: { Insect: 1 } } }

- name: "Dragonlord Kolaghan: the namesake must be in the caster's graveyard"
  setup:
    active: B
    A: { battlefield: [Dragonlord Kolaghan], graveyard: [Llanowar Elves] }
    B: { mana: '{G}{G}{G}', hand: [Grizzly Bears, Llanowar Elves], graveyard: [Grizzly Bears] }
  steps:
    - cast: Llanowar Elves
    - resolve: all
    - expect: { B: { life: 40 } }
    - cast: Grizzly Bears
    - resolve: all
    - expect: { B: { life: 30 } }

- name: 'Dour Port-Mage: a creature that is returned draws a card, and one that dies does not'
  setup:
    A:
      {
        mana: '{R}{U}',
        battlefield: [Dour Port-Mage, Grizzly Bears, Hill Giant],
        hand: [Shock, Unsummon],
      }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 1 } }
    - { cast: Unsummon, targets: [Hill Giant] }
    - resolve: all
    - expect: { A: { hand: [Hill Giant, Wastes] } }

- name: 'Battle Angels of Tyr: a tie is not more'
  setup:
    A: { battlefield: [Battle Angels of Tyr, Plains] }
    B: { life: 50, battlefield: [Forest], hand: [Shock] }
  steps:
    - attack: [Battle Angels of Tyr]
    - goto: combatDamage
    - resolve: all
    - expect: { A: { hand: 1, life: 43, battlefield: 2 } }

- name: 'Ravenous Slime: it gets the power that the exiled creature last had'
  setup:
    A: { mana: '{R}', battlefield: [Ravenous Slime], hand: [Lightning Bolt] }
    B: { battlefield: [{ card: Grizzly Bears, counters: { '+1/+1': 1 } }] }
  steps:
    - { cast: Lightning Bolt, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }
    - expect: { cards: { Ravenous Slime: { pt: 4/4 } } }

- name: "Captain N'ghathrod: only a card that was milled this turn is taken"
  setup:
    A: { battlefield: ["Captain N'ghathrod"] }
    B: { graveyard: [Serra Angel], library: [Grizzly Bears, 5 Forest] }
  steps:
    - attack: ["Captain N'ghathrod"]
    - goto: end
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: A } } }

- name: 'Topography Tracker: a creature explores twice'
  setup:
    A:
      {
        mana: '{G}{G}',
        battlefield: [Topography Tracker],
        hand: [Merfolk Branchwalker],
        library: [Forest, Shock],
      }
  steps:
    - cast: Merfolk Branchwalker
    - { resolve: all, answers: [false] }
    - expect: { A: { hand: [Forest] } }
    - expect: { cards: { Merfolk Branchwalker: { pt: 3/2 } } }

- name: 'Nicanzil, Current Conductor: a land, a nonland card and an empty library'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}',
        battlefield: ['Nicanzil, Current Conductor'],
        hand: [Jadelight Ranger, Merfolk Branchwalker],
        library: [Forest, Shock],
      }
  steps:
    - cast: Jadelight Ranger
    - {
        resolve: all,
        answers:
          [
            true,
            {
              order:
                ['Nicanzil, Current Conductor: Whenever a creature you control explores a land'],
            },
            true,
          ],
      }
    - expect: { cards: { Forest: { tapped: true }, 'Nicanzil, Current Conductor': { pt: 3/4 } } }
    - cast: Merfolk Branchwalker
    - resolve: all
    - expect: { cards: { 'Nicanzil, Current Conductor': { pt: 3/4 } } }

- name: 'Izzet Generatorium: it draws only after four energy are paid'
  setup:
    A: { counters: { energy: 6 }, battlefield: [Izzet Generatorium, Bristling Hydra] }
  steps:
    - activate: Bristling Hydra
    - resolve: all
    - illegal: { activate: Izzet Generatorium }
    - activate: Bristling Hydra
    - activate: Izzet Generatorium
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Blaster Hulk: it costs less for the energy that was paid'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}',
        counters: { energy: 3 },
        battlefield: [Bristling Hydra],
        hand: [Blaster Hulk],
      }
  steps:
    - illegal: { cast: Blaster Hulk }
    - activate: Bristling Hydra
    - resolve: all
    - cast: Blaster Hulk
    - resolve: all
    - expect: { cards: { Blaster Hulk: { pt: 8/8 } } }

- name: 'Ray of Command: the creature is tapped once it has gone back'
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: [Ray of Command] }
    B: { battlefield: [Grizzly Bears] }
    C: {}
    active: A
    turn: 1
  steps:
    - { cast: Ray of Command, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: A, tapped: false } } }
    - goto: cleanup
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: B, tapped: true } } }

- name: 'Landroval, Horizon Witness: two attackers must attack the same player'
  setup:
    A: { battlefield: ['Landroval, Horizon Witness', Grizzly Bears, Hill Giant] }
    B: {}
    C: {}
  steps:
    - {
        fork: One each,
        do: [{ attack: [{ Grizzly Bears: B }, { Hill Giant: C }] }, { expect: { stack: 0 } }],
      }
    - attack: [{ Grizzly Bears: B }, { 'Landroval, Horizon Witness': B }]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { has: [flying] } } }

- name: 'Puppet Master, String Puller: a goaded creature that hits another opponent makes a Treasure'
  setup:
    A: { battlefield: ['Puppet Master, String Puller'] }
    B: { battlefield: [Grizzly Bears] }
    C: {}
  steps:
    - attack: [{ 'Puppet Master, String Puller': C }]
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - attack: [{ Grizzly Bears: C }]
    - goto: combatDamage
    - resolve: all
    - expect: { A: { battlefield: { Treasure: 1 } } }

- name: 'Baeloth Barrityl, Entertainer: a goaded attacker that dies with it still counts'
  setup:
    active: B
    A: { battlefield: ['Baeloth Barrityl, Entertainer'] }
    B: { battlefield: [Typhoid Rats] }
  steps:
    - attack: [Typhoid Rats]
    - block: { 'Baeloth Barrityl, Entertainer': Typhoid Rats }
    - goto: combatDamage
    - resolve: all
    - expect: { A: { battlefield: [Treasure] } }

- name: 'Prosper, Tome-Bound: a land from exile makes a Treasure, and a spell from the hand does not'
  setup:
    A:
      {
        mana: '{R}{R}{R}',
        battlefield: ['Prosper, Tome-Bound'],
        hand: [Reckless Impulse],
        library: [Forest, Shock, Forest],
      }
  steps:
    - cast: Reckless Impulse
    - resolve: all
    - play: Forest
    - resolve: all
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { battlefield: { Treasure: 2 } } }

- name: 'Klaw, Master of Sound: a card from exile makes it indestructible'
  setup:
    A: { mana: '{R}{R}', battlefield: ['Klaw, Master of Sound'], hand: [Reckless Impulse] }
  steps:
    - cast: Reckless Impulse
    - resolve: all
    - expect: { cards: { 'Klaw, Master of Sound': { lacks: [indestructible] } } }
    - play: Wastes
    - resolve: all
    - expect: { cards: { 'Klaw, Master of Sound': { has: [indestructible] } } }

- name: 'Siona, Captain of the Pyleas: an Aura on your own creature makes a Soldier'
  setup:
    A: { mana: '{G}{G}', battlefield: ['Siona, Captain of the Pyleas'], hand: [2 Rancor] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Rancor, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Rancor, targets: ['Siona, Captain of the Pyleas'] }
    - resolve: all
    - expect: { A: { battlefield: { Human Soldier: 1 } } }

- name: 'Breena, the Demagogue: only an attack on the richer opponent counts'
  setup:
    A: { battlefield: ['Breena, the Demagogue', Grizzly Bears] }
    B: { life: 30 }
    C: {}
  steps:
    - attack: [{ 'Breena, the Demagogue': B }, { Grizzly Bears: C }]
    - { resolve: all, answers: [Grizzly Bears] }
    - expect: { A: { hand: 1 } }
    - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }

- name: 'Knight Rampager: nobody is asked which opponent is hit'
  setup:
    A: { mana: '{B}{B}{B}', battlefield: [Knight Rampager], hand: [Murder] }
  steps:
    - { cast: Murder, targets: [Knight Rampager] }
    - resolve: all
    - expect: { A: { life: 40 }, B: { life: 36 } }

- name: 'Witch Hunt: the target is one of the legal ones, and nobody is asked'
  setup:
    A: { battlefield: [Witch Hunt] }
    B: { battlefield: [Leyline of Sanctity] }
    C: {}
  steps:
    - goto: end
    - resolve: all
    - expect: { cards: { Witch Hunt: { controller: C } } }

- name: 'The Lost and the Damned: a land from the library makes a Spawn, and one from the hand does not'
  setup:
    A: { battlefield: [The Lost and the Damned], hand: [Evolving Wilds], library: [Forest, Island] }
  steps:
    - play: Evolving Wilds
    - expect: { stack: 0 }
    - activate: Evolving Wilds
    - { resolve: all, answers: [Forest] }
    - expect: { A: { battlefield: { Spawn: 1 } } }

- name: 'Plasm Capture: the mana comes in your next first main phase'
  setup:
    active: B
    A: { battlefield: [2 Forest, 2 Island], hand: [Plasm Capture] }
    B: { mana: '{G}{G}', hand: [Grizzly Bears] }
  steps:
    - cast: Grizzly Bears
    - { by: A, cast: Plasm Capture, targets: [Grizzly Bears] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - { resolve: all, answers: ['{R}', '{R}'] }
    - expect: { A: { mana: '{R}{R}' } }

- name: 'Narci, Fable Singer: only the last chapter drains'
  setup:
    step: draw
    A: { battlefield: ['Narci, Fable Singer', { card: History of Benalia, counters: { lore: 1 } }] }
  steps:
    - goto: main1
    - resolve: all
    - expect: { B: { life: 40 } }
    - goto: { turn: 3, step: main1 }
    - answer: { A: [{ order: ['Narci, Fable Singer: Whenever you sacrifice'] }] }
    - resolve: all
    - expect: { A: { life: 43 }, B: { life: 37 } }

- name: 'Kaust, Eyes of the Glade: only the creature that was turned face up draws'
  setup:
    A:
      {
        battlefield:
          ['Kaust, Eyes of the Glade', Grizzly Bears, { card: Hill Giant, faceDown: manifested }],
      }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - { activate: 'Kaust, Eyes of the Glade', targets: [Hill Giant] }
    - resolve: all
    - goto: combatDamage
    - resolve: all
    - expect: { A: { hand: 1 }, B: { life: 35 } }

- name: "Vivien's Stampede: a card for each player who was hit"
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        battlefield: [Grizzly Bears, Hill Giant],
        hand: ["Vivien's Stampede"],
      }
    B: {}
    C: {}
    D: {}
  steps:
    - cast: "Vivien's Stampede"
    - resolve: all
    - answer: { A: [{ order: [Grizzly Bears, Hill Giant] }] }
    - attack: [{ Grizzly Bears: B }, { Hill Giant: C }]
    - goto: main2
    - resolve: all
    - expect: { A: { hand: 2 }, B: { life: 36 } }

- name: 'Karazikar, the Eye Tyrant: it goads a creature of the attacked player, whose attack then draws'
  setup:
    A: { battlefield: ['Karazikar, the Eye Tyrant'] }
    B: { battlefield: [Grizzly Bears] }
    C: { battlefield: [Hill Giant] }
  steps:
    - attack: [{ 'Karazikar, the Eye Tyrant': B }]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { tapped: true }, Hill Giant: { tapped: false } } }
    - goto: { turn: 2, step: main1 }
    - attack: [{ Grizzly Bears: C }]
    - resolve: all
    - expect: { A: { hand: 1, life: 39 }, B: { hand: 2, life: 34 } }

- name: 'Deep Gnome Terramancer: a land that is played does not count'
  setup:
    active: B
    A: { battlefield: [Deep Gnome Terramancer], library: [Plains, Island] }
    B: { hand: [Evolving Wilds], library: [Forest, Island] }
  steps:
    - play: Evolving Wilds
    - expect: { stack: 0 }
    - activate: Evolving Wilds
    - answer: { A: [true, Plains] }
    - { resolve: all, answers: [Forest] }
    - expect: { cards: { Plains: { tapped: true } } }

- name: 'Ghost of Ramirez DePietro: a card that was discarded this turn comes back'
  setup:
    A:
      {
        mana: '{U}{U}',
        battlefield: [Ghost of Ramirez DePietro],
        hand: [Lonely Sandbar],
        graveyard: [Shock],
      }
  steps:
    - activate: Lonely Sandbar
    - resolve: all
    - attack: [Ghost of Ramirez DePietro]
    - answer: { A: [Lonely Sandbar] }
    - goto: combatDamage
    - resolve: all
    - expect: { A: { graveyard: [Shock] } }

- name: 'Archivist of Gondor: the monarch draws one more'
  setup:
    A: { battlefield: [Archivist of Gondor, { card: 'Isamaru, Hound of Konda', commander: true }] }
  steps:
    - attack: ['Isamaru, Hound of Konda']
    - goto: combatDamage
    - resolve: all
    - answer: { A: [{ order: [Archivist of Gondor] }] }
    - goto: end
    - resolve: all
    - expect: { A: { hand: 2 } }
    - goto: { turn: 2, step: end }
    - expect: { stack: 0 }

- name: 'Dream Eater: the creature is returned after the surveil'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}', hand: [Dream Eater] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - cast: Dream Eater
    - { resolve: all, answers: [[], true] }
    - expect: { B: { hand: [Grizzly Bears] } }

- name: 'Kalamax, the Stormsire: its copy of an instant gives it a counter'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: [{ card: 'Kalamax, the Stormsire', tapped: true }],
        hand: [Shock],
      }
  steps:
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 36 } }
    - expect: { cards: { 'Kalamax, the Stormsire': { pt: 5/5 } } }

- name: 'The Master, Transcendent: only a card that was milled this turn'
  setup:
    A: { mana: '{U}', battlefield: ['The Master, Transcendent'], hand: [Thought Scour] }
    B: { graveyard: [Serra Angel], library: [Grizzly Bears, 2 Forest] }
  steps:
    - { cast: Thought Scour, targets: [B] }
    - resolve: all
    - illegal: { activate: 'The Master, Transcendent', targets: [Serra Angel] }
    - { activate: 'The Master, Transcendent', targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: A, pt: 3/3, is: [Mutant] } } }

- name: 'Tato Farmer: only a land that was milled this turn'
  setup:
    A: { mana: '{U}', battlefield: [Tato Farmer], hand: [Thought Scour] }
    B: { graveyard: [Island] }
  steps:
    - { cast: Thought Scour, targets: [B] }
    - resolve: all
    - illegal: { activate: Tato Farmer, targets: [Island] }
    - { activate: Tato Farmer, targets: [Wastes] }
    - { resolve: all, answers: [false] }
    - expect: { cards: { Wastes: { controller: A, tapped: true } } }

- name: 'Raul, Trouble Shooter: only a card that was milled this turn'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: ['Raul, Trouble Shooter'],
        graveyard: [Lightning Bolt],
        library: [Shock, Forest],
      }
  steps:
    - activate: 'Raul, Trouble Shooter'
    - resolve: all
    - illegal: { cast: Lightning Bolt, targets: [B] }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 38 } }

- name: 'Mirkwood Trapper: the attacker is pumped only in an attack on another'
  setup:
    active: B
    A: { battlefield: [Mirkwood Trapper] }
    B: { battlefield: [Grizzly Bears] }
    C: {}
  steps:
    - {
        fork: On you,
        do:
          [
            { attack: [{ Grizzly Bears: A }] },
            { resolve: all },
            { expect: { cards: { Grizzly Bears: { pt: 0/2 } } } },
          ],
      }
    - attack: [{ Grizzly Bears: C }]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/2 } } }

- name: 'Satoru Umezawa: ninjutsu looks at three cards'
  setup:
    A:
      {
        battlefield: [Satoru Umezawa, Grizzly Bears, 2 Island, 2 Swamp],
        hand: [Serra Angel],
        library: [Shock, 3 Forest],
      }
  steps:
    - attack: [Grizzly Bears]
    - goto: declareBlockers
    - activate: Serra Angel
    - { resolve: all, answers: [Shock] }
    - expect: { A: { hand: [Grizzly Bears, Shock] } }
    - expect: { cards: { Serra Angel: { attacking: true } } }

- name: 'Karai, Future of the Foot: the creature goes to the battlefield only in the turn of the sneak'
  setup:
    A:
      {
        battlefield: [Llanowar Elves, 2 Plains, 2 Swamp],
        hand: ['Karai, Future of the Foot'],
        graveyard: [Grizzly Bears, Hill Giant],
      }
  steps:
    - attack: [Llanowar Elves]
    - goto: declareBlockers
    - { cast: 'Karai, Future of the Foot', using: [sneak] }
    - resolve: all
    - answer: { A: [Grizzly Bears] }
    - goto: combatDamage
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }
    - goto: { turn: 3, step: main1 }
    - attack: ['Karai, Future of the Foot']
    - goto: combatDamage
    - resolve: all
    - expect: { A: { hand: { Hill Giant: 1 } } }

- name: 'Ride the Avalanche: the next spell has flash and gives its mana value in counters'
  setup:
    step: end
    A:
      { mana: '{G}{U}{G}{G}', battlefield: [Hill Giant], hand: [Ride the Avalanche, Grizzly Bears] }
  steps:
    - cast: Ride the Avalanche
    - resolve: all
    - { cast: Grizzly Bears, answers: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 5/5 } } }

- name: 'Loot Dispute: only an attack on the player with the initiative makes a Treasure'
  setup:
    active: B
    A: { battlefield: [Loot Dispute, Grizzly Bears, Hill Giant] }
    B: { mana: '{W}{W}{W}{W}{W}', hand: [Goliath Paladin], library: [3 Shock] }
    C: {}
  steps:
    - cast: Goliath Paladin
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - attack: [{ Grizzly Bears: B }, { Hill Giant: C }]
    - resolve: all
    - expect: { A: { battlefield: { Treasure: 1 } } }

- name: 'Nelly Borca, Impulsive Accuser: one card each when an opponent hits other opponents'
  setup:
    active: B
    A: { battlefield: ['Nelly Borca, Impulsive Accuser'] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: {}
    D: {}
  steps:
    - attack: [{ Grizzly Bears: C }, { Hill Giant: D }]
    - goto: combatDamage
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 1 }, C: { hand: 0 } }

- name: 'Elbrus, the Binding Blade: Withengar grows when a player loses'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: [{ card: 'Elbrus, the Binding Blade', transformed: true }],
        hand: [Shock],
      }
    B: { life: 1 }
    C: {}
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { cards: { Withengar Unbound: { pt: 26/26 } } }

- name: 'Rooting Moloch: typecycling is a cycling ability'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Rooting Moloch], graveyard: [Shock, Ash Barrens] }
  steps:
    - cast: Rooting Moloch
    - resolve: all
    - play: Ash Barrens
    - expect: { A: { graveyard: [Shock] } }

- name: 'Spellpyre Phoenix: it returns after two cards are cycled'
  setup:
    A: { mana: '{U}{U}', hand: [2 Lonely Sandbar], graveyard: [Spellpyre Phoenix] }
  steps:
    - activate: Lonely Sandbar
    - resolve: all
    - { fork: One, do: [{ goto: end }, { expect: { stack: 0 } }] }
    - activate: Lonely Sandbar
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { hand: { Spellpyre Phoenix: 1 } } }

- name: 'Zenith Flare: only cards with cycling count'
  setup:
    A:
      {
        mana: '{R}{R}{W}{W}',
        hand: [Zenith Flare],
        graveyard: [Shock, Ash Barrens, Lonely Sandbar],
      }
  steps:
    - { cast: Zenith Flare, targets: [B] }
    - resolve: all
    - expect: { A: { life: 42 }, B: { life: 38 } }

- name: 'Herald of the Forgotten: permanent cards with cycling come back'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}{W}{W}{W}{W}',
        hand: [Herald of the Forgotten],
        graveyard: [Grizzly Bears, Ash Barrens, Lonely Sandbar],
      }
  steps:
    - cast: Herald of the Forgotten
    - { resolve: all, answers: [[Ash Barrens, Lonely Sandbar]] }
    - expect: { A: { graveyard: [Grizzly Bears] } }

- name: 'Echoing Assault: the copy attacks the same player'
  setup:
    A: { battlefield: [Echoing Assault, Hill Giant] }
    B: {}
    C: {}
  steps:
    - attack: [{ Hill Giant: C }]
    - resolve: all
    - expect: { cards: { Hill Giant: { token: true, pt: 1/1, attacking: C, tapped: true } } }

- name: 'Shark Shredder, Killer Clone: the creature attacks the player who was hit'
  setup:
    A: { battlefield: ['Shark Shredder, Killer Clone'] }
    B: {}
    C: { graveyard: [Grizzly Bears] }
  steps:
    - answer: { A: [Grizzly Bears] }
    - attack: [{ 'Shark Shredder, Killer Clone': C }]
    - goto: endCombat
    - expect: { C: { life: 34 } }

- name: 'Erestor of the Council: a Treasure for who agreed, and a scry for who did not'
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}',
        battlefield: [Erestor of the Council],
        hand: [Plea for Power],
        library: [3 Forest, Shock, Island],
      }
    B: {}
    C: {}
  steps:
    - cast: Plea for Power
    - answer: { B: [{ option: knowledge }], C: [{ option: time }] }
    - { resolve: all, answers: [{ option: knowledge }, [Shock]] }
    - expect:
        {
          A: { hand: { Island: 1 }, battlefield: 1 },
          B: { battlefield: [Treasure] },
          C: { battlefield: 0 },
        }

- name: 'Círdan the Shipwright: votes draw cards, and no votes put a permanent down'
  setup:
    A: { battlefield: [Círdan the Shipwright], hand: [Serra Angel] }
    B: { hand: [Grizzly Bears] }
  steps:
    - attack: [Círdan the Shipwright]
    - answer: { B: [B] }
    - { resolve: all, answers: [B, true] }
    - expect:
        {
          A: { battlefield: [Círdan the Shipwright, Serra Angel], hand: 0 },
          B: { hand: 3, battlefield: 0 },
        }

- name: 'Thought Sponge: it goes by the opponent who drew most'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}', hand: [Thought Sponge, Ancestral Recall] }
    B: {}
    C: { battlefield: [Island], hand: [Reach Through Mists] }
  steps:
    - { cast: Ancestral Recall, targets: [B] }
    - { by: C, cast: Reach Through Mists }
    - resolve: all
    - cast: Thought Sponge
    - resolve: all
    - expect: { cards: { Thought Sponge: { pt: 4/4 } } }

- name: 'Bribe Taker: each kind, or a +1/+1 counter in its place'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        battlefield: [{ card: Grizzly Bears, counters: { flying: 1, menace: 1, reach: 1 } }],
        hand: [Bribe Taker],
      }
  steps:
    - cast: Bribe Taker
    - { resolve: all, answers: [{ option: flying }, { option: '+1/+1' }, { option: none }] }
    - expect: { cards: { Bribe Taker: { pt: 7/7, has: [flying], lacks: [menace, reach] } } }

- name: 'Skyship Plunderer: a player gets another counter of each kind'
  setup:
    A: { battlefield: [Skyship Plunderer] }
    B: { poison: 2 }
  steps:
    - answer: { A: [B] }
    - attack: [Skyship Plunderer]
    - goto: combatDamage
    - resolve: all
    - expect: { B: { poison: 3 } }

- name: "Survivor's Med Kit: only the rad counters go"
  setup:
    A: { mana: '{C}', counters: { rad: 3 }, poison: 1, battlefield: ["Survivor's Med Kit"] }
  steps:
    - { activate: "Survivor's Med Kit", modes: [3], targets: [A] }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - expect: { stack: 0, A: { poison: 1, graveyard: ["Survivor's Med Kit"] } }

- name: "Legate Lanius, Caesar's Ace: a tenth of eleven is two"
  setup:
    A: { mana: '{B}{B}{R}{R}', hand: ["Legate Lanius, Caesar's Ace"] }
    B: { battlefield: [11 Grizzly Bears] }
  steps:
    - cast: "Legate Lanius, Caesar's Ace"
    - answer: { B: [[Grizzly Bears, Grizzly Bears]] }
    - resolve: all
    - expect: { B: { battlefield: 9 } }
    - expect: { cards: { "Legate Lanius, Caesar's Ace": { pt: 4/4 } } }

- name: 'Revivify: fourteen creatures that died make any roll high enough'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}{W}{W}{W}',
        battlefield: [14 Grizzly Bears],
        hand: [Revivify, Day of Judgment],
        graveyard: [Hill Giant],
      }
  steps:
    - cast: Day of Judgment
    - resolve: all
    - cast: Revivify
    - resolve: all
    - expect: { A: { battlefield: 14, graveyard: 3 } }

- name: 'Song of Inspiration: a total mana value of fourteen makes any roll high enough'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}', hand: [Song of Inspiration], graveyard: [2 Pelakka Wurm] }
  steps:
    - { cast: Song of Inspiration, targets: [Pelakka Wurm, Pelakka Wurm] }
    - resolve: all
    - expect: { A: { life: 54, hand: 2 } }

- name: "Diviner's Portent: fourteen cards in hand make any roll high enough"
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: ["Diviner's Portent", 14 Island], library: [Shock, Forest] }
  steps:
    - { cast: "Diviner's Portent", x: 1 }
    - { resolve: all, answers: [[Shock]] }
    - expect: { A: { hand: { Forest: 1 } } }

- name: 'Lash Out: 701.30c the clashing players decide, and the higher card wins'
  setup:
    A: { mana: '{R}{R}', hand: [Lash Out], library: [Hill Giant, Forest] }
    B: { battlefield: [Grizzly Bears], library: [Shock, Island] }
    C: {}
  steps:
    - { cast: Lash Out, targets: [Grizzly Bears] }
    - answer: { B: [true] }
    - { resolve: all, answers: [B, false] }
    - expect: { A: { library: [Hill Giant] }, B: { life: 37, library: [Island, Shock] } }

- name: 'Sylvan Echoes: 701.30d the opponent in a clash can win it'
  setup:
    A: { mana: '{R}{R}', hand: [Lash Out], library: [Forest] }
    B: { battlefield: [Grizzly Bears, Sylvan Echoes], library: [Shock, Island] }
  steps:
    - { cast: Lash Out, targets: [Grizzly Bears] }
    - answer: { B: [false, true] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 40, hand: [Shock] } }

- name: "Krark's Thumb: of two different coins the player keeps either"
  why: With this seed the two coins differ.
  seed: 0
  setup:
    A: { battlefield: ["Krark's Thumb", Tavern Swindler] }
  steps:
    - activate: Tavern Swindler
    - {
        fork: Lose,
        do: [{ resolve: all, answers: [{ option: lose }] }, { expect: { A: { life: 37 } } }],
      }
    - { resolve: all, answers: [{ option: win }] }
    - expect: { A: { life: 43 } }

- name: 'Ancient Bronze Dragon: two creatures get the result in counters'
  why: The seed rolls a 9.
  setup:
    A: { battlefield: [Ancient Bronze Dragon, Grizzly Bears] }
  steps:
    - attack: [Ancient Bronze Dragon]
    - goto: combatDamage
    - { resolve: all, answers: [[Ancient Bronze Dragon, Grizzly Bears]] }
    - expect: { cards: { Grizzly Bears: { pt: 11/11 }, Ancient Bronze Dragon: { pt: 16/16 } } }

- name: 'Ancient Brass Dragon: the result limits the total mana value'
  why: The seed rolls a 9.
  setup:
    A: { battlefield: [Ancient Brass Dragon], graveyard: [Llanowar Elves, Hill Giant] }
    B: { graveyard: [Serra Angel] }
  steps:
    - attack: [Ancient Brass Dragon]
    - goto: combatDamage
    - { resolve: all, answers: [[Serra Angel, Hill Giant]] }
    - expect: { cards: { Serra Angel: { controller: A }, Hill Giant: { controller: A } } }

- name: 'Arcane Endeavor: one result draws, and the other limits the spell'
  why: The seed rolls 7 and 4.
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}', hand: [Arcane Endeavor, Divination, Lava Axe] }
  steps:
    - cast: Arcane Endeavor
    - { resolve: all, answers: [{ option: '7' }, true] }
    - expect: { A: { hand: { Wastes: 9, Lava Axe: 1 } } }

- name: 'Valiant Endeavor: one result destroys, and the other makes Knights'
  why: The seed rolls 5 and 3.
  setup:
    A: { mana: '{W}{W}{W}{W}{W}{W}', hand: [Valiant Endeavor] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Valiant Endeavor
    - { resolve: all, answers: [{ option: '3' }] }
    - expect: { A: { battlefield: { Knight: 5 } }, B: { battlefield: [Grizzly Bears] } }

- name: 'Heroic Sacrifice: the creature takes your damage, and passes on its counters'
  setup:
    A:
      {
        mana: '{W}{W}{R}',
        battlefield: [{ card: Grizzly Bears, counters: { '+1/+1': 1 } }, Hill Giant],
        hand: [Heroic Sacrifice, Lightning Bolt],
      }
  steps:
    - { cast: Heroic Sacrifice, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Lightning Bolt, targets: [A] }
    - { resolve: all, answers: [Hill Giant] }
    - expect: { A: { life: 40, hand: 1 } }
    - expect: { cards: { Hill Giant: { pt: 4/4 } } }

- name: 'Netherese Puzzle-Ward: the highest result draws a card'
  why: The seed rolls 2 and then 4.
  setup:
    step: upkeep
    beginning: true
    A: { battlefield: [2 Netherese Puzzle-Ward] }
  steps:
    - { resolve: all, answers: [[], []] }
    - expect: { A: { hand: 2 } }

- name: 'Neverwinter Hydra: it enters with the total of the dice'
  why: The seed rolls 5 and 3.
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}', hand: [Neverwinter Hydra] }
  steps:
    - { cast: Neverwinter Hydra, x: 2 }
    - resolve: all
    - expect: { cards: { Neverwinter Hydra: { pt: 8/8 } } }

- name: 'Barbarian Class: the lowest die is ignored'
  why: The seed rolls 3 and then 5.
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}', battlefield: [Barbarian Class], hand: [Neverwinter Hydra] }
  steps:
    - { cast: Neverwinter Hydra, x: 1 }
    - resolve: all
    - expect: { cards: { Neverwinter Hydra: { pt: 5/5 } } }

- name: 'Zndrsplt, Eye of Wisdom: a card for each flip before the first loss'
  why: The seed wins three flips, and loses the fourth.
  seed: 1
  setup:
    A: { battlefield: ['Zndrsplt, Eye of Wisdom'] }
  steps:
    - goto: beginCombat
    - resolve: all
    - expect: { A: { hand: 3 } }

- name: 'Okaun, Eye of Chaos: it doubles for each flip that is won'
  why: The seed wins three flips, and loses the fourth.
  seed: 1
  setup:
    A: { battlefield: ['Okaun, Eye of Chaos'] }
  steps:
    - goto: beginCombat
    - resolve: all
    - expect: { cards: { 'Okaun, Eye of Chaos': { pt: 24/24 } } }

- name: "Planar Chaos: the caster's flip decides"
  why: The seed wins three flips, and loses the fourth.
  seed: 1
  setup:
    active: B
    A: { battlefield: [Planar Chaos] }
    B: { mana: '{R}{R}{R}{R}', hand: [4 Shock] }
  steps:
    - { cast: Shock, targets: [A] }
    - resolve: all
    - { cast: Shock, targets: [A] }
    - resolve: all
    - { cast: Shock, targets: [A] }
    - resolve: all
    - { cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { life: 34 } }

- name: 'Slight Malfunction: the result, and not the damage, is the number of targets'
  why: The seed rolls a 3.
  setup:
    A: { mana: '{R}{R}', hand: [Slight Malfunction] }
    B: { battlefield: [3 Llanowar Elves] }
  steps:
    - { cast: Slight Malfunction, modes: [2] }
    - { resolve: all, answers: [[Llanowar Elves, Llanowar Elves, Llanowar Elves]] }
    - expect: { B: { battlefield: 0 } }

- name: 'Light from Within: each creature counts its own symbols'
  setup:
    A: { battlefield: [Light from Within, Serra Angel, Grizzly Bears] }
  steps:
    - expect: { cards: { Serra Angel: { pt: 6/6 }, Grizzly Bears: { pt: 2/2 } } }

- name: 'Primalcrux: it counts the symbols of a permanent that comes'
  setup:
    A: { mana: '{G}{G}', battlefield: [Primalcrux], hand: [Grizzly Bears] }
  steps:
    - expect: { cards: { Primalcrux: { pt: 6/6 } } }
    - cast: Grizzly Bears
    - resolve: all
    - expect: { cards: { Primalcrux: { pt: 7/7 } } }

- name: 'Curse of Vengeance: 603.10f it sees the enchanted player lose'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: [{ card: Curse of Vengeance, attachedTo: B, counters: { spite: 2 } }],
        hand: [Shock],
      }
    B: { life: 1 }
    C: {}
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { life: 42, hand: 2 } }

- name: "Lich's Mirror: 104.4b a loss that is replaced for ever is a draw"
  setup:
    A: { poison: 9, battlefield: [{ card: "Lich's Mirror", owner: B }] }
    B: { battlefield: [2 Island], hand: [Prologue to Phyresis] }
  steps:
    - { by: B, cast: Prologue to Phyresis }
    - resolve: all
    - expect: { winner: draw }

- name: 'Eligeth, Crossroads Augur: a scry becomes a draw'
  setup:
    A: { mana: '{U}', battlefield: ['Eligeth, Crossroads Augur'], hand: [Serum Visions] }
  steps:
    - cast: Serum Visions
    - resolve: all
    - expect: { A: { hand: 3 } }

- name: 'Siona, Captain of the Pyleas: an Aura that is moved becomes attached too'
  cards:
    [
      {
        name: Zed,
        type_line: Sorcery,
        mana_cost: '{R}',
        oracle_text: Attach target Aura to target creature.,
      },
    ]
  setup:
    A:
      {
        mana: '{R}',
        battlefield:
          [
            'Siona, Captain of the Pyleas',
            Grizzly Bears,
            { card: Rancor, attachedTo: Grizzly Bears },
          ],
        hand: [Zed],
      }
  steps:
    - { cast: Zed, targets: [Rancor, 'Siona, Captain of the Pyleas'] }
    - resolve: all
    - expect: { A: { battlefield: { Human Soldier: 1 } } }

- name: 'Selfless Squire: protection prevents damage too'
  setup:
    A: { mana: '{C}{C}{C}{C}{R}', battlefield: [Selfless Squire], hand: [The One Ring] }
    B: { battlefield: [2 Mountain], hand: [Flame Rift] }
  steps:
    - cast: The One Ring
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - { by: B, cast: Flame Rift }
    - resolve: all
    - expect: { cards: { Selfless Squire: { pt: 5/5 } } }

- name: "Gauntlet of Power: any player's basic land of the colour makes two"
  setup:
    active: B
    A: { battlefield: [{ card: Gauntlet of Power, chosen: green }] }
    B: { battlefield: [Forest, Mountain], hand: [Centaur Courser, Hill Giant] }
  steps:
    - illegal: { cast: Hill Giant }
    - cast: Centaur Courser
    - resolve: all
    - expect: { cards: { Centaur Courser: { pt: 4/4 } } }

- name: 'Yedora, Grave Gardener: the creature is a face-down Forest and nothing else'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: ['Yedora, Grave Gardener', { card: Grizzly Bears, as: bear }],
        hand: [Shock, Llanowar Elves],
      }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - { resolve: all, answers: [true] }
    - expect: { cards: { bear: { faceDown: true, is: [land, Forest], isNot: [creature] } } }
    - cast: Llanowar Elves
    - expect: { cards: { bear: { tapped: true } } }

- name: 'Filigree Racer: the card can be cast with jump-start'
  setup:
    A:
      {
        counters: { energy: 2 },
        battlefield: [Filigree Racer, Grizzly Bears, Mountain],
        graveyard: [Shock],
        hand: [Forest],
      }
  steps:
    - activate: Filigree Racer
    - resolve: all
    - attack: [Filigree Racer]
    - { resolve: all, answers: [true] }
    - { cast: Shock, using: [jump-start], targets: [B] }
    - resolve: all
    - expect: { A: { exile: [Shock], graveyard: [Forest] } }

- name: 'Taigam, Ojutai Master: a spell rebounds only after the attack'
  setup:
    A: { battlefield: ['Taigam, Ojutai Master', 2 Mountain], hand: [2 Shock] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - attack: ['Taigam, Ojutai Master']
    - goto: main2
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { graveyard: [Shock], exile: [Shock] } }
    - goto: { turn: 3, step: upkeep }
    - { resolve: all, answers: [true, B] }
    - expect: { B: { life: 31 } }

- name: 'Crackling Spellslinger: only the next spell has storm'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}{R}', hand: [Crackling Spellslinger, 2 Shock] }
  steps:
    - cast: Crackling Spellslinger
    - resolve: all
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [false] }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 34 } }

- name: 'Yidris, Maelstrom Wielder: a spell from the hand cascades, and the next in the chain does not'
  setup:
    A:
      {
        battlefield: ['Yidris, Maelstrom Wielder', 4 Mountain],
        hand: [Hill Giant],
        library: [Grizzly Bears, Llanowar Elves, Forest],
      }
  steps:
    - attack: ['Yidris, Maelstrom Wielder']
    - goto: combatDamage
    - resolve: all
    - goto: main2
    - cast: Hill Giant
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Grizzly Bears: 1, Hill Giant: 1 }, library: [Llanowar Elves] } }

- name: "Crafty Cutpurse: 616.1b the tokens are yours before their creator's doubling applies"
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: [Crafty Cutpurse] }
    B: { battlefield: [2 Plains, Anointed Procession], hand: [Raise the Alarm] }
  steps:
    - cast: Crafty Cutpurse
    - resolve: all
    - { by: B, cast: Raise the Alarm }
    - resolve: all
    - expect: { A: { battlefield: { Soldier: 2 } }, B: { battlefield: 3 } }
    - expect: { cards: { Soldier: { owner: A } } }

- name: "Jinnie Fay, Jetmir's Second: the tokens become Dogs, or stay as they are"
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}',
        battlefield: ["Jinnie Fay, Jetmir's Second"],
        hand: [2 Raise the Alarm],
      }
  steps:
    - cast: Raise the Alarm
    - { resolve: all, answers: [true, { option: Dog Token }] }
    - cast: Raise the Alarm
    - { resolve: all, answers: [false] }
    - expect: { A: { battlefield: { Dog: 2, Soldier: 2 } } }

- name: 'Cloudform: it goes to the graveyard with nothing to enchant'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Cloudform], library: [] }
  steps:
    - cast: Cloudform
    - resolve: all
    - expect: { A: { graveyard: [Cloudform] } }

- name: 'Impulsive Maneuvers: a won flip doubles the damage, and a lost one prevents it'
  why: The seed wins three flips, and loses the fourth.
  seed: 1
  setup:
    A: { battlefield: [Impulsive Maneuvers, 4 Grizzly Bears] }
  steps:
    - attack: [Grizzly Bears, Grizzly Bears, Grizzly Bears, Grizzly Bears]
    - resolve: all
    - goto: main2
    - expect: { B: { life: 28 } }

- name: 'Luck Bobblehead: a Treasure for each even result'
  why: The seed rolls 6, 2 and 5.
  seed: 3
  setup:
    A: { mana: '{C}', battlefield: [3 Luck Bobblehead] }
  steps:
    - { activate: Luck Bobblehead, ability: '{1}' }
    - resolve: all
    - expect: { winner: none, A: { battlefield: { Treasure: 2 } } }

- name: 'Watchful Radstag: only a counter from evolve makes a copy'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        battlefield: [Watchful Radstag],
        hand: [Battlegrowth, Spined Wurm],
      }
  steps:
    - cast: Spined Wurm
    - resolve: all
    - expect: { A: { battlefield: { Watchful Radstag: 2 } } }
    - { cast: Battlegrowth, targets: [Watchful Radstag] }
    - resolve: all
    - expect: { A: { battlefield: { Watchful Radstag: 2 } } }

- name: 'Donnie & April, Adorkable Duo: the two modes go to different players'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}', hand: ['Donnie & April, Adorkable Duo'], graveyard: [Shock] }
  steps:
    - cast: 'Donnie & April, Adorkable Duo'
    - { resolve: all, answers: [{ modes: [1, 2] }, B] }
    - expect: { A: { hand: [Shock] }, B: { hand: 2 } }

- name: 'Rapid Augmenter: only base power 1 gives haste'
  setup:
    A:
      {
        mana: '{G}{G}{G}',
        battlefield: [Rapid Augmenter, Glorious Anthem],
        hand: [Llanowar Elves, Grizzly Bears],
      }
  steps:
    - cast: Llanowar Elves
    - resolve: all
    - cast: Grizzly Bears
    - resolve: all
    - expect: { cards: { Llanowar Elves: { has: [haste] }, Grizzly Bears: { lacks: [haste] } } }

- name: 'Quistis Trepe: any mana pays for the spell, which is then exiled'
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: [Quistis Trepe] }
    B: { graveyard: [Shock] }
  steps:
    - cast: Quistis Trepe
    - { resolve: all, answers: [true, B] }
    - expect: { B: { life: 38, exile: [Shock] } }

- name: 'Watcher of Hours: removing a time counter surveils'
  setup:
    step: upkeep
    beginning: true
    A: { exile: [{ card: Watcher of Hours, counters: { time: 3 } }], library: [Shock, Forest] }
  steps:
    - { resolve: all, answers: [[Shock]] }
    - expect: { A: { graveyard: [Shock] } }

- name: 'Hama Pashar, Ruin Seeker: a room ability triggers twice'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}{W}',
        battlefield: ['Hama Pashar, Ruin Seeker'],
        hand: [Goliath Paladin],
        library: [3 Plains],
      }
  steps:
    - cast: Goliath Paladin
    - { resolve: all, answers: [Plains, Plains] }
    - expect: { A: { hand: 2 } }

- name: 'Exploration Party: 608.2f each round of a loop searches what the last one left'
  cards:
    [
      {
        name: Exploration Party,
        type_line: Sorcery,
        mana_cost: '{G}',
        oracle_text: 'For each creature you control, search your library for a Forest card and put that card onto the battlefield. Then shuffle.',
      },
    ]
  setup:
    A:
      {
        mana: '{G}',
        battlefield: [Grizzly Bears, Hill Giant],
        hand: [Exploration Party],
        library: [3 Forest],
      }
  steps:
    - cast: Exploration Party
    - { resolve: all, answers: [Forest, Forest] }
    - expect: { A: { battlefield: { Forest: 2 } } }

- name: 'Yes Man, Personal Securitron: cards are drawn only if the opponent gains it'
  setup:
    A: { mana: '{U}', battlefield: ['Yes Man, Personal Securitron'], hand: [Unsummon] }
  steps:
    - { activate: 'Yes Man, Personal Securitron', targets: [B] }
    - {
        fork: It is gone,
        do:
          [
            { cast: Unsummon, targets: ['Yes Man, Personal Securitron'] },
            { resolve: all },
            { expect: { A: { hand: ['Yes Man, Personal Securitron'] } } },
          ],
      }
    - resolve: all
    - expect: { A: { hand: 3 } }
    - expect:
        { cards: { 'Yes Man, Personal Securitron': { controller: B, counters: { quest: 1 } } } }

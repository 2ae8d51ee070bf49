# More scenarios for rewordings. Each name starts with the card's.
- name: 'Acererak the Archlich: a Zombie unless the opponent sacrifices'
  setup:
    A: { battlefield: [Acererak the Archlich] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - attack: [Acererak the Archlich]
    - {
        fork: they do,
        do:
          [
            { answer: { B: [true] } },
            { resolve: all },
            { expect: { A: { battlefield: 1 }, B: { battlefield: 0 } } },
          ],
      }
    - answer: { B: [false] }
    - resolve: all
    - expect: { A: { battlefield: { Zombie: 1 } } }

- name: 'Aetherworks Marvel: it gets the sixth energy'
  strict: false
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}',
        hand: [Wrath of God],
        battlefield: [Aetherworks Marvel, 6 Grizzly Bears],
        library: [6 Forest],
      }
  steps:
    - illegal: { activate: Aetherworks Marvel }
    - cast: Wrath of God
    - resolve: all
    - activate: Aetherworks Marvel

- name: 'Ainok Strike Leader: its attack makes an attacking Goblin'
  setup:
    A: { battlefield: [Ainok Strike Leader, Grizzly Bears] }
  steps:
    - { fork: another creature, do: [{ attack: [Grizzly Bears] }, { expect: { stack: 0 } }] }
    - attack: [Ainok Strike Leader]
    - resolve: all
    - expect: { cards: { Goblin: { attacking: B } } }

- name: 'Aluren: small creatures are free at any time'
  setup:
    A: { battlefield: [Aluren] }
    B: { hand: [Grizzly Bears, Hill Giant] }
  steps:
    - illegal: { by: B, cast: Hill Giant }
    - { by: B, cast: Grizzly Bears, using: [other cost] }
    - resolve: all
    - expect: { B: { battlefield: [Grizzly Bears] } }

- name: 'Anax, Hardened in the Forge: the power that it last had'
  setup:
    A:
      {
        mana: '{G}{B}{B}{B}{B}{B}{B}',
        hand: [Giant Growth, 2 Murder],
        battlefield: ['Anax, Hardened in the Forge', Grizzly Bears, Savannah Lions],
      }
  steps:
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Murder, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Murder, targets: [Savannah Lions] }
    - resolve: all
    - expect: { A: { battlefield: { Satyr: 3 } } }

- name: 'Angel of Serenity: creatures and creature cards go back to hands'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}{W}{W}{W}{W}',
        hand: [Angel of Serenity, Swords to Plowshares],
        graveyard: [Grizzly Bears],
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Angel of Serenity
    - { resolve: all, answers: [[Grizzly Bears, Hill Giant], true] }
    - { cast: Swords to Plowshares, targets: [Angel of Serenity] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears] }, B: { hand: [Hill Giant] } }

- name: "Angel's Grace: damage leaves 1 life"
  setup:
    A: { mana: '{W}{R}', life: 2, hand: [Angel's Grace, Lightning Bolt] }
  steps:
    - cast: Angel's Grace
    - resolve: all
    - { cast: Lightning Bolt, targets: [A] }
    - resolve: all
    - expect: { A: { life: 1 } }

- name: 'Anya, Merciless Angel: less than half'
  setup:
    A: { mana: '{R}', hand: [Shock], battlefield: ['Anya, Merciless Angel'] }
    B: { life: 10 }
  steps:
    - expect: { cards: { 'Anya, Merciless Angel': { pt: 4/4 } } }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { cards: { 'Anya, Merciless Angel': { pt: 7/7 } } }

- name: 'Balance: lands, cards and creatures'
  strict: false
  setup:
    A: { mana: '{W}{W}', hand: [Balance, Forest], battlefield: [3 Plains] }
    B: { battlefield: [Forest, 2 Grizzly Bears], hand: [3 Island] }
  steps:
    - cast: Balance
    - resolve: all
    - expect:
        {
          A: { battlefield: [Plains], hand: [Forest] },
          B: { battlefield: [Forest], hand: [Island] },
        }

- name: 'Balthor the Defiled: for each player'
  setup:
    A:
      {
        mana: '{B}{B}{B}',
        battlefield: [Balthor the Defiled],
        graveyard: [Hill Giant, Grizzly Bears],
      }
    B: { graveyard: [Walking Corpse] }
  steps:
    - activate: Balthor the Defiled
    - resolve: all
    - expect: { A: { battlefield: [Hill Giant] }, B: { battlefield: [Walking Corpse] } }

- name: 'Biophagus: a counter for the creature'
  setup:
    A: { battlefield: [Biophagus], hand: [Savannah Lions] }
  steps:
    - cast: Savannah Lions
    - resolve: all
    - expect: { cards: { Savannah Lions: { pt: 3/2 } } }

- name: 'Black Widow, Super Spy: without the counter the card can be cast'
  setup:
    A: { battlefield: ['Black Widow, Super Spy', Swamp] }
    B: { library: [Forest, Shock, Forest] }
  steps:
    - attack: ['Black Widow, Super Spy']
    - { goto: main2, answers: [false] }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { graveyard: [Shock], exile: [Forest] } }

- name: 'Bottle-Cap Blast: a Treasure for each excess damage'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Bottle-Cap Blast] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - {
        fork: a player,
        do:
          [
            { cast: Bottle-Cap Blast, targets: [B] },
            { resolve: all },
            { expect: { A: { battlefield: 0 } } },
          ],
      }
    - { cast: Bottle-Cap Blast, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: { Treasure: 3 } } }

- name: 'Captain Howler, Sea Scourge: two discards give +4/+0 and a card for the hit'
  setup:
    A: { mana: '{R}', battlefield: ['Captain Howler, Sea Scourge'], hand: [Faithless Looting] }
  steps:
    - cast: Faithless Looting
    - resolve: all
    - expect: { cards: { 'Captain Howler, Sea Scourge': { pt: 9/4 } } }
    - attack: ['Captain Howler, Sea Scourge']
    - goto: main2
    - expect: { A: { hand: 1 } }

- name: 'Caustic Bronco: unsaddled, you lose the life'
  setup:
    A: { battlefield: [Caustic Bronco, Hill Giant], library: [Craw Wurm] }
  steps:
    - {
        fork: saddled,
        do:
          [
            { activate: Caustic Bronco, answers: [[Hill Giant]] },
            { resolve: all },
            { attack: [Caustic Bronco] },
            { resolve: all },
            { expect: { A: { life: 20 }, B: { life: 14 } } },
          ],
      }
    - attack: [Caustic Bronco]
    - resolve: all
    - expect: { A: { life: 14, hand: [Craw Wurm] } }

- name: 'Celes, Rune Knight: only a creature from a graveyard counts'
  setup:
    A:
      {
        mana: '{W}{B}{B}{B}{B}',
        battlefield: ['Celes, Rune Knight'],
        hand: [Savannah Lions, Zombify],
        graveyard: [Grizzly Bears],
      }
  steps:
    - cast: Savannah Lions
    - resolve: all
    - { cast: Zombify, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Savannah Lions: { pt: 3/2 } } }

- name: 'Cloak and Dagger, Entwined: a card from the hand, or the creature'
  setup:
    A: { mana: '{W}{B}{B}', hand: ['Cloak and Dagger, Entwined'] }
    B: { battlefield: [Grizzly Bears], hand: [Shock] }
  steps:
    - cast: Cloak and Dagger, Entwined
    - {
        fork: the card,
        do:
          [
            { resolve: all, answers: [Grizzly Bears, true, Shock] },
            { expect: { B: { exile: [Shock] } } },
          ],
      }
    - { resolve: all, answers: [Grizzly Bears, true, Grizzly Bears] }
    - expect: { B: { exile: [Grizzly Bears] } }

- name: 'Clown Car: each die gives a Robot or a counter'
  setup:
    A: { mana: '{C}', hand: [Clown Car] }
  steps:
    - { cast: Clown Car, x: 0 }
    - resolve: all
    - expect: { A: { battlefield: 1 }, cards: { Clown Car: { counters: { +1/+1: 0 } } } }

- name: 'Comet Storm: a target for each kick'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Comet Storm] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - illegal: { cast: Comet Storm, x: 2, targets: [B, Grizzly Bears] }
    - { cast: Comet Storm, x: 2, using: [kicker], targets: [B, Grizzly Bears] }
    - resolve: all
    - expect: { B: { life: 18, battlefield: [] } }

- name: 'Conspicuous Snoop: it has the abilities of a Goblin on top'
  setup:
    A: { battlefield: [Conspicuous Snoop], library: [Mogg Fanatic, Forest] }
  steps:
    - { activate: Conspicuous Snoop, targets: [B] }
    - resolve: all
    - expect: { B: { life: 19 }, A: { graveyard: [Conspicuous Snoop] } }

- name: 'Court of Bounty: without the crown it is a land only'
  setup:
    active: B
    step: end
    A: { battlefield: [Court of Bounty], hand: [Craw Wurm, Forest] }
  steps:
    - goto: upkeep
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: [Craw Wurm] } }

- name: 'Coveted Jewel: two unblocked attackers take it once'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant] }
    B: { battlefield: [{ card: Coveted Jewel, tapped: true }] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - goto: main2
    - expect: { A: { hand: 3 }, cards: { Coveted Jewel: { controller: A, tapped: false } } }

- name: 'Curse of Bounty: the attacker untaps'
  setup:
    active: C
    A: { battlefield: [{ card: Curse of Bounty, attachedTo: B }] }
    B: {}
    C: { battlefield: [Grizzly Bears] }
  steps:
    - attack: [{ Grizzly Bears: B }]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { tapped: false } } }

- name: 'Curse of Disturbance: the attacker gets one too'
  setup:
    active: C
    A: { battlefield: [{ card: Curse of Disturbance, attachedTo: B }] }
    B: {}
    C: { battlefield: [Grizzly Bears] }
  steps:
    - attack: [{ Grizzly Bears: B }]
    - resolve: all
    - expect:
        {
          A: { battlefield: { Zombie: 1 } },
          C: { battlefield: { Zombie: 1 } },
          B: { battlefield: [] },
        }

- name: 'Curse of Opulence: an opponent who attacks gets Gold too'
  setup:
    active: C
    A: { battlefield: [{ card: Curse of Opulence, attachedTo: B }] }
    B: {}
    C: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - attack: [{ Grizzly Bears: B }, { Hill Giant: B }]
    - resolve: all
    - expect:
        { A: { battlefield: { Gold: 1 } }, B: { battlefield: 0 }, C: { battlefield: { Gold: 1 } } }

- name: 'Curse of Verbosity: its controller draws only once'
  setup:
    A:
      {
        battlefield: [{ card: Curse of Verbosity, attachedTo: B }, Grizzly Bears],
        library: [3 Forest],
      }
  steps:
    - attack: [Grizzly Bears]
    - resolve: all
    - expect: { A: { hand: [Forest] } }

- name: 'Curse of Vitality: the attacker gains too'
  setup:
    active: C
    A: { battlefield: [{ card: Curse of Vitality, attachedTo: B }] }
    B: {}
    C: { battlefield: [Grizzly Bears] }
  steps:
    - attack: [{ Grizzly Bears: B }]
    - resolve: all
    - expect: { A: { life: 22 }, B: { life: 20 }, C: { life: 22 } }

- name: 'Dack Fayden: the emblem takes what a spell targets'
  setup:
    A:
      {
        mana: '{G}',
        hand: [Giant Growth],
        battlefield: [{ card: Dack Fayden, counters: { loyalty: 7 } }],
      }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { activate: Dack Fayden, ability: −6 }
    - resolve: all
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] } }

- name: 'Dance of Many: it and its token leave together'
  setup:
    A: { mana: '{U}{U}{R}{W}{W}', hand: [Dance of Many, Shock, Disenchant] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - cast: Dance of Many
    - resolve: all
    - {
        fork: the enchantment goes,
        do:
          [
            { cast: Disenchant, targets: [Dance of Many] },
            { resolve: all },
            { expect: { A: { battlefield: 0 }, B: { battlefield: 1 } } },
          ],
      }
    - expect: { A: { battlefield: [Dance of Many, Grizzly Bears] } }

- name: 'Daretti, Ingenious Iconoclast: it copies an artifact card'
  setup:
    A: { battlefield: [{ card: 'Daretti, Ingenious Iconoclast', counters: { loyalty: 7 } }] }
    B: { graveyard: [Sol Ring] }
  steps:
    - { activate: 'Daretti, Ingenious Iconoclast', ability: '-6', targets: [Sol Ring] }
    - resolve: all
    - expect: { A: { battlefield: { Sol Ring: 3 } } }

- name: 'Dargo, the Shipwrecker: earlier sacrifices count too'
  setup:
    A:
      {
        mana: '{R}{R}{R}',
        hand: ['Dargo, the Shipwrecker'],
        battlefield: [Mogg Fanatic, Ornithopter],
      }
  steps:
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - { cast: 'Dargo, the Shipwrecker', using: [sacrifice] }
    - resolve: all
    - expect: { A: { battlefield: ['Dargo, the Shipwrecker'], mana: '' } }

- name: 'Darksteel Mutation: only an artifact creature'
  setup:
    A: { mana: '{W}{W}', hand: [Darksteel Mutation], battlefield: [Dryad Arbor] }
  steps:
    - { cast: Darksteel Mutation, targets: [Dryad Arbor] }
    - resolve: all
    - expect: { cards: { Dryad Arbor: { pt: 0/1, is: [artifact, Insect], isNot: [land, Dryad] } } }

- name: 'Dauntless Bodyguard: it protects the creature that was chosen'
  setup:
    A: { mana: '{W}', hand: [Dauntless Bodyguard], battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Dauntless Bodyguard
    - { resolve: all, answers: [Hill Giant] }
    - activate: Dauntless Bodyguard
    - resolve: all
    - expect:
        {
          cards:
            { Hill Giant: { has: [indestructible] }, Grizzly Bears: { lacks: [indestructible] } },
        }

- name: "Death's Presence: the power that it last had"
  setup:
    A:
      {
        mana: '{G}{B}{B}{B}',
        hand: [Giant Growth, Murder],
        battlefield: [Death's Presence, Grizzly Bears, Savannah Lions],
      }
  steps:
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Murder, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Savannah Lions: { pt: 7/6 } } }

- name: "Delif's Cone: life in place of damage"
  setup:
    A: { battlefield: [Delif's Cone, Hill Giant] }
  steps:
    - { activate: Delif's Cone, targets: [Hill Giant] }
    - resolve: all
    - attack: [Hill Giant]
    - { goto: main2, answers: [true] }
    - expect: { A: { life: 23 }, B: { life: 20 } }

- name: 'Desecrator Hag: the greatest power returns'
  setup:
    A: { mana: '{B}{B}{B}{B}', hand: [Desecrator Hag], graveyard: [Grizzly Bears, Craw Wurm] }
  steps:
    - cast: Desecrator Hag
    - resolve: all
    - expect: { A: { hand: [Craw Wurm] } }

- name: "Diabolic Servitude: the creature's death exiles it and returns this"
  setup:
    A: { mana: '{B}{B}{B}{B}{R}', hand: [Diabolic Servitude, Shock], graveyard: [Grizzly Bears] }
  steps:
    - cast: Diabolic Servitude
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: [Diabolic Servitude], exile: [Grizzly Bears] } }

- name: 'Divine Visitation: Angels in place of Soldiers'
  setup:
    A: { mana: '{W}{W}', hand: [Raise the Alarm], battlefield: [Divine Visitation] }
  steps:
    - cast: Raise the Alarm
    - resolve: all
    - expect: { A: { battlefield: { Angel Token: 2 } } }

- name: "Dream Halls: any player discards a card of the spell's colour"
  setup:
    A: { hand: [Craw Wurm, Grizzly Bears, Shock] }
    B: { battlefield: [Dream Halls] }
  steps:
    - illegal: { cast: Shock, targets: [B] }
    - { cast: Craw Wurm, using: [other cost], answers: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: [Craw Wurm], graveyard: [Grizzly Bears] } }

- name: 'Ellie, Brick Master: the attacking player gets an attacking token'
  setup:
    A: { battlefield: ['Ellie, Brick Master', Grizzly Bears] }
  steps:
    - attack: ['Ellie, Brick Master', Grizzly Bears]
    - resolve: all
    - expect: { A: { battlefield: 3 }, cards: { Cordyceps Infected: { attacking: B } } }

- name: 'Emrakul, the World Anew: madness costs six colorless mana'
  setup:
    A: { hand: ['Emrakul, the World Anew'], battlefield: [Wild Mongrel, 6 Wastes] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - activate: Wild Mongrel
    - { resolve: all, answers: [true, B, red] }
    - expect: { A: { battlefield: { 'Emrakul, the World Anew': 1, Grizzly Bears: 1 } } }

- name: 'End Hostilities: attachments go too'
  setup:
    A: { mana: '{W}{W}{W}{W}{W}', hand: [End Hostilities] }
    B:
      {
        battlefield:
          [Grizzly Bears, { card: Bonesplitter, attachedTo: Grizzly Bears }, Short Sword],
      }
  steps:
    - cast: End Hostilities
    - resolve: all
    - expect: { B: { battlefield: [Short Sword] } }

- name: 'Eureka: it goes round until nobody takes part'
  setup:
    A: { mana: '{G}{G}{G}{G}', hand: [Eureka, Craw Wurm, Grizzly Bears] }
    B: { hand: [Hill Giant] }
  steps:
    - cast: Eureka
    - answer: { B: [false, true] }
    - { resolve: all, answers: [true, Craw Wurm, true] }
    - expect: { A: { battlefield: [Craw Wurm, Grizzly Bears] }, B: { battlefield: [Hill Giant] } }

- name: "Eventide's Shadow: a card and a life for each counter"
  setup:
    A: { mana: '{B}{B}{B}{B}{B}', hand: [Eventide's Shadow] }
    B: { battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 3 } }] }
  steps:
    - cast: Eventide's Shadow
    - { resolve: all, answers: [2] }
    - expect: { A: { hand: 2, life: 18 }, cards: { Grizzly Bears: { pt: 3/3 } } }

- name: 'Fall from Favor: the creature stays tapped while you are the monarch'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Fall from Favor] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Fall from Favor, targets: [Grizzly Bears] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Grizzly Bears: { tapped: true } } }

- name: 'Fear of Burning Alive: the same damage to a creature'
  setup:
    A:
      {
        mana: '{R}',
        hand: [Lightning Bolt],
        battlefield: [Fear of Burning Alive],
        graveyard: [Forest, Grizzly Bears, Sol Ring, Divination],
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - expect: { B: { life: 17, battlefield: [] } }

- name: 'Fearless Swashbuckler: it needs a Vehicle too'
  setup:
    A: { battlefield: [Fearless Swashbuckler, Grizzly Bears, Sky Skiff] }
  steps:
    - { fork: alone, do: [{ attack: [Fearless Swashbuckler] }, { expect: { stack: 0 } }] }
    - { activate: Sky Skiff, answers: [[Grizzly Bears]] }
    - resolve: all
    - attack: [Fearless Swashbuckler, Sky Skiff]
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Fresh Meat: only your own'
  setup:
    A: { mana: '{R}{R}{G}{G}{G}{G}', hand: [Fresh Meat, 2 Shock], battlefield: [Grizzly Bears] }
    B: { battlefield: [Savannah Lions] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - { cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - cast: Fresh Meat
    - resolve: all
    - expect: { A: { battlefield: { Beast: 1 } } }

- name: 'Game Over: it is cheaper once a player is at half'
  setup:
    A: { mana: '{B}{B}{B}{R}', hand: [Game Over, Shock] }
    B: { life: 12 }
  steps:
    - illegal: { cast: Game Over }
    - { cast: Shock, targets: [B], answers: [] }
    - resolve: all
    - cast: Game Over
    - resolve: all
    - expect: { A: { hand: 0 } }

- name: 'Getaway Glamer: only the greatest power is destroyed'
  setup:
    A: { mana: '{W}{W}{W}{W}{W}{W}', hand: [2 Getaway Glamer] }
    B: { battlefield: [Hill Giant, Grizzly Bears] }
  steps:
    - { cast: Getaway Glamer, modes: [2], targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Getaway Glamer, modes: [2], targets: [Hill Giant] }
    - resolve: all
    - expect: { B: { battlefield: [Grizzly Bears] } }

- name: 'Geth, Lord of the Vault: the owner mills'
  setup:
    A: { mana: '{B}{B}{B}', battlefield: ['Geth, Lord of the Vault'] }
    B: { graveyard: [Grizzly Bears], library: [3 Forest] }
  steps:
    - { activate: 'Geth, Lord of the Vault', x: 2, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [2 Forest] } }

- name: "Gideon Jura: the opponent's creatures must attack it"
  setup:
    A: { battlefield: [Gideon Jura] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { activate: Gideon Jura, ability: '+2', targets: [B] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [] }
    - attack: [{ Grizzly Bears: Gideon Jura }]

- name: 'Glimpse of Tomorrow: as many cards as there were permanents'
  strict: false
  setup:
    active: B
    step: end
    A:
      {
        battlefield: [2 Grizzly Bears],
        exile: [{ card: Glimpse of Tomorrow, counters: { time: 1 } }],
        library: [4 Grizzly Bears],
      }
  steps:
    - goto: main1
    - expect:
        {
          A:
            {
              battlefield: [Grizzly Bears, Grizzly Bears],
              library: 3,
              graveyard: [Glimpse of Tomorrow],
            },
        }

- name: 'Great Train Heist: a Treasure for each creature that connects'
  strict: false
  setup:
    A: { mana: '{R}{R}', hand: [Great Train Heist], battlefield: [Grizzly Bears, Savannah Lions] }
  steps:
    - { cast: Great Train Heist, modes: [3], targets: [B] }
    - resolve: all
    - attack: [Grizzly Bears, Savannah Lions]
    - goto: main2
    - expect: { A: { battlefield: { Treasure: 2 } } }

- name: 'Gruesome Menagerie: one of each mana value'
  setup:
    A:
      {
        mana: '{B}{B}{B}{B}{B}',
        hand: [Gruesome Menagerie],
        graveyard: [Savannah Lions, Gray Ogre, Hill Giant],
      }
  steps:
    - cast: Gruesome Menagerie
    - resolve: all
    - expect: { A: { battlefield: [Savannah Lions, Gray Ogre] } }

- name: 'Hand of Vecna: the equipped creature grows by the hand'
  setup:
    A:
      {
        hand: [2 Forest],
        battlefield: [Grizzly Bears, { card: Hand of Vecna, attachedTo: Grizzly Bears }],
      }
  steps:
    - goto: beginCombat
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }

- name: 'Helm of Obedience: it stops at a creature, or after X cards'
  setup:
    A: { mana: '{C}{C}{C}', battlefield: [Helm of Obedience] }
    B: { library: [Forest, Grizzly Bears, 9 Forest] }
  steps:
    - {
        fork: one card,
        do:
          [
            { activate: Helm of Obedience, x: 1 },
            { resolve: all },
            { expect: { B: { graveyard: [Forest] } } },
          ],
      }
    - { activate: Helm of Obedience, x: 3 }
    - resolve: all
    - expect:
        { A: { battlefield: [Grizzly Bears], graveyard: [Helm of Obedience] }, B: { library: 9 } }

- name: 'Helm of Obedience: with Rest in Peace it takes the whole library'
  setup:
    A: { mana: '{C}', battlefield: [Helm of Obedience, Rest in Peace] }
    B: { library: [Grizzly Bears, 9 Forest] }
  steps:
    - { activate: Helm of Obedience, x: 1 }
    - resolve: all
    - expect: { A: { battlefield: 2 }, B: { library: 0, exile: 10 } }

- name: 'Herigast, Erupting Nullkite: a creature emerges for its own mana cost'
  setup:
    A:
      {
        mana: '{G}{G}',
        battlefield: ['Herigast, Erupting Nullkite', Hill Giant],
        hand: [Craw Wurm],
      }
  steps:
    - { cast: Craw Wurm, using: [emerge], answers: [Hill Giant] }
    - resolve: all
    - expect:
        { A: { battlefield: ['Herigast, Erupting Nullkite', Craw Wurm], graveyard: [Hill Giant] } }

- name: 'Hypergenesis: a planeswalker stays in hand'
  strict: false
  setup:
    A:
      {
        hand: [Craw Wurm, Gideon Jura],
        exile: [{ card: Hypergenesis, counters: { time: 1 } }],
        library: [9 Opt],
      }
    active: B
    step: end
  steps:
    - goto: main1
    - expect: { A: { battlefield: [Craw Wurm], hand: { Gideon Jura: 1 } } }

- name: "Illusionist's Bracers: the ability is copied"
  setup:
    A:
      {
        battlefield:
          [Prodigal Pyromancer, { card: Illusionist's Bracers, attachedTo: Prodigal Pyromancer }],
      }
  steps:
    - { activate: Prodigal Pyromancer, targets: [B] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 18 } }

- name: 'Incinerate: the creature is not regenerated'
  setup:
    A: { mana: '{R}{R}{B}', hand: [Incinerate], battlefield: [Drudge Skeletons] }
  steps:
    - activate: Drudge Skeletons
    - resolve: all
    - { cast: Incinerate, targets: [Drudge Skeletons] }
    - resolve: all
    - expect: { A: { battlefield: 0 } }

- name: 'Incubation Druid: three mana of one type'
  setup:
    A:
      {
        battlefield:
          [
            { card: Incubation Druid, counters: { +1/+1: 1 } },
            { card: Mountain, tapped: true },
            { card: Forest, tapped: true },
          ],
        hand: [Gray Ogre, Boggart Ram-Gang, Wild Cantor, Zhur-Taa Goblin],
      }
  steps:
    - illegal: { cast: Zhur-Taa Goblin }
    - cast: Gray Ogre
    - resolve: all
    - expect: { A: { battlefield: { Gray Ogre: 1 } } }

- name: 'Indomitable Creativity: two permanents of one player find two cards'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}',
        hand: [Indomitable Creativity],
        battlefield: [Ornithopter, Memnite],
        library: [Forest, Craw Wurm, Forest, Serra Angel, Grizzly Bears],
      }
  steps:
    - { cast: Indomitable Creativity, x: 2, targets: [Ornithopter, Memnite] }
    - resolve: all
    - expect: { A: { battlefield: [Craw Wurm, Serra Angel], library: 3 } }

- name: 'Kytheon, Hero of Akros: it transforms after an attack of three, even if one has died'
  setup:
    A: { battlefield: ['Kytheon, Hero of Akros', Grizzly Bears, Savannah Lions] }
    B: { battlefield: [Hill Giant] }
  steps:
    - {
        fork: two are too few,
        do:
          [
            { attack: ['Kytheon, Hero of Akros', Grizzly Bears] },
            { goto: main2 },
            { expect: { A: { battlefield: { 'Kytheon, Hero of Akros': 1 } } } },
          ],
      }
    - attack: ['Kytheon, Hero of Akros', Grizzly Bears, Savannah Lions]
    - block: { Hill Giant: Savannah Lions }
    - goto: main2
    - { activate: 'Gideon, Battle-Forged', ability: '+2', targets: [Hill Giant] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [Hill Giant] }
    - attack: [{ Hill Giant: 'Gideon, Battle-Forged' }]

- name: 'Lifeblood Hydra: life and cards'
  setup:
    A:
      {
        mana: '{B}{B}{B}',
        hand: [Murder],
        battlefield: [{ card: Lifeblood Hydra, counters: { +1/+1: 2 } }],
        library: [3 Forest],
      }
  steps:
    - { cast: Murder, targets: [Lifeblood Hydra] }
    - resolve: all
    - expect: { A: { life: 22, hand: [2 Forest] } }

- name: "Light-Paws, Emperor's Voice: it finds another Aura that costs no more"
  setup:
    A:
      {
        mana: '{W}',
        hand: [Holy Strength],
        battlefield: ["Light-Paws, Emperor's Voice", Grizzly Bears],
        library: [Holy Strength, Pacifism, Ethereal Armor],
      }
  steps:
    - { cast: Holy Strength, targets: [Grizzly Bears] }
    - { resolve: all, answers: [true, Ethereal Armor] }
    - expect: { cards: { Ethereal Armor: { attachedTo: "Light-Paws, Emperor's Voice" } } }

- name: 'Lightstall Inquisitor: the exiled land enters tapped'
  setup:
    A: { mana: '{W}', hand: [Lightstall Inquisitor] }
    B: { hand: [Forest] }
  steps:
    - cast: Lightstall Inquisitor
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - play: Forest
    - expect: { cards: { Forest: { tapped: true } } }

- name: 'Lodestone Bauble: the owner draws, or with no target a chosen player'
  setup:
    A: { mana: '{C}', battlefield: [Lodestone Bauble] }
    B: { graveyard: [Forest] }
  steps:
    - {
        fork: no target,
        do:
          [
            { activate: Lodestone Bauble, targets: [] },
            { resolve: all, answers: [A] },
            { goto: { turn: 2, step: main1 } },
            { expect: { A: { hand: 1 } } },
          ],
      }
    - { activate: Lodestone Bauble, targets: [Forest] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect: { A: { hand: 0 }, B: { hand: [Forest, Wastes] } }

- name: 'Long-Term Plans: the card is third from the top'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Long-Term Plans], library: [Shock, 5 Forest] }
  steps:
    - cast: Long-Term Plans
    - { resolve: all, answers: [Shock] }
    - expect: { A: { library: [Forest, Forest, Shock] } }

- name: 'Magus of the Balance: it is gone before creatures are counted'
  strict: false
  setup:
    A: { mana: '{W}{W}{W}{W}{W}', battlefield: [Magus of the Balance] }
    B: { battlefield: [2 Grizzly Bears] }
  steps:
    - activate: Magus of the Balance
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: 'Mana Sculpt: the mana comes in your next main phase'
  setup:
    A: { mana: '{G}{G}', hand: [Grizzly Bears] }
    B: { hand: [Mana Sculpt], battlefield: [3 Island, Prodigal Sorcerer] }
  steps:
    - cast: Grizzly Bears
    - { by: B, cast: Mana Sculpt, targets: [Grizzly Bears] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - resolve: all
    - expect: { B: { mana: '{C}{C}' } }

- name: 'Memory Jar: the old hands come back'
  setup:
    A: { battlefield: [Memory Jar], hand: [Shock] }
    B: { hand: [Opt] }
  steps:
    - activate: Memory Jar
    - resolve: all
    - expect: { A: { hand: 7 } }
    - goto: end
    - resolve: all
    - expect: { A: { hand: [Shock], graveyard: 8 }, B: { hand: [Opt] } }

- name: 'Mimic Vat: a new card replaces the old one'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: [Mimic Vat, Savannah Lions],
        hand: [Shock],
        exile: [{ card: Grizzly Bears, exiledWith: Mimic Vat }],
      }
  steps:
    - { cast: Shock, targets: [Savannah Lions] }
    - { resolve: all, answers: [true] }
    - expect: { A: { exile: [Savannah Lions], graveyard: [Shock, Grizzly Bears] } }

- name: "Mire's Toll: you choose among the cards that they reveal"
  setup:
    A: { hand: [Mire's Toll], battlefield: [2 Swamp] }
    B: { hand: [Shock, Opt, Grizzly Bears] }
  steps:
    - { cast: Mire's Toll, targets: [B] }
    - answer: { B: [[Shock, Opt]] }
    - { resolve: all, answers: [Opt] }
    - expect: { B: { graveyard: [Opt] } }

- name: 'Necromancy: cast as a sorcery, it stays'
  setup:
    A: { mana: '{B}{B}{B}', hand: [Necromancy] }
    B: { graveyard: [Craw Wurm] }
  steps:
    - cast: Necromancy
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Necromancy: { attachedTo: Craw Wurm, is: [Aura] } } }

- name: 'Necromancy: cast at instant speed, it and the creature last until cleanup'
  setup:
    step: end
    A: { mana: '{B}{B}{B}', hand: [Necromancy] }
    B: { graveyard: [Craw Wurm] }
  steps:
    - { cast: Necromancy, using: [flash] }
    - resolve: all
    - expect: { A: { battlefield: [Necromancy, Craw Wurm] } }
    - goto: { turn: 2, step: main1 }
    - expect: { A: { battlefield: 0 }, B: { graveyard: [Craw Wurm] } }

- name: 'Norin, Swift Survivalist: the blocked creature can be cast again'
  setup:
    A: { battlefield: ['Norin, Swift Survivalist', Savannah Lions, Plains] }
    B: { battlefield: [Hill Giant] }
  steps:
    - attack: [Savannah Lions]
    - block: { Hill Giant: Savannah Lions }
    - { resolve: all, answers: [true] }
    - goto: main2
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { battlefield: { Savannah Lions: 1 } } }

- name: 'Oft-Nabbed Goat: only opponents take it, and its owner draws'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Murder, Lightning Bolt], library: [3 Forest] }
    B:
      {
        mana: '{B}',
        battlefield: [{ card: Oft-Nabbed Goat, counters: { -1/-1: 1 } }],
        library: [3 Island],
      }
  steps:
    - activate: Oft-Nabbed Goat
    - resolve: all
    - illegal: { activate: Oft-Nabbed Goat }
    - { cast: Lightning Bolt, targets: [Oft-Nabbed Goat] }
    - resolve: all
    - expect: { A: { life: 18 }, B: { life: 20, hand: [2 Island] } }

- name: 'Opposition Agent: its controller picks the card, and may cast it'
  setup:
    A: { mana: '{B}{B}', hand: [Demonic Tutor], library: [Shock, Forest] }
    B: { battlefield: [Opposition Agent, Swamp] }
  steps:
    - cast: Demonic Tutor
    - answer: { B: [Shock] }
    - resolve: all
    - expect: { A: { hand: 0, exile: [Shock] } }
    - illegal: { cast: Shock, targets: [B] }
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { life: 18 } }

- name: 'Orzhov Advokist: whoever takes the counters cannot attack'
  setup:
    step: untap
    A: { battlefield: [Orzhov Advokist] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - goto: upkeep
    - answer: { A: [false], B: [true] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }
    - illegal: { attack: [Grizzly Bears] }

- name: "Outlaws' Merriment: nobody is asked for the mode"
  strict: false
  setup:
    active: B
    step: end
    A: { battlefield: [Outlaws' Merriment] }
  steps:
    - goto: main1
    - expect: { A: { battlefield: 2 }, B: { battlefield: 0 } }

- name: 'Paladin Class: spells cost more only in your turn'
  setup:
    A: { battlefield: [Paladin Class] }
    B: { battlefield: [Mountain], hand: [Shock] }
  steps:
    - illegal: { by: B, cast: Shock, targets: [A] }
    - goto: { turn: 2, step: main1 }
    - { cast: Shock, targets: [A] }

- name: 'Panther Habit: damage becomes counters'
  setup:
    A:
      {
        mana: '{R}',
        hand: [Lightning Bolt],
        battlefield: [Grizzly Bears, { card: Panther Habit, attachedTo: Grizzly Bears }],
      }
  steps:
    - { cast: Lightning Bolt, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: 'Pippin, Guard of the Citadel: protection from instants makes Shock miss'
  setup:
    A: { battlefield: ['Pippin, Guard of the Citadel', Grizzly Bears] }
    B: { battlefield: [Mountain], hand: [Shock] }
  steps:
    - { by: B, cast: Shock, targets: [Grizzly Bears] }
    - { activate: 'Pippin, Guard of the Citadel', targets: [Grizzly Bears] }
    - { resolve: all, answers: [{ option: instants }] }
    - expect: { cards: { Grizzly Bears: { damage: 0 } } }

- name: 'Raid Bombardment: a small attacker deals 1 more'
  setup:
    A: { battlefield: [Raid Bombardment, Grizzly Bears, Hill Giant] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - resolve: all
    - expect: { B: { life: 19 } }

- name: 'Rakdos, the Showstopper: Demons stay, and the others die together'
  strict: false
  setup:
    A:
      {
        mana: '{B}{B}{B}{R}{R}{R}',
        hand: ['Rakdos, the Showstopper'],
        battlefield: [6 Zulaport Cutthroat],
      }
  steps:
    - cast: Rakdos, the Showstopper
    - resolve: all
    - expect:
        { A: { battlefield: ['Rakdos, the Showstopper', 4 Zulaport Cutthroat] }, B: { life: 8 } }

- name: 'Rampant Rejuvenator: as many lands as its power'
  setup:
    A:
      {
        mana: '{B}{B}{B}',
        hand: [Murder],
        battlefield: [{ card: Rampant Rejuvenator, counters: { +1/+1: 2 } }],
        library: [3 Forest],
      }
  steps:
    - { cast: Murder, targets: [Rampant Rejuvenator] }
    - { resolve: all, answers: [Forest, Forest] }
    - expect: { A: { battlefield: [2 Forest] } }

- name: 'Rat King, Verminister: every card of that name returns'
  setup:
    A:
      {
        battlefield: ['Rat King, Verminister', 3 Typhoid Rats],
        graveyard: [2 Grizzly Bears, Hill Giant],
      }
  steps:
    - {
        activate: 'Rat King, Verminister',
        targets: [Grizzly Bears],
        answers: [[Typhoid Rats, Typhoid Rats, Typhoid Rats]],
      }
    - resolve: all
    - expect: { A: { battlefield: ['Rat King, Verminister', Grizzly Bears, Grizzly Bears] } }

- name: 'Restore Balance: down to the fewest'
  strict: false
  setup:
    A: { mana: '{G}{G}{R}{R}', hand: [Bloodbraid Elf], library: [Restore Balance] }
    B: { battlefield: [2 Grizzly Bears, Forest] }
  steps:
    - cast: Bloodbraid Elf
    - { resolve: all, answers: [true] }
    - expect: { B: { battlefield: [] } }

- name: 'Robber of the Rich: the card can be cast only in a turn in which a Rogue attacked'
  setup:
    A: { battlefield: [Robber of the Rich, Mountain] }
    B: { hand: [Forest], library: [Shock, 9 Forest] }
  steps:
    - attack: [Robber of the Rich]
    - resolve: all
    - goto: main2
    - {
        fork: a later turn,
        do: [{ goto: { turn: 3, step: main1 } }, { illegal: { cast: Shock, targets: [B] } }],
      }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 16 } }

- name: 'Rottenmouth Viper: once for each counter'
  setup:
    A: { battlefield: [{ card: Rottenmouth Viper, counters: { blight: 1 } }] }
  steps:
    - attack: [Rottenmouth Viper]
    - resolve: all
    - expect: { B: { life: 12 } }

- name: 'Rukarumel, Biologist: cards elsewhere have the type'
  setup:
    A:
      {
        mana: '{W}{U}{B}{R}{G}{R}{R}{R}',
        hand: ['Rukarumel, Biologist', Goblin Matron],
        library: [Grizzly Bears],
      }
  steps:
    - cast: Rukarumel, Biologist
    - { resolve: all, answers: [Goblin] }
    - cast: Goblin Matron
    - { resolve: all, answers: [true, Grizzly Bears] }
    - expect: { A: { hand: [Grizzly Bears] } }

- name: "Sanctum of All: with six Shrines another's trigger comes twice"
  strict: false
  setup:
    active: B
    step: end
    A:
      {
        battlefield:
          [
            Sanctum of All,
            Honden of Cleansing Fire,
            Sanctum of Tranquil Light,
            Sanctum of Shattered Heights,
            Go-Shintai of Shared Purpose,
            Go-Shintai of Lost Wisdom,
          ],
      }
  steps:
    - goto: main1
    - expect: { A: { life: 44 } }

- name: "Savage Summoning: the creature has flash and a counter, and can't be countered"
  setup:
    step: end
    A: { mana: '{G}{G}{G}', hand: [Savage Summoning, Grizzly Bears] }
    B: { battlefield: [2 Island], hand: [Counterspell] }
  steps:
    - cast: Savage Summoning
    - resolve: all
    - cast: Grizzly Bears
    - { by: B, cast: Counterspell, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }

- name: 'Saw in Half: two copies of half the size, rounded up'
  setup:
    A: { mana: '{B}{B}{B}', hand: [Saw in Half] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Saw in Half, targets: [Hill Giant] }
    - resolve: all
    - expect:
        { B: { battlefield: { Hill Giant: 2 } }, cards: { Hill Giant: { pt: 2/2, token: true } } }

- name: 'Say Its Name: three of them fetch Altanak'
  setup:
    A: { graveyard: [3 Say Its Name], library: ['Altanak, the Thrice-Called', Forest] }
  steps:
    - { activate: Say Its Name, answers: [[Say Its Name, Say Its Name]] }
    - { resolve: all, answers: [true, 'Altanak, the Thrice-Called'] }
    - expect: { A: { exile: 3, battlefield: 1 } }

- name: 'Serra Paragon: a spell keeps the ability as a permanent'
  setup:
    A:
      {
        mana: '{W}{R}',
        battlefield: [Serra Paragon],
        hand: [Shock],
        graveyard: [Hill Giant, Savannah Lions],
      }
  steps:
    - cast: Savannah Lions
    - resolve: all
    - { cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - expect: { A: { life: 22, exile: [Savannah Lions] } }

- name: 'Serra Paragon: one land or spell a turn, which is exiled when it dies'
  setup:
    A: { mana: '{W}', battlefield: [Serra Paragon], graveyard: [Evolving Wilds, Savannah Lions] }
  steps:
    - play: Evolving Wilds
    - illegal: { cast: Savannah Lions }
    - activate: Evolving Wilds
    - { resolve: all, answers: [[]] }
    - expect: { A: { life: 22, exile: [Evolving Wilds] } }

- name: 'Sinister Concierge: both come back three upkeeps later'
  strict: false
  setup:
    A: { mana: '{R}', battlefield: [Sinister Concierge], hand: [Shock] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [Sinister Concierge] }
    - { resolve: all, answers: [Grizzly Bears, true] }
    - goto: { turn: 5, step: main1 }
    - expect: { A: { battlefield: 0 }, B: { battlefield: 0 } }
    - goto: { turn: 7, step: main1 }
    - expect: { A: { battlefield: [Sinister Concierge] }, B: { battlefield: [Grizzly Bears] } }

- name: 'Slimefoot and Squee: it returns with another creature'
  setup:
    A:
      {
        mana: '{B}{R}{G}{G}',
        graveyard: [Slimefoot and Squee, Grizzly Bears],
        battlefield: [Mothdust Changeling],
      }
  steps:
    - { activate: Slimefoot and Squee, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: { Slimefoot and Squee: 1, Grizzly Bears: 1 } } }

- name: "Sorceress's Schemes: an exiled card needs flashback"
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Sorceress's Schemes], exile: [Shock, Think Twice] }
  steps:
    - illegal: { cast: Sorceress's Schemes, targets: [Shock] }
    - { cast: Sorceress's Schemes, targets: [Think Twice] }
    - resolve: all
    - expect: { A: { hand: [Think Twice], mana: '{R}' } }

- name: 'Sword of Hearth and Home: the creature and a land come in together'
  setup:
    A:
      {
        battlefield: [Grizzly Bears, { card: Sword of Hearth and Home, attachedTo: Grizzly Bears }],
        library: [Plains, Opt],
      }
  steps:
    - attack: [Grizzly Bears]
    - { goto: main2, answers: [Grizzly Bears, Plains] }
    - expect:
        {
          A: { battlefield: [Sword of Hearth and Home, Grizzly Bears, Plains] },
          cards: { Sword of Hearth and Home: { attachedTo: none } },
        }

- name: 'Syr Konrad, the Grim: dying, milling and leaving count once each'
  setup:
    A:
      {
        mana: '{R}{B}{B}{B}',
        hand: [Shock, Raise Dead],
        battlefield: ['Syr Konrad, the Grim', Grizzly Bears],
        library: [Hill Giant],
      }
    B: { library: [Forest] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - activate: Syr Konrad, the Grim
    - resolve: all
    - { cast: Raise Dead, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { life: 17 } }

- name: 'Taunt from the Rampart: they cannot block, and must attack'
  setup:
    A: { mana: '{R}{W}{W}{W}{W}', hand: [Taunt from the Rampart], battlefield: [Savannah Lions] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Taunt from the Rampart
    - resolve: all
    - attack: [Savannah Lions]
    - illegal: { block: { Hill Giant: Savannah Lions } }
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [Grizzly Bears] }

- name: 'Teachings of the Archaics: three cards when four behind, and otherwise two'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}', hand: [2 Teachings of the Archaics] }
    B: { hand: [5 Forest] }
  steps:
    - cast: Teachings of the Archaics
    - resolve: all
    - expect: { A: { hand: 4 } }
    - cast: Teachings of the Archaics
    - resolve: all
    - expect: { A: { hand: 5 } }

- name: "Teferi, Master of Time: once in another's turn"
  strict: false
  setup:
    active: B
    A: { battlefield: ['Teferi, Master of Time'] }
  steps:
    - { by: A, activate: 'Teferi, Master of Time', ability: '+1' }
    - resolve: all
    - illegal: { by: A, activate: 'Teferi, Master of Time', ability: '+1' }

- name: "Teferi, Temporal Archmage: the emblem works in another's turn"
  setup:
    A: { battlefield: [{ card: 'Teferi, Temporal Archmage', counters: { loyalty: 12 } }] }
  steps:
    - { activate: 'Teferi, Temporal Archmage', ability: −10 }
    - resolve: all
    - goto: { turn: 2, step: upkeep }
    - { by: A, activate: 'Teferi, Temporal Archmage', ability: −1, targets: [] }
    - resolve: all
    - expect: { cards: { 'Teferi, Temporal Archmage': { counters: { loyalty: 1 } } } }

- name: 'Terra, Magical Adept: a copy of a Saga takes more lore counters'
  strict: false
  setup:
    step: draw
    A:
      {
        battlefield:
          [
            { card: 'Terra, Magical Adept', transformed: true, counters: { lore: 0 } },
            { card: History of Benalia, counters: { lore: 1 } },
          ],
      }
  steps:
    - answer: { A: [History of Benalia, 1] }
    - goto: main1
    - resolve: all
    - expect: { cards: { History of Benalia: { token: true, counters: { lore: 2 } } } }

- name: 'Thrilling Encore: only what died this turn'
  setup:
    A: { mana: '{R}{B}{B}{B}{B}{B}', hand: [Thrilling Encore, Shock] }
    B: { battlefield: [Grizzly Bears], graveyard: [Hill Giant] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - cast: Thrilling Encore
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] } }

- name: 'Torment of Hailfire: X times'
  setup:
    A: { mana: '{B}{B}{B}{B}{B}', hand: [Torment of Hailfire] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Torment of Hailfire, x: 3 }
    - answer: { B: [true] }
    - resolve: all
    - expect: { B: { life: 14, battlefield: [] } }

- name: 'Transmute Artifact: the difference is paid, or the card is lost'
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}{U}',
        hand: [Transmute Artifact],
        battlefield: [Sol Ring],
        library: [Juggernaut, Ornithopter],
      }
  steps:
    - cast: Transmute Artifact
    - {
        fork: a cheaper one,
        do:
          [
            { resolve: all, answers: [Ornithopter] },
            { expect: { A: { battlefield: [Ornithopter], mana: '{U}{U}{U}' } } },
          ],
      }
    - {
        fork: unpaid,
        do:
          [
            { resolve: all, answers: [Juggernaut, false] },
            {
              expect:
                { A: { battlefield: 0, graveyard: [Sol Ring, Juggernaut, Transmute Artifact] } },
            },
          ],
      }
    - { resolve: all, answers: [Juggernaut, true] }
    - expect: { A: { battlefield: [Juggernaut], mana: '' } }

- name: 'Triumph of Saint Katherine: it goes back among the top seven'
  setup:
    A: { mana: '{B}{B}{B}', battlefield: [Triumph of Saint Katherine], hand: [Murder] }
  steps:
    - { cast: Murder, targets: [Triumph of Saint Katherine] }
    - resolve: all
    - expect: { A: { graveyard: [Murder], library: 31, exile: 0 } }

- name: 'Triumph of Saint Katherine: it stays with fewer than six cards to exile'
  setup:
    A:
      {
        mana: '{B}{B}{B}',
        battlefield: [Triumph of Saint Katherine],
        hand: [Murder],
        library: [5 Plains],
      }
  steps:
    - { cast: Murder, targets: [Triumph of Saint Katherine] }
    - resolve: all
    - expect: { A: { graveyard: [Triumph of Saint Katherine, Murder], library: 5 } }

- name: 'Trouble in Pairs: two attackers, and no extra turn'
  setup:
    A: { mana: '{U}{U}', hand: [Time Walk], battlefield: [Grizzly Bears, Savannah Lions] }
    B: { battlefield: [Trouble in Pairs, Hill Giant], library: [5 Forest] }
  steps:
    - cast: Time Walk
    - resolve: all
    - attack: [Grizzly Bears, Savannah Lions]
    - resolve: all
    - expect: { B: { hand: [Forest] } }
    - block: {}
    - goto: { turn: 2, step: main1 }
    - attack: [Hill Giant]

- name: 'Twinferno: only the next spell'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Twinferno, 2 Shock] }
  steps:
    - { cast: Twinferno, modes: [1] }
    - resolve: all
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [false] }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 14 } }

- name: 'Ultron, Artificial Malevolence: a copy that is no creature becomes one'
  setup:
    A: { mana: '{C}{C}{C}', battlefield: ['Ultron, Artificial Malevolence'], hand: [Sol Ring] }
  steps:
    - cast: Sol Ring
    - { resolve: all, answers: [true] }
    - expect: { cards: { Sol Ring: { token: true, pt: 2/2, is: [Robot] } } }

- name: 'Unruly Krasis: the other creature takes its power'
  setup:
    A: { battlefield: [Unruly Krasis, Savannah Lions] }
  steps:
    - attack: [Unruly Krasis]
    - { resolve: all, answers: [true] }
    - expect: { cards: { Savannah Lions: { pt: 4/4 } } }

- name: "Urborg Scavengers: it has the exiled card's keywords"
  setup:
    A:
      {
        battlefield: [Urborg Scavengers],
        exile: [{ card: Serra Angel, exiledWith: Urborg Scavengers }, Child of Night],
      }
  steps:
    - expect: { cards: { Urborg Scavengers: { has: [flying, vigilance], lacks: [lifelink] } } }

- name: 'Urgent Necropsy: the evidence matches the targets, each counted once'
  setup:
    A: { mana: '{B}{B}{G}{G}', hand: [Urgent Necropsy], graveyard: [Hill Giant] }
    B: { battlefield: [Juggernaut, Craw Wurm] }
  steps:
    - illegal: { cast: Urgent Necropsy, targets: [Craw Wurm] }
    - { cast: Urgent Necropsy, targets: [Juggernaut, Juggernaut], answers: [Hill Giant] }
    - resolve: all
    - expect: { A: { exile: [Hill Giant] }, B: { battlefield: [Craw Wurm] } }

- name: 'Void Winnower: even mana values cannot block'
  setup:
    A: { battlefield: [Void Winnower] }
    B: { battlefield: [Grizzly Bears, Savannah Lions] }
  steps:
    - attack: [Void Winnower]
    - illegal: { block: { Grizzly Bears: Void Winnower } }
    - block: { Savannah Lions: Void Winnower }

- name: 'Whelming Wave: Serpents stay'
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}',
        hand: [Whelming Wave],
        battlefield: [Grizzly Bears, Sea Serpent, Island],
      }
  steps:
    - cast: Whelming Wave
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears] } }

- name: 'Whip of Erebos: the creature is exiled however it leaves'
  setup:
    A:
      {
        mana: '{B}{B}{B}{B}{U}',
        battlefield: [Whip of Erebos],
        hand: [Unsummon],
        graveyard: [Grizzly Bears],
      }
  steps:
    - { activate: Whip of Erebos, targets: [Grizzly Bears] }
    - resolve: all
    - {
        fork: bounced,
        do:
          [
            { cast: Unsummon, targets: [Grizzly Bears] },
            { resolve: all },
            { expect: { A: { exile: [Grizzly Bears] } } },
          ],
      }
    - goto: end
    - resolve: all
    - expect: { A: { exile: [Grizzly Bears] } }

- name: "Wolfcaller's Howl: a Wolf for each full hand"
  setup:
    step: untap
    A: { battlefield: [Wolfcaller's Howl] }
    B: { hand: [4 Forest] }
    C: { hand: [3 Forest] }
  steps:
    - goto: upkeep
    - resolve: all
    - expect: { A: { battlefield: { Wolf: 1 } } }

- name: 'Sharp-Eyed Rookie: a greater toughness alone is enough, and an equal size is not'
  strict: false
  setup:
    A:
      battlefield: [Sharp-Eyed Rookie, 2 Forest, 2 Plains]
      hand: [Grizzly Bears, Wall of Omens]
      library: [Forest]
  steps:
    - { cast: Grizzly Bears, pay: [Forest, Forest] }
    - resolve: all
    - expect: { cards: { Sharp-Eyed Rookie: { pt: 2/2 } } }
    - cast: Wall of Omens
    - resolve: all
    - expect: { cards: { Sharp-Eyed Rookie: { pt: 3/3 } } }

# One or two scenarios for each of the rarer mechanics.
- name: 701.54c The Ring's bearer is legendary, and larger creatures can't block it
  setup:
    A: { mana: '{U}', hand: [Birthday Escape], battlefield: [Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Birthday Escape
    - resolve: all
    - expect: { cards: { Grizzly Bears: { is: [legendary] } } }
    - attack: [Grizzly Bears]
    - expect: { stack: 0 }
    - illegal: { block: { Hill Giant: Grizzly Bears } }

- name: 701.54c After the second temptation the bearer loots when it attacks
  setup:
    A: { mana: '{U}{U}', hand: [2 Birthday Escape], battlefield: [Grizzly Bears] }
  steps:
    - cast: Birthday Escape
    - resolve: all
    - cast: Birthday Escape
    - resolve: all
    - attack: [Grizzly Bears]
    - resolve: all
    - expect: { A: { hand: 2, graveyard: 3 } }

- name: 701.49 Venturing enters a dungeon's first room
  setup:
    A: { battlefield: [4 Plains], hand: [Veteran Dungeoneer] }
  steps:
    - cast: Veteran Dungeoneer
    - { resolve: all, answers: [{ option: Trapped Entry }] }
    - expect: { A: { life: 19 }, B: { life: 19 } }

- name: 701.38 Each player's vote counts, and a tie goes as the card says
  setup:
    A: { mana: '{B}{B}', hand: [Tyrant's Choice] }
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Tyrant's Choice
    - fork: both vote for death
      do:
        - answer: { A: [death], B: [death] }
        - resolve: all
        - expect: { B: { life: 20, battlefield: 0 } }
    - answer: { A: [death], B: [torture] }
    - resolve: all
    - expect: { B: { life: 16, battlefield: 1 } }

- name: 702.95 Soulbond pairs two creatures until one of them leaves
  setup:
    A: { mana: '{W}{W}{W}{R}', hand: [Silverblade Paladin, Shock], battlefield: [Hill Giant] }
  strict: false
  steps:
    - { cast: Silverblade Paladin, answers: [white, white, white] }
    - resolve: all
    - expect: { cards: { Hill Giant: { has: [double strike] } } }
    - { cast: Shock, targets: [Silverblade Paladin] }
    - resolve: all
    - expect: { cards: { Hill Giant: { lacks: [double strike] } } }

- name: 702.94 Miracle is offered for the turn's first draw only
  setup:
    turn: 3
    step: upkeep
    A: { battlefield: [Mountain], library: [Thunderous Wrath, 5 Wastes] }
  strict: false
  steps:
    - goto: draw
    - { resolve: all, answers: [true, B] }
    - expect: { B: { life: 15 } }

- name: 508.1h A tax on attacks must be paid for each attacker
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, 3 Forest] }
    B: { battlefield: [Ghostly Prison] }
  steps:
    - illegal: { attack: [Grizzly Bears, Hill Giant] }
    - attack: [Hill Giant]
    - goto: main2
    - expect: { B: { life: 17 }, cards: { Forest: { tapped: true } } }

- name: 509.1d A tax on blocks must be paid for each blocker
  setup:
    A: { battlefield: [Archangel of Tithes, Hill Giant] }
    B: { battlefield: [Grizzly Bears, Craw Wurm, Forest] }
  steps:
    - attack: [Archangel of Tithes, Hill Giant]
    - illegal: { block: { Grizzly Bears: Hill Giant, Craw Wurm: Hill Giant } }
    - block: { Craw Wurm: Hill Giant }
    - goto: main2
    - expect:
        { A: { graveyard: [Hill Giant] }, B: { life: 17 }, cards: { Forest: { tapped: true } } }

- name: 509.1d Blocks are free while the Archangel stays home
  setup:
    A: { battlefield: [Archangel of Tithes, Hill Giant] }
    B: { battlefield: [Craw Wurm] }
  steps:
    - attack: [Hill Giant]
    - block: { Craw Wurm: Hill Giant }
    - goto: main2
    - expect: { A: { graveyard: [Hill Giant] }, B: { life: 20 } }

- name: 509.1c Nobody has to pay a tax to obey a lure
  setup:
    A: { battlefield: [Archangel of Tithes, Prized Unicorn] }
    B: { battlefield: [Craw Wurm, Forest] }
  steps:
    - attack: [Archangel of Tithes, Prized Unicorn]
    - block: {}
    - goto: main2
    - expect: { B: { life: 15 }, cards: { Forest: { tapped: false } } }

- name: 702.111b One mana does not pay for the two blockers that menace takes
  setup:
    A: { battlefield: [Archangel of Tithes, Boggart Brute] }
    B: { battlefield: [Grizzly Bears, Craw Wurm, Forest] }
  steps:
    - attack: [Archangel of Tithes, Boggart Brute]
    - illegal: { block: { Grizzly Bears: Boggart Brute, Craw Wurm: Boggart Brute } }
    - goto: main2
    - expect: { B: { life: 14 } }

- name: 508.1h The Archangel taxes attacks only while it is untapped
  setup:
    A: { battlefield: [Hill Giant, Plains], hand: [Swords to Plowshares] }
    B: { battlefield: [{ card: Archangel of Tithes, tapped: true }] }
  steps:
    - attack: [Hill Giant]
    - goto: main2
    - expect: { B: { life: 17 }, cards: { Plains: { tapped: false } } }

- name: 303.4 Animate Dead returns the card, and takes it along when it leaves
  setup:
    A: { battlefield: [2 Swamp, 2 Plains], hand: [Animate Dead, Disenchant] }
    B: { graveyard: [Hill Giant] }
  steps:
    - { cast: Animate Dead, targets: [Hill Giant], pay: [Swamp, Swamp] }
    - resolve: all
    - expect: { cards: { Hill Giant: { controller: A, pt: 2/3 } } }
    - { cast: Disenchant, targets: [Animate Dead] }
    - resolve: all
    - expect: { B: { graveyard: [Hill Giant] } }

- name: 614.9 Redirected damage is dealt to the other recipient
  setup:
    A: { mana: '{R}', hand: [Lightning Bolt] }
    B: { battlefield: [Serra Angel, { card: Pariah, attachedTo: Serra Angel }] }
  steps:
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - expect: { B: { life: 20 }, cards: { Serra Angel: { damage: 3 } } }

- name: 615.5 What is done with prevented damage counts only what was prevented
  setup:
    A: { battlefield: [2 Plains, 6 Mountain], hand: [Candles' Glow, Lava Axe] }
  steps:
    - { cast: Candles' Glow, targets: [A] }
    - resolve: all
    - { cast: Lava Axe, targets: [A] }
    - resolve: all
    - expect: { A: { life: 21 } }

- name: 400.11b A wish takes a card from outside the game
  setup:
    A: { mana: '{R}{R}', hand: [Burning Wish], sideboard: [Divination, Shock] }
  steps:
    - cast: Burning Wish
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: [Divination], exile: [Burning Wish] } }

- name: 603.7 An unpaid Pact loses the game
  setup:
    active: B
    step: end
    A: { hand: [Slaughter Pact] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { by: A, cast: Slaughter Pact, targets: [Hill Giant] }
    - resolve: all
    - goto: { turn: 2, step: upkeep }
    - resolve: all
    - expect: { winner: B }

- name: 702.119 Emerge takes off the sacrificed creature's mana value
  setup:
    A: { battlefield: [3 Island, Hill Giant], hand: [Elder Deep-Fiend] }
  strict: false
  steps:
    - { cast: Elder Deep-Fiend, using: [emerge], answers: [[]] }
    - resolve: all
    - expect: { A: { graveyard: [Hill Giant], battlefield: { Elder Deep-Fiend: 1 } } }

- name: 702.102 Both halves of a card with fuse are cast together
  setup:
    A: { mana: '{R}{R}{W}', hand: [Wear // Tear] }
    B: { battlefield: [Bonesplitter, Glorious Anthem] }
  steps:
    - { cast: Wear // Tear, using: [fuse], targets: [Bonesplitter, Glorious Anthem] }
    - resolve: all
    - expect: { B: { battlefield: 0 } }

- name: 702.148 Cleave removes the words in brackets
  setup:
    A: { battlefield: [4 Island], hand: [Wash Away, Opt] }
  steps:
    - cast: Opt
    - illegal: { cast: Wash Away, targets: [Opt], pay: [Island] }
    - { cast: Wash Away, using: [cleave], targets: [Opt] }
    - resolve: all
    - expect: { A: { hand: 0, graveyard: 2 } }

- name: 113.6b A static ability that works from the graveyard
  setup:
    A: { battlefield: [Mountain, Hill Giant], graveyard: [Anger] }
    B: { battlefield: [Grizzly Bears, Forest], graveyard: [Anger] }
  steps:
    - expect: { cards: { Hill Giant: { has: [haste] }, Grizzly Bears: { lacks: [haste] } } }

- name: 614.10 A skipped combat phase is the next one only
  setup:
    A: { battlefield: [4 Plains], hand: [Stonehorn Dignitary] }
    B: { battlefield: [Hill Giant] }
  strict: false
  steps:
    - cast: Stonehorn Dignitary
    - resolve: all
    - goto: { turn: 2, step: beginCombat }
    - expect: { turn: 2, step: main2 }
    - goto: { turn: 4, step: beginCombat }
    - expect: { step: beginCombat }

- name: 502.3 Under Winter Orb a player untaps one land of their choice
  setup:
    step: end
    A: { battlefield: [Winter Orb] }
    B: { battlefield: [{ card: Forest, tapped: true }, { card: Island, tapped: true }] }
  steps:
    - answer: { B: [Island] }
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Forest: { tapped: true }, Island: { tapped: false } } }

- name: 305.7 Three of Urza's lands make seven mana
  setup:
    A: { battlefield: [Urza's Mine, Urza's Power Plant, Urza's Tower], hand: [Myr Battlesphere] }
  steps:
    - cast: Myr Battlesphere
    - resolve: all
    - expect: { A: { battlefield: 8 } }

- name: 601.2h Hogaak is paid for by convoke and delve, and never with mana
  strict: false
  setup:
    A:
      {
        battlefield: [7 Bayou, Grizzly Bears],
        hand: ['Hogaak, Arisen Necropolis', Llanowar Elves],
        graveyard: [5 Forest],
      }
  steps:
    - illegal: { cast: 'Hogaak, Arisen Necropolis' }
    - cast: Llanowar Elves
    - resolve: all
    - cast: Hogaak, Arisen Necropolis
    - resolve: all
    - expect:
        A: { exile: 5, battlefield: { 'Hogaak, Arisen Necropolis': 1 } }
        cards: { Grizzly Bears: { tapped: true }, Llanowar Elves: { tapped: true } }

- name: 602.2b An ability that is cheaper for some targets is offered for just those
  setup:
    A: { battlefield: [Raft Security Officer, Plains] }
    B: { battlefield: [Hill Giant, Serra Angel] }
  steps:
    - illegal: { activate: Raft Security Officer, targets: [Serra Angel] }
    - { activate: Raft Security Officer, targets: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Hill Giant: { tapped: true } } }

- name: 602.2b Equip is free for Fervent Champion, and not for another creature
  setup:
    A: { battlefield: [Fervent Champion, Hill Giant, Bonesplitter] }
  steps:
    - illegal: { activate: Bonesplitter, targets: [Hill Giant] }
    - { activate: Bonesplitter, targets: [Fervent Champion] }
    - resolve: all
    - expect: { cards: { Fervent Champion: { pt: 3/1 } } }

- name: 702.95 Both of a pair get what the creature with soulbond gives
  strict: false
  setup:
    A: { battlefield: [5 Forest, Hill Giant], hand: [Wolfir Silverheart] }
  steps:
    - cast: Wolfir Silverheart
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 7/7 }, Wolfir Silverheart: { pt: 8/8 } } }

- name: 113.6m A card returns itself and its target from the graveyard together
  setup:
    A: { battlefield: [5 Forest], graveyard: ['Sandman, Shifting Scoundrel', Island] }
  steps:
    - { activate: 'Sandman, Shifting Scoundrel', targets: [Island] }
    - resolve: all
    - expect: { cards: { 'Sandman, Shifting Scoundrel': { pt: 6/6, tapped: true } } }

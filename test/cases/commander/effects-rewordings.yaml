# A scenario for each rewording of such a card.
- name: "Duplicant: it has the exiled creature's size and types, and is still a Shapeshifter"
  setup:
    A: { hand: [Duplicant], mana: '{C}{C}{C}{C}{C}{C}' }
    B: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Duplicant }
    - fork: declined
      do:
        - { resolve: all, answers: [Craw Wurm, false] }
        - expect: { cards: { Duplicant: { pt: 2/4, isNot: [Wurm] } } }
    - { resolve: all, answers: [Craw Wurm, true] }
    - expect: { cards: { Duplicant: { pt: 6/4, is: [Wurm, Shapeshifter, artifact] } } }

- name: "Ezuri's Predation: each Beast fights one creature of the opponents'"
  setup:
    A:
      {
        hand: ["Ezuri's Predation"],
        mana: '{C}{C}{C}{C}{C}{G}{G}{G}',
        battlefield: [Llanowar Elves],
      }
    B: { battlefield: [Grizzly Bears] }
    C: { battlefield: [Craw Wurm] }
  steps:
    - { cast: "Ezuri's Predation" }
    - resolve: all
    - expect:
        {
          A: { battlefield: 2 },
          B: { battlefield: 0 },
          C: { battlefield: 0 },
          cards: { Phyrexian Beast: { damage: 2 }, Llanowar Elves: { damage: 0 } },
        }

- name: 'Fight for the Throne: the monarch is whoever has their commander as the creature dies'
  setup:
    A:
      {
        hand: [Fight for the Throne],
        mana: '{C}{G}',
        battlefield: [{ card: 'Isamaru, Hound of Konda', commander: true }],
      }
    B: { battlefield: [Grizzly Bears, Craw Wurm] }
  steps:
    - fork: the commander dies
      do:
        - { cast: Fight for the Throne, targets: ['Isamaru, Hound of Konda', Craw Wurm] }
        - { resolve: all, answers: [true] }
        - { goto: end }
        - resolve: all
        - expect: { A: { hand: 0 } }
    - { cast: Fight for the Throne, targets: ['Isamaru, Hound of Konda', Grizzly Bears] }
    - resolve: all
    - { goto: end }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Firemane Commando: another attacker draws only if they spare you'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant] }
    B: { battlefield: [Firemane Commando] }
    C: {}
  steps:
    - fork: one attacks its controller
      do:
        - { attack: [{ Grizzly Bears: B }, { Hill Giant: C }] }
        - resolve: all
        - expect: { A: { hand: 0 } }
    - { attack: [{ Grizzly Bears: C }, { Hill Giant: C }] }
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 0 } }

- name: "Patriarch's Bidding: each chosen type comes back for everyone"
  setup:
    A:
      {
        hand: ["Patriarch's Bidding"],
        mana: '{C}{C}{C}{B}{B}',
        graveyard: [Grizzly Bears, Llanowar Elves],
      }
    B: { graveyard: [Grizzly Bears, Hill Giant, Craw Wurm] }
    C: {}
  steps:
    - { cast: "Patriarch's Bidding" }
    - answer: { B: [Giant] }
    - answer: { C: [Bear] }
    - { resolve: all, answers: [Bear] }
    - expect:
        {
          A: { battlefield: [Grizzly Bears] },
          B: { battlefield: [Grizzly Bears, Hill Giant], graveyard: [Craw Wurm] },
        }

- name: 'Voracious Bibliophile: a card for each target'
  setup:
    A:
      {
        battlefield: [Voracious Bibliophile, Grizzly Bears],
        hand: [Seeds of Strength, Divination],
        mana: '{G}{W}{U}{U}{U}',
      }
  steps:
    - fork: no targets
      do:
        - { cast: Divination }
        - expect: { stack: 1 }
    - { cast: Seeds of Strength, targets: [Grizzly Bears, Grizzly Bears, Voracious Bibliophile] }
    - resolve: all
    - expect: { A: { hand: 4 } }

- name: 'Call the Spirit Dragons: one Dragon may get several counters, and five Dragons win'
  setup:
    step: untap
    A:
      {
        battlefield:
          [Call the Spirit Dragons, Shivan Dragon, Scion of the Ur-Dragon, Hardened Scales],
      }
  steps:
    - { goto: upkeep }
    - { resolve: all, answers: [Shivan Dragon] }
    - expect:
        { winner: none, cards: { Shivan Dragon: { pt: 7/7 }, Scion of the Ur-Dragon: { pt: 9/9 } } }

- name: 'Call the Spirit Dragons: five different Dragons win'
  setup:
    step: untap
    A:
      {
        battlefield:
          [
            Call the Spirit Dragons,
            Shivan Dragon,
            Eternal Dragon,
            Mist Dragon,
            Catacomb Dragon,
            Canopy Dragon,
          ],
      }
  steps:
    - { goto: upkeep }
    - resolve: all
    - expect: { winner: A }

- name: 'Fumiko the Lowblood: bushido counts the attackers'
  setup:
    A: { battlefield: [Grizzly Bears, Llanowar Elves] }
    B: { battlefield: [Fumiko the Lowblood] }
  steps:
    - { attack: [Grizzly Bears, Llanowar Elves] }
    - { block: { Fumiko the Lowblood: Grizzly Bears } }
    - resolve: all
    - expect: { cards: { Fumiko the Lowblood: { pt: 5/4 } } }

- name: 'Well of Lost Dreams: no more is paid than the life gained'
  setup:
    A: { battlefield: [Well of Lost Dreams, 5 Plains], hand: [Sacred Nectar], mana: '{W}{W}' }
  steps:
    - { cast: Sacred Nectar }
    - fork: less
      do:
        - { resolve: all, answers: [true, 1] }
        - expect: { A: { hand: 1 } }
    - { resolve: all, answers: [true, 4] }
    - expect: { A: { hand: 4, life: 44 } }

- name: 'Tempt with Discovery: one more land for each opponent who searches, in a single search'
  setup:
    A: { hand: [Tempt with Discovery], mana: '{C}{C}{C}{G}', library: [3 Forest] }
    B: { library: [Island] }
    C: { battlefield: ['Ob Nixilis, Unshackled'] }
  steps:
    - { cast: Tempt with Discovery }
    - answer: { B: [true, Island] }
    - answer: { C: [false, { order: ['Ob Nixilis, Unshackled', 'Ob Nixilis, Unshackled'] }] }
    - { resolve: top, answers: [Forest, Forest] }
    - expect:
        {
          stack: 2,
          A: { battlefield: [Forest, Forest] },
          B: { battlefield: [Island] },
          C: { battlefield: 1 },
        }

- name: 'Tempt with Discovery: a search of the top four cards gets no new ones'
  setup:
    A: { hand: [Tempt with Discovery], mana: '{C}{C}{C}{G}', library: [Forest, 3 Shock, Plains] }
    B: { library: [Island], battlefield: [Aven Mindcensor] }
  steps:
    - { cast: Tempt with Discovery }
    - answer: { B: [true, Island] }
    - { resolve: all, answers: [Forest] }
    - expect: { A: { battlefield: [Forest] } }

- name: "Comeuppance: the damage goes back to a creature, or to another source's controller"
  setup:
    A: { battlefield: [Hill Giant], hand: [Shock], mana: '{R}' }
    B: { hand: [Comeuppance], mana: '{C}{C}{C}{W}' }
  steps:
    - { cast: Shock, targets: [B] }
    - { by: B, cast: Comeuppance }
    - resolve: all
    - expect: { A: { life: 38 }, B: { life: 40 } }
    - { attack: [Hill Giant] }
    - { goto: main2 }
    - expect: { A: { life: 38, battlefield: 0 }, B: { life: 40 } }

- name: 'Wandering Archaic: each player keeps a land and a spell of their top five'
  setup:
    A:
      {
        hand: [Wandering Archaic],
        mana: '{C}{C}{C}',
        library: [Forest, Shock, 3 Grizzly Bears, Island],
      }
    B: { library: [5 Grizzly Bears, Plains] }
  steps:
    - { cast: Explore the Vastlands }
    - answer: { B: [false] }
    - { resolve: all, answers: [true, Forest, Shock] }
    - expect:
        {
          A: { hand: [Forest, Shock], library: [Island], life: 43 },
          B: { hand: 0, library: [Plains], life: 43 },
        }

- name: 'Snort: only opponents who take the offer are dealt damage, even with an empty hand'
  setup:
    A: { hand: [Snort], mana: '{C}{C}{C}{R}' }
    B: {}
    C: { hand: [Shock] }
  steps:
    - { cast: Snort }
    - answer: { B: [true] }
    - answer: { C: [false] }
    - { resolve: all, answers: [true] }
    - expect: { A: { life: 40, hand: 5 }, B: { life: 35, hand: 5 }, C: { life: 40, hand: 1 } }

- name: 'Kazuul, Tyrant of the Cliffs: an Ogre for each unpaid attacker against you or your planeswalker'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves] }
    B: { battlefield: ['Kazuul, Tyrant of the Cliffs', Jace Beleren] }
    C: {}
  steps:
    - { attack: [{ Grizzly Bears: B }, { Hill Giant: Jace Beleren }, { Llanowar Elves: C }] }
    - expect: { stack: 2 }
    - resolve: all
    - expect: { B: { battlefield: { Ogre: 2 } } }

- name: "Commander's Plate: protection from the colors outside the commander's identity"
  setup:
    A:
      {
        battlefield: [Grizzly Bears, { card: "Commander's Plate", attachedTo: Grizzly Bears }],
        command: [{ card: 'Isamaru, Hound of Konda', commander: true }],
        hand: [Shock, Swords to Plowshares],
        mana: '{R}{W}',
      }
  steps:
    - { illegal: { cast: Shock, targets: [Grizzly Bears] } }
    - { cast: Swords to Plowshares, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { life: 45 } }

- name: "Commander's Plate: no protection without a commander"
  setup:
    A:
      {
        battlefield: [Grizzly Bears, { card: "Commander's Plate", attachedTo: Grizzly Bears }],
        hand: [Shock],
        mana: '{R}',
      }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { damage: 2 } } }

- name: 'Oath of Druids: the player with fewer creatures digs for one'
  setup:
    step: untap
    A: { library: [Shock, Craw Wurm, Forest] }
    B: { battlefield: [Oath of Druids, Grizzly Bears] }
  steps:
    - { goto: upkeep }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: [Craw Wurm], graveyard: [Shock] } }
    - { goto: { turn: 2, step: upkeep } }
    - expect: { stack: 0 }

- name: 'Oath of Druids: a creature that cannot enter is not one of the other cards'
  setup:
    step: untap
    A: { library: [Shock, Craw Wurm, Forest] }
    B: { battlefield: [Oath of Druids, Grizzly Bears, "Grafdigger's Cage"] }
  steps:
    - { goto: upkeep }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: 0, graveyard: [Shock], library: [Craw Wurm] } }

- name: 'Gogo, Master of Mimicry: an ability is copied X times, but not its own'
  setup:
    A:
      {
        battlefield: ['Gogo, Master of Mimicry', Prodigal Pyromancer, Lithoform Engine],
        mana: '{C}{C}{C}{C}{C}{C}',
      }
  steps:
    - { activate: Prodigal Pyromancer, targets: [B] }
    - { illegal: { activate: 'Gogo, Master of Mimicry', x: 0 } }
    - { activate: 'Gogo, Master of Mimicry', x: 2, targets: [Prodigal Pyromancer] }
    - { activate: Lithoform Engine, ability: '{2}', targets: ['Gogo, Master of Mimicry'] }
    - { resolve: all, answers: [false, false] }
    - expect: { B: { life: 37 } }

- name: 'Derevi, Empyrial Tactician: it is put onto the battlefield from the command zone only'
  setup:
    A:
      {
        command: [{ card: 'Derevi, Empyrial Tactician', commander: true }],
        mana: '{C}{G}{W}{U}{C}{G}{W}{U}',
      }
  steps:
    - { activate: 'Derevi, Empyrial Tactician' }
    - { resolve: all, answers: ['Derevi, Empyrial Tactician', false] }
    - expect: { A: { battlefield: ['Derevi, Empyrial Tactician'] } }
    - { illegal: { activate: 'Derevi, Empyrial Tactician' } }

- name: 'Nuclear Fallout: twice X off each creature, and X rad counters'
  setup:
    A: { hand: [Nuclear Fallout], mana: '{B}{B}{C}', battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Nuclear Fallout, x: 1 }
    - resolve: all
    - expect: { A: { battlefield: 1 }, cards: { Hill Giant: { pt: 1/1 } } }
    - { goto: { turn: 2, step: main1 } }
    - resolve: all
    - expect: { B: { graveyard: 1 } }

- name: 'Tifa, Martial Artist: only the first combat brings another'
  setup:
    A: { battlefield: ['Tifa, Martial Artist', Enormous Baloth] }
  steps:
    - { attack: [Enormous Baloth] }
    - { goto: combatDamage }
    - resolve: all
    - { attack: [Enormous Baloth] }
    - { goto: combatDamage }
    - resolve: all
    - { goto: endCombat }
    - { goto: main2 }
    - expect: { turn: 1, B: { life: 26 } }

- name: 'Banefire: from X = 5 it can be neither countered nor prevented'
  setup:
    A: { hand: [Banefire], mana: '{R}{C}{C}{C}{C}{C}' }
    B: { hand: [Counterspell, Safe Passage], mana: '{U}{U}{W}{W}{W}' }
  steps:
    - fork: countered
      do:
        - { cast: Banefire, x: 4, targets: [B] }
        - { by: B, cast: Counterspell, targets: [Banefire] }
        - resolve: all
        - expect: { B: { life: 40 } }
    - fork: prevented
      do:
        - { cast: Banefire, x: 4, targets: [B] }
        - { by: B, cast: Safe Passage }
        - resolve: all
        - expect: { B: { life: 40 } }
    - { cast: Banefire, x: 5, targets: [B] }
    - { by: B, cast: Counterspell, targets: [Banefire] }
    - { by: B, cast: Safe Passage }
    - resolve: all
    - expect: { B: { life: 35 } }

- name: 'Starnheim Unleashed: one Angel, or X if it was foretold'
  setup:
    A: { hand: [Starnheim Unleashed], battlefield: [5 Plains] }
  steps:
    - fork: from the hand
      do:
        - { cast: Starnheim Unleashed }
        - resolve: all
        - expect: { A: { battlefield: { Angel Warrior: 1 } } }
    - { special: Starnheim Unleashed }
    - { goto: { turn: 3, step: main1 } }
    - { cast: Starnheim Unleashed, x: 2, using: [foretell] }
    - resolve: all
    - expect: { A: { battlefield: { Angel Warrior: 2 } } }

- name: 'Scythe Specter: whoever discards the greatest mana value loses that much'
  setup:
    A: { battlefield: [Scythe Specter] }
    B: { hand: [Shock] }
    C: { hand: [Craw Wurm] }
  steps:
    - { attack: [{ Scythe Specter: B }] }
    - { goto: combatDamage }
    - resolve: all
    - expect: { B: { life: 36 }, C: { life: 34 } }

- name: 'Frenetic Sliver: a second activation finds it gone'
  setup:
    A: { battlefield: [Frenetic Sliver] }
  steps:
    - { activate: Frenetic Sliver }
    - { activate: Frenetic Sliver }
    - resolve: all
    - expect: { A: { battlefield: 0, exile: [Frenetic Sliver] } }
    - { goto: end }
    - resolve: all
    - expect: { A: { battlefield: [Frenetic Sliver] } }

- name: 'Pox: a third of each, rounded up'
  setup:
    A: { hand: [Pox], mana: '{B}{B}{B}', life: 10 }
    B: { hand: [4 Shock], battlefield: [Grizzly Bears, 3 Forest] }
  steps:
    - { cast: Pox }
    - answer: { B: [Forest] }
    - resolve: all
    - expect: { A: { life: 6 }, B: { life: 26, hand: 2, battlefield: [Forest, Forest] } }

- name: 'Talion, the Kindly Lord: mana value, power or toughness, once for a spell'
  setup:
    answers: { B: [{ option: '2' }] }
    A: { hand: [Grizzly Bears, Goblin Chariot, Llanowar Elves], mana: '{G}{G}{G}{R}{R}{R}' }
    B: { battlefield: ['Talion, the Kindly Lord'] }
  steps:
    - { cast: Grizzly Bears }
    - resolve: all
    - { cast: Goblin Chariot }
    - resolve: all
    - { cast: Llanowar Elves }
    - resolve: all
    - expect: { A: { life: 36 }, B: { hand: 2 } }

- name: "Slimefoot's Survey: it finds lands with a basic land type"
  setup:
    A: { hand: ["Slimefoot's Survey"], mana: '{C}{C}{C}{C}{G}', library: [Taiga, Wastes] }
  steps:
    - { cast: "Slimefoot's Survey" }
    - { resolve: all, answers: [[Taiga], []] }
    - expect: { A: { battlefield: [Taiga], library: 1 } }

- name: "Soul Foundry: it costs the exiled card's mana value"
  setup:
    A: { hand: [Soul Foundry, Hill Giant], mana: '{C}{C}{C}{C}{C}{C}{C}', battlefield: [Wastes] }
  steps:
    - { cast: Soul Foundry }
    - { resolve: all, answers: [true] }
    - { activate: Soul Foundry }
    - resolve: all
    - expect: { A: { battlefield: { Hill Giant: 1 } }, cards: { Wastes: { tapped: true } } }

- name: 'Radiant Performer: a copy for each other legal target'
  setup:
    A: { hand: [Radiant Performer, Shock], mana: '{C}{C}{C}{R}{R}{R}' }
    B: { battlefield: [Hill Giant, Slippery Bogle] }
  steps:
    - { cast: Shock, targets: [Hill Giant] }
    - { cast: Radiant Performer }
    - { resolve: all, answers: [[A, B, Radiant Performer]] }
    - expect:
        {
          A: { life: 38, battlefield: 0 },
          B: { life: 38, battlefield: 2 },
          cards: { Hill Giant: { damage: 2 } },
        }

- name: 'Harsh Mercy: each chosen type is spared for everyone'
  setup:
    A:
      {
        hand: [Harsh Mercy],
        mana: '{C}{C}{W}',
        battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves],
      }
    B: { battlefield: [Grizzly Bears, Craw Wurm] }
  steps:
    - { cast: Harsh Mercy }
    - answer: { B: [Giant] }
    - { resolve: all, answers: [Bear] }
    - expect:
        { A: { battlefield: [Grizzly Bears, Hill Giant] }, B: { battlefield: [Grizzly Bears] } }

- name: 'Tempt with Mayhem: one copy, and one more for each opponent who copies'
  setup:
    A: { hand: [Tempt with Mayhem, Divination], mana: '{C}{R}{R}{U}{U}{U}' }
    B: {}
    C: {}
  steps:
    - { cast: Divination }
    - { cast: Tempt with Mayhem, targets: [Divination] }
    - answer: { B: [true] }
    - answer: { C: [false] }
    - resolve: all
    - expect: { A: { hand: 6 }, B: { hand: 2 }, C: { hand: 0 } }

- name: 'Cait, Cage Brawler: counters if your discard is the greatest or tied'
  setup:
    A: { battlefield: ['Cait, Cage Brawler'], hand: [Shock] }
    B: { hand: [Llanowar Elves, Craw Wurm] }
  steps:
    - { attack: ['Cait, Cage Brawler'] }
    - fork: less
      do:
        - answer: { B: [Craw Wurm] }
        - { resolve: all, answers: [Shock] }
        - expect: { cards: { 'Cait, Cage Brawler': { pt: 1/1 } } }
    - answer: { B: [Llanowar Elves] }
    - { resolve: all, answers: [Shock] }
    - expect: { cards: { 'Cait, Cage Brawler': { pt: 3/3 } } }

- name: 'Shiko and Narset, Unified: the second spell is copied if it targets, and otherwise draws'
  setup:
    A:
      {
        battlefield: ['Shiko and Narset, Unified'],
        hand: [2 Shock, Llanowar Elves],
        mana: '{R}{R}{G}',
      }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - fork: no target
      do:
        - { cast: Llanowar Elves }
        - resolve: all
        - expect: { A: { hand: 2 } }
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 34 }, A: { hand: 1 } }

- name: 'Boreas Charger: as many Plains as the difference'
  setup:
    A: { battlefield: [Boreas Charger, Mountain], hand: [Shock], library: [4 Plains] }
    B: { battlefield: [3 Forest] }
  steps:
    - { cast: Shock, targets: [Boreas Charger] }
    - { resolve: all, answers: [[Plains, Plains]] }
    - expect: { A: { hand: [Plains], battlefield: [Mountain, Plains], library: 2 } }

- name: 'Kardur, Doomscourge: opposing creatures must attack someone else'
  setup:
    A: { hand: ['Kardur, Doomscourge'], mana: '{C}{C}{B}{R}' }
    B: { battlefield: [Grizzly Bears] }
    C: {}
  steps:
    - { cast: 'Kardur, Doomscourge' }
    - resolve: all
    - { goto: { turn: 2, step: main1 } }
    - { illegal: { attack: [] } }
    - { illegal: { attack: [{ Grizzly Bears: A }] } }
    - { attack: [{ Grizzly Bears: C }] }

- name: 'Conformer Shuriken: counters make up a greater power only'
  setup:
    A: { battlefield: [Grizzly Bears, { card: Conformer Shuriken, attachedTo: Grizzly Bears }] }
    B: { battlefield: [Craw Wurm, Llanowar Elves] }
  steps:
    - fork: smaller
      do:
        - answer: { A: [Llanowar Elves] }
        - { attack: [Grizzly Bears] }
        - resolve: all
        - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }
    - answer: { A: [Craw Wurm] }
    - { attack: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 6/6 }, Craw Wurm: { tapped: true } } }

- name: 'Selective Obliteration: each player keeps the colorless, and what is only their color'
  setup:
    A:
      {
        hand: [Selective Obliteration],
        mana: '{C}{C}{C}{C}{C}',
        battlefield: [Grizzly Bears, Hill Giant, Watchwolf, Sol Ring],
      }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Selective Obliteration }
    - answer: { B: [red] }
    - { resolve: all, answers: [green] }
    - expect: { A: { battlefield: [Grizzly Bears, Sol Ring] }, B: { battlefield: [Hill Giant] } }

- name: "Jace's Archivist: everyone draws the largest hand"
  setup:
    A: { battlefield: ["Jace's Archivist"], hand: [Shock], mana: '{U}' }
    B: { hand: [3 Forest] }
  steps:
    - { activate: "Jace's Archivist" }
    - resolve: all
    - expect: { A: { hand: 3, graveyard: 1 }, B: { hand: 3, graveyard: 3 } }

- name: 'Mirror Match: each copy blocks its original, and is exiled afterwards'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves] }
    B: { hand: [Mirror Match], battlefield: [6 Island, Glorious Anthem] }
    C: {}
  steps:
    - { attack: [{ Grizzly Bears: B }, { Hill Giant: B }, { Llanowar Elves: C }] }
    - { goto: declareBlockers }
    - { by: B, cast: Mirror Match }
    - resolve: all
    - { goto: endCombat }
    - expect: { B: { battlefield: 9 } }
    - resolve: all
    - expect:
        { A: { battlefield: [Llanowar Elves] }, B: { life: 40, battlefield: 7 }, C: { life: 39 } }

- name: 'Collective Voyage: everyone searches for the total paid'
  setup:
    A: { hand: [Collective Voyage], mana: '{G}{C}', library: [3 Forest] }
    B: { mana: '{C}', library: [3 Island] }
  steps:
    - { cast: Collective Voyage }
    - answer: { B: [true, 1, [Island, Island]] }
    - { resolve: all, answers: [true, 1, [Forest, Forest]] }
    - expect: { A: { battlefield: 2 }, B: { battlefield: 2 } }

- name: 'Ichormoon Gauntlet: one more counter of one kind, and new loyalty abilities'
  setup:
    A:
      {
        battlefield:
          [Ichormoon Gauntlet, { card: Jace Beleren, counters: { loyalty: 3, charge: 1 } }],
        hand: [Shock],
        mana: '{R}',
      }
  steps:
    - answer: { A: [Jace Beleren] }
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [{ option: loyalty }] }
    - expect: { cards: { Jace Beleren: { counters: { loyalty: 4, charge: 1 } } } }
    - { activate: Jace Beleren, ability: '0' }
    - { resolve: all, answers: [[Jace Beleren]] }
    - expect: { cards: { Jace Beleren: { counters: { loyalty: 5, charge: 2 } } } }

- name: 'Misfortune Teller: life only for a card that is neither creature nor land'
  setup:
    A: { hand: [Misfortune Teller], mana: '{C}{C}{C}{B}' }
    B: { graveyard: [Dryad Arbor, Grizzly Bears, Shock] }
  steps:
    - { cast: Misfortune Teller }
    - fork: both
      do:
        - { resolve: all, answers: [Dryad Arbor] }
        - expect: { A: { life: 40, battlefield: { Rogue: 1, Treasure: 1 } } }
    - fork: creature
      do:
        - { resolve: all, answers: [Grizzly Bears] }
        - expect: { A: { life: 40, battlefield: 2 } }
    - { resolve: all, answers: [Shock] }
    - expect: { A: { life: 43, battlefield: 1 } }

- name: 'Crown of Doom: it cannot be given to its owner'
  setup:
    A: { battlefield: [Crown of Doom], mana: '{C}{C}' }
    B: { battlefield: [2 Forest] }
  steps:
    - { illegal: { activate: Crown of Doom, targets: [A] } }
    - { activate: Crown of Doom, targets: [B] }
    - resolve: all
    - expect: { cards: { Crown of Doom: { controller: B } } }
    - { goto: { turn: 2, step: main1 } }
    - { illegal: { activate: Crown of Doom, targets: [A] } }

- name: 'Grishnákh, Brash Instigator: it takes a creature no stronger than the Army'
  setup:
    A: { hand: ['Grishnákh, Brash Instigator'], mana: '{C}{C}{R}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: 'Grishnákh, Brash Instigator' }
    - resolve: all
    - expect:
        { cards: { Grizzly Bears: { controller: A, has: [haste] }, Hill Giant: { controller: B } } }

- name: 'Razorfield Ripper: it reconfigures for energy, and counts the energy that is left'
  setup:
    A: { battlefield: [Razorfield Ripper, Grizzly Bears], counters: { energy: 4 } }
  steps:
    - { activate: Razorfield Ripper, targets: [Grizzly Bears] }
    - resolve: all
    - { attack: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }

- name: 'Kosei, Penitent Warlord: it needs an Aura, an Equipment and a counter'
  setup:
    A:
      {
        battlefield:
          [
            'Kosei, Penitent Warlord',
            { card: Flight, attachedTo: 'Kosei, Penitent Warlord' },
            { card: Bonesplitter, attachedTo: 'Kosei, Penitent Warlord' },
          ],
        hand: [Battlegrowth],
        mana: '{G}',
      }
    B: {}
    C: {}
  steps:
    - fork: no counter
      do:
        - { attack: [{ 'Kosei, Penitent Warlord': B }] }
        - { goto: main2 }
        - expect: { C: { life: 40 } }
    - { cast: Battlegrowth, targets: ['Kosei, Penitent Warlord'] }
    - resolve: all
    - { attack: [{ 'Kosei, Penitent Warlord': B }] }
    - { goto: main2 }
    - expect: { A: { hand: 3 }, B: { life: 37 }, C: { life: 37 } }

- name: 'Vigor: damage to another creature becomes counters'
  setup:
    A: { battlefield: [Vigor, Grizzly Bears, Llanowar Elves], hand: [Pyroclasm], mana: '{R}{R}' }
    B: { battlefield: [Raging Goblin] }
  steps:
    - { cast: Pyroclasm }
    - resolve: all
    - expect:
        {
          B: { battlefield: 0 },
          cards:
            {
              Grizzly Bears: { pt: 4/4, damage: 0 },
              Llanowar Elves: { pt: 3/3 },
              Vigor: { damage: 2, pt: 6/6 },
            },
        }

- name: 'Seize the Spotlight: fame lends a creature, and fortune gives a card and a Treasure'
  setup:
    A: { hand: [Seize the Spotlight], mana: '{C}{C}{R}' }
    B: { battlefield: [{ card: Hill Giant, tapped: true }] }
    C: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Seize the Spotlight }
    - answer: { B: [fame] }
    - answer: { C: [fortune] }
    - resolve: all
    - expect:
        {
          A: { hand: 1, battlefield: [Hill Giant, Treasure] },
          cards: { Hill Giant: { tapped: false, has: [haste] } },
        }

- name: 'Omo, Queen of Vesuva: the land has every land type'
  setup:
    A: { hand: ['Omo, Queen of Vesuva'], mana: '{C}{C}{G}', battlefield: [Wastes, Plains] }
  steps:
    - { cast: 'Omo, Queen of Vesuva' }
    - { resolve: all, answers: [[Wastes], []] }
    - expect: { cards: { Wastes: { is: [Island, Gate, Locus] }, Plains: { isNot: [Gate] } } }

- name: 'March from Velis Vel: lands of the chosen type become copies'
  setup:
    A:
      {
        hand: [March from Velis Vel],
        mana: '{C}{C}{U}',
        battlefield: [Craw Wurm, Azorius Guildgate, Forest],
      }
  steps:
    - { cast: March from Velis Vel, targets: [Craw Wurm] }
    - { resolve: all, answers: [Gate] }
    - expect:
        {
          A: { battlefield: [Craw Wurm, Craw Wurm, Forest] },
          cards: { Craw Wurm: { has: [haste] } },
        }

- name: 'Shredder, Shadow Master: a copy attacks each other opponent'
  setup:
    A: { battlefield: ['Shredder, Shadow Master'] }
    B: {}
    C: {}
    D: {}
  steps:
    - { attack: [{ 'Shredder, Shadow Master': C }] }
    - resolve: all
    - expect: { A: { battlefield: 3 } }
    - { goto: combatDamage, answers: [] }
    - expect: { B: { life: 35 }, C: { life: 35 }, D: { life: 35 } }
    - { goto: main2 }
    - expect: { A: { battlefield: 1 } }

- name: 'Ral Zarek: an extra turn for each head'
  setup:
    A: { battlefield: [{ card: Ral Zarek, counters: { loyalty: 7 } }], hand: [Forest] }
  steps:
    - { activate: Ral Zarek, ability: '-7' }
    - resolve: all
    - { goto: { turn: 2, step: main1 } }
    - expect: { A: { hand: 2 }, B: { hand: 0 } }

- name: "Zimone's Experiment: lands enter and creatures go to hand"
  setup:
    A:
      {
        hand: ["Zimone's Experiment"],
        mana: '{C}{C}{C}{G}',
        library: [Forest, Grizzly Bears, 3 Shock, Island],
      }
  steps:
    - { cast: "Zimone's Experiment" }
    - { resolve: all, answers: [[Forest, Grizzly Bears]] }
    - expect: { A: { battlefield: [Forest], hand: [Grizzly Bears], library: [Island] } }

- name: 'Mechtitan Core: the four come back when Mechtitan leaves, and the Core does not'
  setup:
    A:
      { battlefield: [Mechtitan Core, 4 Memnite], hand: [Murder], mana: '{C}{C}{C}{C}{C}{B}{B}{B}' }
  steps:
    - { activate: Mechtitan Core, ability: '{5}' }
    - resolve: all
    - expect: { A: { battlefield: 1 } }
    - { cast: Murder, targets: [Mechtitan] }
    - resolve: all
    - expect: { A: { battlefield: 4, exile: [Mechtitan Core] } }

- name: 'Tempt with Reflections: one more copy for each opponent who takes one'
  setup:
    A: { hand: [Tempt with Reflections], mana: '{C}{C}{C}{U}', battlefield: [Grizzly Bears] }
    B: {}
    C: {}
  steps:
    - { cast: Tempt with Reflections, targets: [Grizzly Bears] }
    - answer: { B: [true] }
    - answer: { C: [false] }
    - resolve: all
    - expect: { A: { battlefield: 3 }, B: { battlefield: 1 }, C: { battlefield: 0 } }

- name: 'Revival Experiment: a card of each type, for 3 life each'
  setup:
    A:
      {
        hand: [Revival Experiment],
        mana: '{C}{C}{C}{C}{B}{G}',
        graveyard: [Grizzly Bears, Hill Giant, Forest, Shock],
      }
  steps:
    - { cast: Revival Experiment }
    - { resolve: all, answers: [Forest, Grizzly Bears] }
    - expect: { A: { life: 34, battlefield: [Forest, Grizzly Bears], exile: [Revival Experiment] } }

- name: "The Peregrine Dynamo: it copies only a legendary source's ability"
  setup:
    A:
      {
        battlefield: [The Peregrine Dynamo, Prodigal Pyromancer, 'Kamahl, Pit Fighter'],
        mana: '{C}',
      }
  steps:
    - { activate: Prodigal Pyromancer, targets: [B] }
    - { illegal: { activate: The Peregrine Dynamo } }
    - resolve: all
    - { activate: 'Kamahl, Pit Fighter', targets: [B] }
    - { activate: The Peregrine Dynamo }
    - { resolve: all, answers: [false] }
    - expect: { B: { life: 33 } }

- name: 'Sigardian Zealot: creatures with different powers grow'
  setup:
    A: { battlefield: [Sigardian Zealot, Grizzly Bears, Llanowar Elves] }
  steps:
    - { goto: beginCombat }
    - { resolve: all, answers: [[Grizzly Bears, Sigardian Zealot]] }
    - expect:
        {
          cards:
            {
              Grizzly Bears: { pt: 5/5 },
              Sigardian Zealot: { pt: 6/6 },
              Llanowar Elves: { pt: 1/1 },
            },
        }

- name: 'Celestial Judgment: one creature of each power is left'
  setup:
    A: { hand: [Celestial Judgment], mana: '{C}{C}{C}{C}{W}{W}', battlefield: [Grizzly Bears] }
    B: { battlefield: [Goblin Piker, Craw Wurm] }
  steps:
    - { cast: Celestial Judgment }
    - { resolve: all, answers: [Grizzly Bears, Craw Wurm] }
    - expect: { A: { battlefield: 1 }, B: { battlefield: [Craw Wurm] } }

- name: 'Lady Loki, Agent of Chaos: damage is the difference of the two mana values'
  setup:
    A:
      {
        battlefield: ['Lady Loki, Agent of Chaos'],
        hand: [Shock],
        mana: '{R}',
        library: [Forest, Craw Wurm],
      }
  steps:
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [true] }
    - expect: { B: { life: 35 }, A: { battlefield: 2, exile: [Shock, Forest] } }

- name: 'Archnemesis: it moves to a player who attacks you'
  setup:
    A: { battlefield: [Grizzly Bears, Llanowar Elves, { card: Archnemesis, attachedTo: C }] }
    B: { battlefield: [Hill Giant] }
    C: {}
  steps:
    - { attack: [{ Grizzly Bears: C }, { Llanowar Elves: C }] }
    - resolve: all
    - expect: { A: { life: 42, hand: 1 }, C: { life: 38 } }
    - { goto: { turn: 2, step: main1 } }
    - { attack: [{ Hill Giant: A }] }
    - answer: { A: [true] }
    - resolve: all
    - expect: { cards: { Archnemesis: { attachedTo: B } } }

- name: 'Comeuppance: two of them send the damage back and forth for ever'
  setup:
    A: { hand: [Comeuppance, Shock], mana: '{C}{C}{C}{W}{R}' }
    B: { hand: [Comeuppance], mana: '{C}{C}{C}{W}' }
  steps:
    - { cast: Shock, targets: [B] }
    - { cast: Comeuppance }
    - { by: B, cast: Comeuppance }
    - resolve: all
    - expect: { winner: draw }

- name: "Illusionist's Gambit: the attackers must go elsewhere in another combat"
  setup:
    A: { battlefield: [Hill Giant, Grizzly Bears] }
    B: { hand: ["Illusionist's Gambit"], battlefield: [4 Island] }
    C: {}
  steps:
    - { attack: [{ Hill Giant: B }] }
    - { goto: declareBlockers }
    - { by: B, cast: "Illusionist's Gambit" }
    - resolve: all
    - { goto: endCombat }
    - { illegal: { attack: [] } }
    - { illegal: { attack: [{ Hill Giant: B }] } }
    - { attack: [{ Hill Giant: C }, { Grizzly Bears: B }] }
    - { goto: main2 }
    - expect: { B: { life: 38 }, C: { life: 37 } }

- name: "Master of the Wild Hunt: the target's controller divides its damage among the Wolves"
  setup:
    A:
      {
        battlefield:
          [Master of the Wild Hunt, Young Wolf, Timberpack Wolf, { card: Watchwolf, tapped: true }],
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - { activate: Master of the Wild Hunt, targets: [Hill Giant] }
    - answer: { B: [Timberpack Wolf, Timberpack Wolf, Timberpack Wolf] }
    - resolve: all
    - expect:
        {
          B: { battlefield: 0 },
          A: { graveyard: [Timberpack Wolf] },
          cards: { Young Wolf: { tapped: true, damage: 0 } },
        }

- name: 'Bitter Feud: only damage between the two players is doubled'
  setup:
    A: { hand: [Bitter Feud, 2 Shock], mana: '{C}{C}{C}{C}{R}{R}{R}' }
    B: {}
    C: { hand: [Shock], mana: '{R}' }
  steps:
    - { cast: Bitter Feud }
    - { resolve: all, answers: [A, C] }
    - { cast: Shock, targets: [B] }
    - { cast: Shock, targets: [C] }
    - { by: C, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { life: 36 }, B: { life: 38 }, C: { life: 36 } }

- name: 'Gluttonous Hellkite: two counters for each creature that was sacrificed'
  setup:
    A: { hand: [Gluttonous Hellkite], mana: '{B}{R}{G}{C}{C}{C}{C}', battlefield: [Llanowar Elves] }
    B: { battlefield: [2 Grizzly Bears] }
  steps:
    - { cast: Gluttonous Hellkite, x: 2 }
    - resolve: all
    - expect: { B: { battlefield: 0 }, cards: { Gluttonous Hellkite: { pt: 9/9 } } }

- name: "Exterminator Magmarch: the copy goes at another opponent's permanent"
  setup:
    A: { battlefield: [Exterminator Magmarch], hand: [2 Murder], mana: '{B}{B}{B}{B}{B}{B}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: { battlefield: [Craw Wurm, Sol Ring] }
  steps:
    - { cast: Murder, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] }, C: { battlefield: [Sol Ring] } }
    - { cast: Murder, targets: [Hill Giant] }
    - expect: { stack: 1 }

- name: 'Bruna, Light of Alabaster: only Auras that can enchant it come to it'
  setup:
    A:
      {
        battlefield: ['Bruna, Light of Alabaster'],
        hand: [Holy Strength],
        graveyard: [Wild Growth],
      }
    B: { battlefield: [Grizzly Bears, { card: Unholy Strength, attachedTo: Grizzly Bears }] }
  steps:
    - { attack: ['Bruna, Light of Alabaster'] }
    - { resolve: all, answers: [true, [Unholy Strength], true, [Holy Strength, Wild Growth]] }
    - expect:
        { A: { graveyard: [Wild Growth] }, cards: { 'Bruna, Light of Alabaster': { pt: 8/8 } } }

- name: 'Love on the Battlefield: exactly two attackers, for this combat'
  setup:
    A:
      {
        battlefield:
          [Love on the Battlefield, Grizzly Bears, Llanowar Elves, Hill Giant, 4 Mountain],
        hand: [Relentless Assault],
      }
  steps:
    - fork: three
      do:
        - { attack: [Grizzly Bears, Llanowar Elves, Hill Giant] }
        - expect: { stack: 0 }
    - { attack: [Grizzly Bears, Llanowar Elves] }
    - resolve: all
    - { goto: main2 }
    - expect:
        {
          A: { hand: 2 },
          cards: { Grizzly Bears: { pt: 3/3, has: [first strike] }, Llanowar Elves: { pt: 2/2 } },
        }
    - { cast: Relentless Assault }
    - resolve: all
    - { attack: [Grizzly Bears] }
    - { goto: endCombat }
    - expect: { B: { life: 34 }, cards: { Grizzly Bears: { pt: 3/3 } } }

- name: 'Fatespinner: the player skips what they choose'
  setup:
    turn: 3
    step: untap
    A: { battlefield: [Grizzly Bears] }
    B: { battlefield: [Fatespinner] }
  steps:
    - { goto: upkeep }
    - fork: draw
      do:
        - { resolve: all, answers: [{ option: draw step }] }
        - { goto: main1 }
        - expect: { step: main1, A: { hand: 0 } }
    - fork: main
      do:
        - { resolve: all, answers: [{ option: main phase }] }
        - { goto: main1 }
        - expect: { step: beginCombat, A: { hand: 1 } }
        - { goto: main2 }
        - expect: { step: end }
    - { resolve: all, answers: [{ option: combat phase }] }
    - { goto: beginCombat }
    - expect: { step: main2, A: { hand: 1 } }

- name: 'The Aetherspark: it cannot be attacked while attached, and grows with combat damage'
  setup:
    A: { battlefield: [The Aetherspark, Grizzly Bears] }
    B: { battlefield: [{ card: Hill Giant, tapped: true }] }
  steps:
    - { activate: The Aetherspark, ability: '+1', targets: [Grizzly Bears] }
    - resolve: all
    - { attack: [Grizzly Bears] }
    - { goto: main2 }
    - expect: { cards: { The Aetherspark: { counters: { loyalty: 8 } } } }
    - { goto: { turn: 2, step: main1 } }
    - { illegal: { attack: [{ Hill Giant: The Aetherspark }] } }
    - { attack: [Hill Giant] }

- name: "Greymond, Avacyn's Stalwart: Humans have just the two chosen abilities"
  setup:
    A: { hand: ["Greymond, Avacyn's Stalwart"], mana: '{C}{C}{W}{W}', battlefield: [Grizzly Bears] }
  steps:
    - { cast: "Greymond, Avacyn's Stalwart" }
    - { resolve: all, answers: [{ option: vigilance and lifelink }] }
    - expect:
        {
          cards:
            {
              "Greymond, Avacyn's Stalwart": { has: [vigilance, lifelink], lacks: [first strike] },
              Grizzly Bears: { lacks: [vigilance] },
            },
        }

- name: "Colfenor's Urn: a card that has left exile still counts"
  setup:
    A:
      {
        battlefield: ["Colfenor's Urn", 3 Craw Wurm],
        hand: [Day of Judgment, Pull from Eternity],
        mana: '{W}{W}{W}{W}{W}',
      }
  steps:
    - { cast: Day of Judgment }
    - { resolve: all, answers: [true, true, true] }
    - { cast: Pull from Eternity, targets: [Craw Wurm] }
    - resolve: all
    - { goto: end }
    - resolve: all
    - expect: { A: { battlefield: [Craw Wurm, Craw Wurm] } }

- name: "Colfenor's Urn: two cards are too few"
  setup:
    A:
      {
        battlefield: ["Colfenor's Urn", 2 Craw Wurm, Grizzly Bears],
        hand: [Day of Judgment],
        mana: '{W}{W}{W}{W}',
      }
  steps:
    - { cast: Day of Judgment }
    - { resolve: all, answers: [true, true] }
    - { goto: end }
    - expect: { stack: 0 }

- name: 'Wheel of Misfortune: the highest is dealt damage, and all but the lowest draw'
  setup:
    A: { hand: [Wheel of Misfortune, Shock], mana: '{C}{C}{R}' }
    B: { hand: [Shock] }
    C: { hand: [Shock] }
  steps:
    - { cast: Wheel of Misfortune }
    - answer: { B: [0] }
    - answer: { C: [2] }
    - { resolve: all, answers: [5] }
    - expect: { A: { life: 35, hand: 7 }, B: { life: 40, hand: [Shock] }, C: { life: 40, hand: 7 } }

- name: 'Wheel of Misfortune: with equal numbers all are dealt damage and nobody draws'
  setup:
    A: { hand: [Wheel of Misfortune], mana: '{C}{C}{R}' }
    B: { hand: [Shock] }
  steps:
    - { cast: Wheel of Misfortune }
    - answer: { B: [3] }
    - { resolve: all, answers: [3] }
    - expect: { A: { life: 37, hand: 0 }, B: { life: 37, hand: [Shock] } }

- name: 'Lathiel, the Bounteous Dawn: fewer counters than the life gained'
  setup:
    A:
      {
        battlefield: ['Lathiel, the Bounteous Dawn', Grizzly Bears],
        hand: [Sacred Nectar],
        mana: '{W}{W}',
      }
  steps:
    - { cast: Sacred Nectar }
    - resolve: all
    - answer: { A: [Grizzly Bears, 3] }
    - { goto: end }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

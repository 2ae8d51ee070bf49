# Cards of Duel Commander and 60-card lists. Each name starts with the card's.
- name: "Wernog, Rider's Chaplain: one Clue, and one more for each opponent who investigates"
  setup:
    A: { mana: '{W}{B}', hand: ["Wernog, Rider's Chaplain"] }
    B: {}
    C: {}
    D: {}
  steps:
    - cast: Wernog, Rider's Chaplain
    - answer: { B: [true], C: [false], D: [true] }
    - resolve: all
    - expect:
        A: { battlefield: { Clue: 3 } }
        B: { life: 20, battlefield: { Clue: 1 } }
        C: { life: 19, battlefield: 0 }

- name: "Suspend Aggression: each card can be played through its owner's next turn"
  setup:
    A:
      {
        mana: '{R}{W}{W}',
        hand: [Suspend Aggression],
        battlefield: [Mountain],
        library: [Shock, 9 Wastes],
      }
    B: { battlefield: [Ornithopter] }
  steps:
    - { cast: Suspend Aggression, targets: [Ornithopter] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - fork: B casts it in time
      do:
        - { by: B, cast: Ornithopter }
        - resolve: all
        - expect: { B: { battlefield: [Ornithopter] } }
    - goto: { turn: 3, step: main1 }
    - fork: A casts it in time
      do:
        - { cast: Shock, targets: [B] }
        - resolve: all
        - expect: { B: { life: 18 } }
    - goto: { turn: 4, step: main1 }
    - illegal: { by: B, cast: Ornithopter }
    - illegal: { by: A, cast: Shock, targets: [B] }

- name: 'Elminster: the discount is the number of cards looked at'
  setup:
    A: { battlefield: [Elminster, 5 Island], hand: [2 Divination], library: [2 Wastes] }
  steps:
    - { activate: Elminster, ability: '+2' }
    - { resolve: all, answers: [[]] }
    - illegal: { cast: Divination, pay: [Island] }
    - { cast: Divination, pay: [Island, Island] }
    - expect: { stack: [Divination] }

- name: 'Gilded Drake: it is exchanged, or sacrificed if its target is gone'
  setup:
    A: { mana: '{U}{U}', hand: [Gilded Drake] }
    B: { battlefield: [Grizzly Bears, Mountain], hand: [Shock] }
  steps:
    - cast: Gilded Drake
    - { resolve: top, answers: [Grizzly Bears] }
    - fork: the exchange happens
      do:
        - resolve: all
        - expect:
            { A: { battlefield: [Grizzly Bears] }, B: { battlefield: [Mountain, Gilded Drake] } }
    - { by: B, cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: 0, graveyard: [Gilded Drake] } }

- name: 'Aminatou, the Fateshifter: each player takes from the next player in the chosen direction'
  setup:
    A:
      battlefield:
        [{ card: 'Aminatou, the Fateshifter', counters: { loyalty: 7 } }, Ornithopter, Island]
    B: { battlefield: [Grizzly Bears, Forest] }
    C: { battlefield: [Hill Giant] }
  steps:
    - { activate: 'Aminatou, the Fateshifter', ability: '-6' }
    - fork: right
      do:
        - { resolve: all, answers: [{ option: right }] }
        - expect: { B: { battlefield: [Forest, Ornithopter] }, C: { battlefield: [Grizzly Bears] } }
    - { resolve: all, answers: [{ option: left }] }
    - expect:
        A: { battlefield: ['Aminatou, the Fateshifter', Island, Grizzly Bears] }
        B: { battlefield: [Forest, Hill Giant] }
        C: { battlefield: [Ornithopter] }

- name: "Lim-Dûl's Vault: only the last five cards end up on top"
  setup:
    A:
      mana: '{U}{B}'
      hand: [Lim-Dûl's Vault]
      library: [5 Island, 5 Swamp, 5 Forest, 15 Wastes]
      onTop: Wastes
  steps:
    - cast: Lim-Dûl's Vault
    - { resolve: all, answers: [true, true, false] }
    - expect: { A: { life: 18, library: [Forest, Forest, Forest, Forest, Forest, Wastes] } }

- name: 'Melira, the Living Cure: one poison counter a turn, and a creature comes back'
  setup:
    active: B
    A: { battlefield: ['Melira, the Living Cure', Grizzly Bears] }
    B: { battlefield: [2 Cystbearer, Mountain], hand: [Shock] }
  steps:
    - attack: [Cystbearer, Cystbearer]
    - goto: main2
    - expect: { A: { poison: 1, life: 20 } }
    - { cast: Shock, targets: [Grizzly Bears] }
    - { by: A, activate: 'Melira, the Living Cure', targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears] }, cards: { Grizzly Bears: { damage: 0 } } }

- name: 'Vault 21: House Gambit: a Treasure for each card that shares its mana value'
  setup:
    step: draw
    A:
      battlefield: [{ card: 'Vault 21: House Gambit', counters: { lore: 2 } }]
      hand: [Shock, Opt, Giant Growth, Grizzly Bears, Hill Giant]
  steps:
    - goto: main1
    - { resolve: all, answers: [[Shock, Opt, Giant Growth, Grizzly Bears, Hill Giant]] }
    - expect: { A: { battlefield: { Treasure: 3 } } }

- name: 'The Royal Scions: the damage follows four draws'
  setup:
    A: { battlefield: [{ card: The Royal Scions, counters: { loyalty: 8 } }], hand: [Shock] }
  steps:
    - { activate: The Royal Scions, ability: '-8' }
    - { resolve: all, answers: [B] }
    - expect: { B: { life: 15 } }

- name: 'The Royal Scions: no damage after fewer draws'
  setup:
    A: { battlefield: [{ card: The Royal Scions, counters: { loyalty: 8 } }] }
    B: { battlefield: ['Narset, Parter of Veils'] }
  steps:
    - { activate: The Royal Scions, ability: '-8' }
    - resolve: all
    - expect: { A: { hand: 1 }, B: { life: 20 } }

- name: 'Wolverine, Fierce Fighter: earlier damage is healed, and damage at one time adds up'
  setup:
    A: { battlefield: ['Wolverine, Fierce Fighter', 2 Mountain], hand: [Shock, Lightning Bolt] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Lightning Bolt, targets: ['Wolverine, Fierce Fighter'] }
    - { cast: Shock, targets: ['Wolverine, Fierce Fighter'] }
    - resolve: all
    - expect: { cards: { 'Wolverine, Fierce Fighter': { damage: 3 } } }
    - attack: ['Wolverine, Fierce Fighter']
    - block: { Grizzly Bears: 'Wolverine, Fierce Fighter', Hill Giant: 'Wolverine, Fierce Fighter' }
    - { goto: main2, answers: [{ divide: { Hill Giant: 3 } }] }
    - expect: { A: { graveyard: { 'Wolverine, Fierce Fighter': 1 } } }

- name: 'Bounty of the Hunt: as many counters are removed as were put'
  setup:
    A:
      mana: '{G}{G}{G}{G}{G}'
      hand: [Bounty of the Hunt]
      battlefield: [Hardened Scales, { card: Grizzly Bears, counters: { '+1/+1': 1 } }, Hill Giant]
  steps:
    - { cast: Bounty of the Hunt, targets: [Grizzly Bears, Hill Giant], answers: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 5/5 }, Hill Giant: { pt: 6/6 } } }
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Hill Giant: { pt: 3/3 } } }
  strict: false

- name: 'Shining Shoal: one shield is shared among its controller and their creatures'
  setup:
    active: B
    A: { hand: [Shining Shoal, Savannah Lions, Serra Angel], battlefield: [Grizzly Bears] }
    B: { mana: '{R}{R}{R}', hand: [Flamebreak] }
  steps:
    - cast: Flamebreak
    - { by: A, cast: Shining Shoal, x: 5, using: [exile], targets: [B] }
    - answer: { A: [Flamebreak, 3] }
    - resolve: all
    - expect: { B: { life: 12 }, A: { exile: [Serra Angel], battlefield: [Grizzly Bears] } }

- name: 'Forcefield: all but 1 of the damage of the chosen unblocked creature is prevented'
  setup:
    active: B
    A: { battlefield: [Forcefield, Plains] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - goto: declareBlockers
    - { by: A, activate: Forcefield }
    - answer: { A: [Hill Giant] }
    - resolve: all
    - goto: main2
    - expect: { A: { life: 17 } }

- name: 'Oscorp Industries: it is played from the graveyard only in the turn of its discard'
  setup:
    A: { battlefield: [Wild Mongrel], hand: [Oscorp Industries] }
  steps:
    - activate: Wild Mongrel
    - { resolve: all, answers: [red] }
    - fork: a later turn
      do:
        - goto: { turn: 3, step: main1 }
        - illegal: { play: Oscorp Industries }
    - play: Oscorp Industries
    - resolve: all
    - expect: { A: { life: 18 }, cards: { Oscorp Industries: { tapped: true } } }

- name: "Gustha's Scepter: the cards go to the graveyard when it is destroyed or stolen"
  setup:
    A: { battlefield: [Gustha's Scepter], hand: [Opt] }
    B: { battlefield: [4 Island, 2 Mountain], hand: [Shatter, Steal Artifact] }
  steps:
    - { activate: Gustha's Scepter, ability: '{T}: Exile' }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect: { A: { exile: 1 } }
    - fork: destroyed
      do:
        - { by: B, cast: Shatter, targets: [Gustha's Scepter] }
        - resolve: all
        - expect: { A: { exile: 0, graveyard: [Gustha's Scepter, Opt] } }
    - { by: B, cast: Steal Artifact, targets: [Gustha's Scepter] }
    - resolve: top
    - expect: { stack: 1 }
    - resolve: all
    - expect: { A: { exile: 0, graveyard: [Opt] } }

- name: 'Throne of Eldraine: only mana of the chosen color pays for the draw'
  setup:
    A: { battlefield: [{ card: Throne of Eldraine, chosen: red }, 3 Mountain, Island] }
  steps:
    - illegal: { activate: Throne of Eldraine, ability: '{3}', pay: [Mountain, Mountain, Island] }
    - { activate: Throne of Eldraine, ability: '{3}' }
    - resolve: all
    - expect: { A: { hand: 2 }, cards: { Island: { tapped: false } } }

- name: 'The Abyss: the player whose upkeep it is chooses the target'
  setup:
    A: { battlefield: [The Abyss] }
    B: { battlefield: [Grizzly Bears, Hill Giant, Ornithopter] }
  steps:
    - answer: { B: [Hill Giant] }
    - goto: { turn: 2, step: main1 }
    - expect: { B: { battlefield: [Grizzly Bears, Ornithopter] } }

- name: "Aboleth Spawn: it copies an opponent's creature's own entering trigger, and resolves first"
  setup:
    A: { battlefield: [Aboleth Spawn, 2 Forest], hand: [Elvish Visionary] }
    B: { battlefield: [2 Forest], hand: [Elvish Visionary] }
  steps:
    - cast: Elvish Visionary
    - resolve: top
    - expect: { stack: [Elvish Visionary] }
    - goto: { turn: 2, step: main1 }
    - { by: B, cast: Elvish Visionary }
    - resolve: top
    - expect: { stack: [Aboleth Spawn, Elvish Visionary] }
    - answer: { A: [true] }
    - resolve: all
    - expect: { A: { hand: 2 }, B: { hand: 2 } }

- name: "Aboleth Spawn: 603.3b it goes on the stack last in its controller's turn too"
  setup:
    A: { battlefield: [Aboleth Spawn] }
    B: { battlefield: [Soul Warden, 3 Plains, Grizzly Bears, Island], hand: [Restoration Angel] }
  steps:
    - { by: B, cast: Restoration Angel }
    - answer: { B: [{ order: [Soul Warden, Restoration Angel] }, Grizzly Bears] }
    - resolve: top
    - expect: { stack: [Aboleth Spawn, Restoration Angel, Soul Warden] }

- name: 'Aboleth Spawn: it triggers even if it dies before the abilities go on the stack'
  setup:
    active: B
    A: { battlefield: [{ card: Aboleth Spawn, damage: 2 }] }
    B: { mana: '{B}', hand: [Blight Scholar] }
  cards:
    - name: Blight Scholar
      mana_cost: '{B}'
      type_line: Creature
      power: '1'
      toughness: '1'
      oracle_text: "Creatures your opponents control get -1/-1.\nWhen this creature enters, you gain 3 life."
  steps:
    - cast: Blight Scholar
    - answer: { A: [true] }
    - resolve: all
    - expect: { A: { life: 23, battlefield: 0 }, B: { life: 23 } }

- name: 'Elminster: only the next spell is cheaper'
  setup:
    A: { battlefield: [Elminster, 5 Island], hand: [2 Divination] }
  steps:
    - { activate: Elminster, ability: '+2' }
    - { resolve: all, answers: [[]] }
    - { cast: Divination, pay: [Island] }
    - resolve: all
    - illegal: { cast: Divination, pay: [Island, Island] }
    - { cast: Divination, pay: [Island, Island, Island] }
    - expect: { stack: [Divination] }

- name: 'The Royal Scions: eight draws trigger it once'
  setup:
    A: { battlefield: [{ card: The Royal Scions, counters: { loyalty: 8 } }, Thought Reflection] }
  steps:
    - { activate: The Royal Scions, ability: '-8' }
    - { resolve: all, answers: [B] }
    - expect: { A: { hand: 8 }, B: { life: 12 } }

- name: 'Gilded Drake: it is sacrificed if its target gains hexproof'
  setup:
    A: { mana: '{U}{U}', hand: [Gilded Drake] }
    B: { battlefield: [Grizzly Bears, Forest], hand: [Blossoming Defense] }
  steps:
    - cast: Gilded Drake
    - { resolve: top, answers: [Grizzly Bears] }
    - { by: B, cast: Blossoming Defense, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: 0, graveyard: [Gilded Drake] } }

- name: "Harm's Way: damage past the first 2 is dealt as it was"
  setup:
    A: { mana: '{R}', hand: [Lightning Bolt] }
    B: { battlefield: [Plains, Grizzly Bears], hand: [Harm's Way] }
  steps:
    - { cast: Lightning Bolt, targets: [Grizzly Bears] }
    - { by: B, cast: Harm's Way, targets: [A] }
    - answer: { B: [Lightning Bolt] }
    - resolve: all
    - expect: { A: { life: 18 }, cards: { Grizzly Bears: { damage: 1 } } }

- name: 'Ley Line: the player whose upkeep it is chooses the target'
  setup:
    A: { battlefield: [Ley Line, Hill Giant] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - answer: { B: [Grizzly Bears, true] }
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Hill Giant: { pt: 3/3 } } }

- name: 'Shambling Swarm: the counters go at the next end step'
  setup:
    A: { mana: '{R}', hand: [Lightning Bolt], battlefield: [Shambling Swarm] }
    B: { battlefield: [Serra Angel] }
  steps:
    - { cast: Lightning Bolt, targets: [Shambling Swarm] }
    - { resolve: all, answers: [Serra Angel] }
    - expect: { cards: { Serra Angel: { pt: 1/1 } } }
    - goto: { turn: 2, step: upkeep }
    - expect: { cards: { Serra Angel: { pt: 4/4 } } }

- name: 'Duplicity: the exiled cards go to the graveyard when it is destroyed'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{W}', hand: [Duplicity, Demystify] }
  steps:
    - cast: Duplicity
    - resolve: all
    - { cast: Demystify, targets: [Duplicity] }
    - resolve: all
    - expect: { A: { exile: 0, graveyard: { Wastes: 5 } } }

- name: 'Circle of Protection: Shadow: it stops a creature with shadow, and no other'
  setup:
    active: B
    A: { battlefield: ['Circle of Protection: Shadow', Plains] }
    B: { battlefield: [Dauthi Marauder, Grizzly Bears] }
  steps:
    - attack: [Dauthi Marauder, Grizzly Bears]
    - { by: A, activate: 'Circle of Protection: Shadow' }
    - goto: main2
    - expect: { A: { life: 18 } }

- name: 'Disrupting Shoal: X can be the mana value of the exiled card'
  setup:
    A: { mana: '{G}{G}', hand: [Grizzly Bears] }
    B: { hand: [Disrupting Shoal, Counterspell] }
  steps:
    - cast: Grizzly Bears
    - illegal: { by: B, cast: Disrupting Shoal, x: 1, using: [exile], targets: [Grizzly Bears] }
    - { by: B, cast: Disrupting Shoal, x: 2, using: [exile], targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { graveyard: [Grizzly Bears] }, B: { exile: [Counterspell] } }

- name: 603.10d A loss of control triggers an ability that is lost with it
  cards:
    - name: Loyal Hound
      type_line: Creature — Dog
      power: '2'
      toughness: '2'
      oracle_text: When you lose control of this creature, you gain 3 life.
  setup:
    A: { battlefield: [6 Island], hand: [Duskmourn's Domination] }
    B: { battlefield: [Loyal Hound] }
  steps:
    - { cast: Duskmourn's Domination, targets: [Loyal Hound] }
    - resolve: all
    - expect: { A: { life: 20 }, B: { life: 23 }, cards: { Loyal Hound: { controller: A } } }

# A scenario for each rewording. Its name starts with the card's.
- name: 'Aeve, Progenitor Ooze: its storm copy is not legendary'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{R}', hand: [Shock, 'Aeve, Progenitor Ooze'] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - cast: Aeve, Progenitor Ooze
    - resolve: all
    - expect:
        A: { battlefield: 2 }
        cards: { 'Aeve, Progenitor Ooze': { token: true, isNot: [legendary], pt: 2/2 } }
    - expect: { cards: { 'Aeve, Progenitor Ooze': { token: false, is: [legendary], pt: 3/3 } } }

- name: "Agadeem's Awakening: the mana values differ, and none is over X"
  setup:
    A:
      battlefield: [5 Swamp]
      hand: [Agadeem's Awakening]
      graveyard: [Llanowar Elves, Savannah Lions, Grizzly Bears, Hill Giant]
  steps:
    - illegal: { cast: Agadeem's Awakening, x: 2, targets: [Llanowar Elves, Savannah Lions] }
    - illegal: { cast: Agadeem's Awakening, x: 2, targets: [Hill Giant] }
    - { cast: Agadeem's Awakening, x: 2, targets: [Llanowar Elves, Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: { Llanowar Elves: 1, Grizzly Bears: 1, Savannah Lions: 0 } } }

- name: "Apostle's Blessing: protection from artifacts makes Equipment fall off"
  setup:
    A:
      mana: '{W}{W}'
      hand: [Apostle's Blessing]
      battlefield: [Grizzly Bears, { card: Bonesplitter, attachedTo: Grizzly Bears }]
  steps:
    - { cast: Apostle's Blessing, targets: [Grizzly Bears], answers: ['{W}'] }
    - { resolve: all, answers: [{ option: artifact }] }
    - expect: { cards: { Bonesplitter: { attachedTo: none } } }

- name: 'Atraxa, Grand Unifier: an artifact creature can be the artifact'
  setup:
    A:
      mana: '{W}{U}{B}{G}{G}{G}{G}'
      hand: ['Atraxa, Grand Unifier']
      library: [Ornithopter, Grizzly Bears, Shock, Opt, 10 Wastes]
  steps:
    - cast: Atraxa, Grand Unifier
    - { resolve: all, answers: [Ornithopter, Grizzly Bears, Shock, Wastes] }
    - expect: { A: { hand: [Ornithopter, Grizzly Bears, Shock, Wastes], library: 10 } }

- name: 'Cache Grab: a returned Squirrel card makes Food'
  setup:
    A: { mana: '{G}{G}', hand: [Cache Grab], library: [Squirrel Sovereign, Forest, Shock, 5 Opt] }
  steps:
    - cast: Cache Grab
    - fork: a land makes none
      do:
        - { resolve: all, answers: [true, Forest] }
        - expect: { A: { hand: [Forest], battlefield: 0 } }
    - { resolve: all, answers: [true, Squirrel Sovereign] }
    - expect: { A: { hand: [Squirrel Sovereign], battlefield: [Food] } }

- name: 'Carpet of Flowers: it adds mana in one main phase only'
  setup:
    step: draw
    A: { battlefield: [Carpet of Flowers] }
    B: { battlefield: [2 Island] }
  steps:
    - goto: main1
    - fork: declined, it is offered again
      do:
        - { resolve: all, answers: [false] }
        - goto: main2
        - { resolve: all, answers: [true, red] }
        - expect: { A: { mana: '{R}{R}' } }
    - { resolve: all, answers: [true, red] }
    - expect: { A: { mana: '{R}{R}' } }
    - goto: main2
    - expect: { stack: 0 }

- name: 'Creative Technique: the first nonland card is cast for free'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Creative Technique], library: [3 Forest, Hill Giant] }
  steps:
    - cast: Creative Technique
    - { resolve: all, answers: [false, true] }
    - expect: { A: { battlefield: [Hill Giant], library: 3 } }

- name: 'Currency Converter: a land makes a Treasure, and another card a Rogue'
  setup:
    A:
      battlefield: [Currency Converter]
      exile:
        - { card: Forest, exiledWith: Currency Converter }
        - { card: Shock, exiledWith: Currency Converter }
  steps:
    - { activate: Currency Converter, ability: '{T}: Put' }
    - fork: the land
      do:
        - { resolve: all, answers: [Forest] }
        - expect: { A: { battlefield: [Currency Converter, Treasure], graveyard: [Forest] } }
    - { resolve: all, answers: [Shock] }
    - expect: { A: { battlefield: [Currency Converter, Rogue], graveyard: [Shock] } }

- name: "Damping Sphere: a player's own earlier spells raise the cost"
  setup:
    A: { battlefield: [Damping Sphere, 5 Mountain], hand: [3 Shock] }
    B: { battlefield: [Mountain], hand: [Lightning Bolt] }
  steps:
    - { cast: Shock, targets: [B], pay: [Mountain] }
    - { cast: Shock, targets: [B], pay: [Mountain, Mountain] }
    - illegal: { cast: Shock, targets: [B] }
    - { by: B, cast: Lightning Bolt, targets: [A], pay: [Mountain] }

- name: 'Dreams of Steel and Oil: one card from the hand, and one from the graveyard'
  setup:
    A: { mana: '{B}', hand: [Dreams of Steel and Oil] }
    B: { hand: [Bonesplitter, Hill Giant, Shock], graveyard: [Grizzly Bears, Ornithopter, Opt] }
  steps:
    - { cast: Dreams of Steel and Oil, targets: [B] }
    - { resolve: all, answers: [Hill Giant, Ornithopter] }
    - expect: { B: { exile: [Hill Giant, Ornithopter], hand: 2, graveyard: 2 } }

- name: 'Drop of Honey: its controller breaks a tie for least power'
  setup:
    active: B
    step: end
    A: { battlefield: [Drop of Honey, Llanowar Elves] }
    B: { battlefield: [Hill Giant, Gladecover Scout] }
  steps:
    - goto: { turn: 2, step: upkeep }
    - { resolve: all, answers: [Gladecover Scout] }
    - expect: { B: { battlefield: [Hill Giant] }, A: { graveyard: 0 } }

- name: 'Fblthp, the Lost: two cards when it comes from the library'
  setup:
    A:
      battlefield: [5 Tropical Island]
      hand: [Chord of Calling, 'Fblthp, the Lost']
      library: ['Fblthp, the Lost', 9 Wastes]
  steps:
    - fork: from the hand
      do:
        - cast: Fblthp, the Lost
        - resolve: all
        - expect: { A: { hand: 2 } }
    - { cast: Chord of Calling, x: 2 }
    - { resolve: all, answers: ['Fblthp, the Lost'] }
    - expect: { A: { hand: 3 } }

- name: "Firemind's Foresight: instants of mana value 3, 2 and 1"
  setup:
    A:
      mana: '{U}{R}{R}{R}{R}{R}{R}'
      hand: [Firemind's Foresight]
      library: [Cancel, Counterspell, Opt, Divination]
  steps:
    - cast: Firemind's Foresight
    - { resolve: all, answers: [Cancel, Counterspell, Opt] }
    - expect: { A: { hand: [Cancel, Counterspell, Opt] } }

- name: 'Giver of Runes: protection from colorless stops a colorless source'
  setup:
    A: { battlefield: [Giver of Runes, Grizzly Bears] }
    B: { battlefield: [Rod of Ruin, 3 Wastes] }
  steps:
    - illegal: { activate: Giver of Runes, targets: [Giver of Runes] }
    - { activate: Giver of Runes, targets: [Grizzly Bears] }
    - { resolve: all, answers: [{ option: colorless }] }
    - illegal: { by: B, activate: Rod of Ruin, targets: [Grizzly Bears] }

- name: 'Glimpse the Impossible: each card that was not played makes a Spawn'
  setup:
    A: { mana: '{R}{R}{R}', hand: [Glimpse the Impossible], library: [Forest, 2 Shock, 5 Opt] }
  steps:
    - cast: Glimpse the Impossible
    - resolve: all
    - play: Forest
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: { Eldrazi Spawn: 2 }, graveyard: { Shock: 2 }, exile: 0 } }
    - activate: Eldrazi Spawn
    - expect: { A: { mana: '{C}' } }

- name: 'Goblin Charbelcher: a Mountain doubles the damage'
  strict: false
  setup:
    A:
      { battlefield: [2 Goblin Charbelcher, 6 Wastes], library: [3 Shock, Mountain, 2 Opt, Forest] }
  steps:
    - { activate: Goblin Charbelcher, targets: [B] }
    - resolve: all
    - expect: { B: { life: 14 }, A: { library: 7 } }
    - { activate: Goblin Charbelcher, targets: [B] }
    - resolve: all
    - expect: { B: { life: 12 } }

- name: 'Goblin Welder: both targets must still be legal'
  setup:
    A: { battlefield: [Goblin Welder], graveyard: [Memnite] }
    B: { mana: '{R}', battlefield: [Ornithopter], graveyard: [Bonesplitter], hand: [Shock] }
  steps:
    - illegal: { activate: Goblin Welder, targets: [Ornithopter, Memnite] }
    - { activate: Goblin Welder, targets: [Ornithopter, Bonesplitter] }
    - fork: the artifact dies first
      do:
        - { by: B, cast: Shock, targets: [Ornithopter] }
        - resolve: all
        - expect: { B: { battlefield: 0 } }
    - resolve: all
    - expect: { B: { battlefield: [Bonesplitter], graveyard: [Ornithopter] } }

- name: 'Hydroid Krasis: both halves are rounded down'
  setup:
    A: { battlefield: [7 Tropical Island], hand: [Hydroid Krasis] }
  steps:
    - { cast: Hydroid Krasis, x: 5 }
    - resolve: all
    - expect: { A: { life: 22, hand: 2 }, cards: { Hydroid Krasis: { pt: 5/5 } } }

- name: 'Infernal Tutor: any card with an empty hand, and otherwise a namesake'
  setup:
    A: { mana: '{B}{B}', hand: [Infernal Tutor, Forest], library: [Shock, Forest] }
  steps:
    - fork: with a card in hand
      do:
        - cast: Infernal Tutor
        - { resolve: all, answers: [Forest, Forest] }
        - expect: { A: { hand: [Forest, Forest] } }
    - play: Forest
    - { cast: Infernal Tutor, pay: [] }
    - { resolve: all, answers: [Shock] }
    - expect: { A: { hand: [Shock] } }

- name: 'Invoke Despair: each missing type costs 2 life and draws a card'
  setup:
    A: { mana: '{B}{B}{B}{B}{B}', hand: [Invoke Despair] }
    B: { battlefield: [Glorious Anthem] }
  steps:
    - { cast: Invoke Despair, targets: [B] }
    - resolve: all
    - expect: { A: { hand: 2 }, B: { life: 16, battlefield: 0 } }

- name: 'Kari Zev, Skyship Raider: Ragavan attacks, and is exiled after combat'
  setup:
    A: { battlefield: ['Kari Zev, Skyship Raider'] }
  steps:
    - attack: ['Kari Zev, Skyship Raider']
    - resolve: all
    - expect: { cards: { Ragavan: { attacking: true, tapped: true, is: [legendary, Monkey] } } }
    - goto: main2
    - expect: { B: { life: 17 }, A: { battlefield: 1 } }

- name: 'Karn, the Great Creator: an artifact from the sideboard or from exile'
  setup:
    A:
      battlefield: ['Karn, the Great Creator']
      sideboard: [Bonesplitter, Shock]
      exile: [Ornithopter]
  steps:
    - { activate: 'Karn, the Great Creator', ability: '-2' }
    - fork: from exile
      do:
        - { resolve: all, answers: [true, Ornithopter] }
        - expect: { A: { hand: [Ornithopter] } }
    - { resolve: all, answers: [true, Bonesplitter] }
    - expect: { A: { hand: [Bonesplitter] } }

- name: 'Kraul Harpooner: it grows, and then fights'
  setup:
    A: { mana: '{G}{G}', hand: [Kraul Harpooner], graveyard: [Grizzly Bears] }
    B: { battlefield: [Serra Angel] }
  steps:
    - cast: Kraul Harpooner
    - { resolve: all, answers: [Serra Angel, true] }
    - expect: { B: { graveyard: [Serra Angel] }, A: { battlefield: 0 } }

- name: 'Life and Limb: a Forest is a Saproling, and a Saproling taps for green'
  setup:
    A: { battlefield: [Life and Limb, Taiga, Shroofus Sproutsire] }
  steps:
    - expect: { cards: { Taiga: { pt: 1/1, is: [creature, green, Saproling, Mountain] } } }
    - activate: Shroofus Sproutsire
    - expect: { A: { mana: '{G}' }, cards: { Shroofus Sproutsire: { is: [land, Forest] } } }

- name: 'Lithomantic Barrage: 5 damage to a white creature, and 1 to a red one'
  setup:
    A: { mana: '{R}{R}', hand: [2 Lithomantic Barrage] }
    B: { battlefield: [Serra Angel, Hill Giant] }
  steps:
    - { cast: Lithomantic Barrage, targets: [Serra Angel] }
    - resolve: all
    - { cast: Lithomantic Barrage, targets: [Hill Giant] }
    - resolve: all
    - expect: { B: { graveyard: [Serra Angel] }, cards: { Hill Giant: { damage: 1 } } }

- name: 'Merry, Esquire of Rohan: it needs another legendary attacker'
  setup:
    A: { battlefield: ['Merry, Esquire of Rohan', 'Isamaru, Hound of Konda', Grizzly Bears] }
  steps:
    - fork: with an ordinary creature
      do:
        - attack: ['Merry, Esquire of Rohan', Grizzly Bears]
        - expect: { stack: 0 }
    - attack: ['Merry, Esquire of Rohan', 'Isamaru, Hound of Konda']
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: "Mizzix's Mastery: overloaded, it copies each card"
  setup:
    A:
      {
        battlefield: [8 Mountain],
        hand: [Mizzix's Mastery],
        graveyard: [Divination, Revitalize, Forest],
      }
  strict: false
  steps:
    - { cast: Mizzix's Mastery, using: [overload] }
    - { resolve: all, answers: [true, Divination, true, Revitalize] }
    - expect: { A: { life: 23, hand: 3, graveyard: [Forest], exile: 3 } }

- name: 'Monstrous Emergence: the power of a revealed card'
  setup:
    A: { mana: '{G}{G}', hand: [Monstrous Emergence, Hill Giant], battlefield: [Llanowar Elves] }
    B: { battlefield: [Serra Angel] }
  steps:
    - { cast: Monstrous Emergence, targets: [Serra Angel], answers: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Serra Angel: { damage: 3 } }, A: { hand: [Hill Giant] } }

- name: 'Myr Battlesphere: each tapped Myr adds power and damage'
  setup:
    A: { battlefield: [Myr Battlesphere, 3 Alpha Myr] }
  steps:
    - attack: [Myr Battlesphere]
    - { resolve: all, answers: [true, [Alpha Myr, Alpha Myr]] }
    - expect: { B: { life: 18 }, cards: { Myr Battlesphere: { pt: 6/7 } } }

- name: 'Nashi, Searcher in the Dark: a counter only if nothing is taken'
  setup:
    A: { battlefield: ['Nashi, Searcher in the Dark'], library: [Pacifism, Shock, Opt] }
  steps:
    - attack: ['Nashi, Searcher in the Dark']
    - goto: combatDamage
    - fork: nothing is taken
      do:
        - { resolve: all, answers: [false] }
        - expect: { cards: { 'Nashi, Searcher in the Dark': { pt: 3/3 } } }
    - { resolve: all, answers: [true, Pacifism] }
    - expect: { A: { hand: [Pacifism] }, cards: { 'Nashi, Searcher in the Dark': { pt: 2/2 } } }

- name: 'Niv-Mizzet Reborn: one card of exactly each pair'
  setup:
    A:
      mana: '{W}{U}{B}{R}{G}'
      hand: [Niv-Mizzet Reborn]
      library: [Lightning Helix, Boros Charm, Terminate, Siege Rhino, Shock, 9 Wastes]
  steps:
    - cast: Niv-Mizzet Reborn
    - { resolve: all, answers: [Lightning Helix, Terminate] }
    - expect: { A: { hand: [Lightning Helix, Terminate], library: 12 } }

- name: 'Palantír of Orthanc: the opponent who refuses loses the milled mana value'
  setup:
    step: main2
    A:
      battlefield: [{ card: Palantír of Orthanc, counters: { influence: 1 } }]
      library: [Hill Giant, Shock, 5 Opt]
  steps:
    - answer: { A: [[]], B: [false] }
    - goto: end
    - resolve: all
    - expect: { B: { life: 15 }, A: { hand: 0, graveyard: 2 } }

- name: 'Peer into the Abyss: both halves are rounded up'
  setup:
    A: { life: 15, battlefield: [7 Swamp], hand: [Peer into the Abyss], library: [9 Wastes] }
  steps:
    - { cast: Peer into the Abyss, targets: [A] }
    - resolve: all
    - expect: { A: { life: 7, hand: 5 } }

- name: 'Professor Onyx: seven times, a card or 3 life'
  setup:
    A: { battlefield: [{ card: Professor Onyx, counters: { loyalty: 9 } }] }
    B: { hand: [2 Forest] }
  strict: false
  steps:
    - { activate: Professor Onyx, ability: '-8' }
    - resolve: all
    - expect: { B: { life: 5, hand: 0 } }

- name: 'Sanctifier en-Vec: red spells and black tokens are exiled'
  setup:
    A: { mana: '{R}{R}', battlefield: [Sanctifier en-Vec, Fecundity], hand: [Shock] }
    B: { battlefield: [{ card: Walking Corpse, token: true }] }
  steps:
    - { cast: Shock, targets: [Walking Corpse] }
    - resolve: top
    - expect: { stack: 0, A: { exile: [Shock] }, B: { battlefield: 0 } }

- name: 'Scion of Draco: each color gives its own keyword'
  setup:
    A: { battlefield: [Scion of Draco, Watchwolf, Hill Giant] }
  steps:
    - expect:
        cards:
          Watchwolf: { has: [vigilance, trample], lacks: [hexproof, lifelink, first strike] }
          Hill Giant: { has: [first strike], lacks: [trample] }
          Scion of Draco: { lacks: [vigilance, hexproof] }

- name: 'Spell Queller: the owner casts the card when it leaves'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: [Hill Giant, Lightning Bolt] }
    B: { mana: '{W}{U}{U}', hand: [Spell Queller] }
  steps:
    - cast: Hill Giant
    - { by: B, cast: Spell Queller }
    - resolve: all
    - expect: { A: { exile: [Hill Giant] } }
    - { cast: Lightning Bolt, targets: [Spell Queller] }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: [Hill Giant] } }

- name: 'Spider-Man 2099: a land from the graveyard counts, and one from the hand does not'
  setup:
    A: { battlefield: [Spider-Man 2099, Crucible of Worlds], hand: [Island], graveyard: [Forest] }
  steps:
    - fork: from the hand
      do:
        - play: Island
        - goto: end
        - expect: { stack: 0 }
    - play: Forest
    - { goto: end, answers: [B] }
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'Springheart Nantuko: a copy if it is paid for, and otherwise an Insect'
  setup:
    A: { battlefield: [4 Forest, Hill Giant], hand: [Springheart Nantuko, Island] }
  steps:
    - { cast: Springheart Nantuko, using: [bestow], targets: [Hill Giant] }
    - resolve: all
    - play: Island
    - fork: not paid
      do:
        - { resolve: all, answers: [false] }
        - expect: { A: { battlefield: { Insect: 1, Hill Giant: 1 } } }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Insect: 0, Hill Giant: 2 } } }

- name: 'Stronghold Gambit: the creature with the lowest mana value enters'
  setup:
    A: { mana: '{R}{R}', hand: [Stronghold Gambit, Serra Angel] }
    B: { hand: [Shock, Grizzly Bears] }
  steps:
    - cast: Stronghold Gambit
    - fork: against a cheaper card that is no creature
      do:
        - answer: { B: [Shock] }
        - resolve: all
        - expect: { A: { battlefield: [Serra Angel] } }
    - answer: { B: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: 0 }, B: { battlefield: [Grizzly Bears] } }

- name: 'Swallowed by Leviathan: the surveilled cards raise the price'
  setup:
    A: { battlefield: [2 Mountain], hand: [Shock] }
    B: { mana: '{U}{U}{U}', hand: [Swallowed by Leviathan] }
  steps:
    - { cast: Shock, targets: [B] }
    - { by: B, cast: Swallowed by Leviathan, targets: [Shock] }
    - answer: { B: [[Wastes, Wastes]] }
    - resolve: all
    - expect: { B: { life: 20, graveyard: 3 } }

- name: 'Swift Reconfiguration: the creature is only a Vehicle until it is crewed'
  setup:
    A: { mana: '{W}', hand: [Swift Reconfiguration], battlefield: [Grizzly Bears, Craw Wurm] }
  steps:
    - { cast: Swift Reconfiguration, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { is: [artifact, Vehicle], isNot: [creature, Bear] } } }
    - { activate: Grizzly Bears, answers: [Craw Wurm] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { is: [creature], pt: 2/2 } } }

- name: 'Sylvan Library: each of two cards costs 4 life or goes back'
  setup:
    turn: 3
    step: upkeep
    A: { battlefield: [Sylvan Library], hand: [Forest], library: [Shock, Opt, Cancel, 5 Wastes] }
  steps:
    - goto: draw
    - { resolve: all, answers: [true, [Shock, Opt], true, false] }
    - expect: { A: { life: 16, hand: [Forest, Shock, Cancel], library: [Opt] } }

- name: 'Tainted Pact: it stops at a repeated name'
  setup:
    A: { mana: '{B}{B}', hand: [Tainted Pact], library: [Shock, Opt, Shock, Forest] }
  steps:
    - cast: Tainted Pact
    - fork: the second card is taken
      do:
        - { resolve: all, answers: [{ option: repeat }, { option: hand }] }
        - expect: { A: { hand: [Opt], exile: [Shock] } }
    - { resolve: all, answers: [{ option: repeat }, { option: repeat }] }
    - expect: { A: { hand: 0, exile: 3, library: [Forest] } }

- name: 'Tangle Wire: the active player taps one permanent for each counter'
  setup:
    step: end
    A: { battlefield: [{ card: Tangle Wire, counters: { fade: 2 } }] }
    B: { battlefield: [Forest, Grizzly Bears, Bonesplitter, Glorious Anthem] }
  steps:
    - goto: { turn: 2, step: upkeep }
    - answer: { B: [[Forest, Bonesplitter]] }
    - resolve: all
    - expect:
        cards:
          {
            Forest: { tapped: true },
            Bonesplitter: { tapped: true },
            Grizzly Bears: { tapped: false },
          }

- name: 'Telling Time: one card to each place'
  setup:
    A: { mana: '{U}{U}', hand: [Telling Time], library: [Shock, Opt, Cancel, Forest] }
  steps:
    - cast: Telling Time
    - { resolve: all, answers: [Opt, Cancel] }
    - expect: { A: { hand: [Opt], library: [Cancel, Forest, Shock] } }

- name: 'Tithe: a second Plains only against more lands'
  setup:
    A: { mana: '{W}', hand: [Tithe, Forest], library: [2 Plains] }
    B: { battlefield: [Island] }
  steps:
    - fork: with as many lands
      do:
        - play: Forest
        - { cast: Tithe, targets: [B] }
        - { resolve: all, answers: [Plains] }
        - expect: { A: { hand: [Plains] } }
    - { cast: Tithe, targets: [B] }
    - { resolve: all, answers: [[Plains, Plains]] }
    - expect: { A: { hand: { Plains: 2 } } }

- name: 'Torch the Tower: what it damaged is exiled when it dies later'
  setup:
    A: { mana: '{R}{R}', hand: [Torch the Tower, Shock] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Torch the Tower, targets: [Hill Giant] }
    - resolve: all
    - { cast: Shock, targets: [Hill Giant] }
    - resolve: all
    - expect: { B: { exile: [Hill Giant] } }

- name: "Trickbind: the permanent's abilities stay off for the turn"
  setup:
    A: { battlefield: [Shivan Dragon, 2 Mountain] }
    B: { mana: '{U}{U}', hand: [Trickbind] }
  steps:
    - activate: Shivan Dragon
    - { by: B, cast: Trickbind, targets: [Shivan Dragon] }
    - resolve: all
    - expect: { cards: { Shivan Dragon: { pt: 5/5 } } }
    - illegal: { activate: Shivan Dragon }

- name: 'Ulamog, the Defiler: a sacrifice for each counter'
  setup:
    A: { battlefield: [{ card: 'Ulamog, the Defiler', counters: { '+1/+1': 2 } }] }
    B: { battlefield: [Forest, Island, Swamp] }
  steps:
    - attack: ['Ulamog, the Defiler']
    - answer: { B: [[Forest, Island]] }
    - resolve: all
    - expect: { B: { battlefield: [Swamp] } }

- name: 'Urza, Lord High Artificer: the exiled card is free this turn'
  setup:
    A: { battlefield: ['Urza, Lord High Artificer', 5 Island], library: [3 Hill Giant] }
  steps:
    - { activate: 'Urza, Lord High Artificer', ability: '{5}' }
    - resolve: all
    - cast: Hill Giant
    - resolve: all
    - expect: { A: { battlefield: { Hill Giant: 1 }, library: 2 } }

- name: 'Valakut, the Molten Pinnacle: the sixth Mountain deals damage, and the fifth does not'
  setup:
    A:
      { battlefield: ['Valakut, the Molten Pinnacle', 4 Mountain, Exploration], hand: [2 Mountain] }
  steps:
    - play: Mountain
    - expect: { stack: 0 }
    - { play: Mountain, answers: [B] }
    - { resolve: all, answers: [true] }
    - expect: { B: { life: 17 } }

- name: 'Valki, God of Lies: it holds a creature card, and can become it'
  setup:
    A: { battlefield: [4 Swamp], hand: ['Valki, God of Lies'] }
    B: { hand: [Grizzly Bears, Hill Giant, Shock], battlefield: [Mountain] }
  steps:
    - cast: Valki, God of Lies
    - { resolve: all, answers: [Grizzly Bears] }
    - expect: { B: { exile: [Grizzly Bears] } }
    - { activate: 'Valki, God of Lies', x: 2 }
    - resolve: all
    - { by: B, cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { hand: [Grizzly Bears, Hill Giant] } }

- name: 'Vengevine: only the second creature spell returns it'
  setup:
    A: { mana: '{R}', hand: [3 Memnite, Shock], graveyard: [Vengevine] }
  steps:
    - cast: Memnite
    - resolve: all
    - { cast: Shock, targets: [B] }
    - resolve: all
    - cast: Memnite
    - fork: declined, the third does nothing
      do:
        - { resolve: all, answers: [false] }
        - cast: Memnite
        - expect: { stack: 1 }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Vengevine: 1 } } }

- name: 'Windfall: everyone draws as many as the largest hand'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Windfall, Forest] }
    B: { hand: [3 Island] }
  steps:
    - cast: Windfall
    - resolve: all
    - expect: { A: { hand: { Wastes: 3, Forest: 0 } }, B: { hand: { Wastes: 3, Island: 0 } } }

- name: 'Agonizing Remorse: a land can be taken from the graveyard, but not from the hand'
  setup:
    A: { mana: '{B}{B}', hand: [Agonizing Remorse] }
    B: { hand: [Forest], graveyard: [Island] }
  steps:
    - { cast: Agonizing Remorse, targets: [B] }
    - resolve: all
    - expect: { A: { life: 19 }, B: { exile: [Island], hand: [Forest] } }

- name: "Bloodchief Ascension: the card's owner loses life"
  setup:
    A:
      {
        mana: '{R}',
        hand: [Shock],
        battlefield: [{ card: Bloodchief Ascension, counters: { quest: 3 } }],
      }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - { resolve: all, answers: [true] }
    - expect: { A: { life: 22 }, B: { life: 18 } }

- name: 'Call Damage Control: two cards of different types return'
  setup:
    A:
      {
        mana: '{G}{G}',
        hand: [Call Damage Control],
        graveyard: [Forest, Grizzly Bears, Bonesplitter],
      }
  steps:
    - { cast: Call Damage Control, modes: [2, 4], targets: [Grizzly Bears, Forest] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears, Forest] } }

- name: 'Conduit of Worlds: after the card, no more spells'
  setup:
    A: { battlefield: [Conduit of Worlds], graveyard: [Memnite], hand: [Ornithopter] }
  steps:
    - { activate: Conduit of Worlds, targets: [Memnite] }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Memnite: 1 } } }
    - illegal: { cast: Ornithopter }

- name: "Cruelclaw's Heist: with the gift, the card is cast with any mana"
  setup:
    A: { battlefield: [4 Swamp], hand: [Cruelclaw's Heist] }
    B: { hand: [Grizzly Bears] }
  steps:
    - { cast: Cruelclaw's Heist, using: [gift], targets: [B] }
    - resolve: all
    - cast: Grizzly Bears
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 1 } } }

- name: 'Demonic Counsel: any card with delirium'
  setup:
    A:
      mana: '{B}{B}'
      hand: [Demonic Counsel]
      graveyard: [Ornithopter, Forest, Shock]
      library: [Opt, Forest]
  steps:
    - cast: Demonic Counsel
    - { resolve: all, answers: [Opt] }
    - expect: { A: { hand: [Opt] } }

- name: 'Detention Sphere: namesakes go too, and all come back'
  setup:
    A: { battlefield: [5 Tundra, Hill Giant], hand: [Detention Sphere, Disenchant] }
    B: { battlefield: [2 Grizzly Bears] }
  steps:
    - cast: Detention Sphere
    - { resolve: all, answers: [Grizzly Bears, true] }
    - expect: { B: { exile: 2 }, A: { exile: 0 } }
    - { cast: Disenchant, targets: [Detention Sphere] }
    - resolve: all
    - expect: { B: { battlefield: 2 } }

- name: "Dog Umbra: it stops an opponent's creature, and saves one's own"
  setup:
    A:
      {
        mana: '{B}{B}{B}',
        hand: [Murder],
        battlefield: [Hill Giant, Grizzly Bears, { card: Dog Umbra, attachedTo: Hill Giant }],
      }
    B: { battlefield: [{ card: Dog Umbra, attachedTo: Grizzly Bears }] }
  steps:
    - { cast: Murder, targets: [Hill Giant] }
    - resolve: all
    - expect: { A: { graveyard: [Murder, Dog Umbra] } }
    - illegal: { attack: [Grizzly Bears] }
    - attack: [Hill Giant]

- name: 'Ellie, Vengeful Hunter: it is Ellie that gains indestructible'
  setup:
    A: { battlefield: ['Ellie, Vengeful Hunter', Memnite] }
  steps:
    - { activate: 'Ellie, Vengeful Hunter', targets: [B] }
    - resolve: all
    - expect: { B: { life: 18 }, cards: { 'Ellie, Vengeful Hunter': { has: [indestructible] } } }

- name: 'Epic Experiment: what is not cast goes to the graveyard'
  strict: false
  setup:
    A:
      {
        battlefield: [5 Volcanic Island],
        hand: [Epic Experiment],
        library: [Revitalize, Lava Axe, Forest, 5 Wastes],
      }
  steps:
    - { cast: Epic Experiment, x: 3 }
    - { resolve: all, answers: [true, Revitalize] }
    - expect: { A: { life: 23, exile: 0, graveyard: 4 }, B: { life: 20 } }

- name: 'Ethersworn Canonist: artifact spells do not count'
  setup:
    A: { mana: '{R}{R}', battlefield: [Ethersworn Canonist], hand: [2 Memnite, 2 Shock] }
  steps:
    - cast: Memnite
    - { cast: Shock, targets: [B] }
    - resolve: all
    - illegal: { cast: Shock, targets: [B] }
    - cast: Memnite

- name: 'Guardian Project: no card for a name that is there already'
  setup:
    A: { battlefield: [Guardian Project], hand: [2 Memnite, Ornithopter], graveyard: [Ornithopter] }
  steps:
    - cast: Memnite
    - resolve: all
    - cast: Memnite
    - resolve: all
    - cast: Ornithopter
    - resolve: all
    - expect: { A: { hand: [Wastes] } }

- name: 'Harvest Season: a land for each tapped creature'
  setup:
    A:
      mana: '{G}{G}{G}'
      hand: [Harvest Season]
      battlefield: [{ card: Memnite, tapped: true, count: 2 }, Hill Giant]
  steps:
    - cast: Harvest Season
    - { resolve: all, answers: [[Wastes, Wastes]] }
    - expect: { A: { battlefield: { Wastes: 2 } }, cards: { Wastes: { tapped: true } } }

- name: 'Hushbringer: neither entering nor dying triggers anything'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: [Hushbringer, Soul Warden, Doomed Traveler],
        hand: [Memnite, Shock],
      }
  steps:
    - cast: Memnite
    - resolve: all
    - { cast: Shock, targets: [Doomed Traveler] }
    - resolve: all
    - expect: { A: { life: 20, battlefield: [Hushbringer, Soul Warden, Memnite] } }

- name: 'Lazav, Wearer of Faces: it copies a card that it exiled'
  setup:
    A:
      mana: '{C}{C}'
      battlefield: ['Lazav, Wearer of Faces', Red Herring]
      exile: [{ card: Hill Giant, exiledWith: 'Lazav, Wearer of Faces' }]
  steps:
    - activate: Red Herring
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: [Hill Giant] } }

- name: "Legion's End: namesakes go from the battlefield, the hand and the graveyard"
  setup:
    A: { mana: '{B}{B}', hand: [Legion's End], battlefield: [{ card: Grizzly Bears, as: mine }] }
    B:
      {
        battlefield: [{ card: Grizzly Bears, as: theirs }, Grizzly Bears],
        hand: [Grizzly Bears, Shock],
        graveyard: [Grizzly Bears],
      }
  steps:
    - { cast: Legion's End, targets: [theirs] }
    - resolve: all
    - expect: { B: { exile: 4, hand: [Shock] }, A: { battlefield: 1 } }

- name: 'Mount Doom: all but the chosen creatures are destroyed'
  setup:
    A: { battlefield: [Mount Doom, Mox Amber, 7 Badlands, Memnite] }
    B: { battlefield: [Hill Giant, Grizzly Bears] }
  steps:
    - { activate: Mount Doom, ability: '{5}' }
    - { resolve: all, answers: [[Memnite]] }
    - expect: { B: { battlefield: 0 }, A: { battlefield: { Memnite: 1 } } }

- name: "Noble's Purse: it enters tapped, with its counters"
  setup:
    A: { mana: '{C}{C}', hand: [Noble's Purse] }
  steps:
    - cast: Noble's Purse
    - resolve: all
    - expect: { cards: { Noble's Purse: { tapped: true, counters: { coin: 3 } } } }

- name: "Paradoxical Outcome: another player's card draws nothing"
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}',
        hand: [Paradoxical Outcome],
        battlefield: [Memnite, { card: Hill Giant, owner: B }],
      }
  steps:
    - { cast: Paradoxical Outcome, targets: [Memnite, Hill Giant] }
    - resolve: all
    - expect: { A: { hand: [Memnite, Wastes] }, B: { hand: [Hill Giant] } }

- name: 'Polukranos, Unchained: it escapes with twelve counters'
  strict: false
  setup:
    A: { battlefield: [6 Bayou], graveyard: ['Polukranos, Unchained', 6 Forest] }
  steps:
    - { cast: 'Polukranos, Unchained', using: [escape] }
    - resolve: all
    - expect: { cards: { 'Polukranos, Unchained': { pt: 12/12 } } }

- name: 'Press the Enemy: the free spell costs no more than what was returned'
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: [Press the Enemy, Divination, Lava Axe] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Press the Enemy, targets: [Hill Giant] }
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: [Lava Axe, Wastes, Wastes] }, B: { hand: [Hill Giant] } }

- name: 'Pyre of Heroes: the same type, for one mana more'
  setup:
    A:
      {
        mana: '{C}{C}',
        battlefield: [Pyre of Heroes, Llanowar Elves],
        library: [Elvish Visionary, Grizzly Bears, Forest],
      }
  steps:
    - activate: Pyre of Heroes
    - { resolve: top, answers: [Elvish Visionary] }
    - expect: { A: { battlefield: { Elvish Visionary: 1 } } }

- name: 'Selvala, Heart of the Wilds: a tie for the greatest power draws nothing'
  setup:
    A: { battlefield: ['Selvala, Heart of the Wilds', 8 Mountain], hand: [2 Hill Giant] }
  steps:
    - cast: Hill Giant
    - { resolve: all, answers: [true] }
    - cast: Hill Giant
    - resolve: all
    - expect: { A: { hand: [Wastes] } }

- name: "Szat's Will: the greatest power is sacrificed"
  setup:
    A: { battlefield: [5 Swamp], hand: [Szat's Will] }
    B: { battlefield: [Hill Giant, Grizzly Bears] }
  steps:
    - { cast: Szat's Will, modes: [1] }
    - resolve: all
    - expect: { B: { graveyard: [Hill Giant] } }

- name: 'Together Forever: the creature returns when it dies'
  setup:
    A:
      {
        mana: '{R}{R}',
        hand: [Shock],
        battlefield: [Together Forever, { card: Memnite, counters: { '+1/+1': 1 } }],
      }
  steps:
    - { activate: Together Forever, targets: [Memnite] }
    - resolve: all
    - { cast: Shock, targets: [Memnite] }
    - resolve: all
    - expect: { A: { hand: [Memnite] } }

- name: 'Tokka & Rahzar, Terrible Twos: a free spell costs its caster 3 life'
  setup:
    A: { battlefield: [2 Mountain], hand: [Fireblast] }
    B: { battlefield: ['Tokka & Rahzar, Terrible Twos'] }
  strict: false
  steps:
    - { cast: Fireblast, using: [sacrifice], targets: [B] }
    - resolve: all
    - expect: { A: { life: 17 }, B: { life: 16 } }

- name: 'Turntimber Symbiosis: only a cheap creature gets the counters'
  setup:
    A:
      {
        battlefield: [7 Forest],
        hand: [Turntimber Symbiosis],
        library: [Grizzly Bears, Hill Giant, 9 Wastes],
      }
  steps:
    - cast: Turntimber Symbiosis
    - fork: a dearer creature
      do:
        - { resolve: all, answers: [true, Hill Giant] }
        - expect: { cards: { Hill Giant: { pt: 3/3 } } }
    - { resolve: all, answers: [true, Grizzly Bears] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } }, A: { library: [Wastes] } }

- name: 'Wild Shape: the Spider has reach'
  setup:
    A: { mana: '{G}', hand: [Wild Shape], battlefield: [Grizzly Bears] }
  steps:
    - { cast: Wild Shape, modes: [2], targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 1/5, has: [reach], is: [Spider], isNot: [Bear] } } }

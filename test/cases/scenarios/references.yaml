# What "it", "that creature" and "this way" refer to, on cards where another reading is near.
- name: 608.2c "Otherwise, put one of them" means the cards that were looked at
  setup:
    A: { battlefield: [3 Island], hand: [Advice from the Fae], library: [Shock, 9 Wastes] }
  strict: false
  steps:
    - cast: Advice from the Fae
    - { resolve: all, answers: [Shock] }
    - expect: { A: { hand: [Shock] } }

- name: 614.6 A creature that is exiled in place of dying was not put into a graveyard this way
  setup:
    A: { mana: '{B}{B}{B}', hand: [Come Back Wrong], battlefield: [Rest in Peace] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Come Back Wrong, targets: [Hill Giant] }
    - resolve: all
    - expect: { B: { exile: [Hill Giant] } }

- name: 400.3 "Put into your graveyard this way" leaves out the opponent's creatures
  setup:
    A: { mana: '{W}{W}{W}{W}{W}', hand: [Starfall Invocation] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Starfall Invocation, using: [gift] }
    - resolve: all
    - expect: { B: { graveyard: [Hill Giant] }, A: { battlefield: 0 } }

- name: 603.12 "That creature" is the sacrificed one, and not "any target"
  setup:
    A: { battlefield: ['Minsc & Boo, Timeless Heroes', Hill Giant] }
  steps:
    - { activate: 'Minsc & Boo, Timeless Heroes', ability: '-2' }
    - { resolve: all, answers: [B] }
    - expect: { B: { life: 17 } }

- name: 707.9a A copy's own name, in the ability that it gives itself, means the copy
  setup:
    A: { battlefield: [8 Island], hand: [Sakashima the Impostor] }
    B: { battlefield: [Hill Giant] }
  steps:
    - cast: Sakashima the Impostor
    - { resolve: all, answers: [true] }
    - activate: Sakashima the Impostor
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { hand: [Sakashima the Impostor] } }

- name: 603.10a A card that an opponent made its owner discard returns from the graveyard
  setup:
    A: { mana: '{B}{B}{B}', hand: [Mind Rot] }
    B: { hand: [Quagnoth] }
  steps:
    - { cast: Mind Rot, targets: [B] }
    - resolve: all
    - expect: { B: { hand: [Quagnoth] } }

- name: 608.2e Each player's exiled creatures return after everyone has sacrificed
  setup:
    A: { battlefield: [5 Swamp, Grizzly Bears], hand: [Living Death], graveyard: [Soul Warden] }
    B: { battlefield: [Essence Warden], graveyard: [Hill Giant] }
  steps:
    - cast: Living Death
    - resolve: all
    - expect:
        A: { life: 21, battlefield: { Soul Warden: 1, Grizzly Bears: 0, Hill Giant: 0 } }
        B: { life: 20, battlefield: [Hill Giant] }

- name: 702.151a Reconfigure attaches, and unattaches
  setup:
    A: { battlefield: [Acquisition Octopus, Hill Giant, Grizzly Bears, 4 Island] }
  steps:
    - { activate: Acquisition Octopus, ability: reconfigure, targets: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Acquisition Octopus: { attachedTo: Hill Giant, isNot: [creature] } } }
    - { activate: Acquisition Octopus, ability: unattach }
    - resolve: all
    - expect: { cards: { Acquisition Octopus: { attachedTo: none, is: [creature] } } }

- name: 108.2b Tokens that were shuffled into a library count, and are not among its top cards
  strict: false
  setup:
    step: upkeep
    beginning: true
    A:
      battlefield: [Forest, { card: Grizzly Bears, token: true, count: 3 }]
      library: [Island, Swamp, Plains]
      exile: [{ card: Glimpse of Tomorrow, counters: { time: 1 } }]
  steps:
    - resolve: all
    - expect: { A: { battlefield: 4 } }

- name: 102.2 "Each opponent who doesn't" spares the controller of an offer to each player
  strict: false
  cards:
    - name: Hard Bargain
      type_line: Sorcery
      mana_cost: '{0}'
      oracle_text: Each player may discard a card. Each opponent who doesn't loses 2 life.
  setup:
    A: { hand: [Hard Bargain] }
  steps:
    - cast: Hard Bargain
    - resolve: all
    - expect: { A: { life: 20 }, B: { life: 18 } }

- name: Out of the Tombs replaces each of two draws
  setup:
    {
      A:
        {
          battlefield: [Out of the Tombs, 3 Island],
          hand: [Divination],
          library: [],
          graveyard: [Hill Giant, Grizzly Bears],
        },
    }
  steps:
    [
      { cast: Divination },
      { resolve: all, answers: [Hill Giant] },
      { expect: { winner: none, A: { battlefield: 6 } } },
    ]

- name: Out of the Tombs loses the game on the second draw
  setup:
    {
      A:
        {
          battlefield: [Out of the Tombs, 3 Island],
          hand: [Divination],
          library: [],
          graveyard: [Hill Giant],
        },
    }
  steps: [{ cast: Divination }, { resolve: all }, { expect: { winner: B } }]

- name: Zirda gives an opponent no discount
  setup:
    {
      active: B,
      A: { battlefield: ['Zirda, the Dawnwaker', { card: Feral Hydra, counters: { '+1/+1': 1 } }] },
      B: { battlefield: [Mountain] },
    }
  steps: [{ illegal: { activate: Feral Hydra } }]

- name: Zirda discounts my activation of an opponent's permanent
  setup:
    {
      A: { battlefield: ['Zirda, the Dawnwaker', Mountain] },
      B: { battlefield: [{ card: Feral Hydra, counters: { '+1/+1': 1 } }] },
    }
  steps: [{ activate: Feral Hydra }]

- name: Nomad Mythmaker must pick a creature that the Aura can enchant
  setup: { A: { battlefield: [Nomad Mythmaker, Plains, Black Knight], graveyard: [Holy Strength] } }
  steps:
    [
      { activate: Nomad Mythmaker, targets: [Holy Strength] },
      { resolve: all },
      { expect: { cards: { Holy Strength: { attachedTo: Nomad Mythmaker } } } },
    ]

- name: Battlemage's Bracers does not trigger when the cost sacrifices the creature
  setup:
    {
      A:
        {
          battlefield:
            [Mountain, Mogg Fanatic, { card: "Battlemage's Bracers", attachedTo: Mogg Fanatic }],
        },
    }
  steps: [{ activate: Mogg Fanatic, targets: [B] }, { expect: { stack: 1 } }]

- name: Illusionist's Bracers does not trigger when the cost sacrifices the creature
  setup:
    {
      A:
        {
          battlefield: [Mogg Fanatic, { card: "Illusionist's Bracers", attachedTo: Mogg Fanatic }],
        },
    }
  steps: [{ activate: Mogg Fanatic, targets: [B] }, { expect: { stack: 1 } }]

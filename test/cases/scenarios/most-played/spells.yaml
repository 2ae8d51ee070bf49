# The most played spells that draw, search or pump. The expectations are model-labelled.
- name: 'Brainstorm: cards that were in hand before may go back'
  strict: false
  setup:
    A:
      {
        hand: [Brainstorm, Forest, Island],
        mana: '{U}',
        library: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel],
      }
  steps:
    - { cast: Brainstorm, answers: [[Forest, Island]] }
    - resolve: all
    - expect:
        {
          A:
            {
              hand: [Grizzly Bears, Hill Giant, Craw Wurm],
              library: { Forest: 1, Island: 1, Serra Angel: 1 },
            },
        }

- name: 'Ponder: the card comes from the new order'
  setup:
    A: { hand: [Ponder], mana: '{U}', library: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel] }
  steps:
    - { cast: Ponder, answers: [[Craw Wurm, Grizzly Bears, Hill Giant], false] }
    - resolve: all
    - expect: { A: { hand: [Craw Wurm], library: [Grizzly Bears, Hill Giant, Serra Angel] } }

- name: 'Lórien Revealed: cycling finds a nonbasic Island'
  setup:
    A: { hand: [Lórien Revealed], mana: '{C}', library: [Forest, Tundra] }
  steps:
    - { activate: Lórien Revealed, answers: [Tundra] }
    - resolve: all
    - expect: { A: { hand: [Tundra], graveyard: [Lórien Revealed] } }

- name: 'Stock Up: it does not draw, so nothing punishes it'
  setup:
    A:
      {
        hand: [Stock Up],
        mana: '{U}{U}{U}',
        library: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel, Savannah Lions, Forest],
      }
    B: { battlefield: [Underworld Dreams] }
  steps:
    - { cast: Stock Up, answers: [[Hill Giant, Savannah Lions]] }
    - resolve: all
    - expect: { A: { hand: [Hill Giant, Savannah Lions], library: [Forest], life: 20 } }

- name: 'Preordain: the scry comes before the draw'
  setup:
    A: { hand: [Preordain], mana: '{U}', library: [Grizzly Bears, Hill Giant, Craw Wurm] }
  steps:
    - { cast: Preordain, answers: [[Grizzly Bears, Hill Giant]] }
    - resolve: all
    - expect: { A: { hand: [Craw Wurm] } }

- name: 'Consult the Star Charts: kicked it takes two from as many as your lands'
  setup:
    A:
      {
        hand: [Consult the Star Charts],
        battlefield: [4 Island],
        library: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel, Savannah Lions],
      }
  steps:
    - { cast: Consult the Star Charts, using: [kicker], answers: [[Grizzly Bears, Serra Angel]] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears, Serra Angel], library: [Savannah Lions] } }

- name: 'Gitaxian Probe: two life pays for it'
  setup:
    A: { hand: [Gitaxian Probe] }
    B: { hand: [Grizzly Bears] }
  steps:
    - { cast: Gitaxian Probe, targets: [B] }
    - resolve: all
    - expect: { A: { life: 18, hand: 1 }, B: { hand: [Grizzly Bears] } }

- name: 'Flow State: an instant and a sorcery make it two cards'
  setup:
    A:
      {
        hand: [2 Flow State],
        mana: '{U}{U}{U}{U}',
        graveyard: [Shock],
        library:
          [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel, Savannah Lions, Llanowar Elves],
      }
  steps:
    - { cast: Flow State, answers: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: [Flow State, Grizzly Bears] } }
    - { cast: Flow State, answers: [[Serra Angel, Savannah Lions]] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears, Serra Angel, Savannah Lions] } }

- name: 'Cultivate: a single land goes to the battlefield'
  setup:
    A: { hand: [Cultivate], mana: '{G}{G}{G}', library: [Forest, Grizzly Bears] }
  steps:
    - { cast: Cultivate, answers: [Forest] }
    - resolve: all
    - expect: { A: { hand: 0 }, cards: { Forest: { tapped: true } } }

- name: "Kodama's Reach: one land for each zone"
  setup:
    A: { hand: [Kodama's Reach], mana: '{G}{G}{G}', library: [Forest, Island] }
  steps:
    - { cast: Kodama's Reach, answers: [[Forest, Island], Forest] }
    - resolve: all
    - expect: { A: { hand: [Island] }, cards: { Forest: { tapped: true } } }

- name: 'Brainsurge: four up and two back'
  strict: false
  setup:
    A:
      {
        hand: [Brainsurge],
        mana: '{U}{U}{U}',
        library: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel, Savannah Lions],
      }
  steps:
    - { cast: Brainsurge, answers: [[Grizzly Bears, Serra Angel]] }
    - resolve: all
    - expect: { A: { hand: [Hill Giant, Craw Wurm], library: 3 } }

- name: 'Expressive Iteration: the exiled land may be played this turn only'
  setup:
    A:
      {
        hand: [Expressive Iteration],
        mana: '{U}{R}',
        library: [Grizzly Bears, Hill Giant, Forest, 5 Wastes],
      }
  steps:
    - { cast: Expressive Iteration, answers: [Grizzly Bears, Hill Giant] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears], exile: [Forest] } }
    - fork: too late
      do:
        - goto: { turn: 3, step: main1 }
        - illegal: { play: Forest }
    - play: Forest
    - expect: { A: { battlefield: [Forest] } }

- name: 'Sleight of Hand: the last card of a library is taken safely'
  setup:
    A: { hand: [Sleight of Hand], mana: '{U}', library: [Grizzly Bears] }
  steps:
    - cast: Sleight of Hand
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears] }, winner: none }

- name: 'Enlightened Tutor: the card ends on top'
  setup:
    A: { hand: [Enlightened Tutor], mana: '{W}', library: [9 Forest, Glorious Anthem, Sol Ring] }
  steps:
    - { cast: Enlightened Tutor, answers: [Glorious Anthem] }
    - resolve: all
    - expect: { A: { library: [Glorious Anthem], hand: 0 } }

- name: 'Intuition: the opponent picks the card you keep'
  setup:
    A:
      {
        hand: [Intuition],
        mana: '{U}{U}{U}',
        library: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel],
      }
  steps:
    - answer: { B: [Grizzly Bears] }
    - { cast: Intuition, targets: [B], answers: [[Grizzly Bears, Hill Giant, Craw Wurm]] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears], graveyard: [Hill Giant, Craw Wurm, Intuition] } }

- name: 'Abandon Attachments: an empty hand draws nothing'
  setup:
    A: { hand: [Abandon Attachments], mana: '{R}{R}' }
  steps:
    - cast: Abandon Attachments
    - resolve: all
    - expect: { A: { hand: 0, library: 30 } }

- name: 'Consider: the draw follows the surveil'
  setup:
    A: { hand: [Consider], mana: '{U}', library: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Consider, answers: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: [Hill Giant], graveyard: [Grizzly Bears, Consider] } }

- name: 'Wild Ride: a tapped creature pays for the generic part of harmonize'
  setup:
    A:
      {
        graveyard: [Wild Ride],
        mana: '{R}',
        battlefield: [Craw Wurm, { card: Grizzly Bears, sick: true }],
      }
  steps:
    - { cast: Wild Ride, targets: [Grizzly Bears], using: [harmonize], answers: [Craw Wurm] }
    - resolve: all
    - expect:
        {
          cards: { Craw Wurm: { tapped: true }, Grizzly Bears: { pt: 5/2, has: [haste] } },
          A: { exile: [Wild Ride] },
        }

- name: 'Malevolent Rumble: the Spawn comes even if nothing is taken'
  setup:
    A: { hand: [Malevolent Rumble], mana: '{G}{G}', library: [4 Shock, Grizzly Bears] }
  steps:
    - cast: Malevolent Rumble
    - resolve: all
    - expect:
        { A: { hand: 0, graveyard: 5, battlefield: 1 }, cards: { Eldrazi Spawn: { pt: 0/1 } } }

- name: 'Farseek: a Forest with another type may be found'
  setup:
    A: { hand: [Farseek], mana: '{G}{G}', library: [Forest, Bayou] }
  steps:
    - { cast: Farseek, answers: [Bayou] }
    - resolve: all
    - expect: { cards: { Bayou: { tapped: true } } }

- name: 'Thought Scour: the mill comes before the draw'
  setup:
    A: { hand: [Thought Scour], mana: '{U}', library: [Grizzly Bears, Hill Giant, Craw Wurm] }
  steps:
    - { cast: Thought Scour, targets: [A] }
    - resolve: all
    - expect: { A: { hand: [Craw Wurm], graveyard: [Grizzly Bears, Hill Giant, Thought Scour] } }

- name: 'Memory Deluge: flashback looks at seven'
  setup:
    A:
      {
        graveyard: [Memory Deluge],
        mana: '{U}{U}{U}{U}{U}{U}{U}',
        library: [5 Forest, Grizzly Bears, Hill Giant, Craw Wurm],
      }
  steps:
    - { cast: Memory Deluge, using: [flashback], answers: [[Grizzly Bears, Hill Giant]] }
    - resolve: all
    - expect:
        { A: { hand: [Grizzly Bears, Hill Giant], library: [Craw Wurm], exile: [Memory Deluge] } }

- name: "Green Sun's Zenith: it is shuffled in only if it resolves"
  setup:
    A: { hand: [Green Sun's Zenith], mana: '{G}{G}{G}', library: [Grizzly Bears, Savannah Lions] }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - { cast: Green Sun's Zenith, x: 2 }
    - fork: countered
      do:
        - { by: B, cast: Counterspell, targets: [Green Sun's Zenith] }
        - resolve: all
        - expect: { A: { graveyard: [Green Sun's Zenith] } }
    - answer: { A: [Grizzly Bears] }
    - resolve: all
    - expect:
        { A: { battlefield: [Grizzly Bears], graveyard: [], library: { Green Sun's Zenith: 1 } } }

- name: 'Accumulate Wisdom: it is not its own third Lesson'
  setup:
    A:
      {
        hand: [2 Accumulate Wisdom],
        mana: '{U}{U}{U}{U}',
        graveyard: [2 Firebending Lesson],
        library:
          [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel, Savannah Lions, Llanowar Elves],
      }
  steps:
    - { cast: Accumulate Wisdom, answers: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 2 } }
    - cast: Accumulate Wisdom
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears, Serra Angel, Savannah Lions, Llanowar Elves] } }

- name: "Nature's Lore: Dryad Arbor is a Forest card"
  setup:
    A: { hand: [Nature's Lore], mana: '{G}{G}', library: [Dryad Arbor, Forest] }
  steps:
    - { cast: Nature's Lore, answers: [Dryad Arbor] }
    - resolve: all
    - expect: { cards: { Dryad Arbor: { tapped: false } } }

- name: 'Three Visits: nothing has to be found'
  setup:
    A: { hand: [Three Visits], mana: '{G}{G}', library: [Bayou] }
  steps:
    - cast: Three Visits
    - fork: it is left
      do:
        - answer: { A: [[]] }
        - resolve: all
        - expect: { A: { battlefield: [] } }
    - answer: { A: [Bayou] }
    - resolve: all
    - expect: { cards: { Bayou: { tapped: false } } }

- name: 'Mental Note: the third card is the one drawn'
  setup:
    A: { hand: [Mental Note], mana: '{U}', library: [Grizzly Bears, Hill Giant, Craw Wurm] }
  steps:
    - cast: Mental Note
    - resolve: all
    - expect: { A: { hand: [Craw Wurm], graveyard: [Grizzly Bears, Hill Giant, Mental Note] } }

- name: 'Frantic Search: the lands need not be yours'
  setup:
    A: { hand: [Frantic Search], mana: '{U}{U}{U}', battlefield: [{ card: Island, tapped: true }] }
    B: { battlefield: [{ card: Forest, tapped: true }] }
  steps:
    - { cast: Frantic Search, answers: [[Island, Forest]] }
    - resolve: all
    - expect:
        {
          A: { hand: 0, graveyard: 3 },
          cards: { Island: { tapped: false }, Forest: { tapped: false } },
        }

- name: 'Weather the Storm: a spell cast in response is not counted'
  setup:
    A: { hand: [Weather the Storm, Ornithopter], mana: '{G}{G}' }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - cast: Ornithopter
    - resolve: all
    - cast: Weather the Storm
    - { by: B, cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { life: 26 } }

- name: 'Deep Analysis: flashback takes life as well as mana'
  setup:
    A: { graveyard: [Deep Analysis], mana: '{U}{U}' }
  steps:
    - { cast: Deep Analysis, targets: [A], using: [flashback] }
    - resolve: all
    - expect: { A: { life: 17, hand: 2, exile: [Deep Analysis] } }

- name: "Nature's Rhythm: harmonize lets a creature's power pay for X"
  setup:
    A:
      {
        graveyard: [Nature's Rhythm],
        mana: '{G}{G}{G}{G}',
        battlefield: [Hill Giant],
        library: [Centaur Courser],
      }
  steps:
    - { cast: Nature's Rhythm, using: [harmonize], x: 3, answers: [Hill Giant, Centaur Courser] }
    - resolve: all
    - expect: { A: { battlefield: [Hill Giant, Centaur Courser], exile: [Nature's Rhythm] } }

- name: 'Reckless Charge: flashback keeps the timing of a sorcery'
  setup:
    A: { graveyard: [Reckless Charge], battlefield: [3 Mountain, Grizzly Bears] }
  steps:
    - goto: beginCombat
    - illegal: { cast: Reckless Charge, targets: [Grizzly Bears] }
    - goto: main2
    - { cast: Reckless Charge, targets: [Grizzly Bears], using: [flashback] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 5/2 } }, A: { exile: [Reckless Charge] } }

- name: 'Rampant Growth: the land drop is still free'
  setup:
    A: { hand: [Rampant Growth, Island], mana: '{G}{G}', library: [Forest] }
  steps:
    - { cast: Rampant Growth, answers: [Forest] }
    - resolve: all
    - play: Island
    - expect: { A: { battlefield: [Forest, Island] }, cards: { Forest: { tapped: true } } }

- name: 'Worldly Tutor: the creature ends on top'
  setup:
    A: { hand: [Worldly Tutor], mana: '{G}', library: [9 Forest, Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Worldly Tutor, answers: [Hill Giant] }
    - resolve: all
    - expect: { A: { library: [Hill Giant], hand: 0 } }

- name: 'Winternight Stories: one creature spares the second discard'
  setup:
    A: { hand: [Winternight Stories], mana: '{U}{U}{U}', library: [Grizzly Bears, Forest, Island] }
  steps:
    - { cast: Winternight Stories, answers: [true, Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: [Forest, Island] } }

- name: 'Fanatical Offering: an artifact pays for it'
  setup:
    A: { hand: [Fanatical Offering], mana: '{B}{B}', battlefield: [Ornithopter] }
  steps:
    - cast: Fanatical Offering
    - expect: { A: { graveyard: [Ornithopter] } }
    - resolve: all
    - expect: { A: { hand: 2, battlefield: { Map: 1 } } }

- name: 'Unearth: X is zero in the graveyard'
  setup:
    A:
      {
        hand: [Unearth],
        mana: '{B}',
        graveyard: [Hangarback Walker, Hill Giant],
        battlefield: [Glorious Anthem],
      }
  steps:
    - illegal: { cast: Unearth, targets: [Hill Giant] }
    - { cast: Unearth, targets: [Hangarback Walker] }
    - resolve: all
    - expect: { cards: { Hangarback Walker: { pt: 1/1 } } }

- name: 'Forth Eorlingas!: combat damage brings the crown and its card'
  setup:
    A: { hand: [Forth Eorlingas!], mana: '{R}{R}{R}{W}' }
  steps:
    - { cast: Forth Eorlingas!, x: 2 }
    - resolve: all
    - attack: [Human Knight, Human Knight]
    - goto: { turn: 2, step: upkeep }
    - expect: { B: { life: 16 }, A: { hand: 1 } }

- name: 'Academic Dispute: with reach the creature has to block a flyer'
  setup:
    A:
      {
        hand: [Academic Dispute],
        mana: '{R}',
        battlefield: [Serra Angel],
        sideboard: [Firebending Lesson],
      }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Academic Dispute, targets: [Grizzly Bears], answers: [true, true] }
    - resolve: all
    - attack: [Serra Angel]
    - illegal: { block: {} }
    - block: { Grizzly Bears: Serra Angel }
    - goto: main2
    - expect: { B: { graveyard: [Grizzly Bears] }, A: { hand: [Firebending Lesson] } }

- name: 'Prismatic Strands: a white creature pays for flashback'
  setup:
    active: B
    stack: [{ card: Lightning Bolt, targets: [A] }, { card: Shock, targets: [Savannah Lions] }]
    A: { graveyard: [Prismatic Strands], battlefield: [{ card: Savannah Lions, sick: true }] }
  steps:
    - { by: A, cast: Prismatic Strands, using: [flashback], answers: [red] }
    - resolve: all
    - expect:
        { A: { life: 20, exile: [Prismatic Strands] }, cards: { Savannah Lions: { tapped: true } } }

- name: 'Demonic Tutor: a card must be found, of any kind'
  setup:
    A: { hand: [Demonic Tutor], mana: '{B}{B}', library: [Forest, Shock] }
  steps:
    - { cast: Demonic Tutor, answers: [Shock] }
    - resolve: all
    - expect: { A: { hand: [Shock], library: [Forest] } }

- name: 'Opt: the draw follows the scry'
  setup:
    A: { hand: [Opt], mana: '{U}', library: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Opt, answers: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: [Hill Giant], library: [Grizzly Bears] } }

- name: 'Dark Ritual: it uses the stack, and its mana ends with the step'
  setup:
    A: { hand: [Dark Ritual], battlefield: [Swamp] }
  steps:
    - cast: Dark Ritual
    - expect: { A: { mana: '' } }
    - resolve: all
    - expect: { A: { mana: '{B}{B}{B}' } }
    - goto: beginCombat
    - expect: { A: { mana: '' } }

- name: 'Peek: it draws against an empty hand'
  setup:
    A: { hand: [Peek], mana: '{U}' }
  steps:
    - { cast: Peek, targets: [B] }
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 0 } }

- name: 'Flashback: the card costs its mana and is exiled'
  setup:
    A: { hand: [Flashback], mana: '{R}{R}', graveyard: [Lightning Bolt] }
  steps:
    - { cast: Flashback, targets: [Lightning Bolt] }
    - resolve: all
    - { cast: Lightning Bolt, targets: [B], using: [flashback] }
    - resolve: all
    - expect: { B: { life: 17 }, A: { exile: [Lightning Bolt], mana: '' } }

- name: 'Ephemerate: the creature loses its Aura, and rebound comes once'
  setup:
    A: { hand: [Ephemerate], mana: '{W}', battlefield: [Elvish Visionary] }
    B: { battlefield: [{ card: Pacifism, attachedTo: Elvish Visionary }] }
  steps:
    - { cast: Ephemerate, targets: [Elvish Visionary] }
    - resolve: all
    - expect: { B: { graveyard: [Pacifism] }, A: { exile: [Ephemerate], hand: 1 } }
    - answer: { A: [true] }
    - goto: { turn: 3, step: upkeep }
    - resolve: all
    - expect: { A: { graveyard: [Ephemerate], hand: 2 } }

- name: 'Crop Rotation: the land that paid for it may be the one sacrificed'
  setup:
    A: { hand: [Crop Rotation], battlefield: [Forest], library: [Karakas] }
  steps:
    - { cast: Crop Rotation, answers: [Karakas] }
    - resolve: all
    - expect:
        {
          A: { battlefield: [Karakas], graveyard: [Forest, Crop Rotation] },
          cards: { Karakas: { tapped: false } },
        }

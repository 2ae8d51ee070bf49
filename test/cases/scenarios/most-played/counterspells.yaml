# The most played spells that act on the stack. The expectations are model-labelled.
- name: "Force of Negation: it is free on another's turn, and exiles the spell"
  setup:
    active: B
    stack: [{ card: Divination }]
    A: { hand: [Force of Negation, Opt, Island] }
  steps:
    - { by: A, cast: Force of Negation, targets: [Divination], using: [exile] }
    - resolve: all
    - expect: { A: { hand: [Island], exile: [Opt] }, B: { exile: [Divination], hand: 0 } }

- name: 'Spell Pierce: two mana gets the spell through'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { hand: [Spell Pierce], mana: '{U}' }
    B: { battlefield: [2 Mountain] }
  steps:
    - { by: A, cast: Spell Pierce, targets: [Shock] }
    - fork: it is paid
      do:
        - answer: { B: [true] }
        - resolve: all
        - expect: { A: { life: 18 } }
    - answer: { B: [false] }
    - resolve: all
    - expect: { A: { life: 20 }, B: { graveyard: [Shock] } }

- name: 'Consign to Memory: a replicated copy takes a second colourless spell'
  setup:
    active: B
    stack: [{ card: Ornithopter }, { card: Sol Ring }, { card: Shock, targets: [A] }]
    A: { hand: [Consign to Memory], mana: '{U}{C}' }
  steps:
    - illegal: { by: A, cast: Consign to Memory, targets: [Shock] }
    - {
        by: A,
        cast: Consign to Memory,
        targets: [Ornithopter],
        using: [replicate],
        answers: [true, Sol Ring],
      }
    - resolve: all
    - expect: { B: { graveyard: [Ornithopter, Sol Ring, Shock] }, A: { life: 18 } }

- name: 'Hydroblast: it may aim at a spell that is not red, to no effect'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }, { card: Divination }]
    A: { hand: [2 Hydroblast], mana: '{U}{U}' }
  steps:
    - { by: A, cast: Hydroblast, targets: [Divination], modes: [1] }
    - { by: A, cast: Hydroblast, targets: [Shock], modes: [1] }
    - resolve: all
    - expect: { A: { life: 20 }, B: { hand: 2 } }

- name: 'Pyroblast: it may aim at a permanent that is not blue, to no effect'
  setup:
    A: { hand: [2 Pyroblast], mana: '{R}{R}' }
    B: { battlefield: [Grizzly Bears, Merfolk of the Pearl Trident] }
  steps:
    - { cast: Pyroblast, targets: [Grizzly Bears], modes: [2] }
    - resolve: all
    - { cast: Pyroblast, targets: [Merfolk of the Pearl Trident], modes: [2] }
    - resolve: all
    - expect: { B: { battlefield: [Grizzly Bears] }, A: { graveyard: 2 } }

- name: 'Annul: an artifact creature is an artifact spell'
  setup:
    active: B
    stack: [{ card: Ornithopter }, { card: Grizzly Bears }]
    A: { hand: [Annul], mana: '{U}' }
  steps:
    - illegal: { by: A, cast: Annul, targets: [Grizzly Bears] }
    - { by: A, cast: Annul, targets: [Ornithopter] }
    - resolve: all
    - expect: { B: { graveyard: [Ornithopter], battlefield: [Grizzly Bears] } }

- name: 'Mental Misstep: one that was paid with life still has mana value 1'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { hand: [{ card: Mental Misstep, as: mine }] }
    B: { hand: [{ card: Mental Misstep, as: theirs }] }
  steps:
    - { by: A, cast: mine, targets: [Shock] }
    - { by: B, cast: theirs, targets: [mine] }
    - resolve: all
    - expect: { A: { life: 16 }, B: { life: 18 } }

- name: 'Force of Will: a tax is due on top of the other cost'
  setup:
    active: B
    stack: [{ card: Divination }]
    A: { hand: [Force of Will, Opt, Island], battlefield: [Wastes] }
    B: { battlefield: [Sphere of Resistance] }
  steps:
    - { by: A, cast: Force of Will, targets: [Divination], using: [life] }
    - resolve: all
    - expect: { A: { life: 19, exile: [Opt] }, B: { hand: 0 }, cards: { Wastes: { tapped: true } } }

- name: 'Mystical Dispute: it costs one only against blue'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }, { card: Divination }]
    A: { hand: [Mystical Dispute], mana: '{U}' }
  steps:
    - illegal: { by: A, cast: Mystical Dispute, targets: [Shock] }
    - { by: A, cast: Mystical Dispute, targets: [Divination] }
    - resolve: all
    - expect: { B: { hand: 0 }, A: { life: 18 } }

- name: 'Memory Lapse: a spell with flashback is exiled all the same'
  setup:
    active: B
    A: { hand: [2 Memory Lapse], mana: '{U}{U}{U}{U}' }
    B: { mana: '{U}{U}{U}{U}{U}', hand: [Opt], graveyard: [Think Twice] }
  steps:
    - { by: B, cast: Opt }
    - { by: A, cast: Memory Lapse, targets: [Opt] }
    - resolve: all
    - { by: B, cast: Think Twice, using: [flashback] }
    - { by: A, cast: Memory Lapse, targets: [Think Twice] }
    - resolve: all
    - expect: { B: { library: [Opt], exile: [Think Twice] } }

- name: 'Stern Scolding: either low number is enough'
  setup:
    active: B
    stack: [{ card: Giant Spider }, { card: Hill Giant }]
    A: { hand: [Stern Scolding], mana: '{U}' }
  steps:
    - illegal: { by: A, cast: Stern Scolding, targets: [Hill Giant] }
    - { by: A, cast: Stern Scolding, targets: [Giant Spider] }
    - resolve: all
    - expect: { B: { battlefield: [Hill Giant] } }

- name: 'Lose Focus: each copy asks for its own payment'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { hand: [Lose Focus], mana: '{U}{U}{U}' }
    B: { mana: '{R}{R}' }
  steps:
    - answer: { B: [true] }
    - { by: A, cast: Lose Focus, targets: [Shock], using: [replicate], answers: [false] }
    - resolve: all
    - expect: { A: { life: 20 }, B: { mana: '' } }

- name: "Tale's End: it stops a legend and no other creature"
  setup:
    active: B
    stack: [{ card: 'Isamaru, Hound of Konda' }, { card: Grizzly Bears }]
    A: { hand: [Tale's End], mana: '{U}{U}' }
  steps:
    - illegal: { by: A, cast: Tale's End, targets: [Grizzly Bears] }
    - { by: A, cast: Tale's End, targets: ['Isamaru, Hound of Konda'] }
    - resolve: all
    - expect: { B: { graveyard: ['Isamaru, Hound of Konda'] } }

- name: 'Red Elemental Blast: it needs a blue target'
  setup:
    A: { hand: [Red Elemental Blast], mana: '{R}' }
    B: { battlefield: [Grizzly Bears, Merfolk of the Pearl Trident] }
  steps:
    - illegal: { cast: Red Elemental Blast, targets: [Grizzly Bears], modes: [2] }
    - { cast: Red Elemental Blast, targets: [Merfolk of the Pearl Trident], modes: [2] }
    - resolve: all
    - expect: { B: { graveyard: [Merfolk of the Pearl Trident] } }

- name: 'Blue Elemental Blast: it needs a red target'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }, { card: Divination }]
    A: { hand: [Blue Elemental Blast], mana: '{U}' }
  steps:
    - illegal: { by: A, cast: Blue Elemental Blast, targets: [Divination], modes: [1] }
    - { by: A, cast: Blue Elemental Blast, targets: [Shock], modes: [1] }
    - resolve: all
    - expect: { A: { life: 20 } }

- name: 'Negate: an artifact creature is out of reach'
  setup:
    active: B
    stack: [{ card: Ornithopter }, { card: Sol Ring }]
    A: { hand: [Negate], mana: '{U}{U}' }
  steps:
    - illegal: { by: A, cast: Negate, targets: [Ornithopter] }
    - { by: A, cast: Negate, targets: [Sol Ring] }
    - resolve: all
    - expect: { B: { graveyard: [Sol Ring], battlefield: [Ornithopter] } }

- name: 'Cryptic Command: 608.2b no card is drawn once its only target is gone'
  setup:
    A: { hand: [Cryptic Command], mana: '{U}{U}{U}{U}' }
    B: { battlefield: [Grizzly Bears], hand: [Unsummon], mana: '{U}' }
  steps:
    - illegal: { cast: Cryptic Command, modes: [4, 4] }
    - { cast: Cryptic Command, targets: [Grizzly Bears], modes: [2, 4] }
    - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 0, graveyard: [Cryptic Command] } }

- name: 'Change the Equation: the larger mode needs red or green'
  setup:
    active: B
    stack: [{ card: Craw Wurm }, { card: Serra Angel }]
    A: { hand: [Change the Equation], mana: '{U}{U}' }
  steps:
    - illegal: { by: A, cast: Change the Equation, targets: [Serra Angel] }
    - illegal: { by: A, cast: Change the Equation, targets: [Craw Wurm], modes: [1] }
    - { by: A, cast: Change the Equation, targets: [Craw Wurm], modes: [2] }
    - resolve: all
    - expect: { B: { graveyard: [Craw Wurm] } }

- name: 'Disdainful Stroke: X counts on the stack'
  setup:
    active: B
    A: { hand: [Disdainful Stroke], mana: '{U}{U}' }
    B: { hand: [2 Blaze], mana: '{R}{R}{R}{R}{R}{R}{R}' }
  steps:
    - { by: B, cast: Blaze, targets: [A], x: 2 }
    - illegal: { by: A, cast: Disdainful Stroke, targets: [Blaze] }
    - resolve: all
    - { by: B, cast: Blaze, targets: [A], x: 3 }
    - { by: A, cast: Disdainful Stroke, targets: [Blaze] }
    - resolve: all
    - expect: { A: { life: 18 } }

- name: 'No More Lies: the countered spell is exiled'
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [No More Lies], mana: '{W}{U}' }
  steps:
    - { by: A, cast: No More Lies, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears], graveyard: [] } }

- name: 'Mystic Confluence: one mode may be taken twice'
  setup:
    A: { hand: [Mystic Confluence], mana: '{U}{U}{U}{U}{U}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { cast: Mystic Confluence, targets: [Grizzly Bears, Hill Giant], modes: [2, 2, 3] }
    - resolve: all
    - expect: { B: { hand: [Grizzly Bears, Hill Giant] }, A: { hand: 1 } }

- name: 'Mana Tithe: the payment may be declined'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { hand: [Mana Tithe], mana: '{W}' }
    B: { battlefield: [Mountain] }
  steps:
    - answer: { B: [false] }
    - { by: A, cast: Mana Tithe, targets: [Shock] }
    - resolve: all
    - expect: { A: { life: 20 }, cards: { Mountain: { tapped: false } } }

- name: 'Dispel: a sorcery is out of reach'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }, { card: Divination }]
    A: { hand: [Dispel], mana: '{U}' }
  steps:
    - illegal: { by: A, cast: Dispel, targets: [Divination] }
    - { by: A, cast: Dispel, targets: [Shock] }
    - resolve: all
    - expect: { A: { life: 20 }, B: { hand: 2 } }

- name: "Archmage's Charm: X is zero on the battlefield, and the theft lasts"
  setup:
    A: { hand: [Archmage's Charm], mana: '{U}{U}{U}' }
    B: { battlefield: [{ card: Endless One, counters: { '+1/+1': 5 } }, Grizzly Bears] }
  steps:
    - illegal: { cast: Archmage's Charm, targets: [Grizzly Bears], modes: [3] }
    - { cast: Archmage's Charm, targets: [Endless One], modes: [3] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Endless One: { controller: A } } }

- name: 'Flashfreeze: green is enough'
  setup:
    active: B
    stack: [{ card: Grizzly Bears }, { card: Savannah Lions }]
    A: { hand: [Flashfreeze], mana: '{U}{U}' }
  steps:
    - illegal: { by: A, cast: Flashfreeze, targets: [Savannah Lions] }
    - { by: A, cast: Flashfreeze, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: "It'll Quench Ya!: one spare mana is not enough"
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [It'll Quench Ya!], mana: '{U}{U}' }
    B: { battlefield: [Forest] }
  steps:
    - { by: A, cast: It'll Quench Ya!, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: 'Reprieve: it gets around a spell that cannot be countered'
  setup:
    active: B
    stack: [{ card: Abrupt Decay, targets: [Grizzly Bears] }]
    A: { battlefield: [Grizzly Bears], hand: [Reprieve], mana: '{W}{W}' }
  steps:
    - { by: A, cast: Reprieve, targets: [Abrupt Decay] }
    - resolve: all
    - expect: { B: { hand: [Abrupt Decay] }, A: { battlefield: [Grizzly Bears], hand: 1 } }

- name: "An Offer You Can't Refuse: the Treasures go to the spell's controller"
  setup:
    active: B
    stack: [{ card: Divination }]
    A: { hand: [An Offer You Can't Refuse], mana: '{U}' }
  steps:
    - { by: A, cast: An Offer You Can't Refuse, targets: [Divination] }
    - resolve: all
    - expect: { B: { hand: 0, battlefield: { Treasure: 2 } }, A: { battlefield: [] } }

- name: 'Swan Song: the Bird comes even if the spell is not countered'
  setup:
    active: B
    stack: [{ card: Abrupt Decay, targets: [Grizzly Bears] }]
    A: { battlefield: [Grizzly Bears], hand: [Swan Song], mana: '{U}' }
  steps:
    - { by: A, cast: Swan Song, targets: [Abrupt Decay] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Swan Song, Grizzly Bears] },
          cards: { Bird: { controller: B, pt: 2/2, has: [flying] } },
        }

- name: "Dovin's Veto: it cannot be answered by a counter"
  setup:
    active: B
    stack: [{ card: Divination }]
    A: { hand: [Dovin's Veto], mana: '{W}{U}' }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - { by: A, cast: Dovin's Veto, targets: [Divination] }
    - { by: B, cast: Counterspell, targets: [Dovin's Veto] }
    - resolve: all
    - expect: { B: { hand: 0, graveyard: [Counterspell, Divination] } }

- name: 'Three Steps Ahead: each mode adds its cost'
  setup:
    active: B
    stack: [{ card: Divination }]
    A: { hand: [Three Steps Ahead], mana: '{U}{U}{U}{U}{U}{U}', battlefield: [Grizzly Bears] }
  steps:
    - illegal:
        { by: A, cast: Three Steps Ahead, targets: [Divination, Grizzly Bears], modes: [1, 2, 3] }
    - { by: A, cast: Three Steps Ahead, targets: [Divination, Grizzly Bears], modes: [1, 2] }
    - resolve: all
    - expect: { B: { hand: 0 }, A: { battlefield: { Grizzly Bears: 2 }, mana: '' } }

- name: 'Arcane Denial: the cards come in the next upkeep, and fewer may be taken'
  strict: false
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [Arcane Denial], mana: '{U}{U}' }
  steps:
    - { by: A, cast: Arcane Denial, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 0 }, B: { hand: 0 } }
    - answer: { B: [1] }
    - goto: { turn: 2, step: upkeep }
    - resolve: all
    - expect: { A: { hand: 1 }, B: { hand: 1 } }

- name: 'Get Out: it takes back a creature that you own and another controls'
  setup:
    A: { hand: [Get Out], mana: '{U}{U}', battlefield: [Glorious Anthem] }
    B: { battlefield: [{ card: Grizzly Bears, owner: A }, Hill Giant] }
  steps:
    - illegal: { cast: Get Out, targets: [Hill Giant], modes: [2] }
    - { cast: Get Out, targets: [Grizzly Bears, Glorious Anthem], modes: [2] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears, Glorious Anthem] } }

- name: 'Mindbreak Trap: three spells make it free, resolved or not'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }, { card: Abrupt Decay, targets: [Grizzly Bears] }]
    A: { battlefield: [Grizzly Bears], hand: [Mindbreak Trap] }
    B: { hand: [Lightning Bolt], mana: '{R}' }
  steps:
    - illegal: { by: A, cast: Mindbreak Trap, targets: [Shock, Abrupt Decay] }
    - { by: B, cast: Lightning Bolt, targets: [A] }
    - { by: A, cast: Mindbreak Trap, targets: [Lightning Bolt, Shock, Abrupt Decay], using: [mana] }
    - resolve: all
    - expect: { B: { exile: [Lightning Bolt, Shock, Abrupt Decay] }, A: { life: 20 } }

- name: 'Redirect Lightning: five life turns a spell around'
  setup:
    active: B
    stack: [{ card: Lightning Bolt, targets: [A] }]
    A: { hand: [Redirect Lightning], mana: '{R}' }
  steps:
    - { by: A, cast: Redirect Lightning, targets: [Lightning Bolt], using: [life], answers: [B] }
    - resolve: all
    - expect: { A: { life: 15 }, B: { life: 17 } }

- name: 'Untimely Malfunction: it redirects an ability'
  setup:
    active: B
    A: { hand: [Untimely Malfunction], mana: '{R}{R}' }
    B: { battlefield: [Prodigal Pyromancer] }
  steps:
    - { by: B, activate: Prodigal Pyromancer, targets: [A] }
    - {
        by: A,
        cast: Untimely Malfunction,
        targets: [Prodigal Pyromancer],
        modes: [2],
        answers: [B],
      }
    - resolve: all
    - expect: { A: { life: 20 }, B: { life: 19 } }

- name: 'Counterspell: the mana of the countered spell stays spent'
  setup:
    active: B
    A: { hand: [Counterspell], mana: '{U}{U}' }
    B: { battlefield: [2 Forest], hand: [Grizzly Bears] }
  steps:
    - { by: B, cast: Grizzly Bears }
    - { by: A, cast: Counterspell, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] }, cards: { Forest: { tapped: true } } }

- name: 'Wash Away: a spell from hand needs the cleave cost'
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [Wash Away], mana: '{U}{U}{U}' }
  steps:
    - illegal: { by: A, cast: Wash Away, targets: [Grizzly Bears], using: [] }
    - { by: A, cast: Wash Away, targets: [Grizzly Bears], using: [cleave] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] }, A: { mana: '' } }

- name: 'Remand: it still draws against a spell that cannot be countered'
  setup:
    active: B
    stack: [{ card: Abrupt Decay, targets: [Grizzly Bears] }]
    A: { battlefield: [Grizzly Bears], hand: [Remand], mana: '{U}{U}' }
  steps:
    - { by: A, cast: Remand, targets: [Abrupt Decay] }
    - resolve: all
    - expect: { A: { hand: 1, battlefield: [] }, B: { hand: 0 } }

- name: 'Stifle: the costs of the ability stay paid'
  setup:
    active: B
    A: { hand: [Stifle], mana: '{U}' }
    B: { battlefield: [Flooded Strand], library: [Island] }
  steps:
    - { by: B, activate: Flooded Strand }
    - { by: A, cast: Stifle, targets: [Flooded Strand] }
    - resolve: all
    - expect: { B: { life: 19, battlefield: [] } }

- name: "Sink into Stupor: it returns an opponent's spell, but no land"
  setup:
    active: B
    stack: [{ card: Abrupt Decay, targets: [Grizzly Bears] }]
    A: { battlefield: [Grizzly Bears], hand: [Sink into Stupor], mana: '{U}{U}{U}' }
    B: { battlefield: [Forest] }
  steps:
    - illegal: { by: A, cast: Sink into Stupor, targets: [Forest] }
    - illegal: { by: A, cast: Sink into Stupor, targets: [Grizzly Bears] }
    - { by: A, cast: Sink into Stupor, targets: [Abrupt Decay] }
    - resolve: all
    - expect: { B: { hand: [Abrupt Decay] }, A: { battlefield: [Grizzly Bears] } }

- name: 'Veil of Summer: one card for two spells, and the removal misses'
  setup:
    active: B
    stack: [{ card: Murder, targets: [Grizzly Bears] }, { card: Divination }]
    A: { battlefield: [Grizzly Bears], hand: [Veil of Summer], mana: '{G}' }
  steps:
    - { by: A, cast: Veil of Summer }
    - resolve: all
    - expect: { A: { hand: 1, battlefield: [Grizzly Bears] } }

- name: "Orim's Chant: a spell on the stack resolves, and the rest of the turn is lost"
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { hand: [Orim's Chant], mana: '{W}{W}' }
    B: { hand: [Lightning Bolt], mana: '{R}', battlefield: [Grizzly Bears] }
  steps:
    - { by: A, cast: Orim's Chant, targets: [B], using: [kicker] }
    - resolve: all
    - expect: { A: { life: 18 } }
    - illegal: { by: B, cast: Lightning Bolt, targets: [A] }
    - illegal: { attack: [Grizzly Bears] }

- name: 'Daze: a tapped Island pays for it'
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [Daze], battlefield: [{ card: Tundra, tapped: true }] }
  steps:
    - { by: A, cast: Daze, targets: [Grizzly Bears], using: [return] }
    - resolve: all
    - expect: { A: { hand: [Tundra] }, B: { graveyard: [Grizzly Bears] } }

- name: 'Force Spike: the payment may be declined'
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [Force Spike], mana: '{U}' }
    B: { battlefield: [Forest] }
  steps:
    - answer: { B: [false] }
    - { by: A, cast: Force Spike, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] }, cards: { Forest: { tapped: false } } }

- name: 'Mana Leak: three mana gets the spell through'
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [Mana Leak], mana: '{U}{U}' }
    B: { battlefield: [3 Forest] }
  steps:
    - answer: { B: [true] }
    - { by: A, cast: Mana Leak, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { zone: battlefield }, Forest: { tapped: true } } }

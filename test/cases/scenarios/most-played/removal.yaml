# The most played removal and discard spells. The expectations are model-labelled.
- name: 'Thoughtseize: the life is lost even against a hand of lands'
  setup:
    A: { hand: [Thoughtseize], mana: '{B}' }
    B: { hand: [Forest] }
  steps:
    - { cast: Thoughtseize, targets: [B] }
    - resolve: all
    - expect: { A: { life: 18 }, B: { hand: [Forest] } }

- name: 'Fatal Push: revolt is checked as it resolves'
  setup:
    A: { hand: [Fatal Push], mana: '{B}', battlefield: [Tormod's Crypt] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Fatal Push, targets: [Hill Giant] }
    - fork: no revolt
      do:
        - resolve: all
        - expect: { B: { battlefield: [Hill Giant] } }
    - { activate: Tormod's Crypt, targets: [B] }
    - resolve: all
    - expect: { B: { graveyard: [Hill Giant] } }

- name: 'Duress: it takes neither a creature nor a land'
  setup:
    A: { hand: [Duress], mana: '{B}' }
    B: { hand: [Forest, Ornithopter, Shock] }
  steps:
    - { cast: Duress, targets: [B] }
    - resolve: all
    - expect: { B: { graveyard: [Shock] } }

- name: 'Abrade: either mode takes its own kind of target'
  setup:
    A: { hand: [2 Abrade], mana: '{R}{R}{R}{R}' }
    B: { battlefield: [Hill Giant, Sol Ring] }
  steps:
    - illegal: { cast: Abrade, targets: [Sol Ring], modes: [1] }
    - { cast: Abrade, targets: [Hill Giant], modes: [1] }
    - resolve: all
    - { cast: Abrade, targets: [Sol Ring], modes: [2] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: 'Galvanic Discharge: energy from one is kept for the next'
  setup:
    A: { hand: [2 Galvanic Discharge], mana: '{R}{R}' }
    B: { battlefield: [Craw Wurm] }
  steps:
    - { cast: Galvanic Discharge, targets: [Craw Wurm], answers: [false] }
    - resolve: all
    - expect: { cards: { Craw Wurm: { damage: 0 } } }
    - { cast: Galvanic Discharge, targets: [Craw Wurm], answers: [true, 4] }
    - resolve: all
    - expect: { B: { graveyard: [Craw Wurm] } }

- name: 'Surgical Extraction: it takes copies from three zones'
  setup:
    A: { hand: [Surgical Extraction] }
    B: { graveyard: [Shock, Forest], hand: [Shock], library: [Shock, Island] }
  steps:
    - illegal: { cast: Surgical Extraction, targets: [Forest] }
    - { cast: Surgical Extraction, targets: [Shock], answers: [[Shock, Shock, Shock]] }
    - resolve: all
    - expect: { A: { life: 18 }, B: { exile: { Shock: 3 } } }

- name: 'Wrath of the Skies: the energy paid counts, not X'
  setup:
    A: { hand: [Wrath of the Skies], mana: '{W}{W}{W}{W}{W}{W}', battlefield: [Sol Ring, Plains] }
    B: { battlefield: [Grizzly Bears, Hill Giant, Darksteel Citadel] }
  steps:
    - { cast: Wrath of the Skies, x: 4, pay: [], answers: [true, 2] }
    - resolve: all
    - expect: { A: { battlefield: [Plains] }, B: { battlefield: [Hill Giant, Darksteel Citadel] } }

- name: 'Burst Lightning: kicked it deals four in place of two'
  setup:
    A: { hand: [2 Burst Lightning], mana: '{R}{R}{R}{R}{R}{R}' }
  steps:
    - { cast: Burst Lightning, targets: [B] }
    - resolve: all
    - expect: { B: { life: 18 } }
    - { cast: Burst Lightning, targets: [B], using: [kicker] }
    - resolve: all
    - expect: { B: { life: 14 } }

- name: 'Path to Exile: no land is found if the target is gone'
  setup:
    A: { hand: [Path to Exile], mana: '{W}' }
    B: { battlefield: [Grizzly Bears], library: [Forest], hand: [Unsummon], mana: '{U}' }
  steps:
    - { cast: Path to Exile, targets: [Grizzly Bears] }
    - fork: it resolves
      do:
        - answer: { B: [true, Forest] }
        - resolve: all
        - expect: { B: { exile: [Grizzly Bears] }, cards: { Forest: { tapped: true } } }
    - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: 'Bitter Triumph: life or a card must be paid'
  setup:
    A: { hand: [Bitter Triumph, Forest], mana: '{B}{B}' }
    B: { battlefield: [Jace Beleren] }
  steps:
    - fork: a card
      do:
        - { cast: Bitter Triumph, targets: [Jace Beleren], using: [discard] }
        - resolve: all
        - expect: { A: { life: 20, graveyard: [Forest, Bitter Triumph] } }
    - { cast: Bitter Triumph, targets: [Jace Beleren], using: [life] }
    - resolve: all
    - expect: { A: { life: 17 }, B: { graveyard: [Jace Beleren] } }

- name: 'Snuff Out: it is free only with a Swamp'
  setup:
    A: { hand: [Snuff Out, Bayou] }
    B: { battlefield: [Grizzly Bears, Walking Corpse] }
  steps:
    - illegal: { cast: Snuff Out, targets: [Grizzly Bears] }
    - play: Bayou
    - illegal: { cast: Snuff Out, targets: [Walking Corpse] }
    - { cast: Snuff Out, targets: [Grizzly Bears], using: [life] }
    - resolve: all
    - expect: { A: { life: 16 }, B: { graveyard: [Grizzly Bears] } }

- name: 'Unholy Heat: it is not its own fourth type'
  setup:
    A: { hand: [2 Unholy Heat], mana: '{R}{R}', graveyard: [Grizzly Bears, Forest, Divination] }
    B: { battlefield: [Colossal Dreadmaw, Craw Wurm] }
  steps:
    - { cast: Unholy Heat, targets: [Craw Wurm] }
    - resolve: all
    - expect: { cards: { Craw Wurm: { damage: 2 } } }
    - { cast: Unholy Heat, targets: [Colossal Dreadmaw] }
    - resolve: all
    - expect: { B: { graveyard: [Colossal Dreadmaw] } }

- name: 'Abrupt Decay: a counter may target it, in vain'
  setup:
    A: { hand: [Abrupt Decay], mana: '{B}{G}' }
    B: { battlefield: [Grizzly Bears, Hill Giant], hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - illegal: { cast: Abrupt Decay, targets: [Hill Giant] }
    - { cast: Abrupt Decay, targets: [Grizzly Bears] }
    - { by: B, cast: Counterspell, targets: [Abrupt Decay] }
    - resolve: all
    - expect: { B: { graveyard: [Counterspell, Grizzly Bears] } }

- name: 'March of Otherworldly Light: white cards pay for X'
  setup:
    A: { hand: [March of Otherworldly Light, Savannah Lions, Serra Angel], mana: '{W}' }
    B: { battlefield: [Hill Giant] }
  steps:
    - {
        cast: March of Otherworldly Light,
        targets: [Hill Giant],
        x: 4,
        using: [exile, exile],
        answers: [Savannah Lions, Serra Angel],
      }
    - resolve: all
    - expect: { B: { exile: [Hill Giant] }, A: { exile: [Savannah Lions, Serra Angel] } }

- name: 'Thraben Charm: creatures are counted as it resolves'
  setup:
    A: { hand: [Thraben Charm], mana: '{W}{W}', battlefield: [Grizzly Bears, Savannah Lions] }
    B: { battlefield: [Craw Wurm], hand: [Shock], mana: '{R}' }
  steps:
    - { cast: Thraben Charm, targets: [Craw Wurm], modes: [1] }
    - { by: B, cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - expect: { cards: { Craw Wurm: { damage: 2 } } }

- name: 'Pyrokinesis: the share of a lost target is not moved'
  setup:
    A: { hand: [Pyrokinesis, Shock] }
    B: { battlefield: [Grizzly Bears, Hill Giant], hand: [Unsummon], mana: '{U}' }
  steps:
    - {
        cast: Pyrokinesis,
        targets: [Grizzly Bears, Hill Giant],
        using: [exile],
        answers: [Grizzly Bears, Hill Giant],
      }
    - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Hill Giant: { damage: 2 } }, A: { exile: [Shock] } }

- name: 'Get Lost: the Maps go to the victim'
  setup:
    A: { hand: [Get Lost], mana: '{W}{W}' }
    B: { battlefield: [Glorious Anthem] }
  steps:
    - { cast: Get Lost, targets: [Glorious Anthem] }
    - resolve: all
    - expect:
        { B: { graveyard: [Glorious Anthem], battlefield: { Map: 2 } }, A: { battlefield: [] } }

- name: 'Firebending Lesson: kicked it deals five, and never to a player'
  setup:
    A: { hand: [Firebending Lesson], mana: '{R}{R}{R}{R}{R}' }
    B: { battlefield: [Colossal Dreadmaw] }
  steps:
    - illegal: { cast: Firebending Lesson, targets: [B] }
    - { cast: Firebending Lesson, targets: [Colossal Dreadmaw], using: [kicker] }
    - resolve: all
    - expect: { cards: { Colossal Dreadmaw: { damage: 5 } } }

- name: 'Blasphemous Act: the red mana is always due'
  setup:
    A: { hand: [Blasphemous Act, Mountain], battlefield: [5 Grizzly Bears] }
    B: { battlefield: [5 Hill Giant] }
  steps:
    - illegal: { cast: Blasphemous Act }
    - play: Mountain
    - cast: Blasphemous Act
    - resolve: all
    - expect: { A: { battlefield: [Mountain] }, B: { battlefield: [] } }

- name: 'Into the Flood Maw: the gift widens the target'
  setup:
    A: { hand: [Into the Flood Maw], mana: '{U}' }
    B: { battlefield: [Sol Ring] }
  steps:
    - illegal: { cast: Into the Flood Maw, targets: [Sol Ring], using: [] }
    - { cast: Into the Flood Maw, targets: [Sol Ring], using: [gift] }
    - resolve: all
    - expect: { B: { hand: [Sol Ring] }, cards: { Fish: { controller: B, tapped: true } } }

- name: "Iroh's Demonstration: the sweep spares your side"
  setup:
    A: { hand: [Iroh's Demonstration], mana: '{R}{R}', battlefield: [Savannah Lions] }
    B: { battlefield: [Llanowar Elves, Grizzly Bears] }
  steps:
    - { cast: Iroh's Demonstration, modes: [1] }
    - resolve: all
    - expect:
        {
          A: { battlefield: [Savannah Lions] },
          B: { graveyard: [Llanowar Elves] },
          cards: { Grizzly Bears: { damage: 1 } },
        }

- name: 'Prismari Charm: two targets take one each'
  setup:
    A: { hand: [Prismari Charm], mana: '{U}{R}' }
    B: { battlefield: [Llanowar Elves] }
  steps:
    - { cast: Prismari Charm, targets: [Llanowar Elves, B], modes: [2] }
    - resolve: all
    - expect: { B: { graveyard: [Llanowar Elves], life: 19 } }

- name: "Erode: an indestructible creature's controller still gets the land"
  setup:
    A: { hand: [Erode], mana: '{W}' }
    B: { battlefield: [Darksteel Myr], library: [Forest] }
  steps:
    - answer: { B: [true, Forest] }
    - { cast: Erode, targets: [Darksteel Myr] }
    - resolve: all
    - expect: { B: { battlefield: [Darksteel Myr, Forest] }, cards: { Forest: { tapped: true } } }

- name: 'Ghostfire Slice: it is cheap against gold and ignores protection from red'
  setup:
    A: { hand: [Ghostfire Slice], mana: '{R}' }
    B: { battlefield: [Watchwolf, Kor Firewalker] }
  steps:
    - { cast: Ghostfire Slice, targets: [Kor Firewalker] }
    - resolve: all
    - expect: { B: { graveyard: [Kor Firewalker], life: 20 } }

- name: "Sheoldred's Edict: a token cannot stand in for the real creature"
  setup:
    A: { hand: [Sheoldred's Edict], mana: '{B}{B}' }
    B: { battlefield: [{ card: Grizzly Bears, token: true }, Hill Giant] }
  steps:
    - { cast: Sheoldred's Edict, modes: [1] }
    - resolve: all
    - expect: { B: { battlefield: [Grizzly Bears] } }

- name: 'Go for the Throat: it misses a creature that has become an artifact'
  setup:
    A: { hand: [Go for the Throat], mana: '{B}{B}' }
    B: { battlefield: [Grizzly Bears, Liquimetal Coating] }
  steps:
    - { cast: Go for the Throat, targets: [Grizzly Bears] }
    - { by: B, activate: Liquimetal Coating, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [] }, A: { graveyard: [Go for the Throat] } }

- name: 'Sundering Eruption: only flyers may block afterwards'
  setup:
    A: { hand: [Sundering Eruption], mana: '{R}{R}{R}', battlefield: [Hill Giant] }
    B: { battlefield: [Forest, Grizzly Bears, Serra Angel] }
  steps:
    - answer: { B: [false] }
    - { cast: Sundering Eruption, targets: [Forest] }
    - resolve: all
    - attack: [Hill Giant]
    - illegal: { block: { Grizzly Bears: Hill Giant } }
    - block: { Serra Angel: Hill Giant }
    - expect: { B: { graveyard: [Forest] }, cards: { Serra Angel: { blocking: true } } }

- name: 'Wear // Tear: fused it costs both halves and hits both targets'
  setup:
    A: { hand: [Wear], mana: '{R}{R}{W}' }
    B: { battlefield: [Sol Ring, Glorious Anthem] }
  steps:
    - { cast: Wear // Tear, targets: [Sol Ring, Glorious Anthem], using: [fuse] }
    - resolve: all
    - expect: { B: { battlefield: [] }, A: { mana: '' } }

- name: 'Chaos Warp: with no other card in the library the same one returns'
  setup:
    A: { hand: [Chaos Warp], mana: '{R}{R}{R}' }
    B: { battlefield: [{ card: Grizzly Bears, counters: { '+1/+1': 2 } }], library: [] }
  steps:
    - { cast: Chaos Warp, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 2/2 } }, B: { library: 0 } }

- name: "Kozilek's Command: one X serves both modes"
  setup:
    A: { hand: [Kozilek's Command], mana: '{C}{C}{C}{C}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - illegal: { cast: Kozilek's Command, targets: [A, Hill Giant], modes: [1, 3], x: 2 }
    - { cast: Kozilek's Command, targets: [A, Grizzly Bears], modes: [1, 3], x: 2 }
    - resolve: all
    - expect: { A: { battlefield: 2 }, B: { exile: [Grizzly Bears] } }

- name: 'Cling to Dust: a creature gives life, anything else a card'
  setup:
    A: { hand: [2 Cling to Dust], mana: '{B}{B}' }
    B: { graveyard: [Grizzly Bears, Shock] }
  steps:
    - { cast: Cling to Dust, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { life: 23, hand: 1 } }
    - { cast: Cling to Dust, targets: [Shock] }
    - resolve: all
    - expect: { A: { life: 23, hand: [Wastes] } }

- name: 'Flame of Anor: a Wizard allows a second mode'
  setup:
    A: { hand: [Flame of Anor, Fugitive Wizard], mana: '{U}{U}{U}{R}' }
    B: { battlefield: [Serra Angel] }
  steps:
    - illegal: { cast: Flame of Anor, targets: [A, Serra Angel], modes: [1, 3] }
    - cast: Fugitive Wizard
    - resolve: all
    - { cast: Flame of Anor, targets: [A, Serra Angel], modes: [1, 3] }
    - resolve: all
    - expect: { A: { hand: 2 }, B: { graveyard: [Serra Angel] } }

- name: 'Supreme Verdict: a counter does not stop it'
  setup:
    A: { hand: [Supreme Verdict], mana: '{W}{W}{W}{U}', battlefield: [Savannah Lions] }
    B: { battlefield: [Grizzly Bears], hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - cast: Supreme Verdict
    - { by: B, cast: Counterspell, targets: [Supreme Verdict] }
    - resolve: all
    - expect: { A: { battlefield: [] }, B: { battlefield: [] } }

- name: 'Fire Magic: one tier only, at its own price'
  setup:
    A: { hand: [Fire Magic], mana: '{R}{R}{R}' }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - illegal: { cast: Fire Magic, modes: [3] }
    - illegal: { cast: Fire Magic, modes: [1, 2] }
    - { cast: Fire Magic, modes: [2] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] }, cards: { Hill Giant: { damage: 2 } } }

- name: 'Culling Ritual: the mana may be mixed, and survivors give none'
  setup:
    A: { hand: [Culling Ritual], mana: '{B}{B}{G}{G}', battlefield: [Sol Ring] }
    B:
      {
        battlefield:
          [
            Grizzly Bears,
            Hill Giant,
            Forest,
            { card: Savannah Lions, counters: { indestructible: 1 } },
          ],
      }
  steps:
    - { cast: Culling Ritual, answers: [black, green] }
    - resolve: all
    - expect: { A: { mana: '{B}{G}' }, B: { graveyard: [Grizzly Bears] } }

- name: 'Celestial Purge: a Swamp is not black'
  setup:
    A: { hand: [Celestial Purge], mana: '{W}{W}' }
    B: { battlefield: [Swamp, Hill Giant] }
  steps:
    - illegal: { cast: Celestial Purge, targets: [Swamp] }
    - { cast: Celestial Purge, targets: [Hill Giant] }
    - resolve: all
    - expect: { B: { exile: [Hill Giant] } }

- name: 'Breath Weapon: a changeling is a Dragon'
  setup:
    A: { hand: [Breath Weapon], mana: '{R}{R}{R}' }
    B: { battlefield: [Grizzly Bears, Changeling Outcast] }
  steps:
    - cast: Breath Weapon
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] }, cards: { Changeling Outcast: { damage: 0 } } }

- name: 'Cast Down: a legend is safe'
  setup:
    A: { hand: [Cast Down], mana: '{B}{B}' }
    B: { battlefield: ['Isamaru, Hound of Konda', Grizzly Bears] }
  steps:
    - illegal: { cast: Cast Down, targets: ['Isamaru, Hound of Konda'] }
    - { cast: Cast Down, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { battlefield: ['Isamaru, Hound of Konda'] } }

- name: 'Broadside Barrage: it kills and then loots'
  setup:
    A: { hand: [Broadside Barrage, Forest], mana: '{U}{U}{R}' }
    B: { battlefield: [Serra Angel] }
  steps:
    - { cast: Broadside Barrage, targets: [Serra Angel], answers: [Forest] }
    - resolve: all
    - expect: { B: { graveyard: [Serra Angel] }, A: { hand: [Wastes] } }

- name: "Force of Vigor: it is free only on another's turn"
  setup:
    A: { hand: [Force of Vigor, Grizzly Bears] }
    B: { battlefield: [Sol Ring, Glorious Anthem] }
  steps:
    - illegal: { cast: Force of Vigor, targets: [Sol Ring, Glorious Anthem] }
    - goto: { turn: 2, step: upkeep }
    - { cast: Force of Vigor, targets: [Sol Ring, Glorious Anthem], by: A, using: [exile] }
    - resolve: all
    - expect: { B: { battlefield: [] }, A: { exile: [Grizzly Bears] } }

- name: 'Meltdown: with X of zero it takes artifact lands'
  setup:
    A: { hand: [Meltdown], mana: '{R}' }
    B: { battlefield: [Great Furnace, Ornithopter, Sol Ring] }
  steps:
    - { cast: Meltdown, x: 0 }
    - resolve: all
    - expect: { B: { battlefield: [Sol Ring] } }

- name: 'Inquisition of Kozilek: a four-drop stays'
  setup:
    A: { hand: [Inquisition of Kozilek], mana: '{B}' }
    B: { hand: [Hill Giant, Divination, Forest] }
  steps:
    - { cast: Inquisition of Kozilek, targets: [B] }
    - resolve: all
    - expect: { B: { graveyard: [Divination] } }

- name: 'Long Goodbye: unpaid ward does not stop it'
  setup:
    A: { hand: [Long Goodbye], mana: '{B}{B}' }
    B: { battlefield: [Grizzly Bears, { card: Lavaspur Boots, attachedTo: Grizzly Bears }] }
  steps:
    - { cast: Long Goodbye, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: 'Fiery Impulse: it does not count itself'
  setup:
    A: { hand: [2 Fiery Impulse], mana: '{R}{R}', graveyard: [Divination] }
    B: { battlefield: [Craw Wurm, Hill Giant] }
  steps:
    - { cast: Fiery Impulse, targets: [Craw Wurm] }
    - resolve: all
    - expect: { cards: { Craw Wurm: { damage: 2 } } }
    - { cast: Fiery Impulse, targets: [Hill Giant] }
    - resolve: all
    - expect: { B: { graveyard: [Hill Giant] } }

- name: 'Reckless Rage: losing one target does not save the other'
  setup:
    A: { hand: [Reckless Rage, Unsummon], mana: '{R}{U}', battlefield: [Grizzly Bears] }
    B: { battlefield: [Serra Angel] }
  steps:
    - illegal: { cast: Reckless Rage, targets: [Serra Angel] }
    - { cast: Reckless Rage, targets: [Serra Angel, Grizzly Bears] }
    - { cast: Unsummon, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Serra Angel] }, A: { hand: [Grizzly Bears] } }

- name: 'Heritage Reclamation: the third mode draws with no target'
  setup:
    A: { hand: [Heritage Reclamation], mana: '{G}{G}' }
  steps:
    - { cast: Heritage Reclamation, modes: [3] }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Witherbloom Charm: the cards need the sacrifice'
  setup:
    A: { hand: [Witherbloom Charm], mana: '{B}{G}', battlefield: [Grizzly Bears] }
  steps:
    - { cast: Witherbloom Charm, modes: [1] }
    - fork: none
      do:
        - answer: { A: [false] }
        - resolve: all
        - expect: { A: { hand: 0 } }
    - answer: { A: [true] }
    - resolve: all
    - expect: { A: { hand: 2, battlefield: [] } }

- name: 'Flame Slash: it cannot be cast in combat'
  setup:
    A: { hand: [Flame Slash], battlefield: [Mountain] }
    B: { battlefield: [Serra Angel] }
  steps:
    - goto: beginCombat
    - illegal: { cast: Flame Slash, targets: [Serra Angel] }
    - goto: main2
    - { cast: Flame Slash, targets: [Serra Angel] }
    - resolve: all
    - expect: { B: { graveyard: [Serra Angel] } }

- name: 'Traumatic Critique: with X of zero it still draws'
  setup:
    A: { hand: [Traumatic Critique], mana: '{U}{R}' }
  steps:
    - { cast: Traumatic Critique, targets: [B], x: 0 }
    - resolve: all
    - expect: { B: { life: 20 }, A: { hand: 1, graveyard: 2 } }

- name: 'Shoot the Sheriff: a Rogue is an outlaw'
  setup:
    A: { hand: [Shoot the Sheriff], mana: '{B}{B}' }
    B: { battlefield: [Brazen Borrower, Grizzly Bears] }
  steps:
    - illegal: { cast: Shoot the Sheriff, targets: [Brazen Borrower] }
    - { cast: Shoot the Sheriff, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: 'Dust to Dust: it needs two targets, and goes on with one'
  setup:
    A: { hand: [Dust to Dust], mana: '{W}{W}{W}' }
    B: { battlefield: [Sol Ring, Tormod's Crypt] }
  steps:
    - illegal: { cast: Dust to Dust, targets: [Sol Ring] }
    - { cast: Dust to Dust, targets: [Sol Ring, Tormod's Crypt] }
    - { by: B, activate: Tormod's Crypt, targets: [A] }
    - resolve: all
    - expect: { B: { exile: [Sol Ring], graveyard: [Tormod's Crypt] } }

- name: 'Pest Control: lands and two-drops stay'
  setup:
    A: { hand: [Pest Control], mana: '{W}{B}', battlefield: [Sol Ring] }
    B: { battlefield: [Savannah Lions, Grizzly Bears, Forest] }
  steps:
    - cast: Pest Control
    - resolve: all
    - expect: { A: { battlefield: [] }, B: { battlefield: [Grizzly Bears, Forest] } }

- name: 'Combustion Technique: Lessons add damage, and the victim is exiled'
  setup:
    A: { hand: [Combustion Technique], mana: '{R}{R}', graveyard: [2 Firebending Lesson, Shock] }
    B: { battlefield: [Serra Angel] }
  steps:
    - { cast: Combustion Technique, targets: [Serra Angel] }
    - resolve: all
    - expect: { B: { exile: [Serra Angel] } }

- name: 'Bounce Off: a Vehicle needs no crew to be a target'
  setup:
    A: { hand: [Bounce Off], mana: '{U}' }
    B: { battlefield: [Unlicensed Hearse, Sol Ring] }
  steps:
    - illegal: { cast: Bounce Off, targets: [Sol Ring] }
    - { cast: Bounce Off, targets: [Unlicensed Hearse] }
    - resolve: all
    - expect: { B: { hand: [Unlicensed Hearse] } }

- name: 'Slagstorm: the mode for players hits you and no creature'
  setup:
    A: { hand: [Slagstorm], mana: '{R}{R}{R}' }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Slagstorm, modes: [2] }
    - resolve: all
    - expect: { A: { life: 17 }, B: { life: 17, battlefield: [Grizzly Bears] } }

- name: 'Vanishing Verse: neither gold nor colourless is one colour'
  setup:
    A: { hand: [Vanishing Verse], mana: '{W}{B}' }
    B: { battlefield: [Watchwolf, Sol Ring, Glorious Anthem] }
  steps:
    - illegal: { cast: Vanishing Verse, targets: [Watchwolf] }
    - illegal: { cast: Vanishing Verse, targets: [Sol Ring] }
    - { cast: Vanishing Verse, targets: [Glorious Anthem] }
    - resolve: all
    - expect: { B: { exile: [Glorious Anthem] } }

- name: 'Swords to Plowshares: the life follows the power it last had'
  setup:
    A: { hand: [Swords to Plowshares], mana: '{W}' }
    B: { battlefield: [Grizzly Bears], hand: [Giant Growth], mana: '{G}' }
  steps:
    - { cast: Swords to Plowshares, targets: [Grizzly Bears] }
    - { by: B, cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { life: 25, exile: [Grizzly Bears] }, A: { life: 20 } }

- name: 'Pyroclasm: it hits both sides and no player'
  setup:
    A: { hand: [Pyroclasm], mana: '{R}{R}', battlefield: [Grizzly Bears] }
    B: { battlefield: [Hill Giant, Llanowar Elves] }
  steps:
    - cast: Pyroclasm
    - resolve: all
    - expect:
        {
          A: { battlefield: [] },
          B: { graveyard: [Llanowar Elves], life: 20 },
          cards: { Hill Giant: { damage: 2 } },
        }

- name: 'Dismember: paid with life it is still black'
  setup:
    A: { hand: [Dismember], mana: '{C}' }
    B: { battlefield: [White Knight, Darksteel Myr] }
  steps:
    - illegal: { cast: Dismember, targets: [White Knight] }
    - { cast: Dismember, targets: [Darksteel Myr] }
    - resolve: all
    - expect: { A: { life: 16 }, B: { graveyard: [Darksteel Myr] } }

- name: 'Boomerang Basics: only your own permanent draws'
  setup:
    A: { hand: [2 Boomerang Basics], mana: '{U}{U}', battlefield: [Sol Ring] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Boomerang Basics, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 1 } }
    - { cast: Boomerang Basics, targets: [Sol Ring] }
    - resolve: all
    - expect: { A: { hand: [Sol Ring, Wastes] } }

- name: 'Toxic Deluge: the life is gone even if it is countered'
  setup:
    A: { hand: [Toxic Deluge], mana: '{B}{B}{B}' }
    B: { battlefield: [Hill Giant], hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - { cast: Toxic Deluge, x: 3 }
    - fork: it resolves
      do:
        - resolve: all
        - expect: { B: { battlefield: [] } }
    - { by: B, cast: Counterspell, targets: [Toxic Deluge] }
    - resolve: all
    - expect: { A: { life: 17 }, B: { battlefield: [Hill Giant] } }

- name: 'Prismatic Ending: the colours count, not the amount'
  setup:
    A: { hand: [Prismatic Ending], mana: '{W}{W}{G}' }
    B: { battlefield: [Centaur Courser, Grizzly Bears] }
  steps:
    - fork: three mana of two colours
      do:
        - { cast: Prismatic Ending, targets: [Centaur Courser], x: 2 }
        - resolve: all
        - expect: { B: { exile: [] } }
    - { cast: Prismatic Ending, targets: [Grizzly Bears], x: 2 }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }

- name: 'Beast Within: an indestructible target still brings the Beast'
  setup:
    A: { hand: [Beast Within], mana: '{G}{G}{G}' }
    B: { battlefield: [Darksteel Citadel] }
  steps:
    - { cast: Beast Within, targets: [Darksteel Citadel] }
    - resolve: all
    - expect:
        { cards: { Darksteel Citadel: { zone: battlefield }, Beast: { pt: 3/3, controller: B } } }

- name: 'Farewell: it spares the kinds not chosen, and itself'
  setup:
    A: { hand: [Farewell], mana: '{W}{W}{W}{W}{W}{W}', battlefield: [Sol Ring], graveyard: [Shock] }
    B: { battlefield: [Grizzly Bears, Glorious Anthem] }
  steps:
    - { cast: Farewell, modes: [2, 4] }
    - resolve: all
    - expect:
        {
          A: { battlefield: [Sol Ring], exile: [Shock], graveyard: [Farewell] },
          B: { battlefield: [Glorious Anthem] },
        }

# Copies, Rooms, face-down permanents and linked abilities.
# Results are model-derived from the cards and the rules.
name: '709.5d Clever Impersonator as a Room enters locked and unlocks either door'
strict: false
setup:
  A:
    {
      battlefield: [12 Tundra],
      hand: [Grand Entryway // Elegant Rotunda, { card: Clever Impersonator, as: c }],
    }
steps:
  - cast: Grand Entryway
  - resolve: all
  - cast: c
  - { resolve: all, answers: [true, Grand Entryway] }
  - expect:
      { A: { battlefield: { Glimmer: 1 } }, cards: { c: { is: [Room], isNot: [Creature, white] } } }
  - { special: c, using: [unlock left] }
  - resolve: all
  - expect: { A: { battlefield: { Glimmer: 2 } }, cards: { c: { is: [white] } } }
  - illegal: { special: c, using: [unlock left] }
---
name: '709.5d A token copy of a Room enters locked'
strict: false
setup:
  A:
    {
      battlefield: [12 Underground Sea],
      hand: [{ card: Unholy Annex // Ritual Chamber, as: o }, Flash Photography],
    }
steps:
  - cast: Unholy Annex
  - resolve: all
  - { cast: Flash Photography, targets: [o] }
  - resolve: all
  - goto: end
  - expect: { stack: 1, A: { battlefield: 14 } }
---
name: '709.5c Mirage Mirror as a Room has no unlocked door, and keeps one that it unlocks'
strict: false
setup:
  A:
    {
      battlefield: [16 Underground Sea, { card: Mirage Mirror, as: m }],
      hand: [{ card: Unholy Annex // Ritual Chamber, as: o }],
    }
steps:
  - cast: Unholy Annex
  - resolve: all
  - { activate: m, targets: [o] }
  - resolve: all
  - { fork: locked, do: [{ goto: end }, { expect: { stack: 1 } }] }
  - { special: m, using: [unlock left] }
  - goto: end
  - expect: { stack: 2 }
  - goto: { turn: 3, step: main1 }
  - { activate: m, targets: [o] }
  - resolve: all
  - goto: end
  - expect: { stack: 2 }
---
name: '709.5c A Room that becomes a copy of another Room keeps its own unlocked door'
strict: false
setup:
  A:
    {
      battlefield: [14 Underground Sea, 2 Plains],
      hand:
        [
          { card: Unholy Annex // Ritual Chamber, as: o },
          { card: Derelict Attic // Widow's Walk, as: d },
          Mirrorform,
        ],
    }
steps:
  - cast: Ritual Chamber
  - resolve: all
  - cast: Derelict Attic
  - resolve: all
  - { cast: Mirrorform, targets: [o] }
  - resolve: all
  - expect: { stack: 0 }
  - goto: end
  - expect: { stack: [Unholy Annex] }
---
name: '709.5 A Room that becomes a copy of a creature is that whole creature'
setup:
  A:
    {
      battlefield: [9 Underground Sea],
      hand: [{ card: Unholy Annex // Ritual Chamber, as: o }, Mirrorform],
    }
  B: { battlefield: [Serra Angel] }
steps:
  - cast: Unholy Annex
  - resolve: all
  - { cast: Mirrorform, targets: [Serra Angel] }
  - resolve: all
  - expect: { cards: { o: { pt: 4/4, has: [flying], is: [white], isNot: [Room] } } }
---
name: '709.5d A flickered Room comes back locked'
setup:
  A:
    {
      battlefield: [5 Scrubland],
      hand: [{ card: Unholy Annex // Ritual Chamber, as: o }, Flicker of Fate],
    }
steps:
  - cast: Unholy Annex
  - resolve: all
  - { cast: Flicker of Fate, targets: [o] }
  - resolve: all
  - goto: end
  - expect: { stack: 0 }
---
name: '707.2 A Clone of a morph is a face-up colourless 2/2 that cannot be turned up'
setup:
  A: { battlefield: [11 Tundra], hand: [{ card: Exalted Angel, as: f }, { card: Clone, as: c }] }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - cast: c
  - { resolve: all, answers: [true] }
  - illegal: { special: c }
  - special: f
  - expect: { cards: { c: { pt: 2/2, isNot: [blue, white] }, f: { pt: 4/5 } } }
---
name: '702.37e A morph that is a copy of a creature without morph cannot be turned up until the copy ends'
setup:
  A:
    {
      battlefield: [11 Tundra, Serra Angel],
      hand: [{ card: Exalted Angel, as: f }, Nanogene Conversion],
    }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - { cast: Nanogene Conversion, targets: [Serra Angel] }
  - resolve: all
  - illegal: { special: f }
  - goto: { turn: 2, step: upkeep }
  - { by: A, special: f }
  - expect: { cards: { f: { pt: 4/5 } } }
---
name: '708.10 A morph that copied a megamorph creature turns up as it, with the counter'
setup:
  A:
    {
      battlefield: [8 Island, Gudul Lurker],
      hand: [{ card: Exalted Angel, as: f }, Nanogene Conversion],
    }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - { cast: Nanogene Conversion, targets: [Gudul Lurker] }
  - resolve: all
  - special: f
  - expect: { cards: { f: { pt: 2/2, is: [Salamander], counters: { '+1/+1': 1 } } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { f: { pt: 5/6 } } }
---
name: '708.10 Break Open shows the creature that a morph copied'
setup:
  A: { battlefield: [9 Island], hand: [{ card: Exalted Angel, as: f }, Mirrorform] }
  B: { battlefield: [Craw Wurm, 2 Mountain], hand: [Break Open] }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - { cast: Mirrorform, targets: [Craw Wurm] }
  - resolve: all
  - { by: B, cast: Break Open, targets: [f] }
  - resolve: all
  - expect: { cards: { f: { pt: 6/4 } } }
---
name: '707.3 A Clone of a face-down copy gets the face-down values'
setup:
  A:
    {
      battlefield: [13 Island],
      hand: [{ card: Exalted Angel, as: f }, Mirrorform, { card: Clone, as: c }],
    }
  B: { battlefield: [Craw Wurm] }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - { cast: Mirrorform, targets: [Craw Wurm] }
  - resolve: all
  - cast: c
  - { resolve: all, answers: [true, f] }
  - expect: { cards: { c: { pt: 2/2, isNot: [green] } } }
---
name: '702.37b Megamorph gives no counter when Break Open turns the creature up'
setup:
  A: { battlefield: [3 Island], hand: [{ card: Gudul Lurker, as: f }] }
  B: { battlefield: [2 Mountain], hand: [Break Open] }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - { by: B, cast: Break Open, targets: [f] }
  - resolve: all
  - expect: { cards: { f: { pt: 1/1 } } }
---
name: '702.37b Hardened Scales adds to the megamorph counter'
setup:
  A: { battlefield: [4 Island, Hardened Scales], hand: [{ card: Gudul Lurker, as: f }] }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - special: f
  - expect: { stack: 0, cards: { f: { pt: 3/3 } } }
---
name: '702.37b A manifested megamorph card gets its counter only for the megamorph cost'
setup:
  A:
    {
      battlefield: [5 Plains],
      hand: [Soul Summons],
      library: [{ card: Hidden Dragonslayer, as: f }, Wastes],
    }
steps:
  - cast: Soul Summons
  - resolve: all
  - {
      fork: megamorph,
      do: [{ special: f, using: [megamorph] }, { expect: { cards: { f: { pt: 3/2 } } } }],
    }
  - { special: f, pay: [Plains, Plains] }
  - expect: { cards: { f: { pt: 2/1 } } }
---
name: '702.37e Under Humility a megamorph cannot be turned up'
setup:
  A: { battlefield: [4 Island], hand: [{ card: Gudul Lurker, as: f }] }
  B: { battlefield: [Humility] }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - illegal: { special: f }
---
name: '607.5a Voice of All as a temporary copy of another has no protection'
setup:
  A:
    {
      mana: '{U}{U}{U}{U}',
      battlefield:
        [
          { card: Voice of All, chosen: red, as: v },
          { card: Voice of All, chosen: red, as: w },
          Mountain,
        ],
      hand: [Nanogene Conversion, Shock],
    }
steps:
  - { cast: Nanogene Conversion, targets: [w], pay: [] }
  - resolve: all
  - illegal: { cast: Shock, targets: [w] }
  - {
      fork: the copy ends,
      do: [{ goto: { turn: 2, step: upkeep } }, { illegal: { by: A, cast: Shock, targets: [v] } }],
    }
  - { cast: Shock, targets: [v] }
---
name: '607.5a Mirage Mirror as Coldsteel Heart makes no mana'
setup:
  A:
    {
      mana: '{C}{C}',
      battlefield:
        [{ card: Mirage Mirror, as: m }, { card: Coldsteel Heart, chosen: red, tapped: true }],
      hand: [Shock],
    }
steps:
  - { activate: m, targets: [Coldsteel Heart] }
  - resolve: all
  - illegal: { cast: Shock }
---
name: '607.5 Fiend Hunter returns its card once a temporary copy has ended'
setup:
  A:
    {
      mana: '{U}{U}{U}{U}',
      battlefield: [{ card: Fiend Hunter, as: h }, Grizzly Bears, Mountain],
      hand: [Nanogene Conversion, Lightning Bolt],
    }
  B: { exile: [{ card: Serra Angel, exiledWith: h }] }
steps:
  - { cast: Nanogene Conversion, targets: [Grizzly Bears], pay: [] }
  - resolve: all
  - goto: { turn: 2, step: upkeep }
  - { by: A, cast: Lightning Bolt, targets: [h] }
  - resolve: all
  - expect: { B: { battlefield: [Serra Angel] } }
---
name: '607.5 Journey to Nowhere as a lasting copy of Oblivion Ring returns nothing'
setup:
  A:
    { battlefield: [{ card: Journey to Nowhere, as: j }, 8 Tundra], hand: [Mirrorform, Disenchant] }
  B: { battlefield: [Oblivion Ring], exile: [{ card: Serra Angel, exiledWith: j }] }
steps:
  - { cast: Mirrorform, targets: [Oblivion Ring] }
  - resolve: all
  - { cast: Disenchant, targets: [j] }
  - resolve: all
  - expect: { B: { exile: [Serra Angel] } }
---
name: "610.3 Banisher Priest's card returns though the Priest leaves as a copy"
setup:
  A:
    {
      battlefield: [8 Plateau, 4 Island, Grizzly Bears],
      hand: [{ card: Banisher Priest, as: p }, Nanogene Conversion, Shock],
    }
  B: { battlefield: [Serra Angel] }
steps:
  - { cast: p, pay: [Plateau, Plateau, Plateau] }
  - resolve: all
  - { cast: Nanogene Conversion, targets: [Grizzly Bears], pay: [Island, Island, Island, Island] }
  - resolve: all
  - { cast: Shock, targets: [p] }
  - resolve: all
  - expect: { cards: { Serra Angel: { pt: 4/4 } } }
---
name: '607.5 A Clone of Fiend Hunter returns only what it exiled itself'
strict: false
setup:
  A:
    {
      battlefield: [5 Volcanic Island],
      hand: [{ card: Clone, as: c }, Lightning Bolt],
      exile: [{ card: Craw Wurm, exiledWith: h }],
    }
  B: { battlefield: [{ card: Fiend Hunter, as: h }, Serra Angel] }
steps:
  - cast: c
  - { resolve: all, answers: [true, h, Serra Angel, true] }
  - expect: { B: { exile: [Serra Angel] } }
  - { cast: Lightning Bolt, targets: [c] }
  - resolve: all
  - expect: { A: { exile: [Craw Wurm] }, B: { exile: 0 } }
---
name: '708.8 A Clone that Ixidron turned face down turns up as what it copied'
setup:
  A: { battlefield: [9 Island], hand: [{ card: Clone, as: c }, Ixidron] }
  B: { battlefield: [Serra Angel, 2 Mountain], hand: [Break Open] }
steps:
  - cast: c
  - { resolve: all, answers: [true] }
  - cast: Ixidron
  - resolve: all
  - expect: { cards: { c: { pt: 2/2 } } }
  - { by: B, cast: Break Open, targets: [c] }
  - resolve: all
  - expect: { cards: { c: { pt: 4/4, has: [flying] } } }
---
name: '702.37e A Clone of Mischievous Quanar turns itself down and up'
strict: false
setup:
  A: { battlefield: [12 Island], hand: [{ card: Clone, as: c }] }
  B: { battlefield: [Mischievous Quanar] }
steps:
  - cast: c
  - resolve: all
  - activate: c
  - resolve: all
  - expect: { cards: { c: { pt: 2/2 } } }
  - special: c
  - expect: { cards: { c: { pt: 3/3, is: [Beast] } } }
---
name: '707.2 A temporary copy that ends under Ixidron turns up as the card'
setup:
  A: { battlefield: [7 Island, { card: Mirage Mirror, as: m }], hand: [Ixidron] }
  B: { battlefield: [Serra Angel, 2 Mountain], hand: [Break Open] }
steps:
  - { activate: m, targets: [Serra Angel] }
  - resolve: all
  - cast: Ixidron
  - resolve: all
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { m: { pt: 2/2 } } }
  - { cast: Break Open, targets: [m] }
  - resolve: all
  - expect: { cards: { m: { is: [Artifact], isNot: [Creature] } } }
---
name: "701.40b A manifested card that is a copy turns up for its card's own mana cost, as the copy"
setup:
  A:
    {
      battlefield: [7 Tundra, Craw Wurm],
      hand: [Soul Summons, Nanogene Conversion],
      library: [{ card: Savannah Lions, as: f }, Wastes],
    }
steps:
  - cast: Soul Summons
  - resolve: all
  - { cast: Nanogene Conversion, targets: [Craw Wurm] }
  - resolve: all
  - special: f
  - expect: { cards: { f: { pt: 6/4 } } }
---
name: "707.9a Estrid's Invocation as a Room has its upkeep ability after a door is unlocked"
strict: false
setup:
  A:
    {
      battlefield: [9 Underground Sea],
      hand: [Derelict Attic // Widow's Walk, { card: Estrid's Invocation, as: e }],
    }
steps:
  - cast: Derelict Attic
  - resolve: all
  - cast: e
  - resolve: all
  - { special: e, using: [unlock left] }
  - resolve: all
  - expect: { A: { life: 16 } }
  - goto: { turn: 3, step: upkeep }
  - expect: { stack: 1 }
---
name: "707.9a Estrid's Invocation as an ordinary enchantment has its upkeep ability"
strict: false
setup:
  A: { battlefield: [3 Island, Glorious Anthem], hand: [{ card: Estrid's Invocation, as: e }] }
steps:
  - cast: e
  - resolve: all
  - goto: { turn: 3, step: upkeep }
  - expect: { stack: 1 }
---
name: '709.5 A Room that Opalescence animates has the mana value of its own unlocked doors'
strict: false
setup:
  A:
    {
      battlefield: [12 Underground Sea, Opalescence, Glorious Anthem],
      hand: [{ card: Unholy Annex // Ritual Chamber, as: o }, { card: Clone, as: c }],
    }
steps:
  - cast: Unholy Annex
  - resolve: all
  - cast: c
  - { resolve: all, answers: [true, o] }
  - expect: { cards: { c: { pt: 1/1 }, o: { pt: 4/4 } } }
  - { special: c, using: [unlock right] }
  - resolve: all
  - expect: { A: { battlefield: { Demon: 1 } }, cards: { c: { pt: 6/6 } } }
---
name: "707.9b Adagia's copy of a Room is legendary while it is locked"
strict: false
setup:
  A:
    {
      battlefield:
        [
          10 Plains,
          { card: 'Adagia, Windswept Bastion', as: a, counters: { charge: 12 } },
          'Isamaru, Hound of Konda',
          2 Plains,
        ],
      hand: [Urza's Ruinous Blast, { card: Grand Entryway // Elegant Rotunda, as: o }],
    }
steps:
  - { cast: Elegant Rotunda, pay: [Plains, Plains, Plains] }
  - resolve: all
  - { activate: a, ability: '{3}{W}', targets: [o] }
  - resolve: all
  - cast: Urza's Ruinous Blast
  - resolve: all
  - expect: { A: { battlefield: 15 }, cards: { o: { zone: exile } } }

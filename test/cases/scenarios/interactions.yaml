name: '601.2g Mox Opal is tapped before the Lotus Petals that give it metalcraft go'
why: 'The Mox can go before the Petal is sacrificed (CR 601.2g).'
setup:
  A: { battlefield: [2 Lotus Petal, Mox Opal], hand: [Centaur Courser] }
steps:
  - cast: Centaur Courser
  - expect: { A: { battlefield: [Mox Opal] } }
---
name: '601.2g Ilysian Caryatid makes two once Morselhoarder has shed a counter'
why: 'Shedding counters raises its power to 4 or more before the other source is tapped (CR 601.2g).'
strict: false
setup:
  A:
    {
      battlefield: [Ilysian Caryatid, { card: Morselhoarder, counters: { '-1/-1': 3 } }],
      hand: [Air Elemental],
    }
steps:
  - cast: Air Elemental
  - expect: { stack: 1 }
---
name: "707.9a Estrid's Invocation as a locked Room still has its upkeep ability"
why: 'The gained ability belongs to neither half, so a locked door does not remove it (CR 707.9a, 709.5).'
strict: false
setup:
  A:
    {
      battlefield: [6 Underground Sea],
      hand: [Derelict Attic // Widow's Walk, { card: Estrid's Invocation, as: e }],
    }
steps:
  - cast: Derelict Attic
  - resolve: all
  - cast: e
  - resolve: all
  - expect: { A: { life: 18 }, cards: { e: { is: [Room] } } }
  - goto: { turn: 3, step: upkeep }
  - expect: { stack: 1 }
---
name: '708.8 A Clone turned face down and up again is what it copied'
why: "Cyber Conversion's 2/2 artifact Cyberman is the face-down state's copiable values (CR 708.2, 708.2b, 708.8)."
setup:
  A:
    {
      battlefield: [9 Island, { card: 'Ixidor, Reality Sculptor', as: i }],
      hand: [{ card: Clone, as: c }, Cyber Conversion],
    }
  B: { battlefield: [Serra Angel] }
steps:
  - cast: c
  - { resolve: all, answers: [true, Serra Angel] }
  - { cast: Cyber Conversion, targets: [c] }
  - resolve: all
  - expect: { cards: { c: { pt: 3/3, is: [Artifact], lacks: [flying] } } }
  - { activate: i, targets: [c] }
  - resolve: all
  - expect: { cards: { c: { pt: 4/4, has: [flying], isNot: [Artifact] } } }
---
name: '702.37e A face-down Clone of a morph creature turns up for the copied morph cost'
why: "Cyber Conversion's 2/2 artifact Cyberman is the face-down state's copiable values (CR 708.2, 708.2b, 708.8)."
setup:
  A: { battlefield: [10 Tundra], hand: [{ card: Clone, as: c }, Cyber Conversion] }
  B: { battlefield: [Exalted Angel] }
steps:
  - cast: c
  - { resolve: all, answers: [true] }
  - { cast: Cyber Conversion, targets: [c] }
  - resolve: all
  - special: c
  - expect: { cards: { c: { pt: 4/5 } } }
---
name: '707.2b A temporary copy that ends while face down turns up as the card'
why: "Cyber Conversion's 2/2 artifact Cyberman is the face-down state's copiable values (CR 708.2, 708.2b, 708.8)."
setup:
  A:
    {
      battlefield:
        [7 Island, { card: Mirage Mirror, as: m }, { card: 'Ixidor, Reality Sculptor', as: i }],
      hand: [Cyber Conversion],
    }
  B: { battlefield: [Serra Angel] }
steps:
  - { activate: m, targets: [Serra Angel] }
  - resolve: all
  - { cast: Cyber Conversion, targets: [m] }
  - resolve: all
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { m: { pt: 3/3, is: [Creature] } } }
  - { by: A, activate: i, targets: [m] }
  - resolve: all
  - expect: { cards: { m: { is: [Artifact], isNot: [Creature] } } }
---
name: '708.8 A Cyberman that is turned face up is itself again'
why: "Cyber Conversion's 2/2 artifact Cyberman is the face-down state's copiable values (CR 708.2, 708.2b, 708.8)."
setup:
  A: { battlefield: [6 Tundra, { card: Exalted Angel, as: f }], hand: [Cyber Conversion] }
steps:
  - { cast: Cyber Conversion, targets: [f] }
  - resolve: all
  - special: f
  - expect: { cards: { f: { pt: 4/5, isNot: [Artifact] } } }
---
name: '708.2 A Clone of a Cyberman is a 2/2 artifact creature'
why: "Cyber Conversion's 2/2 artifact Cyberman is the face-down state's copiable values (CR 708.2, 708.2b, 708.8)."
setup:
  A: { battlefield: [6 Island, Serra Angel], hand: [Cyber Conversion, { card: Clone, as: c }] }
steps:
  - { cast: Cyber Conversion, targets: [Serra Angel] }
  - resolve: all
  - cast: c
  - { resolve: all, answers: [true] }
  - expect: { cards: { c: { pt: 2/2, is: [Artifact, Cyberman] } } }
---
name: '708.2b Cyber Conversion does nothing to a morph'
why: "Cyber Conversion's 2/2 artifact Cyberman is the face-down state's copiable values (CR 708.2, 708.2b, 708.8)."
setup:
  A: { battlefield: [5 Island], hand: [Cyber Conversion, { card: Exalted Angel, as: f }] }
steps:
  - { cast: f, using: [morph] }
  - resolve: all
  - { cast: Cyber Conversion, targets: [f] }
  - resolve: all
  - expect: { cards: { f: { pt: 2/2, isNot: [Artifact] } } }
---
name: '707.9b Impossible Man as a locked Room keeps his name'
why: "The exception's name belongs to neither half, so a locked door does not remove it (CR 707.9b, 709.5). No ruling confirms this."
setup:
  A:
    {
      battlefield: [6 Underground Sea, { card: Impossible Man, as: m }],
      hand: [{ card: Unholy Annex // Ritual Chamber, as: o }],
    }
steps:
  - cast: Unholy Annex
  - resolve: all
  - { activate: m, targets: [o] }
  - resolve: all
  - expect: { A: { battlefield: { Impossible Man: 1 } }, cards: { m: { is: [Room] } } }
---
name: '601.2g Whisperer of the Wilds has ferocious once Morselhoarder has shed a counter'
why: 'Shedding counters raises its power to 4 or more before the other source is tapped (CR 601.2g).'
strict: false
setup:
  A:
    {
      battlefield: [Whisperer of the Wilds, { card: Morselhoarder, counters: { '-1/-1': 3 } }],
      hand: [Durkwood Boars],
    }
steps:
  - cast: Durkwood Boars
  - expect: { stack: 1 }
---
name: "601.2g Jack-o'-Lantern goes to Krark-Clan Ironworks and then filters from the graveyard"
why: 'The sacrifice puts a mana source in the graveyard during the payment (CR 601.2g).'
strict: false
setup:
  A: { battlefield: [Krark-Clan Ironworks, Jack-o'-Lantern], hand: [Goblin Piker] }
steps:
  - { cast: Goblin Piker, targets: [] }
  - expect: { A: { exile: [Jack-o'-Lantern] } }
---
name: '601.2g Lands tap for colours before Krark-Clan Ironworks takes Chromatic Lantern'
why: 'Three green from the lands and the Lantern, then four from two sacrifices (CR 601.2g).'
strict: false
setup:
  A:
    {
      battlefield: [Krark-Clan Ironworks, Chromatic Lantern, 2 Wastes],
      hand: [Cruel Ultimatum, Leatherback Baloth, Pelakka Wurm],
    }
steps:
  - illegal: { cast: Cruel Ultimatum }
  - cast: Pelakka Wurm
  - expect: { stack: 1 }
---
name: '601.2g Sacrificing Phyrexian Revoker frees the mana ability that it named'
why: 'The prohibition ends as soon as its source is sacrificed for mana (CR 611.3b).'
strict: false
setup:
  A:
    {
      mana: '{C}{C}',
      battlefield: [Ashnod's Altar, Llanowar Elves],
      hand: [Phyrexian Revoker, Centaur Courser],
    }
steps:
  - { cast: Phyrexian Revoker, pay: [] }
  - { resolve: all, answers: [{ option: Llanowar Elves }] }
  - cast: Centaur Courser
  - expect: { stack: 1 }
---
name: '601.2g Sacrificing Collector Ouphe frees Sol Ring'
why: 'The prohibition ends as soon as its source is sacrificed for mana (CR 611.3b).'
strict: false
setup:
  A: { battlefield: [Phyrexian Tower, Collector Ouphe, Sol Ring], hand: [Juggernaut] }
steps:
  - cast: Juggernaut
  - expect: { stack: 1 }
---
name: '601.2g Empowered Autogenerator with Doubling Season makes two mana'
why: 'The counter is doubled before the mana is counted (CR 614.16).'
strict: false
setup:
  A: { battlefield: [Empowered Autogenerator, Doubling Season], hand: [Grizzly Bears] }
steps:
  - cast: Grizzly Bears
  - expect: { stack: 1 }
---
name: '605.3a A colour is filtered eight times by Blood Celebrant'
why: 'One life for each filtered mana is enough.'
strict: false
setup:
  A: { life: 30, battlefield: [Blood Celebrant, 10 Swamp], hand: [Progenitus] }
steps:
  - cast: Progenitus
  - expect: { A: { life: 22 } }
---
name: '601.2g Mox Opal with one Lotus Petal among three artifacts pays two mana'
why: 'The Mox can go before the Petal is sacrificed (CR 601.2g).'
setup:
  A: { battlefield: [Lotus Petal, Memnite, Mox Opal], hand: [Grizzly Bears] }
steps:
  - cast: Grizzly Bears
  - expect: { stack: [Grizzly Bears] }
---
name: '601.2g Spire of Industry goes before the only artifact, a Lotus Petal'
why: 'The Spire can go before the Petal is sacrificed (CR 601.2g).'
setup:
  A: { battlefield: [Lotus Petal, Spire of Industry], hand: [Watchwolf] }
steps:
  - cast: Watchwolf
  - expect: { stack: [Watchwolf] }
---
name: '605.3a Blood Celebrant takes one life for each of two colours'
why: 'One life for each filtered mana is enough.'
setup:
  A: { battlefield: [Blood Celebrant, 2 Swamp], hand: [Watchwolf] }
steps:
  - cast: Watchwolf
  - expect: { A: { life: 18 } }
---
name: '605.3a Blood Celebrant takes four life for five colours'
why: 'One life for each filtered mana is enough.'
setup:
  A: { battlefield: [Blood Celebrant, 5 Swamp], hand: [Fusion Elemental] }
steps:
  - cast: Fusion Elemental
  - expect: { A: { life: 16 } }

name: Abigale swaps a creature's abilities for three keyword counters, for good
why: "122.1b, 613.7c, 611.2a."
setup:
  A:
    battlefield: [Plains, Swamp, Forest]
    hand: [{ card: "Abigale, Eloquent First-Year", as: abigale }]
  B: { battlefield: [Serra Angel, Mountain, Surly Farrier], hand: [Shock] }
steps:
  - cast: abigale
  - fork: No target
    do:
      - { resolve: all, answers: [[]] }
      - expect: { cards: { abigale: { counters: { flying: 0 } }, Serra Angel: { has: [vigilance] } } }
  - { resolve: all, answers: [Serra Angel] }
  - { by: B, cast: Shock, targets: [abigale] }
  - goto: { turn: 2, step: main1 }
  - expect:
      cards:
        Serra Angel:
          pt: 4/4
          has: [flying, first strike, lifelink]
          lacks: [vigilance]
          counters: { flying: 1, first strike: 1, lifelink: 1 }
  - { activate: Surly Farrier, targets: [Serra Angel] }
  - resolve: all
  - attack: [Serra Angel]
  - goto: endCombat
  - expect: { A: { life: 15 }, B: { life: 25 }, cards: { Serra Angel: { tapped: false } } }
---
name: Abigale cannot target herself, flies, strikes first and gains life
setup:
  A: { battlefield: [2 Swamp], hand: [{ card: "Abigale, Eloquent First-Year", as: abigale }] }
  B: { battlefield: [2 Swamp, 2 Forest], hand: [Grizzly Bears, Unwelcome Sprite, Island] }
steps:
  - cast: abigale
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - play: Island
  - { cast: Grizzly Bears, pay: [Forest, Forest] }
  - resolve: all
  - cast: Unwelcome Sprite
  - goto: { turn: 3, step: main1 }
  - attack: [abigale]
  - illegal: { block: { Grizzly Bears: abigale } }
  - block: { Unwelcome Sprite: abigale }
  - goto: endCombat
  - expect: { A: { life: 21 }, B: { graveyard: { Unwelcome Sprite: 1 } }, cards: { abigale: { zone: battlefield } } }

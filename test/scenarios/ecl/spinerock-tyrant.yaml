name: "Spinerock Tyrant may copy a spell with one target, and then both spells have wither"
why: "707.10, 702.80a. The copy is not cast, and wither changes nothing for a player."
setup:
  A: { battlefield: [Spinerock Tyrant, Mountain], hand: [Shock] }
  B: { battlefield: [Craw Wurm, Colossal Dreadmaw] }
steps:
  - { cast: Shock, targets: [Colossal Dreadmaw] }
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { cards: { Colossal Dreadmaw: { pt: 6/6, damage: 2 } } }
  - fork: The same target
    do:
      - { resolve: all, answers: [true, false] }
      - expect: { cards: { Colossal Dreadmaw: { pt: 2/2, damage: 0 } } }
  - fork: The copy at a player
    do:
      - { resolve: all, answers: [true, true, B] }
      - expect: { B: { life: 18 }, cards: { Colossal Dreadmaw: { pt: 4/4 } } }
  - { resolve: all, answers: [true, true, Craw Wurm] }
  - expect: { A: { graveyard: 1 }, cards: { Colossal Dreadmaw: { pt: 4/4, damage: 0 }, Craw Wurm: { pt: 4/2, damage: 0 } } }
---
name: "Spinerock Tyrant ignores spells with two targets or none, Auras and the opponent's spells"
setup:
  A: { battlefield: [Spinerock Tyrant, 2 Mountain, 2 Plains], hand: [Boulder Dash, Sacred Nectar, Holy Strength] }
  B: { battlefield: [Craw Wurm, Mountain], hand: [Shock] }
steps:
  - fork: No target
    do:
      - cast: Sacred Nectar
      - expect: { stack: 1 }
  - fork: An Aura
    do:
      - { cast: Holy Strength, targets: [Spinerock Tyrant] }
      - expect: { stack: 1 }
  - { cast: Boulder Dash, targets: [Craw Wurm, B] }
  - { by: B, cast: Shock, targets: [A] }
  - expect: { stack: 2 }
---
name: Spinerock Tyrant flies and withers its blocker
setup:
  A: { battlefield: [Spinerock Tyrant] }
  B: { battlefield: [Craw Wurm, { card: Air Elemental, counters: { "+1/+1": 3 } }] }
steps:
  - attack: [Spinerock Tyrant]
  - illegal: { block: { Craw Wurm: Spinerock Tyrant } }
  - block: { Air Elemental: Spinerock Tyrant }
  - goto: main2
  - expect:
      A: { graveyard: { Spinerock Tyrant: 1 } }
      cards: { Air Elemental: { pt: 1/1, damage: 0, counters: { "-1/-1": 3, "+1/+1": 0 } } }

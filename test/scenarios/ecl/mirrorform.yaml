name: Mirrorform lastingly turns its caster's nonland permanents into copies of the printed card
why: "707.2, 707.4. Counters, tapped state and Auras are not copied, and nothing enters."
setup:
  A:
    battlefield:
      - 6 Island
      - { card: Grizzly Bears, as: bears, tapped: true, counters: { "+1/+1": 1 } }
      - { card: Glorious Anthem, as: anthem }
    hand: [Mirrorform]
  B: { battlefield: [Burdened Stoneback, Shore Lurker, { card: Holy Strength, attachedTo: Shore Lurker }, Forest] }
steps:
  - illegal: { cast: Mirrorform, targets: [Holy Strength] }
  - fork: No entering counters
    do:
      - { cast: Mirrorform, targets: [Burdened Stoneback] }
      - resolve: all
      - expect: { cards: { anthem: { pt: 4/4 }, bears: { pt: 5/5 } } }
  - fork: A land
    do:
      - { cast: Mirrorform, targets: [Forest] }
      - resolve: all
      - expect: { A: { battlefield: { Forest: 2, Island: 6 } }, cards: { bears: { is: [Land], isNot: [Creature] } } }
  - { cast: Mirrorform, targets: [Shore Lurker] }
  - resolve: top
  - expect: { stack: 0, A: { battlefield: { Shore Lurker: 2, Island: 6 } }, B: { battlefield: { Burdened Stoneback: 1 } } }
  - goto: { turn: 2, step: upkeep }
  - expect:
      cards: { bears: { pt: 4/4, tapped: true, has: [flying] }, anthem: { pt: 3/3, tapped: false, isNot: [Enchantment] } }
---
name: Mirrorform copies what the target is copying
why: "707.3."
setup:
  A: { battlefield: [11 Island, { card: Grizzly Bears, as: bears }], hand: [{ card: Omni-Changeling, as: omni }, Mirrorform] }
  B: { battlefield: [Serra Angel] }
steps:
  - { cast: omni, pay: [Island, Island, Island, Island, Island], answers: [true, Serra Angel] }
  - resolve: all
  - { cast: Mirrorform, targets: [omni], pay: [Island, Island, Island, Island, Island, Island] }
  - resolve: all
  - expect: { cards: { bears: { pt: 4/4, has: [flying, changeling], is: [Elf] } } }
---
name: Mirrorform on a legend invokes the legend rule
why: "704.5j."
setup:
  A: { battlefield: [6 Island, { card: Grizzly Bears, as: bears }, Hill Giant], hand: [Mirrorform] }
  B: { battlefield: [{ card: "Rhys, the Evermore", as: rhys }] }
steps:
  - { cast: Mirrorform, targets: [rhys], answers: [bears] }
  - resolve: all
  - expect:
      A: { graveyard: { Hill Giant: 1 } }
      cards: { bears: { zone: battlefield, is: [Legendary, Elf] }, rhys: { zone: battlefield } }

name: "Nameless Inversion strips creature types for the turn, even a changeling's"
why: "613.3. Changeling applies first in the type layer."
setup:
  A: { battlefield: [2 Swamp], hand: [Nameless Inversion] }
  B: { battlefield: [Boneclub Berserker, Chitinous Graspling, Hill Giant] }
steps:
  - fork: It kills a small creature
    do:
      - { cast: Nameless Inversion, targets: [Hill Giant] }
      - resolve: all
      - expect: { B: { graveyard: { Hill Giant: 1 } } }
  - { cast: Nameless Inversion, targets: [Chitinous Graspling] }
  - resolve: all
  - expect:
      cards: { Chitinous Graspling: { pt: 6/1, is: [Creature], isNot: [Goblin, Shapeshifter] }, Boneclub Berserker: { pt: 2/4 } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Chitinous Graspling: { pt: 3/4 }, Boneclub Berserker: { pt: 4/4 } } }
---
name: Nameless Inversion is an Elemental spell
setup:
  A: { battlefield: [Flamebraider], hand: [Nameless Inversion] }
  B: { battlefield: [Wall of Stone] }
steps:
  - { cast: Nameless Inversion, targets: [Wall of Stone] }
  - resolve: all
  - expect: { cards: { Wall of Stone: { pt: 3/5, has: [defender], isNot: [Wall] } } }

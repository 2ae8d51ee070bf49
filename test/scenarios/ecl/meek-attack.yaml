name: Meek Attack puts in a small creature with haste until the next end step
why: "603.7c. A creature that has left and returned is not sacrificed."
setup:
  A: { battlefield: [Meek Attack, 2 Mountain, 2 Plains], hand: [Prideful Feastling, Hill Giant, Momentary Blink] }
steps:
  - fork: Declined
    do:
      - activate: Meek Attack
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: 3 } }
  - fork: "In an end step, it stays until the following one"
    do:
      - goto: end
      - activate: Meek Attack
      - { resolve: all, answers: [true] }
      - goto: { turn: 2, step: main1 }
      - expect: { cards: { Prideful Feastling: { controller: A, has: [haste] } } }
      - goto: end
      - resolve: all
      - expect: { A: { graveyard: { Prideful Feastling: 1 } } }
  - { activate: Meek Attack, pay: [Mountain, Mountain] }
  - { resolve: all, answers: [true] }
  - fork: Blinked
    do:
      - { cast: Momentary Blink, targets: [Prideful Feastling] }
      - goto: { turn: 2, step: upkeep }
      - expect: { cards: { Prideful Feastling: { controller: A, lacks: [haste] } } }
  - attack: [Prideful Feastling]
  - goto: end
  - resolve: all
  - expect: { A: { graveyard: { Prideful Feastling: 1 } }, B: { life: 18 } }
---
name: Meek Attack works out a variable power in the hand
why: "604.3. With two colours on the battlefield the Elemental is 2/4, which is too big."
setup:
  A: { battlefield: [Meek Attack, Grizzly Bears, 2 Mountain], hand: [Squawkroaster] }
steps:
  - activate: Meek Attack
  - resolve: all
  - expect: { A: { hand: { Squawkroaster: 1 } } }

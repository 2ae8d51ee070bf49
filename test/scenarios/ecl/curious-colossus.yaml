name: Curious Colossus lastingly shrinks the creatures the opponent has as it resolves
why: "611.2c, 613.4b, 613.4c. Counters and boosts still apply on top of the new base."
setup:
  A: { battlefield: [7 Plains, Wind Drake], hand: [Curious Colossus] }
  B:
    battlefield: [Serra Angel, { card: Craw Wurm, counters: { "+1/+1": 1 } }, Burdened Stoneback, 4 Plains, Island]
    hand: [Raise the Alarm, Unsummon, Riverguard's Reflexes]
steps:
  - { cast: Curious Colossus, answers: [B] }
  - resolve: all
  - expect:
      B: { graveyard: { Burdened Stoneback: 1 } }
      cards:
        Serra Angel: { pt: 1/1, is: [Angel, Coward], lacks: [flying, vigilance] }
        Craw Wurm: { pt: 2/2 }
        Wind Drake: { pt: 2/2, has: [flying], isNot: [Coward] }
        Curious Colossus: { pt: 7/7 }
  - fork: A later ability stays
    do:
      - { by: B, cast: Riverguard's Reflexes, targets: [Serra Angel], pay: [Plains, Plains] }
      - resolve: all
      - expect: { cards: { Serra Angel: { pt: 3/3, has: [first strike] } } }
  - fork: Later creatures are untouched
    do:
      - { by: B, cast: Raise the Alarm, pay: [Plains, Plains] }
      - resolve: all
      - expect: { cards: { Soldier Token: { isNot: [Coward] } } }
  - { by: B, cast: Unsummon, targets: [Curious Colossus] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Serra Angel: { pt: 1/1, is: [Coward], lacks: [flying] } } }

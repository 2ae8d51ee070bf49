name: Bre lends flying and lifelink, and a card dearer than the life gained goes to hand
setup:
  A: { battlefield: [Bre of Clan Stoutarm, Grizzly Bears, 2 Plains], library: [Island, Wind Drake, Swamp] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { activate: Bre of Clan Stoutarm, targets: [Bre of Clan Stoutarm] }
  - illegal: { activate: Bre of Clan Stoutarm, targets: [Hill Giant] }
  - { activate: Bre of Clan Stoutarm, targets: [Grizzly Bears] }
  - resolve: all
  - attack: [Grizzly Bears]
  - illegal: { block: { Hill Giant: Grizzly Bears } }
  - goto: end
  - resolve: all
  - expect: { A: { life: 22, hand: { Wind Drake: 1 }, exile: { Island: 1 }, library: [Swamp] } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { lacks: [flying, lifelink] }, Bre of Clan Stoutarm: { tapped: true } } }
---
name: Bre casts a card for free up to the life gained, whatever was lost
why: "603.4, 608.2g."
setup:
  A:
    battlefield: [Bre of Clan Stoutarm, 2 Plains]
    hand: [Sacred Nectar, Revitalize]
    library: [Island, Hill Giant, 3 Wastes]
  B: { battlefield: [Mountain], hand: [Lightning Bolt] }
steps:
  - fork: Life gained in the end step comes too late
    do:
      - goto: end
      - expect: { stack: 0 }
      - cast: Revitalize
      - resolve: all
      - expect: { A: { life: 23, exile: 0 } }
  - fork: The opponent's end step does not trigger it
    do:
      - goto: { turn: 2, step: main1 }
      - { by: A, cast: Revitalize }
      - goto: end
      - expect: { stack: 0, A: { life: 23, exile: 0 } }
  - cast: Sacred Nectar
  - { by: B, cast: Lightning Bolt, targets: [A] }
  - goto: end
  - fork: Declined
    do:
      - { resolve: top, answers: [false] }
      - expect: { stack: 0, A: { battlefield: { Hill Giant: 0 }, library: 3 } }
  - { resolve: top, answers: [true] }
  - expect: { stack: [Hill Giant] }
  - resolve: all
  - expect: { A: { life: 21, battlefield: { Hill Giant: 1 }, exile: { Island: 1 } } }

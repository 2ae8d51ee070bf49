name: Blossombind taps the creature and nothing untaps it or puts counters on it
setup:
  A: { battlefield: [2 Island, 3 Swamp], hand: [Blossombind, Blight Rot] }
  B: { battlefield: [Hill Giant, 2 Plains], hand: [Riverguard's Reflexes, Disenchant] }
steps:
  - { cast: Blossombind, targets: [Hill Giant], pay: [Island, Island] }
  - resolve: top
  - expect: { cards: { Hill Giant: { tapped: false } } }
  - resolve: all
  - { cast: Blight Rot, targets: [Hill Giant] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 3/3, tapped: true, counters: { "-1/-1": 0 } } } }
  - goto: { turn: 2, step: main1 }
  - expect: { cards: { Hill Giant: { tapped: true } } }
  - fork: An untap effect
    do:
      - { cast: Riverguard's Reflexes, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Hill Giant: { pt: 5/5, tapped: true } } }
  - { cast: Disenchant, targets: [Blossombind] }
  - resolve: all
  - expect: { cards: { Hill Giant: { tapped: true } } }
  - goto: { turn: 4, step: upkeep }
  - expect: { cards: { Hill Giant: { tapped: false } } }
---
name: A creature under Blossombind cannot be blighted as a cost and keeps its stun counter
why: "701.68b, 122.1d, 614.17c. It never would untap, so there is no event to replace."
setup:
  A:
    battlefield:
      - { card: Hill Giant, tapped: true, counters: { stun: 1 } }
      - { card: Blossombind, attachedTo: Hill Giant }
      - 2 Plains
    graveyard: [Evershrike's Gift]
  B: {}
steps:
  - illegal: { activate: Evershrike's Gift }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Hill Giant: { tapped: true, counters: { stun: 1 } } } }

name: Doran takes one generic mana off its controller's tough creature spells
why: "118.7a."
setup:
  A:
    battlefield: ["Doran, Besieged by Time", Forest, 2 Plains]
    hand: [Giant Spider, Safewright Cavalry, Gangly Stompling, Eclipsed Merrow]
  B: { battlefield: [Forest], hand: [Great Forest Druid] }
steps:
  - illegal: { cast: Safewright Cavalry }
  - illegal: { cast: Gangly Stompling, pay: [Forest, Plains] }
  - illegal: { cast: Eclipsed Merrow }
  - cast: Giant Spider
  - goto: { turn: 2, step: main1 }
  - illegal: { cast: Great Forest Druid }
  - expect: { A: { battlefield: { Giant Spider: 1 } } }
---
name: Doran pumps friendly attackers and blockers by the gap, in either direction
setup:
  A:
    battlefield: [{ card: "Doran, Besieged by Time", as: doran }, Craw Wurm]
  B: { battlefield: [Giant Spider, 2 Mountain], hand: [Reckless Ransacking] }
steps:
  - fork: The gap is measured on resolution
    do:
      - attack: [doran]
      - { by: B, cast: Reckless Ransacking, targets: [doran] }
      - resolve: all
      - expect: { cards: { doran: { pt: 7/11 } } }
  - attack: [Craw Wurm]
  - resolve: all
  - expect: { cards: { Craw Wurm: { pt: 8/6 }, doran: { pt: 0/5 } } }
  - goto: { turn: 2, step: main1 }
  - attack: [Giant Spider]
  - expect: { stack: 0, B: { life: 12 }, cards: { Craw Wurm: { pt: 6/4 } } }
  - block: { doran: Giant Spider }
  - goto: endCombat
  - expect: { B: { graveyard: { Giant Spider: 1 } }, cards: { doran: { pt: 5/10 } } }

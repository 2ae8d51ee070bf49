name: Rhys flashes in and gives another creature persist for the turn
setup:
  turn: 2
  active: B
  A: { battlefield: [2 Plains, Hill Giant, Grizzly Bears], hand: ["Rhys, the Evermore"] }
  B: { battlefield: [2 Mountain, Swamp], hand: [2 Lightning Bolt, Cremate] }
steps:
  - fork: It wears off
    do:
      - { by: A, cast: "Rhys, the Evermore", answers: [Hill Giant] }
      - resolve: all
      - goto: { turn: 3, step: upkeep }
      - { by: B, cast: Lightning Bolt, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { graveyard: { Hill Giant: 1 } } }
  - { cast: Lightning Bolt, targets: [Hill Giant] }
  - { by: A, cast: "Rhys, the Evermore", answers: [Hill Giant] }
  - fork: The card leaves the graveyard first
    do:
      - resolve: top
      - resolve: top
      - resolve: top
      - { cast: Cremate, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { exile: { Hill Giant: 1 }, battlefield: { Hill Giant: 0 } } }
  - resolve: all
  - expect:
      cards: { Hill Giant: { pt: 2/2, counters: { "-1/-1": 1 }, lacks: [persist] }, Grizzly Bears: { lacks: [persist] } }
---
name: "Rhys has no target for persist when it is alone, and cannot tap at once"
setup:
  A: { battlefield: [3 Plains], hand: ["Rhys, the Evermore"] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - cast: "Rhys, the Evermore"
  - resolve: top
  - expect: { stack: 0 }
  - illegal: { activate: "Rhys, the Evermore", targets: ["Rhys, the Evermore"] }
---
name: Rhys removes any number of counters at sorcery speed
setup:
  A: { battlefield: ["Rhys, the Evermore", Plains, Encumbered Reejerey] }
  B: { battlefield: [Burdened Stoneback] }
steps:
  - illegal: { activate: "Rhys, the Evermore", targets: [Burdened Stoneback] }
  - fork: Not in the end step
    do:
      - goto: end
      - illegal: { activate: "Rhys, the Evermore", targets: [Encumbered Reejerey] }
  - { activate: "Rhys, the Evermore", targets: [Encumbered Reejerey] }
  - fork: None
    do:
      - answer: { A: [0] }
      - resolve: all
      - expect: { cards: { Encumbered Reejerey: { counters: { "-1/-1": 3 } } } }
  - answer: { A: [2] }
  - resolve: all
  - expect: { cards: { Encumbered Reejerey: { pt: 4/3, counters: { "-1/-1": 1 } }, "Rhys, the Evermore": { tapped: true } } }
---
name: Persist from Rhys fails for a creature that died with both kinds of counter
why: "702.79a, 704.8."
setup:
  A: { battlefield: [2 Plains, { card: Grizzly Bears, counters: { "+1/+1": 1 } }], hand: ["Rhys, the Evermore"] }
  B: { battlefield: [3 Swamp], hand: [Blight Rot] }
steps:
  - { cast: "Rhys, the Evermore", answers: [Grizzly Bears] }
  - resolve: all
  - { by: B, cast: Blight Rot, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { graveyard: { Grizzly Bears: 1 } } }

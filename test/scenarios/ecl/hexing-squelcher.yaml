name: "Hexing Squelcher cannot be countered, and then protects only its controller's spells"
setup:
  A: { battlefield: [3 Mountain, 2 Island], hand: [Hexing Squelcher, Shock, Counterspell] }
  B: { battlefield: [4 Island, Mountain], hand: [2 Counterspell, Lightning Bolt] }
steps:
  - { cast: Hexing Squelcher, pay: [Mountain, Mountain] }
  - { by: B, cast: Counterspell, targets: [Hexing Squelcher] }
  - resolve: all
  - { cast: Shock, targets: [B] }
  - { by: B, cast: Counterspell, targets: [Shock] }
  - resolve: all
  - { by: B, cast: Lightning Bolt, targets: [A] }
  - { cast: Counterspell, targets: [Lightning Bolt] }
  - resolve: all
  - expect: { A: { life: 20, battlefield: { Hexing Squelcher: 1 } }, B: { life: 18, graveyard: 3 } }
---
name: Hexing Squelcher has one ward and gives one to its controller's other creatures
why: "702.21a."
setup:
  A: { battlefield: [Hexing Squelcher, Grizzly Bears, Forest], hand: [Giant Growth] }
  B: { battlefield: [Savannah Lions, Mountain], hand: [Shock] }
steps:
  - fork: Not for its controller's spells or the opponent's creatures
    do:
      - { cast: Giant Growth, targets: [Grizzly Bears] }
      - { by: B, cast: Shock, targets: [Savannah Lions] }
      - expect: { stack: 2 }
  - fork: Paid
    do:
      - { by: B, cast: Shock, targets: [Hexing Squelcher], answers: [true] }
      - expect: { stack: 2 }
      - resolve: all
      - expect: { A: { graveyard: { Hexing Squelcher: 1 } }, B: { life: 18 } }
  - { by: B, cast: Shock, targets: [Grizzly Bears], answers: [false] }
  - resolve: all
  - expect: { A: { graveyard: 0 }, B: { life: 20, graveyard: { Shock: 1 } } }

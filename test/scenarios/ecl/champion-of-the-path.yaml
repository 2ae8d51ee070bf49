name: Champion of the Path exiles an Elemental as a cost and hands it back on leaving
setup:
  A: { battlefield: [Air Elemental, 4 Mountain], hand: [Champion of the Path, Flame-Chain Mauler] }
  B: { battlefield: [Mountain, 2 Island], hand: [Lightning Bolt, Counterspell] }
steps:
  - fork: "From the hand, and countered"
    do:
      - { cast: Champion of the Path, answers: [Flame-Chain Mauler] }
      - { by: B, cast: Counterspell, targets: [Champion of the Path] }
      - resolve: all
      - expect: { A: { hand: 0, exile: { Flame-Chain Mauler: 1 } } }
  - { cast: Champion of the Path, answers: [Air Elemental] }
  - resolve: all
  - expect: { A: { exile: { Air Elemental: 1 } }, B: { life: 20 } }
  - { by: B, cast: Lightning Bolt, targets: [Champion of the Path] }
  - resolve: all
  - expect: { A: { exile: 0, hand: { Air Elemental: 1 }, graveyard: { Champion of the Path: 1 } } }
---
name: Champion of the Path cannot be cast without another Elemental
setup:
  A: { battlefield: [Hill Giant, 6 Mountain], hand: [Champion of the Path] }
  B: { battlefield: [Air Elemental] }
steps:
  - illegal: { cast: Champion of the Path }
---
name: Champion of the Path has the entering Elemental deal the damage
why: "608.2h. Lifelink shows the source, and a creature that has left uses its last power."
setup:
  A: { battlefield: [Champion of the Path, 3 Swamp], hand: [Prideful Feastling, Firdoch Core, Child of Night] }
  B: { battlefield: [2 Island, Forest], hand: [Unsummon, Giant Growth, Mischievous Sneakling] }
steps:
  - fork: "Another type, then an opponent's Elemental"
    do:
      - cast: Child of Night
      - resolve: all
      - { by: B, cast: Mischievous Sneakling }
      - resolve: all
      - expect: { A: { life: 20 }, B: { life: 20 } }
  - fork: A noncreature Elemental has no power
    do:
      - cast: Firdoch Core
      - resolve: top
      - expect: { stack: 1 }
      - resolve: all
      - expect: { B: { life: 20 } }
  - cast: Prideful Feastling
  - resolve: top
  - fork: It grows and then leaves
    do:
      - { by: B, cast: Giant Growth, targets: [Prideful Feastling] }
      - resolve: top
      - { by: B, cast: Unsummon, targets: [Prideful Feastling] }
      - resolve: all
      - expect: { A: { life: 25 }, B: { life: 15 } }
  - resolve: all
  - expect: { A: { life: 22 }, B: { life: 18 } }

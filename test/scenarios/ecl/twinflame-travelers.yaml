name: Twinflame Travelers doubles the triggers of other friendly Elementals only
why: "603.2d, 603.10a."
setup:
  A: { battlefield: [Twinflame Travelers, Summit Sentinel, 5 Forest], hand: [Luminollusk, Mistmeadow Council] }
  B: { battlefield: [{ card: Summit Sentinel, as: theirs }, Mountain], hand: [Lightning Bolt] }
steps:
  - fork: Not a Kithkin
    do:
      - cast: Mistmeadow Council
      - resolve: all
      - expect: { A: { library: 29 } }
  - fork: Not the opponent's Elemental
    do:
      - { by: B, cast: Lightning Bolt, targets: [theirs] }
      - resolve: all
      - expect: { B: { library: 29 } }
  - fork: A death trigger
    do:
      - { by: B, cast: Lightning Bolt, targets: [Summit Sentinel] }
      - resolve: all
      - expect: { A: { library: 28 } }
  - cast: Luminollusk
  - resolve: all
  - expect: { A: { life: 26 } }
---
name: Two Twinflame Travelers make three triggers, each with its own target
why: "603.2d."
setup:
  A: { battlefield: [2 Twinflame Travelers, 2 Mountain], hand: [Explosive Prodigy] }
  B: { battlefield: [Wall of Stone, Grizzly Bears] }
steps:
  - cast: Explosive Prodigy
  - { resolve: top, answers: [Wall of Stone, Grizzly Bears, Wall of Stone] }
  - expect: { stack: 3 }
  - resolve: all
  - expect: { B: { graveyard: { Grizzly Bears: 1 } }, cards: { Wall of Stone: { damage: 4 } } }
---
name: Twinflame Travelers flies over a ground creature
setup:
  A: { battlefield: [Twinflame Travelers] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - attack: [Twinflame Travelers]
  - illegal: { block: { Grizzly Bears: Twinflame Travelers } }
  - goto: endCombat
  - expect: { B: { life: 17 } }

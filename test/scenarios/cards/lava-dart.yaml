name: "Lava Dart flashes back for a Mountain, tapped or not, and is then exiled"
why: "702.34a."
setup:
  A: { battlefield: [Mountain], hand: [Lava Dart] }
  B: { battlefield: [Savannah Lions, 2 Island], hand: [Counterspell] }
steps:
  - { cast: Lava Dart, targets: [B] }
  - resolve: all
  - { cast: Lava Dart, using: [flashback], targets: [Savannah Lions] }
  - expect: { A: { battlefield: 0, graveyard: { Mountain: 1 } } }
  - fork: Countered
    do:
      - { by: B, cast: Counterspell, targets: [Lava Dart] }
      - resolve: all
      - expect: { A: { exile: { Lava Dart: 1 } }, B: { battlefield: { Savannah Lions: 1 } } }
  - resolve: all
  - expect: { A: { exile: { Lava Dart: 1 } }, B: { life: 19, graveyard: { Savannah Lions: 1 } } }
---
name: Red mana does not flash Lava Dart back
setup:
  A: { battlefield: [Great Furnace], graveyard: [Lava Dart] }
  B: { battlefield: [Mountain] }
steps:
  - illegal: { cast: Lava Dart, using: [flashback], targets: [B] }
  - illegal: { cast: Lava Dart, targets: [B] }

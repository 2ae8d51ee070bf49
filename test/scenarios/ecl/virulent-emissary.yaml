name: Virulent Emissary gains life for each other creature of its controller
setup:
  A: { battlefield: [Forest, 2 Plains], hand: [Virulent Emissary, Raise the Alarm] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - cast: Virulent Emissary
  - resolve: all
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { A: { life: 20 } }
  - cast: Raise the Alarm
  - resolve: all
  - expect: { A: { life: 22 }, B: { life: 20 } }
---
name: Virulent Emissary destroys a much tougher blocker
setup:
  A: { battlefield: [Virulent Emissary] }
  B: { battlefield: [Wall of Stone] }
steps:
  - attack: [Virulent Emissary]
  - block: { Wall of Stone: Virulent Emissary }
  - goto: endCombat
  - expect: { B: { life: 20, graveyard: { Wall of Stone: 1 } } }

name: Tributary Vaulter flies and boosts another Merfolk when it taps
setup:
  A: { battlefield: [Tributary Vaulter, Silvergill Mentor, Wanderbrine Preacher] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - { attack: [Tributary Vaulter, Silvergill Mentor], answers: [Silvergill Mentor] }
  - resolve: all
  - expect: { cards: { Silvergill Mentor: { pt: 4/1 }, Wanderbrine Preacher: { pt: 2/2 }, Tributary Vaulter: { pt: 1/3 } } }
  - illegal: { block: { Grizzly Bears: Tributary Vaulter } }
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 15 }, cards: { Silvergill Mentor: { pt: 2/1 } } }
---
name: "Tributary Vaulter cannot boost itself, a non-Merfolk or an opponent's Merfolk"
setup:
  A: { battlefield: [Tributary Vaulter, Grizzly Bears] }
  B: { battlefield: [Silvergill Mentor] }
steps:
  - attack: [Tributary Vaulter]
  - expect: { stack: 0 }

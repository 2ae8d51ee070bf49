name: "Guttersnipe triggers on its controller's instants and sorceries, even countered ones"
setup:
  A: { battlefield: [Guttersnipe, 3 Mountain], hand: [Ornithopter, Shock, Reckless Impulse] }
  B: { battlefield: [2 Island], hand: [Counterspell] }
steps:
  - cast: Ornithopter
  - expect: { stack: 1 }
  - resolve: all
  - cast: Reckless Impulse
  - resolve: all
  - expect: { B: { life: 18 } }
  - { cast: Shock, targets: [B] }
  - { by: B, cast: Counterspell, targets: [Shock] }
  - expect: { stack: [Counterspell, Guttersnipe, Shock] }
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 16 } }

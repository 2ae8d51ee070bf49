name: "Squawkroaster's power follows its controller's colours, between its two strikes too"
why: "604.3."
setup:
  A: { battlefield: [Squawkroaster, Grizzly Bears, Giant Spider, Savannah Lions, Ornithopter, Swamp] }
  B: { battlefield: [Wind Drake, Mountain], hand: [Shock] }
steps:
  - expect: { cards: { Squawkroaster: { pt: 3/4 } } }
  - attack: [Squawkroaster]
  - goto: firstStrikeDamage
  - expect: { B: { life: 17 } }
  - { by: B, cast: Shock, targets: [Savannah Lions] }
  - goto: main2
  - expect: { B: { life: 15 }, cards: { Squawkroaster: { pt: 2/4 } } }

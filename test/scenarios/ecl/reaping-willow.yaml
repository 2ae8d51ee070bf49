name: Reaping Willow spends both counters to revive a cheap creature, and has lifelink
setup:
  A:
    battlefield: [8 Swamp]
    hand: [Reaping Willow]
    graveyard: [Wind Drake, Hill Giant, Glorious Anthem, Savannah Lions]
  B: { graveyard: [Grizzly Bears] }
steps:
  - cast: Reaping Willow
  - resolve: all
  - expect: { cards: { Reaping Willow: { pt: 1/4, counters: { "-1/-1": 2 } } } }
  - illegal: { activate: Reaping Willow, targets: [Hill Giant] }
  - illegal: { activate: Reaping Willow, targets: [Glorious Anthem] }
  - illegal: { activate: Reaping Willow, targets: [Grizzly Bears] }
  - fork: Not outside a main phase
    do:
      - goto: end
      - illegal: { activate: Reaping Willow, targets: [Wind Drake] }
  - { activate: Reaping Willow, targets: [Wind Drake] }
  - expect: { cards: { Reaping Willow: { pt: 3/6 } } }
  - resolve: all
  - illegal: { activate: Reaping Willow, targets: [Savannah Lions] }
  - goto: { turn: 3, step: main1 }
  - attack: [Reaping Willow]
  - goto: endCombat
  - expect: { A: { life: 23, battlefield: { Wind Drake: 1 } }, B: { life: 17 } }
---
name: Reaping Willow cannot pay with a single counter
setup:
  A: { battlefield: [{ card: Reaping Willow, counters: { "-1/-1": 1 } }, 2 Plains], graveyard: [Wind Drake] }
  B: {}
steps:
  - illegal: { activate: Reaping Willow, targets: [Wind Drake] }

name: Pummeler for Hire gains life for its controller's biggest Giant on resolution
setup:
  A: { battlefield: [5 Forest, Aurora Awakener, Ancient Brontodon], hand: [Pummeler for Hire] }
  B: { battlefield: [Wildvine Pummeler, Island], hand: [Unsummon] }
steps:
  - cast: Pummeler for Hire
  - resolve: top
  - fork: It counts itself once the bigger Giant is gone
    do:
      - { by: B, cast: Unsummon, targets: [Aurora Awakener] }
      - resolve: all
      - expect: { A: { life: 24 } }
  - resolve: all
  - expect: { A: { life: 27 } }
  - goto: { turn: 3, step: main1 }
  - attack: [Pummeler for Hire]
  - expect: { cards: { Pummeler for Hire: { attacking: true, tapped: false } } }
---
name: Pummeler for Hire can block a flier
setup:
  turn: 2
  active: B
  A: { battlefield: [Pummeler for Hire, Grizzly Bears] }
  B: { battlefield: [Wind Drake] }
steps:
  - attack: [Wind Drake]
  - illegal: { block: { Grizzly Bears: Wind Drake } }
  - block: { Pummeler for Hire: Wind Drake }
  - goto: endCombat
  - expect: { A: { life: 20 }, B: { graveyard: { Wind Drake: 1 } } }
---
name: Pummeler for Hire taxes only an opponent's targeting
why: "702.21a."
setup:
  A: { battlefield: [Pummeler for Hire, Forest], hand: [Giant Growth] }
  B: { battlefield: [5 Swamp], hand: [Murder, Cremate], graveyard: [Shock] }
steps:
  - fork: Its controller pays nothing
    do:
      - { cast: Giant Growth, targets: [Pummeler for Hire] }
      - expect: { stack: [Giant Growth] }
  - fork: One spare mana is not enough
    do:
      - { by: B, cast: Cremate, targets: [Shock] }
      - resolve: all
      - { by: B, cast: Murder, targets: [Pummeler for Hire] }
      - resolve: all
      - expect: { A: { battlefield: { Pummeler for Hire: 1 } }, B: { graveyard: { Murder: 1 } } }
  - { by: B, cast: Murder, targets: [Pummeler for Hire] }
  - expect: { stack: [Pummeler for Hire, Murder] }
  - fork: Declined
    do:
      - answer: { B: [false] }
      - resolve: top
      - expect: { stack: 0, A: { battlefield: { Pummeler for Hire: 1 } }, B: { graveyard: { Murder: 1 } } }
  - answer: { B: [true] }
  - resolve: all
  - expect: { A: { graveyard: { Pummeler for Hire: 1 } } }

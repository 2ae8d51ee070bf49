name: Bristlebane Battler sheds a counter for each other creature of its controller
setup:
  A: { battlefield: [2 Forest, 2 Plains], hand: [Bristlebane Battler, Raise the Alarm] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - { cast: Bristlebane Battler, pay: [Forest, Forest] }
  - resolve: top
  - expect: { stack: 0, cards: { Bristlebane Battler: { pt: 1/1, counters: { "-1/-1": 5 } } } }
  - { by: B, cast: Mischievous Sneakling }
  - resolve: top
  - expect: { stack: 0 }
  - cast: Raise the Alarm
  - resolve: all
  - expect: { cards: { Bristlebane Battler: { pt: 3/3, counters: { "-1/-1": 3 } } } }
---
name: Bristlebane Battler stops triggering once its counters are gone, and tramples
setup:
  A:
    battlefield: [{ card: Bristlebane Battler, counters: { "-1/-1": 1 } }, 2 Plains]
    hand: [Raise the Alarm, Ornithopter]
  B: { battlefield: [Grizzly Bears] }
steps:
  - cast: Raise the Alarm
  - resolve: top
  - expect: { stack: 2 }
  - resolve: all
  - cast: Ornithopter
  - resolve: top
  - expect: { stack: 0, cards: { Bristlebane Battler: { pt: 6/6 } } }
  - attack: [Bristlebane Battler]
  - block: { Grizzly Bears: Bristlebane Battler }
  - goto: endCombat
  - expect: { B: { life: 16 } }
---
name: Bristlebane Battler taxes only an opponent's targeting
why: "702.21a."
setup:
  A: { battlefield: [Bristlebane Battler, Forest], hand: [Giant Growth] }
  B: { battlefield: [5 Swamp], hand: [Murder, Cremate], graveyard: [Shock] }
steps:
  - fork: Its controller pays nothing
    do:
      - { cast: Giant Growth, targets: [Bristlebane Battler] }
      - expect: { stack: [Giant Growth] }
  - fork: One spare mana is not enough
    do:
      - { by: B, cast: Cremate, targets: [Shock] }
      - resolve: all
      - { by: B, cast: Murder, targets: [Bristlebane Battler] }
      - resolve: all
      - expect: { A: { battlefield: { Bristlebane Battler: 1 } }, B: { graveyard: { Murder: 1 } } }
  - { by: B, cast: Murder, targets: [Bristlebane Battler] }
  - expect: { stack: [Bristlebane Battler, Murder] }
  - fork: Declined
    do:
      - answer: { B: [false] }
      - resolve: top
      - expect: { stack: 0, A: { battlefield: { Bristlebane Battler: 1 } }, B: { graveyard: { Murder: 1 } } }
  - answer: { B: [true] }
  - resolve: all
  - expect: { A: { graveyard: { Bristlebane Battler: 1 } } }

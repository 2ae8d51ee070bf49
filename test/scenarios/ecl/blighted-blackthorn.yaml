name: Blighted Blackthorn offers a blight for a card when it enters
setup:
  A: { battlefield: [Hill Giant, 5 Swamp], hand: [Blighted Blackthorn] }
steps:
  - cast: Blighted Blackthorn
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { life: 20, hand: 0 }, cards: { Hill Giant: { pt: 3/3 }, Blighted Blackthorn: { pt: 3/7 } } }
  - { resolve: all, answers: [true, Hill Giant] }
  - expect: { A: { life: 19, hand: 1 }, cards: { Hill Giant: { pt: 1/1, counters: { "-1/-1": 2 } } } }
---
name: Blighted Blackthorn offers it again when it attacks itself
setup:
  A: { battlefield: [Blighted Blackthorn, Hill Giant] }
steps:
  - fork: Another attacker
    do:
      - attack: [Hill Giant]
      - expect: { stack: 0 }
  - { attack: [Blighted Blackthorn], answers: [true, Blighted Blackthorn] }
  - goto: main2
  - expect: { A: { life: 19, hand: 1 }, B: { life: 19 }, cards: { Blighted Blackthorn: { pt: 1/5 } } }

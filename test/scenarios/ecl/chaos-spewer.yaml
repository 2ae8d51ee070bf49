name: Chaos Spewer asks for two mana or blights
setup:
  A: { battlefield: [5 Swamp, Hill Giant], hand: [Chaos Spewer] }
  B: {}
steps:
  - cast: Chaos Spewer
  - fork: Paid
    do:
      - { resolve: all, answers: [true] }
      - expect: { cards: { Chaos Spewer: { pt: 5/4 }, Hill Giant: { pt: 3/3 } } }
  - { resolve: all, answers: [false, Hill Giant] }
  - expect: { cards: { Chaos Spewer: { pt: 5/4 }, Hill Giant: { counters: { "-1/-1": 2 } } } }
---
name: Chaos Spewer blights itself when alone and one mana short
setup:
  A: { battlefield: [4 Mountain], hand: [Chaos Spewer] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Chaos Spewer
  - resolve: all
  - expect: { cards: { Chaos Spewer: { pt: 3/2 }, Hill Giant: { pt: 3/3 } } }

name: Brigid makes a Kithkin on entering and may transform only in her controller's first main phase
setup:
  A: { battlefield: [3 Plains, Forest], hand: ["Brigid, Clachan's Heart"] }
  B: {}
steps:
  - { cast: "Brigid, Clachan's Heart", pay: [Plains, Plains, Plains] }
  - resolve: all
  - expect: { cards: { "Brigid, Clachan's Heart": { pt: 3/2 }, Kithkin Token: { pt: 1/1, is: [green, white] } } }
  - goto: main2
  - expect: { stack: 0 }
  - goto: { turn: 2, step: main1 }
  - expect: { stack: 0 }
  - goto: { turn: 3, step: main1 }
  - expect: { stack: 1 }
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { cards: { "Brigid, Clachan's Heart": { is: [Warrior] }, Forest: { tapped: false } } }
  - answer: { A: [true] }
  - resolve: all
  - expect:
      A: { battlefield: { Kithkin Token: 1 } }
      cards: { "Brigid, Doun's Mind": { pt: 3/2, is: [green, Soldier], isNot: [white, Warrior] }, Forest: { tapped: true } }
---
name: Brigid makes a Kithkin on turning back to her front face
setup:
  turn: 3
  step: upkeep
  A: { battlefield: [{ card: "Brigid, Clachan's Heart", transformed: true }, Plains] }
  B: {}
steps:
  - goto: main1
  - answer: { A: [true] }
  - resolve: all
  - expect: { A: { battlefield: { "Brigid, Clachan's Heart": 1, Kithkin Token: 1 } }, cards: { Plains: { tapped: true } } }
---
name: Brigid's back face makes mana of one colour for each other creature
setup:
  A:
    battlefield: [{ card: "Brigid, Clachan's Heart", transformed: true, as: brigid }, Hill Giant, Ornithopter]
    hand: [Grizzly Bears, Youthful Knight, Thoughtweft Lieutenant, Chomping Changeling]
  B: { battlefield: [Craw Wurm] }
steps:
  - illegal: { cast: Thoughtweft Lieutenant }
  - illegal: { cast: Chomping Changeling }
  - fork: White
    do:
      - { cast: Youthful Knight, pay: [brigid] }
      - resolve: all
      - expect: { A: { battlefield: { Youthful Knight: 1 } } }
  - { cast: Grizzly Bears, pay: [brigid] }
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 } }, cards: { brigid: { tapped: true } } }

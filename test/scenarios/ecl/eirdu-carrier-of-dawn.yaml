name: "Eirdu flies, has lifelink and gives convoke to its controller's creature spells only"
setup:
  A: { battlefield: ["Eirdu, Carrier of Dawn", Savannah Lions, Grizzly Bears], hand: [Youthful Knight, Raise the Alarm] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { cast: Raise the Alarm }
  - fork: Convoke
    do:
      - { cast: Youthful Knight, pay: [Savannah Lions, Grizzly Bears] }
      - resolve: all
      - expect:
          A: { battlefield: { Youthful Knight: 1 } }
          cards: { Savannah Lions: { tapped: true }, Grizzly Bears: { tapped: true } }
  - attack: ["Eirdu, Carrier of Dawn"]
  - illegal: { block: { Hill Giant: "Eirdu, Carrier of Dawn" } }
  - goto: main2
  - expect: { A: { life: 25 }, B: { life: 15 } }
---
name: Eirdu gives an opponent's creature spells nothing
setup:
  A: { battlefield: [Savannah Lions, Grizzly Bears], hand: [Youthful Knight] }
  B: { battlefield: ["Eirdu, Carrier of Dawn"] }
steps:
  - illegal: { cast: Youthful Knight }
---
name: Eirdu transforms for black mana and back for white
setup:
  turn: 3
  step: upkeep
  A: { battlefield: ["Eirdu, Carrier of Dawn", Swamp, Plains, Savannah Lions], hand: [Goldmeadow Nomad] }
  B: { battlefield: [Hill Giant] }
steps:
  - goto: main1
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { battlefield: { "Eirdu, Carrier of Dawn": 1 } } }
  - answer: { A: [true] }
  - resolve: all
  - expect: { cards: { "Isilu, Carrier of Twilight": { pt: 5/5, is: [black], isNot: [white] }, Swamp: { tapped: true } } }
  - illegal: { cast: Goldmeadow Nomad, pay: [Savannah Lions] }
  - attack: ["Isilu, Carrier of Twilight"]
  - illegal: { block: { Hill Giant: "Isilu, Carrier of Twilight" } }
  - goto: main2
  - expect: { stack: 0, A: { life: 25 }, B: { life: 15 } }
  - goto: { turn: 5, step: main1 }
  - answer: { A: [true] }
  - resolve: all
  - expect:
      cards: { "Eirdu, Carrier of Dawn": { is: [white] }, Plains: { tapped: true }, Savannah Lions: { lacks: [persist] } }
---
name: Isilu gives persist to its controller's other nontoken creatures
why: "702.79a, 603.10a."
setup:
  A:
    battlefield:
      - { card: "Eirdu, Carrier of Dawn", transformed: true }
      - Hill Giant
      - { card: Grizzly Bears, token: true }
      - 6 Swamp
    hand: [2 Murder]
  B: { battlefield: [Savannah Lions] }
steps:
  - fork: A token
    do:
      - { cast: Murder, targets: [Grizzly Bears] }
      - resolve: top
      - expect: { stack: 0 }
  - fork: Itself
    do:
      - { cast: Murder, targets: ["Isilu, Carrier of Twilight"] }
      - resolve: top
      - expect: { stack: 0, A: { graveyard: { "Eirdu, Carrier of Dawn": 1 } } }
  - fork: An opponent's
    do:
      - { cast: Murder, targets: [Savannah Lions] }
      - resolve: top
      - expect: { stack: 0, B: { graveyard: 1 } }
  - { cast: Murder, targets: [Hill Giant] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 2/2, counters: { "-1/-1": 1 } } } }
  - { cast: Murder, targets: [Hill Giant] }
  - resolve: all
  - expect: { A: { graveyard: { Hill Giant: 1 } } }
---
name: A creature that dies together with Isilu still persists
why: "603.10a."
setup:
  A:
    battlefield: [{ card: "Eirdu, Carrier of Dawn", transformed: true, damage: 3 }, Grizzly Bears, 2 Mountain]
    hand: [Pyroclasm]
  B: {}
steps:
  - cast: Pyroclasm
  - resolve: all
  - expect: { A: { graveyard: { "Eirdu, Carrier of Dawn": 1, Grizzly Bears: 0 } }, cards: { Grizzly Bears: { pt: 1/1 } } }

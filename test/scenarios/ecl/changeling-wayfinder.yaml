name: Changeling Wayfinder may fetch a basic land to hand
why: "701.23b. A search of a hidden zone for a kind of card may come up empty."
setup:
  A: { battlefield: [3 Wastes], hand: [Changeling Wayfinder], library: [Grizzly Bears, Temple Garden, Forest, Island] }
  B: {}
steps:
  - cast: Changeling Wayfinder
  - resolve: top
  - expect:
      stack: 1
      cards: { Changeling Wayfinder: { pt: 1/2, is: [Elf, Goblin, Shapeshifter], isNot: [white, blue, black, red, green] } }
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { hand: 0, library: [Grizzly Bears, Temple Garden, Forest, Island] } }
  - fork: Nothing found
    do:
      - answer: { A: [true, []] }
      - resolve: all
      - expect: { A: { hand: 0, library: 4 } }
  - answer: { A: [true, Forest] }
  - resolve: all
  - expect: { A: { hand: { Forest: 1 }, library: 3, battlefield: { Forest: 0 } } }
---
name: Changeling Wayfinder cannot find a nonbasic land that has basic land types
setup:
  A: { battlefield: [3 Wastes], hand: [Changeling Wayfinder], library: [Temple Garden, Grizzly Bears] }
  B: {}
steps:
  - { cast: Changeling Wayfinder, answers: [true] }
  - resolve: all
  - expect: { A: { hand: 0, library: 2 } }
---
name: Changeling Wayfinder is a Kithkin for a lord
setup:
  A: { battlefield: [Changeling Wayfinder, Champion of the Clachan] }
  B: {}
steps:
  - expect: { cards: { Changeling Wayfinder: { pt: 2/3 } } }

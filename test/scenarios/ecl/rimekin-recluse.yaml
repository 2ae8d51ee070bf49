name: Rimekin Recluse bounces up to one other creature to its owner
setup:
  A: { battlefield: [3 Island, { card: Grizzly Bears, owner: B }], hand: [Rimekin Recluse] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Rimekin Recluse
  - fork: No target
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { B: { hand: 0 } }
  - fork: A borrowed creature
    do:
      - answer: { A: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 0 }, B: { hand: { Grizzly Bears: 1 } } }
  - answer: { A: [Hill Giant] }
  - resolve: all
  - expect: { B: { hand: { Hill Giant: 1 } } }
---
name: Rimekin Recluse cannot bounce itself
setup:
  A: { battlefield: [3 Island], hand: [Rimekin Recluse] }
  B: {}
steps:
  - cast: Rimekin Recluse
  - resolve: all
  - expect: { cards: { Rimekin Recluse: { pt: 3/2 } } }

name: Spry and Mighty uses the gap between two powers, chosen on resolution
setup:
  A: { battlefield: [5 Forest, Grizzly Bears, Craw Wurm, Savannah Lions], hand: [Spry and Mighty] }
  B: {}
steps:
  - cast: Spry and Mighty
  - fork: Equal powers give only trample
    do:
      - { resolve: all, answers: [[Grizzly Bears, Savannah Lions]] }
      - expect: { A: { hand: 0 }, cards: { Grizzly Bears: { pt: 2/2, has: [trample] } } }
  - fork: The bigger one is named first
    do:
      - { resolve: all, answers: [[Craw Wurm, Savannah Lions]] }
      - expect: { A: { hand: 4 }, cards: { Savannah Lions: { pt: 6/5 } } }
  - { resolve: all, answers: [[Grizzly Bears, Craw Wurm]] }
  - expect:
      A: { hand: 4 }
      cards:
        Grizzly Bears: { pt: 6/6, has: [trample] }
        Craw Wurm: { pt: 10/8, has: [trample] }
        Savannah Lions: { pt: 2/1, lacks: [trample] }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Craw Wurm: { pt: 6/4, lacks: [trample] } } }
---
name: Spry and Mighty does nothing with a single creature
setup:
  A: { battlefield: [5 Forest, Craw Wurm], hand: [Spry and Mighty] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - cast: Spry and Mighty
  - resolve: all
  - expect: { A: { hand: 0 }, cards: { Craw Wurm: { pt: 6/4, lacks: [trample] } } }

name: Sourbread Auntie makes two Goblins only for the blight
setup:
  A: { battlefield: [Hill Giant, 4 Mountain], hand: [Sourbread Auntie] }
steps:
  - cast: Sourbread Auntie
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { battlefield: { Goblin Token: 0 } }, cards: { Sourbread Auntie: { pt: 4/3 } } }
  - { resolve: all, answers: [true, Sourbread Auntie] }
  - expect:
      A: { battlefield: { Goblin Token: 2 } }
      cards: { Sourbread Auntie: { pt: 2/1 }, Goblin Token: { pt: 1/1, is: [black, red, Goblin] } }

name: "Elder Auntie brings one Goblin, and none for another creature"
setup:
  A: { battlefield: [3 Mountain], hand: [Elder Auntie, Ornithopter] }
steps:
  - cast: Elder Auntie
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: { A: { battlefield: { Goblin Token: 1 } }, cards: { Goblin Token: { pt: 1/1, is: [black, red, Goblin] } } }

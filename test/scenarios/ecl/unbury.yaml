name: "Unbury returns one creature card, or two that share a creature type"
why: "608.2b. When one of the pair is gone, its last known types are used."
setup:
  A: { battlefield: [2 Swamp], hand: [Unbury], graveyard: [Raging Goblin, Elder Auntie, Hill Giant, Graveshifter, Boggart Mischief] }
  B: { battlefield: [Swamp], hand: [Cremate], graveyard: [Boggart Prankster] }
steps:
  - illegal: { cast: Unbury, modes: [1], targets: [Boggart Prankster] }
  - illegal: { cast: Unbury, modes: [2], targets: [Raging Goblin, Hill Giant] }
  - illegal: { cast: Unbury, modes: [2], targets: [Raging Goblin, Boggart Mischief] }
  - illegal: { cast: Unbury, modes: [2], targets: [Raging Goblin] }
  - fork: One card
    do:
      - { cast: Unbury, modes: [1], targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { hand: { Hill Giant: 1 } } }
  - fork: A changeling pairs with a Giant
    do:
      - { cast: Unbury, modes: [2], targets: [Hill Giant, Graveshifter] }
      - resolve: all
      - expect: { A: { hand: { Hill Giant: 1, Graveshifter: 1 } } }
  - { cast: Unbury, modes: [2], targets: [Raging Goblin, Elder Auntie] }
  - fork: One is exiled in response
    do:
      - { by: B, cast: Cremate, targets: [Raging Goblin] }
      - resolve: all
      - expect: { A: { hand: { Elder Auntie: 1, Raging Goblin: 0 } } }
  - resolve: all
  - expect: { A: { hand: { Raging Goblin: 1, Elder Auntie: 1 } } }

name: Grub's Command hastes its own copy, destroys, and digs for Goblin cards
setup:
  A:
    battlefield: [3 Swamp, 2 Mountain, Elder Auntie, Grizzly Bears]
    hand: [Grub's Command]
    graveyard: [Sting-Slinger]
    library: [Raging Goblin, Shock, Crib Swap, Boggart Mischief, Plains, Chaos Spewer]
  B: { battlefield: [Boggart Prankster, Great Furnace, Glorious Anthem], library: [Raging Goblin, 6 Wastes] }
steps:
  - illegal: { cast: Grub's Command, modes: [1, 2], targets: [Grizzly Bears, A] }
  - illegal: { cast: Grub's Command, modes: [1, 2], targets: [Boggart Prankster, A] }
  - illegal: { cast: Grub's Command, modes: [3, 4], targets: [Glorious Anthem, A] }
  - fork: A creature, and A's library
    do:
      - { cast: Grub's Command, modes: [3, 4], targets: [Boggart Prankster, A] }
      - resolve: all
      - expect: { A: { hand: { Raging Goblin: 1, Crib Swap: 1, Boggart Mischief: 1 }, library: [Chaos Spewer] } }
      - expect: { A: { hand: 3, graveyard: 4 }, B: { graveyard: { Boggart Prankster: 1 } } }
  - fork: An artifact, and B's library
    do:
      - { cast: Grub's Command, modes: [3, 4], targets: [Great Furnace, B] }
      - resolve: all
      - expect: { A: { hand: 0 }, B: { hand: { Raging Goblin: 1 }, graveyard: { Great Furnace: 1, Wastes: 4 } } }
  - { cast: Grub's Command, modes: [1, 2], targets: [Elder Auntie, A] }
  - resolve: all
  - expect: { cards: { Goblin Token: { pt: 1/1, lacks: [haste] }, Boggart Prankster: { pt: 2/4 } } }
  - attack: [Elder Auntie, Elder Auntie, Grizzly Bears]
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 11 }, cards: { Grizzly Bears: { pt: 2/2, lacks: [haste] } } }

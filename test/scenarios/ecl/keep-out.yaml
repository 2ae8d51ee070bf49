name: Keep Out damages a tapped creature or destroys an enchantment
setup:
  turn: 2
  active: B
  A: { battlefield: [2 Plains], hand: [Keep Out] }
  B: { battlefield: [Craw Wurm, Ornithopter, Glorious Anthem, 2 Plains], hand: [Riverguard's Reflexes] }
steps:
  - attack: [Craw Wurm]
  - illegal: { by: A, cast: Keep Out, targets: [Ornithopter], modes: [1] }
  - illegal: { by: A, cast: Keep Out, targets: [Ornithopter], modes: [2] }
  - illegal: { by: A, cast: Keep Out, targets: [Craw Wurm, Glorious Anthem], modes: [1, 2] }
  - fork: The enchantment
    do:
      - { by: A, cast: Keep Out, targets: [Glorious Anthem], modes: [2] }
      - resolve: all
      - expect: { B: { graveyard: { Glorious Anthem: 1 } } }
  - { by: A, cast: Keep Out, targets: [Craw Wurm], modes: [1] }
  - fork: Untapped in response
    do:
      - { cast: Riverguard's Reflexes, targets: [Craw Wurm] }
      - resolve: all
      - expect: { cards: { Craw Wurm: { damage: 0 } } }
  - resolve: all
  - expect: { cards: { Craw Wurm: { pt: 7/5, damage: 4 } } }

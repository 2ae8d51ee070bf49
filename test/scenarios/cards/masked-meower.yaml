name: "Masked Meower attacks at once, and trades itself and a card for a new card"
setup:
  A: { battlefield: [Mountain], hand: [Masked Meower, Forest] }
steps:
  - cast: Masked Meower
  - resolve: all
  - fork: No card to discard
    do:
      - play: Forest
      - illegal: { activate: Masked Meower }
  - attack: [Masked Meower]
  - goto: endCombat
  - activate: Masked Meower
  - expect: { A: { hand: 0, graveyard: { Masked Meower: 1, Forest: 1 } }, B: { life: 19 } }
  - resolve: all
  - expect: { A: { hand: { Wastes: 1 } } }

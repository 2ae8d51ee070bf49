name: "Lightning Bolt deals three to a player, creature or planeswalker"
setup:
  turn: 2
  active: B
  A: { battlefield: [3 Mountain], hand: [3 Lightning Bolt] }
  B: { battlefield: [Craw Wurm, Great Furnace, { card: Jace Beleren, counters: { loyalty: 5 } }] }
steps:
  - illegal: { by: A, cast: Lightning Bolt, targets: [Great Furnace] }
  - { by: A, cast: Lightning Bolt, targets: [B] }
  - { by: A, cast: Lightning Bolt, targets: [Craw Wurm] }
  - { by: A, cast: Lightning Bolt, targets: [Jace Beleren] }
  - resolve: all
  - expect: { B: { life: 17 }, cards: { Craw Wurm: { damage: 3 }, Jace Beleren: { counters: { loyalty: 2 } } } }

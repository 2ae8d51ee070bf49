name: "Sear deals four to a creature or a planeswalker, never a player"
setup:
  turn: 2
  active: B
  A: { battlefield: [4 Mountain], hand: [2 Sear] }
  B: { battlefield: [Wall of Stone, { card: Jace Beleren, counters: { loyalty: 5 } }] }
steps:
  - illegal: { by: A, cast: Sear, targets: [B] }
  - { by: A, cast: Sear, targets: [Wall of Stone] }
  - { by: A, cast: Sear, targets: [Jace Beleren] }
  - resolve: all
  - expect: { cards: { Wall of Stone: { damage: 4 }, Jace Beleren: { counters: { loyalty: 1 } } } }

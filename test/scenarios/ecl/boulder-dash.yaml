name: "Boulder Dash needs two different targets, and still hits one when the other is gone"
why: "608.2b."
setup:
  A: { battlefield: [2 Mountain], hand: [Boulder Dash] }
  B: { battlefield: [Hill Giant, Jace Beleren, Island], hand: [Unsummon] }
steps:
  - illegal: { cast: Boulder Dash, targets: [B] }
  - illegal: { cast: Boulder Dash, targets: [B, B] }
  - fork: A player and a planeswalker
    do:
      - { cast: Boulder Dash, targets: [B, Jace Beleren] }
      - resolve: all
      - expect: { B: { life: 18 }, cards: { Jace Beleren: { counters: { loyalty: 2 } } } }
  - { cast: Boulder Dash, targets: [Hill Giant, B] }
  - fork: The first target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { B: { life: 19 } }
  - resolve: all
  - expect: { B: { life: 19 }, cards: { Hill Giant: { damage: 2 } } }

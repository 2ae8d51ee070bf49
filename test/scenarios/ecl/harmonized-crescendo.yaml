name: Harmonized Crescendo draws for each of its caster's permanents of the chosen type
setup:
  turn: 2
  active: B
  A:
    battlefield: [3 Island, Goldmeadow Nomad, Mischievous Sneakling, Grizzly Bears, Clachan Festival]
    hand: [Harmonized Crescendo]
  B: { battlefield: [Timid Shieldbearer] }
steps:
  - { by: A, cast: Harmonized Crescendo, pay: [Island, Island, Island, Goldmeadow Nomad, Mischievous Sneakling, Grizzly Bears] }
  - fork: Only the changeling
    do:
      - answer: { A: [{ type: Goblin }] }
      - resolve: all
      - expect: { A: { hand: 1 } }
  - answer: { A: [{ type: Kithkin }] }
  - resolve: all
  - expect: { A: { hand: 3 }, B: { hand: 0 } }

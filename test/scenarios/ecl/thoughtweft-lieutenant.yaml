name: Thoughtweft Lieutenant pumps a friendly creature for itself and each friendly Kithkin
setup:
  A: { battlefield: [Plains, 2 Forest], hand: [Thoughtweft Lieutenant, Ornithopter, Figure of Fable] }
  B: { battlefield: [Hill Giant, 2 Island], hand: [Mischievous Sneakling] }
steps:
  - cast: Thoughtweft Lieutenant
  - resolve: all
  - cast: Ornithopter
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - cast: Figure of Fable
  - { resolve: all, answers: [Ornithopter] }
  - expect: { cards: { Thoughtweft Lieutenant: { pt: 3/3, has: [trample] }, Ornithopter: { pt: 1/3, has: [trample] } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Ornithopter: { pt: 0/2, lacks: [trample] } } }

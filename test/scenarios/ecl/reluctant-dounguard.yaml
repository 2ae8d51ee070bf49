name: Reluctant Dounguard sheds a counter for each other creature that joins its side
setup:
  A: { battlefield: [7 Plains], hand: [Reluctant Dounguard, Savannah Lions, Raise the Alarm, Goldmeadow Nomad] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - cast: Reluctant Dounguard
  - resolve: all
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { cards: { Reluctant Dounguard: { pt: 2/2, counters: { "-1/-1": 2 } } } }
  - cast: Savannah Lions
  - resolve: all
  - expect: { cards: { Reluctant Dounguard: { pt: 3/3 } } }
  - cast: Raise the Alarm
  - resolve: top
  - expect: { stack: 2 }
  - resolve: all
  - expect: { cards: { Reluctant Dounguard: { pt: 4/4 } } }
  - cast: Goldmeadow Nomad
  - resolve: top
  - expect: { stack: 0 }

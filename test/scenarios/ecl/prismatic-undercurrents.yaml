name: Prismatic Undercurrents fetches a basic land per colour and allows a second land
why: "305.2."
setup:
  A:
    battlefield: [4 Forest, Savannah Lions]
    hand: [Prismatic Undercurrents, Mountain]
    library: [Plains, Island, Swamp, Temple Garden]
  B: { hand: [2 Wastes] }
steps:
  - cast: Prismatic Undercurrents
  - fork: Fewer may be found
    do:
      - { resolve: all, answers: [[Swamp]] }
      - expect: { A: { hand: 2, library: 3 } }
  - { resolve: all, answers: [[Plains, Island]] }
  - expect: { A: { hand: { Plains: 1, Island: 1 }, library: 2 } }
  - play: Plains
  - play: Island
  - illegal: { play: Mountain }
  - goto: { turn: 2, step: main1 }
  - illegal: { by: A, play: Mountain }
  - play: Wastes
  - illegal: { play: Wastes }
---
name: Two Prismatic Undercurrents allow three lands, and nonbasic lands are not found
setup:
  A:
    battlefield: [4 Forest, Prismatic Undercurrents]
    hand: [Prismatic Undercurrents, 4 Plains]
    library: [Temple Garden, Mutavault]
  B: {}
steps:
  - cast: Prismatic Undercurrents
  - resolve: all
  - play: Plains
  - play: Plains
  - play: Plains
  - illegal: { play: Plains }
  - expect: { A: { hand: 1, library: 2 } }

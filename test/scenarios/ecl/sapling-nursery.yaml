name: Sapling Nursery is cheaper by each Forest its caster controls
why: "702.41a. Three Forests leave five to pay, and four leave four."
setup:
  A: { battlefield: [2 Forest, Temple Garden, Plains], hand: [Sapling Nursery, Overgrown Tomb] }
  B: { battlefield: [4 Forest] }
steps:
  - illegal: { cast: Sapling Nursery }
  - { play: Overgrown Tomb, answers: [false] }
  - cast: Sapling Nursery
  - resolve: all
  - expect: { A: { battlefield: { Sapling Nursery: 1, Treefolk Token: 0 } } }
---
name: Sapling Nursery grows a Treefolk for its controller's lands and can shield them
setup:
  A: { battlefield: [Sapling Nursery, 2 Forest, Grizzly Bears], hand: [Plains] }
  B: { battlefield: [Great Forest Druid, 3 Swamp], hand: [Murder, Island] }
steps:
  - play: Plains
  - resolve: all
  - expect: { cards: { Treefolk Token: { pt: 3/4, is: [green, Treefolk], has: [reach] } } }
  - goto: { turn: 2, step: main1 }
  - play: Island
  - expect: { stack: 0 }
  - { cast: Murder, targets: [Treefolk Token], pay: [Swamp, Swamp, Swamp] }
  - { by: A, activate: Sapling Nursery }
  - expect: { A: { exile: { Sapling Nursery: 1 } } }
  - resolve: all
  - expect:
      cards:
        Treefolk Token: { has: [indestructible] }
        Forest: { has: [indestructible] }
        Plains: { lacks: [indestructible] }
        Grizzly Bears: { lacks: [indestructible] }
        Great Forest Druid: { lacks: [indestructible] }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Treefolk Token: { lacks: [indestructible] } } }

name: Tend the Sprigs counts lands and Treefolk together, after the search
setup:
  A: { battlefield: [5 Forest, Great Forest Druid], hand: [Tend the Sprigs], library: [Plains, Island, Temple Garden] }
  B: { battlefield: [3 Swamp] }
steps:
  - cast: Tend the Sprigs
  - fork: Finding nothing leaves six
    do:
      - { resolve: all, answers: [[]] }
      - expect: { A: { battlefield: 6, library: 3 } }
  - { resolve: all, answers: [Plains] }
  - expect:
      A: { battlefield: 8, library: 2 }
      cards: { Plains: { tapped: true }, Treefolk Token: { pt: 3/4, is: [green], has: [reach], tapped: false } }
---
name: Tend the Sprigs counts a Treefolk land once
setup:
  A: { battlefield: [4 Forest, Mutavault], hand: [Tend the Sprigs], library: [Plains, Island] }
  B: {}
steps:
  - { activate: Mutavault, ability: "{1}", pay: [Forest] }
  - resolve: all
  - cast: Tend the Sprigs
  - { resolve: all, answers: [Plains] }
  - expect: { A: { battlefield: 6 } }

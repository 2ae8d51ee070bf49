name: Mistmeadow Council is one cheaper with any number of Kithkin, and draws
setup:
  A: { battlefield: [3 Forest, 2 Clachan Festival], hand: [Mistmeadow Council, Plains] }
  B: {}
steps:
  - illegal: { cast: Mistmeadow Council }
  - play: Plains
  - cast: Mistmeadow Council
  - resolve: all
  - expect: { A: { battlefield: { Mistmeadow Council: 1 }, hand: 1, library: 29 } }
---
name: Mistmeadow Council gets no discount from itself or an opponent's Kithkin
setup:
  A: { battlefield: [4 Forest, Grizzly Bears], hand: [Mistmeadow Council, Plains, Surly Farrier] }
  B: { battlefield: [Timid Shieldbearer] }
steps:
  - illegal: { cast: Mistmeadow Council }
  - play: Plains
  - cast: Mistmeadow Council
  - expect: { stack: [Mistmeadow Council] }

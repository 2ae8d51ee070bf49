name: Dawn's Light Archer can be cast on the opponent's turn
setup:
  turn: 2
  active: B
  step: end
  A: { battlefield: [3 Forest], hand: [Dawn's Light Archer, Ornithopter] }
  B: {}
steps:
  - illegal: { by: A, cast: Ornithopter }
  - { by: A, cast: Dawn's Light Archer }
  - resolve: all
  - expect: { cards: { Dawn's Light Archer: { controller: A, pt: 4/2 } } }
---
name: Dawn's Light Archer can block a flier
setup:
  turn: 2
  active: B
  A: { battlefield: [Dawn's Light Archer, Grizzly Bears] }
  B: { battlefield: [Wind Drake] }
steps:
  - attack: [Wind Drake]
  - illegal: { block: { Grizzly Bears: Wind Drake } }
  - block: { Dawn's Light Archer: Wind Drake }
  - goto: endCombat
  - expect: { A: { life: 20 }, B: { graveyard: { Wind Drake: 1 } } }

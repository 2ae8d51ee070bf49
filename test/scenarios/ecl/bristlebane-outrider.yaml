name: Bristlebane Outrider slips past blockers by their current power
setup:
  A: { battlefield: [Bristlebane Outrider] }
  B: { battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [Giant Growth] }
steps:
  - attack: [Bristlebane Outrider]
  - illegal: { block: { Grizzly Bears: Bristlebane Outrider } }
  - fork: A pumped creature may block
    do:
      - { by: B, cast: Giant Growth, targets: [Grizzly Bears] }
      - resolve: all
      - block: { Grizzly Bears: Bristlebane Outrider }
      - goto: endCombat
      - expect: { B: { life: 20 } }
  - block: { Hill Giant: Bristlebane Outrider }
  - goto: endCombat
  - expect: { B: { life: 20, graveyard: { Hill Giant: 1 } } }
---
name: Bristlebane Outrider grows once for another arrival of its controller's, even an earlier one that died
setup:
  A: { battlefield: [4 Forest], hand: [Bristlebane Outrider, 2 Ornithopter] }
  B: { battlefield: [Mountain, 2 Plains], hand: [Shock, Raise the Alarm] }
steps:
  - fork: The other creature came and went first
    do:
      - cast: Ornithopter
      - resolve: all
      - { by: B, cast: Shock, targets: [Ornithopter] }
      - resolve: all
      - cast: Bristlebane Outrider
      - resolve: all
      - expect: { cards: { Bristlebane Outrider: { pt: 5/5 } } }
  - cast: Bristlebane Outrider
  - resolve: all
  - { by: B, cast: Raise the Alarm }
  - resolve: all
  - expect: { cards: { Bristlebane Outrider: { pt: 3/5 } } }
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: { cards: { Bristlebane Outrider: { pt: 5/5 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Bristlebane Outrider: { pt: 3/5 } } }

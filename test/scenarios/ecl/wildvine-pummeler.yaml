name: Wildvine Pummeler is cheaper by each colour among its caster's permanents
setup:
  A: { battlefield: [4 Forest, Prideful Feastling, Savannah Lions, Ornithopter], hand: [Wildvine Pummeler, Island] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { cast: Wildvine Pummeler }
  - play: Island
  - cast: Wildvine Pummeler
  - resolve: all
  - expect: { cards: { Wildvine Pummeler: { pt: 6/5 } } }
---
name: Wildvine Pummeler can block a flier
setup:
  turn: 2
  active: B
  A: { battlefield: [Wildvine Pummeler, Grizzly Bears] }
  B: { battlefield: [Wind Drake] }
steps:
  - attack: [Wind Drake]
  - illegal: { block: { Grizzly Bears: Wind Drake } }
  - block: { Wildvine Pummeler: Wind Drake }
  - goto: endCombat
  - expect: { A: { life: 20 }, B: { graveyard: { Wind Drake: 1 } } }
---
name: Wildvine Pummeler tramples over a blocker
setup:
  A: { battlefield: [Wildvine Pummeler] }
  B: { battlefield: [Savannah Lions] }
steps:
  - attack: [Wildvine Pummeler]
  - block: { Savannah Lions: Wildvine Pummeler }
  - goto: endCombat
  - expect: { B: { life: 15, graveyard: { Savannah Lions: 1 } } }

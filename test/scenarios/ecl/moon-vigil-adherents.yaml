name: Moon-Vigil Adherents counts its controller's creatures and creature cards, and tramples
setup:
  A: { battlefield: [Moon-Vigil Adherents, Grizzly Bears], graveyard: [Hill Giant, Craw Wurm, Morcant's Eyes] }
  B: { battlefield: [Savannah Lions, Mountain, Swamp], hand: [Shock, Cremate], graveyard: [Wind Drake] }
steps:
  - expect: { cards: { Moon-Vigil Adherents: { pt: 4/4 } } }
  - { by: B, cast: Shock, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Moon-Vigil Adherents: { pt: 4/4 } } }
  - { by: B, cast: Cremate, targets: [Hill Giant] }
  - resolve: all
  - expect: { cards: { Moon-Vigil Adherents: { pt: 3/3 } } }
  - attack: [Moon-Vigil Adherents]
  - block: { Savannah Lions: Moon-Vigil Adherents }
  - goto: endCombat
  - expect: { B: { life: 18 } }
---
name: Moon-Vigil Adherents survives alone by counting itself
setup:
  A: { battlefield: [4 Forest], hand: [Moon-Vigil Adherents] }
  B: {}
steps:
  - cast: Moon-Vigil Adherents
  - resolve: all
  - expect: { cards: { Moon-Vigil Adherents: { pt: 1/1 } } }

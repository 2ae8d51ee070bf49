name: Safewright Cavalry takes one blocker at most and pumps its controller's Elves
setup:
  A: { battlefield: [Safewright Cavalry, Savannah Lions, 10 Forest] }
  B: { battlefield: [Craw Wurm, Llanowar Elves] }
steps:
  - illegal: { activate: Safewright Cavalry, targets: [Savannah Lions] }
  - illegal: { activate: Safewright Cavalry, targets: [Llanowar Elves] }
  - attack: [Safewright Cavalry]
  - illegal: { block: { Craw Wurm: Safewright Cavalry, Llanowar Elves: Safewright Cavalry } }
  - block: { Craw Wurm: Safewright Cavalry }
  - { activate: Safewright Cavalry, targets: [Safewright Cavalry] }
  - { activate: Safewright Cavalry, targets: [Safewright Cavalry] }
  - illegal: { activate: Safewright Cavalry, targets: [Safewright Cavalry] }
  - goto: endCombat
  - expect: { B: { graveyard: { Craw Wurm: 1 } }, cards: { Safewright Cavalry: { pt: 8/8, damage: 6 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Safewright Cavalry: { pt: 4/4 } } }

name: Crossroads Watcher grows for the turn with each other creature of its controller
setup:
  A: { battlefield: [3 Forest, 2 Plains], hand: [Crossroads Watcher, Raise the Alarm] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - { cast: Crossroads Watcher, pay: [Forest, Forest, Forest] }
  - resolve: all
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { cards: { Crossroads Watcher: { pt: 3/3 } } }
  - cast: Raise the Alarm
  - resolve: all
  - expect: { cards: { Crossroads Watcher: { pt: 5/3 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Crossroads Watcher: { pt: 3/3 } } }
---
name: Crossroads Watcher tramples over a blocker
setup:
  A: { battlefield: [Crossroads Watcher] }
  B: { battlefield: [Savannah Lions] }
steps:
  - attack: [Crossroads Watcher]
  - block: { Savannah Lions: Crossroads Watcher }
  - goto: endCombat
  - expect: { B: { life: 18, graveyard: { Savannah Lions: 1 } } }

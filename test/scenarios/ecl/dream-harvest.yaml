name: Dream Harvest exiles five mana's worth and lets its caster cast them free this turn
why: "202.3e. X counts as zero, so the Lions bring the total to five."
setup:
  A: { battlefield: [7 Island], hand: [Dream Harvest] }
  B:
    battlefield: [Mountain]
    library: [Shock, Plains, Grizzly Bears, Celestial Reunion, Savannah Lions, Craw Wurm, 3 Wastes]
steps:
  - cast: Dream Harvest
  - resolve: all
  - expect: { A: { library: 30 }, B: { exile: 5, library: [Craw Wurm] } }
  - illegal: { play: Plains }
  - illegal: { by: B, cast: Shock, targets: [A] }
  - illegal: { cast: Celestial Reunion, x: 1 }
  - fork: The permission ends with the turn
    do:
      - goto: { turn: 2, step: upkeep }
      - illegal: { by: A, cast: Shock, targets: [B] }
  - cast: Grizzly Bears
  - illegal: { cast: Savannah Lions }
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 } }, B: { life: 18, graveyard: { Shock: 1 }, exile: 3 } }
---
name: Dream Harvest counts for each opponent apart and stops at an empty library
setup:
  A: { battlefield: [7 Swamp], hand: [Dream Harvest] }
  B: { library: [Hill Giant, Craw Wurm, Shock] }
  C: { library: [Grizzly Bears, Plains] }
steps:
  - cast: Dream Harvest
  - resolve: all
  - expect: { winner: none, B: { exile: 2, library: [Shock] }, C: { exile: 2, library: 0 } }

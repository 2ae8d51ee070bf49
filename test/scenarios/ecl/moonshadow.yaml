name: Moonshadow sheds one counter for permanent cards that arrive together
why: "603.2c."
setup:
  A: { battlefield: [4 Swamp], hand: [Moonshadow, Scarblade Scout] }
steps:
  - cast: Moonshadow
  - resolve: all
  - expect: { cards: { Moonshadow: { pt: 1/1, counters: { "-1/-1": 6 } } } }
  - cast: Scarblade Scout
  - resolve: all
  - expect: { A: { graveyard: { Wastes: 2 } }, cards: { Moonshadow: { pt: 2/2, counters: { "-1/-1": 5 } } } }
---
name: "Moonshadow ignores tokens, instants and the opponent's cards, and stops at no counters"
setup:
  A:
    battlefield: [{ card: Moonshadow, counters: { "-1/-1": 1 } }, { card: Raging Goblin, token: true }, 2 Grizzly Bears, 4 Mountain]
    hand: [4 Shock]
  B: { battlefield: [Savannah Lions, Hill Giant, Craw Wurm] }
steps:
  - { cast: Shock, targets: [Raging Goblin] }
  - resolve: all
  - { cast: Shock, targets: [Savannah Lions] }
  - resolve: all
  - expect: { cards: { Moonshadow: { pt: 6/6 } } }
  - { cast: Shock, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Moonshadow: { pt: 7/7 } } }
  - { cast: Shock, targets: [Grizzly Bears] }
  - resolve: top
  - expect: { stack: 0 }
  - attack: [Moonshadow]
  - illegal: { block: { Hill Giant: Moonshadow } }

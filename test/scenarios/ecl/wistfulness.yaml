name: Evoked Wistfulness exiles an opponent's enchantment for green and loots for blue
why: "702.74a, 603.4. The Anthem is the only legal target."
setup:
  A: { battlefield: [2 Forest, 2 Island, Ornithopter], hand: [Wistfulness], library: [Shock, Plains, Swamp] }
  B: { battlefield: [Glorious Anthem, Hill Giant] }
steps:
  - fork: Green
    do:
      - { cast: Wistfulness, using: [evoke], pay: [Forest, Forest] }
      - { resolve: all, answers: [{ order: ["Wistfulness: evoke", "Wistfulness: When this creature enters, if {G}"] }] }
      - expect: { A: { hand: 0, graveyard: { Wistfulness: 1 } }, B: { exile: { Glorious Anthem: 1 } } }
  - fork: One of each
    do:
      - { cast: Wistfulness, using: [evoke], pay: [Forest, Island] }
      - resolve: all
      - expect: { A: { hand: 0, graveyard: { Wistfulness: 1 } }, B: { exile: 0 } }
  - { cast: Wistfulness, using: [evoke], pay: [Island, Island] }
  - resolve: all
    answers: [{ order: ["Wistfulness: When this creature enters, if {U}", "Wistfulness: evoke"] }, Plains]
  - expect: { A: { hand: { Shock: 1 }, graveyard: { Wistfulness: 1, Plains: 1 }, library: 1 }, B: { exile: 0 } }
---
name: Wistfulness paid in both colours stays, exiles an artifact and loots
setup:
  A: { battlefield: [3 Forest, 2 Island], hand: [Wistfulness], library: [Shock, Plains, Swamp] }
  B: { battlefield: [Glorious Anthem, Great Furnace] }
steps:
  - cast: Wistfulness
  - resolve: all
    answers:
      - order: ["Wistfulness: When this creature enters, if {G}", "Wistfulness: When this creature enters, if {U}"]
      - Great Furnace
      - Shock
  - expect: { A: { hand: { Plains: 1 }, battlefield: { Wistfulness: 1 } }, B: { exile: { Great Furnace: 1 } } }

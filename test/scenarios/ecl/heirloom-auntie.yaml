name: Heirloom Auntie surveils and sheds a counter when another friendly creature dies
setup:
  A: { battlefield: [Grizzly Bears, 3 Swamp], hand: [Heirloom Auntie], library: [Forest, 5 Wastes] }
  B: { battlefield: [Savannah Lions, Mountain], hand: [Shock] }
steps:
  - cast: Heirloom Auntie
  - resolve: all
  - expect: { cards: { Heirloom Auntie: { pt: 2/2, counters: { "-1/-1": 2 } } } }
  - fork: An opponent's creature
    do:
      - { by: B, cast: Shock, targets: [Savannah Lions] }
      - resolve: top
      - expect: { stack: 0 }
  - { by: B, cast: Shock, targets: [Grizzly Bears] }
  - { resolve: all, answers: [[Forest]] }
  - expect: { A: { graveyard: { Forest: 1 } }, cards: { Heirloom Auntie: { pt: 3/3 } } }
---
name: "Heirloom Auntie triggers for each creature that dies with it, but not for itself"
why: "603.10a."
setup:
  A: { battlefield: [Heirloom Auntie, Grizzly Bears, Savannah Lions, 2 Mountain], hand: [Pyroclasm], library: [Forest, Island, 5 Wastes] }
steps:
  - cast: Pyroclasm
  - resolve: top
  - expect: { stack: 2 }
  - { resolve: all, answers: [[Forest], []] }
  - expect: { A: { graveyard: { Heirloom Auntie: 1, Forest: 1 }, library: [Island] } }

name: Bogslither's Embrace costs a blight or three more mana
setup:
  A: { battlefield: [Hill Giant, 4 Swamp], hand: [Bogslither's Embrace, Swamp] }
  B: { battlefield: [Craw Wurm] }
steps:
  - illegal: { cast: Bogslither's Embrace, targets: [Craw Wurm] }
  - fork: With five lands
    do:
      - play: Swamp
      - { cast: Bogslither's Embrace, targets: [Craw Wurm] }
      - resolve: all
      - expect: { B: { exile: { Craw Wurm: 1 } }, cards: { Hill Giant: { pt: 3/3 } } }
  - { cast: Bogslither's Embrace, using: [blight], targets: [Craw Wurm], pay: [Swamp, Swamp] }
  - expect: { stack: 1, cards: { Hill Giant: { pt: 2/2 } } }
  - resolve: all
  - expect: { B: { exile: { Craw Wurm: 1 }, graveyard: 0 } }
---
name: Bogslither's Embrace cannot blight an opponent's creature
setup:
  A: { battlefield: [2 Swamp], hand: [Bogslither's Embrace] }
  B: { battlefield: [Craw Wurm] }
steps:
  - illegal: { cast: Bogslither's Embrace, using: [blight], targets: [Craw Wurm] }

name: Dream Seizer blights to make the opponent discard a card of their choice
setup:
  A: { battlefield: [4 Swamp], hand: [Dream Seizer, Island] }
  B: { battlefield: [Grizzly Bears], hand: [Forest, Shock] }
steps:
  - cast: Dream Seizer
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { B: { hand: 2 }, cards: { Dream Seizer: { pt: 3/2 } } }
  - answer: { A: [true], B: [Forest] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { hand: 1, graveyard: { Forest: 1 } }, cards: { Dream Seizer: { pt: 2/1 } } }
  - goto: { turn: 3, step: main1 }
  - attack: [Dream Seizer]
  - illegal: { block: { Grizzly Bears: Dream Seizer } }

name: Shimmerwilds Growth colours a land and adds mana without the stack
why: "605.1b, 605.4a."
setup:
  A: { battlefield: [2 Forest, Plains, Bloom Tender], hand: [Shimmerwilds Growth, Feisty Spikeling] }
  B: { battlefield: [Island] }
steps:
  - illegal: { cast: Shimmerwilds Growth, targets: [Bloom Tender] }
  - fork: On an opponent's land the opponent gets the mana
    do:
      - { cast: Shimmerwilds Growth, targets: [Island], pay: [Forest, Forest] }
      - { resolve: all, answers: [black] }
      - { by: B, activate: Island }
      - expect: { B: { mana: "{U}{B}" } }
  - { cast: Shimmerwilds Growth, targets: [Plains], pay: [Forest, Forest] }
  - { resolve: top, answers: [red] }
  - expect: { stack: 0, cards: { Plains: { is: [red, Plains], isNot: [Mountain] }, Shimmerwilds Growth: { isNot: [red] } } }
  - fork: The land's colour counts for vivid
    do:
      - activate: Bloom Tender
      - expect: { A: { mana: "{R}{G}" } }
  - fork: One land pays two mana
    do:
      - { cast: Feisty Spikeling, pay: [Plains] }
      - expect: { stack: [Feisty Spikeling] }
  - activate: Plains
  - expect: { stack: 0, A: { mana: "{W}{R}" } }

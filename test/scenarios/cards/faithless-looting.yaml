name: "Faithless Looting draws before it discards, and flashes back once for three mana"
why: "702.34a."
setup:
  A: { battlefield: [3 Mountain], hand: [Faithless Looting, Forest], library: [Island, Mountain, Plains, Swamp, 5 Wastes] }
steps:
  - cast: Faithless Looting
  - { resolve: all, answers: [[Forest, Island]] }
  - expect: { A: { hand: { Mountain: 1 }, graveyard: 3 } }
  - illegal: { cast: Faithless Looting, using: [flashback] }
  - play: Mountain
  - { cast: Faithless Looting, using: [flashback] }
  - resolve: all
  - expect: { A: { hand: 0, graveyard: 4, exile: { Faithless Looting: 1 } } }

name: Scuzzback Scrounger offers a Treasure for a blight in its controller's first main phase only
setup:
  step: upkeep
  A: { battlefield: [Scuzzback Scrounger, Hill Giant] }
steps:
  - goto: main1
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { battlefield: { Treasure Token: 0 } } }
  - { resolve: all, answers: [true, Hill Giant] }
  - goto: { turn: 2, step: end }
  - expect: { A: { battlefield: { Treasure Token: 1 } }, cards: { Hill Giant: { pt: 2/2 }, Scuzzback Scrounger: { pt: 3/2 } } }

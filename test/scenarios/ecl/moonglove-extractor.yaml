name: "Moonglove Extractor draws for a life when it attacks, not when it blocks or stays home"
setup:
  A: { battlefield: [Moonglove Extractor, Grizzly Bears] }
  B: { battlefield: [Hill Giant] }
steps:
  - fork: "Home, then blocking"
    do:
      - attack: [Grizzly Bears]
      - goto: { turn: 2, step: main1 }
      - attack: [Hill Giant]
      - block: { Moonglove Extractor: Hill Giant }
      - expect: { stack: 0, A: { life: 20, hand: 0 } }
  - attack: [Moonglove Extractor]
  - resolve: all
  - expect: { A: { life: 19, hand: 1 }, B: { life: 20, hand: 0 } }

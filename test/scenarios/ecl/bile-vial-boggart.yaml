name: "Bile-Vial Boggart may shrink a creature when it dies, but not when it is bounced"
setup:
  A: { battlefield: [Bile-Vial Boggart] }
  B: { battlefield: [Hill Giant, Mountain, Island], hand: [Shock, Unsummon] }
steps:
  - fork: Bounced
    do:
      - { by: B, cast: Unsummon, targets: [Bile-Vial Boggart] }
      - resolve: top
      - expect: { stack: 0, cards: { Hill Giant: { pt: 3/3 } } }
  - { by: B, cast: Shock, targets: [Bile-Vial Boggart] }
  - fork: No target
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { cards: { Hill Giant: { pt: 3/3 } } }
  - answer: { A: [Hill Giant] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 2/2, counters: { "-1/-1": 1 } } } }

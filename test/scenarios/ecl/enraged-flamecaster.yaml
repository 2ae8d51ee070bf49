name: "Enraged Flamecaster sees its controller's spells of mana value four, counting X"
why: "202.3e."
setup:
  A: { battlefield: [Enraged Flamecaster, 4 Mountain], hand: [End-Blaze Epiphany] }
  B: { battlefield: [Wall of Stone, Wind Drake, 4 Mountain], hand: [Hill Giant] }
steps:
  - fork: Mana value three
    do:
      - { cast: End-Blaze Epiphany, x: 2, targets: [Wall of Stone] }
      - expect: { stack: 1 }
  - { cast: End-Blaze Epiphany, x: 3, targets: [Wall of Stone] }
  - resolve: Enraged Flamecaster
  - expect: { A: { life: 20 }, B: { life: 18 } }
  - goto: { turn: 2, step: main1 }
  - cast: Hill Giant
  - expect: { stack: 1 }
  - resolve: all
  - attack: [Wind Drake]
  - block: { Enraged Flamecaster: Wind Drake }
  - goto: main2
  - expect: { A: { life: 20 }, B: { graveyard: { Wind Drake: 1 } } }

name: "Lasting Tarfire asks who put the counter, on any creature and in any player's turn"
why: "603.4, 122.6a. A creature's controller puts on the counters that it enters with."
setup:
  A: { battlefield: [Lasting Tarfire, Craw Wurm, Jace Beleren, 3 Swamp], hand: [Blight Rot, Creakwood Safewright] }
  B: { battlefield: [Colossal Dreadmaw, 3 Swamp], hand: [Blight Rot] }
steps:
  - fork: The opponent's counters and loyalty counters do not count
    do:
      - { activate: Jace Beleren, ability: "+2" }
      - resolve: all
      - { by: B, cast: Blight Rot, targets: [Craw Wurm] }
      - resolve: all
      - goto: end
      - expect: { stack: 0 }
  - fork: "Entering with counters counts, for that turn only"
    do:
      - cast: Creakwood Safewright
      - goto: { turn: 3, step: upkeep }
      - expect: { A: { life: 20 }, B: { life: 18 } }
  - fork: The end step is too late
    do:
      - goto: end
      - { cast: Blight Rot, targets: [Colossal Dreadmaw] }
      - goto: { turn: 3, step: upkeep }
      - expect: { B: { life: 20 } }
  - goto: { turn: 2, step: main1 }
  - { by: A, cast: Blight Rot, targets: [Colossal Dreadmaw] }
  - goto: end
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 18 } }

name: "Brambleback Brute spends a counter to stop a blocker for the turn, at sorcery speed"
setup:
  A: { battlefield: [Grizzly Bears, 9 Mountain], hand: [Brambleback Brute] }
  B: { battlefield: [Wall of Stone, Hill Giant] }
steps:
  - cast: Brambleback Brute
  - resolve: all
  - expect: { cards: { Brambleback Brute: { pt: 2/3, counters: { "-1/-1": 2 } } } }
  - { activate: Brambleback Brute, targets: [Wall of Stone] }
  - expect: { cards: { Brambleback Brute: { pt: 3/4 } } }
  - illegal: { activate: Brambleback Brute, targets: [Hill Giant] }
  - resolve: all
  - fork: It runs out of counters
    do:
      - { activate: Brambleback Brute, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Brambleback Brute: { pt: 4/5 } } }
      - illegal: { activate: Brambleback Brute, targets: [Hill Giant] }
  - attack: [Grizzly Bears]
  - illegal: { block: { Wall of Stone: Grizzly Bears } }
  - goto: { turn: 3, step: main1 }
  - attack: [Grizzly Bears]
  - block: { Wall of Stone: Grizzly Bears }
  - goto: main2
  - expect: { B: { life: 18 } }

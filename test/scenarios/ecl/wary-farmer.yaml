name: Wary Farmer surveils in its controller's end step after another friendly arrival
why: "603.4."
setup:
  A: { battlefield: [3 Forest, 2 Plains], hand: [Wary Farmer, Ornithopter, Raise the Alarm], library: [Island, Swamp] }
  B: { battlefield: [2 Island, Mountain], hand: [Mischievous Sneakling, Shock] }
steps:
  - fork: Its own arrival, the opponent's creature and the opponent's turn do not count
    do:
      - { cast: Wary Farmer, pay: [Forest, Forest, Forest] }
      - { by: B, cast: Mischievous Sneakling }
      - goto: end
      - expect: { stack: 0 }
      - goto: { turn: 2, step: main1 }
      - { by: A, cast: Raise the Alarm }
      - goto: end
      - expect: { stack: 0 }
  - cast: Ornithopter
  - resolve: all
  - { by: B, cast: Shock, targets: [Ornithopter] }
  - resolve: all
  - cast: Wary Farmer
  - goto: end
  - { resolve: all, answers: [[Island]] }
  - expect: { A: { graveyard: { Island: 1 }, library: [Swamp] } }

name: Pestered Wellguard makes a Faerie for its controller whenever it becomes tapped
setup:
  A: { battlefield: [Pestered Wellguard, Grizzly Bears] }
  B: { battlefield: [3 Island], hand: [Glamermite] }
steps:
  - fork: Another creature taps
    do:
      - attack: [Grizzly Bears]
      - expect: { stack: 0 }
  - fork: Tapped by the opponent
    do:
      - { by: B, cast: Glamermite, answers: [{ modes: [1] }, Pestered Wellguard] }
      - resolve: all
      - expect: { A: { battlefield: { Faerie Token: 1 } }, B: { battlefield: { Faerie Token: 0 } } }
  - attack: [Pestered Wellguard]
  - resolve: all
  - expect: { cards: { Faerie Token: { pt: 1/1, is: [blue, black], has: [flying], attacking: false } } }
  - goto: { turn: 3, step: main1 }
  - expect: { A: { battlefield: { Faerie Token: 1 } } }

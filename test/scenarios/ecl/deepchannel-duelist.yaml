name: Deepchannel Duelist pumps other friendly Merfolk and untaps one in its controller's end step
setup:
  A: { battlefield: [Deepchannel Duelist, Eclipsed Merrow, Grizzly Bears] }
  B: { battlefield: [Shore Lurker] }
steps:
  - expect: { cards: { Eclipsed Merrow: { pt: 3/4 }, Shore Lurker: { pt: 3/3 } } }
  - attack: [Deepchannel Duelist, Eclipsed Merrow, Grizzly Bears]
  - fork: It can untap itself
    do:
      - { goto: end, answers: [Deepchannel Duelist] }
      - resolve: all
      - expect: { cards: { Deepchannel Duelist: { tapped: false }, Eclipsed Merrow: { tapped: true } } }
  - { goto: end, answers: [Eclipsed Merrow] }
  - resolve: all
  - expect: { B: { life: 13 }, cards: { Deepchannel Duelist: { tapped: true }, Eclipsed Merrow: { tapped: false } } }
  - goto: { turn: 2, step: end }
  - expect: { stack: 0 }

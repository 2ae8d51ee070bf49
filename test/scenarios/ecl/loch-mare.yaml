name: "Loch Mare spends one counter on a card or two on a stun, at instant speed"
setup:
  A: { battlefield: [12 Island], hand: [Loch Mare] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Loch Mare
  - resolve: all
  - expect: { cards: { Loch Mare: { pt: 1/2, counters: { "-1/-1": 3 } } } }
  - goto: { turn: 2, step: upkeep }
  - { by: A, activate: Loch Mare, targets: [Hill Giant], ability: "{2}{U}" }
  - resolve: all
  - expect: { cards: { Loch Mare: { pt: 3/4 }, Hill Giant: { tapped: true, counters: { stun: 1 } } } }
  - illegal: { by: A, activate: Loch Mare, targets: [Hill Giant], ability: "{2}{U}" }
  - { by: A, activate: Loch Mare, ability: "{1}{U}" }
  - resolve: all
  - expect: { A: { hand: 1 }, cards: { Loch Mare: { pt: 4/5 } } }
  - illegal: { by: A, activate: Loch Mare, ability: "{1}{U}" }
  - goto: { turn: 4, step: upkeep }
  - expect: { cards: { Hill Giant: { tapped: true, counters: { stun: 0 } } } }

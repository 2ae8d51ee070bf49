name: Shadow Urchin blights on attack, and a death with counters gives cards until the end step
setup:
  A: { battlefield: [Shadow Urchin, Savannah Lions, Mountain], library: [Shock, 5 Wastes] }
  B: {}
steps:
  - attack: [Shadow Urchin]
  - fork: It blights itself
    do:
      - { resolve: all, answers: [Shadow Urchin] }
      - expect: { A: { exile: 0 }, cards: { Shadow Urchin: { pt: 2/3 } } }
  - { resolve: all, answers: [Savannah Lions] }
  - expect: { A: { exile: { Shock: 1 }, library: 5, graveyard: { Savannah Lions: 1 } } }
  - fork: Too late in the end step
    do:
      - goto: end
      - illegal: { cast: Shock, targets: [B] }
  - goto: main2
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { B: { life: 15 }, cards: { Mountain: { tapped: true } } }
---
name: Shadow Urchin counts counters of every kind on itself, and the cards wait for its controller's turn
why: "603.10a."
setup:
  turn: 2
  active: B
  A:
    battlefield: [{ card: Shadow Urchin, counters: { "-1/-1": 2, stun: 1 } }, Grizzly Bears]
    library: [Plains, Savannah Lions, Island, 5 Wastes]
  B: { battlefield: [{ card: Hill Giant, counters: { "-1/-1": 1 } }, 3 Mountain], hand: [3 Shock] }
steps:
  - { cast: Shock, targets: [Grizzly Bears] }
  - { cast: Shock, targets: [Hill Giant] }
  - resolve: all
  - expect: { A: { exile: 0 }, B: { exile: 0 } }
  - { cast: Shock, targets: [Shadow Urchin] }
  - resolve: all
  - expect: { A: { exile: 3 } }
  - goto: { turn: 3, step: main1 }
  - play: Plains
  - illegal: { play: Island }
  - cast: Savannah Lions
  - resolve: all
  - expect: { A: { battlefield: { Savannah Lions: 1 }, exile: 1 } }

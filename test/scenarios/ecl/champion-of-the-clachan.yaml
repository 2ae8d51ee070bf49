name: "Champion of the Clachan flashes in, boosts other Kithkin and gives back the exiled card"
setup:
  turn: 2
  active: B
  A: { battlefield: [4 Plains, Timid Shieldbearer, Grizzly Bears], hand: [Champion of the Clachan, Goldmeadow Nomad] }
  B: { battlefield: [Surly Farrier, 2 Island], hand: [Unsummon, Counterspell] }
steps:
  - fork: Beheld on the battlefield
    do:
      - { by: A, cast: Champion of the Clachan, answers: [Timid Shieldbearer] }
      - resolve: all
      - { cast: Unsummon, targets: [Champion of the Clachan] }
      - resolve: all
      - expect:
          A: { exile: 0, hand: { Timid Shieldbearer: 1, Champion of the Clachan: 1 }, battlefield: { Timid Shieldbearer: 0 } }
  - { by: A, cast: Champion of the Clachan, answers: [Goldmeadow Nomad] }
  - expect: { A: { exile: { Goldmeadow Nomad: 1 }, hand: 0 } }
  - fork: Countered
    do:
      - { cast: Counterspell, targets: [Champion of the Clachan] }
      - resolve: all
      - expect: { A: { exile: { Goldmeadow Nomad: 1 }, hand: 0 } }
  - resolve: all
  - expect:
      cards:
        Champion of the Clachan: { pt: 4/5 }
        Timid Shieldbearer: { pt: 3/3 }
        Grizzly Bears: { pt: 2/2 }
        Surly Farrier: { pt: 2/2 }
  - { cast: Unsummon, targets: [Champion of the Clachan] }
  - resolve: top
  - expect: { stack: 1, A: { exile: 1 } }
  - resolve: all
  - expect: { A: { exile: 0, hand: { Goldmeadow Nomad: 1 } }, cards: { Timid Shieldbearer: { pt: 2/2 } } }
---
name: "Champion of the Clachan cannot behold itself, a card in a graveyard or an opponent's Kithkin"
setup:
  A: { battlefield: [6 Plains, Grizzly Bears], hand: [Champion of the Clachan], graveyard: [Goldmeadow Nomad] }
  B: { battlefield: [Timid Shieldbearer] }
steps:
  - illegal: { cast: Champion of the Clachan }
---
name: Champion of the Clachan can behold a changeling instant
setup:
  A: { battlefield: [4 Plains], hand: [Champion of the Clachan, Crib Swap] }
  B: {}
steps:
  - { cast: Champion of the Clachan, answers: [Crib Swap] }
  - resolve: all
  - expect: { A: { exile: { Crib Swap: 1 }, battlefield: { Champion of the Clachan: 1 } } }

name: Champion of the Weird exiles a Goblin as a cost and hands it back on leaving
setup:
  A: { battlefield: [Raging Goblin, 4 Swamp], hand: [Champion of the Weird, Boggart Mischief] }
  B: { battlefield: [2 Island], hand: [Unsummon, Counterspell] }
steps:
  - fork: "From the hand, and countered"
    do:
      - { cast: Champion of the Weird, answers: [Boggart Mischief] }
      - { by: B, cast: Counterspell, targets: [Champion of the Weird] }
      - resolve: all
      - expect: { A: { hand: 0, exile: { Boggart Mischief: 1 }, battlefield: { Raging Goblin: 1 } } }
  - { cast: Champion of the Weird, answers: [Raging Goblin] }
  - expect: { stack: 1, A: { exile: { Raging Goblin: 1 } } }
  - resolve: all
  - { by: B, cast: Unsummon, targets: [Champion of the Weird] }
  - resolve: all
  - expect: { A: { exile: 0, hand: { Raging Goblin: 1, Champion of the Weird: 1 } } }
---
name: Champion of the Weird cannot behold itself or an opponent's Goblin
setup:
  A: { battlefield: [Grizzly Bears, 6 Swamp], hand: [Champion of the Weird], graveyard: [Elder Auntie] }
  B: { battlefield: [Raging Goblin] }
steps:
  - illegal: { cast: Champion of the Weird }
---
name: "Champion of the Weird makes the opponent pick a creature to blight, at sorcery speed"
setup:
  A: { battlefield: [Champion of the Weird, Grizzly Bears] }
  B: { battlefield: [Hill Giant, Craw Wurm] }
steps:
  - illegal: { activate: Champion of the Weird, targets: [A], answers: [Grizzly Bears] }
  - { activate: Champion of the Weird, targets: [B], answers: [Champion of the Weird] }
  - expect: { A: { life: 19 }, cards: { Champion of the Weird: { pt: 3/3 } } }
  - illegal: { activate: Champion of the Weird, targets: [B], answers: [Grizzly Bears] }
  - answer: { B: [Craw Wurm] }
  - resolve: all
  - expect: { B: { life: 20 }, cards: { Craw Wurm: { pt: 4/2, counters: { "-1/-1": 2 } }, Hill Giant: { pt: 3/3 } } }

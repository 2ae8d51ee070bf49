name: Evershrike's Gift gives a point of power and flying
setup:
  A: { battlefield: [Grizzly Bears, Hill Giant, 3 Plains], hand: [Evershrike's Gift] }
  B: { battlefield: [Craw Wurm] }
steps:
  - illegal: { cast: Evershrike's Gift, targets: [Plains] }
  - { cast: Evershrike's Gift, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 3/2 }, Hill Giant: { pt: 3/3, lacks: [flying] } } }
  - illegal: { activate: Evershrike's Gift }
  - attack: [Grizzly Bears]
  - illegal: { block: { Craw Wurm: Grizzly Bears } }
  - goto: main2
  - expect: { B: { life: 17 } }
---
name: Evershrike's Gift returns from the graveyard for a blight at sorcery speed
setup:
  A: { battlefield: [Grizzly Bears, Hill Giant, 2 Plains], graveyard: [Evershrike's Gift] }
  B: {}
steps:
  - fork: Not in the end step
    do:
      - goto: end
      - illegal: { activate: Evershrike's Gift }
  - { activate: Evershrike's Gift, answers: [Hill Giant] }
  - expect: { A: { hand: 0 }, cards: { Hill Giant: { pt: 1/1, counters: { "-1/-1": 2 } } } }
  - resolve: all
  - expect: { A: { hand: { Evershrike's Gift: 1 }, graveyard: 0 } }
---
name: Evershrike's Gift stays in the graveyard with no creature to blight
why: "701.68b."
setup:
  A: { battlefield: [2 Plains], graveyard: [Evershrike's Gift] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { activate: Evershrike's Gift }

name: Dawnhand Dissident taps and blights to surveil
setup:
  A: { battlefield: [Dawnhand Dissident, Hill Giant], library: [Forest, 5 Wastes] }
steps:
  - { activate: Dawnhand Dissident, ability: "{T}, Blight 1", answers: [Hill Giant, [Forest]] }
  - resolve: all
  - expect: { A: { graveyard: { Forest: 1 } }, cards: { Dawnhand Dissident: { tapped: true }, Hill Giant: { pt: 2/2 } } }
  - illegal: { activate: Dawnhand Dissident, ability: "{T}, Blight 1", answers: [Hill Giant] }
---
name: "Dawnhand Dissident casts only its controller's creature cards that it exiled, for mana and three counters"
setup:
  A:
    battlefield: [Dawnhand Dissident, Craw Wurm, { card: Hill Giant, counters: { "+1/+1": 2 } }, 2 Swamp]
    graveyard: [Mischievous Sneakling, Cremate, Ornithopter]
    exile: [Bile-Vial Boggart]
  B: { battlefield: [Mountain], hand: [Shock], graveyard: [Child of Night] }
steps:
  - fork: An opponent's card
    do:
      - { activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [Child of Night], answers: [Craw Wurm] }
      - resolve: all
      - expect: { B: { exile: { Child of Night: 1 } } }
      - illegal: { cast: Child of Night, answers: [{ divide: { Craw Wurm: 2, Hill Giant: 1 } }] }
  - fork: A noncreature card
    do:
      - { activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [Cremate], answers: [Craw Wurm] }
      - resolve: all
      - illegal: { cast: Cremate, targets: [Ornithopter], answers: [{ divide: { Craw Wurm: 2, Hill Giant: 1 } }] }
  - fork: Ordinary timing still applies
    do:
      - { activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [Ornithopter], answers: [Craw Wurm] }
      - resolve: all
      - goto: end
      - illegal: { cast: Ornithopter, answers: [{ divide: { Craw Wurm: 2, Hill Giant: 1 } }] }
  - { activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [Mischievous Sneakling], answers: [Craw Wurm] }
  - resolve: all
  - illegal: { cast: Bile-Vial Boggart, answers: [{ divide: { Craw Wurm: 2, Hill Giant: 1 } }] }
  - fork: "Not on the opponent's turn, even with flash"
    do:
      - goto: { turn: 2, step: main1 }
      - illegal: { by: A, cast: Mischievous Sneakling, answers: [{ divide: { Craw Wurm: 2, Hill Giant: 1 } }] }
  - fork: Not once it has died
    do:
      - { by: B, cast: Shock, targets: [Dawnhand Dissident] }
      - resolve: all
      - illegal: { cast: Mischievous Sneakling, answers: [{ divide: { Craw Wurm: 2, Hill Giant: 1 } }] }
  - { cast: Mischievous Sneakling, answers: [{ divide: { Craw Wurm: 2, Hill Giant: 1 } }] }
  - resolve: all
  - expect:
      A: { battlefield: { Mischievous Sneakling: 1 } }
      cards: { Craw Wurm: { pt: 6/4 }, Hill Giant: { pt: 4/4 }, Swamp: { tapped: true } }
---
name: Dawnhand Dissident needs three counters on its controller's own creatures
setup:
  A: { battlefield: [Dawnhand Dissident, Craw Wurm, Jace Beleren], graveyard: [Ornithopter] }
  B: { battlefield: [Creakwood Safewright] }
steps:
  - { activate: Dawnhand Dissident, ability: "{T}, Blight 2", targets: [Ornithopter], answers: [Craw Wurm] }
  - resolve: all
  - illegal: { cast: Ornithopter }

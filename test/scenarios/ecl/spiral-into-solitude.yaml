name: "Spiral into Solitude stops attacks and blocks, and exiles the creature for a blight"
why: "608.2h. The Aura is gone by resolution, so its last attachment is used."
setup:
  A: { battlefield: [4 Plains, Grizzly Bears, Hill Giant], hand: [Spiral into Solitude] }
  B: { battlefield: [Craw Wurm, Savannah Lions] }
steps:
  - { cast: Spiral into Solitude, targets: [Craw Wurm] }
  - resolve: all
  - attack: [Grizzly Bears]
  - illegal: { block: { Craw Wurm: Grizzly Bears } }
  - goto: { turn: 2, step: main1 }
  - illegal: { attack: [Craw Wurm] }
  - illegal: { by: B, activate: Spiral into Solitude }
  - { by: A, activate: Spiral into Solitude, answers: [Hill Giant] }
  - expect:
      A: { graveyard: { Spiral into Solitude: 1 } }
      B: { battlefield: { Craw Wurm: 1 } }
      cards: { Hill Giant: { pt: 2/2 } }
  - resolve: all
  - expect: { B: { exile: { Craw Wurm: 1 }, battlefield: { Savannah Lions: 1 } } }
---
name: Spiral into Solitude loses track of a creature that blinks in response
why: "400.7."
setup:
  A: { battlefield: [4 Plains, Hill Giant], hand: [Spiral into Solitude] }
  B: { battlefield: [Craw Wurm, 2 Plains], hand: [Momentary Blink] }
steps:
  - { cast: Spiral into Solitude, targets: [Craw Wurm] }
  - resolve: all
  - { activate: Spiral into Solitude, answers: [Hill Giant] }
  - { by: B, cast: Momentary Blink, targets: [Craw Wurm] }
  - resolve: all
  - expect: { B: { exile: 0, battlefield: { Craw Wurm: 1 } } }
---
name: Spiral into Solitude cannot be sacrificed with no creature to blight
setup:
  A: { battlefield: [4 Plains], hand: [Spiral into Solitude] }
  B: { battlefield: [Craw Wurm] }
steps:
  - { cast: Spiral into Solitude, targets: [Craw Wurm] }
  - resolve: all
  - illegal: { activate: Spiral into Solitude }

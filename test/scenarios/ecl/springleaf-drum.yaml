name: "Springleaf Drum taps with any untapped creature, a summoning sick one too, for any colour"
why: "302.6."
setup:
  A: { battlefield: [Springleaf Drum, { card: Grizzly Bears, sick: true }, Savannah Lions], hand: [Shock] }
  B: {}
steps:
  - { activate: Springleaf Drum, answers: [Grizzly Bears, red] }
  - expect:
      stack: 0
      A: { mana: "{R}" }
      cards: { Springleaf Drum: { tapped: true }, Grizzly Bears: { tapped: true }, Savannah Lions: { tapped: false } }
  - illegal: { activate: Springleaf Drum }
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: Springleaf Drum needs an untapped creature of its controller's
setup:
  A: { battlefield: [Springleaf Drum, { card: Grizzly Bears, tapped: true }], hand: [Shock] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { cast: Shock, targets: [B] }
---
name: One creature cannot pay for both Springleaf Drum and convoke
setup:
  A: { battlefield: [Springleaf Drum, Grizzly Bears, 2 Plains], hand: [Appeal to Eirdu] }
  B: {}
steps:
  - illegal: { cast: Appeal to Eirdu, targets: [Grizzly Bears] }

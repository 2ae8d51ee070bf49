name: Wanderbrine Trapper taps itself and a helper to tap an opponent's creature
setup:
  turn: 2
  active: B
  A: { battlefield: [Wanderbrine Trapper, { card: Grizzly Bears, sick: true }, Savannah Lions, Plains] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { by: A, activate: Wanderbrine Trapper, targets: [Savannah Lions] }
  - { by: A, activate: Wanderbrine Trapper, targets: [Hill Giant], answers: [Grizzly Bears] }
  - resolve: all
  - expect:
      cards:
        Wanderbrine Trapper: { tapped: true }
        Grizzly Bears: { tapped: true }
        Savannah Lions: { tapped: false }
        Hill Giant: { tapped: true }
---
name: Wanderbrine Trapper needs another untapped creature
setup:
  A: { battlefield: [Wanderbrine Trapper, { card: Grizzly Bears, tapped: true }, Plains] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { activate: Wanderbrine Trapper, targets: [Hill Giant] }
---
name: Wanderbrine Trapper cannot be used while summoning sick
setup:
  A: { battlefield: [{ card: Wanderbrine Trapper, sick: true }, Grizzly Bears, Plains] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { activate: Wanderbrine Trapper, targets: [Hill Giant] }

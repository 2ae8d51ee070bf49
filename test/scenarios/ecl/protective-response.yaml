name: Protective Response destroys only an attacker or a blocker
setup:
  A: { battlefield: [Savannah Lions, Grizzly Bears, Hill Giant, 2 Wastes], hand: [Protective Response] }
  B: { battlefield: [Craw Wurm, { card: Wind Drake, tapped: true }] }
steps:
  - illegal: { cast: Protective Response, targets: [Wind Drake] }
  - attack: [Grizzly Bears]
  - illegal: { cast: Protective Response, targets: [Craw Wurm] }
  - block: { Craw Wurm: Grizzly Bears }
  - { cast: Protective Response, targets: [Craw Wurm], pay: [Savannah Lions, Hill Giant, Wastes] }
  - resolve: all
  - goto: main2
  - expect:
      B: { life: 20, graveyard: { Craw Wurm: 1 } }
      cards: { Grizzly Bears: { damage: 0 }, Hill Giant: { tapped: true } }
---
name: A blocker tapped to convoke Protective Response still deals its damage
setup:
  A: { battlefield: [Craw Wurm, Grizzly Bears] }
  B: { battlefield: [Savannah Lions, 2 Wastes], hand: [Protective Response] }
steps:
  - attack: [Craw Wurm, Grizzly Bears]
  - block: { Savannah Lions: Grizzly Bears }
  - { by: B, cast: Protective Response, targets: [Craw Wurm], pay: [Savannah Lions, Wastes, Wastes] }
  - resolve: all
  - goto: main2
  - expect: { A: { graveyard: { Craw Wurm: 1, Grizzly Bears: 1 } }, B: { life: 20 } }

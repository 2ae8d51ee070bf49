name: "Swat Away is cheaper while its caster is attacked, and the owner picks top or bottom"
setup:
  A: { battlefield: [Hill Giant], library: [Forest, Plains] }
  B: { battlefield: [2 Island, Jace Beleren], hand: [Swat Away] }
steps:
  - illegal: { by: B, cast: Swat Away, targets: [Hill Giant] }
  - fork: Only a planeswalker is attacked
    do:
      - attack: [{ Hill Giant: Jace Beleren }]
      - illegal: { by: B, cast: Swat Away, targets: [Hill Giant] }
  - attack: [{ Hill Giant: B }]
  - { by: B, cast: Swat Away, targets: [Hill Giant] }
  - fork: Bottom
    do:
      - answer: { A: [{ option: bottom }] }
      - resolve: all
      - expect: { A: { library: [Forest, Plains, Hill Giant] } }
  - answer: { A: [{ option: top }] }
  - resolve: all
  - expect: { A: { library: [Hill Giant, Forest, Plains] } }
---
name: "Swat Away removes a spell that cannot be countered, but no noncreature permanent"
setup:
  A: { battlefield: [2 Mountain, Glorious Anthem], hand: [Hexing Squelcher] }
  B: { battlefield: [4 Island], hand: [Swat Away] }
steps:
  - cast: Hexing Squelcher
  - illegal: { by: B, cast: Swat Away, targets: [Glorious Anthem] }
  - { by: B, cast: Swat Away, targets: [Hexing Squelcher] }
  - answer: { A: [{ option: top }] }
  - resolve: top
  - expect: { stack: 0, A: { graveyard: 0, library: [Hexing Squelcher] } }
---
name: Swat Away is no cheaper for the attacking player
setup:
  A: { battlefield: [2 Island, Hill Giant], hand: [Swat Away] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - attack: [Hill Giant]
  - illegal: { cast: Swat Away, targets: [Grizzly Bears] }

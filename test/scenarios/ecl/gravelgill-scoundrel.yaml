name: Gravelgill Scoundrel may tap another creature to be unblockable
setup:
  A: { battlefield: [Gravelgill Scoundrel, { card: Grizzly Bears, sick: true }, Savannah Lions] }
  B: { battlefield: [Hill Giant] }
steps:
  - attack: [Gravelgill Scoundrel]
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - block: { Hill Giant: Gravelgill Scoundrel }
      - goto: main2
      - expect: { A: { graveyard: { Gravelgill Scoundrel: 1 } } }
  - answer: { A: [true, Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Gravelgill Scoundrel: { tapped: false }, Grizzly Bears: { tapped: true } } }
  - illegal: { block: { Hill Giant: Gravelgill Scoundrel } }
  - goto: main2
  - expect: { B: { life: 19 } }
  - goto: { turn: 3, step: main1 }
  - { attack: [Gravelgill Scoundrel], answers: [false] }
  - resolve: all
  - block: { Hill Giant: Gravelgill Scoundrel }
  - goto: main2
  - expect: { B: { life: 19 } }
---
name: Gravelgill Scoundrel cannot tap itself or a tapped attacker
setup:
  A: { battlefield: [Gravelgill Scoundrel, Grizzly Bears] }
  B: { battlefield: [Savannah Lions] }
steps:
  - attack: [Gravelgill Scoundrel, Grizzly Bears]
  - resolve: all
  - block: { Savannah Lions: Gravelgill Scoundrel }
  - goto: main2
  - expect: { B: { life: 18, graveyard: { Savannah Lions: 1 } } }

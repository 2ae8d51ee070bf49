name: "Sting-Slinger pays mana, a tap and a blight to hit the opponent, on any turn"
setup:
  turn: 2
  active: B
  A: { battlefield: [Sting-Slinger, Grizzly Bears, 4 Mountain] }
steps:
  - { by: A, activate: Sting-Slinger, answers: [Grizzly Bears] }
  - expect: { B: { life: 20 }, cards: { Sting-Slinger: { tapped: true }, Grizzly Bears: { pt: 1/1 } } }
  - illegal: { by: A, activate: Sting-Slinger, answers: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 18 } }

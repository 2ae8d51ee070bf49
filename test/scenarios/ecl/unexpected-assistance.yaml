name: "Unexpected Assistance is convoked, draws three and then discards one"
setup:
  turn: 2
  active: B
  A:
    battlefield: [Island, 3 Wastes, Wind Drake, Grizzly Bears]
    hand: [Unexpected Assistance]
    library: [Forest, Shock, Plains, Mountain]
  B: {}
steps:
  - illegal: { by: A, cast: Unexpected Assistance, pay: [Island, Wastes, Wastes, Wastes, Grizzly Bears] }
  - { by: A, cast: Unexpected Assistance, pay: [Island, Wastes, Wastes, Wind Drake, Grizzly Bears], answers: [Plains] }
  - resolve: all
  - expect: { A: { hand: { Forest: 1, Shock: 1 }, graveyard: { Plains: 1 }, library: [Mountain] } }

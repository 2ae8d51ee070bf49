name: "Wanderwine Farewell makes a Merfolk for each permanent returned, if a Merfolk remains"
setup:
  A: { battlefield: [6 Island, Silvergill Mentor], hand: [Wanderwine Farewell] }
  B: { battlefield: [{ card: Grizzly Bears, token: true }, Glorious Anthem, Hill Giant, Mountain], hand: [Lightning Bolt] }
steps:
  - illegal: { cast: Wanderwine Farewell, targets: [Mountain] }
  - illegal: { cast: Wanderwine Farewell, targets: [Grizzly Bears, Glorious Anthem, Hill Giant] }
  - fork: One target
    do:
      - { cast: Wanderwine Farewell, targets: [Hill Giant], pay: [Island, Island, Island, Island, Island, Island, Silvergill Mentor] }
      - resolve: all
      - expect: { A: { battlefield: { Merfolk Token: 1 } } }
  - fork: The only Merfolk is returned
    do:
      - { cast: Wanderwine Farewell, targets: [Silvergill Mentor, Hill Giant], pay: [Island, Island, Island, Island, Island, Island, Silvergill Mentor] }
      - resolve: all
      - expect: { A: { hand: { Silvergill Mentor: 1 }, battlefield: { Merfolk Token: 0 } }, B: { hand: { Hill Giant: 1 } } }
  - { cast: Wanderwine Farewell, targets: [Grizzly Bears, Glorious Anthem], pay: [Island, Island, Island, Island, Island, Island, Silvergill Mentor] }
  - fork: One target dies
    do:
      - { by: B, cast: Lightning Bolt, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { battlefield: { Merfolk Token: 1 } } }
  - resolve: all
  - expect:
      A: { battlefield: { Merfolk Token: 2 } }
      B: { hand: { Glorious Anthem: 1 }, battlefield: { Grizzly Bears: 0 } }
      cards: { Merfolk Token: { pt: 1/1, is: [white, blue] } }

name: "Silvergill Mentor costs two more unless a Merfolk is beheld, and makes a Merfolk"
setup:
  A: { battlefield: [4 Island, Wanderbrine Preacher], hand: [Silvergill Mentor] }
  B: {}
steps:
  - fork: Paying
    do:
      - illegal: { cast: Silvergill Mentor, pay: [Island, Island] }
      - { cast: Silvergill Mentor, pay: [Island, Island, Island, Island] }
      - resolve: all
      - expect: { A: { battlefield: { Merfolk Token: 1 } } }
  - { cast: Silvergill Mentor, using: [behold], answers: [Wanderbrine Preacher], pay: [Island, Island] }
  - resolve: all
  - expect: { cards: { Wanderbrine Preacher: { tapped: false }, Merfolk Token: { pt: 1/1, is: [white, blue] } } }
---
name: Silvergill Mentor cannot behold itself or an opponent's Merfolk
setup:
  A: { battlefield: [3 Island, Grizzly Bears], hand: [Silvergill Mentor] }
  B: { battlefield: [Wanderbrine Preacher] }
steps:
  - illegal: { cast: Silvergill Mentor, using: [behold] }
  - illegal: { cast: Silvergill Mentor }

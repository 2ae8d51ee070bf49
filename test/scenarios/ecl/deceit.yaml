name: Evoked Deceit bounces for blue and takes a nonland card for black
why: "702.74a, 603.4."
setup:
  A: { battlefield: [2 Island, 2 Swamp], hand: [Deceit] }
  B: { battlefield: [Glorious Anthem], hand: [Shock, Grizzly Bears, Plains] }
steps:
  - fork: Blue
    do:
      - { cast: Deceit, using: [evoke], pay: [Island, Island] }
      - resolve: all
        answers: [{ order: ["Deceit: evoke", "Deceit: When this creature enters, if {U}"] }, Glorious Anthem]
      - expect: { A: { graveyard: { Deceit: 1 } }, B: { hand: 4, battlefield: 0 } }
  - fork: One of each
    do:
      - { cast: Deceit, using: [evoke], pay: [Island, Swamp] }
      - resolve: all
      - expect: { A: { graveyard: { Deceit: 1 } }, B: { hand: 3, battlefield: 1 } }
  - { cast: Deceit, using: [evoke], pay: [Swamp, Swamp] }
  - { resolve: all, answers: [{ order: ["Deceit: When this creature enters, if {B}", "Deceit: evoke"] }, Shock] }
  - expect: { A: { graveyard: { Deceit: 1 } }, B: { hand: 2, graveyard: { Shock: 1 }, battlefield: 1 } }
---
name: Deceit paid in both colours can bounce a permanent and then take it
why: "The Giant is the only nonland card, so no pick is asked."
setup:
  A: { battlefield: [2 Island, 4 Swamp], hand: [Deceit] }
  B: { battlefield: [Hill Giant], hand: [Plains] }
steps:
  - cast: Deceit
  - resolve: all
    answers:
      - order: ["Deceit: When this creature enters, if {B}", "Deceit: When this creature enters, if {U}"]
      - Hill Giant
  - expect: { A: { battlefield: { Deceit: 1 } }, B: { hand: { Plains: 1 }, graveyard: { Hill Giant: 1 } } }
---
name: Deceit cannot bounce itself or a land
setup:
  A: { battlefield: [6 Island], hand: [Deceit] }
  B: { battlefield: [Plains], hand: [Shock] }
steps:
  - cast: Deceit
  - resolve: all
  - expect: { A: { battlefield: 7 }, B: { battlefield: 1, hand: 1 } }

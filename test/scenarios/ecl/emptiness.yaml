name: Evoked Emptiness revives a cheap creature for white and shrinks one for black
why: "702.74a, 603.4. The Drake is the only legal card to return."
setup:
  A: { battlefield: [2 Plains, 2 Swamp], hand: [Emptiness], graveyard: [Hill Giant, Wind Drake, Glorious Anthem] }
  B: { battlefield: [Craw Wurm], graveyard: [Grizzly Bears] }
steps:
  - fork: White
    do:
      - { cast: Emptiness, using: [evoke], pay: [Plains, Plains] }
      - { resolve: all, answers: [{ order: ["Emptiness: evoke", "Emptiness: When this creature enters, if {W}"] }] }
      - expect: { A: { battlefield: { Wind Drake: 1 }, graveyard: { Emptiness: 1 } }, cards: { Craw Wurm: { pt: 6/4 } } }
  - fork: One of each
    do:
      - { cast: Emptiness, using: [evoke], pay: [Plains, Swamp] }
      - resolve: all
      - expect: { A: { graveyard: 4 }, cards: { Craw Wurm: { pt: 6/4 } } }
  - { cast: Emptiness, using: [evoke], pay: [Swamp, Swamp] }
  - resolve: all
    answers: [{ order: ["Emptiness: When this creature enters, if {B}", "Emptiness: evoke"] }, Craw Wurm]
  - expect: { A: { graveyard: 4 }, cards: { Craw Wurm: { pt: 3/1, counters: { "-1/-1": 3 } } } }
---
name: Emptiness paid in both colours stays, and forgets the mana when blinked
why: "400.7."
setup:
  A:
    battlefield: [6 Plains, 2 Swamp]
    hand: [Emptiness, Momentary Blink]
    graveyard: [Wind Drake, Grizzly Bears]
  B: {}
steps:
  - { cast: Emptiness, pay: [Plains, Plains, Plains, Plains, Swamp, Swamp] }
  - resolve: all
    answers:
      - order: ["Emptiness: When this creature enters, if {W}", "Emptiness: When this creature enters, if {B}"]
      - Wind Drake
      - []
  - expect: { A: { battlefield: { Wind Drake: 1, Grizzly Bears: 0 } }, cards: { Emptiness: { pt: 3/5 } } }
  - { cast: Momentary Blink, targets: [Emptiness] }
  - resolve: top
  - expect: { stack: 0, A: { battlefield: { Emptiness: 1 } } }

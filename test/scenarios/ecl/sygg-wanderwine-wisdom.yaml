name: Sygg lets a creature draw on hitting a player or planeswalker this turn
setup:
  A: { battlefield: [2 Island, Grizzly Bears], hand: ["Sygg, Wanderwine Wisdom"] }
  B: { battlefield: [Jace Beleren, Wall of Stone] }
steps:
  - { cast: "Sygg, Wanderwine Wisdom", answers: [Grizzly Bears] }
  - resolve: all
  - fork: A planeswalker
    do:
      - attack: [{ Grizzly Bears: Jace Beleren }]
      - goto: main2
      - expect: { A: { hand: 1 } }
  - fork: Blocked
    do:
      - attack: [{ Grizzly Bears: B }]
      - block: { Wall of Stone: Grizzly Bears }
      - goto: main2
      - expect: { A: { hand: 0 } }
  - attack: [{ Grizzly Bears: B }]
  - goto: main2
  - expect: { A: { hand: 1 } }
  - goto: { turn: 3, step: main1 }
  - resolve: all
  - attack: [{ Grizzly Bears: B }, { "Sygg, Wanderwine Wisdom": B }]
  - illegal: { block: { Wall of Stone: "Sygg, Wanderwine Wisdom" } }
  - goto: main2
  - expect: { A: { hand: 2 }, B: { life: 14 } }
---
name: "Sygg transforms to give protection from colours until its controller's next turn, and back to give the draw"
why: "702.16b, 702.16c, 702.16e, 702.16f."
setup:
  turn: 3
  step: upkeep
  A:
    battlefield: ["Sygg, Wanderwine Wisdom", Grizzly Bears, { card: Holy Strength, attachedTo: Grizzly Bears }, Plains, Island]
  B: { battlefield: [Hill Giant, Ornithopter, 2 Mountain], hand: [Shock] }
steps:
  - goto: main1
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { battlefield: { "Sygg, Wanderwine Wisdom": 1 } } }
  - answer: { A: [true, Grizzly Bears] }
  - resolve: all
  - expect:
      A: { graveyard: { Holy Strength: 1 } }
      cards: { "Sygg, Wanderbrine Shield": { is: [white, Rogue], isNot: [blue] } }
  - illegal: { by: B, cast: Shock, targets: [Grizzly Bears] }
  - attack: [Grizzly Bears, "Sygg, Wanderbrine Shield"]
  - illegal: { block: { Hill Giant: Grizzly Bears } }
  - illegal: { block: { Ornithopter: "Sygg, Wanderbrine Shield" } }
  - block: { Ornithopter: Grizzly Bears }
  - goto: main2
  - expect: { B: { life: 18 } }
  - goto: { turn: 4, step: end }
  - illegal: { by: B, cast: Shock, targets: [Grizzly Bears] }
  - goto: { turn: 5, step: upkeep }
  - fork: The protection has ended
    do:
      - { by: B, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { graveyard: { Grizzly Bears: 1 } } }
  - goto: main1
  - answer: { A: [true, "Sygg, Wanderwine Wisdom"] }
  - resolve: all
  - attack: ["Sygg, Wanderwine Wisdom"]
  - goto: main2
  - expect: { A: { hand: 3 }, B: { life: 16 } }
---
name: Sygg's protection prevents damage from a coloured spell that does not target
why: "702.16e."
setup:
  turn: 3
  step: upkeep
  A: { battlefield: ["Sygg, Wanderwine Wisdom", Grizzly Bears, Plains, 2 Mountain], hand: [Pyroclasm] }
  B: {}
steps:
  - goto: main1
  - answer: { A: [true, Grizzly Bears] }
  - resolve: all
  - cast: Pyroclasm
  - resolve: all
  - expect: { A: { graveyard: { "Sygg, Wanderwine Wisdom": 1 } }, cards: { Grizzly Bears: { damage: 0 } } }

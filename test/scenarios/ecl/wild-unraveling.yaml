name: Wild Unraveling counters a spell for a blight or one more mana
setup:
  A: { battlefield: [2 Forest], hand: [Grizzly Bears] }
  B: { battlefield: [3 Island, Hill Giant, Savannah Lions], hand: [Wild Unraveling] }
steps:
  - cast: Grizzly Bears
  - illegal: { by: B, cast: Wild Unraveling, targets: [Grizzly Bears], pay: [Island, Island] }
  - fork: Paying
    do:
      - { by: B, cast: Wild Unraveling, targets: [Grizzly Bears], pay: [Island, Island, Island] }
      - resolve: all
      - expect: { A: { graveyard: { Grizzly Bears: 1 } }, cards: { Hill Giant: { pt: 3/3 } } }
  - { by: B, cast: Wild Unraveling, targets: [Grizzly Bears], using: [blight], answers: [Hill Giant], pay: [Island, Island] }
  - expect: { cards: { Hill Giant: { counters: { "-1/-1": 2 } } } }
  - resolve: all
  - expect: { A: { graveyard: { Grizzly Bears: 1 } } }
---
name: Wild Unraveling cannot be cast with two lands and no creature
why: "701.68b."
setup:
  A: { battlefield: [2 Forest, Hill Giant], hand: [Grizzly Bears] }
  B: { battlefield: [2 Island], hand: [Wild Unraveling] }
steps:
  - cast: Grizzly Bears
  - illegal: { by: B, cast: Wild Unraveling, targets: [Grizzly Bears] }
  - illegal: { by: B, cast: Wild Unraveling, targets: [Grizzly Bears], using: [blight] }

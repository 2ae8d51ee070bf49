name: "Burning Curiosity exiles two cards, or three with the blight, to play through its caster's next turn"
setup:
  A: { battlefield: [Hill Giant, 4 Mountain], hand: [Burning Curiosity], library: [Shock, Forest, Raging Goblin, 10 Wastes] }
steps:
  - fork: With the blight
    do:
      - { cast: Burning Curiosity, using: [blight] }
      - resolve: all
      - expect: { A: { exile: 3 }, cards: { Hill Giant: { pt: 2/2 } } }
      - cast: Raging Goblin
      - resolve: all
      - expect: { A: { exile: 2, battlefield: { Raging Goblin: 1 } } }
  - cast: Burning Curiosity
  - resolve: all
  - expect: { A: { exile: 2, library: [Raging Goblin] }, cards: { Hill Giant: { pt: 3/3 } } }
  - goto: { turn: 3, step: upkeep }
  - illegal: { play: Forest }
  - goto: main1
  - play: Forest
  - goto: end
  - fork: The last chance
    do:
      - { cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - goto: { turn: 4, step: upkeep }
  - illegal: { by: A, cast: Shock, targets: [B] }

name: Goblin Tomb Raider is bigger and hasty only while its controller has an artifact
why: "506.4. Losing haste does not take it out of combat."
setup:
  A: { battlefield: [Mountain], hand: [Goblin Tomb Raider, Great Furnace] }
  B: { battlefield: [Ornithopter, 2 Mountain], hand: [Shatter] }
steps:
  - cast: Goblin Tomb Raider
  - resolve: all
  - expect: { cards: { Goblin Tomb Raider: { pt: 1/2 } } }
  - illegal: { attack: [Goblin Tomb Raider] }
  - play: Great Furnace
  - expect: { cards: { Goblin Tomb Raider: { pt: 2/2 } } }
  - attack: [Goblin Tomb Raider]
  - { by: B, cast: Shatter, targets: [Great Furnace] }
  - goto: main2
  - expect: { B: { life: 19 }, cards: { Goblin Tomb Raider: { pt: 1/2, lacks: [haste] } } }

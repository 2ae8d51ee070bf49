name: A kicked Goblin Bushwhacker pumps and hastes the creatures that are there as it resolves
why: "603.4, 611.2c."
setup:
  A: { battlefield: [{ card: Grizzly Bears, sick: true }, 2 Mountain, 2 Plains], hand: [Goblin Bushwhacker, Ornithopter, Momentary Blink] }
  B: { battlefield: [Hill Giant] }
steps:
  - fork: Not kicked
    do:
      - cast: Goblin Bushwhacker
      - resolve: top
      - expect: { stack: 0, cards: { Goblin Bushwhacker: { pt: 1/1, lacks: [haste] } } }
  - { cast: Goblin Bushwhacker, using: [kicker] }
  - resolve: all
  - fork: "Blinked, it is no longer kicked"
    do:
      - { cast: Momentary Blink, targets: [Goblin Bushwhacker] }
      - resolve: all
      - expect: { cards: { Goblin Bushwhacker: { pt: 1/1, lacks: [haste] }, Grizzly Bears: { pt: 3/2 } } }
  - cast: Ornithopter
  - resolve: all
  - expect: { cards: { Ornithopter: { pt: 0/2, lacks: [haste] }, Hill Giant: { pt: 3/3 } } }
  - attack: [Goblin Bushwhacker, Grizzly Bears]
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 15 }, cards: { Grizzly Bears: { pt: 2/2, lacks: [haste] } } }

name: Assert Perfection pumps first, then deals one-way damage
why: "608.2b. With either target gone there is no damage."
setup:
  A: { battlefield: [Grizzly Bears, Savannah Lions, 2 Forest], hand: [Assert Perfection] }
  B: { battlefield: [Hill Giant, Island], hand: [Unsummon] }
steps:
  - illegal: { cast: Assert Perfection, targets: [Hill Giant] }
  - illegal: { cast: Assert Perfection, targets: [Grizzly Bears, Savannah Lions] }
  - fork: No second target
    do:
      - { cast: Assert Perfection, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 3/2 }, Hill Giant: { damage: 0 } } }
  - { cast: Assert Perfection, targets: [Grizzly Bears, Hill Giant] }
  - fork: The first target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { cards: { Hill Giant: { damage: 0 } } }
  - fork: The second target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 3/2 } } }
  - resolve: all
  - expect: { B: { graveyard: { Hill Giant: 1 } }, cards: { Grizzly Bears: { pt: 3/2, damage: 0 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

name: Reckless Ransacking pumps for the turn and gives its caster a Treasure if it resolves
setup:
  A: { battlefield: [2 Mountain], hand: [Reckless Ransacking] }
  B: { battlefield: [Grizzly Bears, Island], hand: [Unsummon] }
steps:
  - { cast: Reckless Ransacking, targets: [Grizzly Bears] }
  - fork: The target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { battlefield: { Treasure Token: 0 } } }
  - resolve: all
  - expect: { A: { battlefield: { Treasure Token: 1 } }, cards: { Grizzly Bears: { pt: 5/4 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

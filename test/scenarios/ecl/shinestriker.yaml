name: "Shinestriker draws for each colour among its controller's permanents, and flies"
setup:
  A: { battlefield: [6 Island, Forest, Boggart Cursecrafter, Raging Goblin, Ornithopter], hand: [Shinestriker] }
  B: { battlefield: [Grizzly Bears, Island], hand: [Unsummon] }
steps:
  - cast: Shinestriker
  - resolve: top
  - fork: It leaves in response
    do:
      - { by: B, cast: Unsummon, targets: [Shinestriker] }
      - resolve: all
      - expect: { A: { hand: { Wastes: 2 } } }
  - resolve: all
  - expect: { A: { hand: 3 } }
  - goto: { turn: 3, step: main1 }
  - attack: [Shinestriker]
  - illegal: { block: { Grizzly Bears: Shinestriker } }

name: Explosive Prodigy counts its controller's colours as the trigger resolves
setup:
  A: { battlefield: [Grizzly Bears, Giant Spider, Glorious Anthem, Ornithopter, 2 Mountain], hand: [Explosive Prodigy] }
  B: { battlefield: [Wall of Stone, Island], hand: [Unsummon] }
steps:
  - cast: Explosive Prodigy
  - resolve: top
  - fork: Red leaves in response
    do:
      - { by: B, cast: Unsummon, targets: [Explosive Prodigy] }
      - resolve: all
      - expect: { cards: { Wall of Stone: { damage: 2 } } }
  - resolve: all
  - expect: { cards: { Wall of Stone: { damage: 3 } } }

name: Noggle Robber makes a Treasure on entering and on dying, but not on exile
setup:
  A: { battlefield: [Mountain, 2 Forest], hand: [Noggle Robber, Savannah Lions] }
  B: { battlefield: [Mountain, Plains], hand: [Lightning Bolt, Swords to Plowshares] }
steps:
  - cast: Noggle Robber
  - resolve: all
  - fork: Exiled
    do:
      - { by: B, cast: Swords to Plowshares, targets: [Noggle Robber] }
      - resolve: all
      - expect: { A: { battlefield: { Treasure Token: 1 } } }
  - { by: B, cast: Lightning Bolt, targets: [Noggle Robber] }
  - resolve: all
  - expect: { A: { battlefield: { Treasure Token: 2 } } }
  - cast: Savannah Lions
  - expect: { A: { battlefield: { Treasure Token: 1 } } }

name: Summit Sentinel draws for its controller only when it dies
setup:
  A: { battlefield: [{ card: Summit Sentinel, owner: B }, Grizzly Bears] }
  B: { battlefield: [Mountain, Plains], hand: [Lightning Bolt, Swords to Plowshares] }
steps:
  - fork: Exiled
    do:
      - { by: B, cast: Swords to Plowshares, targets: [Summit Sentinel] }
      - resolve: all
      - expect: { A: { hand: 0 } }
  - fork: Another creature dies
    do:
      - { by: B, cast: Lightning Bolt, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 0 } }
  - { by: B, cast: Lightning Bolt, targets: [Summit Sentinel] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { hand: 1, graveyard: { Summit Sentinel: 1 } } }

name: Trystan's Command copies, returns one or two cards, destroys, and pumps and untaps
setup:
  A:
    battlefield: [3 Swamp, 3 Forest, Safewright Cavalry, { card: Grizzly Bears, tapped: true }]
    hand: [Trystan's Command]
    graveyard: [Plains, Craw Wurm, Wind Drake, Shock]
  B: { battlefield: [{ card: Dawn's Light Archer, tapped: true }, Raiding Schemes, Great Furnace], graveyard: [Island] }
steps:
  - illegal: { cast: Trystan's Command, modes: [1, 4], targets: [Grizzly Bears, A] }
  - illegal: { cast: Trystan's Command, modes: [1, 4], targets: [Dawn's Light Archer, A] }
  - illegal: { cast: Trystan's Command, modes: [2, 4], targets: [Shock, A] }
  - illegal: { cast: Trystan's Command, modes: [2, 4], targets: [Island, A] }
  - illegal: { cast: Trystan's Command, modes: [2, 4], targets: [A] }
  - illegal: { cast: Trystan's Command, modes: [2, 4], targets: [Plains, Craw Wurm, Wind Drake, A] }
  - illegal: { cast: Trystan's Command, modes: [3, 4], targets: [Great Furnace, A] }
  - fork: Two cards and a creature
    do:
      - { cast: Trystan's Command, modes: [2, 3], targets: [Plains, Craw Wurm, Dawn's Light Archer] }
      - resolve: all
      - expect: { A: { hand: { Plains: 1, Craw Wurm: 1 } }, B: { graveyard: { Dawn's Light Archer: 1 } } }
  - fork: One card and an enchantment
    do:
      - { cast: Trystan's Command, modes: [2, 3], targets: [Plains, Raiding Schemes] }
      - resolve: all
      - expect: { A: { hand: 1 }, B: { graveyard: { Raiding Schemes: 1 } } }
  - { cast: Trystan's Command, modes: [1, 4], targets: [Safewright Cavalry, A] }
  - resolve: all
  - expect:
      A: { battlefield: { Safewright Cavalry: 2 } }
      cards:
        Grizzly Bears: { pt: 5/5, tapped: false }
        Dawn's Light Archer: { pt: 4/2, tapped: true }
        Forest: { tapped: true }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

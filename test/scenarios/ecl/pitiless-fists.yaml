name: Pitiless Fists makes its controller's creature fight with the bonus
why: "701.14a, 701.14b, 608.2h."
setup:
  A: { battlefield: [Grizzly Bears, 4 Forest], hand: [Pitiless Fists] }
  B: { battlefield: [Hill Giant, 2 Plains, Island], hand: [Disenchant, Unsummon] }
steps:
  - illegal: { cast: Pitiless Fists, targets: [Hill Giant] }
  - { cast: Pitiless Fists, targets: [Grizzly Bears] }
  - fork: No fight
    do:
      - { resolve: all, answers: [[]] }
      - expect: { cards: { Grizzly Bears: { pt: 4/4, damage: 0 }, Hill Giant: { damage: 0 } } }
  - { resolve: top, answers: [Hill Giant] }
  - fork: With the Aura gone it fights at its own size
    do:
      - { by: B, cast: Disenchant, targets: [Pitiless Fists] }
      - resolve: all
      - expect: { A: { graveyard: { Grizzly Bears: 1 } }, cards: { Hill Giant: { damage: 2 } } }
  - fork: With the creature gone nothing fights
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { cards: { Hill Giant: { damage: 0 } } }
  - resolve: all
  - expect: { B: { graveyard: { Hill Giant: 1 } }, cards: { Grizzly Bears: { pt: 4/4, damage: 3 } } }

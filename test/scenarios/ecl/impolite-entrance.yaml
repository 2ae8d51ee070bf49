name: "Impolite Entrance gives trample and haste for the turn, and draws only if it resolves"
setup:
  A: { battlefield: [{ card: Craw Wurm, sick: true }, Mountain], hand: [Impolite Entrance] }
  B: { battlefield: [Grizzly Bears, Island], hand: [Unsummon] }
steps:
  - { cast: Impolite Entrance, targets: [Craw Wurm] }
  - fork: The target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Craw Wurm] }
      - resolve: all
      - expect: { A: { library: 30 } }
  - resolve: all
  - attack: [Craw Wurm]
  - block: { Grizzly Bears: Craw Wurm }
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { hand: 1 }, B: { life: 16 }, cards: { Craw Wurm: { lacks: [trample, haste] } } }

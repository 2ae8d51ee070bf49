name: Requiting Hex destroys a cheap creature and gains life only for the blight
setup:
  A: { battlefield: [Hill Giant, Swamp], hand: [Requiting Hex] }
  B: { battlefield: [Grizzly Bears, Wind Drake, Island], hand: [Unsummon] }
steps:
  - illegal: { cast: Requiting Hex, targets: [Wind Drake] }
  - fork: No blight
    do:
      - { cast: Requiting Hex, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { life: 20 }, B: { graveyard: { Grizzly Bears: 1 } }, cards: { Hill Giant: { pt: 3/3 } } }
  - { cast: Requiting Hex, using: [blight], targets: [Grizzly Bears] }
  - fork: No life when the target is gone
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { life: 20 }, cards: { Hill Giant: { pt: 2/2 } } }
  - resolve: all
  - expect: { A: { life: 22 }, B: { graveyard: { Grizzly Bears: 1 } }, cards: { Hill Giant: { pt: 2/2 } } }

name: Glister Bairn pumps another friendly creature by the colours on resolution, on its own turn
why: "The Lions are the only legal target."
setup:
  A: { battlefield: [Glister Bairn, Savannah Lions] }
  B: { battlefield: [Hill Giant, Island], hand: [Unsummon] }
steps:
  - goto: beginCombat
  - fork: The Bairn leaves in response
    do:
      - { by: B, cast: Unsummon, targets: [Glister Bairn] }
      - resolve: all
      - expect: { cards: { Savannah Lions: { pt: 3/2 } } }
  - resolve: all
  - expect: { cards: { Savannah Lions: { pt: 5/4 }, Glister Bairn: { pt: 1/4 } } }
  - goto: { turn: 2, step: beginCombat }
  - expect: { stack: 0, cards: { Savannah Lions: { pt: 2/1 } } }

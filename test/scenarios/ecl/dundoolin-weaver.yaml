name: Dundoolin Weaver needs three creatures both when it enters and on resolution
why: "603.4. The land is the only legal target, so none is asked for."
setup:
  A:
    battlefield: [2 Forest, Grizzly Bears, Savannah Lions]
    hand: [Dundoolin Weaver]
    graveyard: [Divination, Plains]
  B: { battlefield: [Island, Hill Giant], hand: [Unsummon], graveyard: [Craw Wurm] }
steps:
  - cast: Dundoolin Weaver
  - fork: Two creatures as it enters
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: top
      - resolve: top
      - expect: { stack: 0, A: { graveyard: 2 } }
  - resolve: top
  - expect: { stack: [Dundoolin Weaver] }
  - fork: Two creatures on resolution
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { graveyard: 2 } }
  - resolve: all
  - expect: { A: { hand: { Plains: 1 }, graveyard: 1 } }

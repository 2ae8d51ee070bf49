name: Selfless Safewright is convoked in response and shields other permanents of one type
why: "702.51a. The type is chosen as the trigger resolves."
setup:
  turn: 2
  active: B
  A:
    battlefield: [Safewright Cavalry, Grizzly Bears, Firdoch Core, 3 Plains]
    hand: [Selfless Safewright]
  B: { battlefield: [Dawn's Light Archer, 3 Swamp], hand: [Murder] }
steps:
  - { cast: Murder, targets: [Safewright Cavalry] }
  - { by: A, cast: Selfless Safewright, pay: [Safewright Cavalry, Grizzly Bears, Plains, Plains, Plains] }
  - resolve: top
  - expect: { stack: [Selfless Safewright, Murder], cards: { Grizzly Bears: { tapped: true } } }
  - fork: Another type
    do:
      - answer: { A: [{ type: Bear }] }
      - resolve: all
      - expect: { A: { graveyard: { Safewright Cavalry: 1 } }, cards: { Grizzly Bears: { has: [hexproof] } } }
  - answer: { A: [{ type: Elf }] }
  - resolve: all
  - expect:
      cards:
        Safewright Cavalry: { has: [hexproof, indestructible] }
        Firdoch Core: { has: [hexproof, indestructible] }
        Selfless Safewright: { lacks: [hexproof, indestructible] }
        Grizzly Bears: { lacks: [hexproof, indestructible] }
        Dawn's Light Archer: { lacks: [hexproof, indestructible] }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Safewright Cavalry: { lacks: [hexproof, indestructible] } } }

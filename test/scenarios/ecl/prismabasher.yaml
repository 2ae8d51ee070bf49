name: Prismabasher counts colours once for its targets and again for the bonus
setup:
  A: { battlefield: [6 Forest, Savannah Lions, Grizzly Bears], hand: [Prismabasher] }
  B: { battlefield: [Hill Giant, Mountain], hand: [Shock] }
steps:
  - cast: Prismabasher
  - fork: Fewer targets get the same bonus
    do:
      - { resolve: all, answers: [[Savannah Lions]] }
      - expect: { cards: { Savannah Lions: { pt: 4/3 }, Prismabasher: { pt: 6/6 } } }
  - { resolve: top, answers: [[Grizzly Bears, Prismabasher]] }
  - fork: A colour is lost in response
    do:
      - { by: B, cast: Shock, targets: [Savannah Lions] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Prismabasher: { pt: 7/7 } } }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4 }, Prismabasher: { pt: 8/8 }, Savannah Lions: { pt: 2/1 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }
---
name: Prismabasher tramples over a blocker
setup:
  A: { battlefield: [Prismabasher] }
  B: { battlefield: [Savannah Lions] }
steps:
  - attack: [Prismabasher]
  - block: { Savannah Lions: Prismabasher }
  - goto: endCombat
  - expect: { B: { life: 15, graveyard: { Savannah Lions: 1 } } }

name: Noggle the Mind flashes in and makes a colourless 1/1 Noggle with no abilities
why: "205.1a, 613.4b."
setup:
  turn: 2
  active: B
  A: { battlefield: [2 Island, Grizzly Bears], hand: [Noggle the Mind] }
  B:
    battlefield: [{ card: Serra Angel, counters: { "+1/+1": 1 } }, Ornithopter, Mischievous Sneakling, 2 Plains]
    hand: [Disenchant]
steps:
  - fork: It stays an artifact
    do:
      - { by: A, cast: Noggle the Mind, targets: [Ornithopter] }
      - resolve: all
      - expect: { cards: { Ornithopter: { pt: 1/1, is: [Artifact, Creature, Noggle], isNot: [Thopter] } } }
  - fork: A changeling
    do:
      - { by: A, cast: Noggle the Mind, targets: [Mischievous Sneakling] }
      - resolve: all
      - expect: { cards: { Mischievous Sneakling: { is: [Noggle], isNot: [Elf, Shapeshifter, white, blue, black, red, green] } } }
  - attack: [Serra Angel]
  - { by: A, cast: Noggle the Mind, targets: [Serra Angel] }
  - resolve: all
  - expect: { cards: { Serra Angel: { pt: 2/2, is: [Noggle], isNot: [Angel, white], lacks: [flying, vigilance] } } }
  - block: { Grizzly Bears: Serra Angel }
  - { cast: Disenchant, targets: [Noggle the Mind] }
  - resolve: all
  - expect: { cards: { Serra Angel: { pt: 5/5, is: [Angel, white], has: [flying] } } }

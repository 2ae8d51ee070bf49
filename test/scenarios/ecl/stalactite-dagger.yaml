name: "Stalactite Dagger makes a changeling, and gives its bearer size and every creature type"
setup:
  A: { battlefield: [6 Wastes, Grizzly Bears, Champion of the Clachan], hand: [Stalactite Dagger] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Stalactite Dagger
  - resolve: all
  - expect: { cards: { Shapeshifter Token: { pt: 2/2, is: [Elf], isNot: [white, blue, black, red, green] } } }
  - illegal: { activate: Stalactite Dagger, targets: [Hill Giant] }
  - { activate: Stalactite Dagger, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4, is: [Kithkin, Goblin], lacks: [changeling] } } }
  - fork: Not in the end step
    do:
      - goto: end
      - illegal: { activate: Stalactite Dagger, targets: [Shapeshifter Token] }
  - { activate: Stalactite Dagger, targets: [Shapeshifter Token] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 2/2, isNot: [Kithkin] }, Shapeshifter Token: { pt: 3/3 } } }

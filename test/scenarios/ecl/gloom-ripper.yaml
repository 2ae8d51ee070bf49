name: Gloom Ripper counts its controller's Elves and Elf cards as the trigger resolves
why: "608.2h. The number is fixed once, on resolution."
setup:
  A: { battlefield: [Grizzly Bears, { card: Llanowar Elves, tapped: true }, 5 Swamp], hand: [Gloom Ripper], graveyard: [Nameless Inversion] }
  B: { battlefield: [Craw Wurm, Scarblade Scout, Island], hand: [Unsummon], graveyard: [Iron-Shield Elf] }
steps:
  - cast: Gloom Ripper
  - fork: No second target
    do:
      - { resolve: all, answers: [Gloom Ripper, []] }
      - expect: { cards: { Gloom Ripper: { pt: 7/4 }, Craw Wurm: { pt: 6/4 } } }
  - { resolve: top, answers: [Grizzly Bears, Craw Wurm] }
  - fork: An Elf leaves in response
    do:
      - { by: B, cast: Unsummon, targets: [Gloom Ripper] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 4/2 }, Craw Wurm: { pt: 6/2 } } }
  - fork: The first target leaves in response
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { cards: { Craw Wurm: { pt: 6/1 } } }
  - resolve: all
  - { by: B, cast: Unsummon, targets: [Gloom Ripper] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 5/2 }, Craw Wurm: { pt: 6/1 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 }, Craw Wurm: { pt: 6/4 } } }

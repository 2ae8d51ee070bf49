name: Lys Alana Dignitary costs two with an Elf to behold and four without
setup:
  A: { battlefield: [2 Forest], hand: [Lys Alana Dignitary, Safewright Cavalry] }
  B: { battlefield: [4 Forest], hand: [{ card: Lys Alana Dignitary, as: theirs }, Giant Growth] }
steps:
  - illegal: { cast: Lys Alana Dignitary }
  - { cast: Lys Alana Dignitary, using: [behold] }
  - resolve: all
  - expect: { A: { battlefield: { Lys Alana Dignitary: 1 }, hand: { Safewright Cavalry: 1 } } }
  - goto: { turn: 2, step: main1 }
  - illegal: { cast: theirs, using: [behold] }
  - cast: theirs
  - resolve: all
  - illegal: { cast: Giant Growth, targets: [theirs] }
  - expect: { B: { battlefield: { Lys Alana Dignitary: 1 } } }
---
name: Lys Alana Dignitary makes mana only with an Elf card in its controller's graveyard
setup:
  A: { battlefield: [Lys Alana Dignitary, Morcant's Eyes], hand: [Grizzly Bears], graveyard: [Hill Giant] }
  B: { battlefield: [2 Plains], hand: [Disenchant], graveyard: [Llanowar Elves] }
steps:
  - illegal: { activate: Lys Alana Dignitary }
  - illegal: { cast: Grizzly Bears }
  - { by: B, cast: Disenchant, targets: [Morcant's Eyes] }
  - resolve: all
  - fork: By hand
    do:
      - activate: Lys Alana Dignitary
      - expect: { stack: 0, A: { mana: "{G}{G}" } }
  - cast: Grizzly Bears
  - expect: { stack: [Grizzly Bears], cards: { Lys Alana Dignitary: { tapped: true } } }

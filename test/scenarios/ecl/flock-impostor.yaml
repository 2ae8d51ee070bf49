name: Flock Impostor flashes in to save another creature
setup:
  turn: 2
  active: B
  A: { battlefield: [3 Plains, Grizzly Bears], hand: [Flock Impostor] }
  B: { battlefield: [Mountain, Hill Giant], hand: [Shock] }
steps:
  - { cast: Shock, targets: [Grizzly Bears] }
  - { by: A, cast: Flock Impostor }
  - fork: No target
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { graveyard: { Grizzly Bears: 1 }, hand: 0 } }
  - answer: { A: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { hand: { Grizzly Bears: 1 } }, cards: { Flock Impostor: { pt: 2/2, is: [Elf, Kithkin] } } }
  - goto: { turn: 3, step: main1 }
  - attack: [Flock Impostor]
  - illegal: { block: { Hill Giant: Flock Impostor } }
---
name: Flock Impostor cannot return itself or an opponent's creature
setup:
  A: { battlefield: [3 Plains], hand: [Flock Impostor] }
  B: { battlefield: [Hill Giant] }
steps:
  - cast: Flock Impostor
  - resolve: all
  - expect: { A: { battlefield: { Flock Impostor: 1 } }, B: { battlefield: { Hill Giant: 1 } } }

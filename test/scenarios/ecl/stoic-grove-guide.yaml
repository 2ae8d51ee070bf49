name: Stoic Grove-Guide makes an Elf only from the graveyard and at sorcery speed
setup:
  A: { battlefield: [Stoic Grove-Guide, 2 Forest] }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - illegal: { activate: Stoic Grove-Guide }
  - { by: B, cast: Murder, targets: [Stoic Grove-Guide] }
  - resolve: all
  - fork: Not on the opponent's turn
    do:
      - goto: { turn: 2, step: main1 }
      - illegal: { by: A, activate: Stoic Grove-Guide }
  - activate: Stoic Grove-Guide
  - expect: { A: { exile: { Stoic Grove-Guide: 1 } } }
  - resolve: all
  - expect: { A: { battlefield: { Elf Token: 1 } }, cards: { Elf Token: { pt: 2/2, is: [black, green, Elf] } } }

name: Flaring Cinder rummages on entering and on its controller's big spells
setup:
  A: { battlefield: [8 Mountain], hand: [Flaring Cinder, Hill Giant, Tweeze, End-Blaze Epiphany, Plains] }
  B: { battlefield: [Wall of Stone, 4 Mountain], hand: [Feed the Flames] }
steps:
  - cast: Flaring Cinder
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: 4, library: 30 } }
  - { resolve: all, answers: [true, Plains] }
  - expect: { A: { hand: 4, library: 29, graveyard: { Plains: 1 } } }
  - fork: Mana value three, and an opponent's spell
    do:
      - { cast: Tweeze, targets: [B] }
      - { by: B, cast: Feed the Flames, targets: [Wall of Stone] }
      - expect: { stack: 2 }
  - fork: X counts on the stack
    do:
      - { cast: End-Blaze Epiphany, x: 3, targets: [Wall of Stone] }
      - expect: { stack: [Flaring Cinder, End-Blaze Epiphany] }
  - cast: Hill Giant
  - { resolve: top, answers: [true, Tweeze] }
  - expect: { stack: [Hill Giant], A: { hand: 3, library: 28 } }
---
name: Flaring Cinder draws nothing with no card to discard
setup:
  A: { battlefield: [3 Island], hand: [Flaring Cinder] }
  B: {}
steps:
  - cast: Flaring Cinder
  - resolve: all
  - expect: { A: { hand: 0, library: 30 } }

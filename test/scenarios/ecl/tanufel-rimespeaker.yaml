name: Tanufel Rimespeaker draws when its controller casts a spell of mana value 4 or more
setup:
  A: { battlefield: [Tanufel Rimespeaker, 4 Mountain, Island], hand: [Hill Giant, Wind Drake] }
  B: { battlefield: [4 Plains], hand: [Appeal to Eirdu] }
steps:
  - fork: Three
    do:
      - cast: Wind Drake
      - expect: { stack: 1 }
  - fork: An opponent's spell
    do:
      - { by: B, cast: Appeal to Eirdu, targets: [Tanufel Rimespeaker] }
      - expect: { stack: 1 }
  - cast: Hill Giant
  - resolve: top
  - expect: { stack: [Hill Giant], A: { hand: { Wastes: 1 } } }

name: Kulrath Mystic grows when its controller casts a spell of mana value 4 or more
why: "202.3e."
setup:
  A: { battlefield: [Kulrath Mystic, 4 Mountain], hand: [Hill Giant, End-Blaze Epiphany] }
  B: { battlefield: [Wall of Stone, 4 Plains], hand: [Appeal to Eirdu] }
steps:
  - fork: An opponent's spell
    do:
      - { by: B, cast: Appeal to Eirdu, targets: [Wall of Stone], pay: [Plains, Plains, Plains, Plains] }
      - expect: { stack: 1 }
  - fork: X makes three
    do:
      - { cast: End-Blaze Epiphany, targets: [Wall of Stone], x: 2 }
      - expect: { stack: 1 }
  - fork: X makes four
    do:
      - { cast: End-Blaze Epiphany, targets: [Wall of Stone], x: 3 }
      - resolve: top
      - expect: { cards: { Kulrath Mystic: { pt: 4/4 } } }
  - cast: Hill Giant
  - resolve: all
  - attack: [Kulrath Mystic]
  - goto: main2
  - expect: { B: { life: 16 }, cards: { Kulrath Mystic: { tapped: false } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Kulrath Mystic: { pt: 2/4, lacks: [vigilance] } } }

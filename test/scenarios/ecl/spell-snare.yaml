name: Spell Snare counters only a spell of mana value exactly 2
why: "202.3e. X counts on the stack; additional costs never do."
setup:
  A: { battlefield: [4 Island, 2 Mountain], hand: [Silvergill Mentor, Wind Drake, Shock, End-Blaze Epiphany] }
  B: { battlefield: [Island, Hill Giant], hand: [Spell Snare] }
steps:
  - fork: One
    do:
      - { cast: Shock, targets: [B] }
      - illegal: { by: B, cast: Spell Snare, targets: [Shock] }
  - fork: Three
    do:
      - cast: Wind Drake
      - illegal: { by: B, cast: Spell Snare, targets: [Wind Drake] }
  - fork: X makes two
    do:
      - { cast: End-Blaze Epiphany, targets: [Hill Giant], x: 1 }
      - { by: B, cast: Spell Snare, targets: [End-Blaze Epiphany] }
      - resolve: all
      - expect: { cards: { Hill Giant: { damage: 0 } } }
  - cast: Silvergill Mentor
  - { by: B, cast: Spell Snare, targets: [Silvergill Mentor] }
  - resolve: all
  - expect: { A: { graveyard: { Silvergill Mentor: 1 }, battlefield: { Merfolk Token: 0 } } }

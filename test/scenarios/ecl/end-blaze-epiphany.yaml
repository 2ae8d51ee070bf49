name: "End-Blaze Epiphany exiles cards for the dead creature's power, and one of them may be played"
why: "603.7b, 608.2h. The count is the creature's last power, not X."
setup:
  A: { battlefield: [5 Mountain], hand: [End-Blaze Epiphany], library: [Shock, Forest, Island, Plains, 10 Wastes] }
  B: { battlefield: [{ card: Grizzly Bears, counters: { "+1/+1": 1 } }] }
steps:
  - illegal: { cast: End-Blaze Epiphany, x: 5, targets: [Grizzly Bears] }
  - { cast: End-Blaze Epiphany, x: 4, targets: [Grizzly Bears] }
  - { resolve: all, answers: [Shock] }
  - expect: { A: { exile: 3, library: [Plains] }, B: { graveyard: { Grizzly Bears: 1 } } }
  - illegal: { play: Forest }
  - goto: { turn: 3, step: end }
  - fork: The last chance
    do:
      - { cast: Shock, targets: [B] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - goto: { turn: 4, step: upkeep }
  - illegal: { by: A, cast: Shock, targets: [B] }
---
name: "End-Blaze Epiphany waits for any death that turn, even with X at zero"
setup:
  A: { battlefield: [2 Mountain], hand: [End-Blaze Epiphany, Shock], library: [Forest, Island, 10 Wastes] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - { cast: End-Blaze Epiphany, x: 0, targets: [Grizzly Bears] }
  - resolve: all
  - fork: Next turn is too late
    do:
      - goto: { turn: 2, step: upkeep }
      - { by: A, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { exile: 0 } }
  - { cast: Shock, targets: [Grizzly Bears] }
  - { resolve: all, answers: [Island] }
  - play: Island
  - expect: { A: { exile: { Forest: 1 }, battlefield: { Island: 1 } } }

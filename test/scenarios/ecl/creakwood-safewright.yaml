name: Creakwood Safewright sheds a counter in its controller's end step while an Elf card is in that graveyard
why: "603.4. The condition is checked again on resolution."
setup:
  A: { battlefield: [2 Swamp], hand: [Creakwood Safewright], graveyard: [Nameless Inversion] }
  B: { battlefield: [Swamp], hand: [Cremate] }
steps:
  - cast: Creakwood Safewright
  - resolve: all
  - expect: { cards: { Creakwood Safewright: { pt: 2/2, counters: { "-1/-1": 3 } } } }
  - goto: end
  - fork: The Elf card is exiled in response
    do:
      - { by: B, cast: Cremate, targets: [Nameless Inversion] }
      - resolve: all
      - expect: { cards: { Creakwood Safewright: { pt: 2/2 } } }
  - resolve: all
  - expect: { cards: { Creakwood Safewright: { pt: 3/3 } } }
  - goto: { turn: 2, step: end }
  - expect: { stack: 0 }
---
name: Creakwood Safewright ignores an opponent's Elf card
setup:
  A: { battlefield: [Creakwood Safewright], graveyard: [Grizzly Bears] }
  B: { graveyard: [Llanowar Elves] }
steps:
  - goto: end
  - expect: { stack: 0, cards: { Creakwood Safewright: { pt: 2/2 } } }
---
name: Creakwood Safewright does not trigger without a -1/-1 counter
setup:
  A: { battlefield: [{ card: Creakwood Safewright, counters: { "+1/+1": 1 } }], graveyard: [Llanowar Elves] }
steps:
  - goto: end
  - expect: { stack: 0, cards: { Creakwood Safewright: { pt: 6/6 } } }

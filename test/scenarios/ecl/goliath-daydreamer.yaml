name: Goliath Daydreamer keeps a resolved spell and recasts it for free on attacking
why: "608.2g. The second cast is not from the hand, so the card then goes to the graveyard."
setup:
  A: { battlefield: [Goliath Daydreamer, 2 Mountain], hand: [{ card: Boulder Dash, as: dash }], exile: [Lightning Bolt] }
steps:
  - { cast: dash, targets: [B, Goliath Daydreamer] }
  - expect: { stack: [Goliath Daydreamer, Boulder Dash] }
  - resolve: all
  - expect: { B: { life: 18 }, cards: { dash: { zone: exile, counters: { dream: 1 } } } }
  - attack: [Goliath Daydreamer]
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - goto: main2
      - illegal: { cast: dash, targets: [B, Goliath Daydreamer] }
  - { resolve: all, answers: [true, dash, B, Goliath Daydreamer] }
  - expect: { B: { life: 16 }, cards: { dash: { zone: graveyard } } }
---
name: "Goliath Daydreamer keeps no spell that fails to resolve, and none of the opponent's"
setup:
  A: { battlefield: [Goliath Daydreamer, Mountain], hand: [Shock] }
  B: { battlefield: [Grizzly Bears, 2 Island], hand: [Counterspell, Unsummon] }
steps:
  - { cast: Shock, targets: [Grizzly Bears] }
  - resolve: Goliath Daydreamer
  - fork: Countered
    do:
      - { by: B, cast: Counterspell, targets: [Shock] }
      - resolve: all
      - expect: { A: { exile: 0, graveyard: { Shock: 1 } }, B: { exile: 0 } }
  - fork: The effect outlives Goliath Daydreamer
    do:
      - { by: B, cast: Unsummon, targets: [Goliath Daydreamer] }
      - resolve: all
      - expect: { A: { exile: { Shock: 1 } } }
  - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { exile: 0, graveyard: { Shock: 1 } }, B: { exile: 0 } }

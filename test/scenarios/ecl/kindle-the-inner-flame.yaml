name: Kindle the Inner Flame makes a hasty copy that is sacrificed in the end step
why: "707.2. Counters are not copied, and the copy's enters ability triggers."
setup:
  A: { battlefield: [{ card: Elder Auntie, counters: { "+1/+1": 1 }, as: original }, 4 Mountain], hand: [Kindle the Inner Flame] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { cast: Kindle the Inner Flame, targets: [Hill Giant] }
  - { cast: Kindle the Inner Flame, targets: [original] }
  - resolve: all
  - expect: { A: { battlefield: { Elder Auntie: 2, Goblin Token: 1 } }, cards: { Elder Auntie: { pt: 2/2, has: [haste] } } }
  - attack: [original, Elder Auntie]
  - goto: end
  - expect: { stack: 1, B: { life: 15 } }
  - resolve: all
  - expect:
      A: { battlefield: { Elder Auntie: 1, Goblin Token: 1 } }
      cards: { original: { zone: battlefield, lacks: [haste] } }
---
name: Kindle the Inner Flame's flashback beholds three Elementals across hand and battlefield
why: "701.4a, 702.34a."
setup:
  A: { battlefield: [Air Elemental, Flame-Chain Mauler, 2 Mountain], hand: [Nameless Inversion], graveyard: [Kindle the Inner Flame] }
  B: { battlefield: [Mountain], hand: [Shock] }
steps:
  - fork: Two are too few
    do:
      - { by: B, cast: Shock, targets: [Flame-Chain Mauler] }
      - resolve: all
      - illegal: { cast: Kindle the Inner Flame, using: [flashback], targets: [Air Elemental] }
  - { cast: Kindle the Inner Flame, using: [flashback], targets: [Air Elemental] }
  - resolve: all
  - expect: { A: { battlefield: { Air Elemental: 2 }, hand: { Nameless Inversion: 1 }, exile: { Kindle the Inner Flame: 1 } } }

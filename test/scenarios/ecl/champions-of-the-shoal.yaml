name: "Champions of the Shoal stuns on entering and on tapping, and gives back the exiled card"
why: "122.1d."
setup:
  A: { battlefield: [4 Island], hand: [Champions of the Shoal, Silvergill Mentor] }
  B: { battlefield: [Hill Giant, { card: Grizzly Bears, tapped: true }, Island], hand: [Unsummon] }
steps:
  - { cast: Champions of the Shoal, answers: [Silvergill Mentor] }
  - expect: { A: { exile: { Silvergill Mentor: 1 } } }
  - fork: No target
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { cards: { Hill Giant: { tapped: false }, Champions of the Shoal: { pt: 4/6, tapped: false } } }
  - fork: Already tapped
    do:
      - answer: { A: [Grizzly Bears] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { counters: { stun: 1 } } } }
  - answer: { A: [Hill Giant] }
  - resolve: all
  - expect: { cards: { Hill Giant: { tapped: true, counters: { stun: 1 } } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Hill Giant: { tapped: true, counters: { stun: 0 } } } }
  - goto: { turn: 3, step: main1 }
  - { attack: [Champions of the Shoal], answers: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { tapped: true, counters: { stun: 1 } } } }
  - { by: B, cast: Unsummon, targets: [Champions of the Shoal] }
  - resolve: all
  - expect: { A: { exile: 0, hand: { Silvergill Mentor: 1, Champions of the Shoal: 1 } } }
---
name: Champions of the Shoal needs another Merfolk of its caster's
setup:
  A: { battlefield: [6 Island, Grizzly Bears], hand: [Champions of the Shoal] }
  B: { battlefield: [Silvergill Mentor] }
steps:
  - illegal: { cast: Champions of the Shoal }

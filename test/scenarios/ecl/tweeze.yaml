name: "Tweeze deals three and offers a discard for a card, unless its target is gone"
why: "608.2b."
setup:
  A: { battlefield: [3 Mountain], hand: [Tweeze, Forest] }
  B: { battlefield: [Hill Giant, Island], hand: [Unsummon] }
steps:
  - fork: "At a player, declined"
    do:
      - { cast: Tweeze, targets: [B] }
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: { Forest: 1, Wastes: 0 } }, B: { life: 17 } }
  - { cast: Tweeze, targets: [Hill Giant] }
  - fork: The target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { hand: { Forest: 1, Wastes: 0 } } }
  - { resolve: all, answers: [true, Forest] }
  - expect: { A: { hand: { Wastes: 1 }, graveyard: { Forest: 1 } }, B: { graveyard: { Hill Giant: 1 } } }

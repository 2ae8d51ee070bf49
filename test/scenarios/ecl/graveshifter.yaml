name: "Graveshifter may return a creature card from its controller's graveyard, and counts as a Goblin"
setup:
  A: { battlefield: [Boneclub Berserker, 4 Swamp], hand: [Graveshifter], graveyard: [Hill Giant, Shock] }
  B: { graveyard: [Grizzly Bears] }
steps:
  - cast: Graveshifter
  - resolve: top
  - expect: { stack: [Graveshifter], cards: { Boneclub Berserker: { pt: 4/4 } } }
  - fork: Declined
    do:
      - { resolve: all, answers: [false] }
      - expect: { A: { hand: 0, graveyard: 2 } }
  - { resolve: all, answers: [true] }
  - expect: { A: { hand: { Hill Giant: 1 }, graveyard: 1 }, B: { graveyard: 1 } }

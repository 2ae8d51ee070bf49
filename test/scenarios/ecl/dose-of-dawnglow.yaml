name: Dose of Dawnglow blights except in its caster's own main phases
setup:
  A: { battlefield: [Craw Wurm, 5 Swamp], hand: [Dose of Dawnglow], graveyard: [Hill Giant, Shock] }
  B: { graveyard: [Grizzly Bears] }
steps:
  - illegal: { cast: Dose of Dawnglow, targets: [Grizzly Bears] }
  - illegal: { cast: Dose of Dawnglow, targets: [Shock] }
  - fork: First main phase
    do:
      - { cast: Dose of Dawnglow, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Hill Giant: { pt: 3/3 }, Craw Wurm: { pt: 6/4 } } }
  - fork: Second main phase
    do:
      - goto: main2
      - { cast: Dose of Dawnglow, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Hill Giant: { pt: 3/3 }, Craw Wurm: { pt: 6/4 } } }
  - fork: "Own end step, blighting the returned creature"
    do:
      - goto: end
      - { cast: Dose of Dawnglow, targets: [Hill Giant], answers: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Hill Giant: { pt: 1/1 }, Craw Wurm: { pt: 6/4 } } }
  - goto: { turn: 2, step: main1 }
  - { by: A, cast: Dose of Dawnglow, targets: [Hill Giant], answers: [Craw Wurm] }
  - resolve: all
  - expect: { cards: { Hill Giant: { pt: 3/3 }, Craw Wurm: { pt: 4/2 } } }

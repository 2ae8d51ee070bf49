name: Evoked Catharsis does what the two mana spent say
why: "702.74a, 603.4."
setup:
  A: { battlefield: [2 Plains, 2 Mountain, { card: Grizzly Bears, sick: true }], hand: [Catharsis] }
  B: { battlefield: [Hill Giant] }
steps:
  - fork: White
    do:
      - { cast: Catharsis, using: [evoke], pay: [Plains, Plains] }
      - { resolve: all, answers: [{ order: ["Catharsis: evoke", "Catharsis: When this creature enters, if {W}"] }] }
      - expect:
          A: { battlefield: { Kithkin Token: 2 }, graveyard: { Catharsis: 1 } }
          cards: { Kithkin Token: { pt: 1/1, is: [green, white] }, Grizzly Bears: { pt: 2/2 } }
  - fork: One of each
    do:
      - { cast: Catharsis, using: [evoke], pay: [Plains, Mountain] }
      - resolve: all
      - expect: { A: { battlefield: 5, graveyard: { Catharsis: 1 } }, cards: { Grizzly Bears: { pt: 2/2 } } }
  - { cast: Catharsis, using: [evoke], pay: [Mountain, Mountain] }
  - { resolve: all, answers: [{ order: ["Catharsis: When this creature enters, if {R}", "Catharsis: evoke"] }] }
  - attack: [Grizzly Bears]
  - expect: { A: { battlefield: 5 }, cards: { Grizzly Bears: { pt: 3/3 }, Hill Giant: { pt: 3/3 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2, lacks: [haste] } } }
---
name: Catharsis paid in both colours pumps its tokens only if they come first
why: "611.2c."
setup:
  A: { battlefield: [4 Plains, 2 Mountain], hand: [Catharsis] }
  B: {}
steps:
  - cast: Catharsis
  - fork: The pump resolves first
    do:
      - resolve: all
        answers:
          - order: ["Catharsis: When this creature enters, if {W}", "Catharsis: When this creature enters, if {R}"]
      - expect: { cards: { Kithkin Token: { pt: 1/1, lacks: [haste] }, Catharsis: { pt: 4/5 } } }
  - resolve: all
    answers:
      - order: ["Catharsis: When this creature enters, if {R}", "Catharsis: When this creature enters, if {W}"]
  - attack: [Catharsis, Kithkin Token, Kithkin Token]
  - goto: endCombat
  - expect: { A: { battlefield: { Kithkin Token: 2 } }, B: { life: 12 } }

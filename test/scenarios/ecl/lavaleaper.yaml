name: Lavaleaper gives every creature haste and doubles both players' basic lands
why: "605.1b. The extra mana does not use the stack."
setup:
  A: { battlefield: [{ card: Lavaleaper, sick: true }, Mountain, Great Furnace], hand: [Hill Giant, Elder Auntie] }
  B: { battlefield: [Forest], hand: [Grizzly Bears] }
steps:
  - illegal: { cast: Hill Giant }
  - fork: The extra mana matches the land's
    do:
      - activate: Mountain
      - expect: { stack: 0, A: { mana: "{R}{R}" } }
  - cast: Elder Auntie
  - resolve: all
  - attack: [Lavaleaper, Elder Auntie, Goblin Token]
  - goto: { turn: 2, step: main1 }
  - cast: Grizzly Bears
  - resolve: all
  - attack: [Grizzly Bears]
  - goto: main2
  - expect: { A: { life: 18 }, B: { life: 13 } }

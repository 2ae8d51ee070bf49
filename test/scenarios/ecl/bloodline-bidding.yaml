name: Bloodline Bidding is convoked and returns only its caster's creature cards of the type
why: "702.51a, 702.73a. A changeling has the type; a kindred enchantment is no creature card."
setup:
  A:
    battlefield: [Child of Night, Grizzly Bears, Swamp, 5 Wastes]
    hand: [Bloodline Bidding]
    graveyard: [Raging Goblin, Prideful Feastling, Boggart Mischief, Hill Giant]
  B: { graveyard: [Boggart Prankster] }
steps:
  - { cast: Bloodline Bidding, pay: [Child of Night, Grizzly Bears, Swamp, Wastes, Wastes, Wastes, Wastes, Wastes] }
  - { resolve: all, answers: [{ type: Goblin }] }
  - expect:
      A: { battlefield: { Raging Goblin: 1, Prideful Feastling: 1 }, graveyard: { Boggart Mischief: 1, Hill Giant: 1 } }
      B: { graveyard: { Boggart Prankster: 1 } }
      cards: { Child of Night: { tapped: true }, Grizzly Bears: { tapped: true }, Raging Goblin: { tapped: false } }
---
name: A green creature cannot convoke Bloodline Bidding's black mana
setup:
  A: { battlefield: [Grizzly Bears, Swamp, 6 Wastes], hand: [Bloodline Bidding] }
steps:
  - illegal: { cast: Bloodline Bidding }

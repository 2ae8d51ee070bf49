name: "End the Festivities hits the opponent with their creatures and planeswalkers, and nothing of its caster's"
setup:
  A: { battlefield: [Raging Goblin, Mountain], hand: [End the Festivities] }
  B: { battlefield: [Savannah Lions, Hill Giant, Jace Beleren] }
steps:
  - cast: End the Festivities
  - resolve: all
  - expect:
      A: { life: 20, battlefield: { Raging Goblin: 1 } }
      B: { life: 19, graveyard: { Savannah Lions: 1 } }
      cards: { Hill Giant: { damage: 1 }, Jace Beleren: { counters: { loyalty: 2 } } }

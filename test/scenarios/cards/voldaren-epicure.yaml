name: Voldaren Epicure pings the opponent and leaves a Blood token that trades a card
setup:
  A: { battlefield: [2 Mountain], hand: [Voldaren Epicure, Forest] }
steps:
  - cast: Voldaren Epicure
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 19 }
      cards: { Blood Token: { controller: A, is: [Artifact, Blood], isNot: [Creature, red] } }
  - fork: No card to discard
    do:
      - play: Forest
      - illegal: { activate: Blood Token }
  - activate: Blood Token
  - expect: { A: { hand: 0, battlefield: { Blood Token: 0 }, graveyard: { Forest: 1 } } }
  - resolve: all
  - expect: { A: { hand: { Wastes: 1 } } }
---
name: The Blood token needs mana
setup:
  A: { battlefield: [Mountain], hand: [Voldaren Epicure, Forest] }
steps:
  - cast: Voldaren Epicure
  - resolve: all
  - illegal: { activate: Blood Token }

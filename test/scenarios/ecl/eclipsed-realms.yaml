name: Eclipsed Realms makes coloured mana only for spells of the chosen type
setup:
  A: { battlefield: [Wastes], hand: [Eclipsed Realms, Goldmeadow Nomad, Savannah Lions, Mischievous Sneakling, Springleaf Drum] }
  B: {}
steps:
  - { play: Eclipsed Realms, answers: [{ type: Kithkin }] }
  - illegal: { cast: Savannah Lions }
  - fork: Colourless mana is free to use
    do:
      - { cast: Springleaf Drum, pay: [Eclipsed Realms] }
      - resolve: all
      - expect: { A: { battlefield: { Springleaf Drum: 1 } } }
  - fork: A changeling
    do:
      - cast: Mischievous Sneakling
      - resolve: all
      - expect: { A: { battlefield: { Mischievous Sneakling: 1 } } }
  - cast: Goldmeadow Nomad
  - resolve: all
  - expect: { A: { battlefield: { Goldmeadow Nomad: 1 } }, cards: { Eclipsed Realms: { tapped: true } } }
---
name: "Eclipsed Realms pays for abilities of sources of the chosen type, in any zone"
setup:
  answers: { A: [Kithkin] }
  A: { battlefield: [Eclipsed Realms, 4 Wastes, Clachan Festival, Moonlit Lamenter], graveyard: [Goldmeadow Nomad] }
  B: {}
steps:
  - illegal: { activate: Moonlit Lamenter }
  - fork: In the graveyard
    do:
      - activate: Goldmeadow Nomad
      - resolve: all
      - expect: { A: { battlefield: { Kithkin Token: 1 } } }
  - activate: Clachan Festival
  - resolve: all
  - expect: { A: { battlefield: { Kithkin Token: 1 } } }

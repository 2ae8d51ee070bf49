name: Maralen casts one exiled card a turn, up to the count of Elves and Faeries
why: "607.2a. Maralen has both types but counts once."
setup:
  A:
    battlefield: [Swamp, Island, 4 Forest]
    hand: [{ card: "Maralen, Fae Ascendant", as: maralen }, Llanowar Elves, Ornithopter]
  B: { battlefield: [Island], hand: [Unsummon], library: [Grizzly Bears, Shock, Plains, Wind Drake, 5 Wastes] }
steps:
  - { cast: maralen, pay: [Swamp, Island, Forest, Forest, Forest] }
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: { B: { exile: 2 } }
  - illegal: { cast: Grizzly Bears }
  - fork: The permission leaves with Maralen
    do:
      - { by: B, cast: Unsummon, targets: [maralen] }
      - resolve: all
      - illegal: { cast: Shock, targets: [B] }
  - fork: The cards are out of reach next turn
    do:
      - goto: { turn: 2, step: upkeep }
      - illegal: { by: A, cast: Shock, targets: [B] }
  - cast: Llanowar Elves
  - resolve: all
  - expect: { B: { exile: 4 } }
  - illegal: { play: Plains }
  - illegal: { cast: Wind Drake }
  - fork: Normal timing applies
    do:
      - goto: end
      - illegal: { cast: Grizzly Bears }
  - cast: Grizzly Bears
  - resolve: all
  - illegal: { cast: Shock, targets: [B] }
  - expect: { A: { battlefield: { Grizzly Bears: 1 } }, B: { exile: 3 } }
---
name: Maralen triggers for a friendly Faerie on the opponent's turn, and not for the opponent's Elf
setup:
  turn: 2
  active: B
  A: { battlefield: ["Maralen, Fae Ascendant", 2 Swamp], hand: [Bitterbloom Bearer] }
  B: { battlefield: [Forest], hand: [Llanowar Elves], library: [Raise the Alarm, 5 Wastes] }
steps:
  - cast: Llanowar Elves
  - resolve: all
  - expect: { A: { exile: 0 }, B: { exile: 0 } }
  - { by: A, cast: Bitterbloom Bearer }
  - resolve: all
  - { by: A, cast: Raise the Alarm }
  - resolve: all
  - expect: { A: { battlefield: { Soldier Token: 2 } }, B: { exile: 1, graveyard: { Raise the Alarm: 1 } } }
---
name: Maralen flies over a ground creature
setup:
  A: { battlefield: ["Maralen, Fae Ascendant"] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - attack: ["Maralen, Fae Ascendant"]
  - illegal: { block: { Grizzly Bears: "Maralen, Fae Ascendant" } }
  - goto: endCombat
  - expect: { B: { life: 16 } }

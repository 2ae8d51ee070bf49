name: Thoughtweft Charge draws only if a creature arrived for its caster this turn
setup:
  A: { battlefield: [Grizzly Bears, 2 Forest], hand: [Thoughtweft Charge, Ornithopter] }
  B: { battlefield: [2 Plains, Mountain], hand: [Raise the Alarm, Shock] }
steps:
  - fork: Only the opponent's creatures arrived
    do:
      - { by: B, cast: Raise the Alarm }
      - resolve: all
      - { cast: Thoughtweft Charge, targets: [Soldier Token] }
      - resolve: all
      - expect: { A: { library: 30 }, B: { library: 30 }, cards: { Soldier Token: { pt: 4/4 } } }
  - cast: Ornithopter
  - resolve: all
  - fork: Last turn does not count
    do:
      - goto: { turn: 2, step: upkeep }
      - { by: A, cast: Thoughtweft Charge, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 0 } }
  - { cast: Thoughtweft Charge, targets: [Grizzly Bears] }
  - fork: No target left, no card
    do:
      - { by: B, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 0 } }
  - { by: B, cast: Shock, targets: [Ornithopter] }
  - resolve: all
  - expect: { A: { hand: 1 }, cards: { Grizzly Bears: { pt: 5/5 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

name: Figure of Fable climbs one rank at a time and ends protected from its opponent
why: "611.2a, 702.16k. A later ability overwrites types and size but leaves the protection."
setup:
  A: { battlefield: [Figure of Fable, 12 Forest], hand: [Giant Growth] }
  B: { battlefield: [Ornithopter, 3 Mountain], hand: [Shock, Pyroclasm] }
steps:
  - fork: Ranks cannot be skipped
    do:
      - { activate: Figure of Fable, ability: "{1}" }
      - { activate: Figure of Fable, ability: "{3}" }
      - resolve: all
      - expect: { cards: { Figure of Fable: { pt: 1/1, isNot: [Soldier, Avatar] } } }
  - { activate: Figure of Fable, ability: "{1}" }
  - { activate: Figure of Fable, ability: "{G/W}" }
  - resolve: top
  - expect: { cards: { Figure of Fable: { pt: 2/3, is: [Kithkin, Scout] } } }
  - resolve: all
  - expect: { cards: { Figure of Fable: { pt: 4/5, is: [Kithkin, Soldier], isNot: [Scout] } } }
  - { activate: Figure of Fable, ability: "{3}" }
  - resolve: all
  - expect: { cards: { Figure of Fable: { pt: 7/8, is: [Kithkin, Avatar], isNot: [Soldier] } } }
  - illegal: { by: B, cast: Shock, targets: [Figure of Fable] }
  - fork: Back to a Scout, still protected
    do:
      - { activate: Figure of Fable, ability: "{G/W}" }
      - resolve: all
      - expect: { cards: { Figure of Fable: { pt: 2/3, is: [Scout], isNot: [Avatar] } } }
      - illegal: { by: B, cast: Shock, targets: [Figure of Fable] }
  - { cast: Giant Growth, targets: [Figure of Fable] }
  - resolve: all
  - attack: [Figure of Fable]
  - illegal: { block: { Ornithopter: Figure of Fable } }
  - goto: { turn: 2, step: main1 }
  - cast: Pyroclasm
  - resolve: all
  - expect: { B: { life: 10 }, cards: { Figure of Fable: { pt: 7/8, damage: 0 } } }

name: Blight Rot leaves four counters that outlast the turn
why: "704.5f. Indestructible does not save a creature with no toughness."
setup:
  turn: 2
  active: B
  A: { battlefield: [3 Swamp], hand: [Blight Rot] }
  B: { battlefield: [Colossal Dreadmaw, Adept Watershaper, { card: Hill Giant, tapped: true }] }
steps:
  - illegal: { by: A, cast: Blight Rot, targets: [B] }
  - fork: An indestructible creature dies
    do:
      - { by: A, cast: Blight Rot, targets: [Hill Giant] }
      - resolve: all
      - expect: { B: { graveyard: { Hill Giant: 1 } } }
  - { by: A, cast: Blight Rot, targets: [Colossal Dreadmaw] }
  - resolve: all
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Colossal Dreadmaw: { pt: 2/2, counters: { "-1/-1": 4 } } } }

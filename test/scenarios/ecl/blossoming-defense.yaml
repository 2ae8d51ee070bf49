name: Blossoming Defense pumps its controller's creature and blanks a removal spell
why: "702.11b, 608.2b."
setup:
  turn: 2
  active: B
  A: { battlefield: [Grizzly Bears, 2 Forest], hand: [Blossoming Defense, Giant Growth] }
  B: { battlefield: [Hill Giant, 3 Swamp, Mountain], hand: [Murder, Shock] }
steps:
  - { cast: Murder, targets: [Grizzly Bears], pay: [Swamp, Swamp, Swamp] }
  - illegal: { by: A, cast: Blossoming Defense, targets: [Hill Giant] }
  - { by: A, cast: Blossoming Defense, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 4/4, has: [hexproof] } } }
  - illegal: { cast: Shock, targets: [Grizzly Bears] }
  - { by: A, cast: Giant Growth, targets: [Grizzly Bears] }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2, lacks: [hexproof] } } }

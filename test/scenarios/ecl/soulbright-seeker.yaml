name: Soulbright Seeker beholds an Elemental or costs two more
setup:
  A: { battlefield: [Air Elemental, 2 Mountain], hand: [Soulbright Seeker, Mountain] }
steps:
  - illegal: { cast: Soulbright Seeker }
  - fork: With three lands
    do:
      - play: Mountain
      - { cast: Soulbright Seeker, pay: [Mountain, Mountain, Mountain] }
      - resolve: all
      - expect: { A: { battlefield: { Soulbright Seeker: 1 } } }
  - { cast: Soulbright Seeker, using: [behold], pay: [Mountain] }
  - resolve: all
  - expect: { A: { battlefield: { Soulbright Seeker: 1, Air Elemental: 1 } } }
---
name: Soulbright Seeker adds mana on the third resolution of a turn and no other
setup:
  A: { battlefield: [Soulbright Seeker, Craw Wurm, 3 Mountain] }
  B: { battlefield: [Grizzly Bears, Island], hand: [Unsummon] }
steps:
  - illegal: { activate: Soulbright Seeker, targets: [Grizzly Bears] }
  - { activate: Soulbright Seeker, targets: [Craw Wurm] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { has: [trample] }, Soulbright Seeker: { lacks: [trample] } } }
  - { activate: Soulbright Seeker, targets: [Craw Wurm] }
  - fork: An ability that loses its target is not counted
    do:
      - { by: B, cast: Unsummon, targets: [Craw Wurm] }
      - resolve: all
      - { activate: Soulbright Seeker, targets: [Soulbright Seeker] }
      - resolve: all
      - illegal: { activate: Soulbright Seeker, targets: [Soulbright Seeker] }
  - resolve: all
  - fork: The count starts again each turn
    do:
      - goto: { turn: 2, step: upkeep }
      - expect: { cards: { Craw Wurm: { lacks: [trample] } } }
      - { by: A, activate: Soulbright Seeker, targets: [Craw Wurm] }
      - resolve: all
      - illegal: { by: A, activate: Soulbright Seeker, targets: [Craw Wurm] }
  - { activate: Soulbright Seeker, targets: [Craw Wurm] }
  - resolve: all
  - expect: { A: { mana: "{R}{R}{R}{R}" } }
  - { activate: Soulbright Seeker, targets: [Craw Wurm] }
  - resolve: all
  - expect: { A: { mana: "{R}{R}{R}" } }

name: Tam shields each other friendly creature from its own colours, and can give it all five
why: "702.11d, 608.2b."
setup:
  turn: 2
  active: B
  A:
    battlefield: [{ card: "Tam, Mindful First-Year", as: tam }, Hill Giant, Grizzly Bears, Mountain]
    hand: [Lightning Bolt]
  B: { battlefield: [Mountain, Forest, Island, Savannah Lions], hand: [Shock, Giant Growth, Unsummon] }
steps:
  - illegal: { cast: Shock, targets: [Hill Giant] }
  - illegal: { cast: Giant Growth, targets: [Grizzly Bears] }
  - illegal: { by: A, activate: tam, targets: [Savannah Lions] }
  - fork: Tam has no shield, and its controller is not hindered
    do:
      - { cast: Unsummon, targets: [tam] }
      - { by: A, cast: Lightning Bolt, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { hand: 1, graveyard: { Hill Giant: 1 } } }
  - { cast: Shock, targets: [Grizzly Bears] }
  - { by: A, activate: tam, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { damage: 0, is: [white, blue, black, red, green] }, tam: { tapped: true } } }
  - illegal: { cast: Unsummon, targets: [Grizzly Bears] }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Grizzly Bears: { is: [green], isNot: [red, blue] } } }
---
name: Tam's shield also stops abilities from a source of that colour
why: "702.11d. Tam is left as the only legal target."
setup:
  turn: 2
  active: B
  A: { battlefield: [Hill Giant, { card: "Tam, Mindful First-Year", as: tam }] }
  B: { battlefield: [2 Mountain], hand: [Explosive Prodigy] }
steps:
  - cast: Explosive Prodigy
  - resolve: all
  - expect: { cards: { tam: { damage: 1 }, Hill Giant: { damage: 0 } } }

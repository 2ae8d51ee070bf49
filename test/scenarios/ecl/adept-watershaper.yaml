name: Adept Watershaper protects only its controller's other tapped creatures
setup:
  A:
    battlefield: [{ card: Adept Watershaper, tapped: true }, { card: Grizzly Bears, tapped: true }, Hill Giant, 3 Swamp]
    hand: [Murder]
  B: { battlefield: [{ card: Savannah Lions, tapped: true }] }
steps:
  - fork: Untapped
    do:
      - { cast: Murder, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { graveyard: { Hill Giant: 1 } } }
  - fork: Itself
    do:
      - { cast: Murder, targets: [Adept Watershaper] }
      - resolve: all
      - expect: { A: { graveyard: { Adept Watershaper: 1 } }, cards: { Grizzly Bears: { lacks: [indestructible] } } }
  - fork: An opponent's
    do:
      - { cast: Murder, targets: [Savannah Lions] }
      - resolve: all
      - expect: { B: { graveyard: { Savannah Lions: 1 } } }
  - { cast: Murder, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 1 } } }
---
name: Marked damage turns lethal when the creature untaps or Adept Watershaper leaves
why: "702.12b, 704.5g."
setup:
  A: { battlefield: [Adept Watershaper, Grizzly Bears] }
  B: { battlefield: [Hill Giant, 3 Island], hand: [Unsummon, Glamermite] }
steps:
  - attack: [Grizzly Bears]
  - block: { Hill Giant: Grizzly Bears }
  - goto: main2
  - expect: { cards: { Grizzly Bears: { damage: 3 } } }
  - fork: Untapped
    do:
      - { by: B, cast: Glamermite, answers: [{ modes: [2] }, Grizzly Bears] }
      - resolve: all
      - expect: { A: { graveyard: { Grizzly Bears: 1 } } }
  - { by: B, cast: Unsummon, targets: [Adept Watershaper] }
  - resolve: all
  - expect: { A: { graveyard: { Grizzly Bears: 1 } } }

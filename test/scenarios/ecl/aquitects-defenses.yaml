name: "Aquitect's Defenses flashes in, and its hexproof lasts only the turn"
setup:
  turn: 2
  active: B
  A: { battlefield: [2 Island, Grizzly Bears, Forest], hand: [Aquitect's Defenses, Giant Growth] }
  B: { battlefield: [Hill Giant, 3 Mountain, 2 Plains], hand: [2 Shock, Disenchant] }
steps:
  - illegal: { by: A, cast: Aquitect's Defenses, targets: [Hill Giant] }
  - { cast: Shock, targets: [Grizzly Bears] }
  - { by: A, cast: Aquitect's Defenses, targets: [Grizzly Bears], pay: [Island, Island] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 3/4, damage: 0 } } }
  - illegal: { cast: Shock, targets: [Grizzly Bears] }
  - fork: Hexproof outlasts the Aura
    do:
      - { cast: Disenchant, targets: [Aquitect's Defenses] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 2/2, has: [hexproof] } } }
  - fork: Its controller can still target it
    do:
      - { by: A, cast: Giant Growth, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 6/7 } } }
  - goto: { turn: 3, step: upkeep }
  - { by: B, cast: Shock, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 3/4, damage: 2 } } }
---
name: Aquitect's Defenses falls off when the creature changes sides
why: "303.4c."
setup:
  turn: 2
  active: B
  A: { battlefield: [Grizzly Bears, { card: Aquitect's Defenses, attachedTo: Grizzly Bears }] }
  B: { battlefield: [3 Mountain], hand: [Act of Treason] }
steps:
  - { cast: Act of Treason, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { graveyard: { Aquitect's Defenses: 1 } }, cards: { Grizzly Bears: { controller: B, pt: 2/2 } } }

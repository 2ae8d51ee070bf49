name: Gilt-Leaf's Embrace protects from its trigger's resolution to end of turn, and the power stays
setup:
  turn: 2
  active: B
  A: { battlefield: [Grizzly Bears, 3 Forest], hand: [Gilt-Leaf's Embrace] }
  B: { battlefield: [2 Mountain], hand: [Shock, Lightning Bolt] }
steps:
  - { cast: Shock, targets: [Grizzly Bears] }
  - { by: A, cast: Gilt-Leaf's Embrace, targets: [Grizzly Bears] }
  - resolve: top
  - expect: { cards: { Grizzly Bears: { pt: 4/2, lacks: [indestructible, trample] } } }
  - fork: Killed in response to the trigger
    do:
      - { cast: Lightning Bolt, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { graveyard: { Grizzly Bears: 1, Gilt-Leaf's Embrace: 1 } } }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { damage: 2, has: [indestructible, trample] } } }
  - goto: { turn: 3, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 4/2, lacks: [indestructible, trample] } } }
---
name: Gilt-Leaf's Embrace still grants its keywords if destroyed in response
why: "608.2h. The trigger uses the creature that the Aura last enchanted."
setup:
  A: { battlefield: [3 Forest], hand: [Gilt-Leaf's Embrace] }
  B: { battlefield: [Grizzly Bears, 2 Plains], hand: [Disenchant] }
steps:
  - illegal: { cast: Gilt-Leaf's Embrace, targets: [Plains] }
  - { cast: Gilt-Leaf's Embrace, targets: [Grizzly Bears] }
  - resolve: top
  - { by: B, cast: Disenchant, targets: [Gilt-Leaf's Embrace] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 2/2, has: [indestructible, trample] } } }

name: Ashling's Command carries out two different modes in printed order
why: "700.2d, 608.2b, 707.2."
setup:
  A:
    battlefield: [3 Island, 2 Mountain, { card: Luminollusk, counters: { "+1/+1": 1 } }, Savannah Lions]
    hand: [Ashling's Command]
  B: { battlefield: [Grizzly Bears, Hill Giant, Summit Sentinel, 3 Swamp], hand: [Murder] }
steps:
  - illegal: { cast: Ashling's Command, modes: [2], targets: [A] }
  - illegal: { cast: Ashling's Command, modes: [2, 2], targets: [A, A] }
  - illegal: { cast: Ashling's Command, modes: [1, 2], targets: [Savannah Lions, A] }
  - illegal: { cast: Ashling's Command, modes: [1, 2], targets: [Summit Sentinel, A] }
  - fork: Damage and Treasures, each for its own player
    do:
      - { cast: Ashling's Command, modes: [3, 4], targets: [B, A] }
      - resolve: all
      - expect:
          A: { battlefield: { Treasure Token: 2, Savannah Lions: 1 } }
          B: { life: 20, graveyard: { Grizzly Bears: 1 } }
          cards: { Hill Giant: { damage: 2 } }
  - fork: The opponent may be both targets
    do:
      - { cast: Ashling's Command, modes: [2, 4], targets: [B, B] }
      - resolve: all
      - expect: { A: { hand: 0 }, B: { hand: 3, battlefield: { Treasure Token: 2 } } }
  - fork: The copy is there in time to take the damage
    do:
      - { cast: Ashling's Command, modes: [1, 3], targets: [Luminollusk, A] }
      - resolve: all
      - expect: { cards: { Luminollusk: { pt: 2/4, damage: 2 } } }
  - { cast: Ashling's Command, modes: [1, 2], targets: [Luminollusk, A] }
  - fork: One target is lost
    do:
      - { by: B, cast: Murder, targets: [Luminollusk] }
      - resolve: all
      - expect: { A: { hand: 2, battlefield: { Luminollusk: 0 } } }
  - resolve: all
  - expect: { A: { life: 22, hand: 2, battlefield: { Luminollusk: 2 } }, cards: { Luminollusk: { pt: 2/4 } } }

name: Grub returns a Goblin card of any card type when it enters
setup:
  A: { battlefield: [3 Swamp], hand: [{ card: "Grub, Storied Matriarch", as: grub }], graveyard: [Boggart Mischief, Hill Giant] }
steps:
  - cast: grub
  - fork: No target
    do:
      - { resolve: all, answers: [[]] }
      - expect: { A: { hand: 0 } }
  - { resolve: all, answers: [Boggart Mischief] }
  - expect: { A: { hand: { Boggart Mischief: 1 }, graveyard: 1 } }
---
name: "Grub transforms for red mana, then attacks with a copy of the blighted creature"
why: "701.68c, 707.2, 508.4. The copy has no counters and was never declared as an attacker."
setup:
  step: upkeep
  A: { battlefield: [{ card: "Grub, Storied Matriarch", as: grub }, { card: Moonglove Extractor, as: elf }, Hill Giant, Mountain], graveyard: [Raging Goblin] }
  B: { battlefield: [Grizzly Bears, Wall of Stone] }
steps:
  - goto: main1
  - fork: The front face has menace and no attack trigger
    do:
      - { resolve: all, answers: [false] }
      - attack: [grub]
      - expect: { stack: 0 }
      - illegal: { block: { Grizzly Bears: grub } }
  - { resolve: all, answers: [true] }
  - expect: { A: { hand: 0 }, cards: { grub: { is: [red, Warrior], isNot: [black, Warlock] }, Mountain: { tapped: true } } }
  - attack: [grub]
  - fork: No blight
    do:
      - { resolve: all, answers: [false] }
      - illegal: { block: { Grizzly Bears: grub } }
      - goto: main2
      - expect: { stack: 0, B: { life: 18 } }
  - fork: A creature that the blight kills is still copied
    do:
      - { resolve: all, answers: [true, elf] }
      - expect:
          A: { life: 20, hand: 0 }
          cards: { elf: { zone: graveyard }, Moonglove Extractor: { pt: 2/1, attacking: true } }
  - { resolve: all, answers: [true, Hill Giant] }
  - expect: { A: { battlefield: { Hill Giant: 2 } }, cards: { Hill Giant: { pt: 3/3, tapped: true, attacking: true } } }
  - goto: end
  - expect: { stack: 1, B: { life: 15 } }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 1 } }, cards: { Hill Giant: { pt: 2/2 } } }
  - goto: { turn: 2, step: main1 }
  - expect: { stack: 0 }
---
name: Grub transforms back for black mana and returns a Goblin card
setup:
  step: upkeep
  A: { battlefield: [{ card: "Grub, Storied Matriarch", as: grub, transformed: true }, Swamp], graveyard: [Raging Goblin] }
steps:
  - goto: main1
  - { resolve: all, answers: [true, Raging Goblin] }
  - expect:
      A: { hand: { Raging Goblin: 1 } }
      cards: { grub: { is: [black, Warlock], isNot: [red] }, Swamp: { tapped: true } }

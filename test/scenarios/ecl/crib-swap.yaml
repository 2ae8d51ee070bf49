name: Crib Swap exiles a creature and gives its controller a changeling
setup:
  A: { battlefield: [3 Plains, Grizzly Bears], hand: [Crib Swap] }
  B: { battlefield: [{ card: Hill Giant, owner: A }, Island], hand: [Unsummon] }
steps:
  - fork: Its caster's own creature
    do:
      - { cast: Crib Swap, targets: [Grizzly Bears] }
      - resolve: all
      - expect:
          A: { exile: { Grizzly Bears: 1 }, battlefield: { Shapeshifter Token: 1 } }
          B: { battlefield: { Shapeshifter Token: 0 } }
  - { cast: Crib Swap, targets: [Hill Giant] }
  - fork: The target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Hill Giant] }
      - resolve: all
      - expect: { A: { battlefield: { Shapeshifter Token: 0 } }, B: { battlefield: { Shapeshifter Token: 0 } } }
  - resolve: all
  - expect:
      A: { exile: { Hill Giant: 1 }, battlefield: { Shapeshifter Token: 0 } }
      cards: { Shapeshifter Token: { controller: B, pt: 1/1, is: [Elf, Goblin], isNot: [white, blue, black, red, green] } }
---
name: Crib Swap is a Merfolk card in hand
setup:
  A: { battlefield: [2 Island], hand: [Crib Swap, Silvergill Mentor] }
  B: {}
steps:
  - { cast: Silvergill Mentor, using: [behold], answers: [Crib Swap] }
  - resolve: all
  - expect: { A: { hand: { Crib Swap: 1 }, battlefield: { Silvergill Mentor: 1 } } }

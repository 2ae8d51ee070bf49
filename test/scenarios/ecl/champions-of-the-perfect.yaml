name: Champions of the Perfect holds an Elf in exile until it leaves
why: "701.4a, 607.2q."
setup:
  A: { battlefield: [4 Forest, Safewright Cavalry], hand: [Champions of the Perfect, Morcant's Eyes] }
  B: { battlefield: [3 Swamp, 2 Island], hand: [Murder, Counterspell] }
steps:
  - fork: A noncreature Elf card from hand, and the spell is countered
    do:
      - { cast: Champions of the Perfect, answers: [Morcant's Eyes] }
      - { by: B, cast: Counterspell, targets: [Champions of the Perfect] }
      - resolve: all
      - expect: { A: { hand: 0, exile: { Morcant's Eyes: 1 } } }
  - { cast: Champions of the Perfect, answers: [Safewright Cavalry] }
  - expect: { stack: 1, A: { exile: { Safewright Cavalry: 1 } } }
  - resolve: all
  - expect: { A: { hand: 1 } }
  - { by: B, cast: Murder, targets: [Champions of the Perfect] }
  - resolve: all
  - expect: { A: { exile: 0, hand: { Safewright Cavalry: 1 } } }
---
name: Champions of the Perfect cannot behold itself or an opponent's Elf
setup:
  A: { battlefield: [4 Forest, Grizzly Bears], hand: [Champions of the Perfect], graveyard: [Llanowar Elves] }
  B: { battlefield: [Safewright Cavalry] }
steps:
  - illegal: { cast: Champions of the Perfect }
---
name: Champions of the Perfect draws only for its controller's creature spells
setup:
  A: { battlefield: [Champions of the Perfect, 2 Plains], hand: [Ornithopter, Raise the Alarm] }
  B: { battlefield: [2 Island], hand: [Mischievous Sneakling] }
steps:
  - cast: Raise the Alarm
  - { by: B, cast: Mischievous Sneakling }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { hand: 0 } }
  - cast: Ornithopter
  - resolve: top
  - expect: { stack: [Ornithopter], A: { hand: { Wastes: 1 } } }

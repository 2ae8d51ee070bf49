name: Celestial Reunion fetches to the battlefield only a creature of the beheld type
why: "701.4a."
setup:
  A:
    battlefield: [5 Forest, Safewright Cavalry, 2 Grizzly Bears]
    hand: [Celestial Reunion, Lys Alana Informant, Virulent Emissary]
    library: [Dawn's Light Archer, Wind Drake, Chitinous Graspling, 3 Wastes]
  B: {}
steps:
  - fork: Without the extra cost
    do:
      - { cast: Celestial Reunion, x: 3 }
      - { resolve: all, answers: [Dawn's Light Archer] }
      - expect: { A: { hand: { Dawn's Light Archer: 1 }, library: 5 } }
  - fork: Nothing is cheap enough
    do:
      - { cast: Celestial Reunion, x: 2 }
      - resolve: all
      - expect: { A: { hand: 2, library: 6 } }
  - cast: Celestial Reunion
    x: 4
    using: [behold]
    answers: [{ type: Elf }, [Safewright Cavalry, Lys Alana Informant]]
  - fork: Another type goes to hand
    do:
      - { resolve: all, answers: [Wind Drake] }
      - expect: { A: { hand: { Wind Drake: 1 }, battlefield: { Wind Drake: 0 } } }
  - fork: A changeling has the type
    do:
      - { resolve: all, answers: [Chitinous Graspling] }
      - expect: { A: { battlefield: { Chitinous Graspling: 1 } } }
  - { resolve: all, answers: [Dawn's Light Archer] }
  - expect: { A: { hand: 2, battlefield: { Dawn's Light Archer: 1, Safewright Cavalry: 1 } } }
---
name: Celestial Reunion's extra cost needs two creatures of one type from its caster
setup:
  A: { battlefield: [3 Forest, Safewright Cavalry], hand: [Celestial Reunion, Grizzly Bears] }
  B: { battlefield: [Llanowar Elves] }
steps:
  - illegal: { cast: Celestial Reunion, x: 1, using: [behold], answers: [{ type: Elf }] }
  - illegal: { cast: Celestial Reunion, x: 3 }
  - { cast: Celestial Reunion, x: 2 }
  - expect: { stack: [Celestial Reunion] }

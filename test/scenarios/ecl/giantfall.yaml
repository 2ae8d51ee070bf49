name: "Giantfall has a creature deal one-sided damage, or destroys an artifact"
setup:
  A: { battlefield: [Child of Night, Grizzly Bears, 2 Mountain], hand: [Giantfall] }
  B: { battlefield: [Hill Giant, Great Furnace, Island], hand: [Unsummon] }
steps:
  - illegal: { cast: Giantfall, modes: [1], targets: [Child of Night, Grizzly Bears] }
  - illegal: { cast: Giantfall, modes: [1], targets: [Hill Giant, Child of Night] }
  - illegal: { cast: Giantfall, modes: [2], targets: [Hill Giant] }
  - fork: The artifact
    do:
      - { cast: Giantfall, modes: [2], targets: [Great Furnace] }
      - resolve: all
      - expect: { B: { graveyard: { Great Furnace: 1 } } }
  - { cast: Giantfall, modes: [1], targets: [Child of Night, Hill Giant] }
  - fork: No damage once the source is an illegal target
    do:
      - { by: B, cast: Unsummon, targets: [Child of Night] }
      - resolve: all
      - expect: { A: { life: 20 }, cards: { Hill Giant: { damage: 0 } } }
  - resolve: all
  - expect: { A: { life: 22 }, cards: { Hill Giant: { damage: 2 }, Child of Night: { damage: 0 } } }

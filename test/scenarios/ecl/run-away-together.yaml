name: Run Away Together needs two creatures with different controllers
why: "608.2b."
setup:
  A: { battlefield: [2 Island, Grizzly Bears, Savannah Lions], hand: [Run Away Together] }
  B: { battlefield: [Hill Giant, Craw Wurm, Mountain], hand: [Shock] }
steps:
  - illegal: { cast: Run Away Together, targets: [Grizzly Bears, Savannah Lions] }
  - illegal: { cast: Run Away Together, targets: [Hill Giant, Craw Wurm] }
  - illegal: { cast: Run Away Together, targets: [Hill Giant] }
  - { cast: Run Away Together, targets: [Grizzly Bears, Hill Giant] }
  - fork: One target dies
    do:
      - { by: B, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { graveyard: { Grizzly Bears: 1 } }, B: { hand: { Hill Giant: 1 } } }
  - resolve: all
  - expect: { A: { hand: { Grizzly Bears: 1 } }, B: { hand: { Hill Giant: 1 } } }
---
name: Run Away Together does nothing once one player controls both targets
why: "608.2b."
setup:
  A: { battlefield: [6 Island, Grizzly Bears], hand: [Mind Control] }
  B: { battlefield: [Hill Giant, Craw Wurm, 2 Island, 2 Plains], hand: [Run Away Together, Disenchant] }
steps:
  - { cast: Mind Control, targets: [Hill Giant] }
  - resolve: all
  - { by: B, cast: Run Away Together, targets: [Hill Giant, Craw Wurm], pay: [Island, Island] }
  - { by: B, cast: Disenchant, targets: [Mind Control] }
  - resolve: all
  - expect: { B: { hand: 0, battlefield: { Hill Giant: 1, Craw Wurm: 1 } } }

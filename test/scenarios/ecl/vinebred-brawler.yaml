name: Vinebred Brawler needs one blocker and pumps another friendly Elf
why: "509.1c. The Cavalry is the only legal target."
setup:
  A: { battlefield: [Vinebred Brawler, Safewright Cavalry, Savannah Lions] }
  B: { battlefield: [Llanowar Elves, Grizzly Bears] }
steps:
  - attack: [Vinebred Brawler, Safewright Cavalry]
  - resolve: all
  - expect: { cards: { Safewright Cavalry: { pt: 6/5 }, Vinebred Brawler: { pt: 4/2 } } }
  - illegal: { block: {} }
  - illegal: { block: { Grizzly Bears: Safewright Cavalry } }
  - block: { Llanowar Elves: Vinebred Brawler, Grizzly Bears: Safewright Cavalry }
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 20, graveyard: 2 }, cards: { Safewright Cavalry: { pt: 4/4 } } }
---
name: Vinebred Brawler goes unblocked when nothing is able to block
setup:
  A: { battlefield: [Vinebred Brawler] }
  B: { battlefield: [{ card: Grizzly Bears, tapped: true }] }
steps:
  - attack: [Vinebred Brawler]
  - expect: { stack: 0 }
  - goto: endCombat
  - expect: { B: { life: 16 } }

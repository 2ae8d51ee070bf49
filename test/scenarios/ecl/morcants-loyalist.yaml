name: Morcant's Loyalist pumps other friendly Elves and returns another Elf card when it dies
why: "The enchantment is the only legal target."
setup:
  A: { battlefield: [Morcant's Loyalist, Llanowar Elves, Grizzly Bears], graveyard: [Morcant's Eyes, Hill Giant] }
  B: { battlefield: [Safewright Cavalry, Mountain, Island], hand: [Shock, Unsummon], graveyard: [Vinebred Brawler] }
steps:
  - expect:
      cards:
        Morcant's Loyalist: { pt: 3/2 }
        Llanowar Elves: { pt: 2/2 }
        Grizzly Bears: { pt: 2/2 }
        Safewright Cavalry: { pt: 4/4 }
  - fork: A bounce is no death
    do:
      - { by: B, cast: Unsummon, targets: [Morcant's Loyalist] }
      - resolve: all
      - expect: { A: { graveyard: 2 } }
  - { by: B, cast: Shock, targets: [Morcant's Loyalist] }
  - resolve: all
  - expect: { A: { hand: { Morcant's Eyes: 1 }, graveyard: 2 }, cards: { Llanowar Elves: { pt: 1/1 } } }
---
name: Morcant's Loyalist can return an Elf that died with it
setup:
  A: { battlefield: [Morcant's Loyalist, Llanowar Elves, 2 Mountain], hand: [Pyroclasm] }
  B: {}
steps:
  - { cast: Pyroclasm, pay: [Mountain, Mountain] }
  - resolve: all
  - expect: { A: { hand: { Llanowar Elves: 1 }, graveyard: { Morcant's Loyalist: 1 } } }

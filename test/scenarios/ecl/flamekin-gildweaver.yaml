name: Flamekin Gildweaver brings a Treasure and tramples
setup:
  A: { battlefield: [4 Mountain], hand: [Flamekin Gildweaver, Llanowar Elves] }
  B: { battlefield: [Savannah Lions] }
steps:
  - cast: Flamekin Gildweaver
  - resolve: all
  - expect: { A: { battlefield: { Treasure Token: 1 } } }
  - cast: Llanowar Elves
  - resolve: all
  - expect: { A: { battlefield: { Treasure Token: 0, Llanowar Elves: 1 } } }
  - goto: { turn: 3, step: main1 }
  - attack: [Flamekin Gildweaver]
  - block: { Savannah Lions: Flamekin Gildweaver }
  - goto: main2
  - expect: { B: { life: 17, graveyard: { Savannah Lions: 1 } } }

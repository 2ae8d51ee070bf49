name: Dawnhand Eulogist mills and then drains for an Elf card
setup:
  A: { battlefield: [4 Swamp], hand: [Dawnhand Eulogist], library: [2 Forest, Llanowar Elves, 5 Wastes] }
  B: { battlefield: [Grizzly Bears, Hill Giant] }
steps:
  - cast: Dawnhand Eulogist
  - resolve: all
  - expect: { A: { life: 22, graveyard: 3, library: 5 }, B: { life: 18 } }
  - goto: { turn: 3, step: main1 }
  - attack: [Dawnhand Eulogist]
  - illegal: { block: { Hill Giant: Dawnhand Eulogist } }
---
name: Dawnhand Eulogist counts an Elf card that it did not mill
setup:
  A: { battlefield: [4 Swamp], hand: [Dawnhand Eulogist], graveyard: [2 Nameless Inversion] }
steps:
  - cast: Dawnhand Eulogist
  - resolve: all
  - expect: { A: { life: 22, graveyard: 5 }, B: { life: 18 } }
---
name: Dawnhand Eulogist only mills when the Elf card is the opponent's
setup:
  A: { battlefield: [4 Swamp], hand: [Dawnhand Eulogist] }
  B: { graveyard: [Llanowar Elves] }
steps:
  - cast: Dawnhand Eulogist
  - resolve: all
  - expect: { A: { life: 20, graveyard: 3 }, B: { life: 20 } }

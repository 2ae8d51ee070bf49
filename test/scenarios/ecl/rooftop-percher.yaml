name: Rooftop Percher exiles up to two cards from any graveyards and gains 3 life
why: "608.2b. No life is gained when targets were chosen and all have gone."
setup:
  A: { battlefield: [5 Wastes], hand: [Rooftop Percher], graveyard: [Shock] }
  B: { battlefield: [Swamp], hand: [Cremate], graveyard: [Grizzly Bears, Forest] }
steps:
  - cast: Rooftop Percher
  - fork: No targets
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { life: 23, graveyard: 1 }, B: { graveyard: 2 } }
  - fork: The only target goes
    do:
      - answer: { A: [[Grizzly Bears]] }
      - resolve: top
      - { by: B, cast: Cremate, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { life: 20 } }
  - fork: One of two targets goes
    do:
      - answer: { A: [[Grizzly Bears, Forest]] }
      - resolve: top
      - { by: B, cast: Cremate, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { life: 23 }, B: { exile: 2 } }
  - answer: { A: [[Shock, Grizzly Bears]] }
  - resolve: all
  - expect: { A: { life: 23, exile: { Shock: 1 } }, B: { life: 20, exile: { Grizzly Bears: 1 }, graveyard: { Forest: 1 } } }
---
name: Rooftop Percher flies and is a Kithkin for a lord
setup:
  A: { battlefield: [Rooftop Percher, Champion of the Clachan] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - attack: [Rooftop Percher]
  - illegal: { block: { Grizzly Bears: Rooftop Percher } }
  - goto: main2
  - expect: { B: { life: 16 } }

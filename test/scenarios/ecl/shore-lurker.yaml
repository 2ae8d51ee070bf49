name: Shore Lurker surveils 1 and flies
setup:
  A: { battlefield: [4 Plains], hand: [Shore Lurker], library: [Shock, Forest, Island] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - cast: Shore Lurker
  - fork: Kept
    do:
      - answer: { A: [[]] }
      - resolve: all
      - expect: { A: { graveyard: 0, library: [Shock, Forest] } }
  - answer: { A: [[Shock]] }
  - resolve: all
  - expect: { A: { graveyard: { Shock: 1 }, library: [Forest, Island] } }
  - goto: { turn: 3, step: main1 }
  - attack: [Shore Lurker]
  - illegal: { block: { Grizzly Bears: Shore Lurker } }
  - goto: main2
  - expect: { B: { life: 17 } }

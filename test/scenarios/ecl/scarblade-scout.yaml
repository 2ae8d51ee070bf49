name: Scarblade Scout mills its controller for two and has lifelink
setup:
  A: { battlefield: [2 Swamp], hand: [Scarblade Scout], library: [Forest, Shock, Island, 5 Wastes] }
steps:
  - cast: Scarblade Scout
  - resolve: all
  - expect: { A: { graveyard: { Forest: 1, Shock: 1 }, library: [Island] }, B: { graveyard: 0 } }
  - goto: { turn: 3, step: main1 }
  - attack: [Scarblade Scout]
  - goto: main2
  - expect: { A: { life: 22 }, B: { life: 18 } }

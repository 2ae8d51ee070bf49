name: Sun-Dappled Celebrant is convoked and attacks without tapping
setup:
  A: { battlefield: [Plains, 3 Wastes, Savannah Lions, Grizzly Bears, Hill Giant], hand: [Sun-Dappled Celebrant] }
  B: {}
steps:
  - illegal: { cast: Sun-Dappled Celebrant, pay: [Plains, Wastes, Wastes, Wastes, Grizzly Bears, Hill Giant] }
  - { cast: Sun-Dappled Celebrant, pay: [Plains, Wastes, Wastes, Wastes, Savannah Lions, Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Savannah Lions: { tapped: true }, Hill Giant: { tapped: false } } }
  - goto: { turn: 3, step: main1 }
  - attack: [Sun-Dappled Celebrant]
  - goto: main2
  - expect: { B: { life: 15 }, cards: { Sun-Dappled Celebrant: { pt: 5/6, tapped: false } } }

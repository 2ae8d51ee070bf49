name: Temporal Cleansing lets the owner pick second from the top or the bottom
setup:
  A: { battlefield: [2 Island, Grizzly Bears, Savannah Lions, { card: Hill Giant, owner: B }], hand: [Temporal Cleansing] }
  B: { battlefield: [Glorious Anthem, Mountain], library: [Forest, Plains] }
steps:
  - illegal: { cast: Temporal Cleansing, targets: [Mountain] }
  - fork: A borrowed creature to the bottom
    do:
      - { cast: Temporal Cleansing, targets: [Hill Giant], pay: [Island, Island, Grizzly Bears, Savannah Lions] }
      - answer: { B: [{ option: bottom }] }
      - resolve: all
      - expect: { B: { library: [Forest, Plains, Hill Giant] } }
  - { cast: Temporal Cleansing, targets: [Glorious Anthem], pay: [Island, Island, Grizzly Bears, Savannah Lions] }
  - answer: { B: [{ option: second from the top }] }
  - resolve: all
  - expect: { B: { library: [Forest, Glorious Anthem, Plains] } }

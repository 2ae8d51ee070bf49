name: "Lofty Dreams is convoked, draws a card and gives size and flying"
setup:
  A: { battlefield: [3 Island, Grizzly Bears, Savannah Lions, Hill Giant], hand: [Lofty Dreams] }
  B: { battlefield: [Craw Wurm, Mountain], hand: [Shock] }
steps:
  - fork: On an opponent's creature
    do:
      - { cast: Lofty Dreams, targets: [Craw Wurm], pay: [Island, Island, Island, Savannah Lions, Hill Giant] }
      - resolve: all
      - expect: { A: { hand: 1 }, B: { hand: 1 }, cards: { Craw Wurm: { pt: 8/6 } } }
  - { cast: Lofty Dreams, targets: [Grizzly Bears], pay: [Island, Island, Island, Savannah Lions, Hill Giant] }
  - fork: The target dies
    do:
      - { by: B, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 0, graveyard: { Lofty Dreams: 1 } } }
  - resolve: all
  - expect: { A: { hand: 1 } }
  - attack: [Grizzly Bears]
  - illegal: { block: { Craw Wurm: Grizzly Bears } }
  - goto: main2
  - expect: { B: { life: 16 } }

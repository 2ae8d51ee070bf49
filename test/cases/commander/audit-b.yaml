- name: 'Satoru Umezawa: commander ninjutsu is a ninjutsu ability (CR 702.49d)'
  setup:
    A:
      battlefield: [Satoru Umezawa, Grizzly Bears, Island, Swamp]
      command: ["Yuriko, the Tiger's Shadow"]
  steps:
    - attack: [Grizzly Bears]
    - goto: declareBlockers
    - activate: "Yuriko, the Tiger's Shadow"
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears, Wastes] } }

- name: "The Master, Gallifrey's End: the token copies the card, not what it was a copy of"
  setup:
    A:
      battlefield: ["The Master, Gallifrey's End", Ornithopter, Serra Angel, Mountain, 4 Island]
      hand: [Shock, { card: Clone, as: mimic }]
  steps:
    - { cast: Clone, pay: [Island, Island, Island, Island], answers: [true, Ornithopter] }
    - resolve: all
    - { cast: Shock, targets: [mimic] }
    - answer: { A: [true, true, Serra Angel], B: [{ option: token }] }
    - resolve: all
    - expect: { A: { battlefield: { Serra Angel: 2, Ornithopter: 1 }, exile: [Clone] } }

- name: 'Splintering Wind: each of two tokens deals its damage as it leaves'
  setup:
    A:
      life: 20
      battlefield: [Splintering Wind, Parallel Lives, Glorious Anthem, 3 Forest, 2 Mountain]
      hand: [2 Shock]
    B: { battlefield: [Hill Giant] }
  steps:
    - { activate: Splintering Wind, targets: [Hill Giant], pay: [Forest, Forest, Forest] }
    - resolve: all
    - { cast: Shock, targets: [Splinter] }
    - resolve: all
    - expect: { A: { life: 19 }, cards: { Splinter: { damage: 1 } } }
    - { cast: Shock, targets: [Splinter] }
    - resolve: all
    - expect: { A: { life: 18 } }

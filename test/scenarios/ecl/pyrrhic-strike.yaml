name: "Pyrrhic Strike has one mode, or both for a blight"
setup:
  A: { battlefield: [3 Plains, Hill Giant, Savannah Lions], hand: [Pyrrhic Strike] }
  B: { battlefield: [Ornithopter, Lasting Tarfire, Wind Drake, Grizzly Bears] }
steps:
  - illegal: { cast: Pyrrhic Strike, targets: [Grizzly Bears], modes: [2] }
  - illegal: { cast: Pyrrhic Strike, targets: [Wind Drake], modes: [1] }
  - illegal: { cast: Pyrrhic Strike, targets: [Ornithopter, Wind Drake], modes: [1, 2] }
  - illegal: { cast: Pyrrhic Strike, targets: [Ornithopter], modes: [1], using: [blight] }
  - fork: An enchantment
    do:
      - { cast: Pyrrhic Strike, targets: [Lasting Tarfire], modes: [1] }
      - resolve: all
      - expect: { B: { graveyard: { Lasting Tarfire: 1 } } }
  - fork: A creature
    do:
      - { cast: Pyrrhic Strike, targets: [Wind Drake], modes: [2] }
      - resolve: all
      - expect: { B: { graveyard: { Wind Drake: 1 } }, cards: { Hill Giant: { pt: 3/3 } } }
  - { cast: Pyrrhic Strike, targets: [Ornithopter, Wind Drake], modes: [1, 2], using: [blight], answers: [Hill Giant] }
  - expect: { cards: { Hill Giant: { counters: { "-1/-1": 2 } } } }
  - resolve: all
  - expect: { B: { graveyard: { Ornithopter: 1, Wind Drake: 1 } } }

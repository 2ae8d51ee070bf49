name: Unforgiving Aim destroys a flier or an enchantment, or makes an Elf
setup:
  A: { battlefield: [3 Forest], hand: [Unforgiving Aim] }
  B: { battlefield: [Serra Angel, Giant Spider, Glorious Anthem] }
steps:
  - illegal: { cast: Unforgiving Aim, modes: [1], targets: [Giant Spider] }
  - illegal: { cast: Unforgiving Aim, modes: [2], targets: [Serra Angel] }
  - illegal: { cast: Unforgiving Aim, modes: [1, 3], targets: [Serra Angel] }
  - fork: The flier
    do:
      - { cast: Unforgiving Aim, modes: [1], targets: [Serra Angel] }
      - resolve: all
      - expect: { A: { battlefield: 3 }, B: { graveyard: { Serra Angel: 1 } } }
  - fork: The enchantment
    do:
      - { cast: Unforgiving Aim, modes: [2], targets: [Glorious Anthem] }
      - resolve: all
      - expect: { B: { graveyard: { Glorious Anthem: 1 } } }
  - { cast: Unforgiving Aim, modes: [3] }
  - resolve: all
  - expect: { B: { graveyard: 0 }, cards: { Elf Token: { controller: A, pt: 2/2, is: [black, green, Elf] } } }

name: Rime Chill costs less for each colour and stuns up to two creatures
setup:
  A: { battlefield: [5 Island, Boggart Cursecrafter, Raging Goblin], hand: [Rime Chill] }
  B: { battlefield: [Grizzly Bears, { card: Savannah Lions, tapped: true }, Island], hand: [Unsummon] }
steps:
  - illegal: { cast: Rime Chill, targets: [Grizzly Bears], pay: [Island, Island, Island, Island] }
  - illegal: { cast: Rime Chill, targets: [Grizzly Bears, Savannah Lions, Raging Goblin] }
  - fork: No targets
    do:
      - cast: Rime Chill
      - resolve: all
      - expect: { A: { hand: 1 } }
  - fork: The only target leaves
    do:
      - { cast: Rime Chill, targets: [Grizzly Bears] }
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 0 } }
  - { cast: Rime Chill, targets: [Grizzly Bears, Savannah Lions] }
  - fork: One target leaves
    do:
      - { by: B, cast: Unsummon, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 1 }, cards: { Savannah Lions: { counters: { stun: 1 } } } }
  - resolve: all
  - expect:
      A: { hand: 1 }
      cards: { Grizzly Bears: { tapped: true, counters: { stun: 1 } }, Savannah Lions: { counters: { stun: 1 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { tapped: true, counters: { stun: 0 } } } }

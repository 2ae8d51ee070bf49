name: Flame-Chain Mauler's pumps add up and give menace for the turn
setup:
  A: { battlefield: [Flame-Chain Mauler, 4 Mountain] }
  B: { battlefield: [Hill Giant, Grizzly Bears] }
steps:
  - activate: Flame-Chain Mauler
  - resolve: all
  - attack: [Flame-Chain Mauler]
  - activate: Flame-Chain Mauler
  - resolve: all
  - illegal: { block: { Hill Giant: Flame-Chain Mauler } }
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 16 }, cards: { Flame-Chain Mauler: { pt: 2/2, lacks: [menace] } } }

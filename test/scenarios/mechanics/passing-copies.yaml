name: 707.5 A permanent that enters as a copy until end of turn triggers as that, and is itself again afterwards
cards:
  - { name: Brief Glass, mana_cost: '{0}', type_line: Artifact, oracle_text: 'You may have this artifact enter as a copy of any creature on the battlefield until end of turn, except it has haste.' }
  - { name: Healer, type_line: Creature — Cleric, power: '2', toughness: '2', oracle_text: 'When this creature enters, you gain 3 life.' }
setup:
  A: { hand: [{ card: Brief Glass, as: glass }] }
  B: { battlefield: [Healer] }
steps:
  - { cast: glass, answers: [true] }
  - resolve: all
  - expect: { A: { life: 23 }, cards: { glass: { pt: 2/2, has: [haste] } } }
  - goto: upkeep
  - expect: { A: { battlefield: [Brief Glass] }, cards: { glass: { lacks: [haste] } } }

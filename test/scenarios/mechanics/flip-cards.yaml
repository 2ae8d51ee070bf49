name: 710.2 A flipped permanent has its other half, with its colour and counters, and a copy of it is not flipped
cards:
  - name: Quiet Pupil // Loud Master
    layout: flip
    card_faces:
      - { name: Quiet Pupil, mana_cost: '{R}', type_line: Creature — Monk, power: '1', toughness: '1', oracle_text: "Reach\n{0}: Flip this creature." }
      - { name: Loud Master, mana_cost: '', type_line: Legendary Creature — Spirit, power: '4', toughness: '4', oracle_text: Trample }
  - { name: Twin, mana_cost: '{0}', type_line: Instant, oracle_text: "Create a token that's a copy of target creature." }
  - { name: Blink, mana_cost: '{0}', type_line: Instant, oracle_text: "Exile target creature, then return it to the battlefield under its owner's control." }
setup:
  A: { hand: [Twin, Blink], battlefield: [{ card: Quiet Pupil, as: pupil, counters: { +1/+1: 1 } }] }
steps:
  - activate: pupil
  - resolve: all
  - expect: { cards: { pupil: { pt: 5/5, has: [trample], lacks: [reach], is: [red, legendary, Spirit], isNot: [Monk] } } }
  - { cast: Twin, targets: [pupil] }
  - resolve: all
  - expect: { A: { battlefield: { Loud Master: 1, Quiet Pupil: 1 } } }
  - { cast: Blink, targets: [pupil] }
  - resolve: all
  - expect: { A: { battlefield: { Quiet Pupil: 2 } } }

- name: 702.140c A spell that mutates on top gives its name and size, and keeps the abilities and counters below
  cards: &cards
    - name: Shifting Heron
      mana_cost: '{4}{U}'
      type_line: Creature — Bird
      power: '3'
      toughness: '4'
      oracle_text: |-
        Mutate {U}
        Flying
        Whenever this creature mutates, you gain X life, where X is the number of times this creature has mutated.
    - { name: Moss Ox, mana_cost: '{G}', type_line: Creature — Ox, power: '1', toughness: '1', oracle_text: Vigilance }
    - { name: Villager, mana_cost: '{W}', type_line: Creature — Human, power: '1', toughness: '1' }
    - { name: Blink, mana_cost: '{0}', type_line: Instant, oracle_text: "Exile target creature, then return it to the battlefield under its owner's control." }
    - { name: Bury, mana_cost: '{0}', type_line: Instant, oracle_text: "Put target creature on top of its owner's library." }
    - { name: Slay, mana_cost: '{0}', type_line: Instant, oracle_text: Destroy target creature. }
    - { name: Twin, mana_cost: '{0}', type_line: Instant, oracle_text: "Create a token that's a copy of target creature." }
    - { name: Mourner, type_line: Enchantment, oracle_text: "Whenever a creature dies, you gain 10 life.\nWhenever a creature enters, you gain 100 life." }
  setup:
    A: { hand: [Shifting Heron], mana: '{U}', battlefield: [Mourner, { card: Moss Ox, as: ox, counters: { +1/+1: 1 } }] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [ox], answers: [{ option: on top }] }
    - resolve: all
    - expect:
        A: { life: 21, battlefield: { Shifting Heron: 1, Mourner: 1 } }
        cards: { ox: { pt: 4/5, has: [flying, vigilance], is: [blue, Bird], isNot: [green, Ox] } }
    - attack: [ox]
- name: 702.140e Each mutation triggers every component, and one from underneath changes no size
  cards: *cards
  setup:
    A: { hand: [2 Shifting Heron], mana: '{U}{U}', battlefield: [Moss Ox] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - expect: { A: { life: 25, battlefield: 1 }, cards: { Moss Ox: { pt: 1/1, has: [flying] } } }
- name: 702.140a The target is a non-Human that the spell's owner owns
  cards: *cards
  setup:
    A: { hand: [Shifting Heron], mana: '{U}', battlefield: [Villager, { card: Moss Ox, owner: B }] }
  steps:
    - illegal: { cast: Shifting Heron, using: mutate }
- name: 702.140b Without its target it enters as a creature
  cards: *cards
  setup:
    A: { hand: [Shifting Heron, Slay], mana: '{U}', battlefield: [Moss Ox] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox] }
    - { cast: Slay, targets: [Moss Ox] }
    - resolve: all
    - expect: { A: { life: 20, battlefield: [Shifting Heron] } }
- name: 730.3 One permanent dies, and each card goes to the graveyard
  cards: *cards
  setup:
    A: { hand: [Shifting Heron, Slay], mana: '{U}', battlefield: [Mourner, Moss Ox] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - { cast: Slay, targets: [Moss Ox] }
    - resolve: all
    - expect: { A: { life: 31, graveyard: { Moss Ox: 1, Shifting Heron: 1, Slay: 1 } } }
- name: 730.3c An effect that finds the permanent again finds every card
  cards: *cards
  setup:
    A: { hand: [2 Shifting Heron, Blink], mana: '{U}{U}', battlefield: [Moss Ox] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - { cast: Blink, targets: [Moss Ox] }
    - resolve: all
    - expect: { A: { battlefield: { Moss Ox: 1, Shifting Heron: 2 } }, cards: { Moss Ox: { lacks: [flying] } } }
- name: 730.3a The owner orders the cards that go to a library
  cards: *cards
  setup:
    A: { hand: [Shifting Heron, Bury], mana: '{U}', battlefield: [Moss Ox], library: [Forest] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - { cast: Bury, targets: [Moss Ox], answers: [{ option: Shifting Heron }] }
    - resolve: all
    - expect: { A: { library: [Moss Ox, Shifting Heron, Forest] } }
- name: 730.2d A card on top of a token is no token, and the token still ceases to exist
  cards: *cards
  setup:
    A: { hand: [Shifting Heron, Slay], mana: '{U}', battlefield: [{ card: Moss Ox, token: true, as: ox }] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [ox], answers: [{ option: on top }] }
    - resolve: all
    - expect: { cards: { ox: { token: false } } }
    - { cast: Slay, targets: [ox] }
    - resolve: all
    - expect: { A: { graveyard: { Shifting Heron: 1, Slay: 1 } } }
- name: 730.2a A copy of a merged permanent has all of its abilities
  cards: *cards
  setup:
    A: { hand: [Shifting Heron, Twin], mana: '{U}', battlefield: [Moss Ox] }
  steps:
    - { cast: Shifting Heron, using: mutate, targets: [Moss Ox], answers: [{ option: underneath }] }
    - resolve: all
    - { cast: Twin, targets: [Moss Ox] }
    - resolve: all
    - expect: { cards: { 'Moss Ox #2': { pt: 1/1, has: [flying, vigilance] } } }

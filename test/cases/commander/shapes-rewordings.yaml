- name: 'Cursed Mirror: it is a hasty copy for one turn'
  setup:
    A: { hand: [{ card: Cursed Mirror, as: mirror }], mana: '{R}{R}{R}' }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: mirror, answers: [true] }
    - resolve: all
    - expect: { cards: { mirror: { pt: 3/3, has: [haste], isNot: [artifact] } } }
    - goto: upkeep
    - expect: { cards: { mirror: { is: [artifact], isNot: [creature] } } }
- name: 'Nezumi Graverobber: it flips once that graveyard is empty'
  setup:
    A:
      {
        battlefield: [{ card: Nezumi Graverobber, as: rat }],
        graveyard: [Shock],
        mana: '{B}{B}{B}{B}',
      }
    B: { graveyard: [Forest, Island] }
  steps:
    - { activate: rat, targets: [Forest] }
    - resolve: all
    - expect: { cards: { rat: { pt: 2/1 } } }
    - { activate: rat, targets: [Island] }
    - resolve: all
    - expect: { cards: { rat: { pt: 4/2, is: [legendary, black] } } }
- name: 'Champions of Minas Tirith: an opponent who does not pay cannot attack the monarch'
  setup:
    A: { hand: [Champions of Minas Tirith], mana: '{W}{W}{W}{W}{W}{W}' }
    B: { battlefield: [Hill Giant], hand: [2 Shock] }
    C: { life: 40 }
  steps:
    - cast: Champions of Minas Tirith
    - resolve: all
    - goto: { turn: 2, step: beginCombat }
    - resolve: all
    - illegal: { attack: { Hill Giant: A } }
    - attack: { Hill Giant: C }
- name: 'Illuna, Apex of Wishes: the first nonland permanent card may go to the hand'
  setup:
    A:
      hand: ['Illuna, Apex of Wishes']
      battlefield: [Grizzly Bears]
      library: [Forest, Shock, Hill Giant, Island]
      mana: '{G}{G}{G}{G}{U}{U}'
  steps:
    - cast: Illuna, Apex of Wishes
      using: mutate
      targets: [Grizzly Bears]
      answers: [{ option: on top }, { option: hand }]
    - resolve: all
    - expect: { A: { hand: [Hill Giant], exile: [Forest, Shock] } }
- name: 'Shiko and Narset, Unified: a spell that cannot be copied draws a card'
  setup:
    A:
      battlefield: ['Shiko and Narset, Unified']
      hand: [Shock, See Double]
      library: [2 Island]
      mana: '{R}{U}{U}{U}{U}'
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { cast: See Double, modes: [2], targets: [Hill Giant] }
    - resolve: all
    - expect: { A: { hand: [Island] } }

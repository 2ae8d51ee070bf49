# A scenario for each rewording that needs Commander's rules.
- name: 'Campfire: the commander comes to hand, and the graveyard is shuffled in'
  setup:
    A:
      mana: '{C}{C}'
      battlefield: [Campfire]
      command: [{ card: 'Isamaru, Hound of Konda', commander: true }]
      graveyard: [Shock]
  steps:
    - { activate: Campfire, ability: '{2}' }
    - { resolve: all, answers: [false] }
    - expect: { A: { hand: ['Isamaru, Hound of Konda'], graveyard: 0, library: 31 } }

- name: 'Command Beacon: the commander comes to hand'
  setup:
    A:
      battlefield: [Command Beacon]
      command: [{ card: 'Isamaru, Hound of Konda', commander: true }]
  steps:
    - { activate: Command Beacon, ability: '{T}, Sacrifice' }
    - { resolve: all, answers: [false] }
    - expect: { A: { hand: ['Isamaru, Hound of Konda'], graveyard: [Command Beacon] } }

- name: 'Forge of Heroes: a commander that entered this turn gets a counter'
  setup:
    A:
      battlefield: [Forge of Heroes, Plains]
      hand: [{ card: 'Isamaru, Hound of Konda', commander: true }]
  steps:
    - { cast: 'Isamaru, Hound of Konda' }
    - resolve: all
    - { activate: Forge of Heroes, targets: ['Isamaru, Hound of Konda'] }
    - resolve: all
    - expect: { cards: { 'Isamaru, Hound of Konda': { pt: 3/3, counters: { loyalty: 0 } } } }

- name: 'Opal Palace: the first cast from the command zone gives one counter'
  setup:
    A:
      battlefield: [Opal Palace, Wastes]
      command: [{ card: 'Isamaru, Hound of Konda', commander: true }]
  steps:
    - cast: Isamaru, Hound of Konda
    - resolve: all
    - expect: { cards: { 'Isamaru, Hound of Konda': { pt: 3/3 } } }

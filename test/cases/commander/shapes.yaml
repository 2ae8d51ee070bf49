- name: 'Sky Crier: the active player draws first, though the card names its controller first (CR 121.2c)'
  setup:
    active: B
    A: { battlefield: [Sky Crier, Laboratory Maniac], library: [], mana: '{W}{W}{W}{W}' }
    B: { battlefield: [Laboratory Maniac], library: [] }
  steps:
    - { activate: Sky Crier, by: A, targets: [B] }
    - resolve: all
    - expect: { winner: B }
- name: "Bolas's Citadel beside Future Sight: the top card is cast for life or for mana (CR 118.9)"
  setup:
    A:
      battlefield: ["Bolas's Citadel", Future Sight]
      library: [Hill Giant, Forest]
      mana: '{R}{R}{R}{R}'
      life: 20
  steps:
    - fork: for mana
      do:
        - cast: Hill Giant
        - expect: { A: { life: 20, mana: '' } }
    - { cast: Hill Giant, using: [pay] }
    - expect: { A: { life: 16, mana: '{R}{R}{R}{R}' } }
- name: 'Cursed Wombat: the abilities from two of them each trigger once (CR 113.2c)'
  setup:
    A:
      battlefield: [2 Cursed Wombat, Hill Giant]
      hand: [2 Battlegrowth]
      mana: '{G}{G}'
  steps:
    - { cast: Battlegrowth, targets: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 6/6 } } }
    - { cast: Battlegrowth, targets: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 7/7 } } }
- name: 'Rebuff the Wicked: a spell whose target has left no longer targets a permanent (CR 115.9b)'
  setup:
    A: { battlefield: [Hill Giant], hand: [Unsummon, Rebuff the Wicked], mana: '{U}{W}' }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - { cast: Shock, by: B, targets: [Hill Giant] }
    - fork: while it is there
      do:
        - { cast: Rebuff the Wicked, targets: [Shock] }
    - { cast: Unsummon, targets: [Hill Giant] }
    - resolve: Unsummon
    - illegal: { cast: Rebuff the Wicked, targets: [Shock] }

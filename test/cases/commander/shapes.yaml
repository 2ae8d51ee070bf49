- name: 'Sky Crier: the active player draws first, though the card names its controller first (CR 121.2c)'
  setup:
    active: B
    A: { battlefield: [Sky Crier, Laboratory Maniac], library: [], mana: '{W}{W}{W}{W}' }
    B: { battlefield: [Laboratory Maniac], library: [] }
  steps:
    - { activate: Sky Crier, by: A, targets: [B] }
    - resolve: all
    - expect: { winner: B }

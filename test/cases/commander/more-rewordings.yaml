# More scenarios for rewordings. Each name starts with the card's.
- name: "Commander's Insight: a card more for each casting of a commander"
  setup:
    A:
      {
        mana: '{W}{U}{U}{U}{U}',
        hand: [Commander's Insight],
        command: [{ card: 'Isamaru, Hound of Konda', commander: true }],
      }
  steps:
    - cast: Isamaru, Hound of Konda
    - resolve: all
    - { cast: Commander's Insight, x: 1, targets: [A] }
    - resolve: all
    - expect: { A: { hand: 2 } }

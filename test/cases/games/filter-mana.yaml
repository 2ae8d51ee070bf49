name: pay with filters
setup:
  A:
    {
      battlefield:
        [
          2 Shimmering Grotto,
          2 Azorius Signet,
          2 Fire-Lit Thicket,
          Prophetic Prism,
          Izzet Signet,
          Plains,
        ],
      hand: [Brass's Bounty],
    }
steps:
  - { cast: Brass's Bounty }

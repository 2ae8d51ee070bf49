name: Illusion Spinners can be cast at instant speed with a Faerie
setup:
  turn: 2
  active: B
  A: { battlefield: [5 Island, Glamermite], hand: [Illusion Spinners] }
  B: { battlefield: [Mountain, Unwelcome Sprite], hand: [Shock] }
steps:
  - fork: Only the opponent has a Faerie
    do:
      - { cast: Shock, targets: [Glamermite] }
      - resolve: all
      - illegal: { by: A, cast: Illusion Spinners }
      - goto: { turn: 3, step: main1 }
      - cast: Illusion Spinners
      - resolve: all
      - expect: { A: { battlefield: { Illusion Spinners: 1 } } }
  - { by: A, cast: Illusion Spinners }
  - resolve: all
  - expect: { cards: { Illusion Spinners: { pt: 4/3 } } }
---
name: Illusion Spinners flies and has hexproof only while untapped
setup:
  A: { battlefield: [Illusion Spinners] }
  B: { battlefield: [Mountain, Grizzly Bears], hand: [Lightning Bolt] }
steps:
  - illegal: { by: B, cast: Lightning Bolt, targets: [Illusion Spinners] }
  - attack: [Illusion Spinners]
  - illegal: { block: { Grizzly Bears: Illusion Spinners } }
  - { by: B, cast: Lightning Bolt, targets: [Illusion Spinners] }
  - resolve: all
  - expect: { A: { graveyard: { Illusion Spinners: 1 } } }

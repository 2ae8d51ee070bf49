name: "Omni-Changeling is convoked and copies the printed creature, with changeling"
why: "707.2, 707.9b."
setup:
  A: { battlefield: [4 Island, Grizzly Bears], hand: [{ card: Omni-Changeling, as: omni }] }
  B:
    battlefield:
      - { card: Illusion Spinners, counters: { "+1/+1": 1 } }
      - Burdened Stoneback
      - { card: Rooftop Percher, token: true, tapped: true }
steps:
  - { cast: omni, pay: [Island, Island, Island, Island, Grizzly Bears] }
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { cards: { omni: { zone: graveyard } } }
  - fork: Entering counters apply
    do:
      - answer: { A: [true, Burdened Stoneback] }
      - resolve: all
      - expect: { cards: { omni: { pt: 2/2, counters: { "-1/-1": 2 }, is: [white, Elf], isNot: [blue] } } }
  - fork: Enter triggers apply
    do:
      - answer: { A: [true, Rooftop Percher] }
      - resolve: all
      - expect: { A: { life: 23 }, cards: { omni: { pt: 3/3, tapped: false } } }
  - answer: { A: [true, Illusion Spinners] }
  - resolve: all
  - expect: { cards: { omni: { pt: 4/3, is: [Faerie, Goblin], has: [flying, changeling] } } }
---
name: Omni-Changeling is a Merfolk card in hand
setup:
  A: { battlefield: [2 Island], hand: [Omni-Changeling, Silvergill Mentor] }
  B: {}
steps:
  - { cast: Silvergill Mentor, using: [behold], answers: [Omni-Changeling] }
  - resolve: all
  - expect: { A: { battlefield: { Silvergill Mentor: 1 } } }

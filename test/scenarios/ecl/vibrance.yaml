name: Evoked Vibrance burns for red, even once gone, and finds any land for green
why: "702.74a, 603.4."
setup:
  A: { battlefield: [2 Mountain, 2 Forest], hand: [Vibrance], library: [Shock, Mutavault, Plains] }
  B: { battlefield: [Hill Giant] }
steps:
  - fork: Red
    do:
      - { cast: Vibrance, using: [evoke], pay: [Mountain, Mountain] }
      - resolve: all
        answers: [{ order: ["Vibrance: When this creature enters, if {R}", "Vibrance: evoke"] }, Hill Giant]
      - expect: { A: { life: 20, hand: 0, graveyard: { Vibrance: 1 } }, B: { graveyard: { Hill Giant: 1 } } }
  - fork: One of each
    do:
      - { cast: Vibrance, using: [evoke], pay: [Mountain, Forest] }
      - resolve: all
      - expect: { A: { life: 20, hand: 0, graveyard: { Vibrance: 1 } }, B: { life: 20, graveyard: 0 } }
  - { cast: Vibrance, using: [evoke], pay: [Forest, Forest] }
  - resolve: all
    answers: [{ order: ["Vibrance: evoke", "Vibrance: When this creature enters, if {G}"] }, Mutavault]
  - expect: { A: { life: 22, hand: { Mutavault: 1 }, library: 2, graveyard: { Vibrance: 1 } } }
---
name: Vibrance paid in both colours does both, and gains life without finding a land
setup:
  A: { battlefield: [3 Mountain, 2 Forest], hand: [Vibrance], library: [Shock, Murder] }
  B: {}
steps:
  - cast: Vibrance
  - resolve: all
    answers:
      - order: ["Vibrance: When this creature enters, if {G}", "Vibrance: When this creature enters, if {R}"]
      - B
  - expect: { A: { life: 22, hand: 0, battlefield: { Vibrance: 1 } }, B: { life: 17 } }

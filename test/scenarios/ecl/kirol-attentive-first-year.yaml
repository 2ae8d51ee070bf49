name: Kirol copies a friendly trigger once a turn, with new targets if wanted
why: "707.10, 707.10c."
setup:
  A:
    battlefield: [{ card: "Kirol, Attentive First-Year", as: kirol }, Hill Giant, Raging Goblin, 2 Mountain]
    hand: [Explosive Prodigy]
  B: { battlefield: [Giant Spider, Grizzly Bears] }
steps:
  - cast: Explosive Prodigy
  - illegal: { activate: kirol, targets: [Explosive Prodigy], answers: [[Hill Giant, Raging Goblin]] }
  - { resolve: top, answers: [Giant Spider] }
  - { activate: kirol, targets: [Explosive Prodigy], answers: [[kirol, Explosive Prodigy]] }
  - illegal: { activate: kirol, targets: [Explosive Prodigy] }
  - fork: The same target
    do:
      - { resolve: all, answers: [false] }
      - expect: { B: { graveyard: { Giant Spider: 1, Grizzly Bears: 0 } } }
  - { resolve: all, answers: [true, Grizzly Bears] }
  - expect: { B: { graveyard: { Grizzly Bears: 1 } }, cards: { Giant Spider: { damage: 2 }, kirol: { tapped: true } } }
---
name: Kirol copies neither an activated ability nor an opponent's trigger, and works on the opponent's turn
setup:
  turn: 2
  active: B
  A: { battlefield: [{ card: "Kirol, Attentive First-Year", as: kirol }, Soul Warden, Mutavault, Plains] }
  B: { battlefield: [Virulent Emissary], hand: [Ornithopter] }
steps:
  - fork: An activated ability
    do:
      - { by: A, activate: Mutavault, ability: "{1}", pay: [Plains] }
      - illegal: { by: A, activate: kirol, targets: [Mutavault] }
  - cast: Ornithopter
  - resolve: top
  - illegal: { by: A, activate: kirol, targets: [Virulent Emissary] }
  - { by: A, activate: kirol, targets: [Soul Warden] }
  - resolve: all
  - expect: { A: { life: 22 }, B: { life: 21 } }

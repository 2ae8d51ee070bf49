name: "Iron-Shield Elf discards to become indestructible and tapped, and may do so while tapped"
setup:
  A: { battlefield: [Iron-Shield Elf], hand: [Forest, Island] }
  B: { battlefield: [Mountain], hand: [Shock] }
steps:
  - { by: B, cast: Shock, targets: [Iron-Shield Elf] }
  - { activate: Iron-Shield Elf, answers: [Forest] }
  - expect: { A: { graveyard: { Forest: 1 } }, cards: { Iron-Shield Elf: { tapped: false, lacks: [indestructible] } } }
  - resolve: all
  - expect: { cards: { Iron-Shield Elf: { tapped: true, damage: 2, has: [indestructible] } } }
  - activate: Iron-Shield Elf
  - resolve: all
  - expect: { A: { hand: 0 } }
  - illegal: { activate: Iron-Shield Elf }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Iron-Shield Elf: { damage: 0, lacks: [indestructible] } } }

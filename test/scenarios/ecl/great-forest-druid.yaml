name: Great Forest Druid makes one mana of any colour once it has been around for a turn
setup:
  A: { battlefield: [{ card: Great Forest Druid, sick: true }], hand: [Shock] }
  B: {}
steps:
  - illegal: { cast: Shock, targets: [B] }
  - goto: { turn: 3, step: main1 }
  - fork: By hand
    do:
      - { activate: Great Forest Druid, answers: [blue] }
      - expect: { stack: 0, A: { mana: "{U}" } }
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { B: { life: 18 }, cards: { Great Forest Druid: { tapped: true } } }

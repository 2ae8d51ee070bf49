name: "Great Furnace is a land drop that taps for red, and an artifact"
setup:
  A: { hand: [2 Great Furnace, Shock, Giant Growth] }
  B: { battlefield: [Grizzly Bears, 2 Mountain], hand: [Shatter] }
steps:
  - play: Great Furnace
  - expect: { stack: 0, cards: { Great Furnace: { is: [Artifact, Land], isNot: [Mountain, red] } } }
  - illegal: { play: Great Furnace }
  - illegal: { cast: Giant Growth, targets: [Grizzly Bears] }
  - { cast: Shock, targets: [B] }
  - { by: B, cast: Shatter, targets: [Great Furnace] }
  - resolve: all
  - expect: { A: { graveyard: { Great Furnace: 1 } }, B: { life: 18 } }

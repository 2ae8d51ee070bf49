name: Burning-Tree Emissary's mana uses the stack and pays for the next one
why: "605.1b. Its trigger is not a mana ability."
setup:
  A: { battlefield: [2 Mountain], hand: [2 Burning-Tree Emissary, Shock] }
steps:
  - cast: Burning-Tree Emissary
  - resolve: top
  - expect: { stack: [Burning-Tree Emissary] }
  - illegal: { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { A: { mana: "{R}{G}" } }
  - cast: Burning-Tree Emissary
  - resolve: all
  - expect:
      A: { mana: "{R}{G}", battlefield: { Burning-Tree Emissary: 2 } }
      cards: { Burning-Tree Emissary: { is: [red, green] } }
  - goto: beginCombat
  - illegal: { cast: Shock, targets: [B] }

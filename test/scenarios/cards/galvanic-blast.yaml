name: Galvanic Blast deals four only if its caster has three artifacts as it resolves
setup:
  A: { battlefield: [2 Great Furnace, Ornithopter], hand: [Galvanic Blast] }
  B: { battlefield: [3 Great Furnace], hand: [Shatter] }
steps:
  - { cast: Galvanic Blast, targets: [B] }
  - fork: One is destroyed in response
    do:
      - { by: B, cast: Shatter, targets: [Ornithopter] }
      - resolve: all
      - expect: { B: { life: 18 } }
  - resolve: all
  - expect: { B: { life: 16 } }

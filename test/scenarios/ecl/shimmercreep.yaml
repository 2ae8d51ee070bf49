name: Shimmercreep drains for each colour on its controller's side as the trigger resolves
setup:
  A: { battlefield: [Grizzly Bears, Giant Spider, Glorious Anthem, Ornithopter, 4 Swamp, Mountain], hand: [Shimmercreep] }
  B: { battlefield: [Wind Drake, Hill Giant, Island], hand: [Unsummon] }
steps:
  - cast: Shimmercreep
  - resolve: top
  - fork: Its own colour leaves in response
    do:
      - { by: B, cast: Unsummon, targets: [Shimmercreep] }
      - resolve: all
      - expect: { A: { life: 22 }, B: { life: 18 } }
  - resolve: all
  - expect: { A: { life: 23 }, B: { life: 17 } }
  - goto: { turn: 3, step: main1 }
  - attack: [Shimmercreep]
  - illegal: { block: { Hill Giant: Shimmercreep } }

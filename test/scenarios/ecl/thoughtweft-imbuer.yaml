name: Thoughtweft Imbuer boosts a lone attacker by the Kithkin counted on resolution
why: "506.5, 608.2h. A Kithkin enchantment counts too."
setup:
  A: { battlefield: [Thoughtweft Imbuer, Grizzly Bears, Goldmeadow Nomad, Clachan Festival] }
  B: { battlefield: [Timid Shieldbearer, Mountain], hand: [Shock] }
steps:
  - fork: Two attackers
    do:
      - attack: [Grizzly Bears, Goldmeadow Nomad]
      - expect: { stack: 0 }
  - fork: Itself
    do:
      - attack: [Thoughtweft Imbuer]
      - resolve: all
      - expect: { cards: { Thoughtweft Imbuer: { pt: 3/8 } } }
  - fork: An opponent's attacker
    do:
      - goto: { turn: 2, step: main1 }
      - attack: [Timid Shieldbearer]
      - expect: { stack: 0 }
  - attack: [Grizzly Bears]
  - fork: A Kithkin dies in response
    do:
      - { by: B, cast: Shock, targets: [Goldmeadow Nomad] }
      - resolve: all
      - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }
  - resolve: all
  - { by: B, cast: Shock, targets: [Goldmeadow Nomad] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 5/5 }, Thoughtweft Imbuer: { pt: 0/5 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

# Mandatory loops and long chains.
# Results are model-derived from the cards and the rules.
name: '104.4b Sanguine Bond and Exquisite Blood win against 300 life'
strict: false
setup:
  A: { mana: '{R}', battlefield: [Sanguine Bond, Exquisite Blood], hand: [Shock] }
  B: { life: 300 }
steps:
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { winner: A, A: { life: 318 } }
---
name: '104.4b Marauding Blight-Priest and Bloodthirsty Conqueror win against 1,500 life'
setup:
  A: { mana: '{R}', battlefield: [Marauding Blight-Priest, Bloodthirsty Conqueror], hand: [Shock] }
  B: { life: 1500 }
steps:
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { winner: A }
---
name: '104.4b Vito and Exquisite Blood against Platinum Angel are a draw'
strict: false
setup:
  A: { mana: '{R}', battlefield: ['Vito, Thorn of the Dusk Rose', Exquisite Blood], hand: [Shock] }
  B: { battlefield: [Platinum Angel] }
steps:
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { winner: draw }
---
name: '704.5b The Locust God and Kindred Discovery end with an empty library, not a draw'
setup:
  A:
    {
      mana: '{U}',
      battlefield: [The Locust God, { card: Kindred Discovery, chosen: Insect }],
      hand: [Reach Through Mists],
      library: [150 Island],
    }
steps:
  - cast: Reach Through Mists
  - resolve: all
  - expect: { winner: B }
---
name: '104.4b Three Oblivion Rings and nothing else are a draw'
strict: false
setup:
  A:
    {
      mana: '{W}{W}{W}',
      battlefield: [{ card: Oblivion Ring, as: o }],
      hand: [{ card: Oblivion Ring, as: n }],
      exile: [{ card: Oblivion Ring, exiledWith: o }],
    }
steps:
  - cast: n
  - resolve: all
  - expect: { winner: draw }
---
name: '104.4b Three Faceless Butchers with Impact Tremors on top win against 200 life'
strict: false
setup:
  A:
    {
      mana: '{B}{B}{B}{B}',
      battlefield: [{ card: Faceless Butcher, as: o }, Impact Tremors],
      hand: [{ card: Faceless Butcher, as: n }],
      exile: [{ card: Faceless Butcher, exiledWith: o }],
    }
  B: { life: 200 }
steps:
  - answer:
      {
        A:
          [
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
            { order: [Faceless Butcher, Impact Tremors] },
          ],
      }
  - cast: n
  - resolve: all
  - expect: { winner: A }
---
name: "104.4b Blight-Priest's loop with three players outlasts the first to lose"
strict: false
setup:
  A: { mana: '{R}', battlefield: [Marauding Blight-Priest, Exquisite Blood], hand: [Shock] }
  B: { life: 5 }
  C: { life: 400 }
steps:
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { winner: A }
---
name: "104.4b Vito's loop wins against 5,000 life"
setup:
  A: { mana: '{R}', battlefield: ['Vito, Thorn of the Dusk Rose', Exquisite Blood], hand: [Shock] }
  B: { life: 5000 }
steps:
  - { cast: Shock, targets: [B] }
  - resolve: all
  - expect: { winner: A }
---
name: '104.4b Two hundred Soul Warden triggers are no loop'
strict: false
setup:
  A: { mana: '{W}{W}', battlefield: [100 Soul Warden], hand: [Raise the Alarm] }
steps:
  - cast: Raise the Alarm
  - resolve: all
  - expect: { winner: none, A: { life: 220 } }
---
name: "104.4b The Locust God's loop under Platinum Angel stops when the library is empty"
setup:
  A:
    {
      mana: '{U}',
      battlefield: [The Locust God, Platinum Angel, { card: Kindred Discovery, chosen: Insect }],
      hand: [Reach Through Mists],
      library: [150 Island],
    }
steps:
  - cast: Reach Through Mists
  - resolve: all
  - expect: { winner: none, A: { battlefield: { Insect: 150 } } }

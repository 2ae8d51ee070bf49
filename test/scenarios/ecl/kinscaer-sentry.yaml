name: Kinscaer Sentry counts attackers on resolution and brings in a creature attacking
why: "508.4. The newcomer was never declared, so its attack and tap triggers stay silent."
setup:
  A: { battlefield: [Kinscaer Sentry, Grizzly Bears], hand: [Wanderbrine Preacher, Hill Giant] }
  B: { battlefield: [Mountain], hand: [Shock] }
steps:
  - attack: [Kinscaer Sentry, Grizzly Bears]
  - fork: Declined
    do:
      - answer: { A: [false] }
      - resolve: all
      - expect: { A: { hand: 2 } }
  - fork: One attacker fewer
    do:
      - { by: B, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { hand: 2 } }
  - answer: { A: [true, Wanderbrine Preacher] }
  - resolve: top
  - expect: { stack: 0, A: { life: 20 }, cards: { Wanderbrine Preacher: { tapped: true, attacking: true } } }
  - goto: firstStrikeDamage
  - expect: { A: { life: 22 }, B: { life: 18 } }
  - goto: main2
  - expect: { A: { life: 22 }, B: { life: 14 } }
---
name: The creature Kinscaer Sentry brings in may attack a different defender
setup:
  A: { battlefield: [Kinscaer Sentry], hand: [Savannah Lions] }
  B: { battlefield: [Jace Beleren] }
steps:
  - { attack: [{ Kinscaer Sentry: B }], answers: [true, Savannah Lions, Jace Beleren] }
  - goto: main2
  - expect: { B: { life: 18 }, cards: { Jace Beleren: { counters: { loyalty: 1 } } } }
---
name: Kinscaer Sentry does not trigger when it stays home
setup:
  A: { battlefield: [Kinscaer Sentry, Grizzly Bears], hand: [Savannah Lions] }
  B: {}
steps:
  - attack: [Grizzly Bears]
  - expect: { stack: 0 }

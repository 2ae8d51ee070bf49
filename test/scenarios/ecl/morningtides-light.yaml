name: Morningtide's Light returns the cards tapped to their owners at the next end step
setup:
  A:
    battlefield:
      - 4 Plains
      - { card: Grizzly Bears, counters: { "+1/+1": 1 } }
      - { card: Holy Strength, attachedTo: Grizzly Bears }
      - { card: Hill Giant, owner: B }
    hand: [Morningtide's Light]
  B: { battlefield: [{ card: Savannah Lions, token: true }, Craw Wurm] }
steps:
  - { cast: Morningtide's Light, targets: [Grizzly Bears, Hill Giant, Savannah Lions] }
  - resolve: all
  - expect:
      A: { exile: { Grizzly Bears: 1, Morningtide's Light: 1 }, graveyard: { Holy Strength: 1, Morningtide's Light: 0 } }
      B: { exile: 1, battlefield: 1 }
  - goto: end
  - expect: { stack: 1 }
  - resolve: all
  - expect:
      A: { exile: 1 }
      B: { battlefield: { Savannah Lions: 0 } }
      cards: { Grizzly Bears: { controller: A, pt: 2/2, tapped: true }, Hill Giant: { controller: B, tapped: true } }
---
name: Morningtide's Light with no targets shields only its caster until their next turn
setup:
  A: { battlefield: [4 Plains, Grizzly Bears], hand: [Morningtide's Light] }
  B: { battlefield: [Hill Giant, 3 Mountain], hand: [3 Shock] }
steps:
  - cast: Morningtide's Light
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - { cast: Shock, targets: [A] }
  - resolve: all
  - { cast: Shock, targets: [Grizzly Bears] }
  - resolve: all
  - attack: [Hill Giant]
  - goto: main2
  - expect: { A: { life: 20, graveyard: { Grizzly Bears: 1 }, exile: { Morningtide's Light: 1 } } }
  - goto: { turn: 3, step: upkeep }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect: { A: { life: 18 } }
---
name: Morningtide's Light does nothing when its only target has gone
why: "608.2b."
setup:
  A: { battlefield: [4 Plains, Grizzly Bears], hand: [Morningtide's Light] }
  B: { battlefield: [2 Mountain], hand: [2 Shock] }
steps:
  - { cast: Morningtide's Light, targets: [Grizzly Bears] }
  - { by: B, cast: Shock, targets: [Grizzly Bears] }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect: { A: { life: 18, exile: 0, graveyard: { Morningtide's Light: 1 } } }

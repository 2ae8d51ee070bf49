name: "Ajani makes a Kithkin or damages a tapped creature, once a turn"
why: "606.3, 606.6."
setup:
  A: { battlefield: [3 Plains], hand: ["Ajani, Outland Chaperone"] }
  B: { battlefield: [{ card: Ancient Brontodon, tapped: true }, Grizzly Bears] }
steps:
  - cast: "Ajani, Outland Chaperone"
  - resolve: all
  - illegal: { activate: "Ajani, Outland Chaperone", ability: "-8" }
  - illegal: { activate: "Ajani, Outland Chaperone", targets: [Grizzly Bears], ability: "-2" }
  - fork: Damage
    do:
      - { activate: "Ajani, Outland Chaperone", targets: [Ancient Brontodon], ability: "-2" }
      - resolve: all
      - expect: { cards: { "Ajani, Outland Chaperone": { counters: { loyalty: 1 } }, Ancient Brontodon: { damage: 4 } } }
  - fork: Not outside a main phase
    do:
      - goto: end
      - illegal: { activate: "Ajani, Outland Chaperone", ability: "+1" }
  - { activate: "Ajani, Outland Chaperone", ability: "+1" }
  - resolve: all
  - expect:
      cards:
        "Ajani, Outland Chaperone": { counters: { loyalty: 4 } }
        Kithkin Token: { controller: A, pt: 1/1, is: [green, white, Kithkin] }
  - illegal: { activate: "Ajani, Outland Chaperone", targets: [Ancient Brontodon], ability: "-2" }
---
name: Ajani's last ability looks as deep as the life total and takes cheap nonland permanents
setup:
  A:
    life: 6
    battlefield: [{ card: "Ajani, Outland Chaperone", counters: { loyalty: 8 } }]
    library: [Grizzly Bears, Forest, Shock, Hill Giant, Glorious Anthem, Ornithopter, Savannah Lions]
  B: {}
steps:
  - { activate: "Ajani, Outland Chaperone", ability: "-8" }
  - expect: { A: { graveyard: { "Ajani, Outland Chaperone": 1 } } }
  - fork: Only some
    do:
      - answer: { A: [true, [Grizzly Bears]] }
      - resolve: all
      - expect: { A: { battlefield: 1, library: 6 } }
  - answer: { A: [true, [Grizzly Bears, Glorious Anthem, Ornithopter]] }
  - resolve: all
  - expect: { A: { battlefield: 3, library: 4, hand: 0 }, cards: { Grizzly Bears: { pt: 3/3, tapped: false } } }
---
name: Ajani's last ability offers nothing when the cheap permanent lies too deep
setup:
  A:
    life: 3
    battlefield: [{ card: "Ajani, Outland Chaperone", counters: { loyalty: 9 } }]
    library: [Forest, Shock, Hill Giant, Grizzly Bears]
  B: {}
steps:
  - { activate: "Ajani, Outland Chaperone", ability: "-8" }
  - resolve: all
  - expect: { A: { battlefield: 1, library: 4 } }

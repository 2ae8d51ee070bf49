name: Bark of Doran assigns combat damage by toughness only while toughness is the greater
setup:
  A: { battlefield: [Bark of Doran, Grizzly Bears, Craw Wurm, Giant Spider, 2 Plains] }
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { activate: Bark of Doran, targets: [Hill Giant] }
  - fork: Greater power
    do:
      - { activate: Bark of Doran, targets: [Craw Wurm] }
      - resolve: all
      - attack: [Craw Wurm, Giant Spider]
      - goto: main2
      - expect: { B: { life: 12 }, cards: { Craw Wurm: { pt: 6/5 } } }
  - { activate: Bark of Doran, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { pt: 2/3 } } }
  - attack: [Grizzly Bears]
  - illegal: { activate: Bark of Doran, targets: [Craw Wurm] }
  - fork: Blocked
    do:
      - block: { Hill Giant: Grizzly Bears }
      - goto: main2
      - expect: { B: { graveyard: { Hill Giant: 1 } } }
  - goto: main2
  - expect: { B: { life: 17 } }
---
name: Bark of Doran works for a blocker but not for damage outside combat
setup:
  A: { battlefield: [Hill Giant] }
  B: { battlefield: [Giant Spider, { card: Bark of Doran, attachedTo: Giant Spider }, 2 Mountain], hand: [Giantfall] }
steps:
  - fork: Noncombat damage
    do:
      - { by: B, cast: Giantfall, targets: [Giant Spider, Hill Giant], modes: [1] }
      - resolve: all
      - expect: { cards: { Hill Giant: { damage: 2 } } }
  - attack: [Hill Giant]
  - block: { Giant Spider: Hill Giant }
  - goto: main2
  - expect: { A: { graveyard: { Hill Giant: 1 } }, cards: { Giant Spider: { pt: 2/5, damage: 3 } } }

name: "Scarblade's Malice gives deathtouch and lifelink, and an Elf if that creature dies this turn"
why: "603.7b, 603.7c, 400.7."
setup:
  A: { battlefield: [Grizzly Bears, Swamp, 2 Plains], hand: [Scarblade's Malice, Momentary Blink] }
  B: { battlefield: [Craw Wurm, Mountain], hand: [Shock] }
steps:
  - illegal: { cast: Scarblade's Malice, targets: [Craw Wurm] }
  - { cast: Scarblade's Malice, targets: [Grizzly Bears] }
  - resolve: all
  - fork: It dies next turn
    do:
      - goto: { turn: 2, step: main1 }
      - expect: { cards: { Grizzly Bears: { lacks: [deathtouch, lifelink] } } }
      - { cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { battlefield: { Elf Token: 0 } } }
  - fork: It dies as a new object
    do:
      - { cast: Momentary Blink, targets: [Grizzly Bears] }
      - resolve: all
      - { by: B, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { battlefield: { Elf Token: 0 }, graveyard: { Grizzly Bears: 1 } } }
  - attack: [Grizzly Bears]
  - block: { Craw Wurm: Grizzly Bears }
  - goto: main2
  - expect:
      A: { life: 22, battlefield: { Elf Token: 1 } }
      B: { graveyard: { Craw Wurm: 1 } }
      cards: { Elf Token: { pt: 2/2, is: [black, green, Elf] } }

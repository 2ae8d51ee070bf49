name: Personify returns a fresh creature to its owner and makes a changeling for its caster
setup:
  A:
    battlefield:
      - 2 Plains
      - { card: Grizzly Bears, tapped: true, counters: { "-1/-1": 1 } }
      - { card: Bark of Doran, attachedTo: Grizzly Bears }
      - { card: Hill Giant, owner: B }
      - { card: Savannah Lions, token: true }
    hand: [Personify]
  B: { battlefield: [Craw Wurm, Mountain], hand: [Shock] }
steps:
  - illegal: { cast: Personify, targets: [Craw Wurm] }
  - fork: A borrowed creature
    do:
      - { cast: Personify, targets: [Hill Giant] }
      - resolve: all
      - expect: { cards: { Hill Giant: { controller: B }, Shapeshifter Token: { controller: A } } }
  - fork: A token
    do:
      - { cast: Personify, targets: [Savannah Lions] }
      - resolve: all
      - expect: { A: { battlefield: { Savannah Lions: 0, Shapeshifter Token: 1 } } }
  - fork: The target dies first
    do:
      - { cast: Personify, targets: [Grizzly Bears] }
      - { by: B, cast: Shock, targets: [Grizzly Bears] }
      - resolve: all
      - expect: { A: { battlefield: { Shapeshifter Token: 0 } } }
  - { by: B, cast: Shock, targets: [Grizzly Bears] }
  - { cast: Personify, targets: [Grizzly Bears] }
  - resolve: all
  - expect:
      A: { battlefield: { Bark of Doran: 1 } }
      cards:
        Grizzly Bears: { pt: 2/2, tapped: false, damage: 0 }
        Shapeshifter Token: { pt: 1/1, is: [Elf, Giant], isNot: [white, blue, black, red, green] }

name: "Rally at the Hornburg hastes its tokens and its caster's other Humans, but no later ones"
why: "611.2c."
setup:
  A:
    battlefield: [{ card: Doomed Traveler, sick: true }, { card: Grizzly Bears, sick: true }, 2 Mountain, Plains]
    hand: [Rally at the Hornburg, Soul Warden]
  B: { battlefield: [Youthful Knight] }
steps:
  - { cast: Rally at the Hornburg, pay: [Mountain, Mountain] }
  - resolve: all
  - cast: Soul Warden
  - resolve: all
  - expect: { cards: { Human Soldier Token: { pt: 1/1, is: [white, Human, Soldier] }, Youthful Knight: { lacks: [haste] } } }
  - illegal: { attack: [Grizzly Bears] }
  - illegal: { attack: [Soul Warden] }
  - attack: [Doomed Traveler, Human Soldier Token, Human Soldier Token]
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { battlefield: { Human Soldier Token: 2 } }, B: { life: 17 }, cards: { Doomed Traveler: { lacks: [haste] } } }

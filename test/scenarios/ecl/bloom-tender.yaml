name: Bloom Tender adds one mana per colour among its controller's permanents
setup:
  A:
    battlefield: [Bloom Tender, Prideful Feastling, Savannah Lions, Ornithopter]
    hand: [Morcant's Loyalist, Shock, Craw Wurm]
  B: { battlefield: [Hill Giant] }
steps:
  - illegal: { cast: Shock, targets: [B] }
  - fork: It pays for a spell on its own
    do:
      - cast: Morcant's Loyalist
      - expect: { stack: [Morcant's Loyalist], cards: { Bloom Tender: { tapped: true } } }
  - activate: Bloom Tender
  - expect: { stack: 0, A: { mana: "{W}{B}{G}" } }
---
name: Bloom Tender must wait a turn, and lands lend it no colour
setup:
  A: { battlefield: [{ card: Bloom Tender, sick: true }, Mountain] }
  B: {}
steps:
  - illegal: { activate: Bloom Tender }
  - goto: { turn: 3, step: main1 }
  - activate: Bloom Tender
  - expect: { A: { mana: "{G}" } }

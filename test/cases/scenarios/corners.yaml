name: 'Tymna counts an opponent who has lost'
strict: false
setup: { A: { battlefield: [Tymna the Weaver, Hill Giant] }, B: { life: 2 }, C: { life: 20 } }
steps:
  - { attack: [{ Hill Giant: B }, { Tymna the Weaver: C }] }
  - { goto: main2 }
  - { resolve: all }
  - { expect: { A: { hand: 2, life: 20 } } }
---
name: 'Melee counts an opponent who has lost'
strict: false
setup:
  {
    A: { battlefield: [Deputized Protester, Hill Giant, Mountain], hand: [Shock] },
    B: { life: 2 },
    C: { life: 20 },
  }
steps:
  - { attack: [{ Hill Giant: B }, { Deputized Protester: C }] }
  - { cast: Shock, targets: [B] }
  - { resolve: all }
  - { expect: { cards: { Deputized Protester: { pt: 4/3 } } } }
---
name: "Prishe's Wanderings gives no counter without a search"
strict: false
setup:
  {
    A: { battlefield: [3 Forest, Grizzly Bears], hand: [Prishe's Wanderings] },
    B: { battlefield: [Stranglehold] },
  }
steps:
  - { cast: Prishe's Wanderings }
  - { resolve: all }
  - { expect: { cards: { Grizzly Bears: { pt: 2/2 } } } }
---
name: "City of Solitude stops a player who activates an ability of the active player's permanent"
strict: false
setup:
  {
    A: { battlefield: [City of Solitude, { card: Feral Hydra, counters: { '+1/+1': 1 } }] },
    B: { mana: '{G}{G}{G}' },
  }
steps:
  - { illegal: { by: B, activate: Feral Hydra } }
---
name: "City of Solitude lets the active player activate an ability of another player's permanent"
strict: false
setup:
  {
    A: { battlefield: [3 Forest, Grizzly Bears] },
    B: { battlefield: [City of Solitude, { card: Detention Vortex, attachedTo: Grizzly Bears }] },
  }
steps:
  - { activate: Detention Vortex }
  - { resolve: all }
  - { expect: { B: { graveyard: [Detention Vortex] } } }
---
name: "Kopala taxes an opponent who activates an ability of its controller's permanent"
strict: false
setup:
  {
    A: { battlefield: [2 Mountain] },
    B: { battlefield: ['Kopala, Warden of Waves', Task Mage Assembly] },
  }
steps:
  - { illegal: { activate: Task Mage Assembly, targets: ['Kopala, Warden of Waves'] } }
---
name: "603.4 Veiled Crocodile's state trigger stops once it is no enchantment"
setup: { A: { battlefield: [Veiled Crocodile], hand: [Forest] }, B: { hand: [Forest] } }
steps:
  - play: Forest
  - resolve: all
  - expect: { winner: none, cards: { Veiled Crocodile: { pt: 4/4 } } }
---
name: '118.3 Reiterating Bolt is replicated only as often as the energy allows'
setup:
  A: { hand: [Reiterating Bolt, "Woodweaver's Puzzleknot"], battlefield: [4 Mountain] }
  B: { battlefield: [Craw Wurm] }
steps:
  - cast: Woodweaver's Puzzleknot
  - resolve: all
  - illegal: { cast: Reiterating Bolt, targets: [Craw Wurm], using: [replicate, replicate] }
  - { cast: Reiterating Bolt, targets: [Craw Wurm], using: [replicate] }
  - { resolve: all, answers: [false] }
  - expect: { B: { graveyard: [Craw Wurm] } }

name: 601.2f Increases apply before reductions
cards:
  - name: Toll Gate
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Creature spells cost {2} more to cast.
  - name: Open Gate
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Creature spells you cast cost {3} less to cast.
setup:
  A: { battlefield: [ Open Gate, Toll Gate ], hand: [ Grizzly Bears, Llanowar Elves ], mana: "{G}" }
  B: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - illegal: { cast: Llanowar Elves }
---
name: 601.2f A reduction pays for X
cards:
  - name: Surge
    mana_cost: "{X}{R}"
    type_line: Sorcery
    oracle_text: Surge deals X damage to any target.
  - name: Focus
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Sorcery spells you cast cost {2} less to cast.
setup:
  A: { battlefield: [ Focus ], mana: "{R}{R}", hand: [ Surge ] }
  B: {}
steps:
  - illegal: { cast: Surge, x: 4, targets: [ B ] }
  - { cast: Surge, x: 3, targets: [ B ] }
  - resolve: all
  - expect: { B: { life: 17 } }
---
name: 118.9d An increase applies to an evoke cost
cards:
  - name: Toll Gate
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: Creature spells cost {1} more to cast.
setup:
  A: { battlefield: [ Toll Gate ], hand: [ Catharsis ], mana: "{W}{W}{R}" }
  B: {}
steps:
  - { cast: Catharsis, using: [ evoke ], answers: [ { order: [ Catharsis, Catharsis ] } ] }
  - resolve: all
  - expect: { A: { battlefield: { Kithkin: 2 }, mana: "" } }
---
name: 202.3e X counts toward mana value on the stack
setup:
  A: { hand: [ End-Blaze Epiphany ], mana: "{R}{R}" }
  B: { battlefield: [ Grizzly Bears ], hand: [ Spell Snare ], mana: "{U}" }
steps:
  - { cast: End-Blaze Epiphany, x: 1, targets: [ Grizzly Bears ] }
  - { cast: Spell Snare, by: B, targets: [ End-Blaze Epiphany ] }
  - resolve: all
  - expect: { cards: { Grizzly Bears: { damage: 0 } } }
---
name: 508.1d A restriction beats an attack requirement
cards:
  - name: Rash Ogre
    mana_cost: "{R}"
    type_line: Creature — Ogre
    power: "3"
    toughness: "3"
    oracle_text: This creature attacks each combat if able.
setup:
  A: { battlefield: [ { card: Rash Ogre, as: bound }, { card: Rash Ogre, as: free }, { card: Spiral into Solitude, attachedTo: bound } ] }
  B: {}
steps:
  - illegal: { attack: [] }
  - illegal: { attack: [ bound, free ] }
  - attack: [ free ]
---
name: 509.1c A menacing creature that must be blocked takes two blockers
setup:
  A: { battlefield: [ { card: Vinebred Brawler, counters: { menace: 1 } } ] }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - attack: [ Vinebred Brawler ]
  - illegal: { block: {} }
  - illegal: { block: { Grizzly Bears: Vinebred Brawler } }
  - block: { Grizzly Bears: Vinebred Brawler, Hill Giant: Vinebred Brawler }
---
name: 509.1b Menace with a single-blocker limit means no block
setup:
  A: { battlefield: [ { card: Safewright Cavalry, counters: { menace: 1 } } ] }
  B: { battlefield: [ Grizzly Bears, Hill Giant ] }
steps:
  - attack: [ Safewright Cavalry ]
  - illegal: { block: { Grizzly Bears: Safewright Cavalry } }
  - illegal: { block: { Grizzly Bears: Safewright Cavalry, Hill Giant: Safewright Cavalry } }
  - goto: main2
  - expect: { B: { life: 16 } }
---
name: 500.7 The latest extra turn is taken first
cards:
  - name: Spare Day
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Target player takes an extra turn after this one.
setup:
  A: { hand: [ 2 Spare Day ], mana: "{U}{U}" }
  B: {}
steps:
  - { cast: Spare Day, targets: [ A ] }
  - resolve: all
  - { cast: Spare Day, targets: [ B ] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { A: { hand: 0 }, B: { hand: 1 } }
  - goto: { turn: 3, step: main1 }
  - expect: { A: { hand: 1 } }
  - goto: { turn: 4, step: main1 }
  - expect: { B: { hand: 2 } }
---
name: 500.8 An extra combat follows the main phase
cards:
  - name: Second Charge
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase.
setup:
  A: { battlefield: [ Hill Giant, Mountain ], hand: [ Second Charge ], mana: "{R}" }
  B: {}
steps:
  - attack: [ Hill Giant ]
  - goto: main2
  - cast: Second Charge
  - resolve: all
  - attack: [ Hill Giant ]
  - goto: end
  - expect: { turn: 1, B: { life: 14 } }
---
name: 506.4 A change of control removes a creature from combat
cards:
  - name: Snatch
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Gain control of target creature until end of turn.
setup:
  A: { battlefield: [ Hill Giant ] }
  B: { battlefield: [ Island ], hand: [ Snatch ] }
steps:
  - attack: [ Hill Giant ]
  - { cast: Snatch, by: B, targets: [ Hill Giant ] }
  - resolve: all
  - goto: main2
  - expect: { A: { life: 20 }, B: { life: 20 } }
---
name: 508.1d A requirement can force a companion to attack
cards:
  - name: Timid Ogre
    mana_cost: "{R}"
    type_line: Creature — Ogre
    power: "3"
    toughness: "3"
    oracle_text: |-
      This creature attacks each combat if able.
      This creature can't attack alone.
setup:
  A: { battlefield: [ Timid Ogre, Grizzly Bears ] }
  B: {}
steps:
  - illegal: { attack: [] }
  - illegal: { attack: [ Timid Ogre ] }
  - attack: [ Timid Ogre, Grizzly Bears ]
---
name: Mana left over from a source of any colours is of a colour that the player can use
why: CR 106.4, 605.3a, 608.2d. The player chooses both of the Flamebraider's colours, and may make two black for two spells. Automatic payment keeps what the hand needs.
setup:
  A: { battlefield: [Flamebraider], hand: [2 Moonshadow] }
steps:
  - cast: Moonshadow
  - resolve: all
  - expect: { A: { mana: "{B}" } }
  - cast: Moonshadow
---
name: A generic cost takes the floating mana that the hand does not need
why: CR 106.4, 601.2h. Green can pay for the Drum, which leaves red for the Shock. Automatic payment keeps what the hand needs.
setup:
  A: { mana: "{R}{G}", hand: [Springleaf Drum, Shock] }
steps:
  - cast: Springleaf Drum
  - resolve: all
  - { cast: Shock, targets: [B] }
---
name: Mana of any type does not let a creature of the wrong colour convoke a coloured symbol
why: CR 702.51a, 609.4b. Convoke taps a creature in place of paying mana, and only one of that colour covers a coloured symbol. Leave to spend mana as any type changes nothing for creatures.
setup:
  A: { battlefield: [3 Swamp, 4 Grizzly Bears], hand: [Taster of Wares] }
  B: { hand: [Unexpected Assistance] }
steps:
  - cast: Taster of Wares
  - resolve: all
  - expect: { B: { exile: { Unexpected Assistance: 1 } } }
  - illegal: { cast: Unexpected Assistance, pay: [Grizzly Bears, Grizzly Bears, Grizzly Bears, Grizzly Bears, Taster of Wares] }
---
name: The blighted creature is the chosen one even if the counters are replaced away
why: CR 701.68c, 118.12. The blighted creature is the one that the player chose, and "if you do" asks only whether they chose to pay. Grub copies it although the Vizier leaves no counter.
setup:
  A: { battlefield: [{ card: "Grub, Storied Matriarch", transformed: true, as: grub }, Vizier of Remedies, Hill Giant] }
steps:
  - { attack: [grub], answers: [true, Hill Giant] }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 2 } } }
---
name: A choice made while a cost is being paid is not answered by the cost's own pick
why: CR 610.3, 614.12a, 707.5. The Changeling comes back as soon as the Hold is sacrificed, and its controller picks any creature to copy.
setup:
  A: { battlefield: [4 Plains, 6 Island, Evolving Wilds], hand: [{ card: Liminal Hold, as: hold }, Mirrorform] }
  B: { battlefield: [Hill Giant, Grizzly Bears, { card: Omni-Changeling, as: omni }] }
  answers: { B: [true, Grizzly Bears] }
steps:
  - { cast: hold, pay: [Plains, Plains, Plains, Plains], answers: [omni] }
  - resolve: all
  - { cast: Mirrorform, targets: [Evolving Wilds] }
  - resolve: all
  - answer: { B: [true, Hill Giant] }
  - activate: hold
  - expect: { cards: { omni: { zone: battlefield, pt: 3/3 } } }
---
name: 603.10a Creatures that are sacrificed in any number for one cost see each other die
cards:
  - name: Mass Offering
    mana_cost: "{2}"
    type_line: Sorcery
    oracle_text: "As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {1} less to cast for each creature sacrificed this way.\nYou gain 10 life."
  - { name: Mourner, type_line: Creature, power: "1", toughness: "1", oracle_text: "Whenever another creature dies, you gain 1 life." }
setup:
  A: { hand: [ Mass Offering ], battlefield: [ Mourner, Mourner ] }
steps:
  - { cast: Mass Offering, using: [ sacrifice, sacrifice ], answers: [ Mourner ] }
  - resolve: all
  - expect: { A: { life: 32, battlefield: 0 } }

# Much-played cards that need a phrase or a rule of a rare kind.
- name: 'Approach of the Second Sun: the second one wins'
  setup:
    A: { mana: '{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}', hand: [2 Approach of the Second Sun] }
  steps:
    - cast: Approach of the Second Sun
    - resolve: all
    - expect: { winner: none, A: { life: 27 } }
    - cast: Approach of the Second Sun
    - resolve: all
    - expect: { winner: A }

- name: 'Baird, Argivian Recruiter: 208.4b a power that is set is the base power'
  setup:
    A:
      {
        mana: '{U}{U}',
        battlefield: ['Baird, Argivian Recruiter', Ornithopter],
        hand: [Ensoul Artifact],
      }
  steps:
    - { cast: Ensoul Artifact, targets: [Ornithopter] }
    - resolve: all
    - goto: end
    - expect: { stack: 0 }

- name: 'Birgi, God of Storytelling: a creature boasts twice, and no more'
  setup:
    A: { battlefield: ['Birgi, God of Storytelling', Fearless Pup, 9 Mountain] }
  steps:
    - attack: [Fearless Pup]
    - activate: Fearless Pup
    - activate: Fearless Pup
    - illegal: { activate: Fearless Pup }
    - resolve: all
    - expect: { cards: { Fearless Pup: { pt: 5/1 } } }

- name: 'Circling Vultures: 116.2e it is discarded without the stack'
  setup:
    A: { hand: [Circling Vultures] }
  steps:
    - special: Circling Vultures
    - expect: { stack: 0, A: { graveyard: [Circling Vultures] } }

- name: 'Commandeer: 110.2b a permanent enters under its new controller'
  setup:
    A: { mana: '{U}', hand: [Sol Ring] }
    B: { hand: [Commandeer, 2 Opt] }
  steps:
    - cast: Sol Ring
    - { by: B, cast: Commandeer, using: [exile], targets: [Sol Ring] }
    - resolve: all
    - expect: { B: { battlefield: [Sol Ring] } }

- name: "Commandeer: the spell is its new controller's"
  setup:
    A: { mana: '{U}{U}{U}', hand: [Divination] }
    B: { hand: [Commandeer, 2 Opt] }
  steps:
    - cast: Divination
    - { by: B, cast: Commandeer, using: [exile], targets: [Divination] }
    - resolve: all
    - expect: { A: { hand: 0, graveyard: [Divination] }, B: { hand: 2 } }

- name: "Deadpool, Trading Card: 612.5 it enters with the other's text, which gets its own"
  setup:
    A: { mana: '{B}{B}{R}{R}', hand: ['Deadpool, Trading Card'] }
    B: { battlefield: [Wall of Omens, Savannah Lions] }
  steps:
    - cast: Deadpool, Trading Card
    - { resolve: all, answers: [true, Wall of Omens] }
    - expect:
        {
          A: { hand: 1 },
          cards:
            { 'Deadpool, Trading Card': { has: [defender] }, Wall of Omens: { lacks: [defender] } },
        }
    - goto: { turn: 3, step: main1 }
    - expect: { A: { life: 20 }, B: { life: 17 } }

- name: 'Deadpool, Trading Card: a static ability changes sides'
  setup:
    A: { mana: '{B}{B}{R}{R}', hand: ['Deadpool, Trading Card'], battlefield: [Grizzly Bears] }
    B: { battlefield: [Benalish Marshal, Savannah Lions] }
  steps:
    - cast: Deadpool, Trading Card
    - { resolve: all, answers: [true, Benalish Marshal] }
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Savannah Lions: { pt: 2/1 } } }

- name: "Dragonfire Blade: equip is cheaper by the target's colours"
  setup:
    A: { mana: '{C}{C}', battlefield: [Dragonfire Blade, Watchwolf, Grizzly Bears] }
  steps:
    - illegal: { activate: Dragonfire Blade, targets: [Grizzly Bears] }
    - { activate: Dragonfire Blade, targets: [Watchwolf] }
    - resolve: all
    - expect: { cards: { Dragonfire Blade: { attachedTo: Watchwolf } } }

- name: 'Eater of Days: two turns are skipped'
  setup:
    A: { mana: '{C}{C}{C}{C}', hand: [Eater of Days] }
  steps:
    - cast: Eater of Days
    - resolve: all
    - goto: { turn: 4, step: main1 }
    - expect: { A: { hand: 0 }, B: { hand: 3 } }

- name: 'Eladamri, Korvecdal: the top card can be the one revealed'
  setup:
    A:
      {
        mana: '{G}',
        battlefield: ['Eladamri, Korvecdal', Grizzly Bears, Savannah Lions],
        library: [Craw Wurm, Forest],
      }
  steps:
    - { activate: 'Eladamri, Korvecdal', answers: [[Grizzly Bears, Savannah Lions]] }
    - resolve: all
    - expect: { A: { battlefield: { Craw Wurm: 1 } } }

- name: 'Embiggen: it counts the words of the type line'
  setup:
    A: { mana: '{G}', hand: [Embiggen], battlefield: [Dryad Arbor] }
  steps:
    - { cast: Embiggen, targets: [Dryad Arbor] }
    - resolve: all
    - expect: { cards: { Dryad Arbor: { pt: 5/5 } } }

- name: 'Final Fortune: a turn that is added later comes first'
  setup:
    A: { mana: '{R}{R}{U}{U}{U}{U}{U}', hand: [Final Fortune, Time Warp] }
  steps:
    - cast: Final Fortune
    - resolve: all
    - { cast: Time Warp, targets: [A] }
    - resolve: all
    - goto: { turn: 3, step: main2 }
    - expect: { winner: none }
    - goto: end
    - resolve: all
    - expect: { winner: B }

- name: 'Final Fortune: the game is lost in the extra turn, and not before'
  setup:
    A: { mana: '{R}{R}', hand: [Final Fortune] }
  steps:
    - cast: Final Fortune
    - resolve: all
    - goto: { turn: 2, step: main2 }
    - expect: { winner: none }
    - goto: end
    - resolve: all
    - expect: { winner: B }

- name: 'Flash: the cost is reduced by two'
  setup:
    A: { mana: '{U}{U}{G}{G}{G}{G}', hand: [Flash, Craw Wurm] }
  steps:
    - { cast: Flash, answers: [] }
    - {
        fork: unpaid,
        do: [{ resolve: all, answers: [true, false] }, { expect: { A: { battlefield: 0 } } }],
      }
    - { resolve: all, answers: [true, true] }
    - expect: { A: { battlefield: [Craw Wurm], mana: '' } }

- name: 'Flickering Ward: 702.16n it stays, and another white Aura does not'
  setup:
    A:
      {
        mana: '{W}',
        hand: [Flickering Ward],
        battlefield: [Grizzly Bears, { card: Pacifism, attachedTo: Grizzly Bears }],
      }
  steps:
    - { cast: Flickering Ward, targets: [Grizzly Bears] }
    - { resolve: all, answers: [white] }
    - expect: { A: { battlefield: [Grizzly Bears, Flickering Ward], graveyard: [Pacifism] } }

- name: 'Ghyrson Starn, Kelermorph: only exactly 1 damage counts'
  setup:
    A: { mana: '{R}', battlefield: ['Ghyrson Starn, Kelermorph', Mogg Fanatic], hand: [Shock] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - expect: { B: { life: 15 } }

- name: 'Hammerheim: landwalk is lost'
  setup:
    A: { battlefield: [Bog Wraith] }
    B: { battlefield: [Hammerheim, Swamp, Grizzly Bears] }
  steps:
    - { by: B, activate: Hammerheim, targets: [Bog Wraith] }
    - resolve: all
    - attack: [Bog Wraith]
    - block: { Grizzly Bears: Bog Wraith }

- name: 'Hanweir Battlements: 701.42c a token is exiled, and nothing melds'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}',
        battlefield: [Hanweir Battlements, { card: Hanweir Garrison, token: true }],
      }
  steps:
    - { activate: Hanweir Battlements, ability: '{3}' }
    - resolve: all
    - expect: { A: { battlefield: 0, exile: [Hanweir Battlements] } }

- name: 'Hanweir Battlements: 712.21 the melded permanent dies as two cards'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}{B}{B}{B}',
        battlefield: [Hanweir Battlements, Hanweir Garrison],
        hand: [Murder],
      }
  steps:
    - { activate: Hanweir Battlements, ability: '{3}' }
    - resolve: all
    - expect:
        {
          A: { battlefield: ['Hanweir, the Writhing Township'], exile: 0 },
          cards: { 'Hanweir, the Writhing Township': { pt: 7/4, has: [haste] } },
        }
    - { cast: Murder, targets: ['Hanweir, the Writhing Township'] }
    - resolve: all
    - expect: { A: { battlefield: 0, graveyard: [Hanweir Battlements, Hanweir Garrison, Murder] } }

- name: 'Hanweir Battlements: 712.21c a blink returns both cards'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}{W}',
        battlefield: [Hanweir Battlements, Hanweir Garrison],
        hand: [Cloudshift],
      }
  steps:
    - { activate: Hanweir Battlements, ability: '{3}' }
    - resolve: all
    - { cast: Cloudshift, targets: ['Hanweir, the Writhing Township'] }
    - resolve: all
    - expect: { A: { battlefield: [Hanweir Battlements, Hanweir Garrison], exile: 0 } }

- name: 'Hanweir Battlements: nothing happens without the other card'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', battlefield: [Hanweir Battlements, Grizzly Bears] }
  steps:
    - { activate: Hanweir Battlements, ability: '{3}' }
    - resolve: all
    - expect: { A: { battlefield: 2 } }

- name: "Invigorate: 119.7 not if they can't gain life"
  setup:
    A:
      {
        hand: [Invigorate],
        battlefield: [{ card: Forest, tapped: true }, Grizzly Bears, Rampaging Ferocidon],
      }
  steps:
    - illegal: { cast: Invigorate, using: [gainLife], targets: [Grizzly Bears] }

- name: 'Invigorate: the opponent gains 3 life in place of mana'
  setup:
    A: { hand: [Invigorate], battlefield: [{ card: Forest, tapped: true }, Grizzly Bears] }
  steps:
    - { cast: Invigorate, using: [gainLife], targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { life: 23 }, cards: { Grizzly Bears: { pt: 6/6 } } }

- name: 'Irencrag Feat: one more spell, and no other'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Irencrag Feat, 2 Shock] }
  steps:
    - cast: Irencrag Feat
    - resolve: all
    - { cast: Shock, targets: [B] }
    - illegal: { cast: Shock, targets: [B] }

- name: 'Jeweled Amulet: colorless is a type too'
  setup:
    A: { battlefield: [Jeweled Amulet, Wastes] }
  steps:
    - { activate: Jeweled Amulet, ability: '{1}' }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - { activate: Jeweled Amulet, ability: '{T}, Remove' }
    - expect: { A: { mana: '{C}' } }

- name: 'Jeweled Amulet: it gives back the type that was paid'
  setup:
    A: { battlefield: [Jeweled Amulet, Island] }
  steps:
    - { activate: Jeweled Amulet, ability: '{1}' }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - { activate: Jeweled Amulet, ability: '{T}, Remove' }
    - expect: { A: { mana: '{U}' } }

- name: 'Kutzil, Malamet Exemplar: only power above the base draws'
  setup:
    A:
      {
        mana: '{G}',
        battlefield: ['Kutzil, Malamet Exemplar', Grizzly Bears],
        hand: [Giant Growth],
      }
  steps:
    - {
        fork: as printed,
        do: [{ attack: [Grizzly Bears] }, { goto: main2 }, { expect: { A: { hand: 1 } } }],
      }
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - attack: [Grizzly Bears]
    - goto: main2
    - expect: { A: { hand: [Wastes] } }

- name: 'Mathemagics: X of 3 draws eight'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}{U}', hand: [Mathemagics] }
  steps:
    - { cast: Mathemagics, x: 3, targets: [A] }
    - resolve: all
    - expect: { A: { hand: 8 } }

- name: 'Palace Jailer: the creature returns when an opponent takes the crown'
  strict: false
  setup:
    A: { mana: '{W}{W}{W}{W}', hand: [Palace Jailer] }
    B: { battlefield: [Craw Wurm, Serra Angel] }
  steps:
    - cast: Palace Jailer
    - resolve: all
    - expect: { B: { exile: [Craw Wurm] } }
    - goto: { turn: 2, step: main1 }
    - attack: [Serra Angel]
    - goto: main2
    - expect: { B: { battlefield: [Serra Angel, Craw Wurm] } }

- name: 'Phyrexian Furnace: it takes the oldest card'
  setup:
    A: { battlefield: [Phyrexian Furnace] }
    B: { graveyard: [Shock, Opt] }
  steps:
    - { activate: Phyrexian Furnace, ability: '{T}', targets: [B] }
    - resolve: all
    - expect: { B: { graveyard: [Opt] } }

- name: 'Rubble Rouser: its mana ability has a reflexive trigger'
  setup:
    A: { battlefield: [Rubble Rouser], graveyard: [Opt] }
  steps:
    - activate: Rubble Rouser
    - resolve: all
    - expect: { A: { mana: '{R}' }, B: { life: 19 } }

- name: "Saheeli's Lattice: 702.167c its power is that of the materials"
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}',
        battlefield: [Saheeli's Lattice, Colossal Dreadmaw],
        graveyard: [Frenzied Raptor],
        exile: [Craw Wurm],
      }
  steps:
    - { activate: Saheeli's Lattice, answers: [[Colossal Dreadmaw, Frenzied Raptor]] }
    - resolve: all
    - expect: { cards: { Mastercraft Raptor: { pt: 10/4 } } }

- name: 'Sanctum Prelate: only noncreature spells of the number are barred'
  setup:
    A: { mana: '{W}{W}{W}{W}{R}', hand: [Sanctum Prelate, Shock, Savannah Lions] }
  steps:
    - cast: Sanctum Prelate
    - { resolve: all, answers: [1] }
    - illegal: { cast: Shock, targets: [B] }
    - cast: Savannah Lions

- name: 'Scorched Ruins: with one untapped land it is lost'
  setup:
    A: { battlefield: [Forest], hand: [Scorched Ruins] }
  steps:
    - play: Scorched Ruins
    - expect: { A: { battlefield: [Forest], graveyard: [Scorched Ruins] } }

- name: 'Seasons Past: the mana values differ'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}', hand: [Seasons Past], graveyard: [Shock, Opt, Grizzly Bears] }
  steps:
    - cast: Seasons Past
    - { resolve: all, answers: [[Shock, Grizzly Bears]] }
    - expect: { A: { hand: [Shock, Grizzly Bears], graveyard: [Opt] } }

- name: 'Secret of Bloodbending: 723.1 control lasts for the combat only'
  setup:
    A: { mana: '{U}{U}{U}{U}', hand: [Secret of Bloodbending] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Secret of Bloodbending, targets: [B] }
    - resolve: all
    - goto: { turn: 2, step: main2 }
    - expect: { A: { life: 20, exile: [Secret of Bloodbending] } }

- name: 'Senu, Keen-Eyed Protector: it joins an unblocked legend from exile'
  setup:
    A: { battlefield: ['Isamaru, Hound of Konda'], exile: ['Senu, Keen-Eyed Protector'] }
  steps:
    - attack: ['Isamaru, Hound of Konda']
    - goto: main2
    - expect: { B: { life: 16 } }

- name: 'Sephiroth, Fabled SOLDIER: the emblem comes as it transforms'
  strict: false
  setup:
    A:
      {
        mana: '{R}{R}{R}',
        battlefield: ['Sephiroth, Fabled SOLDIER', 4 Mogg Fanatic, Savannah Lions],
        hand: [Shock],
      }
  steps:
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - { cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - expect: { B: { life: 11 }, A: { life: 25 } }

- name: "Squandered Resources: the sacrificed land's mana pays for a spell"
  setup:
    A: { battlefield: [Squandered Resources, { card: Mountain, tapped: true }], hand: [Shock] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { graveyard: [Mountain, Shock] } }

- name: 'Suncleanser: the opponent loses counters and gets no more'
  setup:
    A: { mana: '{W}{W}', hand: [Suncleanser], battlefield: [Glistener Elf] }
    B: { poison: 3 }
  steps:
    - cast: Suncleanser
    - { resolve: all, answers: [{ modes: [2] }] }
    - attack: [Glistener Elf]
    - goto: main2
    - expect: { B: { poison: 0 } }

- name: 'Taii Wakeen, Perfect Shot: damage equal to the toughness draws'
  setup:
    A: { mana: '{R}{R}', battlefield: ['Taii Wakeen, Perfect Shot'], hand: [2 Shock] }
    B: { battlefield: [Grizzly Bears, Savannah Lions] }
  steps:
    - { cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Thought Lash: an upkeep that cannot be paid in full exiles the library'
  setup:
    active: B
    step: end
    A: { battlefield: [{ card: Thought Lash, counters: { age: 2 } }], library: [2 Forest] }
  steps:
    - goto: upkeep
    - resolve: all
    - expect: { A: { library: 0, graveyard: [Thought Lash] } }

- name: 'Training Grounds: one mana is left to pay'
  setup:
    A: { mana: '{C}', battlefield: [Training Grounds, Igneous Golem] }
  steps:
    - activate: Igneous Golem
    - illegal: { activate: Igneous Golem }

- name: 'Tranquil Frillback: two payments give two modes'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}', hand: [Tranquil Frillback] }
    B: { battlefield: [Sol Ring] }
  steps:
    - cast: Tranquil Frillback
    - { resolve: all, answers: [true, 2, { modes: [1, 3] }] }
    - expect: { A: { life: 24, mana: '' }, B: { battlefield: 0 } }

- name: 'Unexpectedly Absent: it lies beneath X cards'
  setup:
    A: { mana: '{W}{W}{W}{W}', hand: [Unexpectedly Absent] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Unexpectedly Absent, x: 2, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { library: [Wastes, Wastes, Grizzly Bears] } }

- name: 'Valgavoth, Terror Eater: 607.2b what it exiles can be cast for life'
  setup:
    A: { mana: '{R}', battlefield: ['Valgavoth, Terror Eater'], hand: [Shock] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - cast: Grizzly Bears
    - resolve: all
    - expect:
        {
          A:
            {
              life: 18,
              battlefield: ['Valgavoth, Terror Eater', Grizzly Bears],
              graveyard: [Shock],
            },
        }

- name: "Vanille, Cheerful l'Cie: it melds for its cost"
  setup:
    step: draw
    A: { battlefield: ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie", 3 Swamp, 2 Forest] }
  steps:
    - goto: main1
    - { resolve: all, answers: [true] }
    - expect: { cards: { 'Ragnarok, Divine Deliverance': { pt: 7/6 } } }

- name: "Vren, the Relentless: a Rat for each creature of an opponent's that was exiled"
  setup:
    A: { mana: '{R}{R}', battlefield: ['Vren, the Relentless', Savannah Lions], hand: [2 Shock] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - { cast: Shock, targets: [Savannah Lions] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: { Rat: 1 } } }

- name: 'Worship: 120.4d lifelink at the same time is counted'
  setup:
    A: { battlefield: [Craw Wurm, Grizzly Bears] }
    B: { life: 3, battlefield: [Worship, Child of Night] }
  steps:
    - attack: [Craw Wurm, Grizzly Bears]
    - block: { Child of Night: Grizzly Bears }
    - goto: main2
    - expect: { B: { life: 1 } }

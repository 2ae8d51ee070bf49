# Much-played cards that need a phrase or a rule of a rare kind.
- name: 'Absolving Lammasu: 701.60a the creature can block again'
  strict: false
  setup:
    A: { mana: '{R}{R}{W}{W}{W}{W}{W}{W}{W}', hand: [Person of Interest, Absolving Lammasu] }
  steps:
    - cast: Person of Interest
    - resolve: all
    - expect: { cards: { Person of Interest: { has: [menace] } } }
    - cast: Absolving Lammasu
    - resolve: all
    - expect: { cards: { Person of Interest: { lacks: [menace] } } }

- name: 'Adriana, Captain of the Guard: 702.121a once for each opponent attacked'
  strict: false
  setup:
    A: { battlefield: ['Adriana, Captain of the Guard', Grizzly Bears] }
    B: {}
    C: {}
  steps:
    - attack: [{ 'Adriana, Captain of the Guard': B }, { Grizzly Bears: C }]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/4 } } }

- name: 'Ancient Adamantoise: its damage stays'
  setup:
    A: { mana: '{R}', hand: [Shock], battlefield: [Ancient Adamantoise] }
  steps:
    - { cast: Shock, targets: [Ancient Adamantoise] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { Ancient Adamantoise: { damage: 2 } } }

- name: 'Apocalypse Hydra: twice from five on'
  setup:
    A: { mana: '{R}{G}{G}{G}{G}{G}{G}', hand: [Apocalypse Hydra] }
  steps:
    - { cast: Apocalypse Hydra, x: 5 }
    - resolve: all
    - expect: { cards: { Apocalypse Hydra: { pt: 10/10 } } }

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

- name: "Assassin's Blade: only the player who is attacked"
  setup:
    A: { battlefield: [Grizzly Bears] }
    B: { battlefield: [2 Swamp], hand: [{ card: Assassin's Blade, as: b }] }
    C: { battlefield: [2 Swamp], hand: [{ card: Assassin's Blade, as: c }] }
  steps:
    - attack: [{ Grizzly Bears: C }]
    - illegal: { by: B, cast: b, targets: [Grizzly Bears] }
    - { by: C, cast: c, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: [] } }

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

- name: 'Bane of the Living: 702.37f X is that of the morph cost'
  setup:
    A: { mana: '{B}{B}{B}{B}{B}{B}{B}', hand: [{ card: Bane of the Living, as: f }] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: f, using: [morph] }
    - resolve: all
    - { special: f, x: 2 }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 1/1 } } }

- name: 'Battle Cry Goblin: the power counts as they attack'
  setup:
    A:
      {
        mana: '{R}',
        hand: [Lightning Bolt],
        battlefield: [Battle Cry Goblin, Craw Wurm, Savannah Lions],
      }
  steps:
    - attack: [Battle Cry Goblin, Craw Wurm]
    - resolve: all
    - expect: { A: { battlefield: { Goblin Token: 1 } } }

- name: 'Battlefield Thaumaturge: less for each creature targeted'
  setup:
    A: { mana: '{B}{B}', battlefield: [Battlefield Thaumaturge, Grizzly Bears], hand: [Murder] }
  steps:
    - { cast: Murder, targets: [Grizzly Bears] }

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

- name: 'Bite Down on Crime: it costs less with evidence'
  setup:
    A:
      {
        mana: '{G}{G}',
        hand: [Bite Down on Crime],
        battlefield: [Grizzly Bears],
        graveyard: [Craw Wurm],
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Bite Down on Crime, using: [exile], targets: [Grizzly Bears, Hill Giant] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

- name: "Bloodlord of Vaasgoth: 400.7a the spell's bloodthirst applies"
  setup:
    A: { mana: '{R}{B}{B}', battlefield: [Bloodlord of Vaasgoth], hand: [Shock, Child of Night] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - cast: Child of Night
    - resolve: all
    - expect: { cards: { Child of Night: { pt: 5/4 } } }

- name: 'Bonded Horncrest: 509.1b it blocks only in company'
  setup:
    A: { battlefield: [Grizzly Bears, Hill Giant] }
    B: { battlefield: [Bonded Horncrest, Savannah Lions] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - illegal: { block: { Bonded Horncrest: Grizzly Bears } }
    - block: { Bonded Horncrest: Grizzly Bears, Savannah Lions: Hill Giant }
    - goto: main2
    - expect: { B: { life: 20 } }

- name: 'Bonded Horncrest: 509.1c a lure makes another creature block with it'
  setup:
    A: { battlefield: [Grizzly Bears, { card: Lure, attachedTo: Grizzly Bears }, Serra Angel] }
    B: { battlefield: [Bonded Horncrest] }
  steps:
    - attack: [Grizzly Bears]
    - goto: main2
    - expect: { B: { life: 18 } }

- name: 'Browbeat: if no one does'
  setup:
    A: { mana: '{R}{R}{R}', hand: [Browbeat], library: [4 Forest] }
  steps:
    - { cast: Browbeat, targets: [A] }
    - answer: { A: [false], B: [true] }
    - resolve: all
    - expect: { A: { hand: [] }, B: { life: 15 } }

- name: 'Bumi, King of Three Trials: no more modes than Lessons'
  strict: false
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        hand: ['Bumi, King of Three Trials'],
        graveyard: [Environmental Sciences],
      }
  steps:
    - cast: Bumi, King of Three Trials
    - { resolve: all, answers: [{ modes: [1] }] }
    - expect: { cards: { 'Bumi, King of Three Trials': { pt: 7/7 } } }

- name: 'Buster Sword: a spell that costs no more than the damage'
  setup:
    A:
      {
        battlefield: [Savannah Lions, { card: Buster Sword, attachedTo: Savannah Lions }],
        hand: [Craw Wurm],
        library: [Serra Angel],
      }
  steps:
    - attack: [Savannah Lions]
    - answer: { A: [true, Serra Angel] }
    - goto: main2
    - expect: { A: { hand: [Craw Wurm], battlefield: { Serra Angel: 1 } } }

- name: 'Circling Vultures: 116.2e it is discarded without the stack'
  setup:
    A: { hand: [Circling Vultures] }
  steps:
    - special: Circling Vultures
    - expect: { stack: 0, A: { graveyard: [Circling Vultures] } }

- name: 'City of Solitude: not even from the hand'
  setup:
    A: { battlefield: [City of Solitude] }
    B: { mana: '{W}', hand: [Secluded Steppe], battlefield: [Prodigal Pyromancer] }
  steps:
    - illegal: { by: B, activate: Secluded Steppe }
    - illegal: { by: B, activate: Prodigal Pyromancer, targets: [A] }
    - goto: { turn: 2, step: main1 }
    - { activate: Prodigal Pyromancer, targets: [A] }

- name: 'Combust: it cannot be prevented'
  setup:
    A: { mana: '{R}{R}{W}', hand: [Combust, Healing Salve] }
    B: { battlefield: [Serra Angel] }
  steps:
    - { cast: Healing Salve, modes: [2], targets: [Serra Angel] }
    - resolve: all
    - { cast: Combust, targets: [Serra Angel] }
    - resolve: all
    - expect: { B: { battlefield: [] } }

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

- name: 'Contamination: lands make one black mana'
  setup:
    A:
      {
        battlefield: [Contamination, Ancient Tomb],
        hand: [Llanowar Elves, Walking Corpse, Dark Ritual],
      }
  steps:
    - illegal: { cast: Walking Corpse }
    - cast: Dark Ritual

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

- name: 'Detection Tower: players and creatures, for its controller only'
  setup:
    A: { mana: '{R}{R}{R}', battlefield: [Detection Tower], hand: [2 Shock] }
    B: { battlefield: [Leyline of Sanctity, Gladecover Scout] }
  steps:
    - illegal: { cast: Shock, targets: [B] }
    - { activate: Detection Tower, ability: '{1}' }
    - resolve: all
    - { cast: Shock, targets: [B] }
    - { cast: Shock, targets: [Gladecover Scout] }
    - resolve: all
    - expect: { B: { life: 18, graveyard: [Gladecover Scout] } }

- name: "Don't Make a Sound: only if they pay"
  setup:
    active: B
    A: { mana: '{U}{U}', hand: [Don't Make a Sound], library: [2 Island] }
    B: { mana: '{R}{R}{R}', hand: [Shock] }
  steps:
    - { cast: Shock, targets: [A] }
    - { by: A, cast: Don't Make a Sound, targets: [Shock] }
    - answer: { A: [Island, Island], B: [true] }
    - resolve: all
    - expect: { A: { life: 18, graveyard: [Don't Make a Sound, 2 Island] } }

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

- name: 'Endless Atlas: three of one name'
  setup:
    A: { mana: '{G}{G}', hand: [Forest], battlefield: [Endless Atlas, 2 Forest, 2 Island] }
  steps:
    - illegal: { activate: Endless Atlas }
    - play: Forest
    - activate: Endless Atlas

- name: 'Everlasting Torment: damage withers'
  setup:
    A: { mana: '{R}', hand: [Shock], battlefield: [Everlasting Torment, Hill Giant] }
  steps:
    - { cast: Shock, targets: [Hill Giant] }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 1/1 } } }

- name: 'Faerie Squadron: kicked, it is a flier as it enters'
  strict: false
  setup:
    A: { mana: '{U}{U}{U}{U}{U}', hand: [Faerie Squadron], battlefield: [Dragon Tempest] }
  steps:
    - { cast: Faerie Squadron, using: [kicker] }
    - resolve: all
    - expect: { cards: { Faerie Squadron: { has: [flying, haste] } } }

- name: 'Fate Transfer: 122.5 counters that cannot arrive stay'
  setup:
    A:
      {
        mana: '{U}{U}',
        hand: [Fate Transfer],
        battlefield: [{ card: Hill Giant, counters: { +1/+1: 2 } }, Tatterkite],
      }
  steps:
    - { cast: Fate Transfer, targets: [Hill Giant, Tatterkite] }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 5/5 } } }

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

- name: 'Fireball: it is divided among the targets that are still legal'
  setup:
    A: { mana: '{R}{R}{R}{R}{R}{R}{R}{R}', hand: [Fireball, Shock] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Fireball, x: 5, targets: [B, Grizzly Bears] }
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { B: { life: 15 } }

- name: 'Flamewar, Brash Veteran: 702.162a cast converted, a creature in its own turn'
  setup:
    A: { mana: '{B}{R}', hand: [{ card: 'Flamewar, Brash Veteran', as: f }] }
  steps:
    - { cast: f, using: [more than meets the eye] }
    - resolve: all
    - expect: { cards: { f: { is: [Vehicle, creature] } } }
    - goto: { turn: 2, step: main1 }
    - expect: { cards: { f: { isNot: [creature] } } }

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

- name: 'Garruk Relentless: he keeps his loyalty as he transforms'
  setup:
    A: { battlefield: [{ card: Garruk Relentless, as: k }] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { activate: k, ability: '0: Garruk Relentless deals', targets: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { battlefield: ['Garruk, the Veil-Cursed'] },
          cards: { k: { counters: { loyalty: 1 } } },
        }

- name: 'Ghyrson Starn, Kelermorph: only exactly 1 damage counts'
  setup:
    A: { mana: '{R}', battlefield: ['Ghyrson Starn, Kelermorph', Mogg Fanatic], hand: [Shock] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { activate: Mogg Fanatic, targets: [B] }
    - resolve: all
    - expect: { B: { life: 15 } }

- name: 'Gisela, Blade of Goldnight: half is prevented, rounded up'
  setup:
    A: { mana: '{R}{R}', hand: [2 Lightning Bolt], battlefield: ['Gisela, Blade of Goldnight'] }
  steps:
    - { cast: Lightning Bolt, targets: [A] }
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - expect: { A: { life: 19 }, B: { life: 14 } }

- name: 'Grand Warlord Radha: one mana for each attacker'
  setup:
    A: { battlefield: [Grand Warlord Radha, Savannah Lions], hand: [Grizzly Bears] }
  steps:
    - attack: [Grand Warlord Radha, Savannah Lions]
    - { resolve: all, answers: [green, green] }
    - goto: main2
    - cast: Grizzly Bears
    - resolve: all
    - expect: { A: { hand: [] } }

- name: 'Hall of Gemstone: the chosen colour'
  setup:
    step: untap
    A: { battlefield: [Hall of Gemstone, Forest], hand: [Llanowar Elves, Savannah Lions] }
  steps:
    - goto: upkeep
    - { resolve: all, answers: [white] }
    - goto: main1
    - illegal: { cast: Llanowar Elves }
    - cast: Savannah Lions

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

- name: 'Hooded Hydra: it has its counters as it turns up'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}{G}{G}', hand: [{ card: Hooded Hydra, as: f }] }
  steps:
    - { cast: f, using: [morph] }
    - resolve: all
    - special: f
    - expect: { stack: 0, cards: { f: { pt: 5/5 } } }

- name: 'Hydra Broodmaster: 701.37c X is that of monstrosity'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}', battlefield: [Hydra Broodmaster] }
  steps:
    - { activate: Hydra Broodmaster, x: 2 }
    - resolve: all
    - expect: { A: { battlefield: { Hydra Token: 2 } } }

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

- name: 'Kavu Titan: kicked, it enters with trample'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}', hand: [Kavu Titan] }
  steps:
    - { cast: Kavu Titan, using: [kicker] }
    - resolve: all
    - expect: { cards: { Kavu Titan: { pt: 5/5, has: [trample] } } }

- name: 'Kopala, Warden of Waves: an ability that targets a Merfolk costs more'
  setup:
    A: { battlefield: [Prodigal Pyromancer] }
    B: { battlefield: ['Kopala, Warden of Waves'] }
  steps:
    - illegal: { activate: Prodigal Pyromancer, targets: ['Kopala, Warden of Waves'] }
    - { activate: Prodigal Pyromancer, targets: [B] }
    - resolve: all
    - expect: { B: { life: 19 } }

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

- name: 'Magmatic Galleon: 120.10 only excess damage'
  setup:
    A: { mana: '{R}{R}', hand: [Shock, Lightning Bolt], battlefield: [Magmatic Galleon] }
    B: { battlefield: [Grizzly Bears, Savannah Lions] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Lightning Bolt, targets: [Savannah Lions] }
    - resolve: all
    - expect: { A: { battlefield: { Treasure: 1 } } }

- name: 'Maskwood Nexus: a Bear is found as a Goblin'
  setup:
    A:
      {
        mana: '{R}{R}{R}',
        hand: [Goblin Matron],
        library: [Grizzly Bears],
        battlefield: [Maskwood Nexus],
      }
  steps:
    - cast: Goblin Matron
    - { resolve: all, answers: [true, Grizzly Bears] }
    - expect: { A: { hand: [Grizzly Bears] } }

- name: 'Mathemagics: X of 3 draws eight'
  setup:
    A: { mana: '{U}{U}{U}{U}{U}{U}{U}{U}', hand: [Mathemagics] }
  steps:
    - { cast: Mathemagics, x: 3, targets: [A] }
    - resolve: all
    - expect: { A: { hand: 8 } }

- name: 'Mogg Flunkies: 509.1c two of them block together, and one that must block needs the other'
  setup:
    A: { mana: '{R}', hand: [Hustle // Bustle], battlefield: [Craw Wurm] }
    B: { battlefield: [Savannah Lions, Mogg Flunkies] }
  steps:
    - { cast: Hustle, targets: [Mogg Flunkies] }
    - resolve: all
    - attack: [Craw Wurm]
    - illegal: { block: {} }
    - illegal: { block: { Savannah Lions: Craw Wurm } }
    - block: { Mogg Flunkies: Craw Wurm, Savannah Lions: Craw Wurm }

- name: 'Nesting Grounds: 122.5 any kind of counter moves'
  setup:
    A: { mana: '{G}', battlefield: [Nesting Grounds, { card: Hill Giant, counters: { -1/-1: 2 } }] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { activate: Nesting Grounds, ability: '{1}', targets: [Hill Giant, Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 2/2 }, Grizzly Bears: { pt: 1/1 } } }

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

- name: 'Radiant Lotus: it can be one of the artifacts'
  setup:
    A: { battlefield: [Radiant Lotus, Ornithopter], hand: [Craw Wurm] }
  steps:
    - { activate: Radiant Lotus, targets: [A], answers: [Radiant Lotus, Ornithopter] }
    - { resolve: all, answers: [green] }
    - cast: Craw Wurm
    - resolve: all
    - expect: { A: { battlefield: [Craw Wurm] } }

- name: 'Revoke Privileges: 702.122d it cannot crew'
  setup:
    A: { battlefield: [Smuggler's Copter, Grizzly Bears] }
    B: { battlefield: [{ card: Revoke Privileges, attachedTo: Grizzly Bears }] }
  steps:
    - illegal: { activate: Smuggler's Copter }

- name: 'Rivaz of the Claw: 400.7a the Dragon is exiled when it dies'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}{R}{B}{B}{B}',
        battlefield: [Rivaz of the Claw],
        graveyard: [Shivan Dragon],
        hand: [Murder],
      }
  steps:
    - cast: Shivan Dragon
    - resolve: all
    - { cast: Murder, targets: [Shivan Dragon] }
    - resolve: all
    - expect: { A: { exile: [Shivan Dragon] } }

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

- name: 'Self-Destruct: X is the power of the creature that deals the damage'
  setup:
    A: { mana: '{R}{R}', hand: [Self-Destruct], battlefield: [Hill Giant] }
  steps:
    - { cast: Self-Destruct, targets: [Hill Giant, B] }
    - resolve: all
    - expect: { B: { life: 17 }, A: { battlefield: [] } }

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

- name: 'Sigarda, Host of Herons: no edict, but a mana ability still pays'
  setup:
    active: B
    A: { battlefield: ['Sigarda, Host of Herons', Lotus Petal, Mountain], hand: [Shock] }
    B: { mana: '{B}{B}{U}', hand: [Diabolic Edict, Force Spike] }
  steps:
    - { cast: Diabolic Edict, targets: [A] }
    - { by: A, cast: Shock, targets: [B] }
    - { by: B, cast: Force Spike, targets: [Shock] }
    - answer: { A: [true] }
    - resolve: all
    - expect: { A: { battlefield: ['Sigarda, Host of Herons', Mountain] }, B: { life: 18 } }

- name: 'Soul Conduit: 701.12a not if one of them cannot gain life'
  setup:
    A: { life: 5, mana: '{G}{G}{G}{G}{G}{G}', battlefield: [Soul Conduit] }
    B: { battlefield: [Everlasting Torment] }
  steps:
    - { activate: Soul Conduit, targets: [A, B] }
    - resolve: all
    - expect: { A: { life: 5 }, B: { life: 20 } }

- name: 'Soul Conduit: 701.12c the totals change places'
  setup:
    A: { life: 5, mana: '{G}{G}{G}{G}{G}{G}', battlefield: [Soul Conduit] }
  steps:
    - { activate: Soul Conduit, targets: [A, B] }
    - resolve: all
    - expect: { A: { life: 20 }, B: { life: 5 } }

- name: "Squandered Resources: the sacrificed land's mana pays for a spell"
  setup:
    A: { battlefield: [Squandered Resources, { card: Mountain, tapped: true }], hand: [Shock] }
  steps:
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { A: { graveyard: [Mountain, Shock] } }

- name: 'Subterranean Schooner: 702.122c only its crew explores'
  setup:
    A:
      { battlefield: [Subterranean Schooner, Grizzly Bears, Savannah Lions], library: [Hill Giant] }
  steps:
    - { activate: Subterranean Schooner, answers: [Grizzly Bears] }
    - resolve: all
    - attack: [Subterranean Schooner]
    - { resolve: all, answers: [false] }
    - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }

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

- name: 'Suppression Field: cycling costs more too'
  setup:
    A: { battlefield: [Suppression Field, 2 Plains], hand: [Secluded Steppe] }
  steps:
    - illegal: { activate: Secluded Steppe }

- name: 'Surging Flame: 702.60a it ripples'
  strict: false
  setup:
    A:
      {
        mana: '{R}{R}',
        hand: [Surging Flame],
        library: [Forest, Surging Flame, Grizzly Bears, Island],
      }
  steps:
    - { cast: Surging Flame, targets: [B] }
    - { resolve: all, answers: [true, true, Surging Flame, B] }
    - expect: { B: { life: 16 }, A: { battlefield: [] } }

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

- name: 'Thrumming Stone: other spells ripple'
  strict: false
  setup:
    A:
      {
        mana: '{R}',
        battlefield: [Thrumming Stone],
        hand: [Shock],
        library: [Forest, Shock, Lightning Bolt, Island],
      }
  steps:
    - { cast: Shock, targets: [B] }
    - { resolve: all, answers: [true, true, Shock, B, false] }
    - expect: { B: { life: 16 } }

- name: "Tifa's Limit Break: 701.11 it triples"
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}{G}{G}',
        hand: [Tifa's Limit Break],
        battlefield: [Savannah Lions],
      }
  steps:
    - { cast: Tifa's Limit Break, modes: [3], targets: [Savannah Lions] }
    - resolve: all
    - expect: { cards: { Savannah Lions: { pt: 6/3 } } }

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

- name: 'Tree of Perdition: 701.12g life and toughness'
  setup:
    A: { battlefield: [Tree of Perdition] }
  steps:
    - { activate: Tree of Perdition, targets: [B] }
    - resolve: all
    - expect: { B: { life: 13 }, cards: { Tree of Perdition: { pt: 0/20 } } }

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

- name: 'Veteran Motorist: the Vehicle that it crews'
  setup:
    A: { battlefield: [Veteran Motorist, Smuggler's Copter] }
  steps:
    - { activate: Smuggler's Copter, answers: [Veteran Motorist] }
    - resolve: all
    - expect: { cards: { Smuggler's Copter: { pt: 4/4 } } }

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

- name: 'Wings of the Guard: 702.121a only this combat counts'
  setup:
    A: { battlefield: [4 Mountain, Wings of the Guard], hand: [Relentless Assault] }
    B: {}
    C: {}
  steps:
    - attack: [{ Wings of the Guard: B }]
    - resolve: all
    - goto: main2
    - cast: Relentless Assault
    - resolve: all
    - attack: [{ Wings of the Guard: C }]
    - resolve: all
    - expect: { cards: { Wings of the Guard: { pt: 3/3 } } }

- name: 'Worship: 120.4d lifelink at the same time is counted'
  setup:
    A: { battlefield: [Craw Wurm, Grizzly Bears] }
    B: { life: 3, battlefield: [Worship, Child of Night] }
  steps:
    - attack: [Craw Wurm, Grizzly Bears]
    - block: { Child of Night: Grizzly Bears }
    - goto: main2
    - expect: { B: { life: 1 } }

- name: 'Zurzoth, Chaos Rider: each attacked player loots'
  strict: false
  setup:
    A: { battlefield: ['Zurzoth, Chaos Rider', Hellrider] }
    B: {}
    C: {}
    D: {}
  steps:
    - attack: [{ 'Zurzoth, Chaos Rider': B }, { Hellrider: C }]
    - resolve: all
    - expect: { B: { graveyard: [Wastes] }, C: { graveyard: [Wastes] }, D: { graveyard: [] } }

# Paying costs.
# Results are model-derived from the cards and the rules.
name: '118.3 Workhorse with two counters pays two mana and not three'
setup:
  A:
    {
      battlefield: [{ card: Workhorse, counters: { '+1/+1': 2 } }],
      hand: [Mind Stone, Darksteel Ingot],
    }
steps:
  - illegal: { cast: Darksteel Ingot }
  - cast: Mind Stone
  - resolve: all
  - expect: { A: { battlefield: [Mind Stone], graveyard: [Workhorse] } }
---
name: '602.5b Wall of Roots gives one mana and convokes, but no more'
setup:
  A:
    {
      battlefield: [Wall of Roots, 3 Forest],
      hand: [Chord of Calling],
      library: [Grizzly Bears, Forest],
    }
steps:
  - illegal: { cast: Chord of Calling, x: 3 }
  - { cast: Chord of Calling, x: 2 }
  - expect: { cards: { Wall of Roots: { pt: 0/4, tapped: true } } }
---
name: '118.3 Servant of the Conduit and Aether Hub share one energy'
setup:
  A:
    {
      counters: { energy: 1 },
      battlefield: [Servant of the Conduit, Aether Hub],
      hand: [Watchwolf, Grizzly Bears],
    }
steps:
  - illegal: { cast: Watchwolf }
  - cast: Grizzly Bears
  - expect: { stack: 1 }
---
name: "118.3 The energy for Aether Hub's colour is not also there for Bristling Hydra"
setup:
  A: { counters: { energy: 3 }, battlefield: [Aether Hub, Bristling Hydra], hand: [Shock] }
steps:
  - { cast: Shock, targets: [B] }
  - illegal: { activate: Bristling Hydra }
---
name: '119.4 Treasonous Ogre at 8 life makes two mana and not three'
setup:
  A: { life: 8, battlefield: [Treasonous Ogre], hand: [Hurloon Minotaur, Goblin Piker] }
steps:
  - illegal: { cast: Hurloon Minotaur }
  - cast: Goblin Piker
  - expect: { A: { life: 2 } }
---
name: '119.4 Mana Confluence and Toxic Deluge draw on one life total'
setup:
  A: { life: 4, battlefield: [Mana Confluence, 2 Swamp], hand: [Toxic Deluge] }
steps:
  - illegal: { cast: Toxic Deluge, x: 4 }
  - { cast: Toxic Deluge, x: 2 }
  - expect: { A: { life: 1 } }
---
name: "603.3 City of Brass's damage comes after Dismember's life is paid"
setup:
  A: { life: 4, battlefield: [City of Brass, Platinum Angel], hand: [Dismember] }
  B: { battlefield: [Memnite] }
steps:
  - { cast: Dismember, targets: [Memnite] }
  - resolve: all
  - expect: { A: { life: -1 }, B: { graveyard: [Memnite] } }
---
name: "118.3 Skirk Prospector alone cannot both make the mana and be Goblin Grenade's Goblin"
setup:
  A: { battlefield: [Skirk Prospector], hand: [Goblin Grenade] }
steps:
  - illegal: { cast: Goblin Grenade }
---
name: '601.2g Skirk Prospector and a second Goblin pay for Goblin Grenade'
strict: false
setup:
  A: { battlefield: [Skirk Prospector, Goblin Piker], hand: [Goblin Grenade] }
steps:
  - { cast: Goblin Grenade, targets: [B] }
  - resolve: all
  - expect: { A: { battlefield: 0 }, B: { life: 15 } }
---
name: '601.2g Blood Pet makes the mana and the other creature goes to Village Rites'
strict: false
setup:
  A: { battlefield: [Blood Pet, Memnite], hand: [Village Rites] }
steps:
  - cast: Village Rites
  - resolve: all
  - expect: { A: { battlefield: 0, hand: 2 } }
---
name: "118.3 One Lotus Petal is not both mana and Shrapnel Blast's artifact"
setup:
  A: { battlefield: [Lotus Petal, Mountain], hand: [Shrapnel Blast] }
steps:
  - illegal: { cast: Shrapnel Blast }
---
name: '601.2g Sol Ring is tapped for Shrapnel Blast and then sacrificed to it'
setup:
  A: { battlefield: [Sol Ring, Mountain], hand: [Shrapnel Blast] }
steps:
  - { cast: Shrapnel Blast, targets: [B] }
  - resolve: all
  - expect: { A: { battlefield: [Mountain] }, B: { life: 15 } }
---
name: "118.3 Simian Spirit Guide is not both mana and Thrill of Possibility's discard"
setup:
  A: { battlefield: [Mountain], hand: [Thrill of Possibility, Simian Spirit Guide] }
steps:
  - illegal: { cast: Thrill of Possibility }
---
name: '601.2a Skirge Familiar cannot discard the spell that it pays for'
setup:
  A: { battlefield: [Skirge Familiar], hand: [Walking Corpse, Forest] }
steps:
  - illegal: { cast: Walking Corpse }
---
name: '601.2g Cards discarded to Skirge Familiar are then delved'
strict: false
setup:
  A: { battlefield: [Skirge Familiar], hand: [Gurmag Angler, 3 Forest], graveyard: [Island] }
steps:
  - cast: Gurmag Angler
  - expect: { A: { hand: 0, graveyard: 0, exile: 4 } }
---
name: '601.2g Three cards and Skirge Familiar are one short of Gurmag Angler'
setup:
  A: { battlefield: [Skirge Familiar], hand: [Gurmag Angler, 3 Forest] }
steps:
  - illegal: { cast: Gurmag Angler }
---
name: '118.3 Molt Tender and delve cannot exile the same card'
setup:
  A: { battlefield: [Molt Tender], hand: [Gurmag Angler], graveyard: [6 Forest] }
steps:
  - illegal: { cast: Gurmag Angler }
---
name: '601.2g Molt Tender and delve share seven cards'
strict: false
setup:
  A: { battlefield: [Molt Tender], hand: [Gurmag Angler], graveyard: [7 Forest] }
steps:
  - cast: Gurmag Angler
  - expect: { A: { graveyard: 0 } }
---
name: "605.3a Jack-o'-Lantern filters mana from the graveyard"
strict: false
setup:
  A: { battlefield: [Forest], hand: [Shock], graveyard: [Jack-o'-Lantern] }
steps:
  - { cast: Shock, targets: [B] }
  - expect: { A: { exile: [Jack-o'-Lantern] } }
---
name: "118.3 Jack-o'-Lantern is not both Grim Lavamancer's red mana and one of its two cards"
setup:
  A: { battlefield: [Forest, Grim Lavamancer], graveyard: [Jack-o'-Lantern, Island] }
steps:
  - illegal: { activate: Grim Lavamancer }
---
name: '601.2g A Lotus Petal becomes the second card for Grim Lavamancer'
strict: false
setup:
  A: { battlefield: [Lotus Petal, Grim Lavamancer], graveyard: [Island] }
steps:
  - { activate: Grim Lavamancer, targets: [B] }
  - resolve: all
  - expect: { A: { exile: 2 }, B: { life: 18 } }
---
name: '614.1a Under Rest in Peace a Lotus Petal does not reach the graveyard to be delved'
setup:
  A: { battlefield: [Lotus Petal], graveyard: [5 Forest], hand: [Gurmag Angler] }
  B: { battlefield: [Rest in Peace] }
steps:
  - illegal: { cast: Gurmag Angler }
---
name: '605.1a Millikin moves a card from a library, so it cannot pay for a spell being cast'
setup:
  A: { battlefield: [Millikin], hand: [Bonesplitter] }
steps:
  - illegal: { cast: Bonesplitter }
  - activate: Millikin
  - expect: { stack: 1 }
  - resolve: all
  - cast: Bonesplitter
  - expect: { stack: 1 }
---
name: "605.1a Glittermonger's Treasure uses the stack"
setup:
  A: { battlefield: [Glittermonger], hand: [Shock] }
steps:
  - illegal: { cast: Shock }
  - activate: Glittermonger
  - expect: { stack: 1, A: { battlefield: 1 } }
  - resolve: all
  - { cast: Shock, targets: [B] }
  - expect: { stack: 1 }
---
name: "605.1a Idol of False Gods' Spawn uses the stack"
setup:
  A: { battlefield: [Idol of False Gods, 2 Wastes] }
steps:
  - activate: Idol of False Gods
  - expect: { stack: 1, A: { battlefield: 3 } }
---
name: '605.1a Black Market Tycoon cannot pay for Force Spike'
strict: false
setup:
  A: { mana: '{R}', battlefield: [Black Market Tycoon], hand: [Shock] }
  B: { battlefield: [Island], hand: [Force Spike] }
steps:
  - { cast: Shock, targets: [B] }
  - { by: B, cast: Force Spike, targets: [Shock] }
  - resolve: all
  - expect: { B: { life: 20 }, cards: { Black Market Tycoon: { tapped: false } } }
---
name: '118.3 Two Springleaf Drums cannot tap one creature'
setup:
  A: { battlefield: [2 Springleaf Drum, Memnite], hand: [Grizzly Bears, Llanowar Elves] }
steps:
  - illegal: { cast: Grizzly Bears }
  - cast: Llanowar Elves
  - expect: { stack: 1 }
---
name: '118.3 Birchlore Rangers and Heritage Druid make four mana from five Elves'
strict: false
setup:
  A:
    {
      battlefield: [Birchlore Rangers, Heritage Druid, 3 Elvish Warrior],
      hand: [Hill Giant, Fire Elemental, Durkwood Boars],
    }
steps:
  - illegal: { cast: Durkwood Boars }
  - cast: Hill Giant
  - expect: { stack: 1 }
---
name: '702.51a A creature tapped for Springleaf Drum cannot also convoke'
setup:
  A: { battlefield: [Springleaf Drum, Memnite, 2 Mountain], hand: [Stoke the Flames] }
steps:
  - illegal: { cast: Stoke the Flames }
---
name: "702.51a Two creatures go to Ashnod's Altar and two others convoke"
strict: false
setup:
  A: { battlefield: [Ashnod's Altar, 2 Grizzly Bears, 2 Memnite, Forest], hand: [Siege Wurm] }
steps:
  - cast: Siege Wurm
  - resolve: all
  - expect: { A: { battlefield: { Siege Wurm: 1 } } }
---
name: '702.126a A Lotus Petal cannot improvise and be sacrificed'
setup:
  A: { battlefield: [Lotus Petal, 2 Island, Memnite], hand: [Reverse Engineer] }
steps:
  - illegal: { cast: Reverse Engineer }
---
name: '702.126a Krark-Clan Ironworks eats a tapped artifact and then improvises'
strict: false
setup:
  A:
    {
      battlefield: [Krark-Clan Ironworks, { card: Memnite, tapped: true }, 2 Island],
      hand: [Reverse Engineer],
    }
steps:
  - cast: Reverse Engineer
  - expect: { stack: [Reverse Engineer] }
---
name: '601.2f Affinity is locked in before Lotus Petals are sacrificed'
setup:
  A: { battlefield: [2 Lotus Petal], hand: [Frogmite] }
steps:
  - cast: Frogmite
  - resolve: all
  - expect: { A: { battlefield: [Frogmite] } }
---
name: "601.2g Gaea's Cradle counts creatures before Ashnod's Altar takes them"
strict: false
setup:
  A: { battlefield: [Ashnod's Altar, 2 Memnite, Gaea's Cradle], hand: [Craw Wurm, Platinum Angel] }
steps:
  - illegal: { cast: Platinum Angel }
  - cast: Craw Wurm
  - expect: { stack: 1 }
---
name: '601.2g Tolarian Academy counts a Lotus Petal before it is sacrificed'
strict: false
setup:
  A:
    {
      battlefield: [Lotus Petal, Azorius Signet, Tolarian Academy],
      hand: [Phantom Monster, Air Elemental],
    }
steps:
  - illegal: { cast: Air Elemental }
  - cast: Phantom Monster
  - expect: { stack: 1 }
---
name: '601.2g Gyre Sage is tapped and then sacrificed to Phyrexian Altar for another colour'
strict: false
setup:
  A:
    {
      battlefield: [{ card: Gyre Sage, counters: { '+1/+1': 3 } }, Phyrexian Altar],
      hand: [Hill Giant],
    }
steps:
  - cast: Hill Giant
  - expect: { A: { graveyard: [Gyre Sage] } }
---
name: "601.2g Workhorse gives its counters and is then sacrificed to Ashnod's Altar"
strict: false
setup:
  A: { battlefield: [Workhorse, Ashnod's Altar], hand: [Wurmcoil Engine, Platinum Angel] }
steps:
  - illegal: { cast: Platinum Angel }
  - cast: Wurmcoil Engine
  - expect: { stack: 1 }
---
name: '601.2g Ancient Tomb can be tapped after The Great Henge has gained the life for Dismember'
setup:
  A: { life: 5, battlefield: [Ancient Tomb, The Great Henge], hand: [Dismember] }
  B: { battlefield: [Memnite] }
steps:
  - { cast: Dismember, targets: [Memnite], pay: [The Great Henge] }
  - expect: { A: { life: 3 } }
---
name: "601.2g The Great Henge's life pays for Treasonous Ogre"
strict: false
setup:
  A: { life: 2, battlefield: [Treasonous Ogre, The Great Henge], hand: [Gray Ogre] }
steps:
  - cast: Gray Ogre
  - expect: { A: { life: 1 } }
---
name: '605.3c Two Signets cannot pay for each other'
setup:
  A: { battlefield: [Azorius Signet, Dimir Signet], hand: [Coral Merfolk] }
steps:
  - illegal: { cast: Coral Merfolk }
---
name: '605.3a A Forest starts a chain through a Signet, Mystic Gate and Cabal Coffers'
setup:
  A:
    {
      battlefield:
        [
          Forest,
          Azorius Signet,
          Mystic Gate,
          Cabal Coffers,
          { card: Swamp, count: 4, tapped: true },
        ],
      hand: [Sengir Vampire, Grave Titan],
    }
steps:
  - illegal: { cast: Grave Titan }
  - cast: Sengir Vampire
  - expect: { stack: 1 }
---
name: '605.3a Calciform Pools removes storage counters during a payment'
strict: false
setup:
  A:
    {
      battlefield: [{ card: Calciform Pools, counters: { storage: 4 } }],
      hand: [Phantom Monster, Air Elemental],
    }
steps:
  - illegal: { cast: Air Elemental }
  - cast: Phantom Monster
  - expect: { cards: { Calciform Pools: { counters: { storage: 0 } } } }
---
name: '605.3a Bog Witch turns a Swamp and a spare card into three mana'
strict: false
setup:
  A: { battlefield: [Bog Witch, Swamp], hand: [Scathe Zombies, Forest] }
steps:
  - cast: Scathe Zombies
  - expect: { A: { graveyard: [Forest] } }
---
name: '605.4a Badgermole Cub adds mana for a tapped Elf and none for a sacrificed Blood Pet'
setup:
  A:
    {
      battlefield: [Badgermole Cub, Llanowar Elves, Blood Pet],
      hand: [Giant Spider, Centaur Courser],
    }
steps:
  - illegal: { cast: Giant Spider }
  - cast: Centaur Courser
  - expect: { stack: 1 }
---
name: "106.6 Mishra's Workshop's mana cannot feed a Signet"
setup:
  A:
    {
      battlefield: [Mishra's Workshop, Azorius Signet],
      hand: [Coral Merfolk, Juggernaut, Darksteel Ingot],
    }
steps:
  - illegal: { cast: Coral Merfolk }
  - illegal: { cast: Juggernaut }
  - cast: Darksteel Ingot
  - expect: { stack: 1 }
---
name: "106.6 Grand Architect's mana can feed a Signet for a nonartifact spell"
strict: false
setup:
  A: { battlefield: [Grand Architect, Azorius Signet], hand: [Coral Merfolk, Wind Drake] }
steps:
  - illegal: { cast: Wind Drake }
  - cast: Coral Merfolk
  - expect: { stack: 1 }
---
name: '106.6 Ancient Ziggurat cannot pay for Force Spike on a creature spell'
strict: false
setup:
  A: { battlefield: [Forest, Ancient Ziggurat], hand: [Llanowar Elves] }
  B: { battlefield: [Island], hand: [Force Spike] }
steps:
  - { cast: Llanowar Elves, pay: [Forest] }
  - { by: B, cast: Force Spike, targets: [Llanowar Elves] }
  - resolve: all
  - expect: { A: { graveyard: [Llanowar Elves] } }
---
name: "202.3e Ashling's mana pays for Blaze with X = 3 and not with X = 2"
strict: false
setup:
  A: { battlefield: [{ card: 'Ashling, Rekindled', transformed: true }, 2 Mountain], hand: [Blaze] }
  step: upkeep
steps:
  - { goto: main1, answers: [false, red] }
  - resolve: all
  - illegal: { cast: Blaze, x: 2 }
  - {
      fork: X = 1 from the lands,
      do: [{ cast: Blaze, x: 1, targets: [B] }, { expect: { A: { mana: '{R}{R}' } } }],
    }
  - { cast: Blaze, x: 3, targets: [B] }
  - resolve: all
  - expect: { B: { life: 17 } }
---
name: "202.3e Ashling's mana counts both of Walking Ballista's X"
strict: false
setup:
  A:
    {
      battlefield: [{ card: 'Ashling, Rekindled', transformed: true }, 2 Island],
      hand: [Walking Ballista],
    }
  step: upkeep
steps:
  - { goto: main1, answers: [red] }
  - resolve: all
  - illegal: { cast: Walking Ballista, x: 3 }
  - { cast: Walking Ballista, x: 2 }
  - resolve: all
  - expect: { cards: { Walking Ballista: { pt: 2/2 } } }
---
name: "202.3e Ashling's mana makes Blaze castable when it is the only red"
strict: false
setup:
  A: { battlefield: [{ card: 'Ashling, Rekindled', transformed: true }, 2 Island], hand: [Blaze] }
  step: upkeep
steps:
  - { goto: main1, answers: [red] }
  - resolve: all
  - illegal: { cast: Blaze, x: 0 }
  - illegal: { cast: Blaze, x: 2 }
  - { cast: Blaze, x: 3, targets: [B] }
  - expect: { stack: 1 }
---
name: "708.4 Ashling's mana cannot pay for a face-down spell, but pays for a cheapened Frogmite"
strict: false
setup:
  A:
    {
      battlefield: [{ card: 'Ashling, Rekindled', transformed: true }, Island, 2 Memnite],
      hand: [Exalted Angel, Frogmite],
    }
  step: upkeep
steps:
  - { goto: main1, answers: [red] }
  - resolve: all
  - illegal: { cast: Exalted Angel, using: [morph] }
  - cast: Frogmite
  - expect: { stack: 1 }
---
name: "107.4h A Forest filtered through Arcum's Astrolabe is snow mana"
setup:
  A: { battlefield: [Forest, Arcum's Astrolabe], hand: [Icehide Golem] }
steps:
  - cast: Icehide Golem
  - expect: { stack: 1 }
---
name: "107.4h Wild Growth's mana on a snow land is not snow"
setup:
  A:
    {
      battlefield: [Snow-Covered Forest, { card: Wild Growth, attachedTo: Snow-Covered Forest }],
      hand: [2 Icehide Golem],
    }
steps:
  - cast: Icehide Golem
  - resolve: all
  - expect: { A: { mana: '{G}' } }
  - illegal: { cast: Icehide Golem }
---
name: "702.44a Engineered Explosives counts the colours of Pentad Prism's two counters"
strict: false
setup:
  A:
    {
      battlefield: [{ card: Pentad Prism, counters: { charge: 2 } }, Forest],
      hand: [Engineered Explosives],
    }
steps:
  - { cast: Engineered Explosives, x: 3, answers: [red, blue] }
  - resolve: all
  - expect: { cards: { Engineered Explosives: { counters: { charge: 3 } } } }
---
name: '601.2h Floating mana of one colour keeps Radiant Flames at one damage'
strict: false
setup:
  A: { mana: '{R}{R}{R}{G}{U}', hand: [Radiant Flames] }
  B: { battlefield: [Grizzly Bears] }
steps:
  - { cast: Radiant Flames, answers: [red, red] }
  - resolve: all
  - expect: { A: { mana: '{U}{G}' }, cards: { Grizzly Bears: { damage: 1 } } }
---
name: '601.2h Floating mana of three colours makes Painful Truths draw three'
strict: false
setup:
  A: { mana: '{B}{B}{B}{G}{U}', hand: [Painful Truths] }
steps:
  - { cast: Painful Truths, answers: [green, blue] }
  - resolve: all
  - expect: { A: { hand: 3, mana: '{B}{B}' } }
---
name: "601.2f Thalia's tax lets Prismatic Ending count a second colour with X = 0"
setup:
  A: { battlefield: [Plains, Island], hand: [Prismatic Ending] }
  B: { battlefield: [{ card: 'Thalia, Guardian of Thraben', as: t }] }
steps:
  - { cast: Prismatic Ending, x: 0, targets: [t] }
  - resolve: all
  - expect: { cards: { t: { zone: exile } } }
---
name: '702.44a Mana spent on a Signet is not spent on the spell'
setup:
  A: { battlefield: [Forest, Azorius Signet], hand: [Engineered Explosives] }
steps:
  - { cast: Engineered Explosives, x: 2 }
  - resolve: all
  - expect: { cards: { Engineered Explosives: { counters: { charge: 2 } } } }
---
name: '601.2h The floating green pays for the hybrid symbol, and red is kept for Shock'
strict: false
setup:
  A: { mana: '{R}{G}', hand: [Wild Cantor, Shock, Giant Growth] }
steps:
  - {
      fork: red pays,
      do: [{ cast: Wild Cantor, answers: [red] }, { expect: { A: { mana: '{G}' } } }],
    }
  - { cast: Wild Cantor, answers: [green] }
  - expect: { A: { mana: '{R}' } }
---
name: '118.3a The player picks which floating mana pays for Force Spike'
strict: false
setup:
  A: { mana: '{R}{G}{U}', hand: [Shock] }
  B: { battlefield: [Island], hand: [Force Spike] }
steps:
  - { cast: Shock, targets: [B] }
  - { by: B, cast: Force Spike, targets: [Shock] }
  - {
      fork: green pays,
      do: [{ answer: { A: [true, green] } }, { resolve: top }, { expect: { A: { mana: '{U}' } } }],
    }
  - answer: { A: [true, blue] }
  - resolve: top
  - expect: { A: { mana: '{G}' } }
---
name: '106.4 The player picks the colour that Lotus Bloom leaves floating'
strict: false
setup:
  A: { battlefield: [Lotus Bloom], hand: [Bonesplitter] }
steps:
  - { cast: Bonesplitter, answers: [black] }
  - expect: { A: { mana: '{B}{B}' } }
---
name: "106.4 The player picks which of a bounce land's two colours is left"
strict: false
setup:
  A: { battlefield: [Gruul Turf], hand: [Bonesplitter] }
steps:
  - {
      fork: red pays,
      do: [{ cast: Bonesplitter, answers: [red] }, { expect: { A: { mana: '{G}' } } }],
    }
  - { cast: Bonesplitter, answers: [green] }
  - expect: { A: { mana: '{R}' } }
---
name: "702.21a Gisa's ward cannot be paid when Ancient Tomb leaves one life"
strict: false
setup:
  A: { life: 3, mana: '{B}{B}{B}', battlefield: [Ancient Tomb], hand: [Murder] }
  B: { battlefield: [{ card: 'Gisa, the Hellraiser', as: g }] }
steps:
  - { cast: Murder, targets: [g], pay: [] }
  - resolve: all
  - expect: { A: { life: 3 }, cards: { g: { zone: battlefield } } }
---
name: "702.21a Gisa's ward is paid with The Great Henge's mana and life"
strict: false
setup:
  A: { life: 1, mana: '{B}{B}{B}', battlefield: [The Great Henge], hand: [Murder] }
  B: { battlefield: [{ card: 'Gisa, the Hellraiser', as: g }] }
steps:
  - { cast: Murder, targets: [g], pay: [] }
  - resolve: all
  - expect: { A: { life: 1 }, cards: { g: { zone: graveyard } } }
---
name: '702.21a Two Spirit Guides pay for ward'
strict: false
setup:
  A: { mana: '{U}', hand: [Unsummon, Simian Spirit Guide, Elvish Spirit Guide] }
  B: { battlefield: [Tolarian Terror] }
steps:
  - { cast: Unsummon, targets: [Tolarian Terror] }
  - resolve: all
  - expect: { A: { exile: 2 }, B: { hand: [Tolarian Terror] } }
---
name: '702.24a Cumulative upkeep of three is not paid in part from two counters'
strict: false
setup:
  step: untap
  A:
    {
      battlefield:
        [
          { card: Mystic Remora, counters: { age: 2 } },
          { card: Gemstone Array, counters: { charge: 2 } },
        ],
    }
steps:
  - goto: draw
  - expect:
      { A: { graveyard: [Mystic Remora] }, cards: { Gemstone Array: { counters: { charge: 2 } } } }
---
name: '702.24a Heritage Druid pays a cumulative upkeep of three'
strict: false
setup:
  step: untap
  A:
    {
      battlefield:
        [{ card: Mystic Remora, counters: { age: 2 } }, Heritage Druid, 2 Elvish Warrior],
    }
steps:
  - goto: draw
  - expect: { cards: { Mystic Remora: { counters: { age: 3 } }, Heritage Druid: { tapped: true } } }
---
name: '118.12 Ripples of Undeath cannot be paid at 3 life with Mana Confluence'
strict: false
setup:
  step: upkeep
  A: { life: 3, battlefield: [Ripples of Undeath, Mana Confluence] }
steps:
  - goto: main1
  - resolve: all
  - expect: { A: { life: 3, graveyard: 3 }, cards: { Mana Confluence: { tapped: false } } }
---
name: '118.12 Ripples of Undeath takes both its mana and its life'
strict: false
setup:
  step: upkeep
  A: { life: 5, battlefield: [Ripples of Undeath, Mana Confluence] }
steps:
  - goto: main1
  - resolve: all
  - expect: { A: { life: 1, graveyard: 2 } }
---
name: '118.12 Ripples of Undeath takes no life when there is no mana'
strict: false
setup:
  step: upkeep
  A: { battlefield: [Ripples of Undeath] }
steps:
  - goto: main1
  - resolve: all
  - expect: { A: { life: 20, graveyard: 3 } }
---
name: "118.12 Sokenzan Smelter's one Lotus Petal is not both the mana and the artifact"
strict: false
setup:
  A: { battlefield: [Sokenzan Smelter, Lotus Petal] }
steps:
  - goto: beginCombat
  - resolve: all
  - expect: { A: { battlefield: [Sokenzan Smelter, Lotus Petal] } }
---
name: '118.12 Sokenzan Smelter taps Mind Stone and then sacrifices it'
strict: false
setup:
  A: { battlefield: [Sokenzan Smelter, Mind Stone] }
steps:
  - goto: beginCombat
  - resolve: all
  - expect: { A: { battlefield: { Construct: 1 }, graveyard: [Mind Stone] } }
---
name: '118.12 Killer Service takes no mana when there is no token'
strict: false
setup:
  A: { battlefield: [Killer Service, Sol Ring] }
steps:
  - goto: end
  - resolve: all
  - expect: { A: { battlefield: 2 }, cards: { Sol Ring: { tapped: false } } }
---
name: '118.12 Preferred Selection is not sacrificed when its mana cannot be paid'
strict: false
setup:
  step: untap
  A: { battlefield: [Preferred Selection, 3 Forest] }
steps:
  - goto: draw
  - expect: { A: { battlefield: { Preferred Selection: 1 }, hand: 0 } }
---
name: '118.12 A Lotus Petal becomes the eighth card for Ultimecia'
strict: false
setup:
  A:
    {
      battlefield: [{ card: 'Ultimecia, Time Sorceress', as: u }, 4 Island, 3 Swamp, Lotus Petal],
      graveyard: [7 Forest],
    }
steps:
  - goto: end
  - resolve: all
  - expect: { cards: { u: { transformed: true } }, A: { exile: 8 } }
---
name: '118.12 Kinzu takes no life for a creature that has left the graveyard'
strict: false
setup:
  A: { mana: '{R}', battlefield: [Kinzu of the Bleak Coven, Grizzly Bears], hand: [Shock] }
  B: { battlefield: [Tormod's Crypt] }
steps:
  - { cast: Shock, targets: [Grizzly Bears] }
  - resolve: top
  - { by: B, activate: Tormod's Crypt, targets: [A] }
  - resolve: all
  - expect: { A: { life: 20, battlefield: 1 } }
---
name: "601.2g A Borderpost's land is tapped and then returned"
setup:
  A: { battlefield: [Plains], hand: [Fieldmist Borderpost] }
steps:
  - { cast: Fieldmist Borderpost, using: [return] }
  - resolve: all
  - expect: { A: { hand: [Plains], battlefield: [Fieldmist Borderpost] } }
---
name: '118.3 Horizon Canopy cannot tap for its own draw ability'
setup:
  A: { battlefield: [Horizon Canopy] }
steps:
  - illegal: { activate: Horizon Canopy, ability: '{1}, {T}' }
---
name: '118.3 Tinder Wall cannot be sacrificed for the mana of its own ability'
setup:
  A: { battlefield: [Grizzly Bears] }
  B: { battlefield: [Tinder Wall] }
steps:
  - attack: [Grizzly Bears]
  - block: { Tinder Wall: Grizzly Bears }
  - illegal: { by: B, activate: Tinder Wall, ability: '{R}, Sacrifice' }
---
name: "602.5 Grinning Ignus's mana ability cannot be used while a spell is being cast"
setup:
  A: { battlefield: [Grinning Ignus, Mountain], hand: [Gray Ogre] }
steps:
  - illegal: { cast: Gray Ogre }
  - activate: Grinning Ignus
  - cast: Gray Ogre
  - expect: { stack: 1 }
---
name: "601.2g Vivi's mana is counted before the spell's cast trigger grows him"
strict: false
setup:
  A:
    {
      battlefield: [{ card: Vivi Ornitier, counters: { '+1/+1': 2 } }],
      hand: [Divination, Lightning Helix, Lightning Strike],
    }
steps:
  - illegal: { cast: Divination }
  - { cast: Lightning Strike, targets: [B] }
  - expect: { cards: { Lightning Strike: { zone: stack } } }
---
name: "601.2g Ilysian Caryatid is tapped before the big creature goes to Ashnod's Altar"
strict: false
setup:
  A:
    {
      battlefield: [Ashnod's Altar, Craw Wurm, Ilysian Caryatid],
      hand: [Serra Angel, Shivan Dragon],
    }
steps:
  - cast: Shivan Dragon
  - expect: { stack: 1 }
---
name: '601.2g Elvish Archdruid counts the Elves before Phyrexian Altar takes them'
strict: false
setup:
  A:
    {
      battlefield: [Phyrexian Altar, Elvish Archdruid, 2 Elvish Warrior],
      hand: [Shivan Dragon, Platinum Angel],
    }
steps:
  - illegal: { cast: Platinum Angel }
  - cast: Shivan Dragon
  - expect: { stack: 1 }
---
name: '601.2g Mox Amber goes before its legend is sacrificed'
strict: false
setup:
  A:
    { battlefield: [Ashnod's Altar, 'Isamaru, Hound of Konda', Mox Amber], hand: [Pearled Unicorn] }
steps:
  - cast: Pearled Unicorn
  - expect: { stack: 1 }
---
name: "601.2g Reflecting Pool goes before Gemstone Mine's last counter"
strict: false
setup:
  A:
    {
      battlefield: [{ card: Gemstone Mine, counters: { mining: 1 } }, Reflecting Pool],
      hand: [Watchwolf],
    }
steps:
  - cast: Watchwolf
  - expect: { A: { graveyard: [Gemstone Mine] } }
---
name: '601.2g Vivi is used before the lord that pumps him is sacrificed'
strict: false
setup:
  A:
    {
      battlefield: [Ashnod's Altar, Benalish Marshal, Vivi Ornitier],
      hand: [Air Elemental, Bloodrock Cyclops, Fire Elemental, Phantom Monster],
    }
steps:
  - illegal: { cast: Air Elemental }
  - cast: Bloodrock Cyclops
  - expect: { cards: { Bloodrock Cyclops: { zone: stack } } }
---
name: "601.2g Wall of Roots gives mana, taps for Cryptolith Rite and goes to Ashnod's Altar"
strict: false
setup:
  A:
    {
      battlefield: [Ashnod's Altar, Cryptolith Rite, Wall of Roots],
      hand: [Hill Giant, Durkwood Boars],
    }
steps:
  - illegal: { cast: Durkwood Boars }
  - cast: Hill Giant
  - expect: { stack: 1 }
---
name: '704.3 Wall of Roots with no toughness left still convokes'
strict: false
setup:
  A:
    {
      battlefield: [{ card: Wall of Roots, counters: { '-0/-1': 4 } }, Forest],
      hand: [Chord of Calling],
    }
steps:
  - { cast: Chord of Calling, x: 0 }
  - expect: { A: { graveyard: [Wall of Roots] } }
---
name: '601.2g A Spirit Guide exiled for Cadaverous Bloom is not also exiled for its own mana'
setup:
  A: { battlefield: [Cadaverous Bloom], hand: [Elvish Spirit Guide, Centaur Courser] }
steps:
  - illegal: { cast: Centaur Courser }
---
name: "601.2g A Lotus Petal is then exiled for Molt Tender's mana"
strict: false
setup:
  A: { battlefield: [Lotus Petal, Molt Tender], hand: [Watchwolf] }
steps:
  - cast: Watchwolf
  - expect: { A: { exile: [Lotus Petal] } }
---
name: '601.2g Overeager Apprentice and its discard are both delved'
strict: false
setup:
  A: { battlefield: [Overeager Apprentice], hand: [Gurmag Angler, Forest], graveyard: [2 Island] }
steps:
  - cast: Gurmag Angler
  - expect: { A: { exile: 4 } }
---
name: '111.6 A sacrificed token is no card to delve'
setup:
  A:
    {
      battlefield: [{ card: Lotus Petal, token: true }],
      graveyard: [5 Forest],
      hand: [Gurmag Angler],
    }
steps:
  - illegal: { cast: Gurmag Angler }
---
name: "108.3 A borrowed Lotus Petal goes to its owner's graveyard and cannot be delved"
setup:
  A:
    { battlefield: [{ card: Lotus Petal, owner: B }], graveyard: [5 Forest], hand: [Gurmag Angler] }
steps:
  - illegal: { cast: Gurmag Angler }
---
name: '601.2a A spell cast by flashback is not there for Molt Tender to exile'
setup:
  A: { battlefield: [Molt Tender, 2 Island], graveyard: [Think Twice] }
steps:
  - illegal: { cast: Think Twice }
---
name: "119.4 Ancient Tomb's damage is reduced, so Dismember's life can be paid"
setup:
  A: { life: 5, battlefield: [Ancient Tomb, Urza's Armor, Platinum Angel], hand: [Dismember] }
  B: { battlefield: [Memnite] }
steps:
  - { cast: Dismember, targets: [Memnite] }
  - expect: { A: { life: 0 } }
---
name: '119.4 Doubled damage from Llanowar Wastes leaves too little for Toxic Deluge'
setup:
  A: { life: 5, battlefield: [Llanowar Wastes, 2 Wastes, Furnace of Rath], hand: [Toxic Deluge] }
steps:
  - illegal: { cast: Toxic Deluge, x: 4 }
  - { cast: Toxic Deluge, x: 2 }
  - expect: { A: { life: 1 } }
---
name: '119.7 The Great Henge gains no life for Dismember under Erebos'
setup:
  A: { life: 3, battlefield: [The Great Henge], hand: [Dismember] }
  B: { battlefield: ['Erebos, God of the Dead', Memnite] }
steps:
  - illegal: { cast: Dismember }
---
name: '601.2g Mana Confluence goes before Ancient Tomb at 2 life'
setup:
  A: { life: 2, battlefield: [Ancient Tomb, Mana Confluence, Platinum Angel], hand: [Gray Ogre] }
steps:
  - cast: Gray Ogre
  - expect: { A: { life: -1 } }
---
name: "118.3 A Workhorse counter is not both mana and Korozda Gorgon's cost"
setup:
  A:
    {
      battlefield: [{ card: Workhorse, counters: { '+1/+1': 1 } }, Korozda Gorgon, Swamp],
      hand: [],
    }
steps:
  - illegal: { activate: Korozda Gorgon }
---
name: '601.2g Kinnan doubles a Lotus Petal but not a Pentad Prism'
strict: false
setup:
  A:
    {
      battlefield:
        ['Kinnan, Bonder Prodigy', Lotus Petal, { card: Pentad Prism, counters: { charge: 1 } }],
      hand: [Centaur Courser, Giant Spider],
    }
steps:
  - illegal: { cast: Giant Spider }
  - cast: Centaur Courser
  - expect: { stack: 1 }
---
name: '601.2g Badgermole Cub is sacrificed only after the Elves have tapped'
strict: false
setup:
  A: { battlefield: [Ashnod's Altar, Badgermole Cub, Llanowar Elves], hand: [Craw Wurm] }
steps:
  - cast: Craw Wurm
  - expect: { stack: 1 }
---
name: '605.3a Metalworker pays for a spell that is being cast'
strict: false
setup:
  A: { battlefield: [Metalworker], hand: [Juggernaut, 2 Memnite] }
steps:
  - { cast: Juggernaut, answers: [[Memnite, Memnite]] }
  - expect: { stack: [Juggernaut] }
---
name: '601.2a Metalworker cannot reveal the spell that it pays for'
setup:
  A: { battlefield: [Metalworker], hand: [Juggernaut, Memnite] }
steps:
  - illegal: { cast: Juggernaut }
---
name: '601.2g Mox Opal pays with two Lotus Petals when it is named first'
setup:
  A: { battlefield: [2 Lotus Petal, Mox Opal], hand: [Centaur Courser] }
steps:
  - { cast: Centaur Courser, pay: [Mox Opal, Lotus Petal, Lotus Petal] }
  - expect: { stack: [Centaur Courser] }
---
name: '601.2g Whisperer of the Wilds goes before Craw Wurm is sacrificed'
strict: false
setup:
  A: { battlefield: [Phyrexian Tower, Craw Wurm, Whisperer of the Wilds], hand: [Giant Spider] }
steps:
  - cast: Giant Spider
  - expect: { stack: [Giant Spider] }
---
name: "601.2g An Elf taps for Citanul Hierophants' ability before the Hierophants are sacrificed"
strict: false
setup:
  A:
    { battlefield: [Phyrexian Tower, Citanul Hierophants, { card: Memnite }], hand: [Giant Spider] }
steps:
  - cast: Giant Spider
  - expect: { stack: [Giant Spider] }
---
name: '605.3a Blood Celebrant takes one life for a spell with one green symbol'
setup:
  A: { battlefield: [Blood Celebrant, 3 Swamp], hand: [Centaur Courser] }
steps:
  - cast: Centaur Courser
  - expect: { A: { life: 19 } }
---
name: '601.2a A card on top of the library does not lend its mana ability to pay for itself'
setup:
  A: { battlefield: [Conspicuous Snoop], library: [Skirk Prospector, Forest] }
steps:
  - illegal: { cast: Skirk Prospector }
---
name: '601.2a A creature has lost its delirium by the time that it is tapped to harmonize the fourth type'
setup:
  A:
    battlefield: [Dragon's Rage Channeler, 2 Mountain]
    graveyard: [Wild Ride, Forest, Shock, Grizzly Bears]
steps:
  - illegal: { cast: Wild Ride }

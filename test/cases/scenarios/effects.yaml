# References in effects, echo, suspend, card names, flashback and splice.
# Results are model-derived from the cards and the rules.
name: '609.3 Bringer of the Red Dawn takes an untapped creature'
setup:
  step: untap
  answers: { A: [Hill Giant] }
  A: { battlefield: [Bringer of the Red Dawn] }
  B: { battlefield: [Hill Giant] }
steps:
  - goto: upkeep
  - { resolve: all, answers: [true] }
  - expect: { cards: { Hill Giant: { controller: A, has: [haste] } } }
---
name: '608.2c Gustcloak Sentinel that declines stays tapped and in combat'
setup:
  A: { battlefield: [Gustcloak Sentinel] }
  B: { battlefield: [Memnite] }
steps:
  - attack: [Gustcloak Sentinel]
  - block: { Memnite: Gustcloak Sentinel }
  - { resolve: all, answers: [false] }
  - expect: { cards: { Gustcloak Sentinel: { attacking: true, tapped: true } } }
---
name: '603.2 Blood Seeker drains the player whose creature entered, though it was taken in response'
setup:
  active: B
  A: { mana: '{R}{R}{R}{R}{R}', battlefield: [Blood Seeker], hand: [Word of Seizing] }
  B: { hand: [Memnite] }
steps:
  - cast: Memnite
  - resolve: top
  - { by: A, cast: Word of Seizing, targets: [Memnite] }
  - answer: { A: [true] }
  - resolve: all
  - expect: { B: { life: 19 }, cards: { Memnite: { controller: A } } }
---
name: '603.2 Polluted Bonds drains the player whose land entered, though it was taken in response'
setup:
  active: B
  A: { battlefield: [Polluted Bonds, 5 Mountain], hand: [Word of Seizing] }
  B: { hand: [Forest] }
steps:
  - play: Forest
  - { by: A, cast: Word of Seizing, targets: [Forest] }
  - resolve: all
  - expect: { A: { life: 22 }, B: { life: 18 } }
---
name: '603.10a Massacre Wurm drains the controller of a dead creature, not its owner'
setup:
  A: { mana: '{R}', battlefield: [Massacre Wurm], hand: [Shock] }
  B: { battlefield: [{ card: Grizzly Bears, owner: A }] }
steps:
  - { cast: Shock, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 18 } }
---
name: "603.2 Michiko Konda's player sacrifices, though the source was taken in response"
strict: false
setup:
  active: B
  A: { battlefield: ['Michiko Konda, Truth Seeker', 5 Mountain], hand: [Word of Seizing] }
  B: { battlefield: [Prodigal Pyromancer, Forest] }
steps:
  - { activate: Prodigal Pyromancer, targets: [A] }
  - resolve: top
  - { by: A, cast: Word of Seizing, targets: [Prodigal Pyromancer] }
  - resolve: all
  - expect: { A: { battlefield: 7 }, B: { battlefield: 0 } }
---
name: "603.4 Archaeomancer's Map still compares with the player whose land entered"
strict: false
setup:
  active: B
  A:
    { mana: '{R}{R}{R}{R}{R}', battlefield: [Archaeomancer's Map], hand: [Word of Seizing, Plains] }
  B: { battlefield: [3 Island], hand: [Forest] }
steps:
  - play: Forest
  - { by: A, cast: Word of Seizing, targets: [Forest] }
  - resolve: top
  - { resolve: all, answers: [true, Plains] }
  - expect: { A: { battlefield: { Plains: 1 } } }
---
name: "608.2h Ankh of Mishra hits the land's controller as it resolves"
setup:
  active: B
  A: { battlefield: [Ankh of Mishra, 5 Mountain], hand: [Word of Seizing] }
  B: { hand: [Forest] }
steps:
  - play: Forest
  - { by: A, cast: Word of Seizing, targets: [Forest] }
  - resolve: all
  - expect: { A: { life: 18 }, B: { life: 20 } }
---
name: '608.2c Tolarian Winds draws for cards that Rest in Peace exiled'
setup:
  A: { mana: '{U}{U}', battlefield: [Rest in Peace], hand: [Tolarian Winds, 3 Forest] }
steps:
  - cast: Tolarian Winds
  - resolve: all
  - expect: { A: { hand: { Wastes: 3 }, exile: 4 } }
---
name: "608.2c Awaken the Erstwhile counts each player's own cards"
setup:
  A: { mana: '{B}{B}{B}{B}{B}', hand: [Awaken the Erstwhile, Forest] }
  B: { hand: [3 Forest] }
  C: { hand: [] }
steps:
  - cast: Awaken the Erstwhile
  - resolve: all
  - expect: { A: { battlefield: 1 }, B: { battlefield: 3 }, C: { battlefield: 0 } }
---
name: '608.2c Flux draws each player as many as that player discarded'
setup:
  A: { mana: '{U}{U}{U}', hand: [Flux, Forest, Island] }
  B: { hand: [Forest, Island, Swamp] }
steps:
  - cast: Flux
  - answer: { A: [[]], B: [[Forest, Island]] }
  - resolve: all
  - expect: { A: { hand: [Forest, Island, Wastes] }, B: { hand: [Swamp, Wastes, Wastes] } }
---
name: '608.2c Colossus of the Blood Age draws one when nothing is discarded'
strict: false
setup:
  A: { mana: '{B}{B}{B}', battlefield: [Colossus of the Blood Age], hand: [Murder] }
steps:
  - { cast: Murder, targets: [Colossus of the Blood Age] }
  - resolve: all
  - expect: { A: { hand: 1 } }
---
name: '608.2c Hellion Eruption counts tokens among the sacrificed'
setup:
  A:
    {
      mana: '{R}{R}{R}{R}{R}{R}',
      battlefield: [Memnite, { card: Grizzly Bears, token: true }],
      hand: [Hellion Eruption],
    }
steps:
  - cast: Hellion Eruption
  - resolve: all
  - expect: { A: { battlefield: { Hellion: 2 } } }
---
name: '608.2h Phyrexian Delver costs the mana value of the Clone card'
strict: false
setup:
  A: { mana: '{B}{B}{B}{B}{B}', hand: [Phyrexian Delver], graveyard: [Clone] }
  B: { battlefield: [Craw Wurm] }
steps:
  - cast: Phyrexian Delver
  - { resolve: all, answers: [true, Craw Wurm] }
  - expect: { A: { life: 16, battlefield: { Craw Wurm: 1 } } }
---
name: '608.2h Feed the Swarm costs the mana value of what a Clone was copying'
setup:
  active: A
  A: { battlefield: [2 Swamp, Craw Wurm], hand: [Feed the Swarm] }
  B: { battlefield: [4 Island, Vedalken Orrery], hand: [{ card: Clone, as: c }] }
steps:
  - { by: B, cast: c }
  - answer: { B: [true] }
  - resolve: all
  - { cast: Feed the Swarm, targets: [c] }
  - resolve: all
  - expect: { A: { life: 14 } }
---
name: '608.2h Vendetta uses the toughness that the creature last had'
setup:
  A: { mana: '{B}', hand: [Vendetta] }
  B: { battlefield: [{ card: Grizzly Bears, counters: { '+1/+1': 2 } }] }
steps:
  - { cast: Vendetta, targets: [Grizzly Bears] }
  - resolve: all
  - expect: { A: { life: 16 } }
---
name: '608.2h Pyretic Rebirth uses the mana value of the card that it put in the hand'
setup:
  A: { mana: '{B}{R}{R}{R}', hand: [Pyretic Rebirth], graveyard: [Gray Ogre] }
  B: { battlefield: [Craw Wurm] }
steps:
  - { cast: Pyretic Rebirth, targets: [Gray Ogre, Craw Wurm] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { damage: 3 } } }
---
name: '608.2b Pyretic Rebirth deals nothing when the card has left the graveyard'
setup:
  A: { mana: '{B}{R}{R}{R}', hand: [Pyretic Rebirth], graveyard: [Gray Ogre] }
  B: { battlefield: [Craw Wurm, Tormod's Crypt] }
steps:
  - { cast: Pyretic Rebirth, targets: [Gray Ogre, Craw Wurm] }
  - { by: B, activate: Tormod's Crypt, targets: [A] }
  - resolve: all
  - expect: { cards: { Craw Wurm: { damage: 0 } } }
---
name: '608.2h Boomerang Basics draws for a permanent that I controlled and did not own'
setup:
  A: { mana: '{U}', battlefield: [{ card: Hill Giant, owner: B }], hand: [Boomerang Basics] }
steps:
  - { cast: Boomerang Basics, targets: [Hill Giant] }
  - resolve: all
  - expect: { A: { hand: 1 }, B: { hand: [Hill Giant] } }
---
name: '608.2h Geistwave draws nothing for a permanent that I owned and did not control'
setup:
  A: { mana: '{U}{U}', hand: [Geistwave] }
  B: { battlefield: [{ card: Hill Giant, owner: A }] }
steps:
  - { cast: Geistwave, targets: [Hill Giant] }
  - resolve: all
  - expect: { A: { hand: [Hill Giant] } }
---
name: '608.2h Gleeful Demolition makes Goblins for my indestructible artifact'
setup:
  A: { mana: '{R}', battlefield: [Darksteel Ingot], hand: [Gleeful Demolition] }
steps:
  - { cast: Gleeful Demolition, targets: [Darksteel Ingot], pay: [] }
  - resolve: all
  - expect: { A: { battlefield: 4 } }
---
name: '608.2h Gleeful Demolition makes Goblins for my token'
setup:
  A: { mana: '{R}', battlefield: [{ card: Memnite, token: true }], hand: [Gleeful Demolition] }
steps:
  - { cast: Gleeful Demolition, targets: [Memnite] }
  - resolve: all
  - expect: { A: { battlefield: 3 } }
---
name: '608.2h Auntie Ool drains the last controller of a dead creature that I own'
setup:
  A: { mana: '{B}', battlefield: ['Auntie Ool, Cursewretch'], hand: [Scar] }
  B: { battlefield: [{ card: Llanowar Elves, owner: A }] }
steps:
  - { cast: Scar, targets: [Llanowar Elves] }
  - resolve: all
  - expect: { A: { life: 20, hand: 0 }, B: { life: 19 } }
---
name: '608.2h Hotshot Investigators with no target does not investigate'
setup:
  A: { mana: '{U}{U}{U}{U}{U}{U}', battlefield: [Memnite], hand: [Hotshot Investigators] }
steps:
  - cast: Hotshot Investigators
  - { resolve: all, answers: [[]] }
  - expect: { A: { battlefield: 2 } }
---
name: '702.30a Echo is owed again after the creature was taken for a turn'
setup:
  A: { battlefield: [Pouncing Jaguar] }
  B: { battlefield: [3 Mountain], hand: [Act of Treason] }
steps:
  - goto: { turn: 2, step: main1 }
  - { cast: Act of Treason, targets: [Pouncing Jaguar] }
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - expect: { A: { graveyard: [Pouncing Jaguar] } }
---
name: '702.30a Echo is not owed by a creature that was there before the last upkeep'
setup:
  A: { battlefield: [Pouncing Jaguar] }
steps:
  - goto: { turn: 3, step: upkeep }
  - expect: { stack: 0 }
---
name: '702.30a The new controller owes echo'
setup:
  A: { mana: '{U}{U}{U}{U}', hand: [Control Magic] }
  B: { battlefield: [Pouncing Jaguar] }
steps:
  - { cast: Control Magic, targets: [Pouncing Jaguar] }
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - expect: { B: { graveyard: [Pouncing Jaguar] } }
---
name: '702.30a Echo comes due in the first additional upkeep and only there'
setup:
  A:
    {
      battlefield: [{ card: 'Obeka, Splitter of Seconds', as: o }, 2 Forest],
      hand: [Pouncing Jaguar],
    }
steps:
  - cast: Pouncing Jaguar
  - resolve: all
  - attack: [o]
  - answer: { A: [true] }
  - goto: main2
  - expect: { A: { battlefield: { Pouncing Jaguar: 1 } } }
  - illegal: { activate: Forest }
  - goto: { turn: 3, step: upkeep }
  - expect: { stack: 0 }
---
name: '702.30a A creature that enters during my upkeep owes echo in the next'
setup:
  step: upkeep
  A: { mana: '{G}', battlefield: [Vedalken Orrery], hand: [Pouncing Jaguar] }
steps:
  - cast: Pouncing Jaguar
  - resolve: all
  - goto: { turn: 3, step: main1 }
  - expect: { A: { graveyard: [Pouncing Jaguar] } }
---
name: '702.30a A stifled echo does not come back'
setup:
  A: { mana: '{G}', battlefield: [Island], hand: [Pouncing Jaguar, Stifle] }
steps:
  - cast: Pouncing Jaguar
  - resolve: all
  - goto: { turn: 3, step: upkeep }
  - { cast: Stifle, targets: [Pouncing Jaguar] }
  - resolve: all
  - goto: { turn: 5, step: main1 }
  - expect: { A: { battlefield: { Pouncing Jaguar: 1 } } }
---
name: '702.26d Phasing in does not make echo due'
setup:
  A: { battlefield: [Island, Pouncing Jaguar], hand: [Slip Out the Back] }
steps:
  - { cast: Slip Out the Back, targets: [Pouncing Jaguar] }
  - resolve: all
  - goto: { turn: 3, step: upkeep }
  - expect: { stack: 0, A: { battlefield: { Pouncing Jaguar: 1 } } }
---
name: '701.21a Echo cannot sacrifice a creature that was taken in response'
strict: false
setup:
  A: { mana: '{G}', hand: [Pouncing Jaguar] }
  B: { battlefield: [5 Mountain], hand: [Word of Seizing] }
steps:
  - cast: Pouncing Jaguar
  - resolve: all
  - goto: { turn: 3, step: upkeep }
  - { by: B, cast: Word of Seizing, targets: [Pouncing Jaguar] }
  - resolve: all
  - expect: { cards: { Pouncing Jaguar: { zone: battlefield, controller: B } } }
---
name: "702.62a Suspend's haste does not return with the creature"
strict: false
setup:
  A: { battlefield: [Forest, Homeward Path], hand: [Rift Sower] }
  B: { battlefield: [6 Island], hand: [Dominate] }
steps:
  - special: Rift Sower
  - goto: { turn: 5, step: main1 }
  - expect: { cards: { Rift Sower: { has: [haste] } } }
  - { by: B, cast: Dominate, x: 3, targets: [Rift Sower] }
  - resolve: all
  - activate: Homeward Path
  - resolve: all
  - expect: { cards: { Rift Sower: { controller: A, lacks: [haste] } } }
---
name: "702.62a Suspend's haste lasts beyond the turn, and is neither copied nor kept through a blink"
strict: false
setup:
  A:
    {
      battlefield: [Forest, 5 Tundra],
      hand: [{ card: Rift Sower, as: s }, { card: Clone, as: c }, Cloudshift],
    }
steps:
  - special: s
  - goto: { turn: 7, step: main1 }
  - { cast: c, pay: [Forest, Tundra, Tundra, Tundra] }
  - resolve: all
  - expect: { cards: { s: { has: [haste] }, c: { pt: 1/3, lacks: [haste] } } }
  - { cast: Cloudshift, targets: [s] }
  - resolve: all
  - expect: { cards: { s: { lacks: [haste] } } }
---
name: '201.4 Pithing Needle names a card in a hidden hand'
setup:
  A: { mana: '{C}', hand: [Pithing Needle] }
  B: { battlefield: [Plains], hand: [Secluded Steppe] }
steps:
  - cast: Pithing Needle
  - { resolve: all, answers: [{ option: Secluded Steppe }] }
  - illegal: { by: B, activate: Secluded Steppe }
---
name: '201.4 Brain Pry names a card that is not in the game'
setup:
  A: { mana: '{B}{B}', hand: [Brain Pry] }
  B: { hand: [Shock] }
steps:
  - { cast: Brain Pry, targets: [B] }
  - { resolve: all, answers: [{ option: Black Lotus }] }
  - expect: { A: { hand: 1 }, B: { hand: [Shock] } }
---
name: '201.4 Unmoored Ego names a card in the library'
strict: false
setup:
  A: { mana: '{B}{U}{U}', hand: [Unmoored Ego] }
  B: { library: [Tundra, 5 Forest] }
steps:
  - { cast: Unmoored Ego, targets: [B] }
  - { resolve: all, answers: [{ option: Tundra }, [Tundra]] }
  - expect: { B: { exile: [Tundra] } }
---
name: '201.4b Cabal Therapy names half of a split card'
setup:
  A: { mana: '{B}', hand: [Cabal Therapy] }
  B: { hand: [Fire // Ice, Shock] }
steps:
  - { cast: Cabal Therapy, targets: [B] }
  - { resolve: all, answers: [{ option: Ice }] }
  - expect: { B: { hand: [Shock] } }
---
name: '201.4 Disruptor Flute names an Adventure, and taxes it and not the creature'
setup:
  A: { mana: '{C}{C}', hand: [Disruptor Flute, Bonecrusher Giant], battlefield: [3 Mountain] }
steps:
  - { cast: Disruptor Flute, pay: [] }
  - { resolve: all, answers: [{ option: Stomp }] }
  - illegal: { cast: Stomp }
  - cast: Bonecrusher Giant
---
name: '201.4d Pithing Needle names a back face'
setup:
  A:
    {
      mana: '{C}',
      hand: [Pithing Needle],
      battlefield:
        [{ card: Fable of the Mirror-Breaker, transformed: true, as: k }, Memnite, Mountain],
    }
steps:
  - { cast: Pithing Needle, pay: [] }
  - { resolve: all, answers: [{ option: Reflection of Kiki-Jiki }] }
  - illegal: { activate: k }
---
name: '702.34a Tombfire exiles the card that Snapcaster Mage gave flashback, and no other'
setup:
  A:
    { battlefield: [3 Underground Sea], hand: [Snapcaster Mage, Tombfire], graveyard: [Shock, Opt] }
steps:
  - cast: Snapcaster Mage
  - { resolve: all, answers: [Shock] }
  - { cast: Tombfire, targets: [A] }
  - resolve: all
  - expect: { A: { exile: [Shock] } }
---
name: '611.2c Past in Flames gives no flashback to a card that arrives later'
setup:
  A: { battlefield: [6 Mountain], hand: [Past in Flames, Shock] }
steps:
  - cast: Past in Flames
  - resolve: all
  - { cast: Shock, targets: [B] }
  - resolve: all
  - illegal: { cast: Shock }
---
name: '400.7 A card exiled after granted flashback has no flashback for Runic Repetition'
setup:
  A:
    {
      battlefield: [7 Volcanic Island],
      hand: [Snapcaster Mage, Runic Repetition],
      graveyard: [Shock],
    }
steps:
  - cast: Snapcaster Mage
  - resolve: all
  - { cast: Shock, using: [flashback], targets: [B] }
  - resolve: all
  - expect: { A: { exile: [Shock] } }
  - illegal: { cast: Runic Repetition }
---
name: '702.34a A countered spell with granted flashback is exiled'
setup:
  A: { battlefield: [2 Mountain], hand: [Flashback], graveyard: [Shock] }
  B: { battlefield: [2 Island], hand: [Remand] }
steps:
  - { cast: Flashback, targets: [Shock] }
  - resolve: all
  - { cast: Shock, using: [flashback], targets: [B] }
  - { by: B, cast: Remand, targets: [Shock] }
  - resolve: all
  - expect: { A: { exile: [Shock], hand: 0 } }
---
name: '702.34a A spell is exiled though Lier, who gave it flashback, has died'
setup:
  A:
    {
      battlefield: [Mountain, { card: 'Lier, Disciple of the Drowned', as: l }],
      graveyard: [Shock],
    }
  B: { battlefield: [3 Swamp], hand: [Murder] }
steps:
  - { cast: Shock, using: [flashback], targets: [B] }
  - { by: B, cast: Murder, targets: [l] }
  - resolve: all
  - expect: { A: { exile: [Shock] }, B: { life: 18 } }
---
name: "702.34a Lier's flashback is cheaper than Think Twice's own"
setup:
  A: { battlefield: [2 Island, 'Lier, Disciple of the Drowned'], graveyard: [Think Twice] }
steps:
  - { cast: Think Twice, using: [flashback] }
  - resolve: all
  - expect: { A: { exile: [Think Twice], hand: 1 } }
---
name: '118.6 A card without a mana cost cannot be cast with granted flashback'
setup:
  A: { battlefield: [2 Island, 'Lier, Disciple of the Drowned'], graveyard: [Ancestral Vision] }
steps:
  - illegal: { cast: Ancestral Vision }
---
name: '702.34a Granted flashback pays for one half of a split card'
strict: false
setup:
  A: { battlefield: [2 Mountain, 'Lier, Disciple of the Drowned'], graveyard: [Fire // Ice] }
steps:
  - { cast: Fire, using: [flashback], targets: [B] }
  - resolve: all
  - expect: { A: { exile: 1 }, B: { life: 18 } }
---
name: '702.180a Songcrafter Mage taps to reduce the X of the spell that it gave harmonize'
strict: false
setup:
  A: { mana: '{G}{U}{R}', battlefield: [Mountain], hand: [Songcrafter Mage], graveyard: [Blaze] }
steps:
  - { cast: Songcrafter Mage, pay: [] }
  - resolve: all
  - illegal: { cast: Blaze, x: 4 }
  - { cast: Blaze, using: [harmonize], x: 3, targets: [B], answers: [Songcrafter Mage] }
  - resolve: all
  - expect: { A: { exile: [Blaze] }, B: { life: 17 } }
---
name: '702.180a Granted harmonize is not flashback'
setup:
  A:
    {
      mana: '{G}{U}{R}',
      battlefield: [Altar of the Lost, Swamp],
      hand: [Songcrafter Mage, Tombfire],
      graveyard: [Shock],
    }
steps:
  - { cast: Songcrafter Mage, pay: [] }
  - resolve: all
  - illegal: { cast: Shock }
  - { cast: Tombfire, targets: [A] }
  - resolve: all
  - expect: { A: { exile: 0 } }
---
name: '702.180a An Elf cannot tap for both mana and harmonize'
setup:
  A: { battlefield: [Llanowar Elves, 4 Island], graveyard: [Unending Whisper] }
steps:
  - illegal: { cast: Unending Whisper }
---
name: '702.47a A spliced Glacial Ray adds its damage and stays in hand'
setup:
  A: { battlefield: [3 Mountain], hand: [Lava Spike, Glacial Ray] }
steps:
  - { cast: Lava Spike, using: [splice], targets: [B, B] }
  - resolve: all
  - expect: { A: { hand: [Glacial Ray] }, B: { life: 15 } }
---
name: '702.47a Nothing is spliced onto a spell that is not Arcane'
setup:
  A: { battlefield: [3 Mountain], hand: [Shock, Glacial Ray] }
steps:
  - illegal: { cast: Shock, using: [splice] }
---
name: '702.47a Desperate Ritual cannot be spliced onto itself'
setup:
  A: { battlefield: [4 Mountain], hand: [Desperate Ritual] }
steps:
  - illegal: { cast: Desperate Ritual, using: [splice] }
---
name: "702.47c Spliced damage has the main spell's colour"
setup:
  A: { battlefield: [3 Volcanic Island], hand: [Reach Through Mists, Glacial Ray] }
  B: { battlefield: [Silver Knight] }
steps:
  - { cast: Reach Through Mists, using: [splice], targets: [Silver Knight] }
  - resolve: all
  - expect: { B: { graveyard: [Silver Knight] } }
---
name: '702.47d A spell whose only target was spliced on does not resolve without it'
setup:
  A: { battlefield: [2 Tropical Island, Memnite], hand: [Reach Through Mists, Kodama's Might] }
  B: { battlefield: [Mountain], hand: [Shock] }
steps:
  - { cast: Reach Through Mists, using: [splice], targets: [Memnite] }
  - { by: B, cast: Shock, targets: [Memnite] }
  - resolve: all
  - expect: { A: { hand: [Kodama's Might] } }
---
name: '702.47b Nothing is spliced without a legal target'
setup:
  A: { battlefield: [2 Tropical Island], hand: [Reach Through Mists, Kodama's Might] }
steps:
  - illegal: { cast: Reach Through Mists, using: [splice] }
---
name: '707.10 A copy of a spell has its spliced text'
strict: false
setup:
  A: { battlefield: [5 Volcanic Island], hand: [Lava Spike, Evermind, Twincast] }
steps:
  - { cast: Lava Spike, using: [splice], targets: [B] }
  - { cast: Twincast, targets: [Lava Spike] }
  - { resolve: all, answers: [false] }
  - expect: { A: { hand: [Evermind, Wastes, Wastes] }, B: { life: 14 } }
---
name: '601.2f Goblin Electromancer reduces a splice cost'
setup:
  A: { battlefield: [2 Mountain, Goblin Electromancer], hand: [Lava Spike, Glacial Ray] }
steps:
  - { cast: Lava Spike, using: [splice], targets: [B, B] }
  - resolve: all
  - expect: { B: { life: 15 } }
---
name: "702.47a Torrent of Stone's Mountains are tapped and then sacrificed"
setup:
  A: { battlefield: [2 Mountain], hand: [Glacial Ray, Torrent of Stone] }
  B: { battlefield: [Serra Angel] }
steps:
  - { cast: Glacial Ray, using: [splice], targets: [B, Serra Angel] }
  - resolve: all
  - expect: { A: { battlefield: 0 }, B: { life: 18, battlefield: 0 } }
---
name: '702.47e A spell that is returned to hand loses its spliced text'
setup:
  A: { battlefield: [4 Mountain], hand: [Lava Spike, Glacial Ray] }
  B: { battlefield: [2 Island], hand: [Remand] }
steps:
  - { cast: Lava Spike, using: [splice], targets: [B, B] }
  - { by: B, cast: Remand, targets: [Lava Spike] }
  - resolve: all
  - { cast: Lava Spike, targets: [B] }
  - resolve: all
  - expect: { B: { life: 17 } }
---
name: '702.47b Two cards are spliced onto one spell'
strict: false
setup:
  A: { battlefield: [5 Mountain], hand: [Lava Spike, 2 Glacial Ray] }
steps:
  - { cast: Lava Spike, using: [splice, splice], targets: [B, B, B] }
  - resolve: all
  - expect: { A: { hand: 2 }, B: { life: 13 } }
---
name: '702.47a Through the Breach spliced onto Lava Spike sacrifices its creature at the end step'
strict: false
setup:
  A: { battlefield: [5 Mountain], hand: [Lava Spike, Through the Breach, Craw Wurm] }
steps:
  - { cast: Lava Spike, using: [splice], targets: [B] }
  - { resolve: all, answers: [true, Craw Wurm] }
  - attack: [Craw Wurm]
  - goto: end
  - resolve: all
  - expect: { A: { graveyard: { Craw Wurm: 1 } }, B: { life: 11 } }

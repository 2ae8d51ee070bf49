name: 707.3 A copy of a copy keeps the exception
setup:
  A: { hand: [ 2 Omni-Changeling ], mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}" }
  B: { battlefield: [ { card: Hill Giant, counters: { +1/+1: 2 }, as: giant } ] }
steps:
  - { cast: Omni-Changeling, pay: [], answers: [ true ] }
  - resolve: all
  - { cast: Omni-Changeling, pay: [], answers: [ true, giant ] }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 2 } }, cards: { Hill Giant: { controller: A, pt: 3/3, is: [ Elf ] } } }
---
name: 707.9a A copy of a kindled token is sacrificed too
setup:
  A: { battlefield: [ { card: Hill Giant, as: giant }, 5 Island ], hand: [ Kindle the Inner Flame, Unsummon, Omni-Changeling ], mana: "{R}{R}{R}{R}" }
  B: {}
steps:
  - { cast: Kindle the Inner Flame, targets: [ giant ], pay: [] }
  - resolve: all
  - { cast: Unsummon, targets: [ giant ], pay: [ Island ] }
  - resolve: all
  - { cast: Omni-Changeling, answers: [ true ], pay: [ Island, Island, Island, Island, Hill Giant ] }
  - resolve: all
  - expect: { A: { battlefield: { Hill Giant: 2 } } }
  - goto: { turn: 2, step: upkeep }
  - expect: { A: { battlefield: { Hill Giant: 0 }, graveyard: { Omni-Changeling: 1 } } }
---
name: 707.2 A copy of a token has the token's characteristics
setup:
  A: { hand: [ Raise the Alarm, { card: Omni-Changeling, as: copy } ], mana: "{W}{W}{U}{U}{U}{U}{U}" }
  B: {}
steps:
  - cast: Raise the Alarm
  - resolve: all
  - { cast: Omni-Changeling, pay: [], answers: [ true, Soldier ] }
  - resolve: all
  - expect: { cards: { copy: { pt: 1/1, is: [ white, Soldier, Elf ], isNot: [ blue ] } } }
---
name: 707.8 A copy of a back face can't transform
setup:
  A: { hand: [ { card: Omni-Changeling, as: copy } ], mana: "{U}{U}{U}{U}{U}", battlefield: [ Plains ] }
  B: { battlefield: [ { card: "Eirdu, Carrier of Dawn", transformed: true } ] }
steps:
  - { cast: Omni-Changeling, pay: [], answers: [ true ] }
  - resolve: all
  - answer: { A: [ true ] }
  - goto: { turn: 3, step: main1 }
  - resolve: all
  - expect: { A: { battlefield: { "Isilu, Carrier of Twilight": 1 } }, cards: { copy: { is: [ black ] } } }
---
name: 707.8a A token copy of a double-faced permanent can transform
cards:
  - name: Twin Image
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: Create a token that's a copy of target creature.
setup:
  A: { battlefield: [ Swamp ], mana: "{U}", hand: [ Twin Image ] }
  B: { battlefield: [ "Eirdu, Carrier of Dawn" ] }
steps:
  - { cast: Twin Image, targets: [ "Eirdu, Carrier of Dawn" ], pay: [] }
  - resolve: all
  - answer: { A: [ true ] }
  - goto: { turn: 3, step: main1 }
  - resolve: all
  - expect: { A: { battlefield: { "Isilu, Carrier of Twilight": 1 } } }
---
name: 707.2 Mirrorform keeps counters and pumps
setup:
  A: { battlefield: [ { card: Grizzly Bears, counters: { +1/+1: 1 }, as: bear }, Firdoch Core ], hand: [ Mirrorform, Giant Growth ], mana: "{G}{U}{U}{U}{U}{U}{U}" }
  B: { battlefield: [ Serra Angel ] }
steps:
  - { cast: Giant Growth, targets: [ bear ], pay: [] }
  - resolve: all
  - { cast: Mirrorform, targets: [ Serra Angel ], pay: [] }
  - resolve: all
  - expect: { A: { battlefield: { Serra Angel: 2 } }, cards: { bear: { pt: 8/8 } } }
---
name: 707.2 Copying an animated land gives lands
setup:
  A: { battlefield: [ Grizzly Bears, Glorious Anthem ], hand: [ Mirrorform ], mana: "{U}{U}{U}{U}{U}{U}" }
  B: { battlefield: [ Mutavault ], mana: "{C}" }
steps:
  - { by: B, activate: Mutavault, ability: "{1}", pay: [] }
  - resolve: all
  - { cast: Mirrorform, targets: [ Mutavault ] }
  - resolve: all
  - expect: { A: { battlefield: { Mutavault: 2 } }, cards: { Mutavault: { controller: A, isNot: [ Creature ] } } }
---
name: 704.5i Permanents that become a planeswalker have no loyalty
setup:
  A: { battlefield: [ Grizzly Bears ], hand: [ Mirrorform ], mana: "{U}{U}{U}{U}{U}{U}" }
  B: { battlefield: [ Jace Beleren ] }
steps:
  - { cast: Mirrorform, targets: [ Jace Beleren ] }
  - resolve: all
  - expect: { A: { graveyard: { Grizzly Bears: 1 } } }
---
name: 704.5p An Aura that becomes a creature is unattached
setup:
  A: { battlefield: [ { card: Grizzly Bears, as: bear }, { card: Holy Strength, attachedTo: bear, as: aura } ], hand: [ Mirrorform ], mana: "{U}{U}{U}{U}{U}{U}" }
  B: {}
steps:
  - { cast: Mirrorform, targets: [ bear ] }
  - resolve: all
  - expect: { A: { battlefield: { Grizzly Bears: 2 } }, cards: { aura: { pt: 2/2 }, bear: { pt: 2/2 } } }
---
name: 707.6 A choice is not copied
setup:
  answers: { B: [ Bear ] }
  A: { battlefield: [ Springleaf Drum ], hand: [ Mirrorform, Grizzly Bears ], mana: "{U}{U}{U}{U}{U}{U}{G}{G}" }
  B: { battlefield: [ Chronicle of Victory ] }
steps:
  - { cast: Mirrorform, targets: [ Chronicle of Victory ] }
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: { A: { hand: 0 }, cards: { Grizzly Bears: { pt: 2/2 } } }
---
name: 707.5 Crown copies enter with counters and replace Treasure too
setup:
  A: { battlefield: [ { card: Burdened Stoneback, counters: { -1/-1: 1 }, as: giant }, { card: Mirrormind Crown, attachedTo: giant } ], hand: [ Reckless Ransacking ], mana: "{R}{R}" }
  B: {}
steps:
  - { cast: Reckless Ransacking, targets: [ giant ], answers: [ true ] }
  - resolve: all
  - expect: { A: { battlefield: { Burdened Stoneback: 2, Treasure: 0 } }, cards: { Burdened Stoneback: { pt: 2/2 } } }
---
name: 614.1a Declining the Crown uses up the first time
setup:
  A: { battlefield: [ Hill Giant, { card: Mirrormind Crown, attachedTo: Hill Giant } ], hand: [ 2 Raise the Alarm ], mana: "{W}{W}{W}{W}" }
  B: {}
steps:
  - { cast: Raise the Alarm, answers: [ false ] }
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - expect: { A: { battlefield: { Soldier: 4 } } }
---
name: 614.1a Tokens made before the Crown is attached were the first time
setup:
  A: { battlefield: [ Hill Giant, Mirrormind Crown ], hand: [ 2 Raise the Alarm ], mana: "{W}{W}{W}{W}{W}{W}" }
  B: {}
steps:
  - cast: Raise the Alarm
  - resolve: all
  - { activate: Mirrormind Crown, targets: [ Hill Giant ] }
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - expect: { A: { battlefield: { Soldier: 4 } } }
---
name: 707.10 A conspired copy is not cast and keeps X
cards:
  - name: Surge
    mana_cost: "{X}{R}"
    type_line: Sorcery
    oracle_text: Surge deals X damage to any target.
setup:
  A: { battlefield: [ Raiding Schemes, 2 Raging Goblin, Guttersnipe ], mana: "{R}{R}{R}{R}", hand: [ Surge ] }
  B: {}
steps:
  - { cast: Surge, x: 3, targets: [ B ], using: [ conspire ], answers: [ [ Raging Goblin, Raging Goblin ], { order: [ Guttersnipe, Surge ] }, false ] }
  - resolve: all
  - expect: { B: { life: 12 } }
---
name: 707.10 A copy keeps the paid additional cost and gains wither
setup:
  A: { battlefield: [ Spinerock Tyrant ], hand: [ Cinder Strike ], mana: "{R}" }
  B: { battlefield: [ Wall of Stone, Colossal Dreadmaw ] }
steps:
  - { cast: Cinder Strike, targets: [ Wall of Stone ], using: [ blight ], answers: [ true, true, Colossal Dreadmaw ] }
  - resolve: all
  - expect: { cards: { Wall of Stone: { counters: { -1/-1: 4 } }, Colossal Dreadmaw: { pt: 2/2 }, Spinerock Tyrant: { pt: 5/5 } } }
---
name: 707.10 No mana was spent on a copy of a creature spell
cards:
  - name: Echo Rite
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: Copy target creature spell you control.
setup:
  A: { hand: [ Echo Rite, Catharsis ], battlefield: [ Island ], mana: "{W}{W}{W}{W}{W}{W}" }
  B: {}
steps:
  - { cast: Catharsis, pay: [] }
  - { cast: Echo Rite, targets: [ Catharsis ] }
  - resolve: all
  - expect: { A: { battlefield: { Catharsis: 2, Kithkin: 2 } } }
---
name: A type chosen for one ability is not the chosen type of abilities copied later
why: CR 607.2d, 607.5a. The Pennant's choice is linked to its own abilities. As a copy of the Chronicle it has no chosen type, so an Elf spell draws nothing.
setup:
  answers: { A: [Elf], B: [Goblin] }
  A: { battlefield: [Dawn-Blessed Pennant, 6 Island, Forest], hand: [Mirrorform, Llanowar Elves] }
  B: { battlefield: [Chronicle of Victory] }
steps:
  - { cast: Mirrorform, targets: [Chronicle of Victory], pay: [Island, Island, Island, Island, Island, Island] }
  - resolve: all
  - cast: Llanowar Elves
  - resolve: all
  - expect: { A: { hand: 0 }, cards: { Llanowar Elves: { pt: 1/1 } } }
---
name: A card exiled by one ability is not the exiled card of an ability copied later
why: CR 607.2a, 607.2q, 607.5. The Champion's leave trigger is linked only to its own additional cost, so what the permanent exiled as a Dissident stays in exile.
setup:
  A: { battlefield: [{ card: Dawnhand Dissident, as: elf, counters: { "+1/+1": 2 } }, 7 Island], hand: [Mirrorform, Unsummon], graveyard: [Hill Giant] }
  B: { battlefield: [Champion of the Weird] }
steps:
  - { activate: elf, ability: "{T}, Blight 2", targets: [Hill Giant] }
  - resolve: all
  - { cast: Mirrorform, targets: [Champion of the Weird] }
  - resolve: all
  - { cast: Unsummon, targets: [elf] }
  - resolve: all
  - expect: { A: { exile: { Hill Giant: 1 } } }
---
name: A second copy choice is offered by a copied Changeling
why: CR 614.12, 616.1f, 707.5. Having copied a Changeling that copies nothing, it has that card's own entering ability, which has not applied yet.
setup:
  answers: { B: [false] }
  A: { battlefield: [5 Island], hand: [{ card: Omni-Changeling, as: mine }] }
  B: { battlefield: [Glorious Anthem, Hill Giant, { card: Omni-Changeling, as: theirs }] }
steps:
  - { cast: mine, answers: [true, theirs, true, Hill Giant] }
  - resolve: all
  - expect: { cards: { mine: { zone: battlefield, pt: 3/3 } } }

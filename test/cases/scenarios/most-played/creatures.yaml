# The creatures among the 500 most played cards. The expectations are model-labelled.
- name: 'Voice of Victory: the Warriors attack unanswered and leave at the end step'
  setup:
    A: { battlefield: [Voice of Victory] }
    B: { hand: [Shock], mana: '{R}' }
  steps:
    - illegal: { by: B, cast: Shock, targets: [Voice of Victory] }
    - attack: [Voice of Victory]
    - resolve: all
    - goto: main2
    - expect: { B: { life: 17 } }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { battlefield: [Voice of Victory] } }

- name: 'Subtlety: the owner picks the end of the library'
  strict: false
  setup:
    active: B
    stack: [{ card: Grizzly Bears }]
    A: { hand: [Subtlety, Opt] }
  steps:
    - answer: { B: [{ option: top }] }
    - { by: A, cast: Subtlety, using: [evoke], answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          B: { library: [Grizzly Bears], battlefield: [] },
          A: { graveyard: [Subtlety], exile: [Opt] },
        }

- name: 'Fury: evoked, it still splits its damage'
  setup:
    A: { hand: [Fury, Shock] }
    B: { battlefield: [Hill Giant, Llanowar Elves] }
  steps:
    - {
        cast: Fury,
        using: [evoke],
        answers:
          [
            { order: ['Fury: evoke', 'Fury: When'] },
            [Hill Giant, Llanowar Elves],
            Hill Giant,
            Hill Giant,
          ],
      }
    - resolve: all
    - expect: { B: { graveyard: [Hill Giant, Llanowar Elves] }, A: { graveyard: [Fury] } }

- name: 'Quantum Riddler: a draw of two on an empty hand is three, not four'
  setup:
    A: { battlefield: [Quantum Riddler], hand: [Divination], mana: '{U}{U}{U}' }
  steps:
    - cast: Divination
    - resolve: all
    - expect: { A: { hand: 3 } }

- name: 'Murktide Regent: only delved spells count, and a second one feeds the first'
  setup:
    A:
      {
        battlefield: [{ card: Murktide Regent, as: old }],
        hand: [{ card: Murktide Regent, as: new }],
        mana: '{U}{U}{U}{U}',
        graveyard: [Shock, Divination, Forest],
      }
  steps:
    - cast: new
    - resolve: all
    - expect: { cards: { old: { pt: 5/5 }, new: { pt: 5/5 } }, A: { exile: 3 } }

- name: 'Brazen Borrower: it is cast after its Adventure and cannot block on the ground'
  setup:
    active: B
    A: { hand: [Brazen Borrower], mana: '{U}{U}{U}{U}{U}' }
    B: { battlefield: [Grizzly Bears, Sol Ring] }
  steps:
    - { by: A, cast: Petty Theft, targets: [Sol Ring] }
    - resolve: all
    - expect: { A: { exile: [Brazen Borrower] }, B: { hand: [Sol Ring] } }
    - { by: A, cast: Brazen Borrower }
    - resolve: all
    - attack: [Grizzly Bears]
    - illegal: { block: { Brazen Borrower: Grizzly Bears } }

- name: 'Tamiyo, Inquisitive Student: the third card turns her over'
  strict: false
  setup:
    A: { battlefield: ['Tamiyo, Inquisitive Student'], hand: [Brainstorm], mana: '{U}' }
  steps:
    - cast: Brainstorm
    - resolve: all
    - expect: { cards: { 'Tamiyo, Seasoned Scholar': { counters: { loyalty: 2 } } } }

- name: 'Wan Shi Tong, Librarian: half of X rounds down, and a search feeds him'
  setup:
    A: { hand: ['Wan Shi Tong, Librarian'], mana: '{U}{U}{U}{U}{U}' }
    B: { battlefield: [Flooded Strand], library: [Island] }
  steps:
    - { cast: 'Wan Shi Tong, Librarian', x: 3 }
    - resolve: all
    - expect: { A: { hand: 1 }, cards: { 'Wan Shi Tong, Librarian': { pt: 4/4 } } }
    - { by: B, activate: Flooded Strand, answers: [Island] }
    - resolve: all
    - expect: { A: { hand: 2 }, cards: { 'Wan Shi Tong, Librarian': { pt: 5/5 } } }

- name: "Detective's Phoenix: from the graveyard it comes only by bestow"
  setup:
    A:
      {
        graveyard: [Detective's Phoenix, Craw Wurm],
        mana: '{R}{R}{R}',
        battlefield: [Grizzly Bears],
      }
  steps:
    - illegal: { cast: Detective's Phoenix, using: [] }
    - { cast: Detective's Phoenix, targets: [Grizzly Bears], using: [bestow] }
    - resolve: all
    - expect:
        { A: { exile: [Craw Wurm] }, cards: { Grizzly Bears: { pt: 4/4, has: [flying, haste] } } }

- name: "Phlage, Titan of Fire's Fury: it stays only if it escaped"
  strict: false
  setup:
    A:
      {
        hand: ["Phlage, Titan of Fire's Fury"],
        mana: '{R}{R}{R}{R}{W}{W}{W}',
        graveyard: [5 Forest],
      }
  steps:
    - { cast: "Phlage, Titan of Fire's Fury", answers: [red, B] }
    - resolve: all
    - expect: { A: { battlefield: [], life: 23 }, B: { life: 17 } }
    - { cast: "Phlage, Titan of Fire's Fury", using: [escape], answers: [B] }
    - resolve: all
    - expect: { A: { battlefield: ["Phlage, Titan of Fire's Fury"], exile: 5 }, B: { life: 14 } }

- name: "Tishana's Tidebinder: the source is blank while the Tidebinder stays"
  setup:
    active: B
    A: { hand: [Tishana's Tidebinder], mana: '{U}{U}{U}' }
    B: { battlefield: [Shivan Dragon], mana: '{R}{R}', hand: [Shock] }
  steps:
    - { by: B, activate: Shivan Dragon }
    - { by: A, cast: Tishana's Tidebinder, answers: [Shivan Dragon] }
    - resolve: all
    - expect: { cards: { Shivan Dragon: { pt: 5/5, lacks: [flying] } } }
    - { by: B, cast: Shock, targets: [Tishana's Tidebinder] }
    - resolve: all
    - expect: { cards: { Shivan Dragon: { has: [flying] } } }

- name: 'Barrowgoyf: it mills as many as it dealt and takes a creature from them'
  setup:
    A:
      {
        battlefield: [Barrowgoyf],
        graveyard: [Forest],
        library: [Grizzly Bears, Sol Ring, Hill Giant],
      }
    B: { graveyard: [Shock] }
  steps:
    - attack: [Barrowgoyf]
    - answer: { A: [true, true, Grizzly Bears] }
    - goto: main2
    - expect:
        {
          A: { life: 22, hand: [Grizzly Bears], library: [Hill Giant] },
          cards: { Barrowgoyf: { pt: 3/4 } },
        }

- name: 'Witch Enchanter: the back is a land that asks for 3 life'
  setup:
    A: { hand: [2 Witch Enchanter], mana: '{W}{W}{W}{W}', battlefield: [Sol Ring] }
    B: { battlefield: [Glorious Anthem] }
  steps:
    - cast: Witch Enchanter
    - resolve: all
    - expect: { B: { graveyard: [Glorious Anthem] } }
    - { play: Witch-Blessed Meadow, answers: [true] }
    - expect: { A: { life: 17 }, cards: { Witch-Blessed Meadow: { tapped: false } } }

- name: 'Elvish Mystic: 302.6 no mana on the turn it arrives'
  setup:
    A: { hand: [Elvish Mystic], mana: '{G}' }
  steps:
    - cast: Elvish Mystic
    - resolve: all
    - illegal: { activate: Elvish Mystic }
    - goto: { turn: 3, step: main1 }
    - activate: Elvish Mystic
    - expect: { A: { mana: '{G}' } }

- name: 'Fyndhorn Elves: tapped for mana it cannot attack'
  setup:
    A: { battlefield: [Fyndhorn Elves] }
  steps:
    - activate: Fyndhorn Elves
    - expect: { A: { mana: '{G}' } }
    - illegal: { attack: [Fyndhorn Elves] }

- name: 'Guide of Souls: three arrivals pay for an Angel, which lasts'
  setup:
    A: { battlefield: [Guide of Souls], hand: [3 Ornithopter] }
  steps:
    - cast: Ornithopter
    - resolve: all
    - cast: Ornithopter
    - resolve: all
    - cast: Ornithopter
    - resolve: all
    - expect: { A: { life: 23 } }
    - answer: { A: [true] }
    - attack: [Guide of Souls]
    - resolve: all
    - goto: { turn: 2, step: upkeep }
    - expect: { cards: { Guide of Souls: { pt: 3/4, is: [Angel, Human], has: [flying] } } }

- name: 'Skyclave Apparition: killed in response, it exiles and gives nothing back'
  setup:
    A: { hand: [Skyclave Apparition], mana: '{W}{W}{W}' }
    B: { battlefield: [Hill Giant], hand: [Shock], mana: '{R}' }
  steps:
    - { cast: Skyclave Apparition, answers: [Hill Giant] }
    - resolve: top
    - fork: killed later
      do:
        - resolve: all
        - { by: B, cast: Shock, targets: [Skyclave Apparition] }
        - resolve: all
        - expect: { cards: { Illusion: { pt: 4/4, controller: B } } }
    - { by: B, cast: Shock, targets: [Skyclave Apparition] }
    - resolve: all
    - expect: { B: { battlefield: [], exile: [Hill Giant] } }

- name: 'Endurance: the graveyard goes under the library'
  strict: false
  setup:
    A: { hand: [Endurance, Grizzly Bears] }
    B: { graveyard: [Shock, Forest], library: [Island] }
  steps:
    - { cast: Endurance, using: [evoke], answers: [B] }
    - resolve: all
    - expect: { B: { graveyard: [], library: [Island] }, A: { graveyard: [Endurance] } }

- name: 'Phelia, Exuberant Shepherd: it grows only when the card returns to your side'
  setup:
    A: { battlefield: ['Phelia, Exuberant Shepherd', Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
  steps:
    - fork: an opposing card
      do:
        - answer: { A: [Hill Giant] }
        - attack: ['Phelia, Exuberant Shepherd']
        - resolve: all
        - goto: { turn: 2, step: upkeep }
        - expect:
            {
              cards: { 'Phelia, Exuberant Shepherd': { pt: 2/2 } },
              B: { battlefield: [Hill Giant] },
            }
    - answer: { A: [Grizzly Bears] }
    - attack: ['Phelia, Exuberant Shepherd']
    - resolve: all
    - expect: { A: { exile: [Grizzly Bears] } }
    - goto: { turn: 2, step: upkeep }
    - expect: { cards: { 'Phelia, Exuberant Shepherd': { pt: 3/3 } }, A: { exile: [] } }

- name: 'Oliphaunt: the bonus goes to another creature'
  setup:
    A: { battlefield: [Oliphaunt, Grizzly Bears] }
  steps:
    - attack: [Oliphaunt, Grizzly Bears]
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/2, has: [trample] }, Oliphaunt: { pt: 6/4 } } }

- name: 'Beza, the Bounding Spring: it counts itself among your creatures'
  setup:
    A: { hand: ['Beza, the Bounding Spring'], mana: '{W}{W}{W}{W}', life: 19 }
    B: { battlefield: [Forest, Grizzly Bears] }
  steps:
    - cast: 'Beza, the Bounding Spring'
    - resolve: all
    - expect:
        { A: { life: 23, battlefield: ['Beza, the Bounding Spring', Treasure Token], hand: 0 } }

- name: 'Icetill Explorer: a milled land may be the second land'
  setup:
    A: { battlefield: [Icetill Explorer], hand: [Forest, Swamp], library: [Island, Grizzly Bears] }
  steps:
    - play: Forest
    - resolve: all
    - play: Island
    - resolve: all
    - illegal: { play: Swamp }
    - expect: { A: { graveyard: [Grizzly Bears] } }

- name: 'Magus of the Moon: it works even after losing its abilities'
  setup:
    A: { battlefield: [Magus of the Moon], hand: [Dress Down], mana: '{U}{U}' }
    B: { battlefield: [Karakas] }
  steps:
    - cast: Dress Down
    - resolve: all
    - expect: { cards: { Karakas: { is: [Mountain, Legendary], isNot: [Basic] } } }

- name: 'Harbinger of the Seas: a fetch land only taps for blue'
  setup:
    A: { battlefield: [Harbinger of the Seas, Wooded Foothills, Forest] }
  steps:
    - activate: Wooded Foothills
    - expect: { A: { mana: '{U}', life: 20 }, cards: { Forest: { isNot: [Island] } } }

- name: 'Ragavan, Nimble Pilferer: an exiled land cannot be played, and dash takes him home'
  setup:
    A: { hand: ['Ragavan, Nimble Pilferer'], mana: '{R}{R}' }
    B: { library: [Forest, 3 Wastes] }
  steps:
    - { cast: 'Ragavan, Nimble Pilferer', using: [dash] }
    - resolve: all
    - attack: ['Ragavan, Nimble Pilferer']
    - goto: main2
    - expect: { B: { exile: [Forest] }, A: { battlefield: { Treasure: 1 } } }
    - illegal: { play: Forest }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { hand: ['Ragavan, Nimble Pilferer'] } }

- name: 'Psychic Frog: damage to a planeswalker draws too'
  setup:
    A: { battlefield: [Psychic Frog], hand: [Forest] }
    B: { battlefield: [Jace Beleren] }
  steps:
    - { activate: Psychic Frog, ability: Discard }
    - resolve: all
    - attack: [{ Psychic Frog: Jace Beleren }]
    - goto: main2
    - expect: { A: { hand: [Wastes] }, cards: { Jace Beleren: { counters: { loyalty: 1 } } } }

- name: 'Faerie Macabre: from hand it reaches two graveyards'
  setup:
    A: { hand: [Faerie Macabre], graveyard: [Shock] }
    B: { graveyard: [Grizzly Bears] }
  steps:
    - { activate: Faerie Macabre, targets: [Shock, Grizzly Bears] }
    - resolve: all
    - expect: { A: { exile: [Shock], graveyard: [Faerie Macabre] }, B: { exile: [Grizzly Bears] } }

- name: "Clarion Conqueror: mana abilities stop too, but not a land's"
  setup:
    A: { battlefield: [Clarion Conqueror, Llanowar Elves, Sol Ring, Jace Beleren, Forest] }
  steps:
    - illegal: { activate: Llanowar Elves }
    - illegal: { activate: Sol Ring }
    - illegal: { activate: Jace Beleren, ability: '+2' }
    - activate: Forest
    - expect: { A: { mana: '{G}' } }

- name: 'Birds of Paradise: it pays for any colour, but not colourless'
  setup:
    A: { battlefield: [Birds of Paradise, Forest], hand: [Spatial Contortion, Savannah Lions] }
  steps:
    - illegal: { cast: Spatial Contortion, targets: [Birds of Paradise] }
    - cast: Savannah Lions
    - resolve: all
    - expect: { cards: { Birds of Paradise: { tapped: true } } }

- name: 'Monastery Swiftspear: prowess outlives a countered spell, and ignores artifact creatures'
  setup:
    A: { battlefield: [Monastery Swiftspear], hand: [Shock, Ornithopter], mana: '{R}' }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - cast: Ornithopter
    - resolve: all
    - { cast: Shock, targets: [B] }
    - { by: B, cast: Counterspell, targets: [Shock] }
    - resolve: all
    - expect: { cards: { Monastery Swiftspear: { pt: 2/3 } }, B: { life: 20 } }

- name: "Drannith Magistrate: it stops an opponent's flashback and not yours"
  setup:
    A: { battlefield: [Drannith Magistrate], graveyard: [Think Twice], mana: '{U}{U}{U}' }
    B: { graveyard: [Lava Dart], battlefield: [Mountain] }
  steps:
    - illegal: { by: B, cast: Lava Dart, targets: [A] }
    - { cast: Think Twice, using: [flashback] }
    - resolve: all
    - expect: { A: { hand: 1 } }

- name: 'Sheoldred, the Apocalypse: each card counts on its own'
  setup:
    A: { battlefield: ['Sheoldred, the Apocalypse'], hand: [Divination], mana: '{U}{U}{U}' }
  steps:
    - cast: Divination
    - resolve: all
    - expect: { A: { life: 24 } }
    - goto: { turn: 2, step: main1 }
    - expect: { B: { life: 18 } }

- name: 'Broadside Bombardiers: it boasts once, after attacking'
  setup:
    A: { battlefield: [Broadside Bombardiers, Hill Giant, Sol Ring] }
  steps:
    - illegal: { activate: Broadside Bombardiers, targets: [B] }
    - attack: [Broadside Bombardiers]
    - { activate: Broadside Bombardiers, targets: [B], answers: [Hill Giant] }
    - resolve: all
    - expect: { B: { life: 14 } }
    - illegal: { activate: Broadside Bombardiers, targets: [B] }

- name: 'Keen-Eyed Curator: two cards can hold four types'
  setup:
    A: { battlefield: [Keen-Eyed Curator], mana: '{C}{C}' }
    B: { graveyard: [Ornithopter, Bitterblossom] }
  steps:
    - { activate: Keen-Eyed Curator, targets: [Ornithopter] }
    - resolve: all
    - expect: { cards: { Keen-Eyed Curator: { pt: 3/3 } } }
    - { activate: Keen-Eyed Curator, targets: [Bitterblossom] }
    - resolve: all
    - expect: { cards: { Keen-Eyed Curator: { pt: 7/7, has: [trample] } } }

- name: 'Vendilion Clique: no card is drawn unless one is taken'
  setup:
    A: { hand: [Vendilion Clique], mana: '{U}{U}{U}' }
    B: { hand: [Grizzly Bears, Forest], library: [Hill Giant, Craw Wurm] }
  steps:
    - { cast: Vendilion Clique, answers: [B] }
    - resolve: top
    - fork: nothing is taken
      do:
        - answer: { A: [false] }
        - resolve: all
        - expect: { B: { hand: [Grizzly Bears, Forest] } }
    - answer: { A: [true, Grizzly Bears] }
    - resolve: all
    - expect: { B: { hand: [Forest, Hill Giant], library: [Craw Wurm, Grizzly Bears] } }

- name: 'Mother of Runes: protection in response undoes the spell'
  setup:
    active: B
    stack: [{ card: Shock, targets: [Mother of Runes] }]
    A: { battlefield: [Mother of Runes] }
  steps:
    - { by: A, activate: Mother of Runes, targets: [Mother of Runes], answers: [red] }
    - resolve: all
    - expect: { cards: { Mother of Runes: { damage: 0 } }, B: { graveyard: [Shock] } }

- name: 'Malcolm, Alluring Scoundrel: the fourth counter casts a creature in combat'
  setup:
    A:
      {
        battlefield: [{ card: 'Malcolm, Alluring Scoundrel', counters: { chorus: 3 } }],
        library: [Craw Wurm, Forest],
      }
  steps:
    - attack: ['Malcolm, Alluring Scoundrel']
    - answer: { A: [true] }
    - goto: endCombat
    - expect: { A: { battlefield: ['Malcolm, Alluring Scoundrel', Craw Wurm] } }

- name: 'Solemn Simulacrum: a land on the way in, a card on the way out'
  setup:
    A:
      {
        hand: [Solemn Simulacrum, Shock],
        mana: '{R}{R}{R}{R}{R}',
        library: [Forest, Grizzly Bears],
      }
  steps:
    - { cast: Solemn Simulacrum, answers: [true, Forest] }
    - resolve: all
    - { cast: Shock, targets: [Solemn Simulacrum], answers: [true] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears] }, cards: { Forest: { tapped: true } } }

- name: 'Slickshot Show-Off: once plotted it is free on a later turn'
  setup:
    A: { hand: [Slickshot Show-Off, Sol Ring], battlefield: [2 Mountain] }
  steps:
    - plot: Slickshot Show-Off
    - illegal: { cast: Slickshot Show-Off }
    - goto: { turn: 3, step: main1 }
    - cast: Slickshot Show-Off
    - resolve: all
    - cast: Sol Ring
    - resolve: all
    - attack: [Slickshot Show-Off]
    - goto: main2
    - expect: { B: { life: 17 } }

- name: 'Obsidian Charmaw: tapped lands that could make colourless count'
  setup:
    A: { hand: [Obsidian Charmaw], mana: '{R}{R}{R}' }
    B: { battlefield: [{ card: Shivan Reef, tapped: true }, Wastes, Forest] }
  steps:
    - cast: Obsidian Charmaw
    - resolve: all
    - expect: { B: { graveyard: [Shivan Reef] }, A: { battlefield: [Obsidian Charmaw] } }

- name: 'Delighted Halfling: its colour is for a legend, which then resolves'
  setup:
    A: { battlefield: [Delighted Halfling], hand: ['Isamaru, Hound of Konda', Savannah Lions] }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - illegal: { cast: Savannah Lions }
    - cast: 'Isamaru, Hound of Konda'
    - { by: B, cast: Counterspell, targets: ['Isamaru, Hound of Konda'] }
    - resolve: all
    - expect: { A: { battlefield: [Delighted Halfling, 'Isamaru, Hound of Konda'] } }

- name: 'True-Name Nemesis: the chosen player can neither aim at it nor damage it'
  setup:
    A: { hand: [True-Name Nemesis], mana: '{U}{U}{U}' }
    B: { battlefield: [Grizzly Bears, 3 Mountain], hand: [Shock, Pyroclasm] }
  steps:
    - { cast: True-Name Nemesis, answers: [B] }
    - resolve: all
    - illegal: { by: B, cast: Shock, targets: [True-Name Nemesis] }
    - goto: { turn: 2, step: main1 }
    - { by: B, cast: Pyroclasm }
    - resolve: all
    - expect:
        { A: { battlefield: [True-Name Nemesis] }, B: { graveyard: [Grizzly Bears, Pyroclasm] } }

- name: 'Esper Sentinel: its power is read on resolution, and for the first spell only'
  setup:
    active: B
    A: { battlefield: [Esper Sentinel], hand: [Giant Growth], mana: '{G}' }
    B: { hand: [2 Shock], mana: '{R}{R}{R}' }
  steps:
    - { by: B, cast: Shock, targets: [A] }
    - { by: A, cast: Giant Growth, targets: [Esper Sentinel] }
    - resolve: all
    - expect: { A: { hand: 1 } }
    - { by: B, cast: Shock, targets: [A] }
    - resolve: all
    - expect: { A: { hand: 1, life: 16 } }

- name: "Dragon's Rage Channeler: losing delirium makes old damage lethal"
  setup:
    A:
      {
        battlefield: [Dragon's Rage Channeler],
        graveyard: [Grizzly Bears, Forest, Shock, Divination],
      }
    B: { hand: [Shock], mana: '{R}', battlefield: [Tormod's Crypt] }
  steps:
    - { by: B, cast: Shock, targets: [Dragon's Rage Channeler] }
    - resolve: all
    - expect: { cards: { Dragon's Rage Channeler: { pt: 3/3, has: [flying] } } }
    - illegal: { attack: [] }
    - { by: B, activate: Tormod's Crypt, targets: [A] }
    - resolve: all
    - expect: { A: { graveyard: [Dragon's Rage Channeler] } }

- name: "Cathar Commando: it is cast and used on another's turn"
  setup:
    active: B
    A: { hand: [Cathar Commando], mana: '{W}{W}{W}' }
    B: { battlefield: [Glorious Anthem] }
  steps:
    - { by: A, cast: Cathar Commando }
    - resolve: all
    - { by: A, activate: Cathar Commando, targets: [Glorious Anthem] }
    - resolve: all
    - expect: { A: { graveyard: [Cathar Commando] }, B: { graveyard: [Glorious Anthem] } }

- name: "Eddymurk Crab: on another's turn it comes tapped"
  setup:
    active: B
    A: { hand: [Eddymurk Crab], mana: '{U}{U}', graveyard: [6 Shock] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - { by: A, cast: Eddymurk Crab, answers: [[Grizzly Bears, Hill Giant]] }
    - resolve: all
    - expect:
        {
          cards:
            {
              Eddymurk Crab: { tapped: true },
              Grizzly Bears: { tapped: true },
              Hill Giant: { tapped: true },
            },
        }

- name: 'Ranger-Captain of Eos: a spell on the stack resolves, and creatures may follow'
  setup:
    active: B
    stack: [{ card: Shock, targets: [A] }]
    A: { battlefield: [Ranger-Captain of Eos] }
    B: { hand: [Lightning Bolt, Raging Goblin], mana: '{R}' }
  steps:
    - { by: A, activate: Ranger-Captain of Eos }
    - resolve: all
    - expect: { A: { life: 18 } }
    - illegal: { by: B, cast: Lightning Bolt, targets: [A] }
    - { by: B, cast: Raging Goblin }
    - resolve: all
    - expect: { B: { battlefield: [Raging Goblin] } }

- name: 'Murmuring Mystic: the Bird comes though the spell is countered'
  setup:
    A: { battlefield: [Murmuring Mystic], hand: [Shock], mana: '{R}' }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - { cast: Shock, targets: [B] }
    - { by: B, cast: Counterspell, targets: [Shock] }
    - resolve: all
    - expect: { cards: { Bird Illusion: { pt: 1/1, has: [flying] } }, B: { life: 20 } }

- name: 'Emperor of Bones: the borrowed creature attacks and ends in exile'
  setup:
    A: { battlefield: [Emperor of Bones, 2 Swamp] }
    B: { graveyard: [Hill Giant] }
  steps:
    - answer: { A: [Hill Giant] }
    - goto: beginCombat
    - resolve: all
    - activate: Emperor of Bones
    - resolve: all
    - attack: [Hill Giant]
    - goto: { turn: 2, step: upkeep }
    - expect: { B: { life: 17, exile: [Hill Giant] }, cards: { Emperor of Bones: { pt: 4/4 } } }

- name: 'Troll of Khazad-dûm: two blockers are too few'
  setup:
    A: { battlefield: [Troll of Khazad-dûm] }
    B: { battlefield: [Grizzly Bears, Hill Giant, Savannah Lions] }
  steps:
    - attack: [Troll of Khazad-dûm]
    - illegal: { block: { Grizzly Bears: Troll of Khazad-dûm, Hill Giant: Troll of Khazad-dûm } }
    - block:
        {
          Grizzly Bears: Troll of Khazad-dûm,
          Hill Giant: Troll of Khazad-dûm,
          Savannah Lions: Troll of Khazad-dûm,
        }
    - expect: { cards: { Savannah Lions: { blocking: true } } }

- name: 'Haywire Mite: its own sacrifice gains the life'
  setup:
    A: { battlefield: [Haywire Mite], mana: '{G}' }
    B: { battlefield: [Ornithopter, Sol Ring] }
  steps:
    - illegal: { activate: Haywire Mite, targets: [Ornithopter] }
    - { activate: Haywire Mite, targets: [Sol Ring] }
    - resolve: all
    - expect: { A: { life: 22 }, B: { exile: [Sol Ring] } }

- name: 'Emberheart Challenger: valiant comes once a turn, prowess each time'
  strict: false
  setup:
    A:
      {
        battlefield: [Emberheart Challenger],
        hand: [2 Giant Growth],
        mana: '{G}{G}',
        library: [Forest, Island],
      }
  steps:
    - { cast: Giant Growth, targets: [Emberheart Challenger] }
    - resolve: all
    - { cast: Giant Growth, targets: [Emberheart Challenger] }
    - resolve: all
    - expect: { cards: { Emberheart Challenger: { pt: 10/10 } }, A: { exile: [Forest] } }
    - play: Forest

- name: 'Pyrogoyf: another Lhurgoyf deals its own damage'
  setup:
    A:
      { battlefield: [Pyrogoyf], hand: [Barrowgoyf], mana: '{B}{B}{B}', graveyard: [Forest, Shock] }
  steps:
    - { cast: Barrowgoyf, answers: [B] }
    - resolve: all
    - expect: { B: { life: 18 }, A: { life: 22 } }

- name: 'Gran-Gran: the discarded Lesson can turn on the discount'
  setup:
    A:
      {
        battlefield: [Gran-Gran, Island],
        graveyard: [2 Firebending Lesson],
        hand: [Think Twice],
        library: [Firebending Lesson, Grizzly Bears],
      }
  steps:
    - illegal: { cast: Think Twice }
    - attack: [Gran-Gran]
    - answer: { A: [Firebending Lesson] }
    - resolve: all
    - cast: Think Twice
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears] } }

- name: 'Soul-Scar Mage: burn leaves counters, on opposing creatures only'
  setup:
    A: { battlefield: [Soul-Scar Mage, Craw Wurm], hand: [2 Shock], mana: '{R}{R}' }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Shock, targets: [Hill Giant] }
    - resolve: all
    - { cast: Shock, targets: [Craw Wurm] }
    - resolve: all
    - expect: { cards: { Hill Giant: { pt: 1/1, damage: 0 }, Craw Wurm: { pt: 6/4, damage: 2 } } }

- name: 'Thalia, Guardian of Thraben: she taxes her own side too'
  setup:
    A: { battlefield: ['Thalia, Guardian of Thraben'], hand: [Ornithopter, Tormod's Crypt, Forest] }
  steps:
    - cast: Ornithopter
    - resolve: all
    - illegal: { cast: Tormod's Crypt }
    - play: Forest
    - cast: Tormod's Crypt
    - resolve: all
    - expect: { cards: { Forest: { tapped: true } } }

- name: 'Emry, Lurker of the Loch: the chosen artifact is cast at its usual price'
  setup:
    A: { battlefield: ['Emry, Lurker of the Loch'], graveyard: [Sol Ring], hand: [Forest] }
  steps:
    - { activate: 'Emry, Lurker of the Loch', targets: [Sol Ring] }
    - resolve: all
    - illegal: { cast: Sol Ring }
    - play: Forest
    - cast: Sol Ring
    - resolve: all
    - expect: { A: { battlefield: ['Emry, Lurker of the Loch', Forest, Sol Ring] } }

- name: 'Arboreal Grazer: its land is no land drop'
  setup:
    A: { hand: [Arboreal Grazer, Forest], mana: '{G}', landsPlayed: 1 }
  steps:
    - { cast: Arboreal Grazer, answers: [true, Forest] }
    - resolve: all
    - expect: { cards: { Forest: { tapped: true } } }

- name: 'Screaming Nemesis: lethal damage is passed on, and life gain is over'
  setup:
    A: { battlefield: [Screaming Nemesis] }
    B: { hand: [Lightning Bolt, Sacred Nectar], battlefield: [Mountain, 2 Plains] }
  steps:
    - answer: { A: [B] }
    - { by: B, cast: Lightning Bolt, targets: [Screaming Nemesis] }
    - resolve: all
    - expect: { B: { life: 17 }, A: { graveyard: [Screaming Nemesis] } }
    - goto: { turn: 2, step: main1 }
    - { by: B, cast: Sacred Nectar }
    - resolve: all
    - expect: { B: { life: 17 } }

- name: 'Surrak, Elusive Hunter: a counter aimed at your creature spell draws'
  setup:
    A: { battlefield: ['Surrak, Elusive Hunter'], hand: [Grizzly Bears], mana: '{G}{G}' }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - cast: Grizzly Bears
    - { by: B, cast: Counterspell, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { hand: 1, graveyard: [Grizzly Bears] } }

- name: 'Kappa Cannoneer: it counts its own arrival'
  setup:
    A: { hand: [Kappa Cannoneer, Ornithopter], mana: '{U}', battlefield: [5 Bonesplitter] }
  steps:
    - cast: Kappa Cannoneer
    - resolve: all
    - expect: { cards: { Kappa Cannoneer: { pt: 5/5 } } }
    - cast: Ornithopter
    - resolve: all
    - expect: { cards: { Kappa Cannoneer: { pt: 6/6 } } }

- name: 'Mulldrifter: evoked, it can be saved after the draw'
  setup:
    A: { hand: [Mulldrifter, Unsummon], mana: '{U}{U}{U}{U}' }
  steps:
    - {
        cast: Mulldrifter,
        using: [evoke],
        answers: [{ order: ['Mulldrifter: evoke', 'Mulldrifter: When'] }],
      }
    - resolve: top
    - resolve: top
    - expect: { A: { hand: 3 } }
    - { cast: Unsummon, targets: [Mulldrifter] }
    - resolve: all
    - expect: { A: { hand: { Mulldrifter: 1 }, graveyard: [Unsummon] } }

- name: 'Ouroboroid: X is fixed before any counter is placed'
  setup:
    A: { battlefield: [Ouroboroid, Grizzly Bears], hand: [Giant Growth], mana: '{G}' }
  steps:
    - { cast: Giant Growth, targets: [Ouroboroid] }
    - resolve: all
    - goto: beginCombat
    - resolve: all
    - expect: { cards: { Ouroboroid: { pt: 8/10 }, Grizzly Bears: { pt: 6/6 } } }

- name: 'Overlord of the Balemurk: impending, it is no creature and returns an old card'
  setup:
    A: { hand: [Overlord of the Balemurk], mana: '{B}{B}', graveyard: [Grizzly Bears] }
  steps:
    - { cast: Overlord of the Balemurk, using: [impending], answers: [true, Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { hand: [Grizzly Bears], graveyard: 4 },
          cards: { Overlord of the Balemurk: { isNot: [Creature], counters: { time: 5 } } },
        }
    - goto: { turn: 2, step: upkeep }
    - expect: { cards: { Overlord of the Balemurk: { counters: { time: 4 } } } }

- name: 'Avenger of Zendikar: a fetched land grows the Plants'
  setup:
    A:
      {
        hand: [Avenger of Zendikar],
        mana: '{G}{G}{G}{G}{G}{G}{G}',
        battlefield: [Forest, Evolving Wilds],
        library: [Island],
      }
  steps:
    - { cast: Avenger of Zendikar, pay: [] }
    - resolve: all
    - { activate: Evolving Wilds, answers: [Island, true] }
    - resolve: all
    - expect: { A: { battlefield: { Plant: 2 } }, cards: { Plant: { pt: 1/2 } } }

- name: 'Glaring Fleshraker: the Spawn and the creature each deal one'
  setup:
    A: { battlefield: [Glaring Fleshraker], hand: [Ornithopter] }
  steps:
    - cast: Ornithopter
    - resolve: all
    - expect: { B: { life: 18 }, A: { battlefield: 3 } }

- name: "Abhorrent Oculus: it needs six cards, and manifests in the opponent's upkeep"
  setup:
    A:
      {
        hand: [Abhorrent Oculus, Shock],
        mana: '{U}{U}{U}{R}',
        graveyard: [5 Forest],
        library: [Grizzly Bears, Hill Giant],
      }
  steps:
    - illegal: { cast: Abhorrent Oculus }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - cast: Abhorrent Oculus
    - resolve: all
    - answer: { A: [Grizzly Bears] }
    - goto: { turn: 2, step: main1 }
    - expect: { A: { exile: 6, graveyard: [Hill Giant], battlefield: 2 } }

- name: 'Baleful Strix: it draws, then trades with a larger flyer'
  setup:
    A: { hand: [Baleful Strix], mana: '{U}{B}' }
    B: { battlefield: [Serra Angel] }
  steps:
    - cast: Baleful Strix
    - resolve: all
    - expect: { A: { hand: 1 } }
    - goto: { turn: 2, step: main1 }
    - attack: [Serra Angel]
    - block: { Baleful Strix: Serra Angel }
    - goto: main2
    - expect: { B: { graveyard: [Serra Angel] }, A: { graveyard: [Baleful Strix] } }

- name: 'Sakura-Tribe Elder: the attacker stays blocked after the sacrifice'
  setup:
    active: B
    A: { battlefield: [Sakura-Tribe Elder], library: [Forest] }
    B: { battlefield: [Hill Giant] }
  steps:
    - attack: [Hill Giant]
    - block: { Sakura-Tribe Elder: Hill Giant }
    - { by: A, activate: Sakura-Tribe Elder, answers: [Forest] }
    - resolve: all
    - goto: main2
    - expect: { A: { life: 20 }, cards: { Forest: { tapped: true } } }

- name: 'Boggart Trawler: the land face has no trigger'
  setup:
    A: { hand: [2 Boggart Trawler], mana: '{B}{B}{B}' }
    B: { graveyard: [Grizzly Bears] }
  steps:
    - { play: Boggart Bog, answers: [false] }
    - expect: { stack: 0, cards: { Boggart Bog: { tapped: true } } }
    - { cast: Boggart Trawler, answers: [B] }
    - resolve: all
    - expect: { B: { exile: [Grizzly Bears] } }

- name: 'Tolarian Terror: it is cheap, and ward stops a spell with no mana to spare'
  setup:
    A: { hand: [Tolarian Terror], mana: '{U}', graveyard: [3 Shock, 3 Divination] }
    B: { hand: [Unsummon], mana: '{U}{U}' }
  steps:
    - cast: Tolarian Terror
    - resolve: all
    - { by: B, cast: Unsummon, targets: [Tolarian Terror] }
    - resolve: all
    - expect: { A: { battlefield: [Tolarian Terror] }, B: { graveyard: [Unsummon] } }

- name: 'Yorion, Sky Nomad: the blinked creature enters anew at the end step'
  setup:
    A:
      {
        hand: ['Yorion, Sky Nomad'],
        mana: '{U}{U}{U}{U}{U}',
        battlefield: [Elvish Visionary, { card: Grizzly Bears, token: true }],
      }
  steps:
    - { cast: 'Yorion, Sky Nomad', answers: [[Elvish Visionary, Grizzly Bears]] }
    - resolve: all
    - expect: { A: { battlefield: ['Yorion, Sky Nomad'] } }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { battlefield: ['Yorion, Sky Nomad', Elvish Visionary], hand: 1 } }

- name: 'Emrakul, the Promised End: an extra turn follows, even if it is countered'
  setup:
    A:
      {
        hand: ['Emrakul, the Promised End'],
        mana: '{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}',
        graveyard: [Ornithopter],
      }
    B: { hand: [Counterspell], mana: '{U}{U}' }
  steps:
    - cast: 'Emrakul, the Promised End'
    - { by: B, cast: Counterspell, targets: ['Emrakul, the Promised End'] }
    - resolve: all
    - expect: { A: { graveyard: [Ornithopter, 'Emrakul, the Promised End'] } }
    - goto: { turn: 3, step: main1 }
    - expect: { B: { hand: 2 }, A: { hand: 0 } }

- name: 'Archon of Cruelty: the rest happens with nothing to sacrifice'
  setup:
    A: { battlefield: [Archon of Cruelty] }
    B: { hand: [Forest] }
  steps:
    - attack: [Archon of Cruelty]
    - resolve: all
    - expect: { B: { life: 17, graveyard: [Forest] }, A: { life: 23, hand: 1 } }

- name: 'Eternal Witness: it may take back the spell that brought it'
  setup:
    A: { hand: [Unearth], mana: '{B}', graveyard: [Eternal Witness] }
  steps:
    - { cast: Unearth, targets: [Eternal Witness], answers: [true] }
    - resolve: all
    - expect: { A: { hand: [Unearth], battlefield: [Eternal Witness] } }

- name: 'Seasoned Pyromancer: one card discarded still draws two'
  setup:
    A: { hand: [Seasoned Pyromancer, Shock], mana: '{R}{R}{R}' }
  steps:
    - cast: Seasoned Pyromancer
    - resolve: all
    - expect: { A: { hand: 2, battlefield: { Elemental: 1 } } }

- name: 'Archmage Emeritus: a storm copy draws too'
  strict: false
  setup:
    A: { battlefield: [Archmage Emeritus], hand: [Ornithopter, Weather the Storm], mana: '{G}{G}' }
  steps:
    - cast: Ornithopter
    - resolve: all
    - cast: Weather the Storm
    - resolve: all
    - expect: { A: { hand: 2, life: 26 } }

- name: 'Orcish Bowmasters: each extra card is a shot and a counter'
  setup:
    A: { battlefield: [Orcish Bowmasters] }
    B: { hand: [Ancestral Recall], mana: '{U}' }
  steps:
    - answer: { A: [B, B, B] }
    - { by: B, cast: Ancestral Recall, targets: [B] }
    - resolve: all
    - expect: { B: { life: 17 }, cards: { Orc Army: { pt: 3/3 } } }

- name: 'Solitude: evoked, it exiles another creature and is gone'
  strict: false
  setup:
    active: B
    A: { hand: [Solitude, Savannah Lions] }
    B: { battlefield: [Craw Wurm] }
  steps:
    - { by: A, cast: Solitude, using: [evoke], answers: [Craw Wurm] }
    - resolve: all
    - expect:
        {
          B: { exile: [Craw Wurm], life: 26 },
          A: { graveyard: [Solitude], exile: [Savannah Lions] },
        }

- name: 'Llanowar Elves: it may tap for mana in answer to removal'
  setup:
    active: B
    stack: [{ card: Shock, targets: [Llanowar Elves] }]
    A: { battlefield: [Llanowar Elves], hand: [Giant Growth] }
  steps:
    - { by: A, cast: Giant Growth, targets: [Llanowar Elves] }
    - resolve: all
    - expect: { cards: { Llanowar Elves: { pt: 4/4, tapped: true, damage: 2 } } }

- name: 'Badgermole Cub: the earthbent land is a creature and makes two'
  setup:
    A: { hand: [Badgermole Cub], mana: '{G}{G}', battlefield: [Island] }
  steps:
    - { cast: Badgermole Cub, pay: [] }
    - resolve: all
    - activate: Island
    - expect: { A: { mana: '{U}{G}' }, cards: { Island: { pt: 1/1 } } }

- name: 'Ocelot Pride: no life gained, no Cat'
  setup:
    A: { battlefield: [Ocelot Pride] }
  steps:
    - fork: it stays home
      do:
        - goto: { turn: 2, step: upkeep }
        - expect: { A: { battlefield: [Ocelot Pride] } }
    - attack: [Ocelot Pride]
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { life: 21, battlefield: [Ocelot Pride, Cat Token] } }

- name: 'Snapcaster Mage: a sorcery keeps its timing'
  setup:
    A: { hand: [Snapcaster Mage], battlefield: [5 Island], graveyard: [Divination] }
  steps:
    - goto: beginCombat
    - cast: Snapcaster Mage
    - resolve: all
    - illegal: { cast: Divination }
    - goto: main2
    - { cast: Divination, using: [flashback] }
    - resolve: all
    - expect: { A: { hand: 2, exile: [Divination] } }

- name: 'Ajani, Nacatl Pariah: the death of his Cat turns him over'
  setup:
    A: { hand: ['Ajani, Nacatl Pariah', Shock], mana: '{W}{W}{R}' }
  steps:
    - { cast: 'Ajani, Nacatl Pariah', answers: [white] }
    - resolve: all
    - { cast: Shock, targets: [Cat Warrior], answers: [true] }
    - resolve: all
    - expect: { cards: { 'Ajani, Nacatl Avenger': { counters: { loyalty: 3 } } } }

- name: 'Simian Spirit Guide: its mana comes from the hand without the stack'
  setup:
    A: { hand: [Simian Spirit Guide] }
  steps:
    - activate: Simian Spirit Guide
    - expect: { A: { mana: '{R}', exile: [Simian Spirit Guide] }, stack: 0 }

- name: 'Containment Priest: a cast creature comes, a reanimated one is exiled'
  setup:
    A:
      {
        battlefield: [Containment Priest],
        hand: [Unearth, Ornithopter],
        mana: '{B}',
        graveyard: [Grizzly Bears],
      }
  steps:
    - cast: Ornithopter
    - resolve: all
    - { cast: Unearth, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { battlefield: [Containment Priest, Ornithopter], exile: [Grizzly Bears] } }

- name: 'Dauthi Voidwalker: the exiled spell is cast for free'
  setup:
    A: { battlefield: [Dauthi Voidwalker] }
    B: { hand: [Lightning Bolt], mana: '{R}' }
  steps:
    - { by: B, cast: Lightning Bolt, targets: [A] }
    - resolve: all
    - expect: { B: { exile: [Lightning Bolt] } }
    - activate: Dauthi Voidwalker
    - resolve: all
    - { cast: Lightning Bolt, targets: [B] }
    - resolve: all
    - expect:
        { B: { life: 17, graveyard: [Lightning Bolt] }, A: { graveyard: [Dauthi Voidwalker] } }

- name: 'Walking Ballista: its last counter still deals damage'
  setup:
    A: { hand: [Walking Ballista], mana: '{C}{C}' }
  steps:
    - { cast: Walking Ballista, x: 1 }
    - resolve: all
    - { activate: Walking Ballista, targets: [B], ability: Remove }
    - expect: { A: { graveyard: [Walking Ballista] } }
    - resolve: all
    - expect: { B: { life: 19 } }

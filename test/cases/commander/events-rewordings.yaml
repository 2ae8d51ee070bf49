# A scenario for each rewording of an event, a replacement effect or a question about the past.
- name: 'Abundance: a draw becomes a dig for the chosen kind, or stays a draw'
  setup:
    A:
      {
        mana: '{U}{U}{U}',
        battlefield: [Abundance],
        hand: [Divination],
        library: [Forest, Shock, Island, Plains],
      }
  steps:
    - cast: Divination
    - { resolve: all, answers: [true, { option: nonland }, false] }
    - expect: { A: { hand: [Shock, Island], library: [Plains, Forest] } }

- name: 'Twinning Staff: the additional copy may have a new target'
  setup:
    A: { mana: '{R}{U}{U}', battlefield: [Twinning Staff], hand: [Shock, Twincast] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [B] }
    - { cast: Twincast, targets: [Shock] }
    - { resolve: all, answers: [true, B, Grizzly Bears] }
    - expect: { B: { life: 36, graveyard: [Grizzly Bears] } }

- name: 'Plumb the Forbidden: a copy for each creature that was sacrificed'
  setup:
    A:
      {
        mana: '{B}{B}{B}{B}',
        battlefield: [Grizzly Bears, Hill Giant],
        hand: [2 Plumb the Forbidden],
      }
  steps:
    - cast: Plumb the Forbidden
    - resolve: all
    - expect: { A: { life: 39, hand: 2 } }
    - { cast: Plumb the Forbidden, using: [sacrifice], answers: [[Grizzly Bears, Hill Giant]] }
    - resolve: all
    - expect: { A: { life: 36, hand: 4, battlefield: 0 } }

- name: 'Dawnbreak Reclaimer: the owner of the first card picks the second'
  setup:
    A: { battlefield: [Dawnbreak Reclaimer], graveyard: [Grizzly Bears, Serra Angel] }
    B: { graveyard: [Hill Giant] }
  steps:
    - goto: end
    - answer: { B: [Grizzly Bears] }
    - { resolve: all, answers: [true] }
    - expect: { A: { graveyard: [Serra Angel] }, B: { battlefield: [Hill Giant] } }

- name: 'Dawnbreak Reclaimer: with nothing in their graveyards, an opponent still picks'
  setup:
    A: { battlefield: [Dawnbreak Reclaimer], graveyard: [Grizzly Bears, Serra Angel] }
  steps:
    - goto: end
    - answer: { B: [Grizzly Bears] }
    - { resolve: all, answers: [true] }
    - expect: { A: { graveyard: [Serra Angel] } }

- name: 'Hordewing Skaab: two opponents hit by three Zombies make two cards'
  setup:
    A: { battlefield: [Hordewing Skaab, 2 Walking Corpse] }
    B: {}
    C: {}
  steps:
    - attack: [{ Hordewing Skaab: B }, { Walking Corpse: B }, { Walking Corpse: C }]
    - goto: combatDamage
    - { resolve: all, answers: [true] }
    - expect: { A: { hand: 0, graveyard: 2 } }

- name: 'Namor the Sub-Mariner: a Merfolk for each blue symbol'
  setup:
    A: { mana: '{R}{U}{U}', battlefield: [Namor the Sub-Mariner], hand: [Shock, Counterspell] }
  steps:
    - { cast: Shock, targets: [B] }
    - expect: { stack: 1 }
    - { cast: Counterspell, targets: [Shock] }
    - resolve: all
    - expect: { A: { battlefield: { Merfolk: 2 } } }

- name: "Norn's Decree: one poison counter for the whole attack, and a card for attacking the poisoned"
  setup:
    active: B
    A: { battlefield: ["Norn's Decree", Llanowar Elves] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - attack: [Grizzly Bears, Hill Giant]
    - expect: { stack: 0 }
    - block: {}
    - goto: combatDamage
    - resolve: all
    - expect: { B: { poison: 1 } }
    - goto: { turn: 2, step: main1 }
    - attack: [Llanowar Elves]
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Angel of Destiny: only the player that it attacked loses'
  setup:
    A: { life: 55, battlefield: [Angel of Destiny, Grizzly Bears] }
    B: {}
    C: {}
  steps:
    - attack: [{ Angel of Destiny: B }, { Grizzly Bears: C }]
    - goto: end
    - resolve: all
    - expect: { winner: none, B: { library: 0 }, C: { library: 30 } }

- name: 'Coram, the Undertaker: one land and one spell from what was milled this turn'
  setup:
    A:
      {
        battlefield: ['Coram, the Undertaker', 2 Mountain],
        library: [Forest, Shock, Shock],
        graveyard: [Lightning Bolt],
      }
    B: { library: [Shock, Forest] }
    C: { library: [Shock, Forest] }
  steps:
    - attack: ['Coram, the Undertaker']
    - resolve: all
    - goto: main2
    - illegal: { cast: Lightning Bolt, targets: [B] }
    - play: Forest
    - { cast: Shock, targets: [C] }
    - illegal: { cast: Shock, targets: [C] }
    - resolve: all
    - expect: { C: { life: 38 } }

- name: 'Espers to Magicite: the copy of a card exiled this way is only an artifact'
  setup:
    A: { mana: '{B}{B}{B}{B}', hand: [Espers to Magicite], graveyard: [Hill Giant] }
    B: { graveyard: [Grizzly Bears, Shock], exile: [Serra Angel] }
  steps:
    - cast: Espers to Magicite
    - { resolve: all, answers: [Grizzly Bears] }
    - expect: { A: { graveyard: 2 }, B: { graveyard: 0 } }
    - expect:
        {
          cards:
            {
              Grizzly Bears:
                { token: true, controller: A, is: [artifact], isNot: [creature, Bear] },
            },
        }

- name: 'Esix, Fractal Bloom: only the first tokens of the turn become copies'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}',
        battlefield: ['Esix, Fractal Bloom', Grizzly Bears],
        hand: [2 Raise the Alarm],
      }
  steps:
    - cast: Raise the Alarm
    - { resolve: all, answers: [true] }
    - cast: Raise the Alarm
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 3, Soldier: 2 } } }

- name: 'Reyhan, Last of the Abzan: its own counters go to another creature'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: ['Reyhan, Last of the Abzan', Grizzly Bears],
        hand: [Lightning Bolt],
      }
  steps:
    - { cast: Lightning Bolt, targets: ['Reyhan, Last of the Abzan'] }
    - { resolve: all, answers: [true] }
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: 'Blitzball Stadium: a card for each kind of counter, and no block'
  setup:
    A:
      {
        mana: '{U}{U}{U}',
        battlefield:
          [Blitzball Stadium, { card: Grizzly Bears, counters: { '+1/+1': 2, trample: 1 } }],
      }
    B: { battlefield: [Hill Giant] }
  steps:
    - { activate: Blitzball Stadium, targets: [Grizzly Bears] }
    - resolve: all
    - attack: [Grizzly Bears]
    - illegal: { block: { Hill Giant: Grizzly Bears } }
    - goto: combatDamage
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: "Conundrum Sphinx: each player's card goes by the name that they chose"
  setup:
    A: { battlefield: [Conundrum Sphinx], library: [Shock, Forest] }
    B: { library: [Shock, Forest] }
  steps:
    - attack: [Conundrum Sphinx]
    - answer: { B: [Forest] }
    - { resolve: all, answers: [Shock] }
    - expect: { A: { hand: [Shock] }, B: { hand: 0, library: [Forest, Shock] } }

- name: 'Taeko, the Patient Avalanche: it grows only for a creature that does not die'
  setup:
    A:
      {
        mana: '{R}{U}',
        battlefield: ['Taeko, the Patient Avalanche', Grizzly Bears, Hill Giant],
        hand: [Shock, Unsummon],
      }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - resolve: all
    - { cast: Unsummon, targets: [Hill Giant] }
    - { resolve: all, answers: [[]] }
    - expect: { cards: { 'Taeko, the Patient Avalanche': { pt: 5/6 } } }

- name: 'Captain America, Living Legend: a creature untaps only the first time'
  setup:
    A: { battlefield: ['Captain America, Living Legend', Prodigal Pyromancer] }
  steps:
    - { activate: Prodigal Pyromancer, targets: [B] }
    - resolve: all
    - { activate: Prodigal Pyromancer, targets: [B] }
    - resolve: all
    - expect: { B: { life: 38 } }
    - expect: { cards: { Prodigal Pyromancer: { tapped: true } } }

- name: 'Desert Warfare: a milled Desert returns, and five Deserts make five Warriors'
  setup:
    A:
      {
        mana: '{U}',
        battlefield: [Desert Warfare, 5 Sunscorched Desert],
        hand: [Thought Scour],
        library: [Desert of the True, 3 Forest],
      }
  steps:
    - { cast: Thought Scour, targets: [A] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: { Sand Warrior: 5, Desert of the True: 1 }, graveyard: 2 } }

- name: "Zaxara, the Exemplary: the Hydra gets the spell's X"
  setup:
    A: { mana: '{R}{R}{R}{R}', battlefield: ['Zaxara, the Exemplary'], hand: [Blaze] }
  steps:
    - { cast: Blaze, x: 3, targets: [B] }
    - resolve: all
    - expect: { cards: { Hydra: { pt: 3/3 } } }

- name: 'Brass Infiniscope: the next spell with {X} gives a card and half of X in life'
  setup:
    A: { mana: '{R}{R}{R}{R}', battlefield: [Brass Infiniscope], hand: [Blaze] }
  steps:
    - activate: Brass Infiniscope
    - { cast: Blaze, x: 5, targets: [B] }
    - resolve: all
    - expect: { A: { life: 42, hand: 1 } }

- name: 'The Lord of Pain: the caster of a first spell is not the target'
  setup:
    active: B
    A: { battlefield: [The Lord of Pain] }
    B: { mana: '{G}{G}{G}', hand: [Grizzly Bears, Llanowar Elves] }
  steps:
    - cast: Grizzly Bears
    - resolve: all
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { life: 38 }, B: { life: 40 } }

- name: 'Khârn the Betrayer: damage gives it away, and draws two cards'
  setup:
    A: { mana: '{R}', battlefield: [Khârn the Betrayer], hand: [Shock] }
  steps:
    - { cast: Shock, targets: [Khârn the Betrayer] }
    - resolve: all
    - expect: { A: { hand: 2 } }
    - expect: { cards: { Khârn the Betrayer: { controller: B, damage: 0 } } }

- name: 'Tenuous Truce: only an attack between the two ends it'
  setup:
    A: { battlefield: [{ card: Tenuous Truce, attachedTo: B }, Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
    C: {}
  steps:
    - attack: [{ Grizzly Bears: C }]
    - expect: { stack: 0 }
    - goto: { turn: 2, step: main1 }
    - attack: [{ Hill Giant: A }]
    - resolve: all
    - expect: { A: { graveyard: [Tenuous Truce] } }

- name: "Behemoth of Vault 0: energy equal to the target's mana value destroys it"
  setup:
    A:
      {
        mana: '{B}{B}{B}',
        counters: { energy: 2 },
        battlefield: [Behemoth of Vault 0],
        hand: [Murder],
      }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Murder, targets: [Behemoth of Vault 0] }
    - { resolve: all, answers: [true] }
    - expect: { B: { graveyard: [Grizzly Bears] } }

- name: 'Cosmic Intervention: your permanents come back at the end step'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}{W}{W}{W}{W}',
        battlefield: [Grizzly Bears, Hill Giant],
        hand: [Cosmic Intervention, Day of Judgment],
      }
    B: { battlefield: [Llanowar Elves] }
  steps:
    - cast: Cosmic Intervention
    - resolve: all
    - cast: Day of Judgment
    - resolve: all
    - expect: { A: { exile: 2 }, B: { graveyard: [Llanowar Elves] } }
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: [Grizzly Bears, Hill Giant] } }

- name: 'Admiral Beckett Brass: three Pirates must hit the same player'
  setup:
    A: { battlefield: [Admiral Beckett Brass, 4 Swab Goblin] }
    B: { battlefield: [Sol Ring] }
    C: { battlefield: [Mind Stone] }
  steps:
    - attack:
        [
          { Admiral Beckett Brass: B },
          { Swab Goblin: B },
          { Swab Goblin: B },
          { Swab Goblin: C },
          { Swab Goblin: C },
        ]
    - goto: end
    - resolve: all
    - expect: { cards: { Sol Ring: { controller: A } } }

- name: 'Parnesse, the Subtle Brush: an opponent may copy the copy'
  setup:
    A: { mana: '{R}{U}{U}', battlefield: ['Parnesse, the Subtle Brush'], hand: [Shock, Twincast] }
  steps:
    - { cast: Shock, targets: [B] }
    - { cast: Twincast, targets: [Shock] }
    - answer: { B: [true, true, A, true] }
    - { resolve: all, answers: [false, B] }
    - expect: { A: { life: 38 }, B: { life: 32 } }

- name: 'The Wise Mothman: a target for each nonland card'
  setup:
    A: { mana: '{U}', battlefield: [The Wise Mothman, Grizzly Bears], hand: [Thought Scour] }
    B: { library: [Shock, Shock, Forest] }
  steps:
    - { cast: Thought Scour, targets: [B] }
    - { resolve: all, answers: [[The Wise Mothman, Grizzly Bears]] }
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, The Wise Mothman: { pt: 4/4 } } }

- name: "Bloatfly Swarm: counters go even if the damage can't be prevented"
  setup:
    A: { mana: '{R}', battlefield: [Bloatfly Swarm, Leyline of Punishment], hand: [Shock] }
  steps:
    - { cast: Shock, targets: [Bloatfly Swarm] }
    - resolve: all
    - expect: { cards: { Bloatfly Swarm: { pt: 3/3, damage: 2 } } }
    - goto: { turn: 2, step: main1 }
    - resolve: all
    - expect: { B: { graveyard: 2 } }

- name: 'Shaile, Dean of Radiance: only what entered under your control this turn'
  setup:
    A:
      {
        mana: '{G}{G}',
        battlefield: ['Shaile, Dean of Radiance', Hill Giant],
        hand: [Grizzly Bears],
      }
  steps:
    - cast: Grizzly Bears
    - resolve: all
    - activate: 'Shaile, Dean of Radiance'
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Hill Giant: { pt: 3/3 } } }

- name: "Valentin, Dean of the Vein: exiling an opponent's creature offers a Pest"
  setup:
    A: { mana: '{R}{R}{R}', battlefield: ['Valentin, Dean of the Vein'], hand: [Shock] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { cast: Shock, targets: [Grizzly Bears] }
    - { resolve: all, answers: [true] }
    - expect: { A: { battlefield: { Pest: 1 } }, B: { exile: [Grizzly Bears] } }

- name: 'Blood Tyrant: it grows for the life lost, and for a player who loses'
  setup:
    step: upkeep
    beginning: true
    A: { battlefield: [Blood Tyrant] }
    B: { life: 1 }
    C: {}
  steps:
    - resolve: all
    - expect: { cards: { Blood Tyrant: { pt: 13/13 } } }

- name: 'Celeborn the Wise: it counts the cards that were really looked at'
  setup:
    A: { mana: '{U}', battlefield: [Celeborn the Wise], hand: [Serum Visions], library: [2 Forest] }
  steps:
    - cast: Serum Visions
    - { resolve: all, answers: [[]] }
    - expect: { cards: { Celeborn the Wise: { pt: 4/4 } } }

- name: 'Rose, Cutthroat Raider: a Junk for each opponent who was attacked'
  setup:
    A: { battlefield: ['Rose, Cutthroat Raider', Grizzly Bears, Hill Giant] }
    B: {}
    C: {}
    D: {}
  steps:
    - attack: [{ 'Rose, Cutthroat Raider': B }, { Grizzly Bears: B }, { Hill Giant: C }]
    - goto: endCombat
    - resolve: all
    - expect: { A: { battlefield: { Junk: 2 } } }

- name: 'Model of Unity: only those who voted with you may scry'
  setup:
    A: { mana: '{U}{U}{U}{U}', battlefield: [Model of Unity], hand: [Plea for Power] }
    B: { library: [Shock, Forest] }
    C: {}
  steps:
    - cast: Plea for Power
    - answer: { B: [{ option: knowledge }, true, [Shock]], C: [{ option: time }] }
    - { resolve: all, answers: [{ option: knowledge }, false] }
    - expect: { B: { library: [Forest, Shock] } }

- name: 'Trap the Trespassers: a stun counter for each vote'
  setup:
    A: { mana: '{U}{U}{U}', hand: [Trap the Trespassers] }
    B: { battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves] }
    C: {}
  steps:
    - cast: Trap the Trespassers
    - answer: { B: [Hill Giant], C: [Grizzly Bears] }
    - { resolve: all, answers: [Grizzly Bears] }
    - expect:
        {
          cards:
            {
              Grizzly Bears: { tapped: true, counters: { stun: 2 } },
              Hill Giant: { tapped: true, counters: { stun: 1 } },
              Llanowar Elves: { tapped: false },
            },
        }

- name: 'Mob Verdict: nobody can vote for themself'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Mob Verdict] }
    B: { battlefield: [Hill Giant] }
    C: { battlefield: [Grizzly Bears] }
  steps:
    - cast: Mob Verdict
    - answer: { B: [A], C: [B] }
    - { resolve: all, answers: [B] }
    - expect:
        {
          A: { hand: 1, life: 40 },
          B: { life: 36, battlefield: 0 },
          C: { life: 40, battlefield: 1 },
        }

- name: "Vault 11: Voter's Dilemma: the creature with the most votes goes, and no votes draw cards"
  setup:
    step: draw
    A: { battlefield: [{ card: "Vault 11: Voter's Dilemma", counters: { lore: 1 } }] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - goto: main1
    - answer: { B: [[]] }
    - { resolve: all, answers: [Grizzly Bears] }
    - expect: { A: { hand: 0 }, B: { battlefield: [Hill Giant] } }
    - goto: { turn: 3, step: main1 }
    - answer: { B: [[]] }
    - { resolve: all, answers: [[]] }
    - expect: { A: { hand: 2 }, B: { hand: 2, battlefield: [Hill Giant] } }

- name: 'Travel Through Caradhras: a land for each pass and a card for each mines'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        hand: [Travel Through Caradhras],
        graveyard: [Shock],
        library: [Forest, Island],
      }
  steps:
    - cast: Travel Through Caradhras
    - answer: { B: [{ option: mines }] }
    - { resolve: all, answers: [{ option: pass }, Forest] }
    - expect: { A: { battlefield: [Forest], hand: [Shock], exile: [Travel Through Caradhras] } }

- name: 'Strength of the Tajuru: one more target for each kick'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}',
        battlefield: [Grizzly Bears, Hill Giant],
        hand: [Strength of the Tajuru],
      }
  steps:
    - illegal: { cast: Strength of the Tajuru, x: 2, targets: [Grizzly Bears, Hill Giant] }
    - {
        cast: Strength of the Tajuru,
        x: 2,
        using: [multikicker],
        targets: [Grizzly Bears, Hill Giant],
      }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 4/4 }, Hill Giant: { pt: 5/5 } } }

- name: 'Grime Gorger: one card of each type'
  setup:
    A: { battlefield: [Grime Gorger] }
    B: { graveyard: [Grizzly Bears, Hill Giant, Shock] }
  steps:
    - attack: [Grime Gorger]
    - { resolve: all, answers: [Grizzly Bears, Shock] }
    - expect: { B: { graveyard: [Hill Giant] } }
    - expect: { cards: { Grime Gorger: { pt: 5/5 } } }

- name: 'Protection Racket: each opponent decides on a card of their own'
  setup:
    step: upkeep
    beginning: true
    A: { battlefield: [Protection Racket], library: [Hill Giant, Grizzly Bears, Forest] }
    B: {}
    C: {}
  steps:
    - answer: { B: [true], C: [false] }
    - resolve: all
    - expect:
        { A: { hand: [Grizzly Bears], exile: [Hill Giant] }, B: { life: 36 }, C: { life: 40 } }

- name: 'Denry Klin, Editor in Chief: a creature gets the counters that it has'
  setup:
    A: { mana: '{W}{W}{U}{U}{G}{G}', hand: ['Denry Klin, Editor in Chief', Grizzly Bears] }
  steps:
    - cast: 'Denry Klin, Editor in Chief'
    - { resolve: all, answers: [{ option: vigilance }] }
    - cast: Grizzly Bears
    - resolve: all
    - expect:
        {
          cards:
            {
              Grizzly Bears: { has: [vigilance] },
              'Denry Klin, Editor in Chief': { counters: { vigilance: 2 } },
            },
        }

- name: 'Crystalline Giant: it gets a kind that it lacks'
  setup:
    A:
      {
        battlefield:
          [
            {
              card: Crystalline Giant,
              counters:
                {
                  flying: 1,
                  first strike: 1,
                  deathtouch: 1,
                  hexproof: 1,
                  lifelink: 1,
                  menace: 1,
                  reach: 1,
                  vigilance: 1,
                  '+1/+1': 1,
                },
            },
          ],
      }
  steps:
    - goto: beginCombat
    - resolve: all
    - expect: { cards: { Crystalline Giant: { pt: 4/4, has: [trample] } } }

- name: 'Littjara Mirrorlake: the copy enters with a counter'
  setup:
    A: { mana: '{G}{G}{G}{G}{U}', battlefield: [Littjara Mirrorlake, Grizzly Bears] }
  steps:
    - { activate: Littjara Mirrorlake, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { token: true, pt: 3/3 } } }

- name: 'Aven Courier: a kind that the target has is not put again'
  setup:
    A:
      { battlefield: [Aven Courier, { card: Grizzly Bears, counters: { '+1/+1': 1, trample: 1 } }] }
  steps:
    - {
        fork: It has one,
        do:
          [
            { attack: [Aven Courier], answers: [Grizzly Bears] },
            { resolve: all, answers: [{ option: '+1/+1' }] },
            { expect: { cards: { Grizzly Bears: { pt: 3/3 } } } },
          ],
      }
    - { attack: [Aven Courier], answers: [Aven Courier] }
    - { resolve: all, answers: [{ option: '+1/+1' }] }
    - expect: { cards: { Aven Courier: { pt: 2/2 } } }

- name: 'Contractual Safeguard: the other creatures get a shield counter too'
  setup:
    A:
      { mana: '{W}{W}{W}', battlefield: [Grizzly Bears, Hill Giant], hand: [Contractual Safeguard] }
  steps:
    - cast: Contractual Safeguard
    - { resolve: all, answers: [Grizzly Bears] }
    - expect:
        {
          cards:
            { Grizzly Bears: { counters: { shield: 1 } }, Hill Giant: { counters: { shield: 1 } } },
        }

- name: "Azor's Gateway: the fifth mana value transforms it"
  setup:
    A:
      {
        mana: '{C}',
        battlefield: ["Azor's Gateway"],
        hand: [Serra Angel],
        exile:
          [
            { card: Forest, exiledWith: "Azor's Gateway" },
            { card: Shock, exiledWith: "Azor's Gateway" },
            { card: Grizzly Bears, exiledWith: "Azor's Gateway" },
            { card: Hill Giant, exiledWith: "Azor's Gateway" },
          ],
      }
  steps:
    - {
        fork: A second land,
        do:
          [
            { activate: "Azor's Gateway" },
            { resolve: all, answers: [Wastes] },
            { expect: { A: { life: 40 } } },
          ],
      }
    - activate: "Azor's Gateway"
    - { resolve: all, answers: [Serra Angel] }
    - expect: { A: { life: 45 } }
    - expect: { cards: { Sanctum of the Sun: { tapped: false } } }

- name: 'Plargg, Dean of Chaos: a card that is not cast goes to the bottom too'
  setup:
    A:
      {
        mana: '{R}{R}{R}{R}{R}',
        battlefield: ['Plargg, Dean of Chaos'],
        library: [Forest, Grizzly Bears, Island],
      }
  steps:
    - {
        fork: Declined,
        do:
          [
            { activate: 'Plargg, Dean of Chaos', ability: '{4}' },
            { resolve: all, answers: [false] },
            { expect: { A: { library: [Island], exile: 0 } } },
          ],
      }
    - { activate: 'Plargg, Dean of Chaos', ability: '{4}' }
    - { resolve: all, answers: [true] }
    - expect: { A: { library: [Island, Forest] } }
    - expect: { cards: { Grizzly Bears: { pt: 2/2 } } }

- name: "Semester's End: each returns with the counter for its type"
  setup:
    A:
      { mana: '{W}{W}{W}{W}', battlefield: [Grizzly Bears, Jace Beleren], hand: ["Semester's End"] }
  steps:
    - { cast: "Semester's End", targets: [Grizzly Bears, Jace Beleren] }
    - resolve: all
    - goto: end
    - resolve: all
    - expect:
        {
          cards:
            {
              Grizzly Bears: { pt: 3/3, counters: { loyalty: 0 } },
              Jace Beleren: { counters: { loyalty: 4, '+1/+1': 0 } },
            },
        }

- name: 'Hot Pursuit: once two players have lost, the suspect is taken'
  setup:
    A: { mana: '{R}{R}{R}{R}', hand: [Hot Pursuit, 2 Shock] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
    C: { life: 1 }
    D: { life: 1 }
  steps:
    - cast: Hot Pursuit
    - { resolve: all, answers: [Grizzly Bears] }
    - { cast: Shock, targets: [C] }
    - resolve: all
    - { fork: One has lost, do: [{ goto: beginCombat }, { expect: { stack: 0 } }] }
    - { cast: Shock, targets: [D] }
    - resolve: all
    - goto: beginCombat
    - resolve: all
    - expect: { cards: { Grizzly Bears: { controller: A }, Hill Giant: { controller: B } } }

- name: 'Chandra, Fire of Kaladesh: three damage in a turn transform her'
  setup:
    A: { mana: '{R}{R}', battlefield: ['Chandra, Fire of Kaladesh'], hand: [2 Shock] }
  steps:
    - { activate: 'Chandra, Fire of Kaladesh', targets: [B] }
    - resolve: all
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { activate: 'Chandra, Fire of Kaladesh', targets: [B] }
    - resolve: all
    - expect: { cards: { 'Chandra, Fire of Kaladesh': { tapped: true } } }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { activate: 'Chandra, Fire of Kaladesh', targets: [B] }
    - resolve: all
    - expect: { cards: { 'Chandra, Roaring Flame': { counters: { loyalty: 4 } } } }

- name: 'Chandra, Fire of Kaladesh: those who are dealt damage get the emblem'
  setup:
    A:
      {
        battlefield:
          [{ card: 'Chandra, Fire of Kaladesh', transformed: true, counters: { loyalty: 7 } }],
      }
  steps:
    - { activate: 'Chandra, Roaring Flame', ability: '-7' }
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - expect: { A: { life: 40 }, B: { life: 31 } }

- name: 'Grave Endeavor: one result gives counters, and the other drains'
  why: The seed rolls 5 and 8.
  setup:
    A: { mana: '{B}{B}{B}{B}{B}{B}{B}', hand: [Grave Endeavor], graveyard: [Grizzly Bears] }
  steps:
    - cast: Grave Endeavor
    - { resolve: all, answers: [{ option: '5' }] }
    - expect: { cards: { Grizzly Bears: { pt: 7/7 } } }
    - expect: { A: { life: 48 }, B: { life: 32 } }

- name: 'Wild Endeavor: one result makes Beasts, and the other finds lands'
  why: The seed rolls 4 and 2.
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}', hand: [Wild Endeavor], library: [9 Forest] }
  steps:
    - cast: Wild Endeavor
    - { resolve: all, answers: [{ option: '4' }, [Forest, Forest]] }
    - expect: { A: { battlefield: { Beast: 4, Forest: 2 } } }

- name: 'Mirror March: a hasty copy for each flip that is won'
  why: The seed wins three flips, and loses the fourth.
  seed: 1
  setup:
    A: { mana: '{G}{G}', battlefield: [Mirror March], hand: [Grizzly Bears] }
  steps:
    - cast: Grizzly Bears
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 4 } } }
    - expect: { cards: { Grizzly Bears: { token: true, has: [haste] } } }
    - goto: end
    - resolve: all
    - expect: { A: { battlefield: { Grizzly Bears: 1 } } }

- name: 'Caged Sun: only mana of the chosen colour brings one more'
  setup:
    A:
      {
        battlefield: [{ card: Caged Sun, chosen: green }, Forest, Mountain],
        hand: [Centaur Courser, Hill Giant],
      }
  steps:
    - illegal: { cast: Hill Giant }
    - cast: Centaur Courser
    - resolve: all
    - expect: { cards: { Centaur Courser: { pt: 4/4 } } }

- name: 'Caged Sun: a land that is not tapped for the mana counts too'
  setup:
    A:
      {
        battlefield:
          [
            { card: Caged Sun, chosen: green },
            Wastes,
            { card: Saltcrusted Steppe, tapped: true, counters: { storage: 1 } },
          ],
        hand: [Grizzly Bears],
      }
  steps:
    - cast: Grizzly Bears
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 } } }

- name: "Caged Sun: so does a land's triggered ability"
  setup:
    A: { battlefield: [{ card: Caged Sun, chosen: green }], hand: [Crumbling Vestige] }
  steps:
    - play: Crumbling Vestige
    - { resolve: all, answers: [green] }
    - expect: { A: { mana: '{G}{G}' } }

- name: 'Flickerform: the creature returns with its Auras'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}',
        battlefield:
          [
            { card: Grizzly Bears, counters: { '+1/+1': 1 } },
            { card: Flickerform, attachedTo: Grizzly Bears },
          ],
      }
    B: { battlefield: [{ card: Pacifism, attachedTo: Grizzly Bears }] }
  steps:
    - activate: Flickerform
    - resolve: all
    - expect: { A: { exile: 2 } }
    - goto: end
    - resolve: all
    - expect:
        {
          cards:
            {
              Grizzly Bears: { pt: 2/2 },
              Flickerform: { attachedTo: Grizzly Bears },
              Pacifism: { attachedTo: Grizzly Bears, controller: B },
            },
        }

- name: 'The Chain Veil: one more loyalty ability, and a turn without one costs life'
  setup:
    A: { mana: '{C}{C}{C}{C}', battlefield: [The Chain Veil, Jace Beleren] }
  steps:
    - { activate: Jace Beleren, ability: '+2' }
    - resolve: all
    - illegal: { activate: Jace Beleren, ability: '+2' }
    - activate: The Chain Veil
    - resolve: all
    - { activate: Jace Beleren, ability: '+2' }
    - resolve: all
    - illegal: { activate: Jace Beleren, ability: '+2' }
    - goto: end
    - expect: { stack: 0 }
    - goto: { turn: 3, step: end }
    - resolve: all
    - expect: { A: { life: 38 } }

- name: 'Lightform: it enchants the manifested card'
  setup:
    A: { mana: '{W}{W}{W}', hand: [Lightform], library: [Hill Giant, Forest] }
  steps:
    - cast: Lightform
    - resolve: all
    - expect:
        {
          cards:
            {
              Hill Giant: { faceDown: true, has: [flying, lifelink] },
              Lightform: { is: [Aura], attachedTo: Hill Giant },
            },
        }

- name: 'Next of Kin: a lesser commander comes, and the Aura follows it'
  setup:
    A:
      {
        mana: '{R}',
        battlefield: [Hill Giant, { card: Next of Kin, attachedTo: Hill Giant }],
        hand: [Lightning Bolt, Serra Angel],
        command: [{ card: 'Isamaru, Hound of Konda', commander: true }],
      }
  steps:
    - { cast: Lightning Bolt, targets: [Hill Giant] }
    - { resolve: all, answers: [true] }
    - goto: end
    - resolve: all
    - expect: { cards: { Next of Kin: { attachedTo: 'Isamaru, Hound of Konda' } } }

- name: 'Maddening Hex: it deals the result, and moves to the other opponent'
  why: The seed rolls a 3.
  setup:
    active: B
    A: { battlefield: [{ card: Maddening Hex, attachedTo: B }] }
    B: { mana: '{U}', hand: [Reach Through Mists] }
    C: {}
  steps:
    - cast: Reach Through Mists
    - resolve: all
    - expect: { B: { life: 37 } }
    - expect: { cards: { Maddening Hex: { attachedTo: C } } }

- name: "Prisoner's Dilemma: each of the three outcomes"
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', hand: ["Prisoner's Dilemma"] }
    B: {}
    C: {}
  steps:
    - cast: "Prisoner's Dilemma"
    - {
        fork: Silence,
        do:
          [
            { answer: { B: [{ option: silence }], C: [{ option: silence }] } },
            { resolve: all },
            { expect: { B: { life: 36 }, C: { life: 36 } } },
          ],
      }
    - {
        fork: Both snitch,
        do:
          [
            { answer: { B: [{ option: snitch }], C: [{ option: snitch }] } },
            { resolve: all },
            { expect: { B: { life: 32 }, C: { life: 32 } } },
          ],
      }
    - answer: { B: [{ option: silence }], C: [{ option: snitch }] }
    - resolve: all
    - expect: { A: { life: 40 }, B: { life: 28 }, C: { life: 40 } }

- name: 'Crooked Scales: paying after a lost flip flips again'
  why: The seed loses a flip, and then wins one.
  seed: 3
  setup:
    A: { mana: '{C}{C}{C}{C}{C}{C}{C}', battlefield: [Crooked Scales, Grizzly Bears] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { activate: Crooked Scales, targets: [Hill Giant, Grizzly Bears] }
    - {
        fork: Not paid,
        do:
          [
            { resolve: all, answers: [false] },
            { expect: { A: { graveyard: [Grizzly Bears] }, B: { graveyard: 0 } } },
          ],
      }
    - { resolve: all, answers: [true] }
    - expect: { A: { graveyard: 0 }, B: { graveyard: [Hill Giant] } }

- name: 'Fiery Gambit: stopping keeps the wins, and a loss forfeits them'
  why: The seed wins three flips, and loses the fourth.
  seed: 1
  setup:
    A: { mana: '{R}{R}{R}', hand: [Fiery Gambit] }
    B: { battlefield: [Hill Giant] }
  steps:
    - { cast: Fiery Gambit, targets: [Hill Giant] }
    - {
        fork: Too far,
        do:
          [
            { resolve: all, answers: [false, false, false] },
            { expect: { B: { life: 40, graveyard: 0 } } },
          ],
      }
    - { resolve: all, answers: [false, true] }
    - expect: { A: { hand: 0 }, B: { life: 34, graveyard: [Hill Giant] } }

- name: 'Scholarship Sponsor: each player catches up with the one who has the most lands'
  setup:
    A:
      {
        mana: '{W}{W}{W}{W}',
        hand: [Scholarship Sponsor],
        battlefield: [Plains],
        library: [5 Plains],
      }
    B: { battlefield: [3 Forest] }
    C: { battlefield: [2 Island], library: [5 Island] }
  steps:
    - cast: Scholarship Sponsor
    - answer: { C: [Island] }
    - { resolve: all, answers: [[Plains, Plains]] }
    - expect: { A: { battlefield: { Plains: 3 } }, B: { battlefield: 3 }, C: { battlefield: 3 } }

- name: 'Havengul Lich: it has the abilities of the card only once that is cast'
  setup:
    A: { mana: '{R}{R}{R}{R}', battlefield: [Havengul Lich] }
    B: { graveyard: [Prodigal Pyromancer] }
  steps:
    - { activate: Havengul Lich, targets: [Prodigal Pyromancer] }
    - resolve: all
    - illegal: { activate: Havengul Lich, ability: '{T}', targets: [B] }
    - cast: Prodigal Pyromancer
    - resolve: all
    - { activate: Havengul Lich, ability: '{T}', targets: [B] }
    - resolve: all
    - expect: { B: { life: 39 } }
    - expect: { cards: { Prodigal Pyromancer: { controller: A } } }

- name: 'Wheel of Sun and Moon: the owner arranges the cards that go to the bottom together'
  setup:
    A:
      {
        mana: '{U}',
        battlefield: [{ card: Wheel of Sun and Moon, attachedTo: B }],
        hand: [Thought Scour],
      }
    B: { library: [Shock, Grizzly Bears, Forest] }
  steps:
    - { cast: Thought Scour, targets: [B] }
    - answer: { B: [[Grizzly Bears, Shock]] }
    - resolve: all
    - expect: { A: { graveyard: 1 }, B: { graveyard: 0, library: [Forest, Grizzly Bears, Shock] } }

- name: 'Sylvan Primordial: one target for each opponent who has one, and a Forest for each'
  setup:
    A: { mana: '{G}{G}{G}{G}{G}{G}{G}', hand: [Sylvan Primordial], library: [3 Forest] }
    B: { battlefield: [Sol Ring] }
    C: { battlefield: [Island] }
    D: { battlefield: [Grizzly Bears] }
  steps:
    - cast: Sylvan Primordial
    - { resolve: all, answers: [[Sol Ring, Island], [Forest, Forest]] }
    - expect:
        {
          A: { battlefield: { Forest: 2 } },
          B: { battlefield: 0 },
          C: { battlefield: 0 },
          D: { battlefield: 1 },
        }

- name: 'Infinite Reflection: creatures become copies, and later ones enter so'
  setup:
    A:
      {
        mana: '{U}{U}{U}{U}{U}{U}{G}',
        battlefield: [Grizzly Bears, { card: Hill Giant, token: true }],
        hand: [Infinite Reflection, Llanowar Elves],
      }
    B: { battlefield: [Serra Angel] }
  steps:
    - { cast: Infinite Reflection, targets: [Serra Angel] }
    - resolve: all
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { battlefield: { Serra Angel: 2, Hill Giant: 1 } } }

- name: 'Weeping Angel: the blocker is shuffled away, and is dealt no damage'
  setup:
    A: { battlefield: [Weeping Angel] }
    B: { battlefield: [Serra Angel] }
  steps:
    - attack: [Weeping Angel]
    - block: { Serra Angel: Weeping Angel }
    - goto: main2
    - expect: { A: { battlefield: 1 }, B: { battlefield: 0, library: 31 } }

- name: 'Risky Move: the player who gains it flips for a creature'
  why: The seed loses the flip.
  seed: 3
  setup:
    A: { battlefield: [Risky Move] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - goto: { turn: 2, step: upkeep }
    - resolve: all
    - expect: { cards: { Risky Move: { controller: B }, Grizzly Bears: { controller: A } } }

- name: 'Elrond of the White Council: a creature is given for fellowship, and counters for aid'
  setup:
    A: { mana: '{G}{G}{G}{G}{U}', hand: [Elrond of the White Council] }
    B: { battlefield: [Grizzly Bears, Hill Giant] }
  steps:
    - cast: Elrond of the White Council
    - answer: { B: [{ option: fellowship }, Grizzly Bears] }
    - { resolve: all, answers: [{ option: aid }] }
    - expect:
        { cards: { Grizzly Bears: { controller: A, pt: 3/3 }, Hill Giant: { controller: B } } }
    - goto: { turn: 3, step: main1 }
    - illegal: { attack: [Grizzly Bears] }

- name: 'Travel Through Caradhras: two votes for the pass find two lands'
  setup:
    A:
      {
        mana: '{G}{G}{G}{G}{G}{G}',
        hand: [Travel Through Caradhras],
        graveyard: [Shock],
        library: [3 Forest],
      }
  steps:
    - cast: Travel Through Caradhras
    - answer: { B: [{ option: pass }] }
    - { resolve: all, answers: [{ option: pass }, [Forest, Forest]] }
    - expect: { A: { battlefield: 2, hand: 0 } }

- name: "Call for Aid: the creatures can attack only another player, and can't be sacrificed"
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', battlefield: [Goblin Bombardment], hand: [Call for Aid] }
    B: { battlefield: [Grizzly Bears] }
    C: {}
  steps:
    - { cast: Call for Aid, targets: [B] }
    - resolve: all
    - illegal: { activate: Goblin Bombardment, targets: [B] }
    - illegal: { attack: [{ Grizzly Bears: B }] }
    - attack: [{ Grizzly Bears: C }]
    - goto: main2
    - expect: { C: { life: 38 } }

- name: "Immortal Obligation: the creature must attack, but not you, and can't block you"
  setup:
    A: { mana: '{W}{W}', battlefield: [Hill Giant], hand: [Immortal Obligation] }
    B: { graveyard: [Grizzly Bears] }
    C: {}
  steps:
    - { cast: Immortal Obligation, targets: [Grizzly Bears] }
    - resolve: all
    - attack: [{ Hill Giant: B }]
    - illegal: { block: { Grizzly Bears: Hill Giant } }
    - goto: { turn: 2, step: main1 }
    - illegal: { attack: [{ Grizzly Bears: A }] }
    - illegal: { attack: [] }
    - attack: [{ Grizzly Bears: C }]
    - goto: main2
    - expect: { C: { life: 38 } }

- name: 'Sunken Palace: an ability that the mana pays for is copied'
  setup:
    A: { battlefield: [Sunken Palace, 2 Island], graveyard: [7 Shock], hand: [Lonely Sandbar] }
  steps:
    - {
        activate: Sunken Palace,
        ability: '{1}{U}',
        answers: [[Shock, Shock, Shock, Shock, Shock, Shock, Shock]],
      }
    - activate: Lonely Sandbar
    - resolve: all
    - expect: { A: { hand: 2 } }

- name: 'Bess, Soul Nourisher: only base 1/1 creatures count'
  setup:
    A:
      {
        mana: '{G}{W}',
        battlefield: ['Bess, Soul Nourisher', Glorious Anthem],
        hand: [Llanowar Elves, Yoked Ox],
      }
  steps:
    - cast: Llanowar Elves
    - resolve: all
    - cast: Yoked Ox
    - resolve: all
    - attack: ['Bess, Soul Nourisher']
    - resolve: all
    - expect:
        {
          cards:
            {
              'Bess, Soul Nourisher': { pt: 3/3 },
              Llanowar Elves: { pt: 3/3 },
              Yoked Ox: { pt: 1/5 },
            },
        }

- name: 'Don & Raph, Hard Science: only the next noncreature spell costs less'
  setup:
    A: { battlefield: ['Don & Raph, Hard Science', 2 Ornithopter, 2 Island], hand: [2 Divination] }
  steps:
    - attack: ['Don & Raph, Hard Science']
    - resolve: all
    - goto: main2
    - cast: Divination
    - resolve: all
    - illegal: { cast: Divination }

- name: "Turf War: the attacker's controller takes a contested land, untapped"
  setup:
    A: { mana: '{R}{R}{R}{R}{R}', battlefield: [Mountain, Grizzly Bears], hand: [Turf War] }
    B: { battlefield: [{ card: Forest, tapped: true }, Island] }
  steps:
    - cast: Turf War
    - { resolve: all, answers: [[Mountain, Forest]] }
    - attack: [Grizzly Bears]
    - goto: combatDamage
    - resolve: all
    - expect:
        {
          cards:
            {
              Forest: { controller: A, tapped: false },
              Island: { controller: B },
              Mountain: { counters: { contested: 1 } },
            },
        }

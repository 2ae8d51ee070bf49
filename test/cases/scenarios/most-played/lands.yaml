# The lands among the 500 most played cards. The expectations are model-labelled.
- name: 'Flooded Strand: either land type will do, basic or not'
  setup:
    A: { battlefield: [Flooded Strand], library: [Swamp, Plains, Underground Sea] }
  steps:
    - activate: Flooded Strand
    - expect: { A: { life: 19, graveyard: [Flooded Strand] } }
    - fork: the basic land
      do:
        - answer: { A: [Plains] }
        - resolve: all
        - expect: { A: { battlefield: [Plains] } }
    - answer: { A: [Underground Sea] }
    - resolve: all
    - expect: { cards: { Underground Sea: { tapped: false } }, A: { library: 2 } }

- name: 'Scalding Tarn: either land type will do, basic or not'
  setup:
    A: { battlefield: [Scalding Tarn], library: [Plains, Island, Plateau] }
  steps:
    - activate: Scalding Tarn
    - expect: { A: { life: 19, graveyard: [Scalding Tarn] } }
    - fork: the basic land
      do:
        - answer: { A: [Island] }
        - resolve: all
        - expect: { A: { battlefield: [Island] } }
    - answer: { A: [Plateau] }
    - resolve: all
    - expect: { cards: { Plateau: { tapped: false } }, A: { library: 2 } }

- name: 'Polluted Delta: either land type will do, basic or not'
  setup:
    A: { battlefield: [Polluted Delta], library: [Plains, Island, Scrubland] }
  steps:
    - activate: Polluted Delta
    - expect: { A: { life: 19, graveyard: [Polluted Delta] } }
    - fork: the basic land
      do:
        - answer: { A: [Island] }
        - resolve: all
        - expect: { A: { battlefield: [Island] } }
    - answer: { A: [Scrubland] }
    - resolve: all
    - expect: { cards: { Scrubland: { tapped: false } }, A: { library: 2 } }

- name: 'Misty Rainforest: either land type will do, basic or not'
  setup:
    A: { battlefield: [Misty Rainforest], library: [Plains, Forest, Tundra] }
  steps:
    - activate: Misty Rainforest
    - expect: { A: { life: 19, graveyard: [Misty Rainforest] } }
    - fork: the basic land
      do:
        - answer: { A: [Forest] }
        - resolve: all
        - expect: { A: { battlefield: [Forest] } }
    - answer: { A: [Tundra] }
    - resolve: all
    - expect: { cards: { Tundra: { tapped: false } }, A: { library: 2 } }

- name: 'Bloodstained Mire: either land type will do, basic or not'
  setup:
    A: { battlefield: [Bloodstained Mire], library: [Plains, Swamp, Plateau] }
  steps:
    - activate: Bloodstained Mire
    - expect: { A: { life: 19, graveyard: [Bloodstained Mire] } }
    - fork: the basic land
      do:
        - answer: { A: [Swamp] }
        - resolve: all
        - expect: { A: { battlefield: [Swamp] } }
    - answer: { A: [Plateau] }
    - resolve: all
    - expect: { cards: { Plateau: { tapped: false } }, A: { library: 2 } }

- name: 'Arid Mesa: either land type will do, basic or not'
  setup:
    A: { battlefield: [Arid Mesa], library: [Island, Mountain, Tundra] }
  steps:
    - activate: Arid Mesa
    - expect: { A: { life: 19, graveyard: [Arid Mesa] } }
    - fork: the basic land
      do:
        - answer: { A: [Mountain] }
        - resolve: all
        - expect: { A: { battlefield: [Mountain] } }
    - answer: { A: [Tundra] }
    - resolve: all
    - expect: { cards: { Tundra: { tapped: false } }, A: { library: 2 } }

- name: 'Wooded Foothills: either land type will do, basic or not'
  setup:
    A: { battlefield: [Wooded Foothills], library: [Plains, Mountain, Savannah] }
  steps:
    - activate: Wooded Foothills
    - expect: { A: { life: 19, graveyard: [Wooded Foothills] } }
    - fork: the basic land
      do:
        - answer: { A: [Mountain] }
        - resolve: all
        - expect: { A: { battlefield: [Mountain] } }
    - answer: { A: [Savannah] }
    - resolve: all
    - expect: { cards: { Savannah: { tapped: false } }, A: { library: 2 } }

- name: 'Marsh Flats: either land type will do, basic or not'
  setup:
    A: { battlefield: [Marsh Flats], library: [Island, Plains, Underground Sea] }
  steps:
    - activate: Marsh Flats
    - expect: { A: { life: 19, graveyard: [Marsh Flats] } }
    - fork: the basic land
      do:
        - answer: { A: [Plains] }
        - resolve: all
        - expect: { A: { battlefield: [Plains] } }
    - answer: { A: [Underground Sea] }
    - resolve: all
    - expect: { cards: { Underground Sea: { tapped: false } }, A: { library: 2 } }

- name: 'Verdant Catacombs: either land type will do, basic or not'
  setup:
    A: { battlefield: [Verdant Catacombs], library: [Plains, Swamp, Savannah] }
  steps:
    - activate: Verdant Catacombs
    - expect: { A: { life: 19, graveyard: [Verdant Catacombs] } }
    - fork: the basic land
      do:
        - answer: { A: [Swamp] }
        - resolve: all
        - expect: { A: { battlefield: [Swamp] } }
    - answer: { A: [Savannah] }
    - resolve: all
    - expect: { cards: { Savannah: { tapped: false } }, A: { library: 2 } }

- name: 'Windswept Heath: either land type will do, basic or not'
  setup:
    A: { battlefield: [Windswept Heath], library: [Island, Forest, Tundra] }
  steps:
    - activate: Windswept Heath
    - expect: { A: { life: 19, graveyard: [Windswept Heath] } }
    - fork: the basic land
      do:
        - answer: { A: [Forest] }
        - resolve: all
        - expect: { A: { battlefield: [Forest] } }
    - answer: { A: [Tundra] }
    - resolve: all
    - expect: { cards: { Tundra: { tapped: false } }, A: { library: 2 } }

- name: 'Spirebluff Canal: untapped as the third land, tapped as the fourth'
  setup:
    A:
      {
        battlefield: [2 Wastes],
        hand:
          [
            { card: Spirebluff Canal, as: third },
            { card: Spirebluff Canal, as: fourth },
            Raging Goblin,
          ],
      }
    B: { battlefield: [3 Wastes] }
  steps:
    - play: third
    - cast: Raging Goblin
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - play: fourth
    - expect: { cards: { fourth: { tapped: true } } }

- name: 'Blooming Marsh: untapped as the third land, tapped as the fourth'
  setup:
    A:
      {
        battlefield: [2 Wastes],
        hand:
          [
            { card: Blooming Marsh, as: third },
            { card: Blooming Marsh, as: fourth },
            Llanowar Elves,
          ],
      }
    B: { battlefield: [3 Wastes] }
  steps:
    - play: third
    - cast: Llanowar Elves
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - play: fourth
    - expect: { cards: { fourth: { tapped: true } } }

- name: 'Darkslick Shores: untapped as the third land, tapped as the fourth'
  setup:
    A:
      {
        battlefield: [2 Wastes],
        hand:
          [
            { card: Darkslick Shores, as: third },
            { card: Darkslick Shores, as: fourth },
            Vampire of the Dire Moon,
          ],
      }
    B: { battlefield: [3 Wastes] }
  steps:
    - play: third
    - cast: Vampire of the Dire Moon
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - play: fourth
    - expect: { cards: { fourth: { tapped: true } } }

- name: 'Inspiring Vantage: untapped as the third land, tapped as the fourth'
  setup:
    A:
      {
        battlefield: [2 Wastes],
        hand:
          [
            { card: Inspiring Vantage, as: third },
            { card: Inspiring Vantage, as: fourth },
            Savannah Lions,
          ],
      }
    B: { battlefield: [3 Wastes] }
  steps:
    - play: third
    - cast: Savannah Lions
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - play: fourth
    - expect: { cards: { fourth: { tapped: true } } }

- name: 'Concealed Courtyard: untapped as the third land, tapped as the fourth'
  setup:
    A:
      {
        battlefield: [2 Wastes],
        hand:
          [
            { card: Concealed Courtyard, as: third },
            { card: Concealed Courtyard, as: fourth },
            Vampire of the Dire Moon,
          ],
      }
    B: { battlefield: [3 Wastes] }
  steps:
    - play: third
    - cast: Vampire of the Dire Moon
    - resolve: all
    - goto: { turn: 3, step: main1 }
    - play: fourth
    - expect: { cards: { fourth: { tapped: true } } }

- name: 'Stormcarved Coast: tapped as the second land, untapped as the third'
  setup:
    A:
      {
        battlefield: [Wastes],
        hand:
          [
            { card: Stormcarved Coast, as: second },
            { card: Stormcarved Coast, as: third },
            Raging Goblin,
          ],
      }
  steps:
    - play: second
    - expect: { cards: { second: { tapped: true } } }
    - goto: { turn: 3, step: main1 }
    - play: third
    - { cast: Raging Goblin, pay: [third] }
    - resolve: all
    - expect: { cards: { Raging Goblin: { zone: battlefield } } }

- name: 'Shipwreck Marsh: tapped as the second land, untapped as the third'
  setup:
    A:
      {
        battlefield: [Wastes],
        hand:
          [
            { card: Shipwreck Marsh, as: second },
            { card: Shipwreck Marsh, as: third },
            Vampire of the Dire Moon,
          ],
      }
  steps:
    - play: second
    - expect: { cards: { second: { tapped: true } } }
    - goto: { turn: 3, step: main1 }
    - play: third
    - { cast: Vampire of the Dire Moon, pay: [third] }
    - resolve: all
    - expect: { cards: { Vampire of the Dire Moon: { zone: battlefield } } }

- name: 'Deserted Beach: tapped as the second land, untapped as the third'
  setup:
    A:
      {
        battlefield: [Wastes],
        hand:
          [
            { card: Deserted Beach, as: second },
            { card: Deserted Beach, as: third },
            Merfolk of the Pearl Trident,
          ],
      }
  steps:
    - play: second
    - expect: { cards: { second: { tapped: true } } }
    - goto: { turn: 3, step: main1 }
    - play: third
    - { cast: Merfolk of the Pearl Trident, pay: [third] }
    - resolve: all
    - expect: { cards: { Merfolk of the Pearl Trident: { zone: battlefield } } }

- name: 'Riverpyre Verge: the second colour needs a land of the right type'
  setup:
    A:
      {
        battlefield: [Riverpyre Verge],
        hand: [Mountain, Raging Goblin, Merfolk of the Pearl Trident],
      }
  steps:
    - illegal: { cast: Merfolk of the Pearl Trident }
    - fork: the first colour is free
      do:
        - cast: Raging Goblin
        - resolve: all
        - expect: { cards: { Riverpyre Verge: { tapped: true } } }
    - play: Mountain
    - cast: Merfolk of the Pearl Trident
    - resolve: all
    - expect: { cards: { Riverpyre Verge: { tapped: true }, Mountain: { tapped: false } } }

- name: 'Gloomlake Verge: the second colour needs a land of the right type'
  setup:
    A:
      {
        battlefield: [Gloomlake Verge],
        hand: [Island, Merfolk of the Pearl Trident, Vampire of the Dire Moon],
      }
  steps:
    - illegal: { cast: Vampire of the Dire Moon }
    - fork: the first colour is free
      do:
        - cast: Merfolk of the Pearl Trident
        - resolve: all
        - expect: { cards: { Gloomlake Verge: { tapped: true } } }
    - play: Island
    - cast: Vampire of the Dire Moon
    - resolve: all
    - expect: { cards: { Gloomlake Verge: { tapped: true }, Island: { tapped: false } } }

- name: 'Floodfarm Verge: the second colour needs a land of the right type'
  setup:
    A:
      {
        battlefield: [Floodfarm Verge],
        hand: [Plains, Savannah Lions, Merfolk of the Pearl Trident],
      }
  steps:
    - illegal: { cast: Merfolk of the Pearl Trident }
    - fork: the first colour is free
      do:
        - cast: Savannah Lions
        - resolve: all
        - expect: { cards: { Floodfarm Verge: { tapped: true } } }
    - play: Plains
    - cast: Merfolk of the Pearl Trident
    - resolve: all
    - expect: { cards: { Floodfarm Verge: { tapped: true }, Plains: { tapped: false } } }

- name: 'Willowrush Verge: the second colour needs a land of the right type'
  setup:
    A:
      {
        battlefield: [Willowrush Verge],
        hand: [Island, Merfolk of the Pearl Trident, Llanowar Elves],
      }
  steps:
    - illegal: { cast: Llanowar Elves }
    - fork: the first colour is free
      do:
        - cast: Merfolk of the Pearl Trident
        - resolve: all
        - expect: { cards: { Willowrush Verge: { tapped: true } } }
    - play: Island
    - cast: Llanowar Elves
    - resolve: all
    - expect: { cards: { Willowrush Verge: { tapped: true }, Island: { tapped: false } } }

- name: 'Sunbillow Verge: the second colour needs a land of the right type'
  setup:
    A: { battlefield: [Sunbillow Verge], hand: [Plains, Savannah Lions, Raging Goblin] }
  steps:
    - illegal: { cast: Raging Goblin }
    - fork: the first colour is free
      do:
        - cast: Savannah Lions
        - resolve: all
        - expect: { cards: { Sunbillow Verge: { tapped: true } } }
    - play: Plains
    - cast: Raging Goblin
    - resolve: all
    - expect: { cards: { Sunbillow Verge: { tapped: true }, Plains: { tapped: false } } }

- name: 'Wastewood Verge: the second colour needs a land of the right type'
  setup:
    A: { battlefield: [Wastewood Verge], hand: [Forest, Llanowar Elves, Vampire of the Dire Moon] }
  steps:
    - illegal: { cast: Vampire of the Dire Moon }
    - fork: the first colour is free
      do:
        - cast: Llanowar Elves
        - resolve: all
        - expect: { cards: { Wastewood Verge: { tapped: true } } }
    - play: Forest
    - cast: Vampire of the Dire Moon
    - resolve: all
    - expect: { cards: { Wastewood Verge: { tapped: true }, Forest: { tapped: false } } }

- name: 'Bleachbone Verge: the second colour needs a land of the right type'
  setup:
    A: { battlefield: [Bleachbone Verge], hand: [Swamp, Vampire of the Dire Moon, Savannah Lions] }
  steps:
    - illegal: { cast: Savannah Lions }
    - fork: the first colour is free
      do:
        - cast: Vampire of the Dire Moon
        - resolve: all
        - expect: { cards: { Bleachbone Verge: { tapped: true } } }
    - play: Swamp
    - cast: Savannah Lions
    - resolve: all
    - expect: { cards: { Bleachbone Verge: { tapped: true }, Swamp: { tapped: false } } }

- name: 'Sacred Foundry: it is untapped for 2 life, and has land types without being basic'
  setup:
    A: { hand: [Sacred Foundry] }
  steps:
    - fork: no life is paid
      do:
        - { play: Sacred Foundry, answers: [false] }
        - expect: { A: { life: 20 }, cards: { Sacred Foundry: { tapped: true } } }
    - { play: Sacred Foundry, answers: [true] }
    - expect:
        {
          A: { life: 18 },
          cards: { Sacred Foundry: { tapped: false, is: [Mountain, Plains], isNot: [Basic] } },
        }

- name: 'Watery Grave: it is untapped for 2 life, and has land types without being basic'
  setup:
    A: { hand: [Watery Grave] }
  steps:
    - fork: no life is paid
      do:
        - { play: Watery Grave, answers: [false] }
        - expect: { A: { life: 20 }, cards: { Watery Grave: { tapped: true } } }
    - { play: Watery Grave, answers: [true] }
    - expect:
        {
          A: { life: 18 },
          cards: { Watery Grave: { tapped: false, is: [Island, Swamp], isNot: [Basic] } },
        }

- name: 'Godless Shrine: it is untapped for 2 life, and has land types without being basic'
  setup:
    A: { hand: [Godless Shrine] }
  steps:
    - fork: no life is paid
      do:
        - { play: Godless Shrine, answers: [false] }
        - expect: { A: { life: 20 }, cards: { Godless Shrine: { tapped: true } } }
    - { play: Godless Shrine, answers: [true] }
    - expect:
        {
          A: { life: 18 },
          cards: { Godless Shrine: { tapped: false, is: [Plains, Swamp], isNot: [Basic] } },
        }

- name: 'Stomping Ground: it is untapped for 2 life, and has land types without being basic'
  setup:
    A: { hand: [Stomping Ground] }
  steps:
    - fork: no life is paid
      do:
        - { play: Stomping Ground, answers: [false] }
        - expect: { A: { life: 20 }, cards: { Stomping Ground: { tapped: true } } }
    - { play: Stomping Ground, answers: [true] }
    - expect:
        {
          A: { life: 18 },
          cards: { Stomping Ground: { tapped: false, is: [Mountain, Forest], isNot: [Basic] } },
        }

- name: 'Undercity Sewers: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Undercity Sewers], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Undercity Sewers, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Undercity Sewers: { tapped: true, is: [Island, Swamp] } },
        }

- name: 'Thundering Falls: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Thundering Falls], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Thundering Falls, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Thundering Falls: { tapped: true, is: [Island, Mountain] } },
        }

- name: 'Meticulous Archive: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Meticulous Archive], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Meticulous Archive, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Meticulous Archive: { tapped: true, is: [Plains, Island] } },
        }

- name: 'Elegant Parlor: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Elegant Parlor], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Elegant Parlor, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Elegant Parlor: { tapped: true, is: [Mountain, Plains] } },
        }

- name: 'Underground Mortuary: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Underground Mortuary], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Underground Mortuary, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Underground Mortuary: { tapped: true, is: [Swamp, Forest] } },
        }

- name: 'Hedge Maze: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Hedge Maze], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Hedge Maze, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Hedge Maze: { tapped: true, is: [Forest, Island] } },
        }

- name: 'Shadowy Backstreet: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Shadowy Backstreet], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Shadowy Backstreet, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Shadowy Backstreet: { tapped: true, is: [Plains, Swamp] } },
        }

- name: 'Raucous Theater: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Raucous Theater], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Raucous Theater, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Raucous Theater: { tapped: true, is: [Swamp, Mountain] } },
        }

- name: 'Commercial District: it comes tapped and may bin the top card'
  setup:
    A: { hand: [Commercial District], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Commercial District, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Grizzly Bears], library: [Hill Giant] },
          cards: { Commercial District: { tapped: true, is: [Mountain, Forest] } },
        }

- name: 'Volcanic Island: 305.6 each of its land types gives a colour'
  setup:
    A:
      {
        battlefield: [2 Volcanic Island],
        hand: [Merfolk of the Pearl Trident, Raging Goblin, Savannah Lions],
      }
  steps:
    - illegal: { cast: Savannah Lions }
    - cast: Merfolk of the Pearl Trident
    - resolve: all
    - cast: Raging Goblin
    - resolve: all
    - expect: { A: { hand: [Savannah Lions], battlefield: 4 } }

- name: 'Underground Sea: 305.6 each of its land types gives a colour'
  setup:
    A:
      {
        battlefield: [2 Underground Sea],
        hand: [Merfolk of the Pearl Trident, Vampire of the Dire Moon, Savannah Lions],
      }
  steps:
    - illegal: { cast: Savannah Lions }
    - cast: Merfolk of the Pearl Trident
    - resolve: all
    - cast: Vampire of the Dire Moon
    - resolve: all
    - expect: { A: { hand: [Savannah Lions], battlefield: 4 } }

- name: 'Tundra: 305.6 each of its land types gives a colour'
  setup:
    A:
      {
        battlefield: [2 Tundra],
        hand: [Savannah Lions, Merfolk of the Pearl Trident, Vampire of the Dire Moon],
      }
  steps:
    - illegal: { cast: Vampire of the Dire Moon }
    - cast: Savannah Lions
    - resolve: all
    - cast: Merfolk of the Pearl Trident
    - resolve: all
    - expect: { A: { hand: [Vampire of the Dire Moon], battlefield: 4 } }

- name: 'Bayou: 305.6 each of its land types gives a colour'
  setup:
    A: { battlefield: [2 Bayou], hand: [Vampire of the Dire Moon, Llanowar Elves, Savannah Lions] }
  steps:
    - illegal: { cast: Savannah Lions }
    - cast: Vampire of the Dire Moon
    - resolve: all
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { hand: [Savannah Lions], battlefield: 4 } }

- name: 'Tropical Island: 305.6 each of its land types gives a colour'
  setup:
    A:
      {
        battlefield: [2 Tropical Island],
        hand: [Llanowar Elves, Merfolk of the Pearl Trident, Savannah Lions],
      }
  steps:
    - illegal: { cast: Savannah Lions }
    - cast: Llanowar Elves
    - resolve: all
    - cast: Merfolk of the Pearl Trident
    - resolve: all
    - expect: { A: { hand: [Savannah Lions], battlefield: 4 } }

- name: 'Plateau: 305.6 each of its land types gives a colour'
  setup:
    A:
      {
        battlefield: [2 Plateau],
        hand: [Raging Goblin, Savannah Lions, Merfolk of the Pearl Trident],
      }
  steps:
    - illegal: { cast: Merfolk of the Pearl Trident }
    - cast: Raging Goblin
    - resolve: all
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { hand: [Merfolk of the Pearl Trident], battlefield: 4 } }

- name: 'Badlands: 305.6 each of its land types gives a colour'
  setup:
    A:
      { battlefield: [2 Badlands], hand: [Vampire of the Dire Moon, Raging Goblin, Savannah Lions] }
  steps:
    - illegal: { cast: Savannah Lions }
    - cast: Vampire of the Dire Moon
    - resolve: all
    - cast: Raging Goblin
    - resolve: all
    - expect: { A: { hand: [Savannah Lions], battlefield: 4 } }

- name: 'Savannah: 305.6 each of its land types gives a colour'
  setup:
    A:
      {
        battlefield: [2 Savannah],
        hand: [Llanowar Elves, Savannah Lions, Merfolk of the Pearl Trident],
      }
  steps:
    - illegal: { cast: Merfolk of the Pearl Trident }
    - cast: Llanowar Elves
    - resolve: all
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { hand: [Merfolk of the Pearl Trident], battlefield: 4 } }

- name: 'Scrubland: 305.6 each of its land types gives a colour'
  setup:
    A:
      {
        battlefield: [2 Scrubland],
        hand: [Savannah Lions, Vampire of the Dire Moon, Merfolk of the Pearl Trident],
      }
  steps:
    - illegal: { cast: Merfolk of the Pearl Trident }
    - cast: Savannah Lions
    - resolve: all
    - cast: Vampire of the Dire Moon
    - resolve: all
    - expect: { A: { hand: [Merfolk of the Pearl Trident], battlefield: 4 } }

- name: 'Shivan Reef: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Shivan Reef], hand: [Sol Ring, Raging Goblin] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Raging Goblin
    - expect: { A: { life: 19 }, stack: [Raging Goblin] }

- name: 'Battlefield Forge: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Battlefield Forge], hand: [Sol Ring, Savannah Lions] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Savannah Lions
    - expect: { A: { life: 19 }, stack: [Savannah Lions] }

- name: 'Underground River: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Underground River], hand: [Sol Ring, Vampire of the Dire Moon] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Vampire of the Dire Moon
    - expect: { A: { life: 19 }, stack: [Vampire of the Dire Moon] }

- name: 'Caves of Koilos: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Caves of Koilos], hand: [Sol Ring, Vampire of the Dire Moon] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Vampire of the Dire Moon
    - expect: { A: { life: 19 }, stack: [Vampire of the Dire Moon] }

- name: 'Sulfurous Springs: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Sulfurous Springs], hand: [Sol Ring, Raging Goblin] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Raging Goblin
    - expect: { A: { life: 19 }, stack: [Raging Goblin] }

- name: 'Brushland: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Brushland], hand: [Sol Ring, Savannah Lions] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Savannah Lions
    - expect: { A: { life: 19 }, stack: [Savannah Lions] }

- name: 'Adarkar Wastes: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Adarkar Wastes], hand: [Sol Ring, Merfolk of the Pearl Trident] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Merfolk of the Pearl Trident
    - expect: { A: { life: 19 }, stack: [Merfolk of the Pearl Trident] }

- name: 'Sulfur Falls: it looks for a land type among your own lands, basic or not'
  setup:
    A: { hand: [Sulfur Falls, Plateau] }
    B: { battlefield: [Island] }
  steps:
    - fork: it comes first
      do:
        - play: Sulfur Falls
        - expect: { cards: { Sulfur Falls: { tapped: true } } }
    - play: Plateau
    - goto: { turn: 3, step: main1 }
    - play: Sulfur Falls
    - expect: { cards: { Sulfur Falls: { tapped: false } } }

- name: 'Drowned Catacomb: it looks for a land type among your own lands, basic or not'
  setup:
    A: { hand: [Drowned Catacomb, Scrubland] }
    B: { battlefield: [Island] }
  steps:
    - fork: it comes first
      do:
        - play: Drowned Catacomb
        - expect: { cards: { Drowned Catacomb: { tapped: true } } }
    - play: Scrubland
    - goto: { turn: 3, step: main1 }
    - play: Drowned Catacomb
    - expect: { cards: { Drowned Catacomb: { tapped: false } } }

- name: 'Glacial Fortress: it looks for a land type among your own lands, basic or not'
  setup:
    A: { hand: [Glacial Fortress, Underground Sea] }
    B: { battlefield: [Plains] }
  steps:
    - fork: it comes first
      do:
        - play: Glacial Fortress
        - expect: { cards: { Glacial Fortress: { tapped: true } } }
    - play: Underground Sea
    - goto: { turn: 3, step: main1 }
    - play: Glacial Fortress
    - expect: { cards: { Glacial Fortress: { tapped: false } } }

- name: 'Clifftop Retreat: it looks for a land type among your own lands, basic or not'
  setup:
    A: { hand: [Clifftop Retreat, Tundra] }
    B: { battlefield: [Mountain] }
  steps:
    - fork: it comes first
      do:
        - play: Clifftop Retreat
        - expect: { cards: { Clifftop Retreat: { tapped: true } } }
    - play: Tundra
    - goto: { turn: 3, step: main1 }
    - play: Clifftop Retreat
    - expect: { cards: { Clifftop Retreat: { tapped: false } } }

- name: 'Dragonskull Summit: it looks for a land type among your own lands, basic or not'
  setup:
    A: { hand: [Dragonskull Summit, Plateau] }
    B: { battlefield: [Swamp] }
  steps:
    - fork: it comes first
      do:
        - play: Dragonskull Summit
        - expect: { cards: { Dragonskull Summit: { tapped: true } } }
    - play: Plateau
    - goto: { turn: 3, step: main1 }
    - play: Dragonskull Summit
    - expect: { cards: { Dragonskull Summit: { tapped: false } } }

- name: 'Isolated Chapel: it looks for a land type among your own lands, basic or not'
  setup:
    A: { hand: [Isolated Chapel, Underground Sea] }
    B: { battlefield: [Plains] }
  steps:
    - fork: it comes first
      do:
        - play: Isolated Chapel
        - expect: { cards: { Isolated Chapel: { tapped: true } } }
    - play: Underground Sea
    - goto: { turn: 3, step: main1 }
    - play: Isolated Chapel
    - expect: { cards: { Isolated Chapel: { tapped: false } } }

- name: 'Hinterland Harbor: it looks for a land type among your own lands, basic or not'
  setup:
    A: { hand: [Hinterland Harbor, Tundra] }
    B: { battlefield: [Forest] }
  steps:
    - fork: it comes first
      do:
        - play: Hinterland Harbor
        - expect: { cards: { Hinterland Harbor: { tapped: true } } }
    - play: Tundra
    - goto: { turn: 3, step: main1 }
    - play: Hinterland Harbor
    - expect: { cards: { Hinterland Harbor: { tapped: false } } }

- name: 'Prairie Stream: a land with basic types is not a basic land'
  setup:
    A: { battlefield: [Plains, Tundra], hand: [Prairie Stream, Swamp] }
  steps:
    - fork: one basic land
      do:
        - play: Prairie Stream
        - expect: { cards: { Prairie Stream: { tapped: true } } }
    - play: Swamp
    - goto: { turn: 3, step: main1 }
    - play: Prairie Stream
    - expect: { cards: { Prairie Stream: { tapped: false } } }

- name: 'Sunken Hollow: a land with basic types is not a basic land'
  setup:
    A: { battlefield: [Island, Underground Sea], hand: [Sunken Hollow, Plains] }
  steps:
    - fork: one basic land
      do:
        - play: Sunken Hollow
        - expect: { cards: { Sunken Hollow: { tapped: true } } }
    - play: Plains
    - goto: { turn: 3, step: main1 }
    - play: Sunken Hollow
    - expect: { cards: { Sunken Hollow: { tapped: false } } }

- name: 'Smoldering Marsh: a land with basic types is not a basic land'
  setup:
    A: { battlefield: [Swamp, Badlands], hand: [Smoldering Marsh, Plains] }
  steps:
    - fork: one basic land
      do:
        - play: Smoldering Marsh
        - expect: { cards: { Smoldering Marsh: { tapped: true } } }
    - play: Plains
    - goto: { turn: 3, step: main1 }
    - play: Smoldering Marsh
    - expect: { cards: { Smoldering Marsh: { tapped: false } } }

- name: 'Cinder Glade: a land with basic types is not a basic land'
  setup:
    A: { battlefield: [Mountain, Taiga], hand: [Cinder Glade, Plains] }
  steps:
    - fork: one basic land
      do:
        - play: Cinder Glade
        - expect: { cards: { Cinder Glade: { tapped: true } } }
    - play: Plains
    - goto: { turn: 3, step: main1 }
    - play: Cinder Glade
    - expect: { cards: { Cinder Glade: { tapped: false } } }

- name: 'Canopy Vista: a land with basic types is not a basic land'
  setup:
    A: { battlefield: [Forest, Savannah], hand: [Canopy Vista, Island] }
  steps:
    - fork: one basic land
      do:
        - play: Canopy Vista
        - expect: { cards: { Canopy Vista: { tapped: true } } }
    - play: Island
    - goto: { turn: 3, step: main1 }
    - play: Canopy Vista
    - expect: { cards: { Canopy Vista: { tapped: false } } }

- name: "Command Tower: it makes only the commander's colours"
  setup:
    A:
      {
        command: ['Isamaru, Hound of Konda'],
        battlefield: [Command Tower],
        hand: [Llanowar Elves, Savannah Lions],
      }
  steps:
    - illegal: { cast: Llanowar Elves }
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { battlefield: [Command Tower, Savannah Lions] } }

- name: "Exotic Orchard: it makes an opponent's colours, never colourless"
  setup:
    A: { battlefield: [Exotic Orchard], hand: [Savannah Lions, Spatial Contortion], mana: '{G}' }
    B: { battlefield: [{ card: Plains, tapped: true }, Wastes, Grizzly Bears] }
  steps:
    - illegal: { cast: Spatial Contortion, targets: [Grizzly Bears] }
    - cast: Savannah Lions
    - resolve: all
    - expect: { cards: { Savannah Lions: { zone: battlefield } }, A: { mana: '{G}' } }

- name: 'Otawara, Soaring City: two legends take two off the channel cost'
  setup:
    A:
      {
        hand: ['Otawara, Soaring City'],
        mana: '{U}{C}',
        battlefield: ['Isamaru, Hound of Konda', Tymna the Weaver],
      }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - { activate: 'Otawara, Soaring City', targets: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { graveyard: ['Otawara, Soaring City'] }, B: { hand: [Grizzly Bears] } }

- name: 'Multiversal Passage: it has the chosen type and its mana'
  setup:
    A: { hand: [Multiversal Passage, Raging Goblin, Llanowar Elves] }
  steps:
    - { play: Multiversal Passage, answers: [Mountain, true] }
    - illegal: { cast: Llanowar Elves }
    - cast: Raging Goblin
    - resolve: all
    - expect:
        { A: { life: 18 }, cards: { Multiversal Passage: { is: [Mountain], isNot: [Basic] } } }

- name: 'Boseiju, Who Endures: the victim may fetch a nonbasic land with a basic type'
  setup:
    A: { hand: ['Boseiju, Who Endures'], mana: '{G}', battlefield: ['Isamaru, Hound of Konda'] }
    B: { battlefield: [Sol Ring, Forest], library: [Tundra, Wastes] }
  steps:
    - illegal: { activate: 'Boseiju, Who Endures', targets: [Forest] }
    - answer: { B: [true, Tundra] }
    - { activate: 'Boseiju, Who Endures', targets: [Sol Ring] }
    - resolve: all
    - expect:
        {
          A: { graveyard: ['Boseiju, Who Endures'] },
          B: { graveyard: [Sol Ring] },
          cards: { Tundra: { tapped: false, controller: B } },
        }

- name: 'Prismatic Vista: any basic land comes untapped'
  setup:
    A: { battlefield: [Prismatic Vista], library: [Tundra, Wastes, Forest] }
  steps:
    - { activate: Prismatic Vista, answers: [Wastes] }
    - resolve: all
    - expect: { A: { life: 19, battlefield: [Wastes] }, cards: { Wastes: { tapped: false } } }

- name: "Path of Ancestry: a creature of the commander's type scries"
  setup:
    A:
      {
        command: ['Isamaru, Hound of Konda'],
        battlefield: [Path of Ancestry],
        hand: [Selfless Savior, Savannah Lions],
        library: [Grizzly Bears, Hill Giant],
      }
  steps:
    - fork: a Cat does not
      do:
        - cast: Savannah Lions
        - expect: { stack: 1 }
    - { cast: Selfless Savior, answers: [Grizzly Bears] }
    - resolve: all
    - expect: { A: { library: [Hill Giant] } }

- name: 'Bojuka Bog: only the chosen graveyard goes'
  setup:
    A: { hand: [Bojuka Bog], graveyard: [Shock] }
    B: { graveyard: [Grizzly Bears, Forest] }
  steps:
    - { play: Bojuka Bog, answers: [B] }
    - resolve: all
    - expect:
        {
          A: { graveyard: [Shock] },
          B: { exile: [Grizzly Bears, Forest] },
          cards: { Bojuka Bog: { tapped: true } },
        }

- name: 'Arena of Glory: both creatures it pays for have haste, and it misses an untap'
  setup:
    A: { battlefield: [Arena of Glory], mana: '{R}', hand: [2 Goblin Motivator] }
  steps:
    - { activate: Arena of Glory, ability: '{R}, {T}' }
    - cast: Goblin Motivator
    - resolve: all
    - cast: Goblin Motivator
    - resolve: all
    - attack: [Goblin Motivator, Goblin Motivator]
    - goto: { turn: 3, step: main1 }
    - expect: { B: { life: 18 }, cards: { Arena of Glory: { tapped: true } } }

- name: 'Terramorphic Expanse: the land is tapped and no life is paid'
  setup:
    A: { battlefield: [Terramorphic Expanse], library: [Forest, Island] }
  steps:
    - { activate: Terramorphic Expanse, answers: [Island] }
    - resolve: all
    - expect:
        { A: { life: 20, graveyard: [Terramorphic Expanse] }, cards: { Island: { tapped: true } } }

- name: 'Cavern of Souls: a creature paid with its coloured mana survives a counter'
  setup:
    A:
      {
        battlefield: [{ card: Cavern of Souls, chosen: Elf }],
        hand: [Llanowar Elves, Savannah Lions],
      }
    B: { mana: '{U}{U}', hand: [Counterspell] }
  steps:
    - illegal: { cast: Savannah Lions }
    - cast: Llanowar Elves
    - { by: B, cast: Counterspell, targets: [Llanowar Elves] }
    - resolve: all
    - expect:
        { A: { battlefield: [Cavern of Souls, Llanowar Elves] }, B: { graveyard: [Counterspell] } }

- name: 'Breeding Pool: paying life does not untap one that an effect puts in tapped'
  setup:
    A: { mana: '{G}{G}', hand: [Farseek], library: [Breeding Pool] }
  steps:
    - { cast: Farseek, answers: [Breeding Pool, true] }
    - resolve: all
    - expect: { A: { life: 18 }, cards: { Breeding Pool: { tapped: true } } }

- name: 'Temple of the False God: it counts itself as the fifth land'
  setup:
    A: { battlefield: [Temple of the False God, 3 Wastes], hand: [Forest] }
  steps:
    - illegal: { activate: Temple of the False God }
    - play: Forest
    - activate: Temple of the False God
    - expect: { A: { mana: '{C}{C}' } }

- name: 'Mistrise Village: only the next spell is protected'
  setup:
    A: { battlefield: [Mistrise Village], mana: '{U}{R}{R}', hand: [Shock, Lightning Bolt] }
    B: { mana: '{U}{U}{U}{U}', hand: [2 Counterspell] }
  steps:
    - activate: Mistrise Village
    - resolve: all
    - { cast: Shock, targets: [B] }
    - { by: B, cast: Counterspell, targets: [Shock] }
    - resolve: all
    - { cast: Lightning Bolt, targets: [B] }
    - { by: B, cast: Counterspell, targets: [Lightning Bolt] }
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'Wasteland: it cannot hit a basic land'
  setup:
    A: { battlefield: [Wasteland] }
    B: { battlefield: [Forest, Tundra] }
  steps:
    - illegal: { activate: Wasteland, targets: [Forest] }
    - { activate: Wasteland, targets: [Tundra] }
    - resolve: all
    - expect: { A: { graveyard: [Wasteland] }, B: { battlefield: [Forest] } }

- name: 'Mystic Sanctuary: three other Islands bring back a spell'
  setup:
    A:
      {
        battlefield: [2 Island, Tundra],
        hand: [Mystic Sanctuary],
        graveyard: [Shock, Grizzly Bears],
      }
  steps:
    - { play: Mystic Sanctuary, answers: [Shock, true] }
    - resolve: all
    - expect:
        {
          A: { library: [Shock], graveyard: [Grizzly Bears] },
          cards: { Mystic Sanctuary: { tapped: false } },
        }

- name: "Starting Town: the second player's third turn is early enough, the fourth is not"
  setup:
    B: { hand: [Starting Town] }
  steps:
    - goto: { turn: 6, step: main1 }
    - fork: the fourth turn
      do:
        - goto: { turn: 8, step: main1 }
        - { by: B, play: Starting Town }
        - expect: { cards: { Starting Town: { tapped: true } } }
    - { by: B, play: Starting Town }
    - expect: { cards: { Starting Town: { tapped: false } } }

- name: 'Reliquary Tower: nine cards stay in hand'
  setup:
    A: { battlefield: [Reliquary Tower], hand: [9 Forest] }
  steps:
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { hand: 9, graveyard: 0 } }

- name: 'Eiganjo, Seat of the Empire: it hits a creature only in combat'
  setup:
    active: B
    A: { hand: ['Eiganjo, Seat of the Empire'], battlefield: [3 Plains] }
    B: { battlefield: [Serra Angel] }
  steps:
    - illegal: { by: A, activate: 'Eiganjo, Seat of the Empire', targets: [Serra Angel] }
    - attack: [Serra Angel]
    - { by: A, activate: 'Eiganjo, Seat of the Empire', targets: [Serra Angel] }
    - resolve: all
    - expect: { B: { graveyard: [Serra Angel] }, A: { graveyard: ['Eiganjo, Seat of the Empire'] } }

- name: 'Fabled Passage: the found land counts toward four, the Passage does not'
  setup:
    A: { battlefield: [Fabled Passage, 2 Wastes], hand: [Island], library: [Forest] }
  steps:
    - fork: three lands
      do:
        - { activate: Fabled Passage, answers: [Forest] }
        - resolve: all
        - expect: { cards: { Forest: { tapped: true } } }
    - play: Island
    - { activate: Fabled Passage, answers: [Forest] }
    - resolve: all
    - expect: { cards: { Forest: { tapped: false } } }

- name: 'City of Traitors: a land that is put in does not cost it'
  setup:
    A:
      {
        battlefield: [City of Traitors],
        mana: '{G}{G}',
        hand: [Rampant Growth, Island],
        library: [Forest],
      }
  steps:
    - { cast: Rampant Growth, pay: [], answers: [Forest] }
    - resolve: all
    - expect: { A: { battlefield: [City of Traitors, Forest] } }
    - play: Island
    - resolve: all
    - expect: { A: { battlefield: [Forest, Island] } }

- name: 'Myriad Landscape: it finds a matching pair'
  setup:
    A: { battlefield: [Myriad Landscape], mana: '{C}{C}', library: [2 Forest, Island] }
  steps:
    - { activate: Myriad Landscape, answers: [[Forest, Forest]] }
    - resolve: all
    - expect:
        {
          A: { battlefield: [Forest, Forest], library: [Island] },
          cards: { Forest: { tapped: true } },
        }

- name: 'Takenuma, Abandoned Mire: it may take back a card it just milled'
  setup:
    A:
      {
        hand: ['Takenuma, Abandoned Mire'],
        mana: '{B}{B}{B}{B}',
        library: [Forest, Grizzly Bears, Shock, Island],
      }
  steps:
    - activate: 'Takenuma, Abandoned Mire'
    - resolve: all
    - expect:
        { A: { hand: [Grizzly Bears], graveyard: ['Takenuma, Abandoned Mire', Forest, Shock] } }

- name: 'Ash Barrens: cycling finds a basic land and draws nothing'
  setup:
    A: { hand: [Ash Barrens], mana: '{C}', library: [Grizzly Bears, Forest, Island] }
  steps:
    - { activate: Ash Barrens, answers: [Island] }
    - resolve: all
    - expect: { A: { hand: [Island], graveyard: [Ash Barrens], library: 2 } }

- name: 'Riverglide Pathway: the back face makes red only'
  setup:
    A: { hand: [Riverglide Pathway, Raging Goblin, Merfolk of the Pearl Trident] }
  steps:
    - play: Lavaglide Pathway
    - illegal: { cast: Merfolk of the Pearl Trident }
    - cast: Raging Goblin
    - resolve: all
    - expect: { A: { battlefield: [Lavaglide Pathway, Raging Goblin] } }

- name: 'Cori Mountain Monastery: the card waits until your next turn is over'
  setup:
    A: { battlefield: [Cori Mountain Monastery, 4 Mountain], library: [Shock, 5 Wastes] }
  steps:
    - activate: Cori Mountain Monastery
    - resolve: all
    - fork: too late
      do:
        - goto: { turn: 4, step: upkeep }
        - illegal: { cast: Shock, targets: [B], by: A }
    - goto: { turn: 3, step: end }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - expect: { B: { life: 18 } }

- name: 'Gemstone Caverns: only the one with a luck counter makes colours'
  setup:
    A: { battlefield: [Gemstone Caverns], hand: [Llanowar Elves] }
    B:
      {
        battlefield: [{ card: Gemstone Caverns, counters: { luck: 1 } }, Grizzly Bears],
        hand: [Giant Growth],
      }
  steps:
    - illegal: { cast: Llanowar Elves }
    - { by: B, cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 5/5 } } }

- name: 'Opal Palace: the cast that it pays for counts too'
  setup:
    A: { command: ['Isamaru, Hound of Konda'], battlefield: [Opal Palace, Wastes] }
  steps:
    - cast: 'Isamaru, Hound of Konda'
    - resolve: all
    - expect: { cards: { 'Isamaru, Hound of Konda': { pt: 3/3, counters: { '+1/+1': 1 } } } }

- name: "Agna Qel'a: the drawn card may be the one discarded"
  setup:
    A:
      {
        battlefield: [Island],
        mana: '{U}{U}',
        hand: [Agna Qel'a, Grizzly Bears],
        library: [Hill Giant],
      }
  steps:
    - play: Agna Qel'a
    - { activate: Agna Qel'a, answers: [Hill Giant] }
    - resolve: all
    - expect: { A: { hand: [Grizzly Bears], graveyard: [Hill Giant] } }

- name: 'Sokenzan, Crucible of Defiance: the Spirits have haste for this turn only'
  setup:
    A: { hand: ['Sokenzan, Crucible of Defiance'], mana: '{R}{R}{R}{R}' }
  steps:
    - activate: 'Sokenzan, Crucible of Defiance'
    - resolve: all
    - attack: [Spirit, Spirit]
    - goto: { turn: 2, step: upkeep }
    - expect: { B: { life: 18 }, cards: { Spirit: { lacks: [haste], isNot: [red] } } }

- name: "Rogue's Passage: it is too late once the creature is blocked"
  setup:
    A: { battlefield: [Rogue's Passage, 4 Wastes, Hill Giant] }
    B: { battlefield: [Grizzly Bears] }
  steps:
    - fork: in time
      do:
        - { activate: Rogue's Passage, targets: [Hill Giant] }
        - resolve: all
        - attack: [Hill Giant]
        - illegal: { block: { Grizzly Bears: Hill Giant } }
    - attack: [Hill Giant]
    - block: { Grizzly Bears: Hill Giant }
    - { activate: Rogue's Passage, targets: [Hill Giant] }
    - resolve: all
    - goto: main2
    - expect: { B: { life: 20, graveyard: [Grizzly Bears] } }

- name: 'Field of Ruin: everyone searches even if the land survives'
  setup:
    A: { battlefield: [Field of Ruin], mana: '{C}{C}', library: [Forest] }
    B: { battlefield: [Darksteel Citadel], library: [Island] }
  steps:
    - answer: { B: [Island] }
    - { activate: Field of Ruin, targets: [Darksteel Citadel], answers: [Forest] }
    - resolve: all
    - expect: { A: { battlefield: [Forest] }, B: { battlefield: [Darksteel Citadel, Island] } }

- name: 'Fiery Islet: its mana costs life, its card does not'
  setup:
    A: { battlefield: [Fiery Islet], hand: [Raging Goblin], mana: '{C}' }
  steps:
    - fork: a card
      do:
        - activate: Fiery Islet
        - resolve: all
        - expect: { A: { life: 20, hand: 2, graveyard: [Fiery Islet] } }
    - cast: Raging Goblin
    - resolve: all
    - expect: { A: { life: 19 } }

- name: 'Cascade Bluffs: it turns red into two blue, but not green'
  setup:
    A: { battlefield: [Cascade Bluffs, Forest], hand: [Mountain, Lord of Atlantis] }
  steps:
    - illegal: { cast: Lord of Atlantis }
    - play: Mountain
    - cast: Lord of Atlantis
    - resolve: all
    - expect: { cards: { Forest: { tapped: false }, Lord of Atlantis: { pt: 2/2 } } }

- name: 'Talon Gates of Madara: it enters from hand at instant speed and saves a creature'
  setup:
    active: B
    stack: [{ card: Shock, targets: [Grizzly Bears] }]
    A: { battlefield: [Grizzly Bears], hand: [Talon Gates of Madara], mana: '{C}{C}{C}{C}' }
  steps:
    - { by: A, activate: Talon Gates of Madara, ability: '{4}', answers: [Grizzly Bears] }
    - resolve: all
    - goto: { turn: 2, step: main1 }
    - expect:
        {
          A: { graveyard: [] },
          cards: { Grizzly Bears: { damage: 0 }, Talon Gates of Madara: { zone: battlefield } },
        }

- name: 'Ba Sing Se: the earthbent land comes back tapped'
  setup:
    A: { battlefield: [Ba Sing Se, Wastes], mana: '{G}{G}{G}{R}', hand: [Shock] }
  steps:
    - { activate: Ba Sing Se, targets: [Wastes], pay: [], answers: [green] }
    - resolve: all
    - expect: { cards: { Wastes: { pt: 2/2, has: [haste] } } }
    - { cast: Shock, targets: [Wastes] }
    - resolve: all
    - expect: { cards: { Wastes: { tapped: true, isNot: [Creature] } } }

- name: "Urza's Cave: it finds a nonbasic land"
  setup:
    A: { battlefield: [Urza's Cave], mana: '{C}{C}{C}', library: [Tundra, Forest] }
  steps:
    - { activate: Urza's Cave, answers: [Tundra] }
    - resolve: all
    - expect: { A: { battlefield: [Tundra] }, cards: { Tundra: { tapped: true } } }

- name: 'Crystal Vein: it is sacrificed only for the second mana'
  setup:
    A: { battlefield: [Crystal Vein], hand: [Sol Ring, Mind Stone] }
  steps:
    - fork: one mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { graveyard: [] } }
    - cast: Mind Stone
    - resolve: all
    - expect: { A: { graveyard: [Crystal Vein], battlefield: [Mind Stone] } }

- name: "Yavimaya, Cradle of Growth: every land taps for green, an opponent's too"
  setup:
    A: { battlefield: ['Yavimaya, Cradle of Growth'], hand: [Llanowar Elves] }
    B: { battlefield: [Island], hand: [Giant Growth] }
  steps:
    - cast: Llanowar Elves
    - resolve: all
    - { by: B, cast: Giant Growth, targets: [Llanowar Elves] }
    - resolve: all
    - expect: { cards: { Llanowar Elves: { pt: 4/4 }, Island: { is: [Island, Forest] } } }

- name: 'Ghost Quarter: aimed at itself it finds nothing'
  setup:
    A: { battlefield: [Ghost Quarter], library: [Forest] }
    B: { battlefield: [Island], library: [Swamp] }
  steps:
    - fork: another land
      do:
        - answer: { B: [true, Swamp] }
        - { activate: Ghost Quarter, targets: [Island] }
        - resolve: all
        - expect: { B: { battlefield: [Swamp] } }
    - { activate: Ghost Quarter, targets: [Ghost Quarter] }
    - resolve: all
    - expect: { A: { battlefield: [], library: [Forest] } }

- name: "Urza's Tower: three mana only with the full set"
  setup:
    A: { battlefield: [Urza's Tower, Urza's Mine], hand: [Urza's Power Plant] }
  steps:
    - fork: two of them
      do:
        - activate: Urza's Tower
        - expect: { A: { mana: '{C}' } }
    - play: Urza's Power Plant
    - activate: Urza's Tower
    - expect: { A: { mana: '{C}{C}{C}' } }

- name: "Urza's Mine: two mana only with the full set"
  setup:
    A: { battlefield: [Urza's Mine, Urza's Tower], hand: [Urza's Power Plant] }
  steps:
    - fork: two of them
      do:
        - activate: Urza's Mine
        - expect: { A: { mana: '{C}' } }
    - play: Urza's Power Plant
    - activate: Urza's Mine
    - expect: { A: { mana: '{C}{C}' } }

- name: "Urza's Power Plant: an opponent's land does not complete the set"
  setup:
    A: { battlefield: [Urza's Power Plant, Urza's Tower], hand: [Urza's Mine] }
    B: { battlefield: [Urza's Mine] }
  steps:
    - fork: two of them
      do:
        - activate: Urza's Power Plant
        - expect: { A: { mana: '{C}' } }
    - play: Urza's Mine
    - activate: Urza's Power Plant
    - expect: { A: { mana: '{C}{C}' } }

- name: 'Den of the Bugbear: animated twice it makes two Goblins'
  strict: false
  setup:
    A: { battlefield: [Den of the Bugbear], mana: '{R}{R}{R}{R}{R}{R}{R}{R}' }
  steps:
    - { activate: Den of the Bugbear, pay: [] }
    - resolve: all
    - { activate: Den of the Bugbear, pay: [] }
    - resolve: all
    - attack: [Den of the Bugbear]
    - resolve: all
    - goto: main2
    - expect: { B: { life: 15 }, A: { battlefield: { Goblin Token: 2 } } }

- name: 'Vault of Whispers: artifact removal destroys it'
  setup:
    A: { battlefield: [Vault of Whispers] }
    B: { mana: '{R}{R}', hand: [Shatter] }
  steps:
    - { by: B, cast: Shatter, targets: [Vault of Whispers] }
    - activate: Vault of Whispers
    - resolve: all
    - expect: { A: { graveyard: [Vault of Whispers], mana: '{B}' } }

- name: 'Abandoned Air Temple: only your creatures grow'
  setup:
    A: { battlefield: [Abandoned Air Temple, Grizzly Bears], mana: '{W}{W}{W}{W}' }
    B: { battlefield: [Hill Giant] }
  steps:
    - activate: Abandoned Air Temple
    - resolve: all
    - expect: { cards: { Grizzly Bears: { pt: 3/3 }, Hill Giant: { pt: 3/3 } } }

- name: 'Swarmyard: it saves a Spider and no Bear'
  setup:
    A: { battlefield: [Swarmyard, Giant Spider, Grizzly Bears] }
    B: { mana: '{B}{B}{B}', hand: [Murder] }
  steps:
    - illegal: { activate: Swarmyard, targets: [Grizzly Bears] }
    - { activate: Swarmyard, targets: [Giant Spider] }
    - resolve: all
    - { by: B, cast: Murder, targets: [Giant Spider] }
    - resolve: all
    - expect: { cards: { Giant Spider: { tapped: true } } }

- name: 'Secluded Courtyard: its colour pays for an ability of the chosen type'
  setup:
    A:
      {
        battlefield: [{ card: Secluded Courtyard, chosen: Dragon }, Shivan Dragon],
        hand: [Raging Goblin],
      }
  steps:
    - illegal: { cast: Raging Goblin }
    - activate: Shivan Dragon
    - resolve: all
    - expect: { cards: { Shivan Dragon: { pt: 6/5 } } }

- name: 'Shifting Woodland: with delirium it copies a card for the turn'
  setup:
    A:
      {
        battlefield: [Shifting Woodland],
        mana: '{G}{G}{G}{G}{R}',
        graveyard: [Craw Wurm, Forest, Sol Ring],
        hand: [Shock],
      }
  steps:
    - illegal: { activate: Shifting Woodland, targets: [Craw Wurm] }
    - { cast: Shock, targets: [B] }
    - resolve: all
    - { activate: Shifting Woodland, targets: [Craw Wurm], pay: [] }
    - resolve: all
    - expect: { A: { battlefield: [Craw Wurm] }, cards: { Craw Wurm: { pt: 6/4, isNot: [Land] } } }
    - goto: { turn: 2, step: upkeep }
    - expect: { A: { battlefield: [Shifting Woodland] } }

- name: 'Lazotep Quarry: it is its own Desert and makes a black 4/4'
  setup:
    A:
      {
        battlefield: [Lazotep Quarry],
        mana: '{C}{C}{C}{C}',
        graveyard: [Grizzly Bears, Hill Giant],
      }
  steps:
    - illegal: { activate: Lazotep Quarry, targets: [Hill Giant], x: 2 }
    - { activate: Lazotep Quarry, targets: [Grizzly Bears], x: 2 }
    - resolve: all
    - expect:
        {
          A: { exile: [Grizzly Bears], graveyard: [Hill Giant, Lazotep Quarry] },
          cards:
            { Grizzly Bears: { token: true, pt: 4/4, is: [black, Zombie], isNot: [green, Bear] } },
        }

- name: 'Golgari Rot Farm: alone it returns itself'
  setup:
    A: { hand: [Golgari Rot Farm] }
  steps:
    - play: Golgari Rot Farm
    - resolve: all
    - expect: { A: { hand: [Golgari Rot Farm], battlefield: [] } }

- name: 'Boros Garrison: it returns another land and later makes two colours'
  setup:
    A: { hand: [Boros Garrison], battlefield: [Forest] }
  steps:
    - { play: Boros Garrison, answers: [Forest] }
    - resolve: all
    - expect: { A: { hand: [Forest] }, cards: { Boros Garrison: { tapped: true } } }
    - goto: { turn: 3, step: main1 }
    - activate: Boros Garrison
    - expect: { A: { mana: '{W}{R}' } }

- name: 'Hall of Storm Giants: the Giant has ward'
  setup:
    A: { battlefield: [Hall of Storm Giants], mana: '{U}{U}{U}{U}{U}{U}' }
    B: { mana: '{B}{B}{B}', hand: [Murder] }
  steps:
    - { activate: Hall of Storm Giants, pay: [] }
    - resolve: all
    - { by: B, cast: Murder, targets: [Hall of Storm Giants] }
    - resolve: all
    - expect:
        {
          cards: { Hall of Storm Giants: { pt: 7/7, is: [Land, blue] } },
          B: { graveyard: [Murder] },
        }

- name: 'Demolition Field: both players replace their land'
  setup:
    A: { battlefield: [Demolition Field], mana: '{C}{C}', library: [Forest] }
    B: { battlefield: [Tundra], library: [Island] }
  steps:
    - answer: { B: [true, Island] }
    - { activate: Demolition Field, targets: [Tundra], answers: [true, Forest] }
    - resolve: all
    - expect:
        {
          A: { battlefield: [Forest] },
          B: { battlefield: [Island] },
          cards: { Forest: { tapped: false } },
        }

- name: 'Unclaimed Territory: its colour is for the chosen type alone'
  setup:
    A: { hand: [Unclaimed Territory, Llanowar Elves, Savannah Lions, Giant Growth] }
  steps:
    - { play: Unclaimed Territory, answers: [Elf] }
    - illegal: { cast: Savannah Lions }
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { battlefield: [Unclaimed Territory, Llanowar Elves] } }

- name: 'Eldrazi Temple: the double mana is for Eldrazi'
  setup:
    A: { battlefield: [Eldrazi Temple], hand: [Mind Stone, Endless One] }
  steps:
    - illegal: { cast: Mind Stone }
    - { cast: Endless One, x: 2 }
    - resolve: all
    - expect: { cards: { Endless One: { pt: 2/2 } } }

- name: 'Escape Tunnel: a creature pumped afterwards stays unblockable'
  setup:
    A:
      { battlefield: [Escape Tunnel, Grizzly Bears, Hill Giant], mana: '{G}', hand: [Giant Growth] }
    B: { battlefield: [Craw Wurm] }
  steps:
    - illegal:
        {
          activate: Escape Tunnel,
          targets: [Hill Giant],
          ability: '{T}, Sacrifice this land: Target',
        }
    - {
        activate: Escape Tunnel,
        targets: [Grizzly Bears],
        ability: '{T}, Sacrifice this land: Target',
      }
    - resolve: all
    - { cast: Giant Growth, targets: [Grizzly Bears] }
    - resolve: all
    - attack: [Grizzly Bears]
    - illegal: { block: { Craw Wurm: Grizzly Bears } }
    - goto: main2
    - expect: { B: { life: 15 } }

- name: "Echoing Deeps: it copies a land in an opponent's graveyard"
  setup:
    A: { hand: [Echoing Deeps] }
    B: { graveyard: [Tundra] }
  steps:
    - { play: Echoing Deeps, answers: [true, Tundra] }
    - expect: { cards: { Tundra: { controller: A, tapped: true, is: [Cave, Plains, Island] } } }

- name: 'Maze of Ith: an untapped attacker is stopped too'
  setup:
    active: B
    A: { battlefield: [Maze of Ith] }
    B: { battlefield: [Serra Angel] }
  steps:
    - attack: [Serra Angel]
    - { by: A, activate: Maze of Ith, targets: [Serra Angel] }
    - resolve: all
    - expect: { cards: { Serra Angel: { attacking: true } } }
    - goto: main2
    - expect: { A: { life: 20 } }

- name: 'Seat of the Synod: it is played as a land and counts as an artifact'
  setup:
    A: { hand: [Seat of the Synod, Frogmite], mana: '{C}{C}' }
  steps:
    - illegal: { cast: Frogmite }
    - play: Seat of the Synod
    - cast: Frogmite
    - resolve: all
    - expect: { A: { battlefield: [Seat of the Synod, Frogmite] } }

- name: 'Port Town: a nonbasic Plains may be shown'
  setup:
    A: { hand: [Port Town, Savannah] }
  steps:
    - fork: nothing is shown
      do:
        - { play: Port Town, answers: [false] }
        - expect: { cards: { Port Town: { tapped: true } } }
    - { play: Port Town, answers: [true, Savannah] }
    - expect: { cards: { Port Town: { tapped: false } }, A: { hand: [Savannah] } }

- name: 'Karakas: only a legend is returned'
  setup:
    A: { battlefield: [Karakas] }
    B: { battlefield: ['Isamaru, Hound of Konda', Grizzly Bears] }
  steps:
    - illegal: { activate: Karakas, targets: [Grizzly Bears] }
    - { activate: Karakas, targets: ['Isamaru, Hound of Konda'] }
    - resolve: all
    - expect: { B: { hand: ['Isamaru, Hound of Konda'] } }

- name: 'Fountainport: it makes a Fish and later trades it for a card'
  setup:
    A: { battlefield: [Fountainport, 3 Wastes] }
  steps:
    - { activate: Fountainport, ability: '{3}' }
    - resolve: all
    - expect: { A: { life: 19 }, cards: { Fish: { pt: 1/1 } } }
    - goto: { turn: 2, step: upkeep }
    - goto: { turn: 3, step: upkeep }
    - { activate: Fountainport, ability: '{2}' }
    - resolve: all
    - expect: { A: { hand: 1, battlefield: 4 } }

- name: 'Command Beacon: of two partners it takes one'
  setup:
    A: { battlefield: [Command Beacon], command: ['Rograkh, Son of Rohgahh', Tymna the Weaver] }
  steps:
    - { activate: Command Beacon, answers: [Tymna the Weaver, false] }
    - resolve: all
    - expect: { A: { hand: [Tymna the Weaver], command: 1 } }

- name: 'Temple of Silence: it comes tapped and scries'
  setup:
    A: { hand: [Temple of Silence], library: [Grizzly Bears, Hill Giant] }
  steps:
    - { play: Temple of Silence, answers: [Grizzly Bears] }
    - resolve: all
    - expect:
        {
          A: { library: [Hill Giant, Grizzly Bears] },
          cards: { Temple of Silence: { tapped: true } },
        }

- name: 'Flagstones of Trokair: the legend rule sets it off'
  setup:
    A:
      {
        battlefield: [Flagstones of Trokair],
        hand: [Flagstones of Trokair],
        library: [Tundra, Forest],
      }
  steps:
    - { play: Flagstones of Trokair, answers: [Flagstones of Trokair, true, Tundra] }
    - resolve: all
    - expect:
        { A: { battlefield: [Flagstones of Trokair, Tundra] }, cards: { Tundra: { tapped: true } } }

- name: 'Tectonic Edge: the lands are counted on activation only'
  setup:
    A: { battlefield: [2 Tectonic Edge], mana: '{C}{C}' }
    B: { battlefield: [Tundra, Bayou, 2 Forest] }
  steps:
    - fork: one after the other
      do:
        - { activate: Tectonic Edge, targets: [Tundra] }
        - resolve: all
        - illegal: { activate: Tectonic Edge, targets: [Bayou] }
    - { activate: Tectonic Edge, targets: [Tundra] }
    - { activate: Tectonic Edge, targets: [Bayou] }
    - resolve: all
    - expect: { B: { battlefield: [Forest, Forest] } }

- name: 'Jungle Shrine: it comes tapped and makes no blue'
  setup:
    A: { hand: [Jungle Shrine, Merfolk of the Pearl Trident, Savannah Lions] }
  steps:
    - play: Jungle Shrine
    - illegal: { cast: Savannah Lions }
    - goto: { turn: 3, step: main1 }
    - illegal: { cast: Merfolk of the Pearl Trident }
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { battlefield: [Jungle Shrine, Savannah Lions] } }

- name: 'Dust Bowl: it may sacrifice itself'
  setup:
    A: { battlefield: [Dust Bowl, Forest], mana: '{C}{C}{C}' }
    B: { battlefield: [Tundra] }
  steps:
    - { activate: Dust Bowl, targets: [Tundra], answers: [Dust Bowl] }
    - resolve: all
    - expect: { A: { battlefield: [Forest] }, B: { graveyard: [Tundra] } }

- name: 'Skycloud Expanse: it makes nothing without another mana'
  setup:
    A: { battlefield: [Skycloud Expanse], hand: [Savannah Lions, Forest] }
  steps:
    - illegal: { cast: Savannah Lions }
    - play: Forest
    - cast: Savannah Lions
    - resolve: all
    - expect: { A: { mana: '{U}' } }

- name: 'Urborg, Tomb of Yawgmoth: it is no Swamp in the library, but is one in play'
  setup:
    A:
      {
        battlefield: [Polluted Delta],
        hand: ['Urborg, Tomb of Yawgmoth'],
        library: [{ card: 'Urborg, Tomb of Yawgmoth', as: buried }],
      }
    B: { battlefield: [Forest] }
  steps:
    - play: 'Urborg, Tomb of Yawgmoth'
    - expect:
        {
          cards:
            {
              'Urborg, Tomb of Yawgmoth': { is: [Swamp] },
              Forest: { is: [Swamp, Forest] },
              buried: { isNot: [Swamp] },
            },
        }

- name: "Urza's Saga: the last chapter finds a card by its printed cost"
  setup:
    A:
      {
        battlefield: [{ card: Urza's Saga, counters: { lore: 2 } }],
        library: [Forest, Sol Ring, Ornithopter],
      }
  steps:
    - answer: { A: [Sol Ring] }
    - goto: { turn: 3, step: main1 }
    - resolve: all
    - expect: { A: { battlefield: [Sol Ring], graveyard: [Urza's Saga] } }

- name: 'Ancient Tomb: the damage can be prevented and the mana still comes'
  setup:
    A: { battlefield: [Ancient Tomb], hand: [Safe Passage], mana: '{W}{W}{W}' }
  steps:
    - { cast: Safe Passage, pay: [] }
    - resolve: all
    - activate: Ancient Tomb
    - expect: { A: { life: 20, mana: '{C}{C}' } }

- name: 'Reflecting Pool: two of them alone make nothing'
  setup:
    A: { battlefield: [2 Reflecting Pool], hand: [Sol Ring, Forest, Grizzly Bears] }
  steps:
    - illegal: { cast: Sol Ring }
    - play: Forest
    - { cast: Grizzly Bears, pay: [Reflecting Pool, Reflecting Pool] }
    - resolve: all
    - expect: { cards: { Forest: { tapped: false } } }

- name: 'Llanowar Wastes: only coloured mana hurts, and at once'
  setup:
    A: { battlefield: [Llanowar Wastes], hand: [Sol Ring, Llanowar Elves] }
  steps:
    - fork: colourless mana
      do:
        - cast: Sol Ring
        - resolve: all
        - expect: { A: { life: 20 } }
    - cast: Llanowar Elves
    - expect: { A: { life: 19 }, stack: [Llanowar Elves] }

- name: 'Mutavault: it has every creature type without changeling'
  setup:
    A: { battlefield: [Mutavault, Lord of Atlantis], mana: '{C}' }
  steps:
    - { activate: Mutavault, pay: [] }
    - resolve: all
    - expect: { cards: { Mutavault: { pt: 3/3, is: [Land, Elf], lacks: [changeling] } } }

- name: 'Mana Confluence: the life is a cost, which prevention does not save'
  setup:
    A: { battlefield: [Mana Confluence], hand: [Safe Passage, Llanowar Elves], mana: '{W}{W}{W}' }
  steps:
    - { cast: Safe Passage, pay: [] }
    - resolve: all
    - cast: Llanowar Elves
    - resolve: all
    - expect: { A: { life: 19 } }

- name: 'City of Brass: an opponent who taps it hurts you'
  setup:
    A: { battlefield: [City of Brass] }
    B: { battlefield: [Icy Manipulator], mana: '{C}' }
  steps:
    - { by: B, activate: Icy Manipulator, targets: [City of Brass] }
    - resolve: all
    - expect: { A: { life: 19, mana: '' } }

import { describe, test } from 'vitest';
import { creature, expectFailed, expectProved, prove } from './support.ts';

const setup = {
  turn: 3,
  step: 'main2',
  A: {
    life: 7,
    poison: 2,
    mana: '{G}{R}',
    library: ['Forest', '2 Island'],
    hand: [{ card: 'Shock', as: 'spell' }],
    exile: ['Forest'],
    battlefield: [
      { card: 'Serra Angel', tapped: true, damage: 1, counters: { '+1/+1': 2 } },
      { card: 'Holy Strength', attachedTo: 'Hill Giant' },
      { card: 'Grizzly Bears', token: true, owner: 'B' },
      'Jace Beleren',
      'Blood Crypt',
    ],
  },
  B: { battlefield: ['Hill Giant', 'Grizzly Bears'], graveyard: ['2 Shock'] },
};

const angel = (wanted) => ({ cards: { 'Serra Angel': wanted } });

describe.each([
  [{ winner: 'none' }, { winner: 'A' }],
  [{ turn: 3 }, { turn: 1 }],
  [{ step: 'main2' }, { step: 'main1' }],
  [{ stack: 0 }, { stack: 1 }],
  [{ stack: [] }, { stack: ['Shock'] }],
  [{ A: { life: 7 } }, { A: { life: 0 } }],
  [{ A: { poison: 2 } }, { A: { poison: 0 } }],
  [{ A: { mana: '{R}{G}' } }, { A: { mana: '{R}' } }],
  [{ B: { mana: '' } }, { A: { mana: '' } }],
  [{ B: { library: 30 } }, { B: { library: 0 } }],
  [{ A: { library: ['Forest', 'Island'] } }, { A: { library: ['Island'] } }],
  [{ A: { library: ['Forest', '2 Island'] } }, { A: { library: ['Forest', '3 Island'] } }],
  [{ B: { graveyard: { shock: 2 } } }, { B: { graveyard: { Shock: 0 } } }],
  [{ B: { graveyard: ['2 Shock'] } }, { B: { graveyard: ['Shock'] } }],
  [{ A: { exile: 1 } }, { B: { exile: 1 } }],
  [{ B: { battlefield: 2 } }, { B: { battlefield: 3 } }],
  [{ cards: { spell: { zone: 'hand' } } }, { cards: { spell: { zone: 'graveyard' } } }],
  [{ cards: { 'Hill Giant': {} } }, { cards: { Shock: {} } }],
  [{ cards: { 'Blood Crypt': { tapped: false } } }, { cards: { 'Blood Crypt': { pt: '0/0' } } }],
  [
    { cards: { 'Jace Beleren': { counters: { loyalty: 3 } } } },
    { cards: { 'Jace Beleren': { counters: { loyalty: 0 } } } },
  ],
  [
    { cards: { 'Holy Strength': { attachedTo: 'Hill Giant' } } },
    { cards: { 'Holy Strength': { attachedTo: null } } },
  ],
  [
    { cards: { 'Grizzly Bears': { controller: 'A', token: true, owner: 'B' } } },
    { cards: { 'Grizzly Bears': { controller: 'B', token: true } } },
  ],
  [angel({ pt: '6/6' }), angel({ pt: '4/4' })],
  [angel({ tapped: true }), angel({ tapped: false })],
  [angel({ damage: 1 }), angel({ damage: 0 })],
  [angel({ attacking: false }), angel({ attacking: true })],
  [angel({ has: ['flying'] }), angel({ has: ['flying', 'haste'] })],
  [angel({ lacks: ['ward'] }), angel({ lacks: ['vigilance'] })],
  [angel({ is: ['White', 'angel', 'Creature'] }), angel({ is: ['Legendary'] })],
  [angel({ isNot: ['red', 'colorless'] }), angel({ isNot: ['Angel'] })],
])('%j', (right, wrong) => {
  test('holds', () => expectProved(prove(setup, [{ expect: right }])));

  test(`but not ${JSON.stringify(wrong)}`, () => {
    expectFailed(prove(setup, [{ expect: wrong }]), /expected .*, found /);
  });
});

test('the setup triggers nothing, and state-based actions come before the first check', () => {
  const cards = [creature('Herald', 'When this creature enters, you gain 9 life.')];
  const battlefield = ['Soul Warden', 'Herald', { card: 'Hill Giant', damage: 3 }];
  const expectation = { stack: 0, A: { life: 20, graveyard: { 'Hill Giant': 1 } } };
  expectProved(prove({ A: { battlefield } }, [{ expect: expectation }], { cards }));
});

test('a creature that an Aura controls from the start is not summoning sick', () => {
  const A = { battlefield: [{ card: 'Mind Control', attachedTo: 'Hill Giant' }] };
  const steps = [{ attack: ['Hill Giant'] }, { goto: 'main2' }, { expect: { B: { life: 17 } } }];
  expectProved(prove({ A, B: { battlefield: ['Hill Giant'] } }, steps));
});

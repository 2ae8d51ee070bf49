import { describe, test } from 'vitest';
import { LAX, RESOLVE, creature, expectFailed, expectProved, prove, sorcery } from './support.ts';

/** Casts and resolves a free sorcery with this text. */
function resolving(text, A, answers, expectation, rest = {}) {
  const setup = { A: { ...A, hand: ['Spell', ...(A.hand ?? [])] } };
  const steps = [{ cast: 'Spell' }, { ...RESOLVE, answers }, { expect: expectation }];
  return prove(setup, steps, { cards: [sorcery('Spell', text)], ...rest });
}

describe('strictness', () => {
  const MAY = 'You may gain 7 life.';

  test('a question without an answer fails, and says what is on offer', () => {
    expectFailed(resolving(MAY, {}, [], {}), /A has no answer .* for Spell .*false, true/);
  });

  test('an answer that is never used fails', () => {
    expectFailed(resolving(MAY, {}, [true, false], {}), /no question took A's answer false/);
  });

  test('when not strict, an unanswered question gets yes and unused answers are ignored', () => {
    expectProved(resolving(MAY, {}, [3], { A: { life: 27 } }, LAX));
  });

  test("a question never takes another player's answer", () => {
    const steps = [{ answer: { B: [true] } }, { cast: 'Spell' }, RESOLVE];
    const cards = [sorcery('Spell', MAY)];
    expectFailed(prove({ A: { hand: ['Spell'] } }, steps, { cards }), /A has no answer/);
  });

  test("a fork must use its own answers, and leaves the main line's", () => {
    const rest = { cards: [sorcery('Spell', MAY)] };
    const setup = { answers: { A: [true] }, A: { hand: ['Spell'] } };
    const line = [{ cast: 'Spell' }, RESOLVE, { expect: { A: { life: 27 } } }];
    const forks = [
      { fork: 'Same', do: line },
      { fork: 'Idle', do: [] },
    ];
    expectProved(prove(setup, [...forks, ...line], rest));
    expectFailed(prove(setup, forks, rest), /no question took/);
    const spare = { fork: 'Spare', do: [{ answer: { A: [4] } }] };
    expectFailed(prove(setup, [spare, ...line], rest), /fork "Spare": no question took/);
  });
});

describe('picks', () => {
  const DISCARD = 'Discard two cards.';
  const hand = ['Forest', 'Island', 'Swamp'];

  test.each([[[['Swamp', 'Forest']]], [['Swamp', 'Forest']]])(
    '%j is a choice of two',
    (answers) => {
      expectProved(resolving(DISCARD, { hand }, answers, { A: { hand: ['Island'] } }));
    },
  );

  test('too short a list leaves a question open', () => {
    expectFailed(resolving(DISCARD, { hand }, [['Swamp']], {}), /no answer/);
  });

  test('an answer that is too long, or names what is not on offer, is passed over', () => {
    const answers = [hand, ['Swamp', 'Plains'], ['Island', 'Swamp']];
    expectProved(resolving(DISCARD, { hand }, answers, { A: { hand: ['Forest'] } }, LAX));
  });

  test('when not strict, the oldest objects are picked', () => {
    expectProved(resolving(DISCARD, { hand }, [], { A: { hand: ['Swamp'] } }, LAX));
  });

  test('a name leaves a labelled card to its label', () => {
    const labelled = [{ card: 'Forest', as: 'old' }, 'Forest', 'Island'];
    const expectation = { A: { hand: ['Island'] } };
    expectProved(resolving(DISCARD, { hand: labelled }, [['Forest', 'old']], expectation));
  });

  test.each([[[]], [[['Island', 'Forest']]], [['Forest', 'Island']]])(
    'a forced choice takes %j',
    (answers) => {
      expectProved(resolving(DISCARD, { hand: ['Forest', 'Island'] }, answers, { A: { hand: 0 } }));
    },
  );

  test('a forced choice does not use up an answer that names something else', () => {
    expectFailed(resolving(DISCARD, { hand: ['Forest'] }, ['Island'], {}), /no question took/);
  });

  test('cards of one name in a hand are no choice', () => {
    expectProved(resolving(DISCARD, { hand: ['3 Forest'] }, [], { A: { hand: 1 } }));
  });

  test('scry takes the cards to move away, and then an order if one is given', () => {
    const A = { library: [...hand, 'Plains'] };
    const scry = (answers, library) => resolving('Scry 3.', A, answers, { A: { library } });
    expectProved(scry([['Island']], ['Forest', 'Swamp', 'Plains', 'Island']));
    expectProved(scry([['Island'], ['Swamp', 'Forest']], ['Swamp', 'Forest', 'Plains']));
    expectFailed(scry([], []), /no answer/);
  });

  test('a search finds a labelled card, and two cards of one name', () => {
    const text =
      'Search your library for up to two land cards, put them into your hand, then shuffle.';
    const A = { library: ['Forest', { card: 'Forest', as: 'deep' }, 'Island'] };
    expectProved(resolving(text, A, ['deep'], { A: { hand: ['deep'] } }));
    expectProved(resolving(text, A, [['Forest', 'Forest']], { A: { hand: ['2 Forest'] } }));
  });

  test('cancel abandons a cast', () => {
    const setup = { A: { battlefield: ['Mountain'], hand: ['Shock'] } };
    const untouched = { stack: 0, A: { hand: 1 }, cards: { Mountain: { tapped: false } } };
    for (const targets of [undefined, ['B']]) {
      const cast = { cast: 'Shock', targets, answers: ['cancel'] };
      expectProved(prove(setup, [cast, { expect: untouched }]));
    }
  });
});

describe('the order of triggers', () => {
  const cards = [
    creature(
      'Twofold',
      'Whenever this creature attacks, you gain 1 life.\n' +
        'Whenever a creature you control attacks, draw a card.',
    ),
  ];
  const GAIN = 'Twofold: Whenever Twofold attacks';
  const DRAW = 'Twofold: Whenever a creature';
  const attacking = (answers, expectation) => {
    const steps = [{ attack: ['Twofold'], answers }, { resolve: 'top' }, { expect: expectation }];
    return prove({ A: { battlefield: ['Twofold'] } }, steps, { cards });
  };

  test('the start of its text tells an ability from its neighbour', () => {
    expectProved(attacking([{ order: [GAIN, DRAW] }], { stack: [GAIN], A: { life: 20, hand: 1 } }));
    expectProved(attacking([{ order: [DRAW, GAIN] }], { stack: [DRAW], A: { life: 21, hand: 0 } }));
    expectFailed(attacking([{ order: [DRAW, GAIN] }], { stack: [GAIN] }), /stack: expected/);
  });

  test('different triggers need an order', () => {
    expectFailed(attacking([], {}), /no answer.*order/);
  });

  test('triggers of one name and one ability need none', () => {
    const setup = { A: { battlefield: ['2 Soul Warden'], hand: ['Ornithopter'] } };
    expectProved(prove(setup, [{ cast: 'Ornithopter' }, RESOLVE, { expect: { A: { life: 22 } } }]));
  });
});

describe('dividing combat damage', () => {
  const setup = {
    A: { battlefield: ['Colossal Dreadmaw'] },
    B: { battlefield: ['Grizzly Bears', 'Hill Giant'] },
  };
  const fight = (blockers, answers, expectation, rest) => {
    const block = blockers.map((blocker) => ({ [blocker]: 'Colossal Dreadmaw' }));
    const steps = [{ attack: ['Colossal Dreadmaw'] }, { block }, { goto: 'main2', answers }];
    return prove(setup, [...steps, { expect: expectation }], rest);
  };
  const BOTH = ['Grizzly Bears', 'Hill Giant'];

  test('one blocker gets lethal damage, and the rest tramples', () => {
    expectProved(fight(['Hill Giant'], [], { B: { life: 17 } }));
    expectProved(fight(['Hill Giant'], [{ divide: { 'Hill Giant': 5 } }], { B: { life: 19 } }));
  });

  test('two blockers need a division, or when not strict get lethal damage in turn', () => {
    expectFailed(fight(BOTH, [], {}), /no answer/);
    expectProved(fight(BOTH, [], { B: { life: 19, graveyard: 2 } }, LAX));
  });

  test('a blocker that is left out gets nothing', () => {
    const expectation = { B: { life: 20, graveyard: ['Hill Giant'] } };
    expectProved(fight(BOTH, [{ divide: { 'Hill Giant': 6 } }], expectation));
  });

  test.each([
    { 'Grizzly Bears': 2, 'Hill Giant': 2, B: 2 },
    { 'Grizzly Bears': 2, 'Hill Giant': 3, B: 0 },
    { 'Grizzly Bears': 4, 'Hill Giant': 3 },
  ])('%j does not fit', (divide) => {
    expectFailed(fight(BOTH, [{ divide }], {}), /do not fit/);
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { prove, solve } from '../../../src/proof/library.ts';
import { describeShared, sharedPath } from '../../support/shared.ts';
import { sorcery } from '../support.ts';
import { randomPuzzle, winsByBruteForce, withLife } from './reference.ts';

function example(name) {
  return readFileSync(new URL(`../../../examples/${name}`, import.meta.url), 'utf8');
}

/** The proof of a win must hold, and answer every defence. */
function verdictsOf(text, options) {
  return solve(text, options).map(({ verdict, proof, fault }) => {
    if (fault) throw fault;
    if (verdict === 'win') expect(prove(proof, { complete: true })[0].message, proof).toBe('');
    return verdict;
  });
}

function verdictOf(setup, rest = {}, options = {}) {
  return verdictsOf(stringify({ name: 'Test', setup, ...rest }), options)[0];
}

test('the example puzzles', () => {
  expect(verdictsOf(example('puzzles/puzzles.yaml'))).toEqual(['win', 'win', 'win', 'no-win']);
  expect(verdictsOf(example('puzzles/last-breath.pzl'))).toEqual(['win']);
});

describe('puzzles with known verdicts', () => {
  const text = readFileSync(new URL('puzzles.yaml', import.meta.url), 'utf8');
  test.each(parseAllDocuments(text).map((one) => one.toJS()))('$name', (puzzle) => {
    expect(verdictsOf(stringify(puzzle))).toEqual([puzzle.why.split(':')[0]]);
  });
});

describeShared('the six acceptance puzzles', () => {
  test('have their verdicts', () => {
    const text = readFileSync(sharedPath('scenarios/puzzles.yaml'), 'utf8');
    expect(verdictsOf(text)).toEqual(['win', 'win', 'win', 'win', 'no-win', 'no-win']);
  });
});

test('verdicts agree with a search that takes no shortcut, on both sides of lethal', () => {
  const counts = { win: 0, 'no-win': 0 };
  for (let seed = 0; seed < 25; seed++) {
    const puzzle = randomPuzzle(seed, { creatures: 2, spells: 1, price: 2 });
    for (let life = 1, wins = true; wins; life++) {
      wins = winsByBruteForce(withLife(puzzle, life), 1500);
      if (wins === undefined) break;
      const [verdict] = verdictsOf(stringify(withLife(puzzle, life)));
      expect(verdict, `seed ${seed}, life ${life}`).toBe(wins ? 'win' : 'no-win');
      counts[verdict]++;
    }
  }
  expect(Math.min(counts.win, counts['no-win'])).toBeGreaterThan(3);
});

test('mana is floated before its source is lost', () => {
  const A = { battlefield: ['2 Mountain'], hand: ['Fireblast', 'Purge'] };
  const purge = sorcery(
    'Purge',
    'Purge deals 1 damage to each opponent for each card in your graveyard.',
    '{R}{R}',
  );
  expect(verdictOf({ A, B: { life: 7 } }, { cards: [purge] })).toBe('win');
  expect(verdictOf({ A, B: { life: 8 } }, { cards: [purge] })).toBe('no-win');
});

test('a dozen creatures of one name are not tried in every order', () => {
  const setup = {
    A: { battlefield: ['12 Savannah Lions'] },
    B: { life: 21, battlefield: ['2 Wall of Stone'] },
  };
  const [{ verdict, positions }] = solve(stringify({ name: 'Test', setup }));
  expect(verdict).toBe('no-win');
  expect(positions).toBeLessThan(5000);
});

test('a win that needs a lucky shuffle is unknown, whatever the seed', () => {
  const cards = [sorcery('Gamble On', 'Shuffle your library, then draw a card.')];
  const A = { battlefield: ['Mountain'], hand: ['Gamble On'], library: ['Forest', 'Shock'] };
  for (let seed = 0; seed < 4; seed++)
    expect(verdictOf({ A, B: { life: 2 } }, { cards, seed })).toBe('unknown');
});

test('a search that is cut short is unknown', () => {
  const text = example('puzzles/puzzles.yaml').split('---')[1].replace('life: 19', 'life: 40');
  expect(solve(text, { seconds: 0.001 })[0]).toMatchObject({
    verdict: 'unknown',
    message: 'No verdict: the search did not finish in 0.001 s.',
  });
});

test('a search tells of its progress, and can be stopped', () => {
  const text = example('puzzles/puzzles.yaml').split('---')[1].replace('life: 19', 'life: 40');
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 200));
  const onProgress = vi.fn(() => false);
  expect(solve(text, { onProgress })[0].message).toBe('No verdict: the search was stopped.');
  expect(onProgress.mock.calls[0][0].positions).toBeGreaterThan(0);
});

describe('with modules', () => {
  test('903.8 a commander is cast from the command zone, with its tax', () => {
    const cards = [
      {
        name: 'Captain Ember',
        type_line: 'Legendary Creature',
        mana_cost: '{R}',
        power: '1',
        toughness: '1',
        oracle_text: 'Sacrifice this creature: It deals 2 damage to each opponent.',
      },
    ];
    const verdictWith = (lands) =>
      verdictOf(
        { A: { battlefield: [lands], command: ['Captain Ember'] }, B: { life: 4 } },
        { cards },
      );
    expect([verdictWith('4 Mountain'), verdictWith('3 Mountain')]).toEqual(['win', 'no-win']);
  });

  test('twins that only a module tells apart are both tried', () => {
    const youngestStrikes = {
      name: 'youngest-strikes',
      hears: ['damage'],
      onEvent(context, { source }) {
        const handles = context.objects('battlefield', 0).map(({ id }) => id);
        const [youngest] = handles.sort((one, other) => other - one);
        return source.object === youngest && context.life(1) === 15
          ? [{ command: 'lose', player: 1 }]
          : [];
      },
    };
    const A = { battlefield: ['Forest', '2 Grizzly Bears'], hand: ['Giant Growth'] };
    const text = stringify({ name: 'Test', setup: { A } });
    expect(solve(text, { modules: [youngestStrikes] })[0]).toMatchObject({ verdict: 'win' });
  });
});

describe('the check of completeness', () => {
  const whole = parse(example('proofs/hold-the-trick.yaml'));
  const check = (scenario) => prove(stringify(scenario), { complete: true })[0];

  test('accepts a proof that answers every defence', () => {
    expect(check(whole)).toMatchObject({ status: 'proved', complete: 'yes' });
  });

  test('finds a block that has no fork', () => {
    const result = check({ ...whole, steps: whole.steps.filter((step) => !step.fork) });
    expect(result).toMatchObject({ status: 'failed', complete: 'no' });
    expect(result.message).toMatch(/B blocks Grizzly Bears with Wall of Stone .* add a fork/);
  });

  test('finds a spell that refutes the line', () => {
    const B = { life: 7, battlefield: ['Wall of Stone', 'Island'], hand: ['Unsummon'] };
    const result = check({ ...whole, setup: { ...whole.setup, B } });
    expect(result.message).toMatch(/B casts Unsummon, targeting .* A then has no win/);
  });
});

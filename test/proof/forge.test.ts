import { readFileSync, readdirSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { parseForgePuzzle } from '../../src/proof/forge/puzzle.ts';
import { setUp, solve } from '../../src/proof/library.ts';
import { describeShared, sharedPath } from '../support/shared.ts';

function pzl(state, metadata = []) {
  return ['[metadata]', 'Name:Test', ...metadata, '[state]', ...state].join('\n');
}

function read(state, metadata) {
  return parseForgePuzzle(pzl(state, metadata), 'test.pzl', bundledCards()).read();
}

const SHOCK = ['humanhand=Shock', 'humanbattlefield=Mountain|Set:M21', 'ailife=2'];

test('players, zones and modifiers become a setup', () => {
  const { setup } = read([
    'turn=1',
    'activeplayer=p0',
    'activephase=MAIN2',
    'p0life=7',
    'p0counters=POISON=2',
    'p0manapool=R C',
    'p0battlefield=Holy Strength|AttachedTo:1;Forest;Forest;Forest|Tapped',
    'p1battlefield=Hill Giant|Id:1|Damage:1|Counters:P1P1=2|SummonSick|Owner:p0',
  ]);
  expect(setup).toEqual({
    turn: 1,
    active: 'A',
    step: 'main2',
    A: {
      life: 7,
      counters: { poison: 2 },
      mana: '{R}{C}',
      library: [],
      battlefield: [
        { card: 'Holy Strength', attachedTo: 'id 1' },
        '2 Forest',
        { card: 'Forest', tapped: true },
      ],
    },
    B: {
      library: [],
      battlefield: [
        {
          card: 'Hill Giant',
          as: 'id 1',
          damage: 1,
          counters: { '+1/+1': 2 },
          sick: true,
          owner: 'A',
        },
      ],
    },
  });
});

test('tokens become stand-ins', () => {
  const tokens =
    'T:w_1_1_spirit_flying;t:Ghoul,P:2,T:3,Color:B,Types:Creature-Zombie,Keywords:Menace';
  expect(read([`aibattlefield=${tokens}`]).standIns).toMatchObject([
    { name: 'Spirit Token', colors: ['white'], pt: '1/1', keywords: ['flying'] },
    { name: 'Ghoul Token', types: 'Creature - Zombie', pt: '2/3', keywords: ['menace'] },
  ]);
});

test('a library that is said to be irrelevant cannot win the game', () => {
  const state = [
    'humanhand=Divination',
    'humanlibrary=Shock;Shock',
    'humanbattlefield=Island;Island;Island;Mountain',
    'ailife=2',
  ];
  expect(solve(pzl(state))[0].verdict).toBe('win');
  expect(solve(pzl(state, ['Description:Draws are irrelevant.']))[0].verdict).toBe('no-win');
});

test('a draw that is said to be irrelevant does not lose the game', () => {
  const cards = [
    {
      name: 'Nudge',
      type_line: 'Sorcery',
      mana_cost: '{0}',
      oracle_text: 'Target player draws a card.',
    },
  ];
  const verdictOf = (metadata) => solve(pzl(['humanhand=Nudge'], metadata), { cards })[0].verdict;
  expect([verdictOf([]), verdictOf(['Description:Draws are irrelevant.'])]).toEqual([
    'win',
    'no-win',
  ]);
});

test("a puzzle may begin in the opponent's attack and end a turn later", () => {
  const state = [
    'activeplayer=ai',
    'activephase=COMBAT_DECLARE_ATTACKERS',
    'ailife=3',
    'humanlibrary=Forest',
    'humanbattlefield=Hill Giant',
    'aibattlefield=Craw Wurm|Attacking|Tapped',
  ];
  expect(solve(pzl([...state, 'humanlife=7'], ['Turns:2']))[0].verdict).toBe('win');
  expect(solve(pzl([...state, 'humanlife=6'], ['Turns:2']))[0].verdict).toBe('no-win');
});

test.each([
  ['Windows line ends and a byte-order mark', `\ufeff${pzl(SHOCK).replaceAll('\n', '\r\n')}`],
  [
    'capitals and spaces',
    pzl(SHOCK.map((line) => ` ${line.replace(/^\w+=/, (key) => key.toUpperCase())} `)),
  ],
  ['comments and empty lines', pzl(['# life=1', '', ...SHOCK])],
])('%s change nothing', (_title, text) => {
  expect(solve(text)[0].proof).toBe(solve(pzl(SHOCK))[0].proof);
});

describe('what cannot be set up is refused by name', () => {
  test.each([
    ['aibattlefield=Hill Giant|MergedCards:Shock', 'MergedCards on Hill Giant'],
    ['aihand=Egg Juggler', '"Egg Juggler", which is not among the cards'],
    ['aibattlefield=T:r_1_1_devil_burn', 'the token T:r_1_1_devil_burn'],
    ['aiprecast=Shock:CustomScript:DB$ Juggle', 'the script "Shock:CustomScript:DB$ Juggle"'],
    ['aiputonstack=Shock:1', '"Shock:1" on the stack'],
  ])('%s', (line, words) => {
    const [result] = solve(pzl([...SHOCK, line]), { file: 'test.pzl' });
    expect(result).toMatchObject({
      verdict: 'unsupported',
      message: expect.stringContaining(words),
    });
    expect(result.message).toMatch(/^test\.pzl, line 7: /);
  });

  test('another goal', () => {
    expect(solve(pzl(SHOCK, ['Goal:Survive']))[0].message).toContain('the goal "Survive"');
  });
});

test('a slip is named with its line', () => {
  expect(solve(pzl(['ailife=ten']))[0]).toMatchObject({
    verdict: 'invalid',
    message: 'Line 4: life must be a whole number, not "ten".',
  });
});

test('a repeated key keeps its last value, however it is spelled', () => {
  const state = [
    'ailife=1',
    'aiplay=Egg Juggler',
    'p1life=2',
    'aibattlefield=Forest',
    'aihand=Shock',
    'p1hand=',
  ];
  const { name, setup } = read(state, ['Name:Second']);
  expect([name, setup.B]).toEqual(['Second', { life: 2, battlefield: ['Forest'], library: [] }]);
});

test('persistent mana is still there in a later step', () => {
  const state = [
    'humanbattlefield=Hill Giant',
    'ailife=3',
    'aihand=Lightning Bolt',
    'activephase=UPKEEP',
    'humanlibrary=Forest',
  ];
  expect(solve(pzl([...state, 'aipersistentmana=C']))[0].verdict).toBe('win');
  const [{ players }] = setUp(pzl([...state, 'aipersistentmana=R G'])).map((game) => {
    while (game.view(0).step === 'upkeep') game.apply(game.pending.player, { type: 'pass' });
    return game.view(0);
  });
  expect(players[1].mana).toBe('{R}{G}');
});

test('an advance to the next step has its turn-based actions', () => {
  const state = [
    'turn=3',
    'activephase=UPKEEP',
    'activephaseadvance=DRAW',
    'ailife=2',
    'humanbattlefield=Mountain',
  ];
  const verdictWith = (top) =>
    solve(pzl([...state, `humanlibrary=${top}`], ['Turns:3']))[0].verdict;
  expect([verdictWith('Shock'), verdictWith('Forest')]).toEqual(['win', 'no-win']);
});

test('a spell is cast beforehand, or left on the stack', () => {
  const state = ['humanbattlefield=Grizzly Bears|Id:1', 'ailife=5'];
  expect(solve(pzl(state))[0].verdict).toBe('no-win');
  expect(solve(pzl([...state, 'humanprecast=Giant Growth->1']))[0].verdict).toBe('win');
  expect(solve(pzl([...state, 'humanputonstack=Lightning Bolt->AI']))[0].verdict).toBe('win');
});

test('702.136a a permanent has only its listed counters, even where it would enter with riot', () => {
  const cards = [
    {
      name: 'Uproar',
      type_line: 'Enchantment',
      oracle_text: 'Nontoken creatures you control have riot.',
    },
  ];
  const verdictAt = (life) =>
    solve(pzl(['humanbattlefield=Uproar;Grizzly Bears', `ailife=${life}`]), { cards })[0].verdict;
  expect([verdictAt(2), verdictAt(3)]).toEqual(['win', 'no-win']);
});

test('a shuffle does not leave irrelevant draws to chance', () => {
  const text =
    'Search your library for a basic land card, put it onto the battlefield, then shuffle. Draw a card.';
  const cards = [{ name: 'Trek', type_line: 'Sorcery', mana_cost: '{G}', oracle_text: text }];
  const state = [
    'humanhand=Trek;Shock',
    'humanbattlefield=Forest',
    'humanlibrary=Opt;Opt;Mountain;Island',
    'ailife=2',
  ];
  expect(solve(pzl(state, ['Description:Draws are irrelevant.']), { cards })[0].verdict).toBe(
    'win',
  );
});

describeShared("Forge's own puzzles", () => {
  const lines = gunzipSync(readFileSync(sharedPath('data/cards/oracle-pool.jsonl.gz'))).toString();
  const cards = bundledCards().with(
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  const files = readdirSync(sharedPath('data/puzzles')).filter((file) => file.endsWith('.pzl'));
  const solveFile = (file, seconds) =>
    solve(readFileSync(sharedPath('data/puzzles', file), 'utf8'), { cards, file, seconds })[0];

  test('at least 24 can be played, and the others are refused by name', () => {
    const results = files.map((file) => solveFile(file, 0.001));
    const refused = results.filter(({ verdict }) => verdict !== 'unknown');
    expect(results.filter(({ fault }) => fault)).toEqual([]);
    expect(results.length - refused.length).toBeGreaterThanOrEqual(24);
    for (const { message } of refused)
      expect(message).toMatch(/is not supported|cannot be set up: /);
  });

  test('one is solved', () => {
    expect(solveFile('PS_SOS1.pzl', 100).verdict).toBe('win');
  });
});

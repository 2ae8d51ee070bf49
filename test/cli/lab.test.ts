import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPackage } from './package.ts';

const { apnap, write, folder, command } = await buildPackage();
const read = (name) => readFileSync(join(folder, name), 'utf8');

const BURN = write('burn.txt', '16 Mountain\n24 Lightning Bolt\n\nSideboard\n4 Shock\n');
const BEARS = write('bears.txt', '16 Forest\n24 Grizzly Bears\n');
const IDLE = write('idle.txt', '16 Forest\n24 Serra Angel\n');
const CARDS = write(
  'cards.yaml',
  `- { name: Odd Bear, cost: 1G, type: Creature - Bear, pt: 2/2, text: Juggle three eggs. }
- { name: Twin Bear, cost: 1G, type: Creature - Bear, pt: 2/2 }
- { name: Imp, cost: 0, type: Creature, pt: 1/1 }
- { name: Elf, cost: 0, type: Creature, pt: 1/1 }
- name: Crossroad
  type: Land
  text: "As this land enters, choose a basic land type. Then you may pay 9 life. If you don't, it enters tapped.\\nThis land is the chosen type."
- name: Twin Bolt
  cost: XR
  type: Sorcery
  text: "Choose one -\\n- ~ deals X damage to any target.\\n- You gain X life."
- { name: Firecat, cost: R, type: Creature - Cat, pt: 1/1, text: "1R: ~ deals 1 damage to any target." }`,
);

/** These tests are not about how well the games are played, so the quick bot plays them. */
function json(...args) {
  const isRun = ['sim', 'compare', 'limited'].includes(args[0]);
  const bots = isRun && !args.includes('--bots') ? ['--bots', 'heuristic'] : [];
  const { status, stdout, stderr } = apnap([...args, ...bots, '--workers', '1', '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test("a field's rate weighs the matchups by their shares, from the command line or a folder", () => {
  const given = json(
    'sim',
    BURN,
    '--against',
    `${BEARS}=75%`,
    IDLE,
    '--games',
    '60',
    '--csv',
    'f.csv',
  );
  const [{ winRate, matchups }] = given.field;
  expect(matchups.map(({ opponent, share }) => [opponent, share])).toEqual([
    [2, 0.25],
    [1, 0.75],
  ]);
  expect(winRate).toBeCloseTo(0.25 * matchups[0].winRate + 0.75 * matchups[1].winRate);
  expect(given.cautions).toMatchObject([{ deck: 2, kind: 'unused', cards: ['Serra Angel'] }]);
  expect(read('f.csv')).toMatch(/^field,burn,[^]*^cautions,idle,/m);

  mkdirSync(join(folder, 'meta'));
  for (const name of [BEARS, IDLE]) write(`meta/${name}`, read(name));
  write('meta/shares.csv', 'deck,share\nBears,30\nidle,10\n');
  write('meta/results.csv', 'deck,opponent,wins\nbears,idle,7\n');
  expect(json('sim', BURN, '--against', 'meta', '--games', '60').field).toEqual(given.field);
});

test('a deck that the bot cannot use is named next to its win rate, in the text and the page', () => {
  const { stdout } = apnap([
    'sim',
    BURN,
    IDLE,
    '--games',
    '10',
    '--report',
    'r.html',
    '--rules',
    'constructed',
  ]);
  expect(stdout).toMatch(/^idle .* 0\.0% .*Caution: the bot seldom uses 100% of its spells$/m);
  expect(stdout).toMatch(
    /Not legal under the ruleset "constructed".*\n.*burn: The deck has 40 cards/,
  );
  expect(read('r.html')).toMatch(/<td>idle<.*class="caution"/);
});

test('a plan is found by trials, printed as a file, and gives the same matches from that file', () => {
  const spoiled = write(
    'spoiled.txt',
    '16 Forest\n16 Grizzly Bears\n8 Serra Angel\n\nSideboard\n8 Craw Wurm\n',
  );
  const args = ['sim', spoiled, BEARS, '--best-of', '3', '--games', '10'];
  const { stdout } = apnap([
    ...args,
    '--plan-games',
    '300',
    '--bots',
    'heuristic',
    '--workers',
    '1',
  ]);
  expect(stdout).toMatch(/^vs bears .*\n {2}-\d Serra Angel\n[^]*^ {2}\+\d Craw Wurm$/m);
  const plan = write('plan.txt', /^# Sideboard plans[^]*?\n\n/m.exec(stdout)[0]);
  const { matches, games, digest, plans } = json(...args, '--sideboard', plan);
  expect(stdout).toContain(digest);
  expect(plans).toMatchObject([{ deck: 0, against: 1, isFound: false }]);
  expect([matches.count, matches.wins[0] + matches.wins[1]]).toEqual([10, 10]);
  expect(games).toBeGreaterThanOrEqual(20);
});

test('a plan may shorten the names of cards, and says which names it does not know', () => {
  const run = (plan) =>
    apnap([
      ...['sim', BURN, BEARS, '--best-of', '3', '--games', '1', '--bots', 'random'],
      ...['--sideboard', write('typed.txt', plan)],
    ]);
  const { stdout, stderr } = run('Bears, Elfs: +2 shock, -2 Bolt');
  expect(stdout).toMatch(/^vs bears .*\n {2}\+2 Shock\n {2}-2 Lightning Bolt$/m);
  expect(stderr).toContain('line 1: no deck of this run is named "Elfs"');
  expect(run('Bears: +2 Shok, -2 Bolt').stderr).toMatch(/"Shok" .* Did you mean "Shock"/);
});

test('deck tune repairs a spoiled deck, and finds nothing among equal cards', () => {
  const spoiled = write('angels.txt', '16 Forest\n18 Grizzly Bears\n6 Serra Angel\n');
  const options = [
    '--against',
    BEARS,
    '--candidates',
    write('twins.txt', '6 Twin Bear'),
    '--cards',
    CARDS,
  ];
  const tuned = json('deck', 'tune', spoiled, ...options, '--games', '600', '--out', 'tuned.txt');
  expect(tuned.changes).toContainEqual({ name: 'Serra Angel', count: -6 });
  expect(tuned.interval[0]).toBeGreaterThan(0);
  expect(read('tuned.txt')).not.toContain('Angel');
  const imps = write('imps.txt', '40 Imp');
  const equal = ['--candidates', write('elves.txt', '8 Elf'), '--cards', CARDS, '--games', '300'];
  expect(json('deck', 'tune', imps, '--against', imps, ...equal)).toMatchObject({
    changes: [],
    difference: 0,
  });
});

test('deck mana gives plain chances by turn, and --goldfish the turn of a first cast', () => {
  const { landDrops } = json(
    'deck',
    'mana',
    write('lands.txt', '40 Forest'),
    '--mulligans',
    '0',
    '--turns',
    '2',
    '--games',
    '6',
    '--report',
    'm.html',
  );
  expect(landDrops).toEqual({ onThePlay: [1, 1], onTheDraw: [1, 1] });
  const [{ firstCasts }] = json(
    'sim',
    BEARS,
    '--goldfish',
    '--track',
    'grizzly bears',
    '--games',
    '20',
  ).goldfish;
  expect(firstCasts).toMatchObject([{ name: 'Grizzly Bears', medianTurn: 2 }]);
});

test('a refusal offers --stand-ins, and every output then names the card', () => {
  const args = ['sim', write('odd.txt', '16 Forest\n24 Odd Bear'), BEARS, '--cards', CARDS];
  expect(apnap(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--stand-ins') });
  const files = ['--report', 's.html', '--csv', 's.csv', '--games-csv', 'g.csv'];
  expect(json(...args, '--stand-ins', '--games', '2', ...files).standIns).toEqual(['Odd Bear']);
  for (const name of ['s.html', 's.csv', 'g.csv'])
    expect(read(name)).toMatch(/stand-?ins[^]*Odd Bear/i);
  apnap([...args, '--stand-ins', '--replay', '0', '--save', 'odd.json']);
  expect(apnap(['replay', 'odd.json']).stdout).toMatch(/Stand-ins.*\n {2}Odd Bear/);
});

test('--unused lists the land types and the payments that were never chosen', () => {
  const lions = write('lions.txt', '16 Crossroad\n8 Plains\n16 Serra Angel');
  const args = ['sim', lions, BEARS, '--games', '2', '--bots', 'heuristic', '--unused'];
  const { stdout } = apnap([...args, '--cards', CARDS]);
  expect(stdout).toMatch(/Crossroad +choose Swamp/);
  expect(stdout).not.toMatch(/choose Plains|payLife/);
});

test('limited drafts a cube list', () => {
  const cube = write('cube.txt', '40 Grizzly Bears\n40 Lightning Bolt\n40 Odd Bear\n');
  const { cards, standIns } = json(
    'limited',
    cube,
    '--cards',
    CARDS,
    '--stand-ins',
    '--games',
    '16',
  );
  expect(cards.map(({ name }) => name).sort()).toEqual([
    'Grizzly Bears',
    'Lightning Bolt',
    'Odd Bear',
  ]);
  expect(standIns).toEqual(['Odd Bear']);
});

test('a replay tells the standing, abilities, modes, X and payments', () => {
  const cats = write('cats.txt', '20 Mountain\n10 Firecat\n10 Twin Bolt');
  const { stdout } = apnap(['sim', cats, BEARS, '--cards', CARDS, '--replay', '0']);
  expect(stdout).toMatch(/^Turn 1: cats\n {2}\| cats: 20 life\n {2}\| {3}Hand {3}.*Mountain/m);
  expect(stdout).toMatch(/\| {3}Board .*Firecat 1\/1/);
  expect(stdout).toMatch(
    /cats activates Firecat: \{1\}\{R\}: .*\n {4}Paid: \{R\}\{R\}, tapping 2 Mountain/,
  );
  const [, x, lands] =
    /casts Twin Bolt\n {4}Mode 1: .*damage.*\n {4}X = (\d+)\n {4}Paid: .*tapping (\d+) Mountain/.exec(
      stdout,
    );
  expect(Number(lands)).toBe(Number(x) + 1);
});

test.each([
  ['--csv', 'mine.txt', '40 Forest'],
  ['--report', 'notes.md', 'To do'],
  ['--games-csv', 'mine.csv', 'Count,Name\n40,Forest'],
])('%s does not replace %s', (flag, name, text) => {
  const { status, stderr } = apnap(['sim', flag, write(name, text), BURN, BEARS]);
  expect({ status, kept: read(name) }).toEqual({ status: 2, kept: text });
  expect(stderr).toContain('apnap did not write');
});

test.skipIf(process.platform === 'win32')(
  'files that cannot be finished leave the earlier ones whole',
  () => {
    const args = [
      'sim',
      '--games',
      '150',
      '--bots',
      'random',
      '--report',
      'w.html',
      '--games-csv',
      'w.csv',
    ];
    const earlier = [write('w.html', '<p>old'), write('w.csv', 'old')].map(read);
    const limited = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, command, ...args];
    expect(spawnSync('sh', limited, { cwd: folder }).status).toBe(2);
    expect(['w.html', 'w.csv'].map(read)).toEqual(earlier);
    expect(readdirSync(folder).filter((name) => name.startsWith('w.'))).toEqual([
      'w.csv',
      'w.html',
    ]);
  },
);

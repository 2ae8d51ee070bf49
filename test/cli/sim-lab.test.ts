import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseHTML } from 'linkedom';
import { describe, expect, test, vi } from 'vitest';
import { sum, withoutSpeed } from '../sim/fixtures.ts';
import { ECL } from '../support/piles.ts';
import { buildPackage } from './package.ts';

const { apnap, write, folder, command } = await buildPackage();

const BURN = write('burn.txt', '16 Mountain\n24 Lightning Bolt\n');
const SLOW = write('slow.txt', '16 Mountain\n12 Lightning Bolt\n12 Craw Wurm\n');
const BEARS = write('bears.txt', '16 Forest\n24 Grizzly Bears\n');
const read = (name) => readFileSync(join(folder, name), 'utf8');

/** These tests are not about how well the games are played, so the quick bot plays them. */
function json(...args) {
  const bots =
    ['replay', 'deck'].includes(args[0]) || args.includes('--bots') ? [] : ['--bots', 'heuristic'];
  const { status, stdout, stderr } = apnap([...args, ...bots, '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('three decks give a matrix, and --by-card the cards', () => {
  const args = ['sim', BURN, SLOW, BEARS, '--games', '12'];
  const { matchups, cards } = json(...args);
  const { stdout } = apnap([...args, '--by-card', '--bots', 'heuristic']);
  const rates = matchups[0].slice(1).map(({ wins }) => `${(wins * 25).toFixed(1)}%`);
  expect(stdout).toMatch(new RegExp(`^1 +burn +${rates.join(' +')}$`, 'm'));
  const { gamesInHand } = cards[2].find(({ name }) => name === 'Grizzly Bears');
  expect(stdout).toMatch(new RegExp(`^Grizzly Bears +${gamesInHand} `, 'm'));
});

test('--goldfish takes one deck, and seven Bolts cannot be cast before turn 4', () => {
  const [{ turns, noWin }] = json('sim', BURN, '--goldfish', '--games', '40').goldfish;
  expect(turns[0].turn).toBeGreaterThanOrEqual(4);
  expect({ noWin, wins: sum(turns.map(({ wins }) => wins)) }).toEqual({ noWin: 0, wins: 40 });
});

test.each(['10%', '0.1'])('--precision %s ends a run', (precision) => {
  const run = json(
    'sim',
    BURN,
    BURN,
    '--bots',
    'random',
    '--precision',
    precision,
    '--workers',
    '1',
  );
  expect(run).toMatchObject({ games: 100, stopped: 'precision' });
});

test('compare gives the variant less the base, and writes a loss as a number', () => {
  const run = json('compare', BURN, SLOW, '--against', BURN, '--games', '60', '--csv', 'c.csv');
  expect(run.changes).toEqual([
    { name: 'Lightning Bolt', count: -12 },
    { name: 'Craw Wurm', count: 12 },
  ]);
  expect(run.pairs).toBe(60);
  expect(run.interval[0]).toBeLessThan(run.difference);
  expect(run.interval[1]).toBeLessThan(0);
  expect(read('c.csv')).toMatch(/^difference,,all opponents,60,-\d+,-0\.\d+,-0\.\d+,-0\.\d+$/m);
});

test('limited ranks every card and colour pair, the same on any number of threads', () => {
  const args = ['limited', 'ecl', '--games', '200', '--seed', '2', '--bots', 'random'];
  const run = json(...args, '--workers', '1');
  expect(run.cards).toHaveLength(268);
  const rates = run.cards.map(({ winRateInHand }) => winRateInHand ?? -1);
  expect(rates).toEqual(rates.toSorted((one, other) => other - one));
  expect(sum(run.colorPairs.map(({ games }) => games))).toBe(400);
  expect(withoutSpeed(json(...args, '--workers', '2'))).toEqual(withoutSpeed(run));
});

test('deck build prints a playable deck of 40 from the main deck and the sideboard', () => {
  const lines = ECL.filter(({ name }, index) => index % 3 === 0 && name !== 'Swamp').map(
    ({ name }) => `1 ${name}`,
  );
  const pool = write('pool.txt', ['Deck', ...lines.toSpliced(5, 0, 'Sideboard')].join('\n'));
  const built = write('built.txt', apnap(['deck', 'build', pool]).stdout);
  expect(json('deck', 'check', built)).toMatchObject({ main: 40, playable: true });
  const { main, sideboard, colors } = json('deck', 'build', pool, '--colors', 'gb');
  const own = [...main, ...sideboard].filter(({ name }) => !/^(Swamp|Forest)$/.test(name));
  expect(colors).toBe('BG');
  expect(own.map(({ count, name }) => `${count} ${name}`).sort()).toEqual(lines.toSorted());
});

test.each([
  ['sim', BURN, SLOW, BEARS],
  ['sim', BEARS, '--goldfish'],
  ['compare', BURN, SLOW, '--against', BEARS],
  ['limited', 'ecl', '--sealed'],
])('a game of %s is replayed from its number, and from its file', (...args) => {
  json(...args, '--games', '8', '--seed', '9', '--games-csv', 'games.csv');
  const [, , winner, first, turns] = read('games.csv').split('\n')[6].split(',').map(Number);
  const game = json(...args, '--seed', '9', '--replay', '5', '--save', 'five.json');
  expect(game).toMatchObject({ game: 5, first, result: { winner } });
  expect(game.events.findLast(({ type }) => type === 'step').turn).toBe(turns);
  expect(json('replay', 'five.json')).toEqual(game);
});

describe('names stay text', () => {
  const name = '=1+1</text></title><script>alert("x")</script>, &amp; é';
  const rock = '@Rock <img src=x onerror=f';
  const cards = write('rock.json', JSON.stringify([{ name: rock, type_line: 'Artifact' }]));
  const deck = write('odd.txt', `// Name: ${name}\n16 Mountain\n20 Lightning Bolt\n4 ${rock}\n`);
  const outputs = ['--report', 'r.html', '--csv', 'r.csv', '--games-csv', 'g.csv'];
  const run = json('sim', deck, BURN, BURN, '--cards', cards, '--games', '30', ...outputs);

  test('in the page, which has charts and loads nothing', () => {
    const { document } = parseHTML(read('r.html'));
    const texts = (tag) => [...document.querySelectorAll(tag)].map((node) => node.textContent);
    expect(document.querySelectorAll('script, img, link, [src], [href], [onerror]')).toHaveLength(
      0,
    );
    expect(texts('td')).toEqual(expect.arrayContaining([name, rock, 'burn (2)', 'burn (3)']));
    expect(texts('svg text')).toContain(rock);
    expect(document.querySelectorAll('svg')).toHaveLength(5);
    expect(document.querySelectorAll('[aria-label=cell] rect')).toHaveLength(6);
  });

  test('in the CSV files', () => {
    const cell = `"'${name.replaceAll('"', '""')}"`;
    expect(read('r.csv')).toContain(`\ndecks,${cell},,20,${run.wins[0]},`);
    expect(read('r.csv')).toContain(`\ncards,${cell},'${rock},`);
    expect(read('g.csv').split('\n')[1]).toContain(`,${cell},`);
  });
});

describe("a user's bot", () => {
  test('plays on threads, and may leave decisions to a built-in one', () => {
    const bot = write('same.mjs', "export default ({ builtIn }) => builtIn('heuristic');");
    const args = ['sim', BURN, BEARS, '--games', '10', '--workers', '2'];
    const { digest } = json(...args);
    expect(json(...args, '--bots', `${bot},heuristic`)).toMatchObject({ digest, workers: 2 });
  });

  test('that throws is named as a suspect, and its replay throws again', () => {
    const bot = write('bad.mjs', "export default () => ({ decide() { throw Error('Oops'); } });");
    const { status, stdout } = apnap(['sim', '--games', '1', '--bots', bot]);
    expect(status).toBe(3);
    expect(stdout).toContain('bug in your bot');
    const [file] = /apnap-errors\S+/.exec(stdout);
    expect(apnap(['replay', file, '--bots', bot]).stdout).toMatch(/failed again.*\nError: Oops/);
  });

  test('that never answers does not keep Ctrl-C from printing the games so far', async () => {
    const bot = write(
      'stuck.mjs',
      `import { writeFileSync } from 'node:fs';
      let made = 0;
      export default ({ builtIn }) => {
        if (++made < 7) return builtIn('random');
        writeFileSync('stuck', '');
        for (;;);
      };`,
    );
    const args = [command, 'sim', '--bots', `${bot},random`, '--workers', '1', '--json'];
    const child = spawn(process.execPath, args, { cwd: folder });
    await vi.waitFor(() => read('stuck'), { timeout: 60_000 });
    child.kill('SIGINT');
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    const { digest } = json('sim', '--bots', 'random', '--games', '5');
    expect(status).toBe(130);
    expect(JSON.parse(output)).toMatchObject({ games: 5, stopped: 'interrupt', digest });
  });
});

write('empty.mjs', 'export const bot = 1;');
write('broken.mjs', 'export default (');

test.each([
  ['sim --precision 1', /--precision.*such as 1%/],
  ['sim --goldfish --table', /--table.*--goldfish/],
  ['sim --save game.json', /--replay N/],
  ['sim --report nowhere/page.html', /nowhere\/page\.html: it cannot be written/],
  ['sim --csv data', /data: it is a folder/],
  ['sim burn.txt slow.txt --csv ./burn.txt', /already uses that file/],
  ['sim --bots ./missing.js', /missing\.js: there is no such file/],
  ['sim --bots empty.mjs', /empty\.mjs: this is not a bot/],
  ['sim --bots broken.mjs', /broken\.mjs: .*SyntaxError/],
  ['sim --redis localhost:6379', /not a Redis URL/],
  ['compare burn.txt slow.txt', /--against/],
  ['limited xyz', /"xyz" is not a file.*ecl/],
  ['deck build slow.txt --colors WU', /only 0 of its spells/],
  ['deck build slow.txt --colors red', /two of the letters/],
  ['worker', /--redis/],
])('"%s" is bad input', (line, message) => {
  const { status, stdout, stderr } = apnap(line.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { buildPackage } from './package.ts';

const { apnap, write, command, folder } = await buildPackage();

write('deck.txt', '40 Mountain\n');

test.each(['sim', 'replay', 'card', 'cards coverage', 'deck check', 'prove'])(
  '%s has help with an example, and --json',
  (name) => {
    const { status, stdout } = apnap([...name.split(' '), '--help']);
    expect(status).toBe(0);
    expect(stdout).toContain(`Example:\n  apnap ${name} `);
    expect(stdout).toContain('--json');
  },
);

test.each([
  ['sim deck.txt missing.txt', /missing\.txt: there is no such file/],
  ['sim deck.txt data', /data: there is no deck list in it/],
  ['sim deck.txt', /two or more decks.*twice/],
  ['sim deck.txt --against deck.txt=40% deck.txt=30', /percent sign/],
  ['sim deck.txt --against deck.txt=100% deck.txt', /has no share/],
  ['sim --best-of 2', /odd number/],
  ['sim --best-of 3 --goldfish', /between two decks/],
  ['sim --games 0', /--games.*'0'.*whole number from 1/],
  ['sim --games abc', /--games.*'abc'.*whole number from 1/],
  ['sim --workers 0', /--workers.*whole number from 1/],
  ['sim --seed 1.5', /--seed.*whole number/],
  ['sim --bots clever', /no bot "clever".*random/],
  ['sim --bots random,random,random', /3 bots for 2 decks/],
  ['sim --gams 5', /unknown option '--gams'[^]*--games[^]*apnap sim --help/],
  ['sim --cards missing.json', /missing\.json: there is no such file/],
  ['card Lightnin Bolt', /Did you mean "Lightning Bolt"/],
  ['deck check', /missing required argument[^]*apnap deck check --help/],
  ['deck check -', /standard input: there are no cards/],
  ['prove missing.yaml', /missing\.yaml: there is no such file/],
  ['replay deck.txt', /deck\.txt: This is not a whole replay/],
  ['simulate', /unknown command 'simulate'/],
])('"%s" is bad input', (line, message) => {
  const { status, stdout, stderr } = apnap([...line.split(' '), '--json']);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("control codes in users' text never reach the terminal, and survive in JSON", () => {
  const name = 'Red\u001b[31m\u009b2J\u202e';
  const deck = write('codes.txt', `// Name: ${name}\n40 Mountain\n`);
  const cards = write('codes.json', JSON.stringify([{ name, type_line: 'Artifact' }]));
  const coverage = apnap(['cards', 'coverage', '--cards', cards, '--json']);
  const runs = [
    coverage,
    apnap(['sim', deck, deck, '--games', '1', '--bots', 'random']),
    apnap(['deck', 'check', deck]),
    apnap(['card', name]),
    apnap(['sim', `--${name}`]),
  ];
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toContain('Red\\u001b[31m\\u009b2J');
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
  expect(JSON.parse(coverage.stdout).cards[0].name).toBe(name);
});

const rocks = Array.from({ length: 5000 }, (_, n) => ({
  name: `Rock ${n}`,
  type_line: 'Artifact',
}));
const LARGE = [
  'cards',
  'coverage',
  '--json',
  '--cards',
  write('rocks.json', JSON.stringify(rocks)),
];

test('output larger than a pipe holds arrives whole', () => {
  expect(JSON.parse(apnap(LARGE).stdout).cards).toHaveLength(5000);
});

test('a reader that closes the pipe early causes no error', async () => {
  const child = spawn(process.execPath, [command, ...LARGE], { cwd: folder });
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

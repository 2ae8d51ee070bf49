import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPackage } from './package.ts';

const { apnap, write, folder } = await buildPackage({
  cli: 'src/cli/main.ts',
  index: 'src/index.ts',
});
cpSync('examples', join(folder, 'examples'), { recursive: true });

const COMMANDERS = readdirSync('data/decks/commander').map(
  (name) => `data/decks/commander/${name}`,
);
const MOMIR = [
  'examples/momir/lands.txt',
  'examples/momir/lands.txt',
  '--rules',
  'examples/momir/momir.toml',
];
const MODULE = ['--module', 'examples/momir/momir.js'];

function json(args) {
  const { status, stdout, stderr } = apnap([...args, '--json']);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

/** The commands in a page's `sh` blocks, with lines that end in a backslash joined. */
function commandsIn(page) {
  const blocks = readFileSync(page, 'utf8').matchAll(/```sh\n([^`]*)```/g);
  const lines = [...blocks].flatMap(([, block]) => block.replace(/\\\n/g, '').trim().split('\n'));
  return lines.map((line) => line.replace(/^npx apnap /, '').split(/\s+/));
}

test.each(
  ['docs/rulesets.md', 'docs/modules.md'].flatMap(commandsIn).map((args) => [args.join(' '), args]),
)('the manual: %s', (_, args) => {
  const answer = json(
    args.flatMap((word) => (word === 'data/decks/commander/*.txt' ? COMMANDERS : word)),
  );
  if (args[0] === 'sim') expect(answer).toMatchObject({ errors: 0, unfinished: 0, draws: 0 });
});

test('the rulesets in the manual can be read', () => {
  const blocks = [...readFileSync('docs/rulesets.md', 'utf8').matchAll(/```toml\n([^`]*)```/g)];
  expect(blocks.length).toBeGreaterThan(0);
  for (const [, text] of blocks)
    expect(json(['rules', write('page.toml', text)]).name).toBeTypeOf('string');
});

test.each(COMMANDERS)('%s is legal in Commander, and not in Constructed', (deck) => {
  expect(json(['deck', 'check', deck, '--rules', 'commander']).legal).toBe(true);
  expect(apnap(['deck', 'check', deck, '--rules', 'constructed']).status).toBe(1);
});

test('a game with a module is the same on other threads, and its replay asks for the module', () => {
  const run = ['sim', ...MOMIR, ...MODULE, '--bots', 'random'];
  // A built-in bot gets a second thread only for 200 games, and a user's bot for any number.
  const bot = write('random.mjs', "export default ({ builtIn }) => builtIn('random');");
  const { digest } = json([...run, '--games', '12', '--workers', '1']);
  const onTwo = json([...run, '--games', '12', '--workers', '2', '--bots', bot]);
  expect(onTwo).toMatchObject({ digest, workers: 2 });
  const shown = json([...run, '--replay', '3', '--save', 'momir.json']);
  expect(json(['replay', 'momir.json', ...MODULE]).events).toEqual(shown.events);
});

test('a ruleset never loads the module that it names', () => {
  expect(apnap(['sim', ...MOMIR])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/needs the module "momir".*--module/),
  });
});

test('a file extends another beside it, but not itself', () => {
  write('base.toml', 'extends = "limited"\nstartingLife = 5');
  expect(json(['rules', write('top.toml', 'extends = "base.toml"')])).toMatchObject({
    startingLife: 5,
    deck: { min: 40 },
  });
  expect(apnap(['rules', write('loop.toml', 'extends = "loop.toml"')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/in a circle/),
  });
});

test('what `rules` prints is a ruleset that says the same', () => {
  const printed = write('printed.toml', apnap(['rules', 'commander']).stdout);
  expect(json(['rules', printed])).toEqual(json(['rules', 'commander']));
});

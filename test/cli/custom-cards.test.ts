/** Runs the examples of docs/custom-cards.md. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { buildPackage } from './package.ts';

const { apnap, write } = await buildPackage();

const PAGE = readFileSync(new URL('../../docs/custom-cards.md', import.meta.url), 'utf8');
const blocks = (language) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const [GOOD, BAD] = blocks('yaml');

test("the page's commands run on its cards", () => {
  write('my-cards.yaml', GOOD);
  const [card, coverage] = blocks('sh')[0]
    .trim()
    .split('\n')
    .map((line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '')))
    .map((words) => apnap(words.slice(2)).stdout);
  expect(card).toMatch(/\{1\}\{R\}[^]*Haste[^]*1 damage/);
  expect(coverage).toContain('Supported: 2 of 2 cards');
});

test('the cards work in sim and in prove', () => {
  const cards = ['--cards', write('my-cards.yaml', GOOD), '--json'];
  const deck = write('deck.txt', '9 Mountain\n9 Forest\n11 Ember Fox\n11 Fork in the Trail\n');
  const sim = JSON.parse(apnap(['sim', deck, deck, '--games', '4', ...cards]).stdout);
  expect(sim).toMatchObject({ games: 4, errors: 0 });
  const scenario = `
name: The fox has haste
setup:
  A: { hand: [Ember Fox], battlefield: [2 Mountain] }
steps:
  - cast: Ember Fox
  - resolve: all
  - attack: [Ember Fox]
  - goto: { turn: 2, step: upkeep }
  - expect: { B: { life: 18 } }
`;
  const { results } = JSON.parse(apnap(['prove', '-', ...cards], scenario).stdout);
  expect(results).toMatchObject([{ status: 'proved' }]);
});

test('one command tries a card in a deck and in a set', () => {
  const cube = write('cube.txt', '45 Grizzly Bears\n45 Shock\n');
  const deck = write('bears.txt', '17 Mountain\n20 Hill Giant\n3 Grizzly Bears\n');
  const flags = ['--deck', deck, '--set', cube, '--games', '4', '--bots', 'random', '--json'];
  const cards = ['--cards', write('my-cards.yaml', GOOD)];
  const tried = JSON.parse(apnap(['cards', 'try', 'Ember Fox', ...cards, ...flags]).stdout);
  expect(tried.deck.changes.map(({ name }) => name).sort()).toEqual(['Ember Fox', 'Grizzly Bears']);
  expect(tried.set.cards.map(({ name }) => name)).toContain('Ember Fox');
});

test('a card and a deck with it are refused with carets and the reason', () => {
  const cards = ['--cards', write('my-cards.yaml', BAD)];
  const { status, stdout } = apnap(['card', 'Odd Rite', ...cards]);
  expect(status).toBe(1);
  expect(stdout).toContain(`${blocks('text')[0]}  "creture" is not understood`);
  const deck = write('odd.txt', '40 Odd Rite\n');
  expect(apnap(['sim', deck, deck, ...cards]).stderr).toMatch(
    /my-cards.yaml, line 1:\n {4}Destroy target creture.\n {19}\^{7}\n {4}"creture" is not/,
  );
});

const PAIRS = [...PAGE.slice(PAGE.indexOf('## Typing')).matchAll(/^\| `(.+?)` +\| `(.+?)` +\|$/gm)];

test('the page has its table of wordings', () => expect(PAIRS.length).toBeGreaterThan(10));

test.each(PAIRS.map(([, typed, printed]) => [typed, printed]))('%s', (typed, printed) => {
  const fox = { name: 'Ember Fox', type_line: 'Creature', power: '1', toughness: '1' };
  const compile = (oracle_text) =>
    bundledCards()
      .with([{ ...fox, oracle_text }])
      .find(fox.name);
  expect(compile(printed).supported).toBe(true);
  expect(compile(typed)).toEqual(compile(printed));
});

import { expect, test } from 'vitest';
import { Game, parseDeck } from '../../src/index.ts';
import { buildPackage } from './package.ts';

const { apnap, write } = await buildPackage();

function scenario(name, card, life) {
  const steps = [{ cast: card, targets: ['B'] }, { resolve: 'all' }, { expect: { B: { life } } }];
  const setup = { A: { battlefield: ['Mountain'], hand: [card] } };
  return write(`${name}.yaml`, JSON.stringify({ name, setup, steps }, null, 2));
}

const ODD = { name: 'Odd Rite', type_line: 'Sorcery', oracle_text: 'Juggle three eggs.' };
const CARDS = write('cards.json', JSON.stringify([ODD]));
const FILES = {
  proved: scenario('right', 'Lightning Bolt', 17),
  failed: scenario('wrong', 'Lightning Bolt', 16),
  unsupported: scenario('odd', 'Odd Rite', 20),
  invalid: write('invalid.yaml', 'name: [broken'),
};

test.each([
  [['proved'], 0],
  [['proved', 'failed'], 1],
  [['unsupported', 'proved'], 1],
  [['failed', 'invalid'], 2],
])('%j gives status %i', (statuses, expected) => {
  const files = statuses.map((status) => FILES[status]);
  const { status, stdout } = apnap(['prove', ...files, '--cards', CARDS, '--json']);
  const text = expect.any(String);
  expect(status).toBe(expected);
  expect(JSON.parse(stdout).results).toMatchObject(
    statuses.map((one) => ({ name: text, status: one, message: text })),
  );
});

test('people see where a proof failed, and a count', () => {
  const { stdout } = apnap(['prove', FILES.proved, FILES.failed]);
  expect(stdout).toMatch(/proved: right\nfailed: wrong\n {2}wrong\.yaml, line \d+/);
  expect(stdout).toContain('2 scenarios: 1 proved, 1 failed.');
});

function puzzle(life) {
  const setup = { A: { battlefield: ['Mountain'], hand: ['Shock'] }, B: { life } };
  return write(`life-${life}.yaml`, JSON.stringify({ name: `Life ${life}`, goal: 'win', setup }));
}

test('solve gives a proof that prove accepts, and status 1 where there is no win', () => {
  const { status, stdout } = apnap(['solve', puzzle(2), puzzle(3), '--seconds', '30', '--json']);
  const [won, lost] = JSON.parse(stdout).results;
  expect([status, won.verdict, lost.verdict, lost.proof]).toEqual([1, 'win', 'no-win', null]);
  expect(apnap(['prove', write('proof.yaml', won.proof), '--complete']).status).toBe(0);
});

test.each([[[]], [['--plain']]])('scenario %j prints a saved game for prove', (flags) => {
  const deck = parseDeck('40 Forest');
  const save = write('game.json', Game.start({ decks: [deck, deck] }).save());
  const { stdout } = apnap(['scenario', save, ...flags]);
  expect(apnap(['prove', write('position.yaml', stdout)]).stdout).toContain('1 proved');
});

test('--rules applies to a proof and to a puzzle', () => {
  const rich = scenario('rich', 'Lightning Bolt', 37);
  expect(apnap(['prove', rich, '--rules', 'commander']).status).toBe(0);
  const setup = {
    A: { battlefield: ['2 Forest', 'Hill Giant'], command: ['Grizzly Bears'] },
    B: { life: 3 },
  };
  const file = write('commander.yaml', JSON.stringify({ name: 'Led', setup }));
  const { status, stdout } = apnap(['solve', file, '--rules', 'commander', '--all']);
  expect(status).toBe(0);
  expect(stdout).toContain('1. Attack with Hill Giant.');
  expect(stdout).toContain('It does not need: Forest ×2.');
});

import { expect, test } from 'vitest';
import { buildPackage } from './package.ts';

const { apnap, write } = await buildPackage();

const FOX = { name: 'Ember Fox', type_line: 'Creature — Fox', power: '2', toughness: '1' };
const FOXES = write(
  'foxes.json',
  JSON.stringify([
    { ...FOX, oracle_text: 'Haste' },
    { ...FOX, name: 'Cinder Fox', oracle_text: 'Haste' },
    { ...FOX, name: 'Sky Fox', oracle_text: 'Flying' },
  ]),
);
const ODD = write(
  'odd.yaml',
  '- name: Odd Rite\n  type_line: Sorcery\n  oracle_text: Draw two cards. Juggle three eggs.\n',
);

function json(args, input) {
  const { status, stdout } = apnap([...args, '--json'], input);
  return { status, ...JSON.parse(stdout) };
}

test('card shows what was understood, however the name is typed', () => {
  const { status, stdout } = apnap(['card', 'ember', 'FOX', '--cards', FOXES]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Ember Fox[^]*haste/i);
  expect(json(['card', 'Lightning Bolt'])).toMatchObject({
    name: 'Lightning Bolt',
    faces: [{ manaCost: '{R}', types: ['instant'] }],
  });
});

test('card points at the words that were not read', () => {
  const { status, stdout } = apnap(['card', 'Odd Rite', '--cards', ODD]);
  const [, , text, carets] = stdout.split('\n');
  expect(status).toBe(1);
  expect(text.slice(carets.indexOf('^'), carets.length)).toMatch(/^Juggle three eggs/);
  expect(json(['card', 'Odd Rite', '--cards', ODD])).toMatchObject({ status: 1, supported: false });
});

test('coverage lists only the cards of the files, and digests their behaviour', () => {
  const { status, cards } = json(['cards', 'coverage', '--cards', FOXES, '--cards', ODD]);
  const [ember, cinder, sky, odd] = cards;
  expect(status).toBe(0);
  expect(cards).toHaveLength(4);
  expect(ember).toEqual({
    name: 'Ember Fox',
    supported: true,
    reworded: false,
    unread: [],
    digest: cinder.digest,
  });
  expect(sky.digest).not.toBe(ember.digest);
  expect(odd).toMatchObject({ supported: false, unread: [expect.stringContaining('Juggle')] });
  expect(apnap(['cards', 'coverage', '--cards', FOXES, '--cards', ODD]).stdout).toContain(
    'Supported: 3 of 4 cards (75.0%)',
  );
});

test('coverage without files is of the bundled cards', () => {
  const { cards } = json(['cards', 'coverage']);
  expect(cards.map(({ name }) => name)).toContain('Lightning Bolt');
  expect(cards.filter(({ supported }) => !supported)).toEqual([]);
});

test('deck check counts a deck from standard input', () => {
  const list = '36 Mountain\n4 Ember Fox\n\nSideboard\n2 Lightning Bolt\n';
  expect(json(['deck', 'check', '-', '--cards', FOXES], list)).toMatchObject({
    status: 0,
    main: 40,
    sideboard: 2,
    commanders: [],
    unknown: [],
    unsupported: [],
  });
});

test('deck check answers no, with status 1, for unknown and unsupported cards', () => {
  const args = ['deck', 'check', write('deck.txt', '36 Mountan\n4 Odd Rite\n'), '--cards', ODD];
  expect(json(args)).toMatchObject({ status: 1, unknown: ['Mountan'], unsupported: ['Odd Rite'] });
  expect(apnap(args).stdout).toContain('line 1: unknown card "Mountan". Did you mean "Mountain"?');
});

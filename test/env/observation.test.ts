import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { botRandom } from '../../src/engine/index.ts';
import { Env, LAYOUT } from '../../src/env/index.ts';
import { MAGIC, parseDeck } from '../../src/index.ts';
import { BUNDLED } from '../support/piles.ts';
import { DECKS, bytes, isOver, pick, pileDecks, rows } from './support.ts';

const TABLES = ['globals', 'players', 'objects', 'options'];

/** Seat 0 is in its first main phase, with its whole deck in hand. */
function opening(list, cards = [], options = {}) {
  const decks = [parseDeck(list), parseDeck('30 Forest')];
  const size = decks[0].main.reduce((sum, { count }) => sum + count, 0);
  const ruleset = { ...MAGIC, startingHand: size, mulligan: 'none' };
  const env = Env.create({ decks, cards, ruleset, first: 0, ...options });
  env.reset(0);
  const find = (wanted) =>
    env.actions.findIndex((action) => JSON.stringify(action).includes(wanted));
  const take = (wanted) => env.step(find(wanted)).observation;
  while (env.view(0).step !== 'main1') take('pass');
  return { env, take, find };
}

const own = (name, type_line, oracle_text, more = {}) => ({
  name,
  type_line,
  oracle_text,
  mana_cost: '{0}',
  ...more,
});

test('every column of version 1 keeps its place, and only a spare one takes a new meaning', () => {
  const frozen = JSON.parse(readFileSync('test/frozen/1/layout.json', 'utf8'));
  expect(LAYOUT.version).toBe(1);
  for (const table of TABLES) {
    const names = frozen[table].split(',');
    const kept = LAYOUT[table].map((name, at) => (/^spare/.test(names[at]) ? names[at] : name));
    expect(kept).toEqual(names);
    expect(new Set(LAYOUT[table]).size).toBe(names.length);
  }
});

test('the manual names every column or its group', () => {
  const manual = readFileSync('docs/observations.md', 'utf8');
  const tables = [...TABLES, 'library', 'events'];
  const groups = tables.flatMap((table) => LAYOUT[table].map((name) => name.split('.')[0]));
  expect(groups.filter((group) => !manual.includes(`\`${group}`))).toEqual([]);
});

test('a spell is shown in the hand, as an option, while it is aimed, and on the stack', () => {
  const { env, take, find } = opening('2 Mountain\n1 Lightning Bolt\n1 Fireblast');
  const bolt = {
    present: 1,
    'kind.card': 1,
    mine: 1,
    manaValue: 1,
    'symbols.R': 1,
    'color.red': 1,
    'type.instant': 1,
    'text.ability.spell': 1,
    'text.effect.damage': 1,
    'text.amount.damage': 3,
    'text.targets': 1,
  };
  const landed = take('play');
  const option = rows(landed, 'options')[find('Lightning Bolt')];
  expect(option).toMatchObject({ 'type.cast': 1, 'text.amount.damage': 3 });
  expect(rows(landed, 'objects')[option.objectRow - 1]).toMatchObject({ ...bolt, 'zone.hand': 1 });
  expect(rows(landed, 'players')).toEqual([
    { active: 1, deciding: 1, life: 20, handSize: 3, landsPlayed: 1, lands: 1, untappedLands: 1 },
    { life: 20, handSize: 4, librarySize: 26 },
  ]);

  const aiming = take('Lightning Bolt');
  expect(rows(aiming, 'globals')[0]).toMatchObject({
    turn: 1,
    'step.main1': 1,
    'kind.target': 1,
    sourceRow: 4,
    options: 2,
    'text.amount.damage': 3,
  });
  expect(rows(aiming, 'objects')[3]).toMatchObject({ ...bolt, 'zone.stack': 1, isSource: 1 });
  expect(rows(aiming, 'options')).toEqual([
    { 'type.player': 1, playerRow: 1, self: 1 },
    { 'type.player': 1, playerRow: 2 },
  ]);
  take('"player":1');
  expect(rows(env.observe(1), 'players').map(({ life }) => life)).toEqual([17, 20]);
  const [land, spent] = rows(env.observe(1), 'objects').filter(({ mine }) => !mine);
  expect(land).toMatchObject({ 'subtype.Mountain': 1, tapped: 1, controller: 1, owner: 1 });
  expect(spent).toMatchObject({ 'zone.graveyard': 1, 'type.instant': 1 });
});

test('a card that no policy has met is described by what it does, and not by its name', () => {
  const text = 'Flying\nWhen this creature enters, draw two cards and you gain 4 life.';
  const body = { power: '2', toughness: '3' };
  const cards = ['Owl A', 'Owl B'].map((name) => own(name, 'Creature — Bird', text, body));
  const [one, other] = rows(opening('1 Owl A\n1 Owl B', cards).env.observe(0), 'objects');
  expect(one).toEqual(other);
  expect(one).toMatchObject({
    power: 2,
    toughness: 3,
    'keyword.flying': 1,
    'text.ability.triggered': 1,
    'text.on.move': 1,
    'text.amount.draw': 2,
    'text.amount.gainLife': 4,
  });
});

test('combat, attachments and changed characteristics link rows to rows', () => {
  const cards = [
    own('Runner', 'Creature — Elf', 'Haste', { power: '1', toughness: '1' }),
    own(
      'Wings',
      'Enchantment — Aura',
      'Enchant creature\nEnchanted creature gets +2/+0 and has flying.',
    ),
  ];
  const { take } = opening('2 Runner\n1 Wings\n1 Mountain', cards, { fullControl: [0] });
  for (const wanted of ['Runner', 'pass', 'Runner', 'pass', 'Wings']) take(wanted);
  const [target, , , aura] = rows(take('"type":"object"'), 'objects');
  expect([aura.firstTarget, target.targeted]).toEqual([1, 1]);
  for (const wanted of ['pass', 'pass']) take(wanted);
  take('pass');
  const [first, second, wings] = rows(take('"player":1'), 'objects');
  expect(first).toMatchObject({ power: 3, 'keyword.flying': 1, declared: 1, against: -2 });
  expect([second.power, second['keyword.flying'], second.isSource]).toEqual([1, undefined, 1]);
  expect(wings.attachedTo).toBe(1);
  expect(rows(take('done'), 'objects')[0]).toMatchObject({ attacking: 1, against: -2, tapped: 1 });
});

test('a figure too large for a cell stops at the largest', () => {
  const env = Env.create({ decks: DECKS, ruleset: { ...MAGIC, startingLife: 40_000 } });
  expect(rows(env.reset(0).observation, 'players')[0].life).toBe(32767);
});

test('rows are reused without a trace, and what an option names has one however few there are', () => {
  let [omitted, elsewhere] = [0, 0];
  const column = (name) => LAYOUT.globals.indexOf(name);
  for (let seed = 0; seed < 12; seed++) {
    const decks = pileDecks(seed, seed % 2 ? BUNDLED : undefined);
    const env = Env.create({ decks, maxOptions: 6, maxObjects: 8 });
    const roomy = Env.create({ decks, maxOptions: 6, maxObjects: 250 });
    const random = botRandom(seed, 0);
    let [step, full] = [env.reset(seed), roomy.reset(seed)];
    while (!isOver(step)) {
      const { observation } = step;
      const count = (name, of = observation) => of.globals[column(name)];
      const afresh = roomy.fork().current().observation;
      expect(bytes(full.observation).equals(bytes(afresh))).toBe(true);
      expect(count('objects') + count('objectsOmitted')).toBe(count('objects', afresh));
      const [objects, options] = [rows(observation, 'objects'), rows(observation, 'options')];
      env.actions.forEach((action, index) => {
        expect(options[index][`type.${action.type}`]).toBe(1);
        // The source of a waiting ability may be gone for good.
        if (action.object === undefined || action.name === '') return;
        const object = objects[options[index].objectRow - 1];
        expect(object.present).toBe(1);
        elsewhere += object['zone.elsewhere'] ?? 0;
      });
      omitted += count('objectsOmitted');
      const action = pick(observation, random);
      [step, full] = [env.step(action), roomy.step(action)];
    }
  }
  expect(Math.min(omitted, elsewhere)).toBeGreaterThan(0);
});

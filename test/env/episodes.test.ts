/** Episodes that start from a position or are saved, and the tables that name cards. */
import { expect, test } from 'vitest';
import { botRandom } from '../../src/engine/index.ts';
import { Env, EnvBatch } from '../../src/env/index.ts';
import { Game } from '../../src/index.ts';
import { setUp } from '../../src/proof/library.ts';
import { DECKS, bytes, isOver, pick, rows } from './support.ts';

const PROBE = {
  name: 'Probe',
  mana_cost: '{0}',
  type_line: 'Sorcery',
  oracle_text:
    'Choose a nonland card name. Target opponent reveals their hand and discards all cards with that name.',
};
const [POSITION] = setUp(
  `name: A position
setup:
  step: main1
  A: { battlefield: [Mountain], hand: [2 Shock, Probe], library: [3 Forest, 2 Hill Giant] }
  B: { life: 2, hand: [Serra Angel], library: [Craw Wurm, Island, Plains, Swamp] }`,
  { cards: [PROBE] },
);

function started(options = {}) {
  const env = Env.create({ start: POSITION, ...options });
  env.reset(0);
  const take = (text) =>
    env.step(env.actions.findIndex((one) => JSON.stringify(one).includes(text)));
  return { env, take };
}

test('an episode starts from a scenario or from a save, with twins as one action', () => {
  for (const start of [POSITION, Game.load(POSITION.save())]) {
    const { env, take } = started({ start, opponent: 'heuristic' });
    expect(env.actions.map(({ name }) => name).sort()).toEqual(['Probe', 'Shock', undefined]);
    take('Shock');
    const { terminated, rewards } = take('"player":1');
    expect([terminated, ...rewards]).toEqual([true, 1, -1]);
  }
  expect(() => Env.create({ start: POSITION, decks: DECKS })).toThrow('either decks or start');
});

test('with redeal, each episode has other hidden cards', () => {
  const hands = (redeal) => {
    const { env } = started({ redeal });
    const hand = (seed) => env.reset(seed) && env.view(1).players[1].hand[0].name;
    return new Set([1, 2, 3, 4, 5, 6].map(hand));
  };
  expect(hands(false)).toEqual(new Set(['Serra Angel']));
  expect(hands(true).size).toBeGreaterThan(1);
});

test('201.4 a card that has not been seen is named by its name', () => {
  const { env, take } = started();
  expect(() => env.step('Serra Angel')).toThrow('whole number');
  const asked = take('Probe') && take('pass');
  expect(rows(asked.observation, 'globals')[0].anyName).toBe(1);
  env.step('Serra Angel');
  expect(env.view(0).players[1].graveyard.map(({ name }) => name)).toEqual(['Serra Angel']);
  expect(bytes(started().env.load(env.save()).observation).equals(bytes(env.observe(0)))).toBe(
    true,
  );
});

test('cards, the library and events have their names, for those who know them', () => {
  const { env, take } = started();
  const named = (table, seat) =>
    rows(env.observe(seat), table).map((row) => ({ ...row, card: env.vocabulary[row.card] }));
  const cards = [...env.observe(0).cards.slice(0, 5)].map((number) => env.vocabulary[number]);
  expect(cards).toEqual(['Mountain', 'Shock', 'Shock', 'Probe', '']);
  expect(named('library', 0)).toEqual([
    { card: 'Forest', count: 3, 'type.land': 1 },
    { card: 'Hill Giant', count: 2, manaValue: 4, 'color.red': 1, 'type.creature': 1 },
  ]);
  take('Shock');
  take('"player":0');
  while (env.view(0).players[1].handSize < 2) take('pass');
  const draw = { 'type.move': 1, 'from.library': 1, 'to.hand': 1 };
  expect(named('events', 1)[0]).toMatchObject({ ...draw, card: 'Craw Wurm', playerRow: 1 });
  expect(named('events', 0)[0]).toMatchObject({ ...draw, card: undefined, playerRow: 2 });
  expect(named('events', 0)).toContainEqual(
    expect.objectContaining({ 'type.damage': 1, card: 'Shock', other: -1, amount: 2 }),
  );
  const pinned = started({ vocabulary: ['Shock'] }).env.observe(0);
  expect([...pinned.cards.slice(0, 4)]).toEqual([1, 2, 2, 1]);
});

test('a saved episode goes on as it would have, with the same opponent', () => {
  const options = { decks: DECKS, opponent: 'random', maxOptions: 4, shaping: { life: 0.1 } };
  const [env, twin] = [Env.create(options), Env.create(options)];
  const random = botRandom(0, 0);
  for (let step = env.reset(3), count = 0; !isOver(step); count++) {
    if (count % 15 === 0) twin.load(env.save());
    const action = pick(step.observation, random);
    step = env.step(action);
    const again = twin.step(action);
    expect(bytes(again.observation).equals(bytes(step.observation))).toBe(true);
    expect(again.rewards).toEqual(step.rewards);
  }
  expect(bytes(twin.reset().observation).equals(bytes(env.reset().observation))).toBe(true);
  expect(() => twin.load(POSITION.save())).toThrow('This is a save, not an episode');
  expect(() => twin.load(env.save().replace('"steps":0', '"steps":1'))).toThrow('changed');
});

test('a batch takes a seed for each environment', () => {
  const [one, other] = [EnvBatch.create(2, { decks: DECKS }), EnvBatch.create(2, { decks: DECKS })];
  expect(bytes(one.reset([7, 8]).observation).equals(bytes(other.reset(7).observation))).toBe(true);
  expect(() => one.reset([1])).toThrow('2 seeds');
});

test('the text shows only what the seat to act knows', () => {
  const text = started().env.render();
  expect(text).toContain('Hand: 2 Shock, Probe');
  expect(text).toContain('  0  pass');
  expect(text).not.toContain('Serra Angel');
});

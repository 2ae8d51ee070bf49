import { expect, test } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { botRandom, playOut } from '../../src/engine/index.ts';
import { InputError } from '../../src/model/errors.ts';
import { gameSeed } from '../../src/sim/match.ts';
import { BEARS, CUBS, FLAKY, LANDS, simulate, sum, withoutSpeed } from './fixtures.ts';

const RUN = { decks: [CUBS, BEARS], bots: ['random'], games: 40, seed: 7, workers: 1 };

test('a million games, from runs with neighbouring seeds, all have seeds of their own', () => {
  const seeds = new Set();
  for (const seed of [-1, 0, 1, 2, 2 ** 32]) {
    for (let game = 0; game < 200_000; game++) seeds.add(gameSeed(seed, game));
  }
  expect(seeds.size).toBe(1_000_000);
  expect([...seeds].every(Number.isSafeInteger)).toBe(true);
});

test('the figures are those of the games played one by one', async () => {
  const games = Array.from({ length: RUN.games }, (_, game) => {
    const setup = { decks: RUN.decks, seed: gameSeed(RUN.seed, game), first: game % 2 };
    return playOut(setup, RUN.decks.map(botNamed('random')));
  });
  expect(await simulate(RUN)).toMatchObject({
    wins: [0, 1].map((seat) => games.filter(({ result }) => result.winner === seat).length),
    errors: 0,
    meanTurns: sum(games.map(({ turns }) => turns)) / RUN.games,
    decisions: sum(games.map(({ decisions }) => decisions)),
  });
});

test.each([1, 7, 1000])('batches of %i give the same figures', async (batchSize) => {
  const expected = withoutSpeed(await simulate(RUN));
  expect(withoutSpeed(await simulate({ ...RUN, batchSize }))).toEqual(expected);
});

test('another seed gives other games', async () => {
  expect((await simulate({ ...RUN, seed: 8 })).digest).not.toBe((await simulate(RUN)).digest);
});

test('103.8a: with only lands, the deck that goes first draws one card less, and wins', async () => {
  const { onThePlay, onTheDraw, meanTurns } = await simulate({ ...RUN, decks: [LANDS, LANDS] });
  expect(onThePlay).toEqual(Array(2).fill({ games: 20, wins: 20 }));
  expect(onTheDraw).toEqual(Array(2).fill({ games: 20, wins: 0 }));
  // The second player draws the three cards left on turns 2, 4 and 6.
  expect(meanTurns).toBe(8);
});

test('three decks share a table, and each goes first in a third of the games', async () => {
  const run = await simulate({
    ...RUN,
    decks: [CUBS, BEARS, CUBS],
    design: { kind: 'table' },
    games: 30,
  });
  expect(run.onThePlay.map(({ games }) => games)).toEqual([10, 10, 10]);
  expect(sum(run.wins) + run.draws).toBe(30);
});

test('progress counts the games played', async () => {
  const seen = [];
  await simulate({ ...RUN, batchSize: 15, onProgress: (games) => seen.push(games) });
  expect(seen).toEqual([15, 30, 40]);
});

test('games that throw are errors, never draws, and only the first few are kept', async () => {
  const options = { ...RUN, bots: [FLAKY, 'random'], games: 200, workers: 2 };
  const run = await simulate(options);
  expect(run.errors).toBeGreaterThan(5);
  expect(run.draws).toBe(0);
  expect(sum(run.wins) + run.errors).toBe(200);
  expect(run.replays.map(({ error }) => error.message)).toEqual(
    Array(5).fill('Error: Out of ideas'),
  );
  const inOneBatch = await simulate({ ...options, batchSize: 200 });
  expect(inOneBatch.replays.map(({ game }) => game)).toEqual(run.replays.map(({ game }) => game));
});

test.each([
  [{ games: 0 }, 'number of games is 0'],
  [{ workers: 1.5 }, 'number of workers is 1.5'],
  [{ seed: 0.5 }, 'seed must be a whole number'],
  [{ decks: [CUBS] }, 'needs 2 to 64 decks'],
  [{ decks: Array(17).fill(CUBS), design: { kind: 'table' } }, 'needs 2 to 16 decks'],
  [{ bots: ['constructor'] }, 'no bot "constructor"'],
  [{ bots: ['random', 'random', 'random'] }, '3 bots for 2 decks'],
])('bad options are refused before play (%#)', async (change, message) => {
  const run = simulate({ ...RUN, ...change });
  await expect(run).rejects.toThrow(InputError);
  await expect(run).rejects.toThrow(message);
});

test('the random bot keeps its hand, and otherwise picks uniformly, looking only at the turn', () => {
  const bot = botNamed('random')();
  const random = botRandom(1, 0);
  let turn = 0;
  const view = () => ({ turn: ++turn });
  const picks = (kind, count) =>
    Array.from({ length: 9000 }, () => bot.decide({ kind, count, random, view }));
  expect(new Set(picks('mulligan', 2))).toEqual(new Set([0]));
  const others = picks('priority', 3);
  for (const option of [0, 1, 2]) {
    const share = others.filter((pick) => pick === option).length / others.length;
    expect(Math.abs(share - 1 / 3)).toBeLessThan(0.02);
  }
});

/** Speed is guarded by counting costly work, which unlike time is the same on every machine. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { bundledCards, resolveDeck } from '../../src/cards/index.ts';
import { parseDeck } from '../../src/decks/index.ts';
import { playOut } from '../../src/engine/index.ts';
import { proceed, restore, snapshotOf } from '../../src/engine/position.ts';
import { prepare } from '../../src/engine/setup.ts';
import { Random, seedRandom } from '../../src/state/random.ts';

const decks = ['blue-red-elementals', 'black-green-elves'].map((name) => {
  const text = readFileSync(new URL(`../../data/decks/${name}.txt`, import.meta.url), 'utf8');
  return resolveDeck(parseDeck(text), bundledCards());
});

test('a turn in process takes few layer passes, listings and searches, and no snapshot', () => {
  const random = botNamed('random');
  const games = Array.from({ length: 200 }, (_, seed) =>
    playOut({ decks, seed }, [random(), random()]),
  );
  const total = (count) => games.reduce((sum, game) => sum + count(game), 0);
  const perTurn = (kind) => total(({ work }) => work[kind]) / total(({ turns }) => turns);

  expect(perTurn('layerPasses')).toBeLessThan(1.5);
  expect(perTurn('boardBuilds')).toBeLessThan(0.3);
  expect(perTurn('listings')).toBeLessThan(11);
  expect(perTurn('judgements')).toBeLessThan(11);
  expect(perTurn('sourceScans')).toBeLessThan(5);
  expect(perTurn('paymentNodes')).toBeLessThan(0.25);
  expect(perTurn('snapshots')).toBe(0);
});

test('a paused game takes few snapshots, and replays few answers', () => {
  let [decisions, snapshots, replayed] = [0, 0, 0];
  for (let seed = 0; seed < 100; seed++) {
    const { state, ruleset } = prepare({ decks, seed });
    const environment = { ruleset };
    const random = new Random(seedRandom(seed, 1));
    let position = restore(environment, snapshotOf(state), [], null);
    for (; position.question; decisions++) {
      const { kind, options } = position.question;
      replayed += position.answers.length;
      const option = options[kind === 'mulligan' ? 0 : random.below(options.length)];
      position = proceed(environment, position, option, []);
      snapshots += position.live.work.snapshots;
    }
  }

  expect(snapshots / decisions).toBeLessThan(0.5);
  expect(replayed / decisions).toBeLessThan(0.12);
});

/** The scenarios of `test/cases`, which need cards that are not bundled. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game, parseDeck } from '../src/index.ts';
import { REWORDINGS } from '../src/oracle/compiler/rewordings.ts';
import { parseProofs } from '../src/proof/index.ts';
import { POOL_FILE, readCatalogue } from './support/catalogue.ts';
import { describeShared } from './support/shared.ts';

const FOLDER = join(import.meta.dirname, 'cases');
// `files` holds decks and cards, for the tests of the readers.
const files = readdirSync(FOLDER, { recursive: true }).filter(
  (file) => file.endsWith('.yaml') && !file.startsWith('files'),
);

const textOf = (file) => readFileSync(join(FOLDER, file), 'utf8');

test('each rewording has a scenario', () => {
  const scenarios = files
    .filter((file) => file.endsWith('rewordings.yaml'))
    .map(textOf)
    .join();
  const names = REWORDINGS.map(({ card }) => card.split(' // ')[0]);
  // A scenario starts after the opening hands, so these have tests below.
  const untested = names.filter((name) => !scenarios.includes(`${name}: `));
  expect(untested).toEqual(['Chancellor of the Annex', 'Serum Powder']);
});

describeShared('with the whole pool', () => {
  test("a revealed Chancellor of the Annex counters the opponent's first spell only", async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const decks = ['40 Memnite', '40 Chancellor of the Annex'].map((list) => parseDeck(list));
    const game = Game.start({ decks, cards: pool, first: 0 });
    const take = (...types) => {
      const { player, options } = game.pending;
      game.apply(
        player,
        types.map((type) => options.find((one) => one.type === type)).find(Boolean) ?? options[0],
      );
    };
    while (game.pending.reason !== 'openingHand' || game.pending.player !== 1) take('keep', 'done');
    take('object');
    const castTwo = () => game.view(0).players[0].handSize === 5 && game.view(0).stack.length === 0;
    while (!castTwo()) take('cast', 'pass', 'done', 'no');
    expect(game.view(0).players[0].graveyard).toHaveLength(1);
    expect(game.view(0).battlefield).toHaveLength(1);
  });

  test('103.5b Serum Powder exiles the hand for as many cards, and is no mulligan', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const decks = ['40 Serum Powder', '40 Memnite'].map((list) => parseDeck(list));
    const game = Game.start({ decks, cards: pool, first: 0 });
    const take = (type) =>
      game.apply(
        game.pending.player,
        game.pending.options.find((one) => one.type === type),
      );
    take('object');
    expect(game.pending).toMatchObject({ player: 0, kind: 'mulligan' });
    expect(game.view(0).players[0]).toMatchObject({ handSize: 7, librarySize: 26 });
    take('keep');
    expect(game.pending.options.map(({ type }) => type)).toEqual(['keep', 'mulligan']);
  });

  test.each([
    'Experimental Frenzy',
    'Hint of Insanity',
    'Jacob Frye',
    "Jester's Scepter",
    'Unexpected Request',
  ])('%s is refused, since the nearest reading of its words is wrong', async (name) => {
    const { pool } = await readCatalogue(POOL_FILE);
    expect(pool.find(name).supported).toBe(false);
  });

  test.each(files.sort())('every scenario of %s is proved', async (file) => {
    const { pool } = await readCatalogue(POOL_FILE);
    const ruleset = file.startsWith('commander') ? 'commander' : undefined;
    const proofs = parseProofs(textOf(file), { file, cards: pool, ruleset });
    const results = proofs.map((proof) => proof.prove());
    expect(results.length).toBeGreaterThan(0);
    expect(
      results
        .filter(({ status }) => status !== 'proved')
        .map(({ name, message }) => `${name}: ${message}`),
    ).toEqual([]);
  });
});

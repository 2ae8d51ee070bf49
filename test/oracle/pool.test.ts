/** Samples of the checks that `npm run mutate` and `npm run soak:pool` make on every card. */
import { expect, test } from 'vitest';

import { compileCard } from '../../src/oracle/index.ts';
import { readCardFile } from '../support/card-file.ts';
import { mutate } from '../support/mutants.ts';
import { BUNDLED } from '../support/piles.ts';
import { describeShared, sharedPath } from '../support/shared.ts';
import { leaveToBots, workOut } from '../support/workout.ts';

const CARDS_A_GAME = 4;

test('every bundled card is in a random game that breaks no invariant, and nearly all are played', () => {
  const cards = BUNDLED;
  const used = new Set();
  for (let index = 0; index < cards.length; index += CARDS_A_GAME)
    workOut(cards.slice(index, index + CARDS_A_GAME), index / CARDS_A_GAME, used);
  expect(cards.filter((card) => used.has(card)).length / cards.length).toBeGreaterThan(0.95);
}, 300_000);

describeShared('the pool', () => {
  /** Words that only say what the rules say anyway (CR 110.2a, 400.7, 701.21a). */
  function isRedundant({ change, text }) {
    // "The creature" also means the one that the sentence before has just named.
    if (change === 'you control')
      return /sacrifice|the creature you control\.\sthe creature (?!you)/i.test(text);
    if (change === 'from your graveyard') return /discard|dies/.test(text);
    return change === 'under your control' || /Descend \d/.test(text);
  }

  test('the bots rate and play a sample of the cards, and those with an amount that branches', async () => {
    const printed = await readCardFile(sharedPath('data/cards/oracle-pool.jsonl.gz'));
    const cards = printed
      .filter(({ name }, index) => index % 80 === 0 || name === 'Defense Grid')
      .flatMap((card) => compileCard(card).definition ?? []);
    expect(cards.length).toBeGreaterThan(300);
    for (let index = 0; index < cards.length; index += CARDS_A_GAME)
      expect(leaveToBots(cards.slice(index, index + CARDS_A_GAME), index + 1)).not.toBeNull();
  });

  test('a dropped qualifier, another number or a nonsense clause changes the definition', async () => {
    const cards = await readCardFile(sharedPath('data/cards/oracle-pool.jsonl.gz'));
    const results = cards.filter((_, index) => index % 20 === 0).map((card) => mutate(card));
    const unnoticed = results.flatMap((result) => result.unnoticed);
    expect(results.reduce((sum, { tried }) => sum + tried, 0)).toBeGreaterThan(4000);
    expect(unnoticed.filter((mutant) => !isRedundant(mutant))).toEqual([]);
  }, 300_000);
});

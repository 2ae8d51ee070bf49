/** `sample` works at every decision, and gives a game that looks the same to its player. */
import { isDeepStrictEqual } from 'node:util';
import { Dice } from '../support/dice.ts';
import { Failure } from '../support/failures.ts';
import { pickOption } from './choices.ts';
import { deckTexts } from './decks.ts';
import { LibraryTable } from './tables.ts';

function checkSample(game, seed) {
  const { player, kind, reason, source, options } = game.pending;
  const where = `at ${kind} (${reason}${source ? ` of ${source.name}` : ''})`;
  let sample;
  try {
    sample = game.sample(player, seed);
  } catch (error) {
    const board = new Set(game.view(player).battlefield.map(({ name }) => name));
    const detail = `${where}, with ${[...board].join('; ')}: ${error.message}`;
    throw new Failure(`sample throws (${kind}, ${reason})`, detail);
  }
  const isSame =
    isDeepStrictEqual(sample.view(player), game.view(player)) &&
    isDeepStrictEqual(sample.legalActions(player), options);
  if (!isSame) throw new Failure('a sample looks different', where);
}

/** Plays one twin of a deal at random. Returns the number of decisions that `isWanted` picked. */
export function sampleThroughout(catalogue, deal, mostActions, isWanted = (_game) => true) {
  const { game } = new LibraryTable({ seed: deal.seed, decks: deckTexts(deal, 0) }, catalogue.pool);
  const dice = new Dice(deal.seed, 2);
  let samples = 0;
  for (let actions = 0; actions < mostActions && game.pending !== null; actions++) {
    if (isWanted(game)) checkSample(game, samples++);
    game.apply(game.pending.player, pickOption(dice, game.pending.options));
  }
  return samples;
}

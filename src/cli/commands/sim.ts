import { fileURLToPath } from 'node:url';
import { resolveDeck } from '../../cards/resolve.ts';
import { InputError } from '../../model/errors.ts';
import { saveReplay, simulate, type Replay } from '../../sim/index.ts';
import { Exit } from '../exit.ts';
import { readDeck, readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import { printError, type Answer } from '../output.ts';
import { startProgress } from '../progress.ts';
import { labelOf, readEach } from '../read-text.ts';
import { describeSimulation, type FailedGame } from './sim-report.ts';

export interface SimOptions extends CardOptions {
  readonly games: number;
  readonly seed: number;
  readonly bots?: readonly string[];
  readonly workers?: number;
  readonly errors: string;
}

/** The paths start from dist/, where the built code lies. */
const BUNDLED_DECKS = ['blue-red-elementals', 'black-green-elves'].map((name) =>
  fileURLToPath(new URL(`../data/decks/${name}.txt`, import.meta.url)),
);

export async function sim(paths: readonly string[], options: SimOptions): Promise<Answer> {
  if (paths.length === 1) {
    throw new InputError(
      'A game needs two or more decks, but one was given. ' +
        'Add an opponent, or name the deck twice for a mirror match.',
    );
  }
  const pool = await readPool(options);
  const decks = await readEach(paths.length > 0 ? paths : BUNDLED_DECKS, async (path) => {
    const deck = await readDeck(path);
    return { name: deck.name, cards: resolveDeck(deck, pool, labelOf(path)) };
  });

  const { games, seed, bots, workers } = options;
  const progress = await startProgress(games);
  const { replays, ...figures } = await simulate({
    decks: decks.map(({ cards }) => cards),
    games,
    seed,
    bots,
    workers,
    onProgress: progress?.update,
  }).finally(progress?.stop);

  const failures = await saveAll(replays, options.errors);
  const report = { decks: decks.map(({ name }) => name), ...figures, failures };
  const exit = report.errors > 0 ? Exit.Fault : Exit.Done;
  return { exit, json: report, lines: describeSimulation(report) };
}

/** A folder that cannot be written does not cost the run its results. */
async function saveAll(replays: readonly Replay[], folder: string): Promise<FailedGame[]> {
  const saves = await Promise.allSettled(replays.map((replay) => saveReplay(replay, folder)));
  const refused = saves.find((save) => save.status === 'rejected');
  if (refused) {
    const { message } = refused.reason as Error;
    printError(`Replays could not be saved (${message}). Give another folder with --errors DIR.`);
  }
  return replays.map(({ game, error }, index) => {
    const save = saves[index]!;
    return { game, error: error.message, replay: save.status === 'fulfilled' ? save.value : null };
  });
}

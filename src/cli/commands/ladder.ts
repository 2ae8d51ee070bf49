import { InputError } from '../../model/errors.ts';
import { findModules, importModules } from '../../sim/code-files.ts';
import { findBot, matchOf, runMatch, type Match, type Run } from '../../sim/index.ts';
import { roundOfLadder } from '../../sim/ladder/design.ts';
import { ratingsOf } from '../../sim/ladder/elo.ts';
import {
  testSequentially,
  type Hypotheses,
  type SequentialTest,
} from '../../sim/ladder/sequential.ts';
import { pointsOf, Standings } from '../../sim/ladder/standings.ts';
import { Exit } from '../exit.ts';
import { BUNDLED_DECKS, readPool } from '../inputs.ts';
import { catchingSignals } from '../interruption.ts';
import { saveFailures } from '../lab/failures.ts';
import { readField } from '../lab/field.ts';
import { distinctNames, readDecks } from '../lab/files.ts';
import { DEFAULT_GAMES, type LabOptions } from '../lab/flags.ts';
import { describeFailures, describeRun } from '../lab/run-text.ts';
import { printError, type CommandOutput } from '../output.ts';
import { startProgress } from '../progress.ts';
import { readRuleset } from '../read-ruleset.ts';
import { percent, table, whole } from '../text.ts';

export interface LadderOptions extends LabOptions {
  readonly decks?: readonly string[];
  readonly mirrors?: boolean;
  readonly sprt?: Hypotheses;
}

const MOST_BOTS = 16;
/** With a sequential test, which is what should end the run. */
const DEFAULT_MOST_GAMES = 100_000;

export async function ladder(words: string[], options: LadderOptions): Promise<CommandOutput> {
  if (words.length < 2 || words.length > MOST_BOTS)
    throw new InputError(`A ladder needs 2 to ${MOST_BOTS} bots, but ${words.length} were given.`);
  if (options.sprt && words.length > 2)
    throw new InputError('--sprt tests one bot against another. Name just two.');
  const ruleset = await readRuleset(options);
  const paths = options.decks ? (await readField(options.decks)).paths : BUNDLED_DECKS;
  const decks = await readDecks(paths, await readPool(options), ruleset);
  const modules = await findModules(options);
  const plan = {
    design: { kind: 'ladder', mirrors: options.mirrors ?? false } as const,
    decks: decks.map(({ cards }) => cards),
    names: decks.map(({ name }) => name),
    bots: await Promise.all(words.map(findBot)),
  };
  const { seed } = options;
  const match = matchOf({ ...plan, seed, ruleset, modules }, await importModules(modules));

  return catchingSignals(async (signal) => {
    const standings = new Standings(words.length);
    const { figures, replays } = await play(match, standings, options, signal);
    const failures =
      replays.length === 0 ? [] : await saveFailures(replays, modules, options.errors, signal);
    const names = distinctNames(words);
    const ratings = standings.rounds === 0 ? [] : ratingsOf(standings);
    const rated = ratings.map((rating, bot) => ({ bot: names[bot]!, ...rating }));
    const pairings = standings.pairings.map((record) => ({
      ...record,
      bots: record.bots.map((bot) => names[bot]!),
      score: pointsOf(record) / (2 * standings.rounds),
    }));
    const test = options.sprt && testSequentially(standings.pairings[0]!, options.sprt);
    const stopped = figures.stopped === 'precision' ? 'test' : figures.stopped;
    const ratingRows = rated
      .toSorted((one, other) => other.elo - one.elo)
      .map(({ bot, elo, interval }) => [
        bot,
        signed(elo),
        bot === names.at(-1) ? 'the baseline' : interval.map(signed).join(' to '),
      ]);
    const pairingRows = pairings.map(({ bots, wins, draws, losses, score }) => [
      ...bots,
      ...[wins, draws, losses].map(whole),
      percent(score),
    ]);
    return {
      exit: figures.errors > 0 ? Exit.Fault : Exit.Done,
      json: { ...figures, stopped, decks: plan.names, ratings: rated, pairings, test, failures },
      lines: [
        ...table([['Bot', 'Elo', '95% interval'], ...ratingRows], 1),
        '',
        ...table([['Bot', 'Against', 'Won', 'Drawn', 'Lost', 'Score'], ...pairingRows], 2),
        '',
        ...(test ? describeTest(test, names) : []),
        ...describeRun(figures, {}, true),
        ...describeFailures(figures, failures),
      ],
    };
  });
}

async function play(
  match: Match,
  standings: Standings,
  { sprt, games, workers, redis }: LadderOptions,
  signal: AbortSignal,
): Promise<Run> {
  const rounds = Math.ceil((games ?? (sprt ? DEFAULT_MOST_GAMES : DEFAULT_GAMES)) / 2);
  const total = rounds * roundOfLadder(standings.bots);
  const progress = await startProgress(total);
  return runMatch(match, {
    games: total,
    workers,
    redis,
    signal,
    onProgress: progress?.update,
    onGame: (_, outcome) => standings.add(outcome),
    isEnough: sprt && (() => testSequentially(standings.pairings[0]!, sprt).accepted !== null),
    onNotice: printError,
  }).finally(progress?.stop);
}

function signed(elo: number): string {
  const rounded = Math.round(elo);
  return `${rounded > 0 ? '+' : ''}${rounded}`;
}

function describeTest(test: SequentialTest, [bot, baseline]: readonly string[]): string[] {
  const [low, high] = test.hypotheses.map(signed);
  const verdicts = {
    high: `passed: the lead of ${bot} over ${baseline} is more than ${low} Elo`,
    low: `failed: the lead of ${bot} over ${baseline} is less than ${high} Elo`,
  };
  const [ratio, bound] = [test.logLikelihoodRatio, test.bounds[1]].map((one) => one.toFixed(2));
  return [
    `Test    ${test.accepted ? verdicts[test.accepted] : 'undecided: raise --games'}`,
    `        log-likelihood ratio ${ratio}, with bounds of ±${bound}`,
  ];
}

/** Runs what `sim`, `compare` and `limited` have set up, and delivers the results. */
import { writeFile } from 'node:fs/promises';
import { InputError } from '../../model/errors.ts';
import type { Report, Section } from '../../report/report.ts';
import { findModules, importModules } from '../../sim/code-files.ts';
import type { Match, MatchPlan, Run } from '../../sim/index.ts';
import { Dealer, film, findBot, makeReplay, matchOf, runMatch } from '../../sim/index.ts';
import { Exit } from '../exit.ts';
import { catchingSignals } from '../interruption.ts';
import { printError, type CommandOutput } from '../output.ts';
import { startProgress } from '../progress.ts';
import { checkOutputs } from './files.ts';
import { DEFAULT_GAMES, DEFAULT_MOST_GAMES, type LabOptions } from './flags.ts';
import type { GameLog } from './game-log.ts';
import { describeFailures, describeRun, factsOf, type FailedGame } from './run-text.ts';

export interface Findings {
  readonly json: object;
  readonly lines: readonly string[];
  readonly sections: readonly Section[];
}

export interface Experiment {
  readonly title: string;
  readonly plan: Pick<MatchPlan, 'decks' | 'design' | 'ruleset'>;
  /** The decks' names, or the colour pairs'. */
  readonly entrants: readonly string[];
  /** The files that it was read from. */
  readonly inputs: readonly string[];
  readonly findings: (run: Run) => Findings;
}

export async function conduct(experiment: Experiment, options: LabOptions): Promise<CommandOutput> {
  const { seed, report, csv, gamesCsv, save, replay, unused: watchesUse } = options;
  if (save !== undefined && replay === undefined) {
    throw new InputError('--save saves one game. Say which with --replay N.');
  }
  const inputs = [
    ...experiment.inputs,
    ...(options.cards ?? []),
    ...(options.bots ?? []),
    ...(options.module ?? []),
    options.rules ?? '',
  ];
  await checkOutputs([report, csv, gamesCsv, save], inputs);
  const bots = options.bots && (await Promise.all(options.bots.map(findBot)));
  const modules = await findModules(options.module);
  const imported = await importModules(modules);
  const match = matchOf({ ...experiment.plan, seed, bots, watchesUse, modules }, imported);
  if (replay !== undefined) return showGame(await withPractice(match, options), replay, save);
  return catchingSignals(async (signal) =>
    playAndReport(await withPractice(match, options, signal), experiment, options, signal),
  );
}

async function withPractice(
  match: Match,
  { practice }: LabOptions,
  signal?: AbortSignal,
): Promise<Match> {
  if (!match.bots.includes('search')) return match;
  return (await import('./practice.ts')).practised(match, practice, signal);
}

async function playAndReport(
  match: Match,
  experiment: Experiment,
  options: LabOptions,
  signal: AbortSignal,
): Promise<CommandOutput> {
  const log = await startLog(match, experiment, options.gamesCsv);
  const run = await play(match, options, log, signal);
  const { figures } = run;
  const { json, lines, sections } = experiment.findings(run);
  let failures: FailedGame[] = [];
  if (run.replays.length > 0) {
    const { saveFailures } = await import('./failures.ts');
    failures = await saveFailures(run.replays, match.modules, options.errors, signal);
  }
  const unused = options.unused ? (await import('./unused.ts')).unusedOf(run.tally) : undefined;
  const page = { title: experiment.title, facts: factsOf(figures), sections };
  const isWritten = await writeAll(page, options, log);

  let exit = isWritten ? Exit.Done : Exit.BadInput;
  if (figures.errors > 0) exit = Exit.Fault;
  return {
    exit,
    json: { ...figures, ...json, unused: unused?.json, failures },
    lines: [
      ...lines,
      ...(unused?.lines ?? []),
      '',
      ...describeRun(figures, options),
      ...describeFailures(figures, failures),
    ],
  };
}

async function play(
  match: Match,
  options: LabOptions,
  log: GameLog | undefined,
  signal: AbortSignal,
): Promise<Run> {
  const { precision, workers, redis } = options;
  const asked = options.games ?? (precision === undefined ? DEFAULT_GAMES : DEFAULT_MOST_GAMES);
  // Each of the two decks that are compared plays that many.
  const games = match.design.kind === 'compare' ? 2 * asked : asked;
  const progress = await startProgress(games);
  return runMatch(match, {
    games,
    precision,
    workers,
    redis,
    signal,
    onProgress: progress?.update,
    onGame: log?.add.bind(log),
    onNotice: printError,
  }).finally(progress?.stop);
}

async function showGame(
  match: Match,
  game: number,
  path: string | undefined,
): Promise<CommandOutput> {
  const { showReplay } = await import('../commands/replay.ts');
  const dealer = await Dealer.of(match);
  const replay = film(dealer.record(game), dealer.modules);
  if (path !== undefined) {
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(path, makeReplay(replay));
  }
  return showReplay(replay, dealer.bots, dealer.modules);
}

async function startLog(
  { design, decks }: Match,
  { entrants }: Experiment,
  path: string | undefined,
): Promise<GameLog | undefined> {
  if (path === undefined) return undefined;
  const { GameLog } = await import('./game-log.ts');
  return new GameLog(path, entrants, design.kind === 'table' ? decks.length : 2);
}

/** A file that cannot be written does not cost the run its results. */
async function writeAll(report: Report, options: LabOptions, log?: GameLog): Promise<boolean> {
  const writes = log ? [log.close()] : [];
  const write = (path: string, text: Promise<string>): void => {
    writes.push(text.then((ready) => writeFile(path, ready)));
  };
  if (options.csv !== undefined) {
    write(
      options.csv,
      import('../../report/csv.ts').then(({ makeCsv }) => makeCsv(report)),
    );
  }
  if (options.report !== undefined) {
    write(
      options.report,
      import('../../report/page.ts').then(({ makePage }) => makePage(report)),
    );
  }
  const refused = (await Promise.allSettled(writes)).filter((one) => one.status === 'rejected');
  for (const { reason } of refused) {
    printError(`A file could not be written (${(reason as Error).message}).`);
  }
  return refused.length === 0;
}

/** Runs what a command of the lab has set up, and delivers the results. */
import { REALISTIC_BOT } from '../../bots/index.ts';
import { writeWhole } from '../../cards/node/write-whole.ts';
import { standInsAmong } from '../../cards/stand-ins.ts';
import { InputError } from '../../model/errors.ts';
import type { Remarks, Report, Section } from '../../report/report.ts';
import { findModules, importModules } from '../../sim/code-files.ts';
import type { Match, MatchPlan, Run } from '../../sim/index.ts';
import {
  cautionsOf,
  film,
  findBot,
  loadDealer,
  makeReplay,
  matchOf,
  runMatch,
} from '../../sim/index.ts';
import { canPractise, practiceGames, QUICK_LOOK } from '../../sim/practice.ts';
import { cardsOf } from '../../sim/match.ts';
import { Exit } from '../exit.ts';
import { catchingSignals } from '../interruption.ts';
import { printError, type CommandOutput } from '../output.ts';
import { startProgress } from '../progress.ts';
import { counted } from '../text.ts';
import type { NamedDeck } from './files.ts';
import {
  DEFAULT_GAMES,
  DEFAULT_MOST_GAMES,
  type GameNumber,
  type LabOptions,
  type MatchOptions,
} from './flags.ts';
import type { GameLog } from './game-log.ts';
import { checkOutputs } from './outputs.ts';
import { describeFailures, describeRun, factsOf, type FailedGame } from './run-text.ts';
import { Stages } from './stages.ts';
import {
  cautionRemarks,
  cautionsByDeck,
  describeRemarks,
  ruleRemarks,
  standInRemarks,
} from './warnings.ts';

export interface Findings {
  readonly json: object;
  readonly lines: readonly string[];
  readonly sections: readonly Section[];
  /** For the page and the CSV file. The lines say these things in their own way. */
  readonly remarks?: readonly Remarks[];
  /** For every output. */
  readonly warnings?: readonly Remarks[];
  /** The text for `--out`. */
  readonly deck?: string;
}

/** Work that settles what the run will play, such as a search for sideboard plans. */
export type Preparation = (
  match: Match,
  stages: Stages,
) => Promise<{ match: Match; findings?: Findings }>;

export interface Experiment {
  readonly title: string;
  /** Its names are the decks', or the colour pairs'. */
  readonly plan: Pick<MatchPlan, 'decks' | 'design' | 'ruleset' | 'sideboards'> & {
    names: string[];
  };
  readonly decks: readonly NamedDeck[];
  /** The files that it was read from, other than those of the decks. */
  readonly inputs: readonly string[];
  /** The bot that plays without `--bots`, if that is not the realistic one. */
  readonly bot?: string;
  readonly prepare?: Preparation;
  /** How many trials the run has when `--games` is this. The default is as many. */
  readonly trials?: (games: number) => number;
  /** `cautions` has the words to put next to each deck's win rate. */
  readonly findings: (run: Run, cautions: readonly string[]) => Findings;
}

export async function conduct(
  experiment: Experiment,
  options: LabOptions & MatchOptions,
): Promise<CommandOutput> {
  const bestOf = options.bestOf === 1 ? undefined : options.bestOf;
  const { seed, save, replay, unused: watchesUse } = options;
  if (save !== undefined && replay === undefined) {
    throw new InputError('--save saves one game. Say which with --replay N.');
  }
  await checkOutputs(options, [
    ...experiment.decks.map(({ path }) => path),
    ...experiment.inputs,
    ...(options.cards ?? []),
    ...(options.bots ?? []),
    ...(options.module ?? []),
    ...(options.script ?? []),
    options.rules ?? '',
  ]);
  const bots = await Promise.all((options.bots ?? [experiment.bot ?? REALISTIC_BOT]).map(findBot));
  const modules = await findModules(options);
  const imported = await importModules(modules);
  const planned = matchOf(
    { ...experiment.plan, seed, bots, watchesUse, modules, bestOf },
    imported,
  );
  const { prepare = (match) => Promise.resolve({ match, findings: undefined }) } = experiment;

  if (replay !== undefined) {
    const stages = new Stages(options);
    const match = await prepare(planned, stages)
      .then((prepared) => withPractice(prepared.match, replay.trial + 1, options, stages))
      .finally(() => stages.close());
    return showGame(match, replay, save);
  }
  return catchingSignals(async (signal) => {
    const stages = new Stages(options, signal);
    try {
      const { match, findings } = await prepare(planned, stages);
      const practised = await withPractice(
        match,
        trialsOf(experiment, options),
        options,
        stages,
        signal,
      );
      return await playAndReport(practised, experiment, options, {
        signal,
        stages,
        prepared: findings,
      });
    } finally {
      await stages.close();
    }
  });
}

async function withPractice(
  match: Match,
  trials: number,
  { practice }: LabOptions,
  stages: Stages,
  signal?: AbortSignal,
): Promise<Match> {
  const games = canPractise(match) ? (practice ?? practiceGames(match)) : 0;
  const practisedFrom = practice === undefined ? QUICK_LOOK : 0;
  if (games === 0 || trials <= practisedFrom) return match;
  const { practised } = await import('./practice.ts');
  return practised({ ...match, practisedFrom }, games, stages, signal);
}

function trialsOf(
  { trials = (games) => games }: Experiment,
  { games, precision }: LabOptions,
): number {
  return trials(games ?? (precision === undefined ? DEFAULT_GAMES : DEFAULT_MOST_GAMES));
}

interface Progress {
  readonly signal: AbortSignal;
  readonly stages: Stages;
  readonly prepared: Findings | undefined;
}

async function playAndReport(
  match: Match,
  experiment: Experiment,
  options: LabOptions,
  progress: Progress,
): Promise<CommandOutput> {
  const { signal, stages, prepared } = progress;
  const log = await startLog(match, options.gamesCsv);
  const run = await play(match, experiment, options, log, progress).catch(
    async (error: unknown) => {
      await log?.close(false).catch(() => undefined);
      throw error;
    },
  );
  const { figures } = run;
  const cautions = cautionsOf(run.tally);
  const found = experiment.findings(run, cautionsByDeck(cautions, match.decks.length));
  const parts = prepared ? [found, prepared] : [found];
  const cards = cardsOf(match);
  const warnings = [
    cautionRemarks(cautions, experiment.plan.names),
    standInRemarks(cards),
    ruleRemarks(experiment.decks, match.ruleset?.name),
    ...parts.flatMap((part) => part.warnings ?? []),
  ];

  let failures: FailedGame[] = [];
  const replays = run.replays.length > 0 ? run.replays : stages.replays;
  if (replays.length > 0) {
    const { saveFailures } = await import('./failures.ts');
    failures = await saveFailures(replays, match.modules, options.errors, signal);
  }
  const unused = options.unused ? (await import('./unused.ts')).unusedOf(run.tally) : undefined;
  const isPlayedOut = match.design.kind !== 'mana';
  const report = {
    title: experiment.title,
    facts: factsOf(figures, isPlayedOut),
    remarks: [...warnings, ...parts.flatMap((part) => part.remarks ?? [])],
    sections: parts.flatMap((part) => part.sections),
  };
  const isWritten = await writeAll(report, found.deck, options, log);

  const errors = figures.errors + stages.errors;
  let exit = isWritten ? Exit.Done : Exit.BadInput;
  if (errors > 0) exit = Exit.Fault;
  return {
    exit,
    json: {
      ...figures,
      ...found.json,
      ...prepared?.json,
      ...(stages.games > 0 && { trialGames: stages.games, trialErrors: stages.errors }),
      cautions,
      standIns: standInsAmong(cards),
      problems: experiment.decks.map(({ problems }) => problems),
      unused: unused?.json,
      failures,
    },
    lines: [
      ...parts.flatMap((part) => part.lines),
      ...(unused?.lines ?? []),
      ...warnings.flatMap(describeRemarks),
      '',
      ...(stages.games > 0
        ? [`Trials  ${counted(stages.games, 'game')}, which are in no rate`]
        : []),
      ...describeRun(figures, options, isPlayedOut),
      ...describeFailures({ ...figures, errors }, failures),
    ],
  };
}

async function play(
  match: Match,
  experiment: Experiment,
  options: LabOptions,
  log: GameLog | undefined,
  { signal, stages }: Progress,
): Promise<Run> {
  const { precision, workers, redis } = options;
  const games = trialsOf(experiment, options);
  const progress = await startProgress(games, match.bestOf === undefined ? 'games' : 'matches');
  return runMatch(match, {
    games,
    precision,
    workers,
    threads: stages.threads,
    redis,
    signal,
    onProgress: progress?.update,
    onGame: log?.add.bind(log),
    onNotice: printError,
  }).finally(progress?.stop);
}

async function showGame(
  match: Match,
  { trial, nth }: GameNumber,
  path: string | undefined,
): Promise<CommandOutput> {
  const { showReplay } = await import('../commands/replay.ts');
  const dealer = await loadDealer(match);
  const replay = film(dealer.record(trial, nth), dealer.modules);
  if (path !== undefined) {
    await writeWhole(path, makeReplay(replay)).catch((error: Error) => {
      throw new InputError(`${path}: it could not be written (${error.message}).`);
    });
  }
  return showReplay(replay, dealer.bots, dealer.modules);
}

async function startLog(match: Match, path: string | undefined): Promise<GameLog | undefined> {
  if (path === undefined) return undefined;
  return (await import('./game-log.ts')).GameLog.open(path, match);
}

/** A file that cannot be written does not cost the run its results. */
async function writeAll(
  report: Report,
  deck: string | undefined,
  { csv, report: page, out }: LabOptions,
  log: GameLog | undefined,
): Promise<boolean> {
  const writes = log ? [log.close(true)] : [];
  if (csv !== undefined) {
    writes.push(
      import('../../report/csv.ts').then(({ makeCsv }) => writeWhole(csv, makeCsv(report))),
    );
  }
  if (page !== undefined) {
    writes.push(
      import('../../report/page.ts').then(({ makePage }) => writeWhole(page, makePage(report))),
    );
  }
  if (out !== undefined && deck !== undefined) writes.push(writeWhole(out, deck));
  const refused = (await Promise.allSettled(writes)).filter((one) => one.status === 'rejected');
  for (const { reason } of refused) {
    printError(`A file could not be written (${(reason as Error).message}).`);
  }
  return refused.length === 0;
}

import { standInsAmong } from '../../cards/stand-ins.ts';
import { InputError } from '../../model/errors.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { GameEvent } from '../../model/view.ts';
import { findModules, importModules } from '../../sim/code-files.ts';
import type { CustomBot, Replay, ReplayDifference, Rerun, Transcript } from '../../sim/index.ts';
import { eventsOf, findBot, findDifference, loadBot, parseReplay, rerun } from '../../sim/index.ts';
import { REPLAY_FORMAT } from '../../sim/replay/format.ts';
import { retry } from '../../sim/replay/rerun.ts';
import { Exit } from '../exit.ts';
import { distinctNames } from '../lab/files.ts';
import { describeRemarks, standInRemarks } from '../lab/warnings.ts';
import { Narrator } from '../story/narrator.ts';
import { NARRATED } from '../../sim/replay/sentences.ts';
import type { ModuleOptions, OutputOptions } from '../options.ts';
import { print, type CommandOutput } from '../output.ts';
import { labelOf, readText } from '../read-text.ts';
import type { SiteOptions } from './play.ts';

export interface ReplayOptions extends OutputOptions, ModuleOptions, SiteOptions {
  readonly bots?: readonly string[];
  readonly text?: boolean;
  readonly view?: boolean;
}

interface RerunOutcome extends Rerun {
  difference: ReplayDifference | null;
  /** Why the game could only be shown as recorded. */
  notRun: string | null;
}

/** A person at a terminal gets the viewer, and a program that reads the output gets text. */
function wantsViewer({ view, port, open, text, json }: ReplayOptions): boolean {
  const isAsked = view === true || port !== undefined || !open;
  if (isAsked && text) {
    throw new InputError(
      '--text prints the game, so it cannot go with --view, --port or --no-open.',
    );
  }
  return isAsked || (process.stdout.isTTY === true && !text && !json);
}

/** With the viewer there is no answer: it is served until the process is stopped. */
export async function replay(
  path: string,
  options: ReplayOptions,
): Promise<CommandOutput | undefined> {
  const isViewed = wantsViewer(options);
  const text = await readText(path, REPLAY_FORMAT.mostMegabytes);
  const saved = parseReplay(text, labelOf(path));
  const bots = await Promise.all((options.bots ?? []).map((word) => findBot(word).then(loadBot)));
  const modules = await importModules(await findModules(options));
  if (!isViewed) return showReplay(saved, bots, modules);
  if (!options.json) print(describeEnd(saved, runAgain(saved, bots, modules)).join('\n'));
  const { play } = await import('./play.ts');
  await play(options, text);
  return undefined;
}

export function showReplay(
  saved: Replay,
  custom: readonly CustomBot[],
  modules: readonly RulesModule[],
): CommandOutput {
  const transcript = saved.transcript as Transcript | undefined;
  const outcome = runAgain(saved, custom, modules);
  const { error, difference } = outcome;
  const names = namesOf(saved);
  const cards = transcript?.cards ?? [];
  const { game = null, seed = null, first = null } = transcript ?? {};
  const decks = transcript?.decks.map((deck) => deck.map((card) => transcript.cards[card]!.name));
  const exit = difference ? Exit.No : Exit.Done;
  return {
    exit: error ? Exit.Fault : exit,
    json: {
      game,
      seed,
      first,
      bots: saved.players,
      names,
      standIns: standInsAmong(cards),
      decks: decks?.map((names) => names.sort()) ?? null,
      ...outcome,
      error: error?.message ?? null,
      recordedError: saved.error?.message ?? null,
    },
    lines: [
      ...(transcript ? [`Game ${game}, with the seed ${seed}. ${names[first!]} goes first.`] : []),
      ...saved.players.map(
        (name, seat) =>
          `Player ${seat} is ${transcript?.names ? `${names[seat]}, ` : ''}played by ${name}.`,
      ),
      ...describeRemarks(standInRemarks(cards)),
      ...narrate(saved, outcome.events),
      '',
      ...describeEnd(saved, outcome),
    ],
  };
}

/** By seat: the decks' names if they are known, or else the players'. */
function namesOf({ players, transcript }: Replay): string[] {
  return distinctNames((transcript as Transcript | undefined)?.names ?? players);
}

/** `events` go on past the recording, where a game that failed was played on. */
function narrate(saved: Replay, events: readonly GameEvent[]): string[] {
  const narrator = new Narrator(namesOf(saved));
  for (const frame of saved.frames) narrator.tellFrame(frame);
  for (const event of events.slice(recordedEvents(saved).length)) narrator.tell(event);
  narrator.endPayment();
  return narrator.lines;
}

function recordedEvents({ frames }: Replay): GameEvent[] {
  const told = new Set<string>(NARRATED);
  return frames.flatMap(eventsOf).filter(({ type }) => told.has(type));
}

function runAgain(
  saved: Replay,
  bots: readonly CustomBot[],
  modules: readonly RulesModule[],
): RerunOutcome {
  const recorded: RerunOutcome = {
    reproduced: false,
    error: null,
    result: saved.frames.at(-1)?.views[0]!.result ?? null,
    events: recordedEvents(saved),
    difference: null,
    notRun: null,
  };
  try {
    const difference = findDifference(saved, { modules });
    if (difference) return { ...recorded, difference };
    if (saved.error === null) return { ...recorded, reproduced: true };
    const again = saved.transcript
      ? rerun(saved.transcript as Transcript, { bots, modules, hears: NARRATED })
      : retry(saved, modules);
    return { ...recorded, ...again };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...recorded, notRun: error.message };
  }
}

function describeEnd(saved: Replay, outcome: RerunOutcome): string[] {
  const { reproduced, error, result, difference, notRun } = outcome;
  const recorded = saved.error ? [`The recorded error was: ${saved.error.message}`] : [];
  if (error) {
    const trace = error.stack?.includes(error.message) ? error.stack : error.message;
    if (reproduced) return ['The game failed again, with the recorded error:', trace];
    return [...recorded, 'The game now fails with another error:', trace];
  }
  const winner = result?.winner === null ? 'nobody' : namesOf(saved)[result?.winner ?? 0];
  const ending = result ? `${winner} won (${result.reason})` : 'the recording ends before it does';
  const asRecorded = result ? [`The recorded game is over: ${ending}.`] : [];
  if (notRun) return [...recorded, ...asRecorded, `It was not run again. ${notRun}`];
  if (difference) return [...recorded, ...asRecorded, ...describeDifference(saved, difference)];
  if (saved.error) return [...recorded, `The game no longer fails: ${ending}.`];
  return [`The game ${result ? 'is over' : 'goes as recorded'}: ${ending}.`];
}

function describeDifference(saved: Replay, difference: ReplayDifference): string[] {
  const { frame, path, recorded, now } = difference;
  const { turn, step } = saved.frames[frame]!.views[0]!;
  return [
    `The game now goes differently, first at frame ${frame} (turn ${turn}, ${step}), in ${path}:`,
    `  recorded: ${JSON.stringify(recorded)}`,
    `  now:      ${JSON.stringify(now)}`,
  ];
}

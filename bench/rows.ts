/** What the benchmark measures, and the target of each row. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { command } from './commands.ts';
import { residentMegabytes } from './memory.ts';
import { PEER, peerTurnsPerSecond } from './peer.ts';
import { listsAt } from './side/decks.ts';
import type { Workload } from './side/workloads.ts';
import { engineSide, pythonSide, serveSide } from './sides.ts';
import { compareSides, median, medianRatio, WARM_UP, type Ratio } from './timing.ts';
import { CURRENT } from './trees.ts';

export const SHARED = resolve('../shared/data');
const POOL = `${SHARED}/cards/oracle-pool.jsonl.gz`;
const BURN = `${SHARED}/decks/pauper/mtg-kernel-mono-red-burn.txt`;
const RALLY = `${SHARED}/decks/pauper/mtg-kernel-mono-red-rally.txt`;
const DRAFT = `${SHARED}/decks/ecl`;
const STANDARD = `${SHARED}/metagames/standard-2026-05`;
const PAUPER = `${SHARED}/metagames/pauper-2026`;
const MODERN = `${SHARED}/metagames/modern-2026-06`;
const PYTHON = resolve('python/.venv/bin/python');

/** For what takes long, or starts a program. */
const FEW_PAIRS = 3;
const PEER_PAIRS = 7;
/** As long as mtg-kernel's own round. */
const PEER_ROUND = { milliseconds: 2500 };

function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

function rates({ ratio, one, other }: Ratio, unit: string): string {
  return `${ratio.toFixed(2)}× (${whole(one)} against ${whole(other)} ${unit}/s)`;
}

/** The lists of a metagame that the release can play, so that both sides play the same decks. */
function metagame(release: string, folder: string): string[] {
  const cache = mkdtempSync(join(tmpdir(), 'apnap-bench-'));
  const env = { ...process.env, APNAP_CACHE: cache };
  command(release, ['cards', 'import', POOL], env);
  const plays = (list: string): boolean => {
    try {
      return (
        command(release, ['sim', list, list, '--games', '1', '--bots', 'random'], env).seconds > 0
      );
    } catch {
      return false;
    }
  };
  const lists = listsAt(folder).filter(plays);
  rmSync(cache, { recursive: true });
  return lists;
}

const metagames = new Map<string, string[]>();

function constructed(release: string, ...folders: string[]): Workload {
  for (const folder of folders)
    if (!metagames.has(folder)) metagames.set(folder, metagame(release, folder));
  return {
    through: 'playOut',
    lists: folders.flatMap((folder) => metagames.get(folder)!),
    cards: POOL,
  };
}

function games(path: string): Workload {
  return { through: 'playOut', lists: listsAt(path) };
}

async function againstRelease(
  release: string,
  workload: Workload,
  unit = 'turns',
): Promise<string> {
  return rates(
    await compareSides(engineSide(CURRENT, workload), engineSide(release, workload)),
    unit,
  );
}

/** For decks that the release cannot play. */
async function againstStandard(release: string, workload: Workload): Promise<string> {
  const standard = engineSide(CURRENT, constructed(release, STANDARD));
  return rates(await compareSides(engineSide(CURRENT, workload), standard), 'turns');
}

async function leadOverPeer(): Promise<string> {
  const program = PEER;
  if (program === undefined) return 'skipped: APNAP_BENCH_PEER is not set';
  const side = engineSide(CURRENT, games(BURN));
  await side.play(WARM_UP);
  const ours = async (): Promise<number> => (await side.play(PEER_ROUND)).unitsPerSecond;
  const lead = await medianRatio(PEER_PAIRS, ours, () => peerTurnsPerSecond(program));
  side.stop();
  return rates(lead, 'turns');
}

async function slowestGame(release: string): Promise<string> {
  const side = engineSide(CURRENT, constructed(release, STANDARD, PAUPER));
  await side.play(WARM_UP);
  const { times } = await side.play({ games: 10_000 });
  side.stop();
  const slowest = times.reduce((most, time) => Math.max(most, time));
  return `${whole(slowest / median(times))}× the median (${whole(slowest)} ms)`;
}

async function fromPython(release: string): Promise<string> {
  if (!existsSync(PYTHON)) execFileSync('npm', ['run', 'python:install']);
  return rates(
    await compareSides(pythonSide(CURRENT, PYTHON, BURN), pythonSide(release, PYTHON, BURN)),
    'steps',
  );
}

function seconds({ ratio, one, other }: Ratio): string {
  return `${ratio.toFixed(2)}× (${one.toFixed(2)} s against ${other.toFixed(2)} s)`;
}

async function defaultRun(release: string): Promise<string> {
  const time = (tree: string) => () => command(tree, ['sim', '--bots', 'heuristic']).seconds;
  return seconds(await medianRatio(FEW_PAIRS, time(release), time(CURRENT)));
}

async function importedStart(): Promise<string> {
  const cache = mkdtempSync(join(tmpdir(), 'apnap-bench-'));
  const env = { ...process.env, APNAP_CACHE: cache };
  command(CURRENT, ['cards', 'import', POOL], env);
  const time = (list: string) => () =>
    command(CURRENT, ['sim', list, list, '--games', '1', '--bots', 'heuristic'], env).seconds;
  const ratio = await medianRatio(7, time(`${PAUPER}/elves.txt`), time(BURN));
  rmSync(cache, { recursive: true });
  return seconds(ratio);
}

async function workerGain(): Promise<string> {
  const rate = (workers: string) => (): number => {
    const options = ['--games', '60000', '--bots', 'random', '--workers', workers];
    return command(CURRENT, ['sim', BURN, BURN, ...options]).json.gamesPerSecond!;
  };
  return rates(await medianRatio(FEW_PAIRS, rate('2'), rate('1')), 'games');
}

/** The first tenth of the run is left to the heap's settling. */
async function millionGames(): Promise<string> {
  const options = ['--games', '1000000', '--bots', 'random', '--workers', '2'];
  const samples = await residentMegabytes('sim', BURN, BURN, ...options);
  const tenth = Math.ceil(samples.length / 10);
  const early = median(samples.slice(tenth, 2 * tenth));
  const late = median(samples.slice(-tenth));
  return `${whole(Math.max(...samples))} MB at most; ${whole(early)} early, ${whole(late)} late`;
}

interface Row {
  readonly work: string;
  readonly target: string;
  /** It is given the release's folder. */
  readonly run: (release: string) => Promise<string>;
}

export const ROWS: Record<string, Row> = {
  burn: {
    work: 'Burn mirror, random bots',
    target: '2×',
    run: (release) => againstRelease(release, games(BURN)),
  },
  rally: {
    work: 'Rally mirror, random bots',
    target: '2×',
    run: (release) => againstRelease(release, games(RALLY)),
  },
  peer: { work: 'Burn mirror against mtg-kernel', target: '2.5×', run: leadOverPeer },
  ecl: {
    work: 'Draft decks, random bots',
    target: '2×',
    run: (release) => againstRelease(release, games(DRAFT)),
  },
  standard: {
    work: 'Standard metagame, random bots',
    target: '3×',
    run: (release) => againstRelease(release, constructed(release, STANDARD)),
  },
  pauper: {
    work: 'Pauper metagame, random bots',
    target: '3×',
    run: (release) => againstRelease(release, constructed(release, PAUPER)),
  },
  modern: {
    work: 'Modern metagame, against Standard',
    target: 'none',
    run: (release) =>
      againstStandard(release, { through: 'playOut', lists: listsAt(MODERN), cards: POOL }),
  },
  commander: {
    work: 'Four-player Commander, random bots',
    target: '3×',
    run: (release) =>
      againstRelease(release, { ...games(resolve('data/decks/commander')), commander: true }),
  },
  heuristic: {
    work: 'Draft decks, heuristic bots',
    target: '2.5×',
    run: (release) => againstRelease(release, { ...games(DRAFT), bot: 'heuristic' }),
  },
  constructed: {
    work: 'Both metagames, heuristic bots',
    target: '2.5×',
    run: (release) =>
      againstRelease(release, { ...constructed(release, STANDARD, PAUPER), bot: 'heuristic' }),
  },
  default: { work: 'apnap sim --bots heuristic, in all', target: '2×', run: defaultRun },
  slowest: {
    work: 'The slowest of 10,000 metagame games',
    target: '50× at most',
    run: slowestGame,
  },
  apply: {
    work: 'Burn through apply, with events',
    target: '2×',
    run: (release) => againstRelease(release, { through: 'apply', lists: [BURN] }, 'actions'),
  },
  serve: {
    work: 'Burn through serve',
    target: '2×',
    async run(release) {
      const deck = readFileSync(BURN, 'utf8');
      return rates(
        await compareSides(serveSide(CURRENT, deck), serveSide(release, deck)),
        'actions',
      );
    },
  },
  env: {
    work: 'Burn through apnap/env',
    target: '2×',
    run: (release) => againstRelease(release, { through: 'env', lists: [BURN] }, 'steps'),
  },
  python: { work: 'The same from Python, 64 at once', target: '3×', run: fromPython },
  start: {
    work: 'Start with imported cards, to bundled',
    target: '2× at most',
    run: importedStart,
  },
  workers: { work: 'Two workers against one', target: '1.8×', run: workerGain },
  million: { work: 'A million games', target: '300 MB, and flat', run: millionGames },
};

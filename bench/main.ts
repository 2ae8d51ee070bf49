/** `npm run bench`, or `npm run bench -- burn ecl` for some rows. The method is in docs/performance.md. */
import { crowdedTurnsPerSecond } from './crowd.ts';
import { BURN, HAS_SHARED_DECKS, RALLY, draftDecks, readDeck } from './decks.ts';
import { envStepsPerSecond, pythonStepsPerSecond } from './env.ts';
import { residentMegabytes } from './memory.ts';
import { PEER, peerTurnsPerSecond } from './peer.ts';
import { loadWholePool } from './pool.ts';
import { REFERENCE_MS, calibrationMs, median, type Rate } from './timing.ts';
import { command, forksPerSecond, inProcess, startUpSeconds, throughApply } from './workloads.ts';

/** Taken again before each row, since a shared machine changes speed within a run. */
let calibration = REFERENCE_MS;

/** A rate as the reference machine would show it. */
function scaled(rate: number): number {
  return (rate * calibration) / REFERENCE_MS;
}

function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

function microseconds(rate: number): string {
  return `${(1e6 / scaled(rate)).toPrecision(3)} µs`;
}

function speed({ callsPerSecond, unitsPerSecond }: Rate): string {
  return `${whole(scaled(callsPerSecond))} games/s, ${whole(scaled(unitsPerSecond))} turns/s`;
}

/** Ratios are taken between neighbouring runs, several times, since a machine's speed drifts. */
const PAIRS = 5;

async function medianRatio(
  one: () => number | Promise<number>,
  other: () => number | Promise<number>,
): Promise<number> {
  const ratios: number[] = [];
  while (ratios.length < PAIRS) ratios.push((await one()) / (await other()));
  return median(ratios);
}

async function applyShare(decks: ReturnType<typeof draftDecks>): Promise<string> {
  const share = await medianRatio(
    () => throughApply(decks).unitsPerSecond,
    () => inProcess(decks, 'random').unitsPerSecond,
  );
  return `${whole(100 * share)}% of the in-process rate`;
}

function workerGain(): string {
  const rate = (workers: string): number => {
    const options = ['--games', '40000', '--bots', 'random', '--workers', workers];
    return command('sim', BURN, BURN, ...options).json.gamesPerSecond!;
  };
  return `${(rate('2') / rate('1')).toFixed(2)}× one`;
}

async function leadOverPeer(): Promise<string> {
  const program = PEER;
  if (program === undefined) return 'skipped: APNAP_BENCH_PEER is not set';
  const decks = [readDeck(BURN)];
  const lead = await medianRatio(
    () => inProcess(decks, 'random').unitsPerSecond,
    () => peerTurnsPerSecond(program),
  );
  return `${lead.toFixed(2)}× its turns/s`;
}

async function poolCost(): Promise<string> {
  const decks = draftDecks();
  const before = inProcess(decks, 'random').unitsPerSecond;
  const cards = await loadWholePool();
  const after = inProcess(decks, 'random').unitsPerSecond;
  return `${(before / after).toFixed(2)}× the time a turn, with ${whole(cards.length)} cards`;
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
  readonly needsShared?: true;
  readonly run: () => string | Promise<string>;
}

const ROWS: Record<string, Row> = {
  peer: {
    work: 'Burn mirror against mtg-kernel',
    target: '1.5×',
    needsShared: true,
    run: leadOverPeer,
  },
  burn: {
    work: 'Burn mirror, random bots',
    target: '45,450 turns/s',
    needsShared: true,
    run: () => speed(inProcess([readDeck(BURN)], 'random')),
  },
  rally: {
    work: 'Rally mirror, random bots',
    target: '39,450 turns/s',
    needsShared: true,
    run: () => speed(inProcess([readDeck(RALLY)], 'random')),
  },
  ecl: {
    work: 'ECL draft decks, random bots',
    target: '35 µs',
    run: () => `${microseconds(inProcess(draftDecks(), 'random').unitsPerSecond)} a turn`,
  },
  heuristic: {
    work: 'ECL draft decks, heuristic bots',
    target: '300 games/s',
    run: () => speed(inProcess(draftDecks(), 'heuristic')),
  },
  apply: {
    work: 'Burn mirror through apply, with events',
    target: '50%',
    needsShared: true,
    run: () => applyShare([readDeck(BURN)]),
  },
  env: {
    work: 'Burn mirror, with an observation a step',
    target: '70,000 steps/s',
    needsShared: true,
    run: () => `${whole(scaled(envStepsPerSecond(BURN)))} steps/s`,
  },
  python: {
    work: 'the same from Python, 64 environments',
    target: '25,000 steps/s',
    needsShared: true,
    run: () => `${whole(scaled(pythonStepsPerSecond(BURN)))} steps/s`,
  },
  fork: {
    work: 'fork() in mid-game',
    target: '1 µs',
    run: () => microseconds(forksPerSecond(draftDecks())),
  },
  crowd: {
    work: '500 permanents against 50',
    target: '15×',
    run: () =>
      `${(crowdedTurnsPerSecond(50) / crowdedTurnsPerSecond(500)).toFixed(1)}× the time a turn`,
  },
  workers: { work: 'two workers', target: '1.7×', needsShared: true, run: workerGain },
  start: {
    work: 'apnap sim --games 1, start to finish',
    target: '0.5 s',
    run: () => `${(1 / scaled(1 / startUpSeconds())).toFixed(2)} s`,
  },
  pool: { work: 'the whole pool loaded', target: '1×', needsShared: true, run: poolCost },
  million: { work: 'a million games', target: '300 MB', needsShared: true, run: millionGames },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
console.log(`Figures are scaled to a calibration loop of ${REFERENCE_MS} ms.`);
for (const name of wanted) {
  const row = ROWS[name];
  if (row === undefined) {
    console.error(`There is no row "${name}". The rows are: ${Object.keys(ROWS).join(', ')}.`);
    process.exitCode = 2;
  } else {
    const skipped = row.needsShared && !HAS_SHARED_DECKS;
    calibration = median([calibrationMs(), calibrationMs(), calibrationMs()]);
    const figure = skipped ? 'skipped: its data is in ../shared' : await row.run();
    const loop = `loop ${whole(calibration)} ms`;
    const target = row.target && `target ${row.target}`;
    console.log(row.work.padEnd(42), figure.padEnd(44), loop.padEnd(14), target);
  }
}

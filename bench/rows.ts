/** What the benchmark measures, and the target of each row. */
import { crowdedTurns } from './crowd.ts';
import { BURN, RALLY, draftDecks, readDeck } from './decks.ts';
import { envSteps, pythonStepsPerSecond } from './env.ts';
import { residentMegabytes } from './memory.ts';
import { PEER, peerTurnsPerSecond } from './peer.ts';
import { slowdownWithPool } from './pool.ts';
import { compareRates, median, medianRatio, scaled, warmedUp } from './timing.ts';
import type { Rate, Work } from './timing.ts';
import { command, forking, inProcess, startsPerSecond, throughApply } from './workloads.ts';

const ROUNDS = 7;
const ROUND_MS = 1000;
/** For what takes long, or starts a program. */
const FEW_ROUNDS = 3;
const PEER_PAIRS = 15;
/** As long as mtg-kernel's own round. */
const PEER_ROUND_MS = 2500;

type Format = (rate: Rate) => string;

function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

const games: Format = ({ callsPerSecond, unitsPerSecond }) =>
  `${whole(callsPerSecond)} games/s, ${whole(unitsPerSecond)} turns/s`;
const microseconds: Format = ({ unitsPerSecond }) => `${(1e6 / unitsPerSecond).toPrecision(3)} µs`;
const seconds: Format = ({ unitsPerSecond }) => `${(1 / unitsPerSecond).toFixed(2)} s`;
const steps: Format = ({ unitsPerSecond }) => `${whole(unitsPerSecond)} steps/s`;

function report(format: Format, rounds: number, round: () => Rate): string {
  const rate = scaled(rounds, round);
  return `${format(rate)} (loop ${whole(rate.loopMs)} ms)`;
}

function timeWork(format: Format, work: Work): string {
  const meter = warmedUp(work);
  return report(format, ROUNDS, () => meter(ROUND_MS));
}

function timeProgram(format: Format, rounds: number, perSecond: () => number): string {
  return report(format, rounds, () => ({ callsPerSecond: 0, unitsPerSecond: perSecond() }));
}

async function leadOverPeer(): Promise<string> {
  const program = PEER;
  if (program === undefined) return 'skipped: APNAP_BENCH_PEER is not set';
  const meter = warmedUp(inProcess([readDeck(BURN)], 'random'));
  const lead = await medianRatio(
    PEER_PAIRS,
    () => meter(PEER_ROUND_MS).unitsPerSecond,
    () => peerTurnsPerSecond(program),
  );
  return `${lead.toFixed(2)}× its turns/s`;
}

async function applyShare(): Promise<string> {
  const decks = [readDeck(BURN)];
  const direct = warmedUp(inProcess(decks, 'random'));
  const share = await compareRates(warmedUp(throughApply(decks)), direct);
  return `${whole(100 * share)}% of the in-process rate`;
}

async function crowdCost(): Promise<string> {
  const cost = await compareRates(warmedUp(crowdedTurns(50)), warmedUp(crowdedTurns(500)));
  return `${cost.toFixed(1)}× the time a turn`;
}

async function workerGain(): Promise<string> {
  const rate = (workers: string) => (): number => {
    const options = ['--games', '40000', '--bots', 'random', '--workers', workers];
    return command('sim', BURN, BURN, ...options).json.gamesPerSecond!;
  };
  return `${(await medianRatio(FEW_ROUNDS, rate('2'), rate('1'))).toFixed(2)}× one`;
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

export const ROWS: Record<string, Row> = {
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
    run: () => timeWork(games, inProcess([readDeck(BURN)], 'random')),
  },
  rally: {
    work: 'Rally mirror, random bots',
    target: '39,450 turns/s',
    needsShared: true,
    run: () => timeWork(games, inProcess([readDeck(RALLY)], 'random')),
  },
  ecl: {
    work: 'A turn of ECL draft decks, random bots',
    target: '35 µs',
    run: () => timeWork(microseconds, inProcess(draftDecks(), 'random')),
  },
  heuristic: {
    work: 'ECL draft decks, heuristic bots',
    target: '300 games/s',
    run: () => timeWork(games, inProcess(draftDecks(), 'heuristic')),
  },
  apply: {
    work: 'Burn mirror through apply, with events',
    target: '50%',
    needsShared: true,
    run: applyShare,
  },
  env: {
    work: 'Burn mirror, with an observation a step',
    target: '70,000 steps/s',
    needsShared: true,
    run: () => timeWork(steps, envSteps(BURN)),
  },
  python: {
    work: 'the same from Python, 64 environments',
    target: '25,000 steps/s',
    needsShared: true,
    run: () => timeProgram(steps, FEW_ROUNDS, () => pythonStepsPerSecond(BURN)),
  },
  fork: {
    work: 'fork() in mid-game',
    target: '1 µs',
    run: () => timeWork(microseconds, forking(draftDecks())),
  },
  crowd: { work: '500 permanents against 50', target: '15×', run: crowdCost },
  workers: { work: 'two workers', target: '1.7×', needsShared: true, run: workerGain },
  start: {
    work: 'apnap sim --games 1, start to finish',
    target: '0.5 s',
    run: () => timeProgram(seconds, ROUNDS, startsPerSecond),
  },
  pool: {
    work: 'the whole pool loaded',
    target: '1×',
    needsShared: true,
    run: async () => `${(await slowdownWithPool()).toFixed(2)}× the time a turn`,
  },
  million: { work: 'a million games', target: '300 MB', needsShared: true, run: millionGames },
};

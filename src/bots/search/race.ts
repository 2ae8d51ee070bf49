/** Tries lines of play in the same sampled worlds, so that the luck of the deal cancels out. */
import type { Advisor, Line, Situation } from '../../engine/bot.ts';
import type { PositionValue } from '../learned/value.ts';
import { sum } from '../sum.ts';
import { playTrial } from './trial.ts';

export interface RaceTerms {
  /** The one that advised the lines. */
  readonly advisor: Advisor;
  readonly value: PositionValue;
  readonly survivors: readonly number[];
  readonly mostWork: number;
}

export interface RaceResult {
  /** There is none if the usual line stands. */
  readonly winner?: Line;
  /** What the winner adds to the chance of winning. */
  readonly gain: number;
  readonly work: number;
}

/** The lead in log odds that it takes to go on, and in the end to be played. */
const MARGIN = 0.05;
/** The further lead that it takes for each point by which the heuristic prefers its own. */
const TRUST = 0.06;
/** In a game that is as good as decided, the value tells little. */
const LEAST_GAIN = 0.002;
/** A new hand is all luck, so it is dealt this many times more often. */
const MULLIGAN_DEALS = 4;
/** An attack or a block in a close race is played on to the end of the same player's next turn. */
const RACE_TURNS = 3;

function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** The first line is the usual one. It stands unless another beats it, within that much work. */
export function race(situation: Situation, lines: readonly Line[], terms: RaceTerms): RaceResult {
  const { advisor, value, survivors, mostWork } = terms;
  const turns = turnsToPlay(situation);
  let runners = lines.map((line) => ({ line, total: 0 }));
  const usual = runners[0]!;
  let work = 0;
  let worlds = 0;
  for (const kept of survivors) {
    for (let deals = situation.kind === 'mulligan' ? MULLIGAN_DEALS : 1; deals > 0; deals--) {
      const world = situation.sample(situation.random.below(2 ** 31));
      worlds++;
      for (const runner of runners) {
        const trial = playTrial(situation, world, advisor, turns, (asked, fork, isFirst) =>
          isFirst ? fork.follow(asked, runner.line) : undefined,
        );
        work += trial.work;
        if (work > mostWork) return { gain: 0, work };
        runner.total += value(trial.end, situation.player);
      }
    }
    const toBeat = logOddsOf(usual.total / worlds) + MARGIN;
    const leaders = runners.filter(
      ({ total, line }) =>
        logOddsOf(total / worlds) > toBeat + TRUST * line.gap &&
        total > usual.total + LEAST_GAIN * worlds,
    );
    if (leaders.length === 0) return { gain: 0, work };
    runners = [usual, ...leaders.sort((one, other) => other.total - one.total).slice(0, kept)];
  }
  return { winner: runners[1]!.line, gain: (runners[1]!.total - usual.total) / worlds, work };
}

/** A race is close if each of two players could be killed by two attacks. */
function turnsToPlay(situation: Situation): number {
  const { players, battlefield } = situation.view();
  if ((situation.kind !== 'attack' && situation.kind !== 'block') || players.length > 2) return 1;
  const powerAgainst = (seat: number): number =>
    sum(battlefield.map(({ controller, power }) => (controller === seat ? 0 : power)));
  return players.every(({ life }, seat) => life <= 2 * powerAgainst(seat)) ? RACE_TURNS : 1;
}

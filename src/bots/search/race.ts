/** Tries lines of play in the same sampled worlds, so that the luck of the deal cancels out. */
import type { Situation } from '../../engine/bot.ts';
import type { Memory } from '../heuristic/play/memory.ts';
import type { PositionValue } from '../learned/value.ts';
import type { Line } from './lines.ts';
import { tryOut } from './trial.ts';

/** After each world, how many of the lines that lead the usual one go on. */
const SURVIVORS = [2, 1, 1];
/** The lead in log odds that it takes to go on, and in the end to be played. */
const MARGIN = 0.08;
/** The further lead that it takes for each point by which the heuristic prefers its own. */
const TRUST = 0.12;

function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** The first line is the usual one. It stands unless another beats it, within that much work. */
export function race(
  situation: Situation,
  lines: readonly Line[],
  before: Memory,
  value: PositionValue,
  mostWork: number,
): { line: Line; work: number } {
  let runners = lines.map((line) => ({ line, total: 0 }));
  const usual = runners[0]!;
  let work = 0;
  for (const [earlier, survivors] of SURVIVORS.entries()) {
    const world = situation.lookAhead(situation.random.below(2 ** 31));
    for (const runner of runners) {
      const trial = world && tryOut(world, runner.line, situation.view(), before, value);
      work += trial?.work ?? 0;
      if (trial?.chance === undefined || work > mostWork) return { line: usual.line, work };
      runner.total += trial.chance;
    }
    const toBeat = logOddsOf(usual.total / (earlier + 1)) + MARGIN;
    const leaders = runners.filter(
      ({ total, line }) => logOddsOf(total / (earlier + 1)) > toBeat + TRUST * (line.gap ?? 1),
    );
    if (leaders.length === 0) return { line: usual.line, work };
    runners = [usual, ...leaders.sort((one, other) => other.total - one.total).slice(0, survivors)];
  }
  return { line: runners[1]!.line, work };
}

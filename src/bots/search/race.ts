/** Races lines of play through the same sampled worlds, and drops those that fall behind. */
import type { Situation } from '../../engine/bot.ts';
import type { Line } from './lines.ts';
import { tryOut } from './trial.ts';

export interface Budget {
  /** The most nodes for one decision. A node is one player's turn, played in one world. */
  readonly nodes: number;
  /** How many more turns begin before a position is judged. */
  readonly horizon: number;
}

interface Runner {
  readonly line: Line;
  /** The chance of winning that it led to, in each world so far. */
  readonly chances: number[];
}

const FEWEST_WORLDS = 6;
/** A trial with more work than an ordinary one counts as a further node for each so much more. */
const ORDINARY_WORK = 6000;
const WORK_OF_NODE = 100;
const MOST_DETOURS = 3;
/** A gain in the chance of winning that is too small to look for. */
const NEGLIGIBLE = 0.004;
/** The spread of a difference between two lines that is assumed before any is seen. */
const PRIOR_SPREAD = 0.03;
/** In standard errors: how far behind a line is dropped, and how far ahead it beats the usual. */
const DOUBT = 1.8;
const CONVICTION = 0.6;

/**
 * The first line is the usual one, which stands unless another does clearly better. There is no
 * result where the games are so long or wide that too few worlds can be played.
 */
export function race(
  situation: Situation,
  lines: readonly Line[],
  budget: Budget,
): Line | undefined {
  let runners: Runner[] = lines.map((line) => ({ line, chances: [] }));
  const usual = runners[0]!;
  let nodes = 0;
  for (let worlds = 1; runners.length > 1; worlds++) {
    const world = situation.sample(situation.random.below(2 ** 31));
    if (world === undefined) return usual.line;
    // The loop also reaches the runners that it adds.
    for (const { line, chances } of runners) {
      const { chance, targets, work } = tryOut(world, line, situation.view(), budget.horizon);
      chances.push(chance);
      const excess = Math.max(0, work - ORDINARY_WORK) / WORK_OF_NODE;
      nodes += budget.horizon + excess;
      if (excess > 0 && nodes > budget.nodes && worlds < FEWEST_WORLDS) return undefined;
      if (worlds === 1 && 'option' in line && line.detour < Math.min(MOST_DETOURS, targets - 1)) {
        runners.push({ line: { ...line, detour: line.detour + 1 }, chances: [] });
      }
    }
    if (worlds > 1) runners = withoutTwins(runners);
    if (worlds >= FEWEST_WORLDS) runners = contenders(runners);
    if (nodes + runners.length * budget.horizon > budget.nodes) break;
  }
  const leader = leaderOf(runners);
  if (!runners.includes(usual)) return leader.line;
  const { mean, error } = lead(leader, usual);
  return mean > CONVICTION * error ? leader.line : usual.line;
}

/** Lines that end alike in every world are one line, played in another order. */
function withoutTwins(runners: readonly Runner[]): Runner[] {
  const areTwins = (one: Runner, other: Runner): boolean =>
    one.chances.every((chance, world) => Math.abs(chance - other.chances[world]!) < 1e-9);
  return runners.filter(
    (one, index) => runners.findIndex((other) => areTwins(one, other)) === index,
  );
}

function contenders(runners: readonly Runner[]): Runner[] {
  const leader = leaderOf(runners);
  return runners.filter((runner) => {
    const { mean, error } = lead(runner, leader);
    return runner === leader || mean + DOUBT * error > NEGLIGIBLE;
  });
}

function leaderOf(runners: readonly Runner[]): Runner {
  return runners.reduce((best, runner) => (lead(runner, best).mean > 0 ? runner : best));
}

/** Compared world by world, so the luck of the draw cancels out. */
function lead(one: Runner, other: Runner): { mean: number; error: number } {
  const worlds = one.chances.length;
  let total = 0;
  let squares = PRIOR_SPREAD ** 2;
  one.chances.forEach((chance, world) => {
    const difference = chance - other.chances[world]!;
    total += difference;
    squares += difference ** 2;
  });
  const mean = total / worlds;
  return { mean, error: Math.sqrt((squares / worlds - mean ** 2) / worlds) };
}

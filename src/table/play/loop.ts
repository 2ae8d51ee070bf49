/** Repeats what a player has just done, as a shortcut does (CR 732.2a). Every move is really made. */
import { Game } from '../../engine/game.ts';
import type { Action, DecisionKind } from '../../model/decisions.ts';
import { InputError } from '../../model/errors.ts';
import { Asking } from '../prompts/asking.ts';
import { labelOf } from '../prompts/priority.ts';
import type { Repeatable } from '../scene.ts';
import { MOST_PLAYS, type Entry, type Mark, type TableCourse } from './course.ts';

export const MOST_REPEATS = 1000;
/** A long loop shows its progress, and can be stopped, after so many moves. */
export const LOOP_MOVES_A_SCENE = 200;

/** One of the player's moves, or a switch to or from payment by hand. */
type LoopStep = { kind: DecisionKind; action: Action; side?: number } | { fullControl: boolean };

/** An action, apart from which object it names. A card has a new handle each time that it returns. */
function likenessOf(action: Action): string {
  return JSON.stringify({ ...action, object: undefined });
}

function sideOf(asking: Asking, action: Action): number | undefined {
  return 'object' in action ? asking.object(action.object)?.controller : undefined;
}

/** The option with the same object, or else with one of its name under the same player's control. */
function findAgain(asking: Asking, action: Action, side: number | undefined): Action | undefined {
  const alike = asking.decision.options.filter((one) => likenessOf(one) === likenessOf(action));
  const same = alike.find((one) => JSON.stringify(one) === JSON.stringify(action));
  return same ?? alike.find((one) => sideOf(asking, one) === side);
}

interface Play {
  mark: Mark;
  before: Asking;
  action: Action;
}

/** What the player has cast or activated in this step, the latest first. */
function recentPlays(course: TableCourse, now: Asking): Play[] {
  const { viewer, turn, step } = now.view;
  const plays: Play[] = [];
  for (const mark of course.marks.toReversed()) {
    const { state } = Game.inside(mark.game).live;
    if (state.turn !== turn || plays.length === MOST_PLAYS) break;
    const move = course.playAfter(mark);
    if (move?.player !== viewer) continue;
    const before = new Asking(mark.game, now.names, now.find);
    if (before.view.step !== step) break;
    if (before.decision.kind === 'priority') plays.push({ mark, before, action: move.action });
  }
  return plays;
}

export function findRepeatable(course: TableCourse, now: Asking): Repeatable[] {
  const plays = recentPlays(course, now);
  const labels = plays.map(({ before, action }) => labelOf(before, action));
  return plays.flatMap(({ before, action }, index) => {
    const isBack = before.view.stack.length === now.view.stack.length;
    if (!isBack || findAgain(now, action, sideOf(before, action)) === undefined) return [];
    return [{ plays: index + 1, labels: labels.slice(0, index + 1).reverse() }];
  });
}

function stepsSince(course: TableCourse, { mark, before }: Play): LoopStep[] {
  const { names, find, view } = before;
  // Each of the player's decisions has a mark, and so has a whole run of repeats.
  const runs: LoopStep[][] = [[]];
  let game = mark.game.fork();
  for (const entry of course.entries.slice(mark.entries)) {
    const steps = runs.at(-1)!;
    if ('mark' in entry) {
      runs.push([]);
    } else if ('fullControl' in entry) {
      game = Game.attended(game, entry.player, entry.fullControl);
      if (entry.player === view.viewer) steps.push({ fullControl: entry.fullControl });
    } else if ('action' in entry) {
      const { player, action } = entry;
      if (player === view.viewer) {
        const asking = new Asking(game, names, find);
        steps.push({ kind: asking.decision.kind, action, side: sideOf(asking, action) });
      }
      game.apply(player, action);
    }
  }
  return runs.flatMap(once);
}

/** Steps that are a run of repeats, as one repeat. */
function once(steps: LoopStep[]): LoopStep[] {
  const isPlay = (step: LoopStep): boolean =>
    'kind' in step && step.kind === 'priority' && step.action.type !== 'pass';
  if (!steps.some(isPlay)) return steps;
  const keys = steps.map((step) => ('kind' in step ? likenessOf(step.action) : step.fullControl));
  const repeatsAfter = (length: number): boolean =>
    steps.length % length === 0 && keys.every((key, place) => key === keys[place % length]);
  let length = 1;
  while (!repeatsAfter(length)) length++;
  return steps.slice(0, length);
}

/** A loop that is being repeated. It is JSON. */
export interface Loop {
  readonly player: number;
  readonly times: number;
  readonly steps: LoopStep[];
  /** The step of the turn in which it began. */
  readonly during: string;
  /** How many of its steps have been taken, in all repeats. */
  taken: number;
  /** In an online game: the people who have let it go on. */
  acceptedBy: number[];
}

export function beginLoop(course: TableCourse, now: Asking, plays: number, times: number): Loop {
  if (!Number.isInteger(times) || times < 1 || times > MOST_REPEATS) {
    throw new InputError(`A loop can be repeated 1 to ${MOST_REPEATS} times.`);
  }
  const first = recentPlays(course, now)[plays - 1];
  if (first === undefined) throw new InputError('There is nothing to repeat in this step.');
  const { viewer: player, step: during } = now.view;
  return { player, times, steps: stepsSince(course, first), during, taken: 0, acceptedBy: [] };
}

/** `done` is the number of whole repeats so far. */
export function progressOf({ taken, steps, times }: Loop): { done: number; times: number } {
  return { done: Math.floor(taken / steps.length), times };
}

/** The player's next entry. There is none at the end, or if the game now asks something else. */
export function takeStep(loop: Loop, asking: Asking): Entry | undefined {
  const { player, steps } = loop;
  const { decision, view } = asking;
  if (progressOf(loop).done === loop.times || view.step !== loop.during) return undefined;
  const step = steps[loop.taken % steps.length]!;
  let entry: Entry | undefined;
  if ('fullControl' in step) entry = { player, fullControl: step.fullControl };
  else if (step.kind === decision.kind) {
    const action = findAgain(asking, step.action, step.side);
    // A pass with nothing to resolve would leave the step.
    const isLeaving = action?.type === 'pass' && view.stack.length === 0;
    if (action !== undefined && !isLeaving) entry = { player, action };
  }
  if (entry !== undefined) loop.taken++;
  return entry;
}

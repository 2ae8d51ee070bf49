/** Repeats what a player has just done, as a shortcut does (CR 732.2a). Every move is really made. */
import { Game } from '../../engine/game.ts';
import type { Action, DecisionKind } from '../../model/decisions.ts';
import { InputError } from '../../model/errors.ts';
import { Asking } from '../prompts/asking.ts';
import { labelOf } from '../prompts/priority.ts';
import type { Repeatable } from '../scene.ts';
import type { Entry, Mark, TableCourse } from './course.ts';

export const MOST_REPEATS = 1000;
/** A long loop shows its progress, and can be stopped, after so many moves. */
export const LOOP_MOVES_A_SCENE = 200;
const MOST_PLAYS = 12;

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
    const move = course.entries.slice(mark.entries).find((entry) => 'action' in entry);
    if (move?.player !== viewer || !['cast', 'activate'].includes(move.action.type)) continue;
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
  const steps: LoopStep[] = [];
  let game = mark.game.fork();
  for (const entry of course.entries.slice(mark.entries)) {
    if ('fullControl' in entry) {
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
  return steps;
}

export class Loop {
  readonly player: number;
  readonly times: number;
  readonly #steps: LoopStep[];
  readonly #step: string;
  #taken = 0;

  constructor(course: TableCourse, now: Asking, plays: number, times: number) {
    if (!Number.isInteger(times) || times < 1 || times > MOST_REPEATS) {
      throw new InputError(`A loop can be repeated 1 to ${MOST_REPEATS} times.`);
    }
    const first = recentPlays(course, now)[plays - 1];
    if (first === undefined) throw new InputError('There is nothing to repeat in this step.');
    this.player = now.view.viewer;
    this.times = times;
    this.#steps = stepsSince(course, first);
    this.#step = now.view.step;
  }

  /** The number of whole repeats so far. */
  get done(): number {
    return Math.floor(this.#taken / this.#steps.length);
  }

  /** The player's next entry. There is none at the end, or if the game now asks something else. */
  take(asking: Asking): Entry | undefined {
    const { player } = this;
    const { decision, view } = asking;
    if (this.done === this.times || view.step !== this.#step) return undefined;
    const step = this.#steps[this.#taken % this.#steps.length]!;
    let entry: Entry | undefined;
    if ('fullControl' in step) entry = { player, fullControl: step.fullControl };
    else if (step.kind === decision.kind) {
      const action = findAgain(asking, step.action, step.side);
      // A pass with nothing to resolve would leave the step.
      const isLeaving = action?.type === 'pass' && view.stack.length === 0;
      if (action !== undefined && !isLeaving) entry = { player, action };
    }
    if (entry !== undefined) this.#taken++;
    return entry;
  }
}

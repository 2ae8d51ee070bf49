/** What is done for a person without asking them. */
import { Game } from '../../engine/game.ts';
import type { Action, Decision } from '../../model/decisions.ts';
import type { Asking } from '../prompts/asking.ts';
import { askConfirmation } from '../prompts/options.ts';
import { isPaidUp } from '../prompts/payment.ts';
import { askTrigger } from '../prompts/picks.ts';
import type { Habits } from '../scene.ts';
import type { TableCourse } from './course.ts';
import { followVerdict, handKey, isBottoming } from './mulligan.ts';
import { haltAt } from './stops.ts';

/** Names a yes-or-no question that may be answered for the rest of the game, if this is one. */
export function confirmationKey(asking: Asking): string | undefined {
  const { kind, cancellable, reason } = asking.decision;
  if (reason === 'firstDraw') return undefined;
  const isAlwaysAlike = kind === 'confirm' && !cancellable && asking.sourceName !== '';
  if (!isAlwaysAlike || asking.cardsInQuestion().length > 0) return undefined;
  return `${asking.sourceName}: ${askConfirmation(asking).title}`;
}

/** A question that an online game asks only to keep secret that it has one answer. */
export function isFormality({ options }: Decision): boolean {
  return options.length === 1 && ['done', 'no', 'number'].includes(options[0]!.type);
}

/** Whether the player could cast a sorcery now (CR 307.1). */
function isFreeToPlay({ view, game }: Asking): boolean {
  const step = Game.inside(game).ruleset.definition.steps.find(({ name }) => name === view.step);
  const isMain = ['main1', 'main2'].includes(step?.like ?? view.step);
  return isMain && view.active === view.viewer && view.stack.length === 0;
}

export interface RoutinePlans {
  passing: [seat: number, turn: number | null][];
  takesAnyOrder: boolean;
}

export class Routine {
  readonly #course: TableCourse;
  /** The seats that pass until something happens, each with the turn of its own that it gave up. */
  readonly #passing: Map<number, number | null>;
  #takesAnyOrder: boolean;

  constructor(course: TableCourse, plans?: RoutinePlans) {
    this.#course = course;
    this.#passing = new Map(plans?.passing);
    this.#takesAnyOrder = plans?.takesAnyOrder ?? false;
  }

  get plans(): RoutinePlans {
    return { passing: [...this.#passing], takesAnyOrder: this.#takesAnyOrder };
  }

  /** It lasts up to the player's next main phase. Only from a main phase does it end their turn. */
  startPassing(asking: Asking): void {
    this.#passing.set(asking.view.viewer, isFreeToPlay(asking) ? asking.view.turn : null);
  }

  stopPassing(player: number): void {
    this.#passing.delete(player);
  }

  /** It lasts until the waiting triggers are on the stack. */
  takeAnyOrder(): void {
    this.#takesAnyOrder = true;
  }

  /** `undefined` if the player is to be asked. */
  choose(asking: Asking, habits: Habits): Action | undefined {
    const { kind, options, player, cancellable } = asking.decision;
    if (kind === 'priority') return this.#passes(asking, habits) ? { type: 'pass' } : undefined;
    if (kind === 'trigger') return this.#isAnyOrderFine(asking, habits) ? options[0] : undefined;
    if (kind === 'payment') {
      // The others do not see an announcement under way. A wait at any other payment would tell of
      // a source of mana in the hand.
      const isUnseen = cancellable || !this.#course.isOnline;
      return isUnseen && !habits.fullControl && isPaidUp(options) ? options[0] : undefined;
    }
    if (this.#course.isOnline && cancellable && isFormality(asking.decision)) return options[0];
    if (kind === 'mulligan' || isBottoming(asking)) {
      const verdict = this.#course.standingAnswers(player).get(handKey(asking));
      return verdict && followVerdict(asking, verdict);
    }
    const key = confirmationKey(asking);
    const standing = key === undefined ? key : this.#course.standingAnswers(player).get(key);
    return options.find(({ type }) => type === standing?.type);
  }

  #passes(asking: Asking, habits: Habits): boolean {
    const { viewer, turn } = asking.view;
    this.#takesAnyOrder = false;
    const halt = haltAt(asking, habits, this.#course.isOnline);
    const isNextMainPhase = isFreeToPlay(asking) && turn !== this.#passing.get(viewer);
    if (halt === 'event' || isNextMainPhase) this.#passing.delete(viewer);
    return halt === null || this.#passing.has(viewer);
  }

  /** Triggers that read alike are not worth a question, unless the player wants full control. */
  #isAnyOrderFine(asking: Asking, { fullControl }: Habits): boolean {
    if (this.#takesAnyOrder) return true;
    const { control } = askTrigger(asking);
    const labels = control.type === 'triggers' ? control.choices.map(({ label }) => label) : [];
    return !fullControl && new Set(labels).size === 1;
  }
}

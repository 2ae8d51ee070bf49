/** What the bot carries from one question to the next. */
import type { Action, Decision } from '../../../model/decisions.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { Assignment } from '../combat/damage.ts';
import type { Orders } from '../combat/declarations.ts';
import type { RoutinePlan, Routine } from '../loops/routine.ts';
import { LoopWatch } from '../loops/watch.ts';
import { isLand, type BotBoard } from '../reading/board.ts';

export class Memory {
  readonly orders: Orders = new Map();
  assignment: Assignment | undefined = undefined;
  /** The card or permanent of the last play, which may have moved since. */
  played: ObjectView | undefined = undefined;
  x: number | undefined = undefined;
  paid = false;
  /** The activations that are still to be made on top of the last one. */
  repeats = 0;
  /** The targets picked so far for the spell or ability that is being announced, by ref. */
  targets: (Action[] | undefined)[] = [];
  targetsFor: Decision['effects'] = undefined;
  /** The further points that each target has been given of what is being divided. */
  shares: (number | undefined)[] = [];
  /** An answer that `search` has settled on, to be given in place of the bot's own. */
  forced: number | undefined = undefined;
  /** Gives the value of each option of the last question that was weighed. */
  weigh: (() => readonly number[]) | undefined = undefined;
  /** The loop of activations that is under way. */
  routine: Routine | undefined = undefined;
  /** That of the last turn in which a choice was noted. */
  watch: LoopWatch | undefined = undefined;
  /** A bot that plays in a sampled world samples no more of its own. */
  readonly mayRehearse: boolean;
  /** How many of modules' actions it has taken this turn. While it tries one, it takes no other. */
  moduleActions = 0;
  isTrying = false;
  private turn = 0;
  private rehearsed: Set<string> | undefined = undefined;

  constructor({ mayRehearse = true } = {}) {
    this.mayRehearse = mayRehearse;
  }

  /** For a bot that goes on from here in a sampled world. It follows no loop of this one's. */
  fork(): Memory {
    const copy = new Memory({ mayRehearse: false });
    copy.adopt(this);
    return copy;
  }

  /** Takes over the declaration or the announcement that another has under way. */
  adopt(other: Memory): void {
    this.orders.clear();
    for (const [creature, order] of other.orders) this.orders.set(creature, order);
    this.played = other.played;
    this.x = other.x;
    this.paid = other.paid;
    this.repeats = other.repeats;
    this.targets = other.targets.map((actions) => actions?.slice());
    this.targetsFor = other.targetsFor;
    this.shares = other.shares.slice();
  }

  /** Forgets the announcement that has ended. */
  reset(): void {
    this.targetsFor = this.x = undefined;
    this.paid = false;
  }

  /** Forgets the loops of an earlier turn. */
  turnTo(turn: number): void {
    if (turn === this.turn) return;
    this.turn = turn;
    this.moduleActions = 0;
    this.watch = this.routine = this.rehearsed = undefined;
  }

  loops({ view }: BotBoard): LoopWatch {
    this.turnTo(view.turn);
    return (this.watch ??= new LoopWatch());
  }

  /** Notes the action that is about to be taken with priority. */
  note(action: Action, board: BotBoard): void {
    if (!('object' in action)) return;
    this.played = board.find(action.object);
    this.loops(board).notePlay(action, board);
  }

  /** A plan is rehearsed once a turn, and again for each card that joins the battlefield. */
  isNewPlan(plan: RoutinePlan, { view }: BotBoard): boolean {
    const cards = view.battlefield.filter((one) => one.kind === 'card' && !isLand(one));
    const key = JSON.stringify([plan, cards.length]);
    this.rehearsed ??= new Set();
    if (this.rehearsed.has(key)) return false;
    this.rehearsed.add(key);
    return true;
  }
}

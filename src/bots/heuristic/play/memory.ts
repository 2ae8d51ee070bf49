/** What the bot carries from one question to the next. */
import type { Action, Decision, Handle } from '../../../model/decisions.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { Orders } from '../combat/declarations.ts';

export class Memory {
  readonly orders: Orders = new Map();
  /** The card or permanent of the last play, which may have moved since. */
  played: ObjectView | undefined;
  x: number | undefined;
  paid = false;
  /** The targets picked so far for the spell or ability that is being announced, by ref. */
  targets: (Action[] | undefined)[] = [];
  targetsFor: Decision['effects'];
  private turn = 0;
  private readonly uses = new Map<Handle, number>();

  /** Forgets the announcement that has ended. */
  reset(): void {
    this.targetsFor = this.x = undefined;
    this.paid = false;
  }

  /** How often the bot has activated an object's abilities in this turn. */
  usesOf(object: Handle, turn: number): number {
    if (turn !== this.turn) this.uses.clear();
    this.turn = turn;
    return this.uses.get(object) ?? 0;
  }

  use(object: Handle, turn: number): void {
    this.uses.set(object, this.usesOf(object, turn) + 1);
  }
}

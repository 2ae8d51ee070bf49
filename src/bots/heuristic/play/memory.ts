/** What the bot carries from one question to the next. */
import type { Action, Decision, Handle } from '../../../model/decisions.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { Assignment } from '../combat/damage.ts';
import type { Orders } from '../combat/declarations.ts';
import type { Board } from '../reading/board.ts';

/** These end any loop of plays that each seem to gain something. */
const MOST_USES = 8;
const MOST_PLAYS = 60;

function isRepeatable(action: Action): action is Extract<Action, { type: 'activate' | 'special' }> {
  return action.type === 'activate' || action.type === 'special';
}

export class Memory {
  readonly orders: Orders = new Map();
  assignment: Assignment | undefined;
  /** The card or permanent of the last play, which may have moved since. */
  played: ObjectView | undefined;
  x: number | undefined;
  paid = false;
  /** The targets picked so far for the spell or ability that is being announced, by ref. */
  targets: (Action[] | undefined)[] = [];
  targetsFor: Decision['effects'];
  /** The further points that each target has been given of what is being divided. */
  shares: (number | undefined)[] = [];
  /** How many better targets to pass over for the first target of the present play. */
  detour = 0;
  private turn = 0;
  private plays = 0;
  private readonly uses = new Map<Handle, number>();

  /** Forgets the announcement that has ended. */
  reset(): void {
    this.targetsFor = this.x = undefined;
    this.paid = false;
    this.detour = 0;
  }

  /** Whether the turn's limits on plays leave room for this one. */
  allows(action: Action, turn: number): boolean {
    this.turnTo(turn);
    if (this.plays >= MOST_PLAYS) return false;
    return !isRepeatable(action) || (this.uses.get(action.object) ?? 0) < MOST_USES;
  }

  /** Notes the action that is about to be taken with priority. */
  note(action: Action, board: Board): void {
    if (!('object' in action)) return;
    this.turnTo(board.view.turn);
    this.played = board.find(action.object);
    this.plays++;
    if (!isRepeatable(action)) return;
    this.uses.set(action.object, (this.uses.get(action.object) ?? 0) + 1);
  }

  private turnTo(turn: number): void {
    if (turn === this.turn) return;
    this.turn = turn;
    this.plays = 0;
    if (this.uses.size > 0) this.uses.clear();
  }
}

/**
 * By CR 103.5 cards go to the bottom before the player says whether they keep the hand. Players say
 * that first, since it makes no difference which cards leave a hand that is then shuffled away.
 */
import type { Action } from '../../model/decisions.ts';
import type { Asking } from '../prompts/asking.ts';

/** Whether the game asks for the cards that a mulligan costs. */
export function isBottoming({ decision, view }: Asking): boolean {
  return view.turn === 0 && decision.reason === 'bottom';
}

/** Names the question of keeping this hand, as a standing answer's key. */
export function handKey({ view }: Asking): string {
  return `hand ${view.players[view.viewer]!.mulligans}`;
}

/** What follows without a question, once the player has said `keep` or `mulligan`. */
export function followVerdict({ decision }: Asking, verdict: Action): Action | undefined {
  if (decision.kind === 'mulligan')
    return decision.options.find(({ type }) => type === verdict.type);
  return verdict.type === 'mulligan' ? decision.options[0] : undefined;
}

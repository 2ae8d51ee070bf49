/** What each object's abilities have done this turn, for "only once each turn" and the like. */
import type { ObjectId } from '../model/ids.ts';
import { appended } from '../state/lists.ts';
import { Aspect } from './aspects.ts';
import type { Rules } from './rules.ts';

export function countUses(game: Rules, object: ObjectId, key: string): number {
  let count = 0;
  for (const use of game.state.uses) {
    if (use.object === object && use.key === key) count++;
  }
  return count;
}

export function noteUse(game: Rules, object: ObjectId, key: string): void {
  game.state.uses = appended(game.state.uses, { object, key });
  game.changed(Aspect.History);
}

/** CR 607.2d: an object or a player that one ability of a permanent has noted, for another to refer to. */
import type { Entity, ObjectId } from '../../model/ids.ts';
import { makePlacement } from '../../state/command.ts';
import { appended } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Rules } from '../rules.ts';
import { addMark } from './marks.ts';
import { NO_PLAYER } from '../../model/ids.ts';

export function prefixFor(word: string | undefined): string {
  return word === undefined ? '#noted ' : `#side ${word} `;
}

export function notedBy(permanent: GameObject | undefined, word?: string): Entity[] {
  const prefix = prefixFor(word);
  const marks = permanent?.memory.marks.filter((mark) => mark.startsWith(prefix)) ?? [];
  return marks.map((mark) => Number(mark.slice(prefix.length)) as Entity);
}

export function noteEntity(game: Rules, source: ObjectId, noted: Entity, word?: string): void {
  const entry = game.context.entering;
  const mark = prefixFor(word) + noted;
  if (entry?.subject === source) {
    entry.placement ??= makePlacement(entry.player);
    entry.placement.marks = appended(entry.placement.marks, mark);
  } else if (game.find(source) !== undefined) {
    addMark(game, source, mark);
  }
}

const NUMBER = '#number ';

/** There is none while it is being cast. A copy has its original's marks, but was never cast (CR 707.10). */
export function numberNotedBy(spell: GameObject | undefined): number | undefined {
  const mark = spell?.memory.marks.find((one) => one.startsWith(NUMBER));
  if (mark === undefined) return undefined;
  return spell!.memory.cast?.by === NO_PLAYER ? 0 : Number(mark.slice(NUMBER.length));
}

export function noteNumber(game: Rules, spell: ObjectId, value: number): void {
  if (game.find(spell) !== undefined) addMark(game, spell, NUMBER + value);
}

/** CR 607.2d: an object that one ability of a permanent has noted, for another to refer to. */
import type { ObjectId } from '../../model/ids.ts';
import { makePlacement } from '../../state/command.ts';
import { appended } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Rules } from '../rules.ts';
import { addMark } from './marks.ts';
import { NO_PLAYER } from '../../model/ids.ts';

const NOTED = '#noted ';

export function notedBy(permanent: GameObject | undefined): ObjectId[] {
  const marks = permanent?.memory.marks.filter((mark) => mark.startsWith(NOTED)) ?? [];
  return marks.map((mark) => Number(mark.slice(NOTED.length)) as ObjectId);
}

export function noteObject(game: Rules, source: ObjectId, noted: ObjectId): void {
  const entry = game.context.entering;
  if (entry?.subject === source) {
    entry.placement ??= makePlacement(entry.player);
    entry.placement.marks = appended(entry.placement.marks, NOTED + noted);
  } else if (game.find(source) !== undefined) {
    addMark(game, source, NOTED + noted);
  }
}

const NUMBER = '#number ';

/** A copy of a spell has its original's marks, but was never cast (CR 707.10). */
export function numberNotedBy(spell: GameObject | undefined): number {
  if (spell?.memory.cast?.by === NO_PLAYER) return 0;
  return Number(
    spell?.memory.marks.find((mark) => mark.startsWith(NUMBER))?.slice(NUMBER.length) ?? 0,
  );
}

export function noteNumber(game: Rules, spell: ObjectId, value: number): void {
  if (game.find(spell) !== undefined) addMark(game, spell, NUMBER + value);
}

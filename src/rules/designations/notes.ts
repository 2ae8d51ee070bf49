/** CR 607.2d: an object that one ability of a permanent has noted, for another to refer to. */
import type { ObjectId } from '../../model/ids.ts';
import { makePlacement } from '../../state/command.ts';
import { appended } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Rules } from '../rules.ts';
import { addMark } from './marks.ts';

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

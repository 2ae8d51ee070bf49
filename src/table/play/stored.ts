/** The game as a browser keeps it between visits. */
import { Game } from '../../engine/game.ts';
import { InputError } from '../../model/errors.ts';
import { Course, type Entry } from './course.ts';
import type { Arrangement, Session } from './session.ts';

export interface StoredGame {
  version: 1;
  arrangement: Arrangement;
  start: string;
  entries: Entry[];
  /** The present position, for when the entries no longer lead to it. */
  save: string;
}

export function storeGame({ arrangement, course }: Session): StoredGame {
  const { start, entries, game } = course;
  return { version: 1, arrangement, start, entries, save: game.save() };
}

/** The moves are made again, which brings back the log and the undos. */
export function restoreCourse({ version, arrangement, start, entries, save }: StoredGame): Course {
  if (version !== 1) throw new InputError('A newer apnap stored this game. Update to resume it.');
  const names = arrangement.seats.map(({ name }) => name);
  const present = new Course(save, names);
  try {
    const course = new Course(start, names);
    for (const entry of entries) addStored(course, entry);
    const looks = ({ game }: Course): string =>
      JSON.stringify(names.map((_, seat) => game.view(seat)));
    return looks(course) === looks(present) ? course : present;
  } catch {
    // The rules have changed since, so the game goes on without its past.
    return present;
  }
}

/** An earlier release may not have asked for a detail of a payment, or asked for one that is now automatic. */
function addStored(course: Course, entry: Entry): void {
  const isRefused = (): boolean =>
    'action' in entry && course.game.whyNot(entry.action, entry.player) !== null;
  while (isRefused()) {
    const { pending } = course.game;
    const { question } = Game.inside(course.game);
    if (!question?.isDetail && question?.kind !== 'payment') break;
    course.add({ player: pending!.player, action: pending!.options[0]! });
  }
  const isObsolete =
    'action' in entry && ['ability', 'done'].includes(entry.action.type) && isRefused();
  if (!isObsolete) course.add(entry);
}

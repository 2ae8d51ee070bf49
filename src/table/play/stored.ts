/** The game as a browser keeps it between visits. */
import type { Game } from '../../engine/game.ts';
import { InputError } from '../../model/errors.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { Arrangement } from './arrangement.ts';
import { TableCourse, type Entry } from './course.ts';
import { describeGame, retrace, type PastReading } from './retrace.ts';
import type { Session } from './session.ts';

/** Version 2 added the entry that sets a position. */
export const GAME_VERSION = 2;

/** Keys of a view that say what a player has seen, where a save of version 1 has no record of it. */
export const NOT_IN_OLD_SAVES = ['jumbled'];
/** Keys of a view or a decision that differ if automatic payment now picks other sources. */
const LEFT_BY_PAYMENT = ['tapped', 'mana', 'options'];

export interface StoredGame {
  version: number;
  /** Counts the writes, so that a tab can tell when another has written. */
  revision?: number;
  arrangement: Arrangement;
  start: string;
  entries: Entry[];
  /** The present position, for when the entries no longer lead to it. */
  save: string;
}

export function storeGame({ arrangement, course }: Session): StoredGame {
  const { start, entries, game } = course;
  return { version: GAME_VERSION, arrangement, start, entries, save: game.save() };
}

/** The moves are made again, which brings back the log and the undos. */
export function restoreCourse(
  { version, arrangement, start, entries, save }: StoredGame,
  modules?: readonly RulesModule[],
): TableCourse {
  if (version > GAME_VERSION)
    throw new InputError('A newer apnap stored this game. Update to resume it.');
  const names = arrangement.seats.map(({ name }) => name);
  const present = new TableCourse(save, names, arrangement.isOnline, modules);
  try {
    const course = new TableCourse(start, names, arrangement.isOnline, modules);
    for (const entry of pastOf(present.game, course.game, entries)) course.add(entry);
    return course;
  } catch {
    // Its beginning no longer opens or runs, so the game goes on without its past.
    return present;
  }
}

/** Entries that lead from the start to the present, with as much of the stored ones as still holds. */
function pastOf(present: Game, start: Game, entries: readonly Entry[]): readonly Entry[] {
  const whole = retrace(start, entries);
  const found = whole.isComplete ? leadingTo(present, whole.readings) : undefined;
  if (found !== undefined) return found;

  // Where its questions have changed, a save opens before the action that was under way.
  const lastMark = entries.findLastIndex((entry) => 'mark' in entry);
  const earlier = retrace(start, entries.slice(0, lastMark));
  const restarted = earlier.isComplete ? leadingTo(present, earlier.readings) : undefined;
  if (restarted !== undefined) return restarted;

  // An undo across the gap would take back more than one decision.
  const told = whole.readings[0]!.entries.filter((entry) => !('mark' in entry));
  return [...told, { position: present.save(), isAfterGap: true }];
}

function leadingTo(present: Game, readings: readonly PastReading[]): readonly Entry[] | undefined {
  const matching = (ignored: readonly string[]): PastReading | undefined => {
    const wanted = describeGame(present, ignored);
    return readings.find(({ game }) => describeGame(game, ignored) === wanted);
  };
  const same = matching(NOT_IN_OLD_SAVES);
  if (same !== undefined) return same.entries;
  const alike = matching([...NOT_IN_OLD_SAVES, ...LEFT_BY_PAYMENT]);
  return alike && [...alike.entries, { position: present.save(), isAfterGap: false }];
}

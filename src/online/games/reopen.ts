/** Brings a stored game back, with its logs and its undos. */
import { Game } from '../../engine/game.ts';
import { shareByContent } from '../../rules/memo.ts';
import type { FoundFace } from '../../table/draw/cards.ts';
import type { Arrangement } from '../../table/play/arrangement.ts';
import { TableCourse, type Entry } from '../../table/play/course.ts';
import { describeGame, retrace } from '../../table/play/retrace.ts';
import { GAME_VERSION, NOT_IN_OLD_SAVES, restoreCourse } from '../../table/play/stored.ts';
import type { GameRows } from './messages.ts';

export interface Reopened {
  arrangement: Arrangement;
  course: TableCourse;
  /** The stored entries led where they did before. If not, the rules have been updated. */
  isExact: boolean;
}

const sharedFace = shareByContent((face: FoundFace) => face);

function looksLike(game: Game, save: string): boolean {
  return describeGame(game, NOT_IN_OLD_SAVES) === describeGame(Game.load(save), NOT_IN_OLD_SAVES);
}

/** It yields after each entry, so that a long game holds up no other. */
export function* reopen(rows: GameRows): Generator<void, Reopened> {
  const { version, start } = rows;
  const arrangement = JSON.parse(rows.arrangement) as Arrangement;
  arrangement.faces = arrangement.faces.map(sharedFace);
  const entries = rows.entries.map((entry) => JSON.parse(entry) as Entry);
  const [saved, later] = [
    entries.slice(0, rows.savedEntries ?? 0),
    entries.slice(rows.savedEntries ?? 0),
  ];
  const names = arrangement.seats.map(({ name }) => name);
  try {
    const course = new TableCourse(start, names, true);
    for (const entry of saved) yield void course.add(entry);
    if (version <= GAME_VERSION && (rows.save === null || looksLike(course.game, rows.save))) {
      for (const entry of later) yield void course.add(entry);
      course.takeChanges();
      return { arrangement, course, isExact: true };
    }
  } catch {
    // A stored move is no longer possible. The checkpoint still is.
  }
  const save = rows.save ?? start;
  const course = restoreCourse({ version, arrangement, start, entries: saved, save });
  for (const entry of retrace(course.game.fork(), later).readings[0]!.entries) course.add(entry);
  return { arrangement, course, isExact: false };
}

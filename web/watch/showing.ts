/** What the viewer shows: a replay, or the lines of a proof. The browser keeps the latest ones. */
import type { Scene } from '../../src/table/scene.ts';
import { cabinet } from '../app/cabinet.ts';
import { session } from '../app/game.ts';
import { host, ready } from '../app/host.ts';
import { dismissNotice, notify } from '../app/notices.tsx';
import { goTo } from '../app/route.ts';

export interface Showing {
  title: string;
  /** The screen to go back to. */
  back: string;
  /** Where the viewer was left. `seat` is `null` with all hands open. */
  place: { line: number; moment: number; seat: number | null };
}

export interface ShownLine {
  title: string;
  /** The text of its replay. */
  replay: string;
}

export const showings = cabinet<Showing, ShownLine[]>('replay');

export async function show(title: string, lines: ShownLine[], back: string): Promise<void> {
  dismissNotice();
  const place = { line: 0, moment: 0, seat: null };
  const { id } = await showings.add({ title, back, place }, lines);
  goTo(`watch/${id}`);
}

/** A replay that cannot be watched is refused before the viewer opens. */
export async function watch(title: string, text: Promise<string>, back: string): Promise<void> {
  try {
    const [replay] = await Promise.all([text, ready]);
    await host.openReplay(replay, title);
    await show(title, [{ title, replay }], back);
  } catch (error) {
    notify(error);
  }
}

/** The viewer opens every hand, so a game with hidden cards must be over for its people first. */
export function mayBeWatched(scene: Scene | null): boolean {
  if (scene === null || scene.series?.isOver === false) return false;
  return (scene.outcome ?? scene.knockout) !== null || ['watch', 'puzzle'].includes(scene.mode);
}

export function watchLastGame(): Promise<void> {
  return watch('Your game', session.record(), 'table');
}

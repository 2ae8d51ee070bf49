/** The one game that a browser keeps. Any of its tabs may move in it, but never from a stale position. */
import type { Handle } from '../../model/decisions.ts';
import { InputError } from '../../model/errors.ts';
import { makeReplay } from '../../sim/replay/index.ts';
import type { Answer, Habits, Intermission, Reasons, Scene, TableSession } from '../scene.ts';
import type { Shelf } from '../shelf.ts';
import { TableCourse } from './course.ts';
import { deal, type Deal } from './dealing.ts';
import { BetweenGames } from './series.ts';
import { Session } from './session.ts';
import { restoreCourse, storeGame, type StoredGame } from './stored.ts';

export interface GameStore {
  read: () => Promise<StoredGame | undefined>;
  /** Reads and writes as one step, which no other tab can come between. */
  update: (change: (stored: StoredGame | undefined) => StoredGame) => Promise<void>;
}

const OVERTAKEN = 'The game has gone on in another tab. This is where it stands now.';

export class Keeper implements TableSession {
  readonly #store: GameStore;
  readonly #shelf: Shelf;
  #habits: Habits;
  #session: Session | undefined;
  /** Of the stored game that the session is at. */
  #revision = 0;

  constructor(store: GameStore, shelf: Shelf, habits: Habits) {
    this.#store = store;
    this.#shelf = shelf;
    this.#habits = habits;
  }

  get session(): Session {
    if (this.#session === undefined) throw new InputError('No game is under way. Start one.');
    return this.#session;
  }

  /** The stored game, if there is one and this tab does not have it as it stands. */
  async resume(): Promise<Scene | null> {
    const stored = await this.#store.read();
    const revision = stored?.revision ?? 0;
    if (stored === undefined || (this.#session && revision === this.#revision)) return null;
    const modules = await this.#shelf.sandboxes?.modulesOf(stored.arrangement.scripts);
    this.#session = new Session(
      stored.arrangement,
      restoreCourse(stored, modules),
      this.#shelf.findFace,
      this.#habits,
    );
    this.#revision = revision;
    return this.#session.present();
  }

  /** Replaces the stored game, whichever tab wrote it. */
  async begin({ save, arrangement }: Deal): Promise<Scene> {
    const names = arrangement.seats.map(({ name }) => name);
    const modules = await this.#shelf.sandboxes?.modulesOf(arrangement.scripts);
    const session = new Session(
      arrangement,
      new TableCourse(save, names, false, modules),
      this.#shelf.findFace,
      this.#habits,
    );
    const scene = session.present();
    let revision = 0;
    await this.#store.update((stored) => {
      revision = (stored?.revision ?? 0) + 1;
      return { ...storeGame(session), revision };
    });
    this.#session = session;
    this.#revision = revision;
    return scene;
  }

  async proceed(): Promise<Scene> {
    return this.#kept(this.session.proceed(), null);
  }

  async answer(prompt: number, answer: Answer): Promise<Scene> {
    return this.#kept(this.session.answer(prompt, answer));
  }

  async takeOver(what: 'loop' | 'questions'): Promise<Scene> {
    return this.#kept(this.session.takeOver(what));
  }

  async undo(): Promise<Scene> {
    return this.#kept(this.session.undo());
  }

  async concede(): Promise<Scene> {
    return this.#kept(this.session.concede());
  }

  intermission(): Promise<Intermission> {
    return Promise.resolve(this.#betweenGames().describe());
  }

  async nextGame(lists: Partial<Record<number, string>>, playsFirst: boolean): Promise<Scene> {
    const newer = await this.resume();
    if (newer !== null) return { ...newer, remark: OVERTAKEN };
    const between = this.#betweenGames();
    return this.begin(await deal(this.#shelf, between.request, between.next(lists, playsFirst)));
  }

  async again(seed: number): Promise<Scene> {
    const { course, arrangement } = this.session;
    const { request } = arrangement;
    if (request === undefined) return this.begin({ save: course.start, arrangement });
    return this.begin(await deal(this.#shelf, request.isSeeded ? request : { ...request, seed }));
  }

  adopt(habits: Habits): Promise<Scene | null> {
    this.#habits = habits;
    return Promise.resolve(this.#session?.adopt(habits) ?? null);
  }

  reasons(handle: Handle): Promise<Reasons> {
    return Promise.resolve(this.session.reasons(handle));
  }

  record(): Promise<string> {
    return Promise.resolve(makeReplay(this.session.course.replay()));
  }

  #betweenGames(): BetweenGames {
    const { arrangement, course } = this.session;
    return new BetweenGames(arrangement, course.game.result, this.#shelf);
  }

  /** Nothing is shown before it is stored, so a reload never goes back. */
  async #kept(scene: Scene, remark: string | null = OVERTAKEN): Promise<Scene> {
    const game = { ...storeGame(this.session), revision: this.#revision + 1 };
    let isStale = false;
    await this.#store.update((stored) => {
      isStale = stored !== undefined && (stored.revision ?? 0) !== this.#revision;
      return isStale ? stored! : game;
    });
    if (isStale) return { ...(await this.resume())!, remark };
    this.#revision = game.revision;
    return scene;
  }
}

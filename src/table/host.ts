/** All that the page may ask for. It runs in a Web Worker, so nothing here holds the page up. */
import { DEFAULT_BOT } from '../bots/index.ts';
import { Game } from '../engine/game.ts';
import { InputError } from '../model/errors.ts';
import { makeReplay, parseReplay } from '../sim/replay/index.ts';
import { openSealed, type Sealed } from './lab/sealed.ts';
import { Simulation, type Standing } from './lab/simulation.ts';
import { parseDrafts, printDrafts, readDraft, testBench } from './lab/workshop.ts';
import type { Draft, Reading } from './lab/workshop.ts';
import { TableCourse } from './play/course.ts';
import { Session, type Arrangement } from './play/session.ts';
import { restoreCourse, storeGame, type StoredGame } from './play/stored.ts';
import { findHints, findProof, type Proof, type Riddle } from './puzzles/advice.ts';
import { puzzleName, summarizePuzzles } from './puzzles/catalogue.ts';
import type { PuzzleFile, PuzzleSummary } from './puzzles/catalogue.ts';
import { namesFor, openingOf, sourcesOf, type Opening } from './puzzles/position.ts';
import type { Answer, Habits, Handle, Reasons, Scene } from './scene.ts';
import { Shelf, type DeckReport, type DeckText, type Download, type Given } from './shelf.ts';
import { Film, type Reel, type Still } from './watch/film.ts';

/** What the host needs of the browser. */
export interface Surroundings {
  download: Download;
  readGame: () => Promise<StoredGame | undefined>;
  writeGame: (game: StoredGame) => Promise<void>;
}

export interface SeatRequest {
  name: string;
  /** `null` for a person. */
  bot: string | null;
  deck: DeckText;
}

export interface GameRequest {
  seats: SeatRequest[];
  format: string;
  seed: number;
}

export interface SimulationRequest {
  decks: DeckText[];
  bot: string;
  format: string;
  seed: number;
}

export interface Welcome {
  /** The ruleset of `--rules`. */
  format: string | null;
  /** The names of the cards of `--cards`. */
  customCards: string[];
}

export class Host {
  readonly #surroundings: Surroundings;
  #shelf!: Shelf;
  #habits!: Habits;
  #session: Session | undefined;
  #film: Film | undefined;
  #simulation: Simulation | undefined;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** Comes before all else. */
  async open(habits: Habits, drafts: readonly Draft[]): Promise<Welcome> {
    const { download } = this.#surroundings;
    const given = JSON.parse(await download('given')) as Given;
    this.#shelf = new Shelf(given, download);
    this.#habits = habits;
    this.useDrafts(drafts);
    return {
      format: given.ruleset?.name ?? null,
      customCards: given.cards.map(({ name }) => name),
    };
  }

  checkDeck(deck: DeckText, format: string): Promise<DeckReport> {
    return this.#shelf.report(deck, format);
  }

  openSealed(set: string, seed: number): Sealed {
    return openSealed(set, seed, this.#shelf.pool);
  }

  async start({ seats, format, seed }: GameRequest): Promise<Scene> {
    const decks = [];
    for (const { deck } of seats) decks.push(await this.#shelf.resolve(deck, format));
    const ruleset = this.#shelf.ruleset(format);
    return this.#begin(Game.begin({ decks, seed, ruleset, quick: true }).save(), {
      seats: seats.map(({ name, bot }) => ({ name, bot })),
      seed,
      steps: ruleset.steps.map(({ name }) => name),
      faces: [...new Set(decks.flat())].flatMap(({ faces }) => faces),
    });
  }

  /** The game of the last visit, if there is one. */
  async resume(): Promise<Scene | null> {
    const stored = await this.#surroundings.readGame();
    return stored ? this.#seat(stored.arrangement, restoreCourse(stored)).present() : null;
  }

  /** From the same beginning, with the same shuffles. */
  restart(): Promise<Scene> {
    const { course, arrangement } = this.#playing;
    return this.#begin(course.start, arrangement);
  }

  proceed(): Promise<Scene> {
    return this.#kept(this.#playing.proceed());
  }

  answer(prompt: number, answer: Answer): Promise<Scene> {
    return this.#kept(this.#playing.answer(prompt, answer));
  }

  undo(): Promise<Scene> {
    return this.#kept(this.#playing.undo());
  }

  concede(): Promise<Scene> {
    return this.#kept(this.#playing.concede());
  }

  adopt(habits: Habits): Scene | null {
    this.#habits = habits;
    return this.#session?.adopt(habits) ?? null;
  }

  reasons(handle: Handle): Reasons {
    return this.#playing.reasons(handle);
  }

  /** The text of a replay of the game so far. */
  record(): string {
    return makeReplay(this.#playing.course.replay());
  }

  /** The text of the replay that `apnap replay` was given. */
  async givenReplay(): Promise<string | null> {
    return this.#shelf.given.hasReplay ? this.#surroundings.download('replay') : null;
  }

  openReplay(text: string, file: string): Reel {
    this.#film = new Film(parseReplay(text, file), this.#shelf.findFace);
    return this.#film.reel;
  }

  still(moment: number, seat: number | null): Still {
    return this.#film!.still(moment, seat);
  }

  /** With `mayImport`, a puzzle may name any card that the user has imported. */
  async listPuzzles(file: PuzzleFile, mayImport: boolean): Promise<PuzzleSummary[]> {
    if (mayImport) await this.#shelf.addImported();
    return summarizePuzzles(file, this.#shelf.pool);
  }

  startPuzzle(file: PuzzleFile, index: number): Promise<Scene> {
    const { pool } = this.#shelf;
    const source = sourcesOf(file.text, file.name, pool)[index]!;
    const opening = openingOf(source, file.name, pool);
    return this.#beginAt(opening, {
      name: puzzleName(source.name, index),
      lastTurn: opening.lastTurn,
    });
  }

  riddle(from: 'start' | 'here'): Riddle {
    const { course, arrangement } = this.#playing;
    const save = from === 'start' ? course.start : course.game.save();
    return { save, lastTurn: arrangement.puzzle!.lastTurn };
  }

  findHints(riddle: Riddle): string[] {
    return findHints(riddle);
  }

  findProof(riddle: Riddle): Proof {
    return findProof(riddle);
  }

  /** Deck lists may then name these cards. */
  useDrafts(drafts: readonly Draft[]): void {
    this.#shelf.useOwnCards(parseDrafts(drafts));
  }

  async readDraft(draft: Draft): Promise<Reading & { warning: string | null }> {
    await this.#shelf.addImported();
    const warning = this.#shelf.warnOfNamesake(draft.name);
    return { ...readDraft(draft, this.#shelf.pool), warning };
  }

  printDrafts(drafts: readonly Draft[]): string {
    return printDrafts(drafts);
  }

  tryCard(name: string): Promise<Scene> {
    return this.#beginAt(openingOf(testBench(name), 'The workshop', this.#shelf.pool));
  }

  async beginSimulation({ decks, bot, format, seed }: SimulationRequest): Promise<void> {
    const lists = [];
    for (const deck of decks) lists.push(await this.#shelf.resolve(deck, format));
    this.#simulation = new Simulation(lists, bot, seed, this.#shelf.ruleset(format));
  }

  simulate(total: number, milliseconds: number): Standing {
    return this.#simulation!.play(total, milliseconds);
  }

  get #playing(): Session {
    if (this.#session === undefined) throw new InputError('No game is under way. Start one.');
    return this.#session;
  }

  #beginAt(
    { save, players, steps, faces }: Opening,
    puzzle?: Arrangement['puzzle'],
  ): Promise<Scene> {
    const seats = namesFor(players).map((name, seat) => {
      return { name, bot: seat === 0 ? null : DEFAULT_BOT };
    });
    return this.#begin(save, { seats, seed: 0, steps, faces, puzzle });
  }

  #begin(save: string, arrangement: Arrangement): Promise<Scene> {
    const names = arrangement.seats.map(({ name }) => name);
    return this.#kept(this.#seat(arrangement, new TableCourse(save, names)).present());
  }

  #seat(arrangement: Arrangement, course: TableCourse): Session {
    this.#session = new Session(arrangement, course, this.#shelf.findFace, this.#habits);
    return this.#session;
  }

  /** Nothing is shown before it is stored, so a reload never goes back. */
  async #kept(scene: Scene): Promise<Scene> {
    await this.#surroundings.writeGame(storeGame(this.#playing));
    return scene;
  }
}

/** All that the page may ask for. It runs in a Web Worker, so nothing here holds the page up. */
import { DEFAULT_BOT } from '../bots/index.ts';
import { Game } from '../engine/game.ts';
import { loadRules } from '../engine/rulesets/load.ts';
import type { RulesModule } from '../model/modules.ts';
import { makeScenario } from '../proof/saved/export.ts';
import { parseReplay } from '../sim/replay/index.ts';
import { DeckDesk } from './decks/desk.ts';
import { ManaStudy, type ManaProgress } from './lab/mana.ts';
import { Simulation, type SimulationRequest, type Standing } from './lab/simulation.ts';
import { cardOf, printDrafts, readDraft, testBench } from './lab/workshop.ts';
import type { CardFile, Draft, Reading } from './lab/workshop.ts';
import { LimitedDesk } from './limited/desk.ts';
import { readDropped, Sandboxes, withMod, type DroppedFile, type ModSupplies } from './mods.ts';
import type { Arrangement, GameRequest } from './play/arrangement.ts';
import { deal } from './play/dealing.ts';
import { Keeper, type GameStore } from './play/keeper.ts';
import { PositionDesk } from './position/desk.ts';
import { seenFrom, type Layout } from './position/layout.ts';
import { findHints, findProof, type Proof, type Riddle } from './puzzles/advice.ts';
import { puzzleName, summarizePuzzles } from './puzzles/catalogue.ts';
import type { PuzzleSummary } from './puzzles/catalogue.ts';
import { notesOn, type PuzzleFile, type PuzzleNotes } from './puzzles/notes.ts';
import { gameAt, namesFor, openingOf, sourcesOf, type Opening } from './puzzles/position.ts';
import type { Habits, Scene } from './scene.ts';
import { Shelf, type DeckText, type Download, type Given } from './shelf.ts';
import { Film, type Reel, type Still } from './watch/film.ts';

/** What the host needs of the browser. */
export interface Surroundings {
  download: Download;
  games: GameStore;
  mods?: ModSupplies;
}

export interface Welcome {
  /** The ruleset of `--rules`, or of the mod. */
  rules: { name: string; hasCommander: boolean; hasScripts: boolean } | null;
  /** The name of the mod that was dropped on the table. */
  mod: string | undefined;
  /** The names of the cards of `--cards`. */
  customCards: string[];
}

export class Host {
  table!: Keeper;
  decks!: DeckDesk;
  limited!: LimitedDesk;
  position!: PositionDesk;
  readonly #surroundings: Surroundings;
  #shelf!: Shelf;
  #film: Film | undefined;
  #simulation: Simulation | undefined;
  #manaStudy: ManaStudy | undefined;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** Comes before all else. */
  async open(habits: Habits, drafts: readonly Draft[]): Promise<Welcome> {
    const { games, mods } = this.#surroundings;
    const mod = await mods?.read();
    const download: Download = async (name) => {
      const text = await this.#surroundings.download(name);
      return name === 'given' ? JSON.stringify(withMod(JSON.parse(text) as Given, mod)) : text;
    };
    const given = JSON.parse(await download('given')) as Given;
    const { ruleset, cards, scripts = [] } = given;
    this.#shelf = new Shelf(given, download, mods && new Sandboxes(mods.quickJs));
    this.table = new Keeper(games, this.#shelf, habits);
    this.decks = new DeckDesk(this.#shelf);
    this.limited = new LimitedDesk(this.#shelf);
    this.position = new PositionDesk(this.#shelf);
    this.useDrafts(drafts);
    return {
      rules: ruleset && {
        name: ruleset.name,
        hasCommander: ruleset.deck.commander,
        hasScripts: scripts.length > 0,
      },
      mod: mod?.name,
      customCards: cards.map(({ card }) => card.name),
    };
  }

  /** Keeps a mod for the next time that the page opens, if all of it can be loaded. */
  async useMod(
    name: string,
    files: readonly DroppedFile[],
  ): Promise<{ decks: DeckText[]; hasCommander: boolean }> {
    const mod = await readDropped(name, files);
    const ruleset = mod.rules?.ruleset;
    loadRules(ruleset, await this.#shelf.sandboxes!.modulesOf(mod.scripts));
    await this.#surroundings.mods!.write(mod);
    return { decks: [...mod.decks], hasCommander: ruleset?.deck.commander ?? false };
  }

  dropMod(): Promise<void> {
    return this.#surroundings.mods!.write(undefined);
  }

  /** How many cards have been imported. With `isFresh`, they are fetched again first. */
  async countImported(isFresh = false): Promise<number> {
    await (isFresh ? this.#shelf.reloadImported() : this.#shelf.tryImported());
    return this.#shelf.imported.size;
  }

  async start(request: GameRequest): Promise<Scene> {
    return this.table.begin(await deal(this.#shelf, request));
  }

  /** The text of the replay that `apnap replay` was given. */
  async givenReplay(): Promise<string | null> {
    return this.#shelf.given.hasReplay ? this.#surroundings.download('replay') : null;
  }

  async openReplay(text: string, file: string): Promise<Reel> {
    await this.#shelf.tryImported();
    this.#film = new Film(parseReplay(text, file), this.#shelf.findFace);
    return this.#film.reel;
  }

  still(moment: number, seat: number | null): Still {
    return this.#film!.still(moment, seat);
  }

  /** Whether that seat could win in the turn of a moment of the replay. */
  async riddleAt(moment: number, winner: number): Promise<Riddle> {
    const { start, ruleset, live } = Game.inside(this.#film!.gameAt(moment, await this.#modules()));
    const lastTurn = Math.max(1, live.state.turn);
    return {
      save: gameAt(start.state, ruleset, false).save(),
      lastTurn,
      winner,
      names: this.#film!.reel.names,
    };
  }

  /** That seat becomes the first. */
  async layoutAt(moment: number, seat: number): Promise<Layout> {
    const modules = await this.#modules();
    const scenario = makeScenario(this.#film!.gameAt(moment, modules), { plain: true, modules });
    return seenFrom(seat, await this.position.read(scenario, 'The replay'));
  }

  startPosition(layout: Layout, isPuzzle: boolean): Promise<Scene> {
    const opening = this.position.opening(layout);
    return this.#beginAt(
      opening,
      isPuzzle ? { name: layout.name, lastTurn: opening.lastTurn } : undefined,
    );
  }

  async listPuzzles(file: PuzzleFile): Promise<PuzzleSummary[]> {
    await this.#shelf.tryImported();
    return summarizePuzzles(file, this.#shelf.pool);
  }

  readPuzzleNotes(file: PuzzleFile): PuzzleNotes {
    return notesOn(file);
  }

  startPuzzle(file: PuzzleFile, index: number): Promise<Scene> {
    const { pool } = this.#shelf;
    const source = sourcesOf(file.text, file.name, pool)[index]!;
    const opening = openingOf(source, file.name, pool);
    return this.#beginAt(opening, {
      name: puzzleName(source.name, index),
      lastTurn: opening.lastTurn,
      ...notesOn(file),
    });
  }

  riddle(from: 'start' | 'here'): Riddle {
    const { course, arrangement } = this.table.session;
    const save = from === 'start' ? course.start : course.game.save();
    return { save, lastTurn: arrangement.puzzle!.lastTurn };
  }

  findHints(riddle: Riddle, watcher?: (positions: number) => void): string[] {
    return findHints(riddle, watcher);
  }

  async findProof(riddle: Riddle, watcher?: (positions: number) => void): Promise<Proof> {
    return findProof(riddle, watcher, await this.#modules());
  }

  /** Deck lists may then name these cards. */
  useDrafts(drafts: readonly Draft[]): void {
    this.#shelf.useDrafts(drafts);
  }

  async readDraft(draft: Draft): Promise<Reading & { warning: string | null }> {
    await this.#shelf.tryImported();
    const warning = this.#shelf.warnOfNamesake(draft.name);
    return { ...readDraft(draft, this.#shelf.pool), warning };
  }

  printDrafts(drafts: readonly Draft[]): CardFile {
    return printDrafts(drafts, this.#shelf.base);
  }

  /** Puts a card of `--cards` on the table by its name, or one of the workshop as it is typed. */
  tryCard(card: string | Draft): Promise<Scene> {
    const { pool, rulesForPositions } = this.#shelf;
    const typed = typeof card === 'string' ? undefined : cardOf(card)!;
    const bench = testBench(typed?.name ?? (card as string));
    const cards = typed ? pool.with([typed]) : pool;
    return this.#beginAt(openingOf(bench, 'The workshop', cards, rulesForPositions));
  }

  async beginSimulation(request: SimulationRequest): Promise<void> {
    const { decks, format } = request;
    const lists = [];
    for (const deck of decks) lists.push(await this.#shelf.resolve(deck, format));
    this.#simulation = new Simulation(request, lists, this.#shelf.ruleset(format));
  }

  /** Plays on for about so long. */
  simulate(milliseconds: number): Standing {
    return this.#simulation!.play(milliseconds);
  }

  async beginManaStudy(deck: DeckText, format: string): Promise<void> {
    const cards = await this.#shelf.resolve(deck, format);
    this.#manaStudy = new ManaStudy(cards, this.#shelf.ruleset(format));
  }

  studyMana(milliseconds: number): ManaProgress {
    return this.#manaStudy!.play(milliseconds);
  }

  /** The table's scripts, which a replay that had them needs. */
  async #modules(): Promise<RulesModule[] | undefined> {
    return this.#shelf.sandboxes?.modulesOf(this.#shelf.given.scripts);
  }

  #beginAt(
    { save, players, steps, cards }: Opening,
    puzzle?: Arrangement['puzzle'],
  ): Promise<Scene> {
    const seats = namesFor(players).map((name, seat) => {
      return { name, bot: seat === 0 ? null : DEFAULT_BOT };
    });
    const faces = cards.flatMap((card) => this.#shelf.facesOf(card));
    return this.table.begin({ save, arrangement: { seats, seed: 0, steps, faces, puzzle } });
  }
}

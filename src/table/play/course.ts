/** A game with its past: enough to tell it, to go back in it, and to play it again. */
import { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { GameEvent, ObjectView } from '../../model/view.ts';
import { ReplayRecorder, type Move, type Replay } from '../../sim/replay/index.ts';
import { commandersAt } from '../draw/commanders.ts';
import { Narrator } from '../draw/log.ts';
import type { LogLine } from '../scene.ts';

export type Entry =
  | Move
  | { player: number; fullControl: boolean }
  /** The player's answer to every question of this key. Without one, they are asked again. */
  | { player: number; key: string; standing?: Action }
  /** A point that undo returns to. */
  | { mark: true }
  /** The game goes on from this save, which its stored moves no longer lead to exactly. */
  | { position: string; isAfterGap: boolean };

export interface Mark {
  game: Game;
  entries: number;
  lines: number[];
}

/** Each mark holds a position, and a server holds many games. So it keeps so many for a player. */
const MARKS_ONLINE = 3;
/** A loop may be made of so many casts and activations of one step. */
export const MOST_PLAYS = 12;

const GAP: LogLine = {
  kind: 'detail',
  text: 'The rules have been updated, and some moves are missing here.',
};

export class TableCourse {
  /** The save that the game began from. */
  start: string;
  readonly entries: Entry[] = [];
  /** By seat. An online game has one more, for its spectators. */
  readonly logs: LogLine[][];
  readonly commanders: readonly ObjectView[];
  readonly isOnline: boolean;
  game: Game;
  readonly #modules: readonly RulesModule[] | undefined;
  readonly #narrator: Narrator;
  readonly #names: readonly string[];
  #marks: Mark[] = [];
  /** How many of the entries are as they were at the last call of `takeChanges`. */
  #unchanged = 0;
  /** The moves that were last tried, if they have not been made. */
  #attempt: Move[] = [];

  constructor(
    start: string,
    names: readonly string[],
    isOnline = false,
    modules?: readonly RulesModule[],
  ) {
    this.#modules = modules;
    this.start = start;
    this.isOnline = isOnline;
    this.game = this.#opening();
    this.commanders = commandersAt(this.game.view(0));
    this.logs = Array.from({ length: names.length + Number(isOnline) }, () => []);
    this.#names = names;
    this.#narrator = new Narrator(names);
  }

  get canUndo(): boolean {
    return this.#marks.length > 0;
  }

  /** The points that undo returns to, oldest first. */
  get marks(): readonly Mark[] {
    return this.#marks;
  }

  /** The game and the logs as they stand. */
  markHere(): Mark {
    const lines = this.logs.map((log) => log.length);
    return { game: this.game.fork(), entries: this.entries.length, lines };
  }

  /** Whose decision an undo to this mark would take back. */
  deciderAt({ entries }: Mark): number | undefined {
    const next = this.entries[entries + 1];
    return next !== undefined && 'player' in next ? next.player : undefined;
  }

  /** The cast or activation that follows a mark, if one does. */
  playAfter({ entries }: Mark): Move | undefined {
    const move = this.entries.slice(entries).find((entry) => 'action' in entry);
    return move && ['cast', 'activate'].includes(move.action.type) ? move : undefined;
  }

  standingAnswers(seat: number): Map<string, Action> {
    const answers = new Map<string, Action>();
    for (const entry of this.entries) {
      if (!('key' in entry) || entry.player !== seat) continue;
      if (entry.standing === undefined) answers.delete(entry.key);
      else answers.set(entry.key, entry.standing);
    }
    return answers;
  }

  /** Whether the seat has full control of its mana now. */
  paysByHand(seat: number): boolean {
    return Game.inside(this.game).live.state.players[seat]!.fullControl;
  }

  /** Returns the events as the entry's player sees them. If it throws, nothing has changed. */
  add(entry: Entry): GameEvent[] {
    let events: GameEvent[] = [];
    if ('mark' in entry) {
      if (this.isOnline) this.#dropOldMarks();
      this.#marks.push(this.markHere());
    } else if ('position' in entry) {
      this.game = Game.load(entry.position, { modules: this.#modules });
      if (entry.isAfterGap) for (const log of this.logs) log.push(GAP);
    } else if ('fullControl' in entry) {
      this.game = Game.attended(this.game, entry.player, entry.fullControl);
    } else if ('action' in entry) {
      this.#attempt = [entry];
      events = this.game.apply(entry.player, entry.action).events;
      this.#attempt = [];
      if (events.length > 0) this.#tell();
      // Whoever has conceded may have left the table, and could not agree to an undo.
      if (this.isOnline && entry.action.type === 'concede') this.#marks.length = 0;
    }
    this.entries.push(entry);
    return events;
  }

  /** Throws if `add` would throw for any of these, so that an answer is taken whole or not at all. */
  rehearse(player: number, actions: readonly Action[]): void {
    const trial = this.game.fork();
    this.#attempt = actions.map((action) => ({ player, action }));
    for (const action of actions) trial.apply(player, action);
  }

  /** The game so far. If its last move threw, the replay ends with that move and its error. */
  replay(): Replay {
    let recorder = ReplayRecorder.start(this.#opening(), this.#names);
    let hasMoves = false;
    for (const entry of this.entries) {
      if ('action' in entry) {
        recorder.apply(entry.player, entry.action);
        hasMoves = true;
      } else if ('position' in entry || 'fullControl' in entry) {
        const game =
          'position' in entry
            ? Game.load(entry.position, { modules: this.#modules })
            : Game.attended(recorder.game, entry.player, entry.fullControl);
        recorder = hasMoves ? recorder.resumedAt(game) : ReplayRecorder.start(game, this.#names);
      }
    }
    const trial = recorder.fork();
    try {
      for (const { player, action } of this.#attempt) trial.apply(player, action);
    } catch {
      if (trial.replay().error !== null) return trial.replay();
    }
    return recorder.replay();
  }

  /** The entries are now the first `keep` of those at the last call, and then `added`. */
  takeChanges(): { keep: number; added: Entry[] } {
    const keep = this.#unchanged;
    this.#unchanged = this.entries.length;
    return { keep, added: this.entries.slice(keep) };
  }

  /** Whether nobody else has had a part in the game since the last mark. */
  isAloneSinceMark(player: number): boolean {
    const since = this.entries.slice(this.#marks.at(-1)?.entries);
    return since.every((entry) => !('player' in entry) || entry.player === player);
  }

  /** A cancelled cast leaves no trace, unless someone else had a part in it. */
  forgetAttempt(player: number): void {
    if (this.isAloneSinceMark(player)) this.undo();
  }

  undo(): void {
    const mark = this.#marks.pop();
    if (mark === undefined) return;
    this.game = mark.game;
    this.#attempt = [];
    this.entries.length = mark.entries;
    this.#unchanged = Math.min(this.#unchanged, mark.entries);
    this.logs.forEach((log, seat) => log.splice(mark.lines[seat]!));
  }

  /** Which of a player's marks stay does not depend on the others', since some are not seen. */
  #dropOldMarks(): void {
    const stepOf = (game: Game): string => {
      const { live } = Game.inside(game);
      return `${live.state.turn} ${live.step.name}`;
    };
    const isPlayOfThisStep = (mark: Mark): boolean =>
      stepOf(mark.game) === stepOf(this.game) && this.playAfter(mark) !== undefined;
    const kept = [...this.#names.keys()].flatMap((seat) => {
      const own = this.#marks.filter((mark) => this.deciderAt(mark) === seat);
      return [...own.slice(-MARKS_ONLINE), ...own.filter(isPlayOfThisStep).slice(-MOST_PLAYS)];
    });
    this.#marks = this.#marks.filter((mark) => kept.includes(mark));
  }

  /** On one screen no player sees when another is asked, so the game can be quick. */
  #opening(): Game {
    return Game.load(this.start, { quick: !this.isOnline, modules: this.#modules });
  }

  #tell(): void {
    const { game } = this;
    this.logs.forEach((log, seat) => {
      const events = seat < this.#names.length ? game.events(seat) : Game.publicEvents(game);
      log.push(...this.#narrator.tell(events));
    });
  }
}

/** A game with its past: enough to tell it, to go back in it, and to play it again. */
import { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import type { GameEvent } from '../../model/view.ts';
import { ReplayRecorder, type Move, type Replay } from '../../sim/replay/index.ts';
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

/** The table shows no player when another is asked. */
const QUICK = { quick: true };

const GAP: LogLine = {
  kind: 'detail',
  text: 'The rules have been updated, and some moves are missing here.',
};

export class TableCourse {
  /** The save that the game began from. */
  readonly start: string;
  readonly entries: Entry[] = [];
  /** By seat. */
  readonly logs: LogLine[][];
  game: Game;
  readonly #narrator: Narrator;
  readonly #names: readonly string[];
  readonly #marks: Mark[] = [];
  /** The moves that were last tried, if they have not been made. */
  #attempt: Move[] = [];

  constructor(start: string, names: readonly string[]) {
    this.start = start;
    this.game = Game.load(start, QUICK);
    this.logs = names.map(() => []);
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
      const lines = this.logs.map((log) => log.length);
      this.#marks.push({ game: this.game.fork(), entries: this.entries.length, lines });
    } else if ('position' in entry) {
      this.game = Game.load(entry.position);
      if (entry.isAfterGap) for (const log of this.logs) log.push(GAP);
    } else if ('fullControl' in entry) {
      this.game = Game.attended(this.game, entry.player, entry.fullControl);
    } else if ('action' in entry) {
      this.#attempt = [entry];
      events = this.game.apply(entry.player, entry.action).events;
      this.#attempt = [];
      this.logs.forEach((log, seat) => log.push(...this.#narrator.tell(this.game.events(seat))));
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
    let recorder = ReplayRecorder.start(Game.load(this.start, QUICK), this.#names);
    let hasMoves = false;
    for (const entry of this.entries) {
      if ('action' in entry) {
        recorder.apply(entry.player, entry.action);
        hasMoves = true;
      } else if ('position' in entry || 'fullControl' in entry) {
        const game =
          'position' in entry
            ? Game.load(entry.position)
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

  /** A cancelled cast leaves no trace, unless someone else had a part in it. */
  forgetAttempt(player: number): void {
    const since = this.entries.slice(this.#marks.at(-1)?.entries);
    if (since.every((entry) => !('player' in entry) || entry.player === player)) this.undo();
  }

  undo(): void {
    const mark = this.#marks.pop();
    if (mark === undefined) return;
    this.game = mark.game;
    this.#attempt = [];
    this.entries.length = mark.entries;
    this.logs.forEach((log, seat) => log.splice(mark.lines[seat]!));
  }
}

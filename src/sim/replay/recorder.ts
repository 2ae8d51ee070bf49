import type { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import { IllegalActionError, InputError } from '../../model/errors.ts';
import type { GameEvent } from '../../model/view.ts';
import { faultOf } from '../fault.ts';
import { Camera } from './camera.ts';
import type { Move, Replay, ReplayFrame } from './format.ts';

/** A frame and those before it. Forks share these, so a fork copies nothing. */
interface Footage {
  readonly frame: ReplayFrame;
  readonly earlier: Footage | undefined;
}

/** Records a game. Read from `game` as usual, but act through `apply`. */
export class ReplayRecorder {
  readonly game: Game;
  readonly #players: readonly string[];
  readonly #camera: Camera;
  #footage: Footage | undefined;
  #error: Replay['error'] = null;

  private constructor(game: Game, players: readonly string[], camera: Camera, footage?: Footage) {
    this.game = game;
    this.#players = players;
    this.#camera = camera;
    this.#footage = footage;
  }

  /** Records from the game's present position. `players` has a name for each seat. */
  static start(game: Game, players?: readonly string[]): ReplayRecorder {
    const names = players ?? game.view(0).players.map((_, seat) => `Player ${seat}`);
    return ReplayRecorder.resume(game, { players: [...names], frames: [], error: null });
  }

  /** Adds to a replay, from a position that need not be its last: one that was loaded, say. */
  static resume(game: Game, replay: Replay): ReplayRecorder {
    const recorder = new ReplayRecorder(game, replay.players, new Camera());
    for (const frame of replay.frames) recorder.#add(frame);
    return recorder.resumedAt(game);
  }

  /** @internal As `resume`, for this recording and another position of the same game. */
  resumedAt(game: Game): ReplayRecorder {
    const frame = { ...this.#camera.frameOf(game, null), save: game.save() };
    if (this.#players.length !== frame.views.length) {
      throw new InputError(`Give a name for each of the game's ${frame.views.length} players.`);
    }
    const recorder = new ReplayRecorder(game, this.#players, this.#camera, this.#footage);
    recorder.#add(frame);
    return recorder;
  }

  /** As `Game.apply`. An illegal action is not recorded. Any other error is, and is thrown on. */
  apply(player: number, action: Action): { events: GameEvent[] } {
    const move: Move = { player, action: { ...action } };
    try {
      const applied = this.game.apply(player, action);
      this.#add(this.#camera.frameOf(this.game, move));
      this.#error = null;
      return applied;
    } catch (thrown) {
      const isRefusal = thrown instanceof IllegalActionError || thrown instanceof InputError;
      if (!isRefusal) this.#error = { ...faultOf(thrown), move };
      throw thrown;
    }
  }

  /** An independent copy of the game and of its recording. To undo, go back to one. */
  fork(): ReplayRecorder {
    return new ReplayRecorder(this.game.fork(), this.#players, this.#camera, this.#footage);
  }

  /** The game so far. */
  replay(): Replay {
    const frames: ReplayFrame[] = [];
    for (let rest = this.#footage; rest; rest = rest.earlier) frames.push(rest.frame);
    return { players: this.#players, frames: frames.reverse(), error: this.#error };
  }

  #add(frame: ReplayFrame): void {
    this.#footage = { frame, earlier: this.#footage };
  }
}

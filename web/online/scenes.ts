/** Puts the server's changes together into scenes, and shows them at the player's pace. */
import { applyPatch } from 'fast-json-patch';
import type { SceneChange } from '../../src/table/online.ts';
import type { Scene } from '../../src/table/scene.ts';
import { showRemote } from '../app/game.ts';

/** Past so many, the scenes that wait are shown without a pause. */
const MOST_WAITING = 40;

export class SceneQueue {
  /** In milliseconds, for a beat. */
  readonly #pace: () => number;
  #game: string | undefined;
  #latest: Scene | undefined;
  #waiting: Scene[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pace: () => number) {
    this.#pace = pace;
  }

  receive(game: string, text: string): void {
    const { patch, ...told } = JSON.parse(text) as SceneChange;
    const before = game === this.#game ? this.#latest : undefined;
    const scene = {
      ...applyPatch(before ?? ({} as Scene), patch, false, false).newDocument,
      ...told,
    };
    // An attack that is half put together belongs to its prompt, and must outlast other news.
    if (before?.prompt && before.prompt.id === scene.prompt?.id) scene.prompt = before.prompt;
    if (before === undefined) this.clear();
    this.#game = game;
    this.#latest = scene;
    this.#waiting.push(scene);
    if (this.#timer === undefined) this.#showNext(before === undefined);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#game = this.#latest = undefined;
    this.#waiting = [];
  }

  #showNext(isNewGame: boolean): void {
    this.#timer = undefined;
    const scene = this.#waiting.shift();
    if (scene === undefined) return;
    // A question that the game has gone past must not be answered.
    showRemote(this.#waiting.length > 0 ? { ...scene, prompt: null } : scene, isNewGame);
    const pause = this.#waiting.length > MOST_WAITING ? 0 : scene.beats * this.#pace();
    if (pause === 0) this.#showNext(false);
    else this.#timer = setTimeout(() => this.#showNext(false), pause);
  }
}

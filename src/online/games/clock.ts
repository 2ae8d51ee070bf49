/** Each player's time for a game. It runs only while they are asked, and the game is open. */
import type { ClockView } from '../../table/online.ts';

export class Clock {
  /** In milliseconds. That of the running player is as it was at `#since`. */
  readonly #left: number[];
  #running: number | null = null;
  #since = 0;

  constructor(left: readonly number[]) {
    this.#left = [...left];
  }

  get view(): ClockView {
    const spent = Math.round(performance.now() - this.#since);
    const running = this.#running;
    const left = this.#left.map((time, seat) => Math.max(0, time - (seat === running ? spent : 0)));
    return { left, running };
  }

  /** Returns whether that is a change. */
  runFor(seat: number | null): boolean {
    if (seat === this.#running) return false;
    this.#left.splice(0, Infinity, ...this.view.left);
    this.#running = seat;
    this.#since = performance.now();
    return true;
  }
}

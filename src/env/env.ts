import { checkSeat } from '../engine/setup.ts';
import type { Action, GameResult } from '../model/decisions.ts';
import type { View } from '../model/view.ts';
import { Writer, type Observation, type Shape } from './observation/observation.ts';
import { settle, type EnvOptions } from './settings.ts';
import { Stepper } from './stepper.ts';

/** Its arrays are the environment's own: only read them, and copy what is to be kept. */
export interface Step {
  /** What `player` sees. */
  readonly observation: Observation;
  /** The seat that acts next; at the end, the one that acted last. */
  readonly player: number;
  /** By seat. */
  readonly rewards: Float32Array;
  /** The game is decided for every seat that the caller plays. */
  readonly terminated: boolean;
  /** A limit cut the game short. */
  readonly truncated: boolean;
}

/** One game at a time, with numbered actions and observations in typed arrays. */
export class Env {
  readonly #stepper: Stepper;
  readonly #writers: (Writer | undefined)[] = [];

  private constructor(stepper: Stepper) {
    this.#stepper = stepper;
  }

  static create(options: EnvOptions): Env {
    return new Env(new Stepper(settle(options)));
  }

  get shape(): Shape {
    return { ...this.#stepper.settings.shape };
  }

  /** The names of cards, by the numbers that observations give them. */
  get vocabulary(): readonly string[] {
    return this.#stepper.settings.vocabulary.names;
  }

  /** What the legal actions mean, in their order. The one that turns the page is not listed. */
  get actions(): readonly Action[] {
    return this.#stepper.actions();
  }

  get result(): GameResult | null {
    const { result } = this.#stepper.course.position.live.state;
    return result && { ...result };
  }

  /** Without a seed, the next of a series that follows from the last one given, or from 0. */
  reset(seed?: number): Step {
    this.#stepper.reset(seed);
    return this.current();
  }

  /** A decision for a card's name also takes any name. If it throws, nothing has changed. */
  step(action: number | string): Step {
    this.#stepper.step(action);
    return this.current();
  }

  /** The last step once more. This is how a fork is first looked at. */
  current(): Step {
    const { player, rewards, terminated, truncated } = this.#stepper;
    return { observation: this.observe(player), player, rewards, terminated, truncated };
  }

  /** What any seat sees, in that seat's arrays. Only the seat that acts has options. */
  observe(player: number): Observation {
    const { shape } = this.#stepper.settings;
    const seat = checkSeat(player, shape.players);
    const writer = (this.#writers[seat] ??= new Writer(this.#stepper.settings));
    this.#stepper.observe(writer, seat);
    return writer.observation;
  }

  /** The same knowledge as JSON. */
  view(player: number): View {
    return this.#stepper.view(checkSeat(player, this.shape.players));
  }

  /** What the seat that acts knows, and its actions, as text. */
  render(): string {
    return this.#stepper.render();
  }

  /** The episode under way, hidden cards included, as versioned JSON. */
  save(): string {
    return this.#stepper.save();
  }

  /** Takes up a saved episode. With the same options, it goes on as it would have. */
  load(text: string): Step {
    this.#stepper.load(text);
    return this.current();
  }

  /** An independent copy, with the same hidden cards, shuffles and opponent's play to come. */
  fork(): Env {
    return new Env(this.#stepper.fork());
  }

  /** A copy that looks the same to the seat that acts, with all that it cannot know dealt afresh. */
  sample(seed: number): Env {
    return new Env(this.#stepper.sample(seed));
  }
}

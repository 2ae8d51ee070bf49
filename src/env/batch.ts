import { InputError } from '../model/errors.ts';
import { OBJECT } from './observation/layout.ts';
import { Writer, allocate, partOf } from './observation/observation.ts';
import type { Observation, Shape } from './observation/observation.ts';
import { checkWhole, settle, type EnvOptions, type Settings } from './settings.ts';
import { Stepper } from './stepper.ts';

/** The environments' steps, end to end. Only read these arrays, and copy what is to be kept. */
export interface BatchStep {
  readonly observation: Observation;
  readonly player: Uint8Array;
  /** For each environment, by seat. */
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
}

/** Two bytes each, so the objects' rows of a batch take at most a gigabyte. */
const MOST_CELLS = 2 ** 29;

export function makeSteppers(settings: Settings, size: number): Stepper[] {
  checkWhole('The size', size, 1, Math.floor(MOST_CELLS / (settings.shape.objects * OBJECT.width)));
  return Array.from({ length: size }, (_, index) => new Stepper(settings, index));
}

/** One for all, to which each adds its place; or one for each, where a gap continues its series. */
type Seeds = number | readonly (number | null | undefined)[];

export function resetAll(
  steppers: readonly Stepper[],
  given: Seeds | undefined,
  only: ArrayLike<number | boolean> | undefined,
): void {
  if (only) checkLength('flags', only, steppers.length);
  if (typeof given === 'object') checkLength('seeds', given, steppers.length);
  for (const seed of [given].flat()) checkWhole('The seed', seed ?? 0, -(2 ** 52), 2 ** 52);
  steppers.forEach((stepper, index) => {
    const seed = typeof given === 'number' ? given + index : given?.[index];
    if (!only || only[index]) stepper.reset(seed ?? undefined);
  });
}

export function checkAll(steppers: readonly Stepper[], actions: ArrayLike<number | string>): void {
  checkLength('actions', actions, steppers.length);
  steppers.forEach((stepper, index) => {
    try {
      if (!stepper.isOver) stepper.check(actions[index]!);
    } catch (error) {
      if (steppers.length > 1) (error as Error).message += ` This is in environment ${index}.`;
      throw error;
    }
  });
}

/** One bad action leaves all of them as they were. */
export function stepAll(steppers: readonly Stepper[], actions: ArrayLike<number | string>): void {
  checkAll(steppers, actions);
  steppers.forEach((stepper, index) => {
    if (stepper.isOver) stepper.reset();
    else stepper.step(actions[index]!);
  });
}

function checkLength(name: string, values: ArrayLike<unknown>, size: number): void {
  if (values.length === size) return;
  throw new InputError(`${size} environments need ${size} ${name}, not ${values.length}.`);
}

/** Many environments that step in one call and write into shared arrays. */
export class EnvBatch {
  readonly size: number;
  readonly shape: Shape;
  readonly vocabulary: readonly string[];
  readonly #steppers: readonly Stepper[];
  readonly #writers: readonly Writer[];
  readonly #step: BatchStep;

  private constructor(settings: Settings, size: number) {
    const { shape } = settings;
    this.size = size;
    this.shape = { ...shape };
    this.vocabulary = settings.vocabulary.names;
    this.#steppers = makeSteppers(settings, size);
    const observation = allocate(shape, size);
    this.#writers = this.#steppers.map((_, index) => {
      return new Writer(settings, partOf(observation, index, size));
    });
    this.#step = {
      observation,
      player: new Uint8Array(size),
      rewards: new Float32Array(size * shape.players),
      terminated: new Uint8Array(size),
      truncated: new Uint8Array(size),
    };
  }

  static create(size: number, options: EnvOptions): EnvBatch {
    return new EnvBatch(settle(options), size);
  }

  /** Environment `i` gets the seed plus `i`, or its own from a list. With `only`, just those that it marks are reset. */
  reset(
    seed?: number | readonly (number | undefined)[],
    only?: ArrayLike<number | boolean>,
  ): BatchStep {
    resetAll(this.#steppers, seed, only);
    return this.#report();
  }

  /** An environment whose episode has ended ignores its action, and starts the next episode. */
  step(actions: ArrayLike<number | string>): BatchStep {
    stepAll(this.#steppers, actions);
    return this.#report();
  }

  #report(): BatchStep {
    const step = this.#step;
    this.#steppers.forEach((stepper, index) => {
      stepper.observe(this.#writers[index]!);
      step.player[index] = stepper.player;
      step.rewards.set(stepper.rewards, index * stepper.rewards.length);
      step.terminated[index] = Number(stepper.terminated);
      step.truncated[index] = Number(stepper.truncated);
    });
    return step;
  }
}

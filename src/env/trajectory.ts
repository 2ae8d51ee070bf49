/** Games between bots, written down as an environment would have shown them. */
import type { BotMaker } from '../bots/index.ts';
import { consult } from '../engine/consult.ts';
import type { GameResult } from '../model/decisions.ts';
import { InputError } from '../model/errors.ts';
import { seatBot } from './episode.ts';
import { Writer, allocate, partOf } from './observation/observation.ts';
import type { Observation, Shape } from './observation/observation.ts';
import { checkWhole, makerOf, settle, type EnvOptions, type Settings } from './settings.ts';
import { Stepper } from './stepper.ts';

export interface TrajectoryOptions extends Omit<EnvOptions, 'opponent' | 'illegal'> {
  /** One for each seat. */
  readonly bots: readonly (string | BotMaker)[];
  readonly games: number;
  /** Game `i` has this seed plus `i`. It is 0 unless given. */
  readonly seed?: number;
}

/** One game. Its arrays hold one entry for each step, end to end, and are the caller's to keep. */
export interface Trajectory {
  /** An environment with the same options, this seed and these actions plays the same game. */
  readonly seed: number;
  readonly shape: Shape;
  readonly vocabulary: readonly string[];
  /** What the player saw before acting. */
  readonly observation: Observation;
  readonly player: Uint8Array;
  readonly actions: Int16Array;
  /** What followed the action, by seat. */
  readonly rewards: Float32Array;
  readonly truncated: boolean;
  readonly result: GameResult | null;
}

export interface Recording {
  /** The environment before each action, and after the last. */
  readonly states: readonly Stepper[];
  readonly actions: readonly number[];
}

export function record(settings: Settings, makers: readonly BotMaker[], seed: number): Recording {
  if (makers.length !== settings.shape.players) {
    const seats = settings.shape.players;
    throw new InputError(`${seats} seats need ${seats} bots, not ${makers.length}.`);
  }
  const stepper = new Stepper(settings);
  stepper.reset(seed);
  const seats = makers.map((make, seat) => seatBot(make, seed, seat));
  const states = [stepper.fork()];
  const actions: number[] = [];
  let choice = 0;
  while (!stepper.isOver) {
    const { bot, random } = seats[stepper.player]!;
    const { environment, position } = stepper.course;
    if (stepper.page === 0) choice = consult(bot, random, environment, position);
    actions.push(stepper.actionFor(choice));
    stepper.step(actions.at(-1)!);
    states.push(stepper.fork());
  }
  return { states, actions };
}

/** Plays each game when it is asked for. */
export function* trajectories(options: TrajectoryOptions): Generator<Trajectory, void> {
  const settings = settle({ ...options, opponent: undefined });
  const makers = options.bots.map(makerOf);
  const games = checkWhole('games', options.games, 0, Number.MAX_SAFE_INTEGER);
  const { shape } = settings;
  for (let game = 0; game < games; game++) {
    const seed = (options.seed ?? 0) + game;
    const { states, actions } = record(settings, makers, seed);
    const before = states.slice(0, -1);
    const observation = allocate(shape, before.length);
    before.forEach((state, step) => {
      state.observe(new Writer(settings, partOf(observation, step, before.length)));
    });
    const { truncated, course } = states.at(-1)!;
    yield {
      seed,
      shape: { ...shape },
      vocabulary: settings.vocabulary.names,
      observation,
      player: Uint8Array.from(before, ({ player }) => player),
      actions: Int16Array.from(actions),
      rewards: Float32Array.from(states.slice(1).flatMap(({ rewards }) => [...rewards])),
      truncated,
      result: course.position.live.state.result,
    };
  }
}

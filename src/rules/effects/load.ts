/** Turns effects into closures, and runs them in order (CR 608.2c). */
import type { EffectOf } from '../../model/definition/effects.ts';
import type { Effect } from '../../model/definition/index.ts';
import type { Entity } from '../../model/ids.ts';
import { Kind, type Command } from '../../state/command.ts';
import { bind, noteMove, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { settleEffects } from '../layers/settle.ts';
import { memoize } from '../memo.ts';
import { perform } from '../pipeline/perform.ts';
import type { Check } from '../references/conditions.ts';
import type { Rules } from '../rules.ts';
import type { Behaviour, Need, Outcome } from './behaviour.ts';
import { behaviourOf } from './catalogue.ts';
import { loadCreation } from './tokens.ts';

export interface LoadedEffect {
  readonly definition: Effect;
  /** Where its outcome is kept. Definitions have many shapes, and are slow to read. */
  readonly ref: Effect['as'];
  readonly run: (game: Rules, frame: Frame) => Outcome;
  readonly commands: ((game: Rules, frame: Frame) => Command[]) | null;
  readonly possible: Check;
  readonly need: Need | null;
  readonly branch: Behaviour['branch'];
  readonly creation: Behaviour['creation'];
  readonly beginnings: Behaviour['beginnings'];
}

function always(): boolean {
  return true;
}

function waitsForNext(effect: Effect | undefined, next: Effect | undefined): boolean {
  return (
    effect?.effect === 'createTokens' && effect.withNext === true && next?.effect === 'createTokens'
  );
}

/** The last effect of several that create tokens together does the work of them all. */
function behaviourAt(effects: readonly Effect[], index: number): Behaviour {
  if (waitsForNext(effects[index], effects[index + 1])) return { run: () => NONE };
  let first = index;
  while (waitsForNext(effects[first - 1], effects[first])) first--;
  if (first === index) return behaviourOf(effects[index]!);
  return loadCreation(effects.slice(first, index + 1) as EffectOf<'createTokens'>[]);
}

function loadStep(definition: Effect, index: number, effects: readonly Effect[]): LoadedEffect {
  const behaviour = behaviourAt(effects, index);
  const run =
    'run' in behaviour
      ? behaviour.run
      : (game: Rules, frame: Frame): Outcome => act(game, frame, behaviour.commands(game, frame));
  return {
    definition,
    ref: definition.as,
    run,
    commands: 'commands' in behaviour ? behaviour.commands : null,
    possible: behaviour.possible ?? always,
    need: behaviour.need ?? null,
    branch: behaviour.branch,
    creation: behaviour.creation,
    beginnings: behaviour.beginnings,
  };
}

export const loadEffects = memoize((effects: readonly Effect[]): LoadedEffect[] =>
  effects.map(loadStep),
);

export function runEffects(game: Rules, frame: Frame, steps: readonly LoadedEffect[]): void {
  for (const step of steps) {
    keepOutcome(frame, step, step.run(game, frame));
    // Some effects, such as turning a permanent over, change the board without a command.
    if (game.indexes.board === null) settleEffects(game);
  }
}

export function keepOutcome(frame: Frame, step: LoadedEffect, outcome: Outcome): void {
  const { ref } = step;
  if (ref !== undefined) bind(frame, ref, typeof outcome === 'boolean' ? Number(outcome) : outcome);
}

/** Performs an effect's commands, and returns what they acted on. */
export function act(game: Rules, frame: Frame, commands: Command[]): Entity[] {
  perform(game, commands);
  return outcomeOf(frame, commands);
}

/** Performs commands, and returns the total of the amounts that were really done. */
export function performCounting(game: Rules, commands: Command[]): number {
  perform(game, commands);
  return commands.reduce((total, { done, amount }) => total + (done ? amount : 0), 0);
}

/** CR 400.7j: the rest of the effect can find what these commands moved. */
export function outcomeOf(frame: Frame, commands: readonly Command[]): Entity[] {
  const subjects: Entity[] = [];
  for (const { done, kind, subject, before, after, detail } of commands) {
    if (!done) continue;
    if (kind === Kind.Move && before && after) noteMove(frame, before.id, after.id);
    // A card that went elsewhere instead was not exiled or returned "this way" (CR 614.6).
    if (subjects.at(-1) !== subject && detail !== 'replaced') subjects.push(subject);
  }
  return subjects;
}

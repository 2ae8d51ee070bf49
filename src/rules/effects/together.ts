/** Runs effects for several players or objects at once (CR 101.4, 608.2e, 608.2f). */
import type { Entity } from '../../model/ids.ts';
import { bind, type Frame } from '../../state/frame.ts';
import { collect, joined } from '../../state/lists.ts';
import { beginEffects } from '../layers/lasting.ts';
import { perform } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { keepOutcome, loadEffects, outcomeOf, type LoadedEffect } from './load.ts';
import type { Command } from '../../state/command.ts';
import { Kind } from '../../state/command.ts';

/** Everyone chooses in turn, and then it all happens at once. Each has a frame of their own. */
export function runForAll(
  game: Rules,
  frames: readonly Frame[],
  steps: readonly LoadedEffect[],
  arePlayers: boolean,
): void {
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index]!;
    const { commands, creation, beginnings, branch, definition } = step;
    // One player's options for several objects draw on the same means, so they come one by one.
    const decidesFirst = arePlayers || definition.effect === 'if';
    if (commands !== null) {
      const batches = frames.map((frame) => commands(game, frame));
      perform(
        game,
        collect(batches, (batch) => batch),
      );
      frames.forEach((frame, index) => {
        keepOutcome(frame, step, outcomeOf(frame, batches[index]!));
      });
    } else if (creation !== undefined) {
      createForAll(game, frames, step);
    } else if (beginnings !== undefined && definition.as === undefined) {
      beginEffects(
        game,
        collect(frames, (frame) => beginnings(game, frame)),
      );
    } else if (branch !== undefined && decidesFirst) {
      const branches = frames.map((frame) => branch(game, frame));
      const inner = definition.effect === 'may' ? game.within('isOptional', true) : game;
      for (const effects of new Set(branches.map((taken) => taken.effects))) {
        const takers = frames.filter((_, index) => branches[index]!.effects === effects);
        runForAll(inner, takers, loadEffects(effects), arePlayers);
      }

      frames.forEach((frame, index) => {
        keepOutcome(frame, step, branches[index]!.outcome);
      });
    } else {
      // CR 101.4: a player makes all of their picks before the next player makes any.
      const series = definition.effect === 'pick' ? picksFrom(steps, index) : [step];
      for (const frame of frames) {
        for (const one of series) keepOutcome(frame, one, one.run(game, frame));
      }
      index += series.length - 1;
    }
  }
}

/** The tokens all enter at once. In what was performed, each follows the command that made it. */
function createForAll(game: Rules, frames: readonly Frame[], step: LoadedEffect): void {
  const { commands, created } = step.creation!;
  const batches = frames.map((frame) => commands(game, frame));
  const shares = frames.map((): Command[] => []);
  let maker = 0;
  for (const command of perform(game, batches.flat())) {
    const own =
      command.kind === Kind.CreateTokens
        ? batches.findIndex((batch) => batch.includes(command))
        : -1;
    if (own >= 0) maker = own;
    shares[maker]!.push(command);
  }
  frames.forEach((frame, index) => {
    keepOutcome(frame, step, created(game, frame, shares[index]!));
  });
}

function picksFrom(steps: readonly LoadedEffect[], start: number): readonly LoadedEffect[] {
  const rest = steps.slice(start);
  const end = rest.findIndex(({ definition }) => definition.effect !== 'pick');
  return end < 0 ? rest : rest.slice(0, end);
}

/** What follows a loop refers to the results of all of its turns together. */
export function mergeFrames(
  frame: Frame,
  turns: readonly Frame[],
  tidy = (list: readonly Entity[]): readonly Entity[] => list,
): void {
  const before = frame.values;
  const known = frame.moved.length;
  const refs = Math.max(0, ...turns.map(({ values }) => values.length));
  for (let ref = 0; ref < refs; ref++) {
    const values = turns.map((turn) => turn.values[ref]).filter((value) => value !== before[ref]);
    const lists = values.filter((value): value is readonly Entity[] => Array.isArray(value));
    const numbers = values.filter((value) => typeof value === 'number');
    if (lists.length > 0) bind(frame, ref, tidy(collect(lists, (list) => list)));
    else if (numbers.length > 0)
      bind(
        frame,
        ref,
        numbers.reduce((sum, one) => sum + one),
      );
  }
  frame.moved = joined(
    frame.moved,
    collect(turns, ({ moved }) => moved.slice(known)),
  );
}

/** CR 701.44d, 701.50c: several permanents that are told to explore or connive do so one by one. */

import type { EffectOf } from '../../model/definition/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { boundEntities, type Frame } from '../../state/frame.ts';
import { chooseOne } from '../choices.ts';
import { Rules } from '../rules.ts';
import { runEffects, type LoadedEffect } from './load.ts';

/** Each frame has one of the permanents. One that has left goes by who last controlled it. */
export function runInChosenOrder(
  game: Rules,
  loop: EffectOf<'forEach'>,
  frames: readonly Frame[],
  steps: readonly LoadedEffect[],
): void {
  const waiting = new Map(
    frames.map((frame) => [boundEntities(frame, loop.ref)[0] as ObjectId, frame]),
  );
  const waitingFor = (player: PlayerId): ObjectId[] =>
    [...waiting.keys()].filter((id) => game.recall(id)?.controller === player);
  for (;;) {
    const player = game.apnap().find((one) => waitingFor(one).length > 0);
    if (player === undefined) return;
    const prompt = { player, reason: 'pick', source: frames[0]!.source, effects: [loop] };
    const next = chooseOne(game, prompt, waitingFor(player))!;
    runEffects(game, waiting.get(next)!, steps);
    waiting.delete(next);
  }
}

/**
 * A permanent that enters as a copy until end of turn. The copy is its `base`, as for any other that
 * enters so, and an effect that changes nothing keeps what it will be again.
 */
import type { Static } from '../../model/definition/index.ts';
import { SELF } from '../../model/definition/shorthand.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { makeFrame } from '../../state/frame.ts';
import { copyMemory, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { LastingEffect } from '../../state/state.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';
import { beginEffects, prepareEffect } from './lasting.ts';

const REVERTS: Static = { static: 'rule', what: SELF, rule: 'endsBeingACopy' };

export function noteOwnValues(
  game: Rules,
  { id, controller }: GameObject,
  own: Characteristics,
): void {
  const effect = prepareEffect(game, makeFrame(id, controller), REVERTS, 'endOfTurn')!;
  beginEffects(game, [{ ...effect, measured: [own] }]);
}

function isReversion({ static: definition }: LastingEffect): boolean {
  return definition.static === 'rule' && definition.rule === 'endsBeingACopy';
}

/** CR 514.2. */
export function endPassingCopies(game: Rules): void {
  for (const { frame, measured } of game.state.effects.filter(isReversion)) {
    if (game.find(frame.source) === undefined) continue;
    const own = measured[0] as Characteristics;
    const permanent = game.edit(frame.source, Aspect.Board);
    if (own.name === permanent.printing.front.name) permanent.flags &= ~Flag.Disguised;
    if (!hasFlag(permanent, Flag.FaceDown)) permanent.base = own;
    else permanent.memory = Object.assign(copyMemory(permanent.memory), { faceUp: own });
  }
}

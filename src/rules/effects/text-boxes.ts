/** CR 612.5: exchanging text boxes. */
import type { EffectOf, Static } from '../../model/definition/index.ts';
import { SELF } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { copyTraits } from '../../state/characteristics.ts';
import { makePlacement } from '../../state/command.ts';
import { makeFrame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { copiableValues, takeTextBox } from '../layers/changes.ts';
import { beginEffects, prepareEffect } from '../layers/lasting.ts';
import type { Rules } from '../rules.ts';
import type { Behaviour } from './behaviour.ts';
import { Claim } from './behaviour.ts';
import { isPermanent } from './moving.ts';
import { loadObjects } from './on-objects.ts';

const NEW_TEXT: Static = { static: 'modify', what: SELF, changes: [{ change: 'textBox' }] };

/** The text that an object has before any effect adds or removes an ability (CR 613.1c). */
function textBoxOf(game: Rules, object: GameObject): Characteristics {
  const latest = game.state.effects.findLast(
    (effect) =>
      contains(effect.static, ({ change }) => change === 'textBox') &&
      effect.affected.includes(object.id),
  );
  return (
    (latest?.measured[0] as Characteristics | undefined) ?? copiableValues(game.traits(object))
  );
}

/** The permanent that is entering does so with the other's text, which is not one of its copiable values. */
export function loadTextExchange(effect: EffectOf<'exchangeText'>): Behaviour {
  const { take, possible } = loadObjects(effect, effect.with, Claim.Keep, isPermanent);
  return {
    possible,
    run(game, frame) {
      const entry = game.context.entering!;
      const [other] = take(game, frame);
      if (other === undefined) return false;
      const placement = (entry.placement ??= makePlacement(entry.player));
      const own = placement.copy ?? game.object(frame.source).base;
      const traits = copyTraits(own);
      takeTextBox(traits, textBoxOf(game, other));
      traits.copiable = copiableValues(own);
      placement.copy = traits;

      const change = prepareEffect(
        game,
        makeFrame(other.id, frame.controller),
        NEW_TEXT,
        'forever',
      )!;
      beginEffects(game, [{ ...change, measured: [own] }]);
      return true;
    },
  };
}

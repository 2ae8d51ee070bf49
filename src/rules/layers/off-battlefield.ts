/** The characteristics of spells and of cards in other zones, worked out when they are asked for. */
import { copyTraits, type Characteristics } from '../../state/characteristics.ts';
import { copyObject, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { isInForce } from '../abilities/statics.ts';
import type { Rules } from '../rules.ts';
import { copiableValues } from './changes.ts';
import { Layer } from './layer.ts';
import { hasStatic, type Applying } from './modifiers.ts';

export function traitsOffBattlefield(
  game: Rules,
  object: GameObject,
  applied?: (layer: Layer, effect: Applying, traits: Characteristics) => void,
): Characteristics {
  if (hasFlag(object, Flag.Ability | Flag.Emblem)) return object.base;
  const draft = copyTraits(object.base);
  draft.copiable = copiableValues(object.base);
  // Effects see the object as the earlier layers have left it.
  const subject = copyObject(object);
  subject.base = draft;
  subject.flags |= Flag.Detached;

  const { offBattlefield } = game.layers;
  const effects = object.base.text.defining
    ? definingEffects(game, object).concat(offBattlefield)
    : offBattlefield;
  let layers = 0;
  for (const { modifier } of effects) layers |= modifier.layers;
  /** By position in `effects`, from the first layer that each applies in (CR 613.6). */
  const applying = new Array<boolean | undefined>(effects.length);
  // A card whose size counts cards may count itself, and for that its size is not needed (CR 208.2a).
  const isCounted = game.context.isSizingCard;
  for (let layer = Layer.Type; layer <= (isCounted ? Layer.Ability : Layer.Switch); layer <<= 1) {
    if ((layers & layer) === 0) continue;
    const seen = layer > Layer.Ability ? game.within('isSizingCard', true) : game;
    for (let position = 0; position < effects.length; position++) {
      const effect = effects[position]!;
      if ((effect.modifier.layers & layer) === 0) continue;
      applying[position] ??= appliesTo(seen, effect, subject);
      if (!applying[position]) continue;
      effect.modifier.changes.forEach((change, index) => {
        if (change.layer !== layer) return;
        change.apply(draft, effect.measured?.[index] ?? change.measure(seen, effect.frame));
      });
      applied?.(layer, effect, draft);
    }
  }

  return draft;
}

/** CR 604.3. */
function definingEffects(game: Rules, object: GameObject): Applying[] {
  return abilitiesOf(object.base)
    .modifiers.filter(({ defining }) => defining)
    .map((modifier) => ({
      modifier,
      frame: game.frameOf(object),
      timestamp: object.timestamp,
      affected: [object.id],
      measured: null,
    }));
}

function appliesTo(game: Rules, effect: Applying, subject: GameObject): boolean {
  const { modifier, frame, affected } = effect;
  if (affected !== null) return affected.includes(subject.id);
  const source = game.traits(game.object(frame.source));
  return (
    hasStatic(source.text, modifier.ability!) &&
    modifier.what.object(game, frame, subject) &&
    isInForce(game, modifier, frame)
  );
}

/** CR 208.4b: a creature's power after the effects that set it, and before those that only change it. */
import type { GameObject } from '../../state/objects.ts';
import { loadLasting } from '../abilities/statics.ts';
import { copiableValues } from '../layers/changes.ts';
import { Layer } from '../layers/layer.ts';
import type { Applying } from '../layers/modifiers.ts';
import type { Rules } from '../rules.ts';
import { withCandidate } from './subjects.ts';

interface Setting {
  readonly layer: Layer;
  readonly timestamp: number;
  readonly power: number;
}

function settingsOf(game: Rules, creature: GameObject, effect: Applying): Setting[] {
  const { modifier, frame, timestamp, affected, measured } = effect;
  if (!affected?.includes(creature.id)) return [];
  return modifier.changes.flatMap(({ layer, measure }, index) => {
    if (layer !== Layer.Base && layer !== Layer.Define) return [];
    const size = measured?.[index] ?? measure(withCandidate(game, creature), frame);
    const [power] = size as readonly [number | null, number | null];
    return power === null ? [] : [{ layer, timestamp, power }];
  });
}

/** Few cards ask, so the layers do not keep it. */
export function basePowerOf(game: Rules, creature: GameObject): number {
  const lasting = game.state.effects.flatMap((effect): Applying[] => {
    const modifier = loadLasting(effect.static);
    return modifier.is === 'modifier' ? [{ ...effect, modifier }] : [];
  });
  const settings = [...game.layers.statics, ...lasting]
    .flatMap((effect) => settingsOf(game, creature, effect))
    .sort((one, other) => one.layer - other.layer || one.timestamp - other.timestamp);
  return settings.at(-1)?.power ?? copiableValues(game.traits(creature)).power;
}

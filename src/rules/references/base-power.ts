/** CR 208.4b: a creature's power or toughness after the effects that set it, and before those that only change it. */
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
  readonly value: number;
}

type Size = 'power' | 'toughness';

function settingsOf(game: Rules, creature: GameObject, effect: Applying, stat: Size): Setting[] {
  const { modifier, frame, timestamp, affected, measured } = effect;
  if (!affected?.includes(creature.id)) return [];
  return modifier.changes.flatMap(({ layer, measure }, index) => {
    if (layer !== Layer.Base && layer !== Layer.Define) return [];
    const size = measured?.[index] ?? measure(withCandidate(game, creature), frame);
    const [power, toughness] = size as readonly [number | null, number | null];
    const value = stat === 'power' ? power : toughness;
    return value === null ? [] : [{ layer, timestamp, value }];
  });
}

/** Few cards ask, so the layers do not keep it. */
export function baseSizeOf(game: Rules, creature: GameObject, stat: Size): number {
  const lasting = game.state.effects.flatMap((effect): Applying[] => {
    const modifier = loadLasting(effect.static);
    return modifier.is === 'modifier' ? [{ ...effect, modifier }] : [];
  });
  const settings = [...game.layers.statics, ...lasting]
    .flatMap((effect) => settingsOf(game, creature, effect, stat))
    .sort((one, other) => one.layer - other.layer || one.timestamp - other.timestamp);
  return settings.at(-1)?.value ?? copiableValues(game.traits(creature))[stat];
}

/** CR 613.8: an effect waits for those that it depends on. */
import { copyTraits } from '../../state/characteristics.ts';
import { grown, NONE } from '../../state/lists.ts';
import { Aspect } from '../aspects.ts';
import { Layer } from './layer.ts';
import type { Applying } from './modifiers.ts';
import type { Pass } from './pass.ts';

function aspectWritten(layer: Layer): Aspect {
  switch (layer) {
    case Layer.Copy:
      return Aspect.Nothing;
    case Layer.Control:
      return Aspect.Control;
    case Layer.Type:
      return Aspect.Types;
    case Layer.Color:
      return Aspect.Colors;
    case Layer.Ability:
      return Aspect.Abilities;
    default:
      return Aspect.Size;
  }
}

/**
 * The position of the effect that applies next, of those that wait in timestamp order. Effects
 * in a dependency loop go by their timestamps (CR 613.8b).
 */
export function nextIndependent(pass: Pass, waiting: readonly Applying[], layer: Layer): number {
  const first = waiting[0]!;
  if (waiting.length === 1 || !mayDepend(pass, first, layer)) return 0;
  const isFree = dependenciesOf(pass, first, waiting, layer).length === 0;
  return isFree ? 0 : findIndependent(pass, waiting, layer);
}

/** An ability that was activated a hundred times leaves a row of effects, and one of them is tried. */
function dependenciesOf(
  pass: Pass,
  effect: Applying,
  waiting: readonly Applying[],
  layer: Layer,
): readonly Applying[] {
  let found: readonly Applying[] = NONE;
  let depends = false;
  for (let index = 0; index < waiting.length; index++) {
    const other = waiting[index]!;
    if (index === 0 || !doesTheSame(waiting[index - 1]!, other, layer))
      depends = dependsOn(pass, effect, other, layer);
    if (depends) found = grown(found, other);
  }
  return found;
}

/** Only effects of resolved spells and abilities are compared. */
function doesTheSame(one: Applying, other: Applying, layer: Layer): boolean {
  const { modifier, affected, measured } = one;
  if (modifier !== other.modifier || measured === null || other.measured === null) return false;
  return (
    affected!.length === other.affected!.length &&
    affected!.every((entity, index) => entity === other.affected![index]) &&
    modifier.changes.every(
      (change, index) => change.layer !== layer || measured[index] === other.measured![index],
    )
  );
}

function findIndependent(pass: Pass, waiting: readonly Applying[], layer: Layer): number {
  const known = new Map<Applying, readonly Applying[]>();
  const dependencies = (effect: Applying): readonly Applying[] => {
    if (!known.has(effect)) known.set(effect, dependenciesOf(pass, effect, waiting, layer));
    return known.get(effect)!;
  };
  const reaches = (from: Applying, to: Applying, seen: Set<Applying>): boolean => {
    if (from === to) return true;
    if (seen.has(from)) return false;
    seen.add(from);
    return dependencies(from).some((next) => reaches(next, to, seen));
  };
  return waiting.findIndex((effect) =>
    dependencies(effect).every((other) => reaches(other, effect, new Set())),
  );
}

/** Only a static ability's effect is still open to change, and only through what it reads. */
function mayDepend(pass: Pass, { modifier }: Applying, layer: Layer): boolean {
  if (modifier.ability === null) return false;
  const canBeRemoved = pass.layers.strips && (layer === Layer.Type || layer === Layer.Ability);
  return canBeRemoved || (modifier.reads & aspectWritten(layer)) !== 0;
}

/** CR 613.8a, judged by trying the other effect first. */
function dependsOn(pass: Pass, effect: Applying, other: Applying, layer: Layer): boolean {
  if (effect === other || effect.modifier.defining !== other.modifier.defining) return false;
  if (!mayDepend(pass, effect, layer)) return false;
  if (!(effect.modifier.reads & aspectWritten(layer)) && !mayRemove(pass, other, effect))
    return false;

  const { layers } = pass;
  const { traits, controllers, playerKeywords } = layers;
  const before = describe(pass, effect, layer);
  layers.traits = traits!.map((draft) => draft && copyTraits(draft));
  layers.controllers = controllers && controllers.slice();
  layers.playerKeywords = null;
  pass.apply(other, pass.affectedBy(other), layer);
  const after = describe(pass, effect, layer);
  layers.traits = traits;
  layers.controllers = controllers;
  layers.playerKeywords = playerKeywords;
  if (layer === Layer.Control) pass.refreshControllers();
  layers.hasDependencies ||= before !== after;
  return before !== after;
}

/** Whether the one effect could take away the ability that generates the other. */
function mayRemove(pass: Pass, remover: Applying, { frame }: Applying): boolean {
  return remover.modifier.strips && pass.affectedBy(remover).includes(frame.source);
}

/** What an effect would apply to, and what it would do. */
function describe(pass: Pass, effect: Applying, layer: Layer): string {
  const measured = effect.modifier.changes
    .filter((change) => change.layer === layer && !change.perObject)
    .map((change) => change.measure(pass.game, effect.frame));
  return JSON.stringify([pass.affectedBy(effect), measured]);
}

import type { EffectOf } from '../../model/definition/index.ts';
import type { Entity } from '../../model/ids.ts';
import { copyTraits } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE, without } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import type { GameObject } from '../../state/objects.ts';
import { makePrinting } from '../../state/printing.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { act } from '../effects/load.ts';
import { putOntoBattlefield } from '../pipeline/commands.ts';
import { place } from '../pipeline/zone-change.ts';
import type { Rules } from '../rules.ts';
import { MELDED_WITH } from './merging.ts';

/** CR 701.42. Yields the melded permanent, or nothing if these are not the two cards of the pair. */
export function meld(
  game: Rules,
  frame: Frame,
  cards: readonly GameObject[],
  { pair, face }: EffectOf<'meld'>,
): readonly Entity[] {
  const halves = pair.flatMap(
    (name) =>
      cards.find((card) => card.printing.front.name === name && !hasFlag(card, Flag.NotCard)) ?? [],
  );
  if (halves.length < 2) return NONE;
  const [first, second] = halves as [GameObject, GameObject];

  const combined = copyTraits(makePrinting([face]).front);
  // CR 712.8g.
  combined.manaValue = first.base.manaValue + second.base.manaValue;
  const entry = putOntoBattlefield(first, frame.controller, 'effect');
  entry.placement!.copy = combined;
  entry.placement!.marks = [MELDED_WITH + second.id];

  game.setZone(second.zone, second.owner, without(game.zone(second.zone, second.owner), second.id));
  game.edit(second.id, Aspect.Zones).zone = Zone.Nowhere;
  const melded = act(game, frame, [entry]);
  if (!entry.done) {
    const kept = game.edit(second.id, Aspect.Zones);
    kept.zone = second.zone;
    place(game, kept, 0);
  }
  return melded;
}

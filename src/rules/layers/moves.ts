/** Most permanents come and go unseen by the layers, which then need no new pass. */
import { NO_OBJECT, slotOf } from '../../model/ids.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { Aspect } from '../aspects.ts';
import { isRemarkable } from '../board/entries.ts';
import type { Rules } from '../rules.ts';
import type { Layers } from './layers.ts';
import type { Scopes } from './modifiers.ts';

const UNSEEN_MOVE = Aspect.Permanents | Aspect.Tapped;

export function permanentEntered(game: Rules, permanent: GameObject): void {
  const { layers } = game.indexes;
  // A slot keeps the entry of a permanent that has left.
  const isUnseen =
    layers !== null &&
    layers.traits?.[slotOf(permanent.id)] === undefined &&
    escapesLayers(game, layers, permanent);
  game.changed(
    isUnseen ? aspectsOfMove(permanent, permanent.base) : Aspect.Layers,
    permanent.controller,
  );
}

export function permanentLeft(game: Rules, permanent: GameObject): void {
  const { layers } = game.indexes;
  const isUnseen =
    layers !== null && !layers.hasDependencies && leavesUnseen(game, layers, permanent);
  game.changed(
    isUnseen ? aspectsOfMove(permanent, game.traits(permanent)) : Aspect.Layers,
    permanent.controller,
  );
}

function aspectsOfMove(permanent: GameObject, traits: Characteristics): number {
  const isPassive =
    abilitiesOf(traits).passive &&
    permanent.counters.length === 0 &&
    !isRemarkable(permanent, traits);
  return isPassive ? UNSEEN_MOVE : UNSEEN_MOVE | Aspect.InForce;
}

/** Whether a permanent that enters changes nothing, and nothing changes it or counts it. */
export function escapesLayers(game: Rules, layers: Layers, permanent: GameObject): boolean {
  const { base, counters, attachedTo } = permanent;
  if (attachedTo !== NO_OBJECT || counters.length > 0 || layers.controllers !== null) return false;
  if (abilitiesOf(base).modifiers.length > 0) return false;
  // What a resolved spell affects is fixed, but a static ability may concern any permanent.
  for (const { modifier, frame } of layers.statics) {
    if (isInScope(game, frame, modifier.affects, permanent)) return false;
    if (isInScope(game, frame, modifier.counts, permanent)) return false;
  }
  return true;
}

function leavesUnseen(game: Rules, layers: Layers, permanent: GameObject): boolean {
  if (permanent.attachedTo !== NO_OBJECT || layers.controllers !== null) return false;
  const traits = game.traits(permanent);
  if (abilitiesOf(traits).modifiers.length + abilitiesOf(permanent.base).modifiers.length > 0)
    return false;
  for (const { modifier, frame } of layers.statics) {
    if (frame.source === permanent.id) return false;
    // An earlier layer may have counted it as something that it no longer is.
    if (modifier.counts?.length !== 0 && traits !== permanent.base) return false;
    if (isInScope(game, frame, modifier.counts, permanent)) return false;
  }
  return true;
}

function isInScope(game: Rules, frame: Frame, scopes: Scopes, permanent: GameObject): boolean {
  if (scopes === null) return true;
  for (const scope of scopes) if (scope.passes(game, frame, permanent)) return true;
  return false;
}

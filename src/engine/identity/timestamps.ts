/** CR 613.7: finds the effects whose order matters, so that the others can be in any order. */
import type { Change, Static } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import { slotOf, type PlayerId } from '../../model/ids.ts';
import { KEYWORD_COUNTERS, isOneOf } from '../../model/words.ts';
import { loadChange } from '../../rules/layers/changes.ts';
import { Layer } from '../../rules/layers/layer.ts';
import { memoize } from '../../rules/memo.ts';
import type { RulesText } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import type { GameState, LastingEffect } from '../../state/state.ts';
import { Zone, zoneIndex } from '../../state/zones.ts';

/** Something with a timestamp: an effect, an object, or one kind of counter on an object. */
export interface Dated {
  readonly timestamp: number;
  readonly effect?: LastingEffect;
  readonly object?: GameObject;
  readonly counter?: string;
}

interface Reach {
  layers: number;
  /** The layers in which the result depends on what applies before and after it. */
  ordered: number;
  /** It gives an object static abilities, which then go by that object's timestamp (CR 613.7a). */
  lends: boolean;
}

const COMMUTING = ['boost', 'gain', 'switch'];
const EVERY_LAYER = ~0;

function reachOf(definition: unknown): Reach {
  const reach = { layers: 0, ordered: 0, lends: false };
  const text = JSON.stringify(definition);
  // An effect that reads sizes or keywords may be in a loop of dependencies (CR 613.8b).
  const readsLayers = /"measure":"stat"|"test":"keyword"/.test(text);
  walk(definition, (node) => {
    if (node.static !== 'modify') return;
    for (const change of node.changes as Change[]) {
      const { layer, grants } = loadChange(change);
      reach.layers |= layer;
      if (readsLayers || !COMMUTING.includes(change.change)) reach.ordered |= layer;
      reach.lends ||= layer === Layer.Copy || grants.some(({ ability }) => ability === 'static');
    }
  });
  return reach;
}

const reachOfEffect = memoize((definition: Static) => reachOf(definition));
const reachOfText = memoize(({ abilities }: RulesText) =>
  reachOf(abilities.filter(({ ability }) => ability === 'static')),
);

/** Oldest first. */
export function orderedEffects(state: GameState): Dated[] {
  const sources = [Zone.Battlefield, Zone.Command].map(
    (zone) => state.zones[zoneIndex(zone, 0 as PlayerId)]!,
  );
  const objects = sources[0]!.concat(sources[1]!).map((id) => state.objects[slotOf(id)]!);
  let ordered = 0;
  let lends = false;
  const note = (reach: Reach): void => {
    ordered |= reach.ordered;
    lends ||= reach.lends;
  };
  for (const effect of state.effects) note(reachOfEffect(effect.static));
  for (const object of objects) note(reachOfText(object.base.text));
  if (lends) ordered = EVERY_LAYER;
  if (ordered === 0) return [];

  const dated: Dated[] = [];
  for (const effect of state.effects) {
    const { layers } = reachOfEffect(effect.static);
    if (layers & ordered) dated.push({ timestamp: effect.timestamp, effect });
  }
  for (const object of objects) {
    const layers = lends ? EVERY_LAYER : reachOfText(object.base.text).layers;
    if (layers & ordered) dated.push({ timestamp: object.timestamp, object });
    for (const { counter, timestamp } of ordered & Layer.Ability ? object.counters : []) {
      if (!isOneOf(KEYWORD_COUNTERS, counter)) continue;
      dated.push({ timestamp, object, counter });
    }
  }
  return dated.length < 2 ? [] : dated.sort((one, other) => one.timestamp - other.timestamp);
}

/** `game.explain`: which effects made an object what it is (CR 613). */
import type { PlayerId } from '../../model/ids.ts';
import type { Ability } from '../../model/definition/index.ts';
import type { Named } from '../../model/view.ts';
import type { Appearance, Explanation, Influence, LayerName } from '../../model/why.ts';
import { COLORS, FLAG_KEYWORDS } from '../../model/words.ts';
import { Layer } from '../../rules/layers/layer.ts';
import type { Rules } from '../../rules/rules.ts';
import { isInSight } from '../../rules/why/blame.ts';
import { traceLayers, type LayerStage } from '../../rules/why/layers.ts';
import {
  Type,
  keywordName,
  typeLineOf,
  wordsOf,
  type Characteristics,
} from '../../state/characteristics.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { nameObject } from '../describe.ts';

const LAYERS: Record<Layer, LayerName> = {
  [Layer.Copy]: '1a',
  [Layer.Control]: '2',
  [Layer.Text]: '3',
  [Layer.Type]: '4',
  [Layer.Color]: '5',
  [Layer.Ability]: '6',
  [Layer.Define]: '7a',
  [Layer.Base]: '7b',
  [Layer.Boost]: '7c',
  [Layer.Switch]: '7d',
};

const RULES: Record<LayerName, string> = {
  '1a': '613.2a',
  '1b': '613.2b',
  '2': '613.1b',
  '3': '613.1c',
  '4': '613.1d',
  '5': '613.1e',
  '6': '613.1f',
  '7a': '613.4a',
  '7b': '613.4b',
  '7c': '613.4c',
  '7d': '613.4d',
};

const NOUNS: Record<keyof Appearance, string> = {
  name: 'name',
  manaCost: 'mana cost',
  controller: 'controller',
  types: 'types',
  colors: 'colours',
  abilities: 'abilities',
  pt: 'power and toughness',
};

function abilityWords(ability: Ability): string {
  return keywordName(ability) ?? `${ability.ability} ability`;
}

export function appearanceOf(traits: Characteristics, controller: string): Appearance {
  const { name, cost, types, colors, keywords, text, power, toughness } = traits;
  return {
    name,
    manaCost: cost?.text ?? '',
    controller,
    types: typeLineOf(traits) + (traits.allCreatureTypes ? ' (every creature type)' : ''),
    colors: wordsOf(COLORS, colors).join(', '),
    abilities: [...wordsOf(FLAG_KEYWORDS, keywords), ...text.abilities.map(abilityWords)].join(
      ', ',
    ),
    pt: types & Type.Creature ? `${power}/${toughness}` : '',
  };
}

/** An influence, before it is compared with the one before it. */
interface InfluenceDraft extends Pick<Influence, 'layer' | 'cause' | 'source' | 'waited'> {
  /** The subject of its sentence. */
  readonly agent: string;
  readonly after: Appearance;
}

export function changesBetween(before: Appearance, after: Appearance): Influence['changes'] {
  return (Object.keys(NOUNS) as (keyof Appearance)[])
    .filter((of) => before[of] !== after[of])
    .map((of) => ({ of, from: before[of], to: after[of] }));
}

export function describeChanges(changes: Influence['changes']): string {
  const parts = changes.map(
    ({ of, from, to }) => `${NOUNS[of]} from ${from || 'none'} to ${to || 'none'}`,
  );
  return parts.join('; ') || 'nothing';
}

function influenceOf(draft: InfluenceDraft, before: Appearance): Influence {
  const { agent, after, cause, source, waited } = draft;
  const changes = changesBetween(before, after);
  // The engine applies a change of name, which is one of text (CR 612.8), along with the types.
  const isRenaming = draft.layer === '4' && changes.map(({ of }) => of).join() === 'name';
  const layer = isRenaming ? '3' : draft.layer;
  const rule = RULES[layer];
  const order = waited ? ', after a newer effect on which it depends (CR 613.8)' : '';
  const text = `Layer ${layer} (CR ${rule}): ${agent} changes ${describeChanges(changes)}${order}.`;
  return { layer, rule, cause, source, changes, waited, text };
}

/** What is already a part of the object's base. */
function originOf(object: GameObject, controller: string): [Characteristics, InfluenceDraft[]] {
  const { base, printing } = object;
  const common = { source: null, waited: false, after: appearanceOf(base, controller) };
  if (hasFlag(object, Flag.FaceDown)) {
    // Nobody is told the face here, so that the answer is the same for every player.
    return [base, [{ ...common, layer: '1b', cause: 'faceDown', agent: 'Being face down' }]];
  }
  if (!hasFlag(object, Flag.Disguised)) return [base, []];
  return [
    printing.front,
    [{ ...common, layer: '1a', cause: 'entered', agent: 'Entering as a copy' }],
  ];
}

function draftOf(
  game: Rules,
  viewer: PlayerId,
  object: GameObject,
  stage: LayerStage,
  earlier: readonly LayerStage[],
  controller: string,
): InfluenceDraft {
  const { effect, traits } = stage;
  const common = { layer: LAYERS[stage.layer], after: appearanceOf(traits, controller) };
  if (effect === null) {
    const piles = object.counters.filter(({ counter }) => counter.includes('/'));
    const agent = `Having ${piles.map(({ counter, count }) => `${count} ${counter}`).join(' and ')} counters`;
    return { ...common, cause: 'counters', source: null, waited: false, agent };
  }
  const isNewer = (other: LayerStage): boolean =>
    other.layer === stage.layer &&
    other.effect?.modifier.defining === effect.modifier.defining &&
    other.effect.timestamp > effect.timestamp;
  const waited = earlier.some(isNewer);
  const isResolved = game.state.effects.some(({ frame }) => frame === effect.frame);
  if (effect.modifier.ability === null && !isResolved) {
    return { ...common, cause: 'counters', source: null, waited, agent: 'A keyword counter' };
  }
  const origin = game.recall(effect.frame.source);
  const source: Named | null =
    origin && isInSight(viewer, origin) ? nameObject(game, viewer, origin.id) : null;
  const name = source?.name || 'an unnamed source';
  return isResolved
    ? { ...common, cause: 'resolved', source, waited, agent: `An effect from ${name}` }
    : { ...common, cause: 'static', source, waited, agent: `A static ability of ${name}` };
}

/** `players` are their names. */
export function explain(
  game: Rules,
  viewer: PlayerId,
  object: GameObject,
  players: readonly string[] = [],
): Explanation {
  const nameOf = (player: PlayerId): string => players[player] ?? `player ${player}`;
  const controller = nameOf(
    object.zone === Zone.Battlefield ? object.defaultController : object.controller,
  );
  const [printed, drafts] = originOf(object, controller);
  const stages = traceLayers(game, object);
  stages.forEach((stage, index) =>
    drafts.push(
      draftOf(game, viewer, object, stage, stages.slice(0, index), nameOf(stage.controller)),
    ),
  );
  const start = appearanceOf(printed, controller);
  return {
    ...nameObject(game, viewer, object.id),
    start,
    layers: drafts.map((draft, index) => influenceOf(draft, drafts[index - 1]?.after ?? start)),
    result: appearanceOf(game.traits(object), nameOf(game.controllerOf(object))),
  };
}

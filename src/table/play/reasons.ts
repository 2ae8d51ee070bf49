/** Answers a click on a card: why it is as it is, and why it cannot be used now. */
import { findByHandle } from '../../engine/describe.ts';
import { describeOption } from '../../engine/decisions.ts';
import { Game } from '../../engine/game.ts';
import type { Handle } from '../../model/decisions.ts';
import type { PlayerId } from '../../model/ids.ts';
import type { ObjectView, View } from '../../model/view.ts';
import type { Attempt } from '../../model/why.ts';
import { usesOf } from '../../rules/turn/uses.ts';
import { objectsOf } from '../draw/board.ts';
import { capitalize, spaced, withNames } from '../draw/words.ts';
import type { Reasons } from '../scene.ts';

/** Each way that the rules give the player to use a card outside the battlefield, payable or not. */
function usesOfCard(game: Game, viewer: number, handle: Handle): [string, Attempt][] {
  const { live } = Game.inside(game);
  const player = viewer as PlayerId;
  const card = findByHandle(live, player, handle);
  const uses = (card ? usesOf(live, player, card) : []).map((use): [string, Attempt] => {
    const action = describeOption(live, player, use);
    if (action.type === 'activate') return ['use its ability', action];
    if (action.type !== 'play' && action.type !== 'cast') return ['be used that way', action];
    const deed = action.type === 'play' ? 'be played' : 'be cast';
    return [action.way === 'normal' ? deed : `${deed} (${spaced(action.way)})`, action];
  });
  // Casting it is what the player most likely meant.
  return uses.toSorted(
    ([, a], [, b]) => Number(a.type === 'activate') - Number(b.type === 'activate'),
  );
}

/** What a player who clicks the object now might have meant, each with the words for its failure. */
function attemptsOn(game: Game, object: ObjectView, view: View): [string, Attempt][] {
  const { id, name, types, abilities } = object;
  const { pending, viewer, battlefield, stack } = view;
  if (pending?.player !== viewer) return [];
  if (pending.kind === 'target') return [['be the target', { type: 'object', object: id, name }]];
  if (stack.includes(object)) return [];
  const isPermanent = battlefield.includes(object);
  const uses = pending.kind === 'priority' && !isPermanent ? usesOfCard(game, viewer, id) : [];
  if (uses.length > 0 || object.controller !== viewer) return uses;
  const isCreature = isPermanent && types.includes('creature');
  if (pending.kind === 'attack')
    return isCreature ? [['attack', { type: 'attack', object: id }]] : [];
  if (pending.kind === 'block') {
    return battlefield
      .filter(({ attacking }) => isCreature && attacking !== null)
      .map((one) => [`block ${one.name}`, { type: 'block', object: id, attacker: one.id }]);
  }
  if (pending.kind !== 'priority') return [];
  if (!isPermanent) {
    const type = types.includes('land') ? 'play' : 'cast';
    return [[type === 'play' ? 'be played' : 'be cast', { type, object: id, name, way: 'normal' }]];
  }
  const activations = abilities.flatMap((one, ability): [string, Attempt][] => {
    const isActivated =
      one.ability === 'activated' || ('keyword' in one && one.keyword === 'equip');
    const isMana = JSON.stringify(one).includes('"addMana"');
    const attempt = { type: 'activate', object: id, name, ability } as const;
    return isActivated && !isMana ? [['use its ability', attempt]] : [];
  });
  const mayAttack = isCreature && view.active === viewer && view.step === 'main1';
  return mayAttack ? [...activations, ['attack', { type: 'attack', object: id }]] : activations;
}

export function findReasons(
  game: Game,
  viewer: number,
  handle: Handle,
  names: readonly string[],
): Reasons {
  const view = game.view(viewer);
  const object = objectsOf(view).find(({ id }) => id === handle);
  if (object === undefined) return { layers: [], refusals: [] };
  const offered = game
    .legalActions(viewer)
    .filter((one) => 'object' in one && one.object === handle);
  const refusals = attemptsOn(game, object, view).flatMap(([deed, attempt]) => {
    const isOfferedOtherwise =
      attempt.type === 'cast' && offered.some(({ type }) => type === 'cast');
    const refusal = isOfferedOtherwise ? null : game.whyNot(attempt, viewer);
    if (refusal === null) return [];
    return [
      `It cannot ${deed}. ${capitalize(withNames(refusal.reason, names))} (CR ${refusal.rule}).`,
    ];
  });
  const layers = game.explain(handle, viewer).layers.map(({ text }) => withNames(text, names));
  return { layers, refusals: [...new Set(refusals)] };
}

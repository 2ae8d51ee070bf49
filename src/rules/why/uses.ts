/** Puts into words why a card cannot be played, an ability activated or a special action taken. */
import type { Action } from '../../model/decisions.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { countCounters, type GameObject } from '../../state/objects.ts';
import type { Listed } from '../abilities/ability-set.ts';
import type { Obstacle } from '../casting/obstacles.ts';
import type { Way } from '../casting/ways.ts';
import type { Rules } from '../rules.ts';
import { obstacleTo, splitSecondSpell, usesOf, type PriorityOption } from '../turn/uses.ts';
import { becauseOf, nameOf } from './blame.ts';
import { whyNotPay } from './costs.ts';
import { GONE, REFUSALS, type Refusal } from './refusals.ts';

export type UseAction = Extract<
  Action,
  { type: 'play' | 'cast' | 'activate' | 'plot' | 'special' }
>;

export function isUse(action: Action): action is UseAction {
  return ['play', 'cast', 'activate', 'plot', 'special'].includes(action.type);
}

function isMeant(action: UseAction, { type, value }: PriorityOption): boolean {
  if (type !== action.type) return false;
  return (
    action.type === 'plot' || value === (action.type === 'activate' ? action.ability : action.way)
  );
}

/** For an action that is not on offer at priority. `object` is what it names, if the player can see that. */
export function whyNotUse(
  game: Rules,
  player: PlayerId,
  action: UseAction,
  object: GameObject | undefined,
): Refusal {
  if (object === undefined) return GONE;
  const uses = usesOf(game, player, object);
  const use = uses.find((one) => isMeant(action, one));
  if (use === undefined) return whyNoSuchUse(game, player, action, object, uses);
  const obstacle = obstacleTo(game, player, use);
  return obstacle === null ? REFUSALS.priority : describeObstacle(game, use, obstacle);
}

function whyNoSuchUse(
  game: Rules,
  player: PlayerId,
  action: UseAction,
  object: GameObject,
  uses: readonly PriorityOption[],
): Refusal {
  const name = nameOf(game, object);
  switch (action.type) {
    case 'activate':
      return object.controller === player
        ? [`${name} has no such activated ability`, '602.1']
        : [`The player does not control ${name}`, '602.2'];
    case 'plot':
      return [`${name} cannot be plotted now`, '702.170a'];
    case 'special':
      return [`That special action (${action.way}) cannot be taken now`, '116.2'];
    default: {
      const isOtherKind = uses.some(
        ({ type, value }) => (type === 'play' || type === 'cast') && value === action.way,
      );
      if (!isOtherKind)
        return [`Nothing lets the player ${action.type} ${name} in that way now`, '601.3'];
      return action.type === 'play'
        ? [`${name} is not a land`, '305.1']
        : [`${name} is a land, which is played and never cast`, '305.9'];
    }
  }
}

/** How a sentence names the use: its subject, its verb, and the rules of its timing and of its limits. */
function wordsFor(
  game: Rules,
  { type, entity, value, payload }: PriorityOption,
): readonly [string, string, string, string] {
  const name = nameOf(game, game.object(entity as ObjectId));
  if (type === 'play') return ['A land', 'played', '305.1', '305.1'];
  if (type === 'cast') return [(payload as Way).face?.name || name, 'cast', '117.1a', '601.3'];
  if (type === 'plot') return [name, 'plotted', '702.170a', '702.170a'];
  if (type === 'special') return [`That special action (${value})`, 'taken', '116.2', '116.2'];
  return [`That ability of ${name}`, 'activated', '602.5', '602.5'];
}

function describeObstacle(game: Rules, use: PriorityOption, obstacle: Obstacle): Refusal {
  const object = game.object(use.entity as ObjectId);
  const name = nameOf(game, object);
  const [what, verb, timingRule, rule] = wordsFor(game, use);
  const loyalty = use.type === 'activate' ? (use.payload as Listed).ability.cost.loyalty : null;
  switch (obstacle.kind) {
    case 'timing':
      return [
        `${what} can be ${verb} only in its player’s main phase, while the stack is empty`,
        timingRule,
      ];
    case 'splitSecond':
      return [`${nameOf(game, splitSecondSpell(game)!)} has split second`, '702.61a'];
    case 'noManaCost':
      return [`${what} has no mana cost`, '118.6'];
    case 'noLandPlay':
      return ['The player has no land play left this turn', '305.2'];
    case 'tooSoon':
      return [`${what} can be cast only on a later turn, as a sorcery`, '702.170d'];
    case 'condition':
      return [`${what} cannot be ${verb} now`, rule];
    case 'forbidden':
      return [`${what} cannot be ${verb}${becauseOf(game, obstacle.by)}`, rule];
    case 'zone':
      return [`${what} does not work in this zone`, '113.6'];
    case 'tapped':
      return [`${name} is tapped already`, '107.5'];
    case 'summoningSick':
      return [
        `${name} has no haste, and has not been under the player’s control all turn`,
        '302.6',
      ];
    case 'usedUp':
      if (loyalty !== null)
        return [`A loyalty ability of ${name} was already activated this turn`, '606.3'];
      return [`${what} has been activated as often as it may be this turn`, '602.5b'];
    case 'targets':
      return [`${what} has no legal targets`, '601.2c'];
    case 'automatic':
      return ['Mana is paid automatically unless the player has full control', '601.2g'];
    case 'cost': {
      const left = countCounters(object.counters, 'loyalty');
      if (loyalty !== null && left + loyalty < 0)
        return [`${name} has only ${left} loyalty`, '606.6'];
      return whyNotPay(obstacle.game, what, obstacle.bill);
    }
  }
}

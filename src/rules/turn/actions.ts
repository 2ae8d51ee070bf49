/** CR 117.1: what a player with priority can do. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { ActionKind } from '../../model/ruleset.ts';
import { joined, NONE } from '../../state/lists.ts';
import type { Listed } from '../abilities/ability-set.ts';
import { activate } from '../casting/activate.ts';
import { castSpell } from '../casting/cast.ts';
import { playLand, plot } from '../casting/special-actions.ts';
import type { Way } from '../casting/ways.ts';
import { reversibly } from '../payment/reversal.ts';
import { PASS } from '../question.ts';
import type { Rules } from '../rules.ts';
import { cardOptions, ONLY_PASS } from './listing.ts';
import type { PriorityOption } from './uses.ts';

/** Passing comes first. */
export function priorityOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  return game.ruleset.changesOptions ? changedOptions(game, player) : cardOptions(game, player);
}

function changedOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  const { definition, extension } = game.ruleset;
  const mayAct = definition.priority || (player === game.state.active && game.stack.length === 0);
  if (!mayAct || !game.step.actions) return ONLY_PASS;
  const options = joined(cardOptions(game, player), extension?.addOptions(game, player) ?? NONE);
  const mayBar = game.ruleset.barsActions || extension?.mayForbid;
  return mayBar ? options.filter((option) => isAllowed(game, player, option)) : options;
}

function isAllowed(game: Rules, player: PlayerId, option: PriorityOption): boolean {
  if (option === PASS) return true;
  const { definition, extension } = game.ruleset;
  const kind = option.type === 'plot' ? 'special' : (option.type as ActionKind);
  return definition.actions.includes(kind) && !extension?.forbids(game, player, option);
}

export function takeAction(game: Rules, player: PlayerId, option: PriorityOption): void {
  if (game.ruleset.extension?.take(game, player, option)) return;
  const object = game.object(option.entity as ObjectId);
  const { type, payload } = option;
  if (type === 'play') return playLand(game, player, object, payload as Way);
  reversibly(game, player, () => {
    if (type === 'cast') return castSpell(game, player, object, payload as Way) !== null;
    return type === 'plot'
      ? plot(game, object)
      : activate(game, player, object, (payload as Listed).ability);
  });
}

/** CR 117.1: what a player with priority can do. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';

import type { ActionKind } from '../../model/ruleset.ts';
import { NONE } from '../../state/lists.ts';
import type { Listed } from '../abilities/ability-set.ts';
import type { Rule } from '../abilities/statics.ts';
import { activate } from '../casting/activate.ts';
import { castSpell } from '../casting/cast.ts';
import { playLand, plot } from '../casting/special-actions.ts';
import type { Way } from '../casting/ways.ts';
import type { Active } from '../layers/board.ts';
import { PASS } from '../question.ts';
import type { Rules } from '../rules.ts';
import { Listing, ONLY_PASS, type PriorityOption } from './listing.ts';

/** CR 307.1. */
export function hasSorceryTiming(game: Rules, player: PlayerId): boolean {
  return player === game.state.active && game.step.isMain && game.stack.length === 0;
}

/** Passing comes first. */
export function priorityOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  return game.ruleset.changesOptions ? changedOptions(game, player) : cardOptions(game, player);
}

function changedOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  const { definition, extension } = game.ruleset;
  const mayAct = definition.priority || (player === game.state.active && game.stack.length === 0);
  if (!mayAct || !game.step.actions) return ONLY_PASS;
  const isAllowed = (option: PriorityOption): boolean =>
    definition.actions.includes(option.type === 'plot' ? 'special' : (option.type as ActionKind)) &&
    !extension?.forbids(game, player, option);
  const options = [...cardOptions(game, player), ...(extension?.addOptions(game, player) ?? NONE)];
  return options.filter((option) => option === PASS || isAllowed(option));
}

/** The ways to cast a card that a permit from outside the board allows. */
export function optionsByPermit(
  game: Rules,
  player: PlayerId,
  permit: Active<Rule>,
): readonly PriorityOption[] {
  return new Listing(game, player, !hasSorceryTiming(game, player)).listPermitted(permit);
}

function cardOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  if (hasSorceryTiming(game, player)) return new Listing(game, player, false).list();
  // Most of a turn's priority windows follow one another with nothing changed in between.
  const bit = 1 << player;
  if ((game.instantsCurrent & bit) === 0) {
    const listing = new Listing(game, player, true);
    game.instants[player] = listing.list();
    game.instantsCurrent |= bit;
    game.dormant = listing.isDormant ? game.dormant | bit : game.dormant & ~bit;
  }
  return game.instants[player]!;
}

export function takeAction(game: Rules, player: PlayerId, option: PriorityOption): void {
  if (game.ruleset.extension?.take(game, player, option)) return;
  const object = game.object(option.entity as ObjectId);
  if (option.type === 'play') playLand(game, player, object, option.payload as Way);
  else if (option.type === 'cast') castSpell(game, player, object, option.payload as Way);
  else if (option.type === 'plot') plot(game, object);
  else activate(game, object, (option.payload as Listed).ability);
}

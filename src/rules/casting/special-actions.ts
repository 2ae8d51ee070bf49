/** CR 116: actions that do not use the stack. */
import type { PlayerId } from '../../model/ids.ts';
import { makePlacement } from '../../state/command.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { rulesOf } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { move, putOntoBattlefield } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { canPay, makeBill, pay, type Bill } from './billing.ts';
import { usePermit, type Way } from './ways.ts';

/** CR 305.2. */
export function hasLandPlay(game: Rules, player: PlayerId): boolean {
  let allowed = game.ruleset.definition.landsPerTurn;
  for (const { rule, frame } of rulesOf(game, RuleKind.ExtraLands)) {
    if (rule.player.player(game, frame, player)) allowed += rule.amount(game, frame);
  }
  return game.player(player).landsPlayed < allowed;
}

/** CR 116.2a, 305.1. */
export function playLand(game: Rules, player: PlayerId, card: GameObject, way: Way): void {
  usePermit(game, way);
  game.editPlayer(player, Aspect.Nothing).landsPlayed++;
  perform(game, [putOntoBattlefield(card, player, 'play')]);
}

function plotBill(game: Rules, card: GameObject): Bill {
  const cost = abilitiesOf(game.traits(card)).plot!;
  return makeBill(card.owner, game.frameOf(card), null, [cost], null);
}

export function canPlot(game: Rules, card: GameObject): boolean {
  return canPay(game, plotBill(game, card));
}

/** CR 702.170a. */
export function plot(game: Rules, card: GameObject): void {
  const bill = plotBill(game, card);
  const exile = move(card, Zone.Exile, 'plot');
  exile.placement = makePlacement(card.owner);
  exile.placement.plotted = true;
  perform(game, [exile]);
  pay(game, { ...bill, frame: game.frameOf(exile.after!) });
}

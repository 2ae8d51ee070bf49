/** CR 116: actions that do not use the stack. */
import type { StaticOf } from '../../model/definition/continuous.ts';
import type { Effect } from '../../model/definition/index.ts';
import { SELF } from '../../model/definition/shorthand.ts';
import type { PlayerId } from '../../model/ids.ts';
import { Type, type Characteristics } from '../../state/characteristics.ts';
import { makePlacement } from '../../state/command.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import { loadActivated } from '../abilities/activated.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { objectHas, playerHas, rulesOf, rulesOn } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { doorsOf, faceUpOf } from '../faces.ts';
import { playUnderPermit } from '../keywords/permit-riders.ts';
import { memoize } from '../memo.ts';
import { revisedBill, makeBill, reprice, type Bill } from '../payment/bill.ts';
import { canPay, pay } from '../payment/pay.ts';
import { move, putOntoBattlefield } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { traitsOnArrival } from '../replacement/entering.ts';
import type { Rules } from '../rules.ts';
import type { Obstacle } from './obstacles.ts';
import { turnTo, usePermit, type Way } from './ways.ts';

/** CR 305.2. */
export function hasLandPlay(game: Rules, player: PlayerId): boolean {
  if (playerHas(game, 'cantPlayLands', player)) return false;
  if (playerHas(game, 'unlimitedLands', player)) return true;
  let allowed = game.ruleset.definition.landsPerTurn;
  for (const { rule, frame } of rulesOf(game, RuleKind.ExtraLands)) {
    if (rule.player.player(game, frame, player)) allowed += rule.amount(game, frame);
  }
  return game.player(player).landsPlayed < allowed;
}

/** CR 116.2a, 305.1. */
export function playLand(game: Rules, player: PlayerId, card: GameObject, way: Way): void {
  usePermit(game, way);
  game.editPlayer(player, Aspect.Other).landsPlayed++;
  const entry = turnTo(way, card, putOntoBattlefield(card, player, 'play'));
  if (way.permit === null) perform(game, [entry]);
  else playUnderPermit(game, way.permit, entry);
}

function plotBill(game: Rules, card: GameObject): Bill {
  const cost = abilitiesOf(game.traits(card)).plot!;
  const bill = makeBill(card.owner, game.frameOf(card), null, [cost], null);
  const changes = rulesOn(game, 'abilityCost', card).filter(
    ({ rule }) => (rule.definition as StaticOf<'rule'>).label === 'plot',
  );
  if (changes.length === 0) return bill;
  reprice(
    bill,
    changes.map(({ rule, frame }) => ({ symbols: null, times: rule.amount(game, frame) })),
  );
  return bill;
}

export function obstacleToPlotting(game: Rules, card: GameObject): Obstacle | null {
  const bill = plotBill(game, card);
  return canPay(game, bill) ? null : { kind: 'cost', game, bill };
}

/** CR 702.170a. Says whether the cost was paid. */
export function plot(game: Rules, card: GameObject): boolean {
  const bill = plotBill(game, card);
  const exile = move(card, Zone.Exile, 'plot');
  exile.placement = makePlacement(card.owner);
  exile.placement.marks = ['plotted'];
  perform(game, [exile]);
  return pay(game, revisedBill(bill, { frame: game.frameOf(exile.after!) })) !== null;
}

/** CR 701.40b, 701.58b. */
const turnUpForManaCost = memoize(({ cost }: Characteristics): Listed => {
  const effects: Effect[] = [{ effect: 'turnFaceUp', what: SELF }];
  const mana = cost!.text.replaceAll('{X}', '');
  return {
    ability: loadActivated({
      ability: 'activated',
      label: 'mana cost',
      special: 'faceDown',
      cost: { mana },
      effects,
    }),
    index: -1,
  };
});

/** CR 709.5e. */
const unlockings = memoize((halves: readonly Characteristics[]): Listed[] =>
  (['left', 'right'] as const).map((door, index) => {
    const cost = { mana: halves[index]!.cost!.text };
    const effects: Effect[] = [{ effect: 'unlock', door }];
    const label = `unlock ${door}`;
    return {
      ability: loadActivated({
        ability: 'activated',
        label,
        special: 'anyTime',
        sorcery: true,
        cost,
        effects,
      }),
      index: -1,
    };
  }),
);

/** Whether a permanent may offer a special action that is not in its text. */
export function hasSpecialActions(permanent: GameObject, traits: Characteristics): boolean {
  return hasFlag(permanent, Flag.FaceDown) || doorsOf(traits) !== null;
}

export function specialActionsOf(game: Rules, permanent: GameObject): readonly Listed[] {
  const { printing, flags, memory } = permanent;
  if (!(flags & Flag.FaceDown))
    return unlockings(doorsOf(game.traits(permanent))!).filter(
      (_, door) => !(flags & (Flag.LeftUnlocked << door)),
    );
  if (objectHas(game, 'cantTurnFaceUp', permanent)) return NONE;
  const { front } = printing;
  const isPayable =
    memory.marks.includes('manifested') && front.types & Type.Creature && front.cost !== null;
  // CR 702.37e: an effect that takes its abilities away would take morph away too.
  const faceUp = faceUpOf(permanent);
  const { turnUps } = abilitiesOf(game.layers.strips ? traitsOnArrival(game, faceUp) : faceUp.base);
  return isPayable ? [...turnUps, turnUpForManaCost(front)] : turnUps;
}

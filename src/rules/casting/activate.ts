/** CR 602: activating abilities. */
import type { Cost, NamedRule, StaticOf } from '../../model/definition/index.ts';
import { SELF } from '../../model/definition/shorthand.ts';
import { isPlayer, type PlayerId } from '../../model/ids.ts';
import { manaBit } from '../../model/mana.ts';
import type { ManaType } from '../../model/words.ts';
import { Type } from '../../state/characteristics.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { Activated } from '../abilities/activated.ts';
import {
  NO_COST,
  objectHas,
  playerHas,
  rulesOn,
  rulesOnPlayer,
  type Rule,
} from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import type { Active } from '../board/board.ts';
import { addMark, marksOf } from '../designations/marks.ts';
import { noteSpentMana } from '../effects/choosing.ts';
import { runEffects } from '../effects/load.ts';
import { reductionsToOne } from '../keywords/cost-floors.ts';
import { reveal } from '../knowledge.ts';
import { resolveManaAbility } from '../mana/abilities.ts';
import { runRiders } from '../mana/restrictions.ts';
import {
  acceptAnyMana,
  acceptAsAnyColor,
  makeBill,
  reprice,
  restrictGeneric,
  type Bill,
  type PriceChange,
} from '../payment/bill.ts';
import { loadCost, type LoadedCost } from '../payment/costs.ts';
import { canTapForCost } from '../payment/needs.ts';
import { canPay, pay } from '../payment/pay.ts';
import { note, report } from '../pipeline/perform.ts';
import { DONE, makeOption, makeQuestion, type Option } from '../question.ts';
import { isNew } from '../references/qualities.ts';
import type { Rules } from '../rules.ts';
import { announce, canAnnounce } from '../stack/modes.ts';
import { putAbilityOnStack } from '../stack/objects.ts';
import { reportCrime, reportTargets, targetsIn, type Accept } from '../stack/targets.ts';
import { countUses, noteUse } from '../uses.ts';
import { detailsOfActivation, reportActivation, reportPayment } from './activation-events.ts';
import { couldBeginCasting } from './legality.ts';
import type { Obstacle } from './obstacles.ts';
import { chooseX, possibleXs, promptForX } from './x.ts';

function loyaltyUses(game: Rules, permanent: GameObject): number {
  const extra = rulesOnPlayer(game, 'extraLoyalty', permanent.controller).length;
  const usual = objectHas(game, 'loyaltyTwice', permanent) ? 2 : 1;
  return extra > 0 && game.traits(permanent).types & Type.Planeswalker ? usual + extra : usual;
}

/** CR 606.3: all of a permanent's loyalty abilities share one use a turn. */
function limitKey(ability: Activated): string | null {
  if (ability.cost.loyalty !== null) return 'loyalty';
  return ability.perTurn < Infinity ? ability.key : null;
}

/** CR 602.5b: how often it may still be activated this turn. */
export function usesLeft(game: Rules, { source }: Frame, ability: Activated): number {
  if (ability.once) return marksOf(game, source).includes(`#${ability.key}`) ? 0 : 1;
  const limit = limitKey(ability);
  const boastsTwice =
    ability.label === 'boast' && objectHas(game, 'boastsTwice', game.object(source));
  const most = boastsTwice
    ? 2
    : ability.cost.loyalty === null
      ? ability.perTurn
      : loyaltyUses(game, game.object(source));
  return limit === null ? most : Math.max(0, most - countUses(game, source, limit));
}

/**
 * A rule that names only a controller is about the abilities that this player activates.
 * It may pick some of their sources from among those.
 */
function isAboutActivator({ rule: { definition } }: Active<Rule>): boolean {
  const named = (definition as StaticOf<'rule'>).what;
  const what = named.select === 'among' ? named.of : named;
  return what.select === 'all' && what.filter.length === 1 && what.filter[0]!.test === 'controller';
}

/** CR 602.2a: the player who activates an ability controls it, whoever controls its source. */
export function rulesOnActivating(
  game: Rules,
  name: NamedRule,
  player: PlayerId,
  source: GameObject,
): readonly Active<Rule>[] {
  const onSource = rulesOn(game, name, source);
  if (player === source.controller) return onSource;
  const theirs = game.freeze(source);
  theirs.controller = player;
  return [
    ...onSource.filter((rule) => !isAboutActivator(rule)),
    ...rulesOn(game, name, theirs).filter(isAboutActivator),
  ];
}

/** CR 602.5. */
export function banOnActivating(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  isMana: boolean,
): Active<Rule> | undefined {
  if (!game.board.barsAbilities) return undefined;
  return (
    rulesOnActivating(game, 'cantActivate', player, source)[0] ??
    (isMana ? undefined : rulesOnActivating(game, 'cantActivateButMana', player, source)[0])
  );
}

/** CR 602.2b. */
export function activationBill(
  game: Rules,
  frame: Frame,
  source: GameObject,
  ability: Activated,
): Bill {
  const { cost, definition } = ability;
  const purchase = ability.special
    ? null
    : { spell: false, id: source.id, object: source, ability };
  const bill = makeBill(frame.controller, frame, null, [cost], purchase);
  bill.label = ability.label;
  if (!cost.isNegotiable && !game.board.repricesAbilities) return bill;
  const changes: PriceChange[] = [{ symbols: null, times: cost.change?.(game, frame) ?? 0 }];
  // CR 702.193a.
  const own = game.traits(source).cost;
  if (cost.definition.powerUp && own !== null && isNew(game, source))
    changes.push({ symbols: own, times: -1 });
  for (const { rule, frame: ruling } of rulesOnActivating(
    game,
    'abilityCost',
    frame.controller,
    source,
  )) {
    const { label } = rule.definition as StaticOf<'rule'>;
    const applies = label === undefined ? !definition.special : label === definition.label;
    if (applies && hasTargetFor(game, frame, ability, { rule, frame: ruling }))
      changes.push({ symbols: null, times: rule.amount(game, ruling) });
  }
  for (const { rule, frame: ruling } of ability.mana === null && !definition.special
    ? rulesOnActivating(game, 'abilityCostButMana', frame.controller, source)
    : NONE)
    changes.push({ symbols: null, times: rule.amount(game, ruling) });
  if (!definition.special)
    changes.push(...reductionsToOne(game, bill, source, ability.mana !== null, changes));
  reprice(bill, changes);
  if (cost.definition.inChosenColor) restrictGeneric(bill, frame.chosenColor);
  if (playerHas(game, 'anyColor', bill.player)) acceptAnyMana(bill, true);
  for (const { rule, frame: ruling } of definition.special
    ? NONE
    : rulesOn(game, 'anyColorForAbilities', source)) {
    const { label } = rule.definition as StaticOf<'rule'>;
    if (ruling.controller !== bill.player) continue;
    if (label === undefined) acceptAnyMana(bill, true);
    else acceptAsAnyColor(bill, manaBit(label as ManaType));
  }
  return bill;
}

/** Whether the ability targets something that the rule describes, if it describes anything. */
function hasTargetFor(
  game: Rules,
  choices: Frame,
  { program }: Activated,
  { rule: { by }, frame }: Active<Rule>,
): boolean {
  if (by === null) return true;
  return targetsIn(choices, program).some((target) =>
    isPlayer(target) ? by.player(game, frame, target) : by.object(game, frame, game.object(target)),
  );
}

/** CR 602.2b, 601.2c: for an ability whose cost may depend on its targets, whether those can be paid for. */
function affordability(game: Rules, source: GameObject, ability: Activated): Accept | undefined {
  const { cost, program } = ability;
  const mayDepend =
    (cost.change !== null || game.board.repricesAbilities) && program.targets.length > 0;
  if (!mayDepend) return undefined;
  return {
    allows: (frame) => canPay(game, activationBill(game, frame, source, ability)),
    termsOf: (frame) => {
      const rules = rulesOnActivating(game, 'abilityCost', frame.controller, source);
      const applying = rules.map((rule) => hasTargetFor(game, frame, ability, rule));
      return `${cost.change?.(game, frame)} ${applying.join()}`;
    },
  };
}

/** CR 107.3k: an ability's X is its own, and not that of the spell that its source was. */
export function activationFrame(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  x: number,
): Frame {
  const frame = game.frameOf(source);
  // CR 602.2: some abilities can be activated by any player.
  frame.controller = player;
  frame.x = x;
  return frame;
}

function xValues(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  ability: Activated,
  most?: number,
): number[] {
  const frameWith = (x: number): Frame => activationFrame(game, player, source, x);
  return possibleXs(
    (x) => canPay(game, activationBill(game, frameWith(x), source, ability)),
    (x) => x >= ability.leastX && canAnnounce(game, frameWith(x), ability.program),
    true,
    most,
  );
}

function isQuickened(game: Rules, source: GameObject, { label, cost }: Activated): boolean {
  const kind = cost.loyalty === null ? label : 'loyalty';
  return rulesOn(game, 'quickAbilities', source).some(
    ({ rule }) => (rule.definition as StaticOf<'rule'>).label === kind,
  );
}

/** CR 118.9: the ability without its cost, where an effect lets the player pay {0} instead. */
function freeOfCost(game: Rules, player: PlayerId, ability: Activated): Activated | undefined {
  if (!game.board.repricesAbilities) return undefined;
  const isOffered = rulesOnPlayer(game, 'freeAbilities', player).some(
    ({ rule }) => (rule.definition as StaticOf<'rule'>).label === ability.label,
  );
  if (!isOffered) return undefined;
  return { ...ability, cost: loadCost(ability.label === 'cycling' ? ONLY_DISCARD : NO_COST) };
}

/** CR 702.29a: the discard is no part of the cycling cost. */
const ONLY_DISCARD: Cost = { actions: [{ effect: 'discard', what: SELF, cycling: true }] };

/** CR 602.2b, 601.2b: a player who could pay either cost says which. */
function withChosenCost(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  ability: Activated,
): Activated {
  const free = freeOfCost(game, player, ability);
  if (free === undefined) return ability;
  if (obstacleAtCost(game, player, source, ability, false) !== null) return free;
  const options: Option<LoadedCost | undefined>[] = [
    DONE,
    makeOption('ability', source.id, 1, free.cost, 'free'),
  ];
  return game.ask(makeQuestion(player, 'cost', 'alternative', source.id, options)) ? free : ability;
}

/** `atInstantSpeed`: the player could not cast a sorcery now. */
export function obstacleToActivating(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  ability: Activated,
  atInstantSpeed: boolean,
): Obstacle | null {
  return obstacleAtCost(
    game,
    player,
    source,
    freeOfCost(game, player, ability) ?? ability,
    atInstantSpeed,
  );
}

function obstacleAtCost(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  ability: Activated,
  atInstantSpeed: boolean,
): Obstacle | null {
  const { cost, special, program } = ability;
  if (ability.zone !== source.zone) return { kind: 'zone' };
  const by = special ? undefined : banOnActivating(game, player, source, ability.mana !== null);
  if (by !== undefined) return { kind: 'forbidden', by };
  const [ban] = cost.loyalty === null ? NONE : rulesOn(game, 'cantActivateLoyalty', source);
  if (ban !== undefined) return { kind: 'forbidden', by: ban };
  if (cost.tap && !canTapForCost(game, source))
    return { kind: hasFlag(source, Flag.Tapped) ? 'tapped' : 'summoningSick' };
  const frame = activationFrame(game, player, source, ability.leastX);
  if (usesLeft(game, frame, ability) === 0) return { kind: 'usedUp' };
  if (ability.sorcery && atInstantSpeed && !isQuickened(game, source, ability))
    return { kind: 'timing' };
  if (special === 'castable' && !couldBeginCasting(game, source, atInstantSpeed))
    return { kind: 'timing' };
  if (ability.onlyIf !== null && !ability.onlyIf(game, frame)) return { kind: 'condition' };
  const bill = activationBill(game, frame, source, ability);
  const accept = affordability(game, source, ability);
  const isAffordable =
    canPay(game, bill) || (accept !== undefined && canAnnounce(game, frame, program, accept));
  if (!isAffordable) return { kind: 'cost', game, bill };
  if (canAnnounce(game, frame, program)) return null;
  const largerXHelps =
    program.targetsReadX && cost.usesX && xValues(game, player, source, ability, 1).length > 0;
  return largerXHelps ? null : { kind: 'targets' };
}

/** CR 602.2. The caller has checked that it can be done. Says whether the cost was paid. */
export function activate(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  printed: Activated,
): boolean {
  const ability = withChosenCost(game, player, source, printed);
  const { program, definition } = ability;
  const frame = activationFrame(game, player, source, 0);
  if (!game.hasRoomFor(1)) return true;
  // CR 602.2a.
  if (source.zone === Zone.Hand && !ability.special) reveal(game, [source.id]);
  if (ability.cost.usesX)
    frame.x = chooseX(game, promptForX(frame, program), xValues(game, player, source, ability));
  announce(game, frame, program, affordability(game, source, ability));
  const limit = limitKey(ability);
  if (limit !== null) noteUse(game, source.id, limit);
  if (program.countsActivations) noteUse(game, source.id, `${ability.key} activated`);
  if (ability.once) addMark(game, source.id, `#${ability.key}`);
  // CR 116.1, 605.3b.
  const usesStack = !ability.special && ability.mana === null;
  const { id, timestamp } = usesStack
    ? putAbilityOnStack(game, definition, copyFrame(frame))
    : source;
  const isRoutine = ability.mana?.isPlain && game.context.paying !== null;
  if (!ability.special && !isRoutine) note(game, 'activate', id, player);
  if (usesStack) frame.since = timestamp;
  const bill = activationBill(game, frame, source, ability);
  const details = detailsOfActivation(game, frame, source, ability);
  const receipt = pay(game, bill);
  if (receipt === null) return false;
  if (ability.cost.definition.notesMana) noteSpentMana(game, frame, receipt.spent.types);
  if (usesStack) {
    // Paying may have bound things that the effect refers to, such as a sacrificed creature.
    const object = game.edit(id, Aspect.Stack);
    object.announced = { ability: definition, frame };
    runRiders(game, object, receipt.spent.riders);
    reportTargets(game, object);
    reportCrime(game, object);
  }
  if (!ability.special) reportActivation(game, player, ability, id);
  if (details.length > 0) report(game, details);
  if (usesStack) reportPayment(game, player, id, receipt);
  if (ability.special) runEffects(game, frame, program.effects);
  else if (ability.mana !== null) resolveManaAbility(game, frame, ability);
  return true;
}

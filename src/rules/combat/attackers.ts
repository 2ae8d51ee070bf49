/** CR 508.1: declaring attackers, one creature at a time. */
import { isPlayer, type Entity, type ObjectId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { appended, grown, NONE, withoutFirst } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Engagement } from '../../state/state.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { objectHas, rulesFor, rulesOn, type Rule } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import type { Active } from '../board/board.ts';
import { canPay, pay } from '../payment/pay.ts';
import { reversibly } from '../payment/reversal.ts';
import { isHeard, report } from '../pipeline/perform.ts';
import { tapAll } from '../pipeline/tapping.ts';
import { DONE, entityOption, makeQuestion, type Option, type Question } from '../question.ts';
import { matches } from '../references/filters.ts';
import type { Rules } from '../rules.ts';
import { withinLimits, type AttackChoice } from './attack-limits.ts';
import { declareBands } from './banding.ts';
import { defendersFor, isSummoningSick, makeAttack } from './combat.ts';
import { attackBill, canAffordAttack, isFree, isTaxed, tappedToAttack } from './taxes.ts';

const ONLY_DONE = [DONE];
const AT_HOME: AttackChoice = { against: undefined, met: 0, isTaxed: false, needsCompany: false };

/** CR 508.1a, 508.1c, 702.3b. */
function canAttack(game: Rules, creature: GameObject): boolean {
  if (hasFlag(creature, Flag.Tapped) || isSummoningSick(game, creature)) return false;
  if (
    game.traits(creature).keywords & Keyword.Defender &&
    !objectHas(game, 'ignoresDefender', creature)
  )
    return false;
  return (
    rulesFor(game, RuleKind.CantAttack, creature).length === 0 ||
    openDefenders(game, creature).length > 0
  );
}

/** CR 508.1c: the rule that forbids the attack. One with `by` bars only those defenders. */
export function attackBar(
  game: Rules,
  creature: GameObject,
  defender: Entity,
): Active<Rule> | undefined {
  const limits = rulesFor(game, RuleKind.CantAttack, creature);
  const attacking = game.within(
    'defendingPlayer',
    makeAttack(game, creature.id, defender).defendingPlayer,
  );
  return limits.find(
    ({ rule, frame }) => rule.by === null || matches(attacking, frame, rule.by, defender),
  );
}

function openDefenders(game: Rules, creature: GameObject): readonly Entity[] {
  const defenders = defendersFor(game, game.state.active);
  if (rulesFor(game, RuleKind.CantAttack, creature).length === 0) return defenders;
  return defenders.filter((defender) => attackBar(game, creature, defender) === undefined);
}

/** CR 508.1d, 701.15b: how many of the creature's requirements it obeys by attacking there. */
function requirementsMet(game: Rules, creature: GameObject, defender: Entity): number {
  const demands = rulesFor(game, RuleKind.MustAttack, creature).filter(
    ({ rule, frame }) => rule.by === null || matches(game, frame, rule.by, defender),
  );
  const goads = rulesOn(game, 'goaded', creature);
  const others = goads.filter(({ frame }) => isPlayer(defender) && defender !== frame.controller);
  return demands.length + goads.length + others.length;
}

/**
 * Where the next creature may attack, and whether it may stay home. It obeys as many requirements as
 * it can without a cost, since nobody has to pay one for that (CR 508.1d).
 */
function choicesFor(
  game: Rules,
  creature: GameObject,
): { defenders: readonly Entity[]; must: boolean } {
  const open = openDefenders(game, creature);
  const { named, ruleKinds } = game.board;
  if (named.length === 0 && !(ruleKinds & RuleKind.MustAttack))
    return { defenders: open, must: false };
  const free = open.filter((against) => !isTaxed(game, creature.id, against));
  const due = Math.max(0, ...free.map((defender) => requirementsMet(game, creature, defender)));
  const isAffordable = (defender: Entity): boolean =>
    canAffordAttack(game, appended(game.state.declared, makeAttack(game, creature.id, defender)));
  const defenders = open.filter(
    (defender) =>
      requirementsMet(game, creature, defender) >= due &&
      (!named.includes('attackTax') || isAffordable(defender)),
  );
  return { defenders, must: due > 0 };
}

export function possibleAttackers(game: Rules): readonly ObjectId[] {
  let attackers: readonly ObjectId[] = NONE;
  for (const id of game.board.creatures) {
    const creature = game.object(id);
    if (creature.controller === game.state.active && canAttack(game, creature))
      attackers = grown(attackers, id);
  }
  return attackers;
}

/**
 * CR 508.1c, 508.1d. Attacking with everything obeys every requirement, so the only declarations
 * to avoid are those that end with one creature that needs company, or that leave it at home.
 */
export function attackQuestion(game: Rules): Question<Entity | undefined> {
  const { active, undeclared } = game.state;
  const creature = game.object(undeclared[0]!);
  if (game.board.named.includes('mostAttackers')) return limitedQuestion(game, creature.id);
  const { defenders, must } = choicesFor(game, creature);
  const isObliged = defenders.length > 0 && (must || isNeededAsCompany(game));
  let options: readonly Option<Entity | undefined>[] = isObliged ? NONE : ONLY_DONE;
  const wouldBeAlone = game.state.declared.length === 0 && undeclared.length === 1;
  if (wouldBeAlone && isBound(game, RuleKind.CantAttackAlone, creature.id)) {
    return makeQuestion(active, 'attack', 'attack', creature.id, ONLY_DONE);
  }
  for (const defender of defenders) options = appended(options, entityOption(defender));
  return makeQuestion(active, 'attack', 'attack', creature.id, options);
}

function limitedQuestion(game: Rules, next: ObjectId): Question<Entity | undefined> {
  const { active, declared } = game.state;
  const choicesOf = (id: ObjectId): AttackChoice[] => {
    const creature = game.object(id);
    const needsCompany = isBound(game, RuleKind.CantAttackAlone, id);
    const attacks = openDefenders(game, creature).map((against) => {
      const met = requirementsMet(game, creature, against);
      return { against, met, needsCompany, isTaxed: isTaxed(game, id, against) };
    });
    return [AT_HOME, ...attacks];
  };
  const options = withinLimits(game, choicesOf, possibleAttackers(game)).flatMap(({ against }) => {
    if (against === undefined) return [DONE];
    const isPayable = canAffordAttack(game, appended(declared, makeAttack(game, next, against)));
    return isPayable ? [entityOption(against) as Option<Entity | undefined>] : [];
  });
  return makeQuestion(active, 'attack', 'attack', next, options.length > 0 ? options : ONLY_DONE);
}

function isBound(game: Rules, kind: RuleKind, id: ObjectId): boolean {
  const creature = game.object(id);
  return (
    rulesFor(game, kind, creature).length > 0 ||
    (kind === RuleKind.MustAttack && objectHas(game, 'goaded', creature))
  );
}

/** Whether the next creature is the last that could join one that cannot attack alone. */
function isNeededAsCompany(game: Rules): boolean {
  const { declared, undeclared } = game.state;
  if (declared.length + undeclared.length !== 2) return false;
  const other = declared[0]?.creature ?? undeclared[1]!;
  const attacks = declared.length > 0 || isBound(game, RuleKind.MustAttack, other);
  return attacks && isBound(game, RuleKind.CantAttackAlone, other);
}

export function declareAttacker(game: Rules, defender: Entity | undefined): void {
  const { state } = game;
  if (defender !== undefined) {
    state.declared = appended(state.declared, makeAttack(game, state.undeclared[0]!, defender));
  }
  state.undeclared = withoutFirst(state.undeclared);
}

/** CR 508.1f, 508.1k, 508.1m. */
export function finishAttack(game: Rules): void {
  const { state } = game;
  const { declared } = state;
  if (declared.length === 0) return;
  state.declared = NONE;
  // CR 508.1e.
  const banded = game.board.named.includes('bands') ? declareBands(game, declared) : declared;
  const attacks = payToAttack(game, banded);
  if (attacks.length === 0) return;
  state.attacks = state.attacks.length === 0 ? attacks : [...state.attacks, ...attacks];
  for (const { creature } of attacks) game.edit(creature, Aspect.Combat).flags |= Flag.Attacking;
  if (!isHeard(game, Kind.Attack)) return;
  const events = attacks.map(({ creature, against }) => {
    const event = makeCommand(Kind.Attack, creature, state.active, attacks.length);
    event.source = against;
    return event;
  });
  report(game, events);
}

/** CR 508.1f to 508.1k. Returns the attacks that stand once their costs are paid. */
function payToAttack(game: Rules, attacks: readonly Engagement[]): readonly Engagement[] {
  const bill = game.board.named.includes('attackTax') ? attackBill(game, attacks) : null;
  if (bill === null || isFree(bill)) {
    tapAll(game, tappedToAttack(game, attacks), 'attack');
    return attacks;
  }
  const isPaid = reversibly(game, bill.player, () => {
    tapAll(game, tappedToAttack(game, attacks), 'attack');
    return canPay(game, bill) && pay(game, bill) !== null;
  });
  return isPaid
    ? attacks.filter(({ creature }) => game.find(creature)?.controller === bill.player)
    : NONE;
}

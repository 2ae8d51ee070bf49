/** Why a creature cannot attack or block, or must. */
import type { Entity, PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Stage } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { objectHas, rulesFor, rulesOn } from '../abilities/statics.ts';
import { attackBar, possibleAttackers } from '../combat/attackers.ts';
import { canBlock } from '../combat/block-terms.ts';
import { canAffordBlock } from '../combat/blockers.ts';
import { defendersFor, isSummoningSick, makeAttack } from '../combat/combat.ts';
import { canAffordAttack } from '../combat/taxes.ts';
import { isProtectedFrom } from '../keywords/protection.ts';
import type { Rules } from '../rules.ts';
import type { Refusal } from './refusals.ts';
import { becauseOf, nameOf } from './blame.ts';

/** CR 508.1a, 509.1a. */
function whyUnready(
  game: Rules,
  player: PlayerId,
  creature: GameObject,
  rule: string,
): Refusal | undefined {
  const name = nameOf(game, creature);
  if (creature.zone !== Zone.Battlefield || !(game.traits(creature).types & Type.Creature))
    return [`${name} is not a creature on the battlefield`, '506.3'];
  if (creature.controller !== player) return [`The player does not control ${name}`, rule];
  return hasFlag(creature, Flag.Tapped) ? [`${name} is tapped`, rule] : undefined;
}

export function whyNotAttack(
  game: Rules,
  player: PlayerId,
  creature: GameObject,
): Refusal | undefined {
  const { active, stage, undeclared } = game.state;
  const name = nameOf(game, creature);
  const unready = whyUnready(game, player, creature, '508.1a');
  if (unready) return unready;
  if (player !== active) return ['Only the active player attacks', '506.2'];
  if (isSummoningSick(game, creature))
    return [`${name} has no haste, and has not been under the player’s control all turn`, '302.6'];
  if (
    game.traits(creature).keywords & Keyword.Defender &&
    !objectHas(game, 'ignoresDefender', creature)
  )
    return [`${name} has defender`, '702.3b'];
  const attackers = possibleAttackers(game);
  if (!attackers.includes(creature.id)) {
    const [limit] = rulesFor(game, RuleKind.CantAttack, creature);
    return [`${name} cannot attack${becauseOf(game, limit!)}`, '508.1c'];
  }
  if (attackers.length === 1 && rulesFor(game, RuleKind.CantAttackAlone, creature).length > 0)
    return [`${name} cannot attack alone`, '508.1c'];
  if (stage !== Stage.Attack) return ['Attackers are not being declared now', '508.1'];
  return undeclared.includes(creature.id)
    ? undefined
    : [`The choice for ${name} has been made`, '508.1a'];
}

/** For a choice that is not on offer. `defender` is absent where the creature would stay home. */
export function whyNotAttackThere(
  game: Rules,
  creature: GameObject,
  defender: Entity | undefined,
): Refusal {
  const name = nameOf(game, creature);
  const [goad] = rulesOn(game, 'goaded', creature);
  if (defender === undefined) {
    const demand = rulesFor(game, RuleKind.MustAttack, creature)[0] ?? goad;
    if (demand) return [`${name} must attack${becauseOf(game, demand)}`, '508.1d'];
    return ['Another attacker cannot attack alone', '508.1c'];
  }
  if (!defendersFor(game, game.state.active).includes(defender))
    return [
      'Only an opponent, their planeswalker or a battle that they protect can be attacked',
      '508.1b',
    ];
  const limit = attackBar(game, creature, defender);
  if (limit) return [`${name} cannot attack there${becauseOf(game, limit)}`, '508.1c'];
  const attack = makeAttack(game, creature.id, defender);
  if (!canAffordAttack(game, [...game.state.declared, attack]))
    return [`The cost for ${name} to attack there cannot be paid`, '508.1h'];
  if (game.board.named.includes('mostAttackers'))
    return ['Only so many creatures can attack, and those that must attack come first', '508.1c'];
  const [demand] = rulesFor(game, RuleKind.MustAttack, creature);
  if (demand?.rule.by)
    return [`${name} must attack another player${becauseOf(game, demand)}`, '508.1d'];
  if (goad) return [`${name} is goaded, and must attack another player`, '701.15b'];
  return [`${name} cannot attack alone`, '508.1c'];
}

/** The reasons that concern only these two creatures. */
export function whyNotBlock(
  game: Rules,
  player: PlayerId,
  blocker: GameObject,
  attacker: GameObject,
): Refusal | undefined {
  const [name, other] = [nameOf(game, blocker), nameOf(game, attacker)];
  const unready = whyUnready(game, player, blocker, '509.1a');
  if (unready) return unready;
  const attack = game.state.attacks.findLast(({ creature }) => creature === attacker.id);
  if (attack?.defendingPlayer !== player || !hasFlag(attacker, Flag.Attacking))
    return [`${other} is not attacking the player or what they defend`, '509.1a'];
  if (canBlock(game, blocker, attacker)) return undefined;
  if (isProtectedFrom(game, attacker, blocker))
    return [`${other} has protection from ${name}`, '702.16f'];
  const limit =
    rulesFor(game, RuleKind.CantBeBlocked, attacker).find(
      ({ rule, frame }) => rule.by?.object(game, frame, blocker) ?? true,
    ) ??
    rulesFor(game, RuleKind.CantBlock, blocker).find(
      ({ rule, frame }) => rule.by?.object(game, frame, attacker) ?? true,
    );
  if (limit) return [`${name} cannot block ${other}${becauseOf(game, limit)}`, '509.1b'];
  return [`${other} has flying, and ${name} has neither flying nor reach`, '702.9b'];
}

/** For a choice that only the declaration as a whole rules out. Without `attacker`, it is no block. */
export function whyNotInDeclaration(
  game: Rules,
  blocker: GameObject,
  attacker: GameObject | undefined,
): Refusal {
  const { declared, undeclared, attacks } = game.state;
  const name = nameOf(game, blocker);
  if (attacker && !canAffordBlock(game, blocker, attacker.id))
    return [`The cost for ${name} to block there cannot be paid`, '509.1d'];
  const [few] = attacker ? rulesOn(game, 'mostBlocking', blocker) : [];
  if (few) return [`Only so many creatures can block${becauseOf(game, few)}`, '509.1b'];
  const attackers = attacks.flatMap(({ creature }) => game.find(creature) ?? []);
  const blockersOf = ({ id }: GameObject): number =>
    declared.filter(({ against }) => against === id).length;
  const hasMenace = (one: GameObject): boolean =>
    (game.traits(one).keywords & Keyword.Menace) !== 0;
  const lacksPartner = (one: GameObject): boolean =>
    hasMenace(one) &&
    blockersOf(one) === (one === attacker ? 0 : 1) &&
    !undeclared.slice(1).some((id) => canBlock(game, game.object(id), one));
  const menacing = attackers.find(lacksPartner);
  if (menacing)
    return [`${nameOf(game, menacing)} has menace, and would have only one blocker`, '702.111b'];
  const shy =
    declared.length === 0 && attacker
      ? blocker
      : declared.length === 1 && !attacker
        ? game.find(declared[0]!.creature)
        : undefined;
  if (shy && objectHas(game, 'cantBlockAlone', shy))
    return [`${nameOf(game, shy)} cannot block alone`, '509.1b'];
  const [cap] = attacker ? rulesFor(game, RuleKind.MostBlockers, attacker) : [];
  if (cap && blockersOf(attacker!) >= cap.rule.amount(game, cap.frame))
    return [
      `${nameOf(game, attacker!)} can have no more blockers${becauseOf(game, cap)}`,
      '509.1b',
    ];
  const [demand] = [
    ...rulesFor(game, RuleKind.MustBlock, blocker),
    ...attackers.flatMap((one) => [
      ...rulesFor(game, RuleKind.MustBeBlocked, one),
      ...rulesOn(game, 'lures', one),
    ]),
  ];
  if (demand) return [`${name} is needed for a required block${becauseOf(game, demand)}`, '509.1c'];
  return ['An attacker would be left with fewer blockers than it takes to block it', '509.1b'];
}

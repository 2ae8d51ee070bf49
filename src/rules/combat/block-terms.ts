/** CR 509.1b, 509.1c: the restrictions and requirements on one blocker and one attacker. */
import type { PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { rulesFor, rulesOn, type Rule } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import { isProtectedFrom } from '../keywords/protection.ts';
import type { Rules } from '../rules.ts';
import type { AttackerLimits } from './block-search.ts';
import { blockBill } from './taxes.ts';

/** CR 509.1c: how many of one creature's requirements are obeyed by a block with the other. */
export function countMet(
  game: Rules,
  requirements: readonly Active<Rule>[],
  other: GameObject,
): number {
  return requirements.filter(({ rule, frame }) => rule.by?.object(game, frame, other) ?? true)
    .length;
}

/** CR 509.1b: the restrictions that concern only these two creatures. */
export function canBlock(game: Rules, blocker: GameObject, attacker: GameObject): boolean {
  // CR 702.9b, 702.17b.
  const flies = (game.traits(attacker).keywords & Keyword.Flying) !== 0;
  if (flies && !(game.traits(blocker).keywords & (Keyword.Flying | Keyword.Reach))) return false;
  // CR 702.16f.
  if (isProtectedFrom(game, attacker, blocker)) return false;
  const isRuled = game.board.ruleKinds & (RuleKind.CantBeBlocked | RuleKind.CantBlock);
  return !isRuled || rulesAllow(game, blocker, attacker);
}

function rulesAllow(game: Rules, blocker: GameObject, attacker: GameObject): boolean {
  const evasions = rulesFor(game, RuleKind.CantBeBlocked, attacker);
  if (evasions.some(({ rule, frame }) => rule.by?.object(game, frame, blocker) ?? true))
    return false;
  const limits = rulesFor(game, RuleKind.CantBlock, blocker);
  return !limits.some(({ rule, frame }) => rule.by?.object(game, frame, attacker) ?? true);
}

export function attackersOf(game: Rules, player: PlayerId): GameObject[] {
  const attackers: GameObject[] = [];
  for (const { creature, defendingPlayer } of game.state.attacks) {
    const attacker = defendingPlayer === player ? game.find(creature) : undefined;
    if (attacker !== undefined && hasFlag(attacker, Flag.Attacking)) attackers.push(attacker);
  }
  return attackers;
}

/** CR 702.111b. */
export function leastBlockersOf(game: Rules, attacker: GameObject): number {
  const floors = rulesOn(game, 'leastBlockers', attacker).map(({ rule, frame }) =>
    rule.amount(game, frame),
  );
  return Math.max(game.traits(attacker).keywords & Keyword.Menace ? 2 : 1, ...floors);
}

/** CR 509.1c: nobody has to pay a cost to obey a requirement. */
export function isFreeToBlock(game: Rules, blocker: GameObject): boolean {
  return blockBill(game, blocker, 1).generic === 0;
}

export function limitsOf(game: Rules, attacker: GameObject, isFree: boolean): AttackerLimits {
  const amountOf = ({ rule, frame }: Active<Rule>): number => rule.amount(game, frame);
  return {
    least: leastBlockersOf(game, attacker),
    most: Math.min(...rulesFor(game, RuleKind.MostBlockers, attacker).map(amountOf)),
    requirements: isFree ? rulesFor(game, RuleKind.MustBeBlocked, attacker).length : 0,
  };
}

/** CR 510: assigning and dealing combat damage. */
import type { Entity, ObjectId, PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import { distinct, grown, NONE } from '../../state/lists.ts';
import { Flag, type GameObject, hasFlag } from '../../state/objects.ts';
import type { Engagement } from '../../state/state.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { objectHas, rulesFor } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { chooseOne, confirm, numberOptions } from '../choices.ts';
import { damage } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { makeQuestion } from '../question.ts';
import type { Rules } from '../rules.ts';
import { hasBanding } from './banding.ts';
import { defenderOf, engaged, isEngaged } from './combat.ts';

const STRIKES_FIRST = Keyword.FirstStrike | Keyword.DoubleStrike;

function strikesFirst(game: Rules, { creature }: Engagement): boolean {
  return (game.traits(game.object(creature)).keywords & STRIKES_FIRST) !== 0;
}

/** CR 510.4. */
export function hasFirstStrikers(game: Rules): boolean {
  const { attacks, blocks } = game.state;
  for (const one of attacks) if (isEngaged(game, one) && strikesFirst(game, one)) return true;
  for (const one of blocks) if (isEngaged(game, one) && strikesFirst(game, one)) return true;
  return false;
}

/** CR 510.4, 702.4b, 702.7b. */
function strikesNow(game: Rules, creature: GameObject, first: boolean): boolean {
  const { keywords } = game.traits(creature);
  if (first) return (keywords & STRIKES_FIRST) !== 0;
  return !hasFlag(creature, Flag.StruckFirst) || (keywords & Keyword.DoubleStrike) !== 0;
}

/** CR 510.1a. */
function combatPower(game: Rules, creature: GameObject): number {
  const { power, toughness } = game.traits(creature);
  if (objectHas(game, 'assignsNothing', creature)) return 0;
  return rulesFor(game, RuleKind.AssignsToughness, creature).length > 0 ? toughness : power;
}

function ignoresBlockers(game: Rules, attacker: GameObject): boolean {
  if (!objectHas(game, 'mayIgnoreBlockers', attacker)) return false;
  return confirm(game, { player: attacker.controller, reason: 'unblocked', source: attacker.id });
}

export function dealCombatDamage(game: Rules, first: boolean): void {
  const attacks = engaged(game, game.state.attacks);
  const blocks = engaged(game, game.state.blocks);
  const commands: Command[] = [];
  const blockers = distinct(blocks.map(({ creature }) => creature));
  const isShared = blockers.length < blocks.length;
  for (const attack of isShared ? tramplersLast(game, attacks) : attacks) {
    const attacker = game.object(attack.creature);
    if (strikesNow(game, attacker, first)) assignAttacker(game, attack, blocks, commands);
  }
  for (const creature of blockers) {
    const blocker = game.object(creature);
    if (strikesNow(game, blocker, first)) assignBlocker(game, blocker, blocks, commands);
  }
  if (first) {
    for (const one of [...attacks, ...blocks]) {
      if (strikesFirst(game, one)) game.edit(one.creature, Aspect.Other).flags |= Flag.StruckFirst;
    }
  }
  // CR 510.2.
  perform(game, commands);
}

/** CR 702.19b: damage that others assign to a blocker counts as lethal, so the player picks who assigns first. */
function tramplersLast(game: Rules, attacks: readonly Engagement[]): Engagement[] {
  const tramples = ({ creature }: Engagement): boolean => {
    const attacker = game.object(creature);
    return (
      hasFlag(attacker, Flag.Blocked) && (game.traits(attacker).keywords & Keyword.Trample) !== 0
    );
  };
  const ordered = attacks.filter((attack) => !tramples(attack));
  for (let left = attacks.filter(tramples); left.length > 0;) {
    const prompt = { player: game.state.active, reason: 'assignsNext', source: left[0]!.creature };
    const next = chooseOne(
      game,
      prompt,
      left.map(({ creature }) => creature),
    );
    ordered.push(...left.filter(({ creature }) => creature === next));
    left = left.filter(({ creature }) => creature !== next);
  }
  return ordered;
}

/** CR 702.2c, 702.19b: how much more damage would be lethal to a blocker. */
function toughnessLeft(game: Rules, blocker: GameObject, assigned: readonly Command[]): number {
  let left = game.traits(blocker).toughness - blocker.damage;
  for (const { subject, source, amount } of assigned) {
    if (subject !== blocker.id) continue;
    const { keywords } = game.traits(game.object(source as ObjectId));
    left -= keywords & Keyword.Deathtouch ? Infinity : amount;
  }
  return Math.max(0, left);
}

function assign(commands: Command[], source: GameObject, to: Entity, amount: number): void {
  if (amount > 0) commands.push(damage(source, to, amount, true));
}

/** CR 510.1d, 702.22k. */
function assignBlocker(
  game: Rules,
  blocker: GameObject,
  blocks: readonly Engagement[],
  commands: Command[],
): void {
  let attackers: readonly ObjectId[] = NONE;
  for (const { creature, against } of blocks) {
    const attacker = creature === blocker.id ? game.find(against as ObjectId) : undefined;
    if (attacker && hasFlag(attacker, Flag.Attacking)) attackers = grown(attackers, attacker.id);
  }
  if (attackers.length === 1) assign(commands, blocker, attackers[0]!, combatPower(game, blocker));
  if (attackers.length <= 1) return;
  const isBanded = attackers.some((id) => hasBanding(game, id));
  divide(game, isBanded ? game.state.active : blocker.controller, blocker, attackers, commands);
}

/** The player picks one of the creatures for each point of the source's damage. */
function divide(
  game: Rules,
  player: PlayerId,
  source: GameObject,
  among: readonly ObjectId[],
  commands: Command[],
): void {
  const prompt = { player, reason: 'damagePoint', source: source.id };
  const points: ObjectId[] = [];
  for (let left = combatPower(game, source); left > 0; left--)
    points.push(chooseOne(game, prompt, among)!);
  for (const id of among) assign(commands, source, id, points.filter((one) => one === id).length);
}

/** CR 510.1b, 510.1c: free division among the blockers. CR 702.19b: trample's excess goes on. */
function assignAttacker(
  game: Rules,
  attack: Engagement,
  blocks: readonly Engagement[],
  commands: Command[],
): void {
  const attacker = game.object(attack.creature);
  const { keywords } = game.traits(attacker);
  const defender = defenderOf(game, attack);
  const blocked = hasFlag(attacker, Flag.Blocked) && !ignoresBlockers(game, attacker);
  let left = combatPower(game, attacker);
  let reachesDefender = defender !== null && (!blocked || (keywords & Keyword.Trample) !== 0);

  const blockers = blocked ? blocksOf(attacker, blocks) : NONE;
  // CR 702.22j.
  if (
    game.board.named.includes('bands') &&
    blockers.some(({ creature }) => hasBanding(game, creature))
  ) {
    const among = blockers.map(({ creature }) => creature);
    divide(game, attack.defendingPlayer, attacker, among, commands);
    return;
  }
  for (let index = 0; index < blockers.length && left > 0; index++) {
    const { creature } = blockers[index]!;
    const blocker = game.object(creature);
    const remaining = toughnessLeft(game, blocker, commands);
    // CR 702.2c.
    const lethal = keywords & Keyword.Deathtouch ? Math.min(1, remaining) : remaining;
    const least = index < blockers.length - 1 ? 0 : Math.min(left, reachesDefender ? lethal : left);
    const options = numberOptions(least, left);
    const question = makeQuestion(
      attacker.controller,
      'assignDamage',
      'damage',
      attacker.id,
      options,
    );
    question.subject = creature;
    question.lethal = lethal;
    question.picked = index;
    question.most = blockers.length;
    const amount = game.ask(question);
    assign(commands, attacker, creature, amount);
    left -= amount;
    reachesDefender &&= amount >= lethal;
  }
  if (reachesDefender) assign(commands, attacker, defender!, left);
}

function blocksOf({ id }: GameObject, blocks: readonly Engagement[]): Engagement[] {
  return blocks.filter(({ against }) => against === id);
}

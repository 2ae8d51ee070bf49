/** CR 509.1: declaring blockers, one creature at a time. */
import type { NamedRule } from '../../model/definition/index.ts';
import type { Entity, ObjectId, PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { Kind, makeCommand, type Command } from '../../state/command.ts';
import { appended, NONE, withoutFirst } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Engagement } from '../../state/state.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { objectHas, rulesFor, rulesOn } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { canPay, pay } from '../payment/pay.ts';
import { reversibly } from '../payment/reversal.ts';
import { isHeard, isHeardByCards, report } from '../pipeline/perform.ts';
import { DONE, entityOption, makeQuestion, type Option, type Question } from '../question.ts';
import type { Rules } from '../rules.ts';
import { withBands } from './banding.ts';
import { BlockSearch, NO_BLOCK } from './block-search.ts';
import {
  attackersOf,
  canBlock,
  countMet,
  isFreeToBlock,
  leastBlockersOf,
  limitsOf,
} from './block-terms.ts';
import { engaged } from './combat.ts';
import { declareFurtherBlocks, firstPicks, hasSharedBlocks } from './further-blocks.ts';
import { blockBill } from './taxes.ts';
import { NO_ROUTE } from './transport.ts';

const LIMITS = RuleKind.MostBlockers | RuleKind.MustBlock | RuleKind.MustBeBlocked;

const NAMED_LIMITS: readonly NamedRule[] = ['lures', 'leastBlockers', 'cantBlockAlone'];
function hasLimits({ board: { ruleKinds, named } }: Rules): boolean {
  if (ruleKinds & LIMITS) return true;
  return named.length > 0 && named.some((name) => NAMED_LIMITS.includes(name));
}

/** CR 509.1a, 802.4: each defending player's creatures, in APNAP order. */
export function possibleBlockers(game: Rules): ObjectId[] {
  const blockers: ObjectId[] = [];
  for (const player of game.apnap()) {
    const attackers = attackersOf(game, player);
    if (attackers.length === 0) continue;
    for (const id of game.board.creatures) {
      const permanent = game.object(id);
      if (permanent.controller !== player || hasFlag(permanent, Flag.Tapped)) continue;

      if (canBlockAny(game, permanent, attackers)) blockers.push(id);
    }
  }
  return blockers;
}

function canBlockAny(game: Rules, blocker: GameObject, attackers: readonly GameObject[]): boolean {
  for (const attacker of attackers) if (canBlock(game, blocker, attacker)) return true;
  return false;
}

export function blockQuestion(game: Rules): Question<ObjectId | undefined> {
  const blocker = game.object(game.state.undeclared[0]!);
  const attackers = attackersOf(game, blocker.controller);
  const menace = attackers.some((one) => game.traits(one).keywords & Keyword.Menace);
  let options: Option<ObjectId | undefined>[] = [DONE];
  const isShared = hasSharedBlocks(game);
  if (isShared || menace || hasLimits(game)) {
    const picks = isShared ? firstPicks(game, blocker) : searchBlocks(game, blocker, attackers);
    options = picks.map((pick) => (pick === NO_BLOCK ? DONE : entityOption(attackers[pick]!.id)));
  } else {
    for (const attacker of attackers) {
      if (canBlock(game, blocker, attacker)) options.push(entityOption(attacker.id));
    }
  }
  if (game.board.named.includes('blockTax'))
    options = options.filter(({ payload }) => !payload || canAffordBlock(game, blocker, payload));
  return makeQuestion(blocker.controller, 'block', 'block', blocker.id, options);
}

/** CR 509.1d: with this block, and with the further blockers that menace and the like then call for. */
export function canAffordBlock(game: Rules, blocker: GameObject, attacker: ObjectId): boolean {
  const own = game.state.declared.filter((one) => one.defendingPlayer === blocker.controller);
  const blocked = [...own.map(({ against }) => against as ObjectId), attacker];
  let blockers = 0;
  for (const id of new Set(blocked)) {
    const count = blocked.filter((one) => one === id).length;
    blockers += Math.max(count, leastBlockersOf(game, game.object(id)));
  }
  if (objectHas(game, 'cantBlockAlone', blocker)) blockers = Math.max(2, blockers);
  return canPay(game, blockBill(game, blocker, blockers));
}

/** The search for one player's declaration. This is an index: see `indexes.ts`. */
export interface BlockIndex {
  readonly blockers: readonly ObjectId[];
  readonly search: BlockSearch;
}

function searchBlocks(
  game: Rules,
  blocker: GameObject,
  attackers: readonly GameObject[],
): number[] {
  const { indexes, state } = game;
  if (!indexes.declaration?.blockers.includes(blocker.id))
    indexes.declaration = prepareSearch(game, blocker.controller, attackers);
  const { blockers, search } = indexes.declaration;
  const counts = new Map<Entity, number>();
  for (const { against } of state.declared) counts.set(against, 1 + (counts.get(against) ?? 0));
  const earlier = state.declared.filter(({ creature }) => blockers.includes(creature));
  return search.picksFor(
    blockers.indexOf(blocker.id),
    attackers.map(({ id }) => counts.get(id) ?? 0),
    game.work,
    earlier.length === 1 && objectHas(game, 'cantBlockAlone', game.object(earlier[0]!.creature)),
  );
}

function prepareSearch(
  game: Rules,
  player: PlayerId,
  attackers: readonly GameObject[],
): BlockIndex {
  const blockers = game.state.undeclared.filter((id) => game.object(id).controller === player);
  const isFree = isFreeToBlock(game, game.object(blockers[0]!));
  const limits = attackers.map((attacker) => limitsOf(game, attacker, isFree));
  const lures = attackers.map((attacker) => (isFree ? rulesOn(game, 'lures', attacker) : NONE));
  const obeyed = blockers.map((id) => {
    const blocker = game.object(id);
    const duties = isFree ? rulesFor(game, RuleKind.MustBlock, blocker) : NONE;
    return attackers.map((attacker, index) =>
      canBlock(game, blocker, attacker)
        ? countMet(game, duties, attacker) + countMet(game, lures[index]!, blocker)
        : NO_ROUTE,
    );
  });
  const shy = blockers.map((id) => objectHas(game, 'cantBlockAlone', game.object(id)));
  return { blockers, search: new BlockSearch(limits, obeyed, shy) };
}

export function declareBlocker(game: Rules, attacker: ObjectId | undefined): void {
  const { state } = game;
  const creature = state.undeclared[0]!;
  const defendingPlayer = game.object(creature).controller;
  if (attacker !== undefined)
    state.declared = appended(state.declared, { creature, against: attacker, defendingPlayer });
  state.undeclared = withoutFirst(state.undeclared);
  if (!hasSharedBlocks(game)) return;
  const isLast = state.undeclared.every((id) => game.object(id).controller !== defendingPlayer);
  if (isLast) declareFurtherBlocks(game, defendingPlayer);
}

/** CR 509.1g to 509.1i. */
export function finishBlocks(game: Rules): void {
  game.indexes.declaration = null;
  const { state } = game;
  const { declared } = state;
  state.declared = NONE;
  const blocks = game.board.named.includes('blockTax') ? payToBlock(game, declared) : declared;
  if (blocks.length === 0) {
    reportUnblocked(game);
    return;
  }
  state.blocks = withBands(game, blocks);
  for (const { creature, against } of state.blocks) {
    game.edit(creature, Aspect.Combat).flags |= Flag.Blocking;
    game.edit(against as ObjectId, Aspect.Combat).flags |= Flag.Blocked;
  }
  reportUnblocked(game);
  if (!isHeard(game, Kind.Block | Kind.Blocked)) return;
  const blocking = new Set<ObjectId>();
  const events = state.blocks.map(({ creature, against, defendingPlayer }): Command => {
    const event = makeCommand(Kind.Block, creature, defendingPlayer);
    // CR 509.3a: only a creature's first block counts as its blocking.
    event.position = Number(blocking.has(creature));
    blocking.add(creature);
    event.source = against;
    return event;
  });
  for (const { creature } of engaged(game, state.attacks)) {
    if (!hasFlag(game.object(creature), Flag.Blocked)) continue;
    events.push(makeCommand(Kind.Blocked, creature, state.active));
  }
  report(game, events);
}

/** CR 509.1d to 509.1g. Returns the blocks that stand once their costs are paid. */
function payToBlock(game: Rules, blocks: readonly Engagement[]): Engagement[] {
  const paid = game.apnap().flatMap((player) => {
    const own = blocks.filter(({ defendingPlayer }) => defendingPlayer === player);
    if (own.length === 0) return own;
    const bill = blockBill(
      game,
      game.object(own[0]!.creature),
      new Set(own.map(({ creature }) => creature)).size,
    );
    const isPaid = reversibly(game, player, () => canPay(game, bill) && pay(game, bill) !== null);
    return isPaid ? own : [];
  });
  return paid.filter(
    ({ creature, against, defendingPlayer }) =>
      game.find(creature)?.controller === defendingPlayer && game.find(against as ObjectId),
  );
}

/** CR 509.3g. */
function reportUnblocked(game: Rules): void {
  if (!isHeardByCards(game, Kind.KeywordAction)) return;
  const unblocked = engaged(game, game.state.attacks).filter(
    ({ creature }) => !hasFlag(game.object(creature), Flag.Blocked),
  );
  report(
    game,
    unblocked.map(({ creature }) =>
      makeCommand(Kind.KeywordAction, creature, game.state.active, 0, 'unblocked'),
    ),
  );
}

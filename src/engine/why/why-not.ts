/** Why a player cannot do something at the pending question. */
import type { Action } from '../../model/decisions.ts';
import type { Entity, PlayerId } from '../../model/ids.ts';
import type { Attempt } from '../../model/why.ts';
import type { Question } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { isInSight, nameOf } from '../../rules/why/blame.ts';
import {
  whyNotAttack,
  whyNotAttackThere,
  whyNotBlock,
  whyNotInDeclaration,
} from '../../rules/why/combat.ts';
import { GONE, REFUSALS, type Refusal } from '../../rules/why/refusals.ts';
import { whyNotTarget } from '../../rules/why/targets.ts';
import { isUse, whyNotUse } from '../../rules/why/uses.ts';
import type { GameObject } from '../../state/objects.ts';
import { findByHandle, handleOf } from '../describe.ts';

export function findInSight(
  game: Rules,
  viewer: PlayerId,
  handle: unknown,
): GameObject | undefined {
  const isMeant = (object: GameObject | null): object is GameObject =>
    object !== null && isInSight(viewer, object) && handleOf(game, viewer, object) === handle;
  return game.state.objects.find(isMeant);
}

/** For an action that is not among the question's options. */
export function whyNotOffered(game: Rules, question: Question, action: Action): Refusal {
  const { player, kind } = question;
  if (question.readWord !== null && action.type === 'option')
    return ['That is not a name that this effect lets the player choose', '201.4a'];
  if (!isUse(action))
    return (
      (kind === 'priority' ? undefined : whyNotPicked(game, question, action)) ?? REFUSALS[kind]
    );
  if (kind !== 'priority') return ['The player does not have priority', '117.1'];
  return whyNotUse(game, player, action, findByHandle(game, player, action.object));
}

function pickOf(game: Rules, viewer: PlayerId, action: Action): Entity | undefined {
  if (action.type === 'object') return findInSight(game, viewer, action.object)?.id;
  return action.type === 'player' ? game.apnap().find((one) => one === action.player) : undefined;
}

function whyNotPicked(game: Rules, question: Question, action: Action): Refusal | undefined {
  const { player, kind } = question;
  const source = game.recall(question.source);
  const pick = pickOf(game, player, action);
  if (source === undefined || (pick === undefined && action.type !== 'done')) return undefined;
  if (kind === 'attack') return whyNotAttackThere(game, source, pick);
  if (kind === 'block' && action.type !== 'player') {
    const attacker =
      action.type === 'object' ? findInSight(game, player, action.object) : undefined;
    const pairing = attacker && whyNotBlock(game, player, source, attacker);
    return pairing ?? whyNotInDeclaration(game, source, attacker);
  }
  if (kind !== 'target') return undefined;
  if (pick === undefined) return ['More targets must be chosen', '601.2c'];
  return (
    whyNotTarget(game, pick, player, source) ?? [
      `That does not fit what ${nameOf(game, source)} needs as this target`,
      '115.1',
    ]
  );
}

/** A creature that cannot attack or block at all is never the subject of a decision. */
export function whyNotInCombat(
  game: Rules,
  question: Question,
  player: PlayerId,
  attempt: Exclude<Attempt, Action>,
): Refusal | undefined {
  const creature = findInSight(game, player, attempt.object);
  if (creature === undefined) return GONE;
  const isAsked = question.kind === attempt.type && question.source === creature.id;
  if (attempt.type === 'attack') return whyNotAttack(game, player, creature);
  const attacker = findInSight(game, player, attempt.attacker);
  if (attacker === undefined) return GONE;
  const pairing = whyNotBlock(game, player, creature, attacker);
  if (pairing) return pairing;
  if (question.kind !== 'block') return ['Blockers are not being declared now', '509.1'];
  if (!game.state.undeclared.includes(creature.id))
    return [`The choice for ${nameOf(game, creature)} has been made`, '509.1a'];
  const isOffered = question.options.some(({ entity }) => entity === attacker.id);
  return isAsked && !isOffered ? whyNotInDeclaration(game, creature, attacker) : undefined;
}

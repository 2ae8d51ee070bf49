/** Describes moves in a way that holds across positions, so that what works in one is tried in all. */
import { hashText, mix } from '../../../model/hash.ts';
import { isPlayer, slotOf, type Entity } from '../../../model/ids.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { Type } from '../../../state/characteristics.ts';
import { Flag } from '../../../state/objects.ts';

/** Each move has so many features, each a place in a policy's table. */
export const FEATURES = 3;
export const POLICY_SIZE = 1 << 14;

/** Appends a move's features: what it is, what exactly it is, and what it is at this moment. */
export function addFeatures(
  features: number[],
  game: Rules,
  question: Question,
  option: Option,
): void {
  const { kind, player, source, ref, subject, picked } = question;
  const { type, entity, value } = option;
  // A trigger's value is its place in a list, and the question's source is the first one's.
  const isTrigger = kind === 'trigger';
  let detail = typeof value === 'string' ? hashOfWord(value) : isTrigger ? 0 : value;
  // A first blocker and a second are different moves.
  if (kind === 'block')
    detail = game.state.declared.filter(({ against }) => against === entity).length;
  const asker = isTrigger ? 0 : hashOfName(game, source);
  const topic = mix(mix(hashOfWord(question.reason), player + 8 * ref), asker);
  const move = mix(mix(topic, hashOfWord(type)), detail);
  const general = mix(mix(move, hashOfName(game, entity)), hashOfName(game, subject));
  const moment = mix(game.state.step + 16 * game.state.turn, hashOfTop(game));
  let exact = mix(mix(general, cardOf(game, entity)), cardOf(game, source) + 64 * picked);
  let timely = mix(general, moment);
  if (kind === 'priority')
    exact = mix(general, game.state.step + 16 * Math.min(1, game.stack.length));
  else if (kind !== 'payment') timely = mix(timely, statusOf(game, entity));
  features.push(slotFor(general), slotFor(mix(exact, 1)), slotFor(mix(timely, 2)));
}

const WORDS = new Map<string, number>();

export function hashOfWord(word: string): number {
  let hash = WORDS.get(word);
  if (hash === undefined) WORDS.set(word, (hash = hashText(word)));
  return hash;
}

/** The same for objects with one name and owner. */
export function hashOfName(game: Rules, entity: Entity): number {
  if (entity < 0 || isPlayer(entity)) return entity;
  const object = game.recall(entity);
  return object === undefined ? 0 : (hashOfWord(object.base.name) + object.owner) | 0;
}

export function hashOfTop(game: Rules): number {
  const top = game.stack.at(-1);
  return top === undefined ? 0 : hashOfName(game, top);
}

function slotFor(feature: number): number {
  return feature & (POLICY_SIZE - 1);
}

/** Tells apart creatures of one name. */
function cardOf(game: Rules, entity: Entity): number {
  const object = isPlayer(entity) ? undefined : game.find(entity);
  return object && object.base.types & Type.Creature ? slotOf(object.id) : 0;
}

function statusOf(game: Rules, entity: Entity): number {
  const object = isPlayer(entity) ? undefined : game.find(entity);
  return object === undefined ? 0 : object.flags & (Flag.InCombat | Flag.Tapped);
}

/** Describes moves in a way that holds across positions, so that what works in one is tried in all. */
import { hashText, mix } from '../../../model/hash.ts';
import { isPlayer, slotOf, type Entity, type ObjectId } from '../../../model/ids.ts';
import { abilitiesOf, type Listed } from '../../../rules/abilities/ability-set.ts';
import type { SourceUse } from '../../../rules/payment/debt.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { StepKind } from '../../../rules/turn/ruleset.ts';
import { Keyword, Type } from '../../../state/characteristics.ts';
import { NONE } from '../../../state/lists.ts';
import { Flag } from '../../../state/objects.ts';
import { Zone } from '../../../state/zones.ts';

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

/** How likely a move is before anything has been learnt, as a logarithm. It only orders the search. */
export function hunchOf(game: Rules, question: Question, option: Option): number {
  switch (question.kind) {
    case 'priority':
      return option.type === 'pass' ? 0 : hunchOfAction(game, question, option);
    case 'attack':
      return isPlayer(option.entity) ? 1.5 : 0;
    case 'block':
      return option.type === 'done'
        ? 0
        : hunchOfBlock(game, question.source, option.entity as ObjectId);
    case 'assignDamage':
      return option === question.options[0] || option.value === question.lethal ? 2 : -1;
    case 'payment':
      return option.type === 'done' ? 2 : hunchOfSource(game, question, option);
    default:
      return 0;
  }
}

function hunchOfAction(game: Rules, { player }: Question, { type, payload }: Option): number {
  if (type === 'play') return 2;
  const ability = type === 'activate' ? (payload as Listed).ability : undefined;
  if (ability?.mana) return ability.mana.isPlain ? -6 : -4.5;
  const top = game.stack.at(-1);
  if (top !== undefined) return game.object(top).controller === player ? -3.5 : -1;
  const { kind, isMain } = game.step;
  if (isMain) return 0.7;
  return kind === StepKind.DeclareBlockers ? 0 : -1.5;
}

/** A source is better kept if it has another use, or makes mana that a card in the hand needs. */
function hunchOfSource(game: Rules, { player }: Question, { entity, payload }: Option): number {
  const { way } = payload as SourceUse;
  let types = 0;
  for (const unit of way?.yields?.flat() ?? NONE) types |= unit;
  let wanted = 0;
  for (const id of game.zone(Zone.Hand, player)) {
    for (const pip of game.object(id).base.cost?.pips ?? NONE) if (pip & types) wanted++;
  }
  const traits = game.traits(game.object(entity as ObjectId));
  const hasOtherUse = traits.types !== Type.Land || abilitiesOf(traits).activated.length > 0;
  return -0.5 * Math.min(wanted, 5) - Number(hasOtherUse);
}

/** A block is as good as the damage that it keeps from the player, by a rough count. */
function hunchOfBlock(game: Rules, blockerId: ObjectId, attackerId: ObjectId): number {
  const attacker = game.traits(game.object(attackerId));
  const blocker = game.object(blockerId);
  const others = game.state.declared.filter(({ against }) => against === attackerId);
  const toughnessOf = (id: ObjectId): number => game.traits(game.object(id)).toughness;
  const damage = Math.max(0, attacker.power) * (attacker.keywords & Keyword.DoubleStrike ? 2 : 1);
  let stopped = others.length === 0 ? damage + 0.5 : 0;
  if (attacker.keywords & Keyword.Trample) {
    const absorbed = others.reduce((sum, { creature }) => sum + toughnessOf(creature), 0);
    stopped = Math.min(Math.max(0, damage - absorbed), toughnessOf(blockerId) - blocker.damage);
  }
  const own = game.traits(blocker);
  const gained = own.keywords & Keyword.Lifelink ? Math.max(0, own.power) : 0;
  return 0.2 + Math.sqrt(Math.max(0, stopped) + gained);
}

/** What a player would think of first, before anything has been tried. */
import { contains } from '../../../model/definition/walk.ts';
import { isPlayer, type ObjectId, type PlayerId } from '../../../model/ids.ts';
import { abilitiesOf, type Listed } from '../../../rules/abilities/ability-set.ts';
import { memoize } from '../../../rules/memo.ts';
import type { SourceUse } from '../../../rules/payment/debt.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { StepKind } from '../../../rules/turn/ruleset.ts';
import { Keyword, Type } from '../../../state/characteristics.ts';
import { NONE } from '../../../state/lists.ts';
import { Zone } from '../../../state/zones.ts';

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
    case 'target':
      return hunchOfTarget(game, question, option);
    case 'option':
      return question.reason === 'addMana' ? hunchOfColor(game, question, option) : 0;
    case 'confirm':
      return option.type === 'yes' ? 1 : 0;
    case 'number':
      return option === question.options.at(-1) ? 1.5 : 0;
    default:
      return 0;
  }
}

const HARMS = ['damage', 'loseLife', 'setLife', 'destroy', 'fight', 'sacrifice'];

const harms = memoize((effects: object) =>
  contains(effects, ({ effect, counter, change, power, toughness }) => {
    const shrinks = change === 'boost' && (Number(power) < 0 || Number(toughness) < 0);
    return (
      HARMS.includes(effect as string) || counter === '-1/-1' || change === 'control' || shrinks
    );
  }),
);

/** Puzzles like to turn a card on its owner's permanents, so there is little to choose between those. */
function hunchOfTarget(
  game: Rules,
  { player, effects }: Question,
  { type, entity }: Option,
): number {
  if (type === 'done') return -0.5;
  const isHarm = harms(effects);
  if (isPlayer(entity)) return (entity === player) === isHarm ? -2 : 2;
  return (game.recall(entity)?.controller === player) === isHarm ? 0 : 0.8;
}

function hunchOfAction(game: Rules, { player }: Question, { type, payload }: Option): number {
  if (type === 'play') return 2;
  const ability = type === 'activate' ? (payload as Listed).ability : undefined;
  if (ability?.mana) return ability.mana.isPlain ? -6 : -4.5;
  const top = game.stack.at(-1);
  if (top !== undefined) return game.object(top).controller === player ? -3.5 : -1;
  const { kind, isMain } = game.step;
  if (isMain) return player === game.state.active ? 0.7 : -0.7;
  return kind === StepKind.DeclareBlockers ? -0.1 : -1.5;
}

/** How many symbols of the cards in a hand these types of mana could pay for. */
function pipsInHand(game: Rules, player: PlayerId, types: number): number {
  let count = 0;
  for (const id of game.zone(Zone.Hand, player)) {
    for (const pip of game.object(id).base.cost?.pips ?? NONE) if (pip & types) count++;
  }
  return count;
}

/** A colour is better if the hand needs more of it than is floating. */
function hunchOfColor(game: Rules, { player }: Question, { payload }: Option): number {
  const type = Array.isArray(payload) ? (payload[0] as number) : 0;
  const wanted = pipsInHand(game, player, type);
  const floating = game.player(player).pool.filter((mana) => mana.type & type).length;
  return wanted === 0 ? 0 : wanted > floating ? 3 : 1;
}

/** A source is better kept if it has another use, or makes mana that a card in the hand needs. */
function hunchOfSource(game: Rules, { player }: Question, { entity, payload }: Option): number {
  const { way } = payload as SourceUse;
  let types = 0;
  for (const unit of way?.yields?.flat() ?? NONE) types |= unit;
  const wanted = pipsInHand(game, player, types);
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

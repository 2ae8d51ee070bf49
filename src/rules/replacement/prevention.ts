/** CR 615: preventing damage. */
import type { Ref, Replacement } from '../../model/definition/index.ts';
import { isPlayer, type Entity, type ObjectId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import { Kind } from '../../state/command.ts';
import { bind, boundNumber, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { rulesOf, rulesOnPlayer } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { numberOptions } from '../choices.ts';
import type { Sequel } from '../context.ts';
import { gainLife } from '../pipeline/commands.ts';
import type { Pattern } from '../pipeline/patterns.ts';
import { makeQuestion } from '../question.ts';
import { loadCount } from '../references/amounts.ts';
import { loadSelector } from '../references/selectors.ts';
import { present } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { notePrevention } from '../triggers/reports.ts';
import { affectedPlayer, isForbidden } from './replace.ts';

/** CR 615.12. */
export function isPreventable(game: Rules, damage: Command): boolean {
  return !rulesOf(game, RuleKind.Unpreventable).some(
    ({ rule, frame }) => rule.cause?.matches(game, frame, damage) ?? true,
  );
}

export function loadPrevention(
  { amount, next, allBut = 0, then, as, threatened }: Extract<Replacement, { replace: 'prevent' }>,
  pattern: Pattern,
): (game: Rules, frame: Frame, damage: Command) => boolean {
  const size = next === undefined ? null : loadCount(next);
  return (game, frame, damage) => {
    let prevented = 0;
    if (isPreventable(game, damage))
      prevented =
        size === null
          ? Math.min(
              amount ?? Infinity,
              typeof allBut === 'string'
                ? (damage.amount + Number(allBut === 'lesserHalf')) >> 1
                : Math.max(0, damage.amount - allBut),
            )
          : useShield(game, frame, damage, pattern, size(game, frame));
    const counted = threatened ? damage.amount : prevented;
    damage.amount -= prevented;
    notePrevention(game, damage, prevented, frame.source);
    if (then !== undefined) addSequel(game, { effects: then, frame }, as, counted);
    return damage.amount > 0;
  };
}

/** CR 615.5, 615.12. Damage that is dealt at once sets off the rest of the effect once, for each thing that it names. */
function addSequel(
  { context }: Rules,
  sequel: Sequel,
  as: Ref | undefined,
  prevented: number,
): void {
  const { sequels } = context.batch!;
  const named = ({ frame }: Sequel): string =>
    [frame.source, frame.since, ...frame.values.filter((value) => Array.isArray(value))].join();
  let due = sequels.find((one) => one.effects === sequel.effects && named(one) === named(sequel));
  if (due === undefined) sequels.push((due = sequel));
  if (as !== undefined) bind(due.frame, as, boundNumber(due.frame, as) + prevented);
}

/** CR 615.7: a shield is used up, and its player shares it out among damage dealt at once. */
function useShield(
  game: Rules,
  frame: Frame,
  damage: Command,
  pattern: Pattern,
  size: number,
): number {
  const { state } = game;
  const shield = state.effects.find(({ timestamp }) => timestamp === frame.since)!;
  const left = (shield.measured[0] as number | undefined) ?? size;
  const later = laterInBatch(game, damage)
    .filter((other) => pattern.matches(game, frame, other))
    .reduce((total, other) => total + other.amount, 0);
  const most = Math.min(left, damage.amount);
  const options = numberOptions(Math.min(most, Math.max(0, left - later)), most);
  const question = makeQuestion(
    affectedPlayer(game, damage),
    'number',
    'prevent',
    frame.source,
    options,
  );
  question.subject = damage.source as ObjectId;
  const prevented = options.length === 1 ? most : game.ask(question);
  const rest = prevented < left ? [{ ...shield, measured: [left - prevented] }] : [];
  state.effects = state.effects.flatMap((effect) => (effect === shield ? rest : [effect]));
  game.changed(Aspect.Lasting);
  return prevented;
}

/** The commands that happen at the same time as some damage, and have yet to be looked at. */
export function laterInBatch({ context }: Rules, damage: Command): readonly Command[] {
  const commands: readonly Command[] = context.batch?.commands ?? NONE;
  return commands.slice(commands.indexOf(damage) + 1);
}

/** CR 614.9. With `next`, the damage that the shield does not cover is dealt as it was. */
export function loadRedirection(
  { to, next }: Extract<Replacement, { replace: 'redirect' }>,
  pattern: Pattern,
): (game: Rules, frame: Frame, damage: Command) => boolean {
  const { select } = loadSelector(to);
  const size = next === undefined ? null : loadCount(next);
  const canBeDamaged = (game: Rules, one: Entity): boolean =>
    isPlayer(one) ||
    (game.traits(game.object(one)).types & (Type.Creature | Type.Planeswalker | Type.Battle)) !== 0;
  return (game, frame, damage) => {
    const recipient = present(game, frame, select(game, frame)).find((one) =>
      canBeDamaged(game, one),
    );
    if (recipient === undefined) return true;
    const moved =
      size === null ? damage.amount : useShield(game, frame, damage, pattern, size(game, frame));
    if (moved === 0) return true;
    if (moved < damage.amount)
      game.context.batch!.commands.push({ ...damage, amount: damage.amount - moved });
    damage.amount = moved;
    damage.subject = recipient;
    return true;
  };
}

/** CR 120.4c: the life that damage costs, given what the player gains from that damage at the same time. */
export function applyLifeFloor(game: Rules, loss: Command, batch: readonly Command[]): void {
  const { life } = game.player(loss.player);
  const gains = batch.filter(
    ({ kind, player }) =>
      kind === Kind.GainLife && player === loss.player && !isForbidden(game, gainLife(player, 1)),
  );
  const gained = gains.reduce((total, { amount }) => total + amount, 0);
  for (const { rule, frame } of rulesOnPlayer(game, 'lifeFloor', loss.player)) {
    const floor = rule.amount(game, frame);
    if (life >= floor) loss.amount = Math.min(loss.amount, life + gained - floor);
  }
}

/** CR 615: preventing damage. */
import type { Replacement } from '../../model/definition/index.ts';
import type { ObjectId } from '../../model/ids.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { rulesOf } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { numberOptions } from '../choices.ts';
import type { Pattern } from '../pipeline/patterns.ts';
import { makeQuestion } from '../question.ts';
import { loadCount } from '../references/amounts.ts';
import type { Rules } from '../rules.ts';
import { affectedPlayer } from './replace.ts';

/** CR 615.12. */
export function isPreventable(game: Rules): boolean {
  return rulesOf(game, RuleKind.Unpreventable).length === 0;
}

export function loadPrevention(
  { amount, next, then }: Extract<Replacement, { replace: 'prevent' }>,
  pattern: Pattern,
): (game: Rules, frame: Frame, damage: Command) => boolean {
  const size = next === undefined ? null : loadCount(next);
  return (game, frame, damage) => {
    // CR 615.5, 615.12. Damage that is dealt at once sets off the rest of the effect once.
    const { sequels } = game.context.batch!;
    const isDue = sequels.some(
      (sequel) =>
        sequel.effects === then &&
        sequel.frame.source === frame.source &&
        frame.values.length === 0,
    );
    if (then !== undefined && !isDue) sequels.push({ effects: then, frame });
    if (!isPreventable(game)) return true;
    if (size === null) damage.amount -= amount ?? damage.amount;
    else damage.amount -= useShield(game, frame, damage, pattern, size(game, frame));
    return damage.amount > 0;
  };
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
  const commands = context.batch?.commands ?? NONE;
  return commands.slice(commands.indexOf(damage) + 1);
}

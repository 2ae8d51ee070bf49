/** What tells one way of winning from another. */
import type { Listed } from '../../../rules/abilities/ability-set.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { commitmentOf } from '../../trail.ts';
import type { Permission } from '../game/arena.ts';

/** Names the use of a card, a target or a mode. */
export function playOf(game: Rules, question: Question, option: Option): string | undefined {
  return question.kind === 'attack' ? undefined : commitmentOf(game, question, option);
}

/** A way to play that a person would keep for when it is needed. */
export function habitOf(
  game: Rules,
  { kind, player }: Question,
  { type, payload }: Option,
): string | undefined {
  if (kind !== 'priority' || type === 'pass') return undefined;
  if (type === 'activate' && (payload as Listed).ability.mana !== null) return 'floats mana';
  const top = game.stack.at(-1);
  if (top !== undefined)
    return game.object(top).controller === player ? 'responds to their own' : undefined;
  return game.step.name === 'main1' ? undefined : `acts in ${game.step.name}`;
}

/** Keeps the winner to some plays, and to some habits. */
export function permitting(
  allowsPlay: (play: string) => boolean,
  allowsHabit: (habit: string) => boolean = () => true,
): Permission {
  return (game, question, option) => {
    const habit = habitOf(game, question, option);
    if (habit !== undefined && !allowsHabit(habit)) return false;
    const play = playOf(game, question, option);
    return play === undefined || allowsPlay(play);
  };
}

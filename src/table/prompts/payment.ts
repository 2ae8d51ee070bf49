/** Previews a payment, by making it on a fork. */
import { Game } from '../../engine/game.ts';
import type { Action, Decision, Handle } from '../../model/decisions.ts';
import type { GameEvent } from '../../model/view.ts';
import type { Asking } from './asking.ts';

const MOST_QUESTIONS = 40;

/** The largest X, and otherwise the option that does least. */
function likeliest({ kind, options }: Decision): Action {
  return kind === 'number' ? options.at(-1)! : options[0]!;
}

/** The permanents that would be tapped or sacrificed if the announcement went on with this action. */
export function previewPayment(game: Game, first = likeliest(game.pending!)): Handle[] {
  const trial = game.fork();
  const { player } = game.pending!;
  const events: GameEvent[] = trial.apply(player, first).events;
  for (let asked = 0; trial.pending?.cancellable && asked < MOST_QUESTIONS; asked++) {
    events.push(...trial.apply(trial.pending.player, likeliest(trial.pending)).events);
  }
  return events.flatMap((event) => {
    if (event.type === 'tap') return [event.permanent.object];
    return event.type === 'move' && event.cause === 'sacrifice' ? (event.previous ?? []) : [];
  });
}

/** The mana that the spell being paid for takes in all (CR 601.2f). */
function totalMana(game: Game): number | undefined {
  const trial = game.fork();
  for (let asked = 0; trial.pending?.cancellable && asked < MOST_QUESTIONS; asked++) {
    trial.apply(trial.pending.player, likeliest(trial.pending));
  }
  const { live } = Game.inside(trial);
  const casts = live.stack.flatMap((id) => live.object(id).memory.cast ?? []);
  return casts.at(-1)?.spent.length;
}

/** What is being paid, for the spell or the ability that is being announced. */
export function describeCost(asking: Asking): string | undefined {
  const { decision, view, game } = asking;
  const top = view.stack.at(-1);
  if (!decision.cancellable || top?.name !== asking.sourceName) return undefined;
  if (top.kind === 'ability') {
    const [ability] = top.abilities;
    const mana = ability?.ability === 'activated' ? ability.cost.mana : undefined;
    return mana && `Its cost is ${mana}.`;
  }
  const printed =
    top.manaCost === '' ? 'It has no mana cost.' : `Its mana cost is ${top.manaCost}.`;
  const isAided = asking.picks.some(
    (pick) => pick.type === 'ability' && ['convoke', 'delve'].includes(pick.label),
  );
  const total = isAided ? undefined : totalMana(game);
  const isAsPrinted = total === top.manaValue && !top.manaCost.includes('X');
  return total === undefined || isAsPrinted
    ? printed
    : `${printed} This time it takes ${total} mana.`;
}

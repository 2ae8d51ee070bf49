/** Asks for the sources of a payment, and previews one by making it on a fork. */
import { Game } from '../../engine/game.ts';
import type { Action, Decision, Handle } from '../../model/decisions.ts';
import { contains } from '../../model/definition/walk.ts';
import type { GameEvent, ObjectView } from '../../model/view.ts';
import { EXTRA } from '../../rules/payment/activating.ts';
import { nameOr } from '../draw/words.ts';
import type { Control } from '../scene.ts';
import type { Asking, Question } from './asking.ts';

const MOST_QUESTIONS = 40;

/** A source that the cost has no use for (CR 601.2g). */
export function isExtraMana(action: Action): boolean {
  return action.type === 'ability' && action.label === EXTRA;
}

/** Whether all that is left of a payment is to say `done`. */
export function isPaidUp(options: readonly Action[]): boolean {
  return options[0]!.type === 'done' && options.slice(1).every(isExtraMana);
}

export function isOfPayment({ kind, reason }: Decision): boolean {
  return kind === 'payment' || reason === 'spend' || reason === 'addMana';
}

export function withoutExtraMana(control: Control): Control {
  if (control.type !== 'pick') return control;
  return { ...control, choices: control.choices.filter(({ action }) => !isExtraMana(action)) };
}

/** The largest X, and otherwise the option that does least. */
function likeliest({ kind, options }: Decision): Action {
  return kind === 'number' ? options.at(-1)! : options[0]!;
}

/** What would be tapped, sacrificed or exiled from the hand if the announcement went on with this action. */
export function previewPayment(game: Game, first = likeliest(game.pending!)): Handle[] {
  const trial = game.fork();
  const { player } = game.pending!;
  const events: GameEvent[] = trial.apply(player, first).events;
  for (let asked = 0; trial.pending?.cancellable && asked < MOST_QUESTIONS; asked++) {
    events.push(...trial.apply(trial.pending.player, likeliest(trial.pending)).events);
  }
  return events.flatMap((event, index) => {
    if (event.type === 'tap') return [event.permanent.object];
    if (event.type !== 'move') return [];
    if (event.cause === 'sacrifice') return event.previous ?? [];
    // Only its activation tells which card of the hand it was.
    const before = events[index - 1];
    const isExiledFromHand = event.from === 'hand' && event.to === 'exile';
    const isSource = before?.type === 'activate' && before.source.name === event.card?.name;
    return isExiledFromHand && isSource ? [before.source.object] : [];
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

/** The top of the stack, if it asks. A mana ability is never there (CR 605.3b). */
export function askingOnStack({ view, decision }: Asking): ObjectView | undefined {
  const top = view.stack.at(-1);
  const { source } = decision;
  const isSource = top?.kind === 'ability' ? top.name === source?.name : top?.id === source?.object;
  return isSource ? top : undefined;
}

function describeManaAbilityCost(asking: Asking): string | undefined {
  const abilities = asking.object(asking.decision.source?.object)?.abilities ?? [];
  const costs = abilities.flatMap((ability) => {
    if (ability.ability !== 'activated') return [];
    const addsMana = contains(ability.effects, ({ effect }) => effect === 'addMana');
    return addsMana ? (ability.cost.mana ?? []) : [];
  });
  return costs.length === 1 ? `Its mana ability costs ${costs[0]}.` : undefined;
}

/** What is being paid, for the spell or the ability that is being announced. */
function describeCost(asking: Asking): string | undefined {
  const { decision, game } = asking;
  const top = askingOnStack(asking);
  if (top === undefined) return describeManaAbilityCost(asking);
  if (!decision.cancellable) return undefined;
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

function labelOfSource(asking: Asking, action: Action & { type: 'ability' }): string {
  const name = nameOr(action.name);
  const isExtra = isExtraMana(action);
  if (action.label !== 'mana' && !isExtra) return `Use ${name} for ${action.label}`;
  const ability = asking.object(action.object)?.abilities[action.index];
  const label = ability ? asking.print(ability, action) : `Use ${name} for mana`;
  return isExtra ? `${label} (not needed for this cost)` : label;
}

function describePool({ view, undecidedMana }: Asking): string | undefined {
  const mana = [view.players[view.viewer]!.mana, ...undecidedMana].filter(Boolean);
  return mana.length === 0 ? undefined : `Your pool has ${mana.join(', and ')}.`;
}

function requestOf(options: readonly Action[]): string {
  if (isPaidUp(options)) return 'Pay, or make more mana first.';
  const mayFinish = options[0]!.type === 'done';
  return mayFinish ? 'Pick a source to use, or pay without.' : 'Pick a source to use.';
}

export function askPayment(asking: Asking): Question {
  const choices = asking.picks
    .filter((action) => action.type === 'ability')
    .map((action) => asking.choice(action, labelOfSource(asking, action)));
  const sentences = [
    describeCost(asking),
    describePool(asking),
    requestOf(asking.decision.options),
  ];
  return {
    title: `Pay for ${nameOr(asking.sourceName)}`,
    detail: sentences.filter(Boolean).join(' '),
    control: { type: 'pick', choices, others: [] },
    finish: 'Pay',
  };
}

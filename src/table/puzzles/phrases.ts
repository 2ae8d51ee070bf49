/** A choice in the words that the screen has for it. */
import type { Action } from '../../model/decisions.ts';
import type { Asking } from '../prompts/asking.ts';
import { makePrompt } from '../prompts/index.ts';
import { labelOf } from '../prompts/priority.ts';
import type { Prompt } from '../scene.ts';

const PROGRESS = {
  id: 0,
  picked: [],
  paysByHand: true,
  hasFullControl: true,
  hasBegunPaying: true,
};

function isSame(one: Action, other: Action): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function buttonFor({ control, finish }: Prompt, action: Action): string | undefined {
  if (finish !== null && isSame(finish.action, action)) return finish.label;
  const choices = 'choices' in control ? control.choices : [];
  return choices.find((choice) => isSame(choice.action, action))?.label;
}

/** From the verb on. */
export function phraseOf(asking: Asking, action: Action): string {
  const { kind, subject, reason, player } = asking.decision;
  const label =
    action.type === 'player' && action.player === player ? 'yourself' : labelOf(asking, action);
  if (action.type === 'activate') return `use ${action.name} ("${label}")`;
  if (kind === 'priority') return label.charAt(0).toLowerCase() + label.slice(1);
  if (kind === 'attack' || kind === 'block') {
    const creature = asking.sourceName;
    return action.type === 'done'
      ? `do not ${kind} with ${creature}`
      : `${kind} ${label} with ${creature}`;
  }
  if (kind === 'assignDamage') return `assign ${label} to ${subject!.name}`;
  if (kind === 'number' && reason === 'x') return `choose ${label} for X`;

  const prompt = makePrompt(asking, PROGRESS);
  const button = buttonFor(prompt, action)?.replace(/\.$/, '') ?? label;
  if (action.type === 'done') return `press "${button}"`;
  if (kind === 'payment') return `pay with ${'name' in action ? action.name : label}`;
  if (kind === 'target') return `target ${label}`;
  if (kind === 'mode') return `choose "${button}"`;
  if (prompt.control.type === 'sift' && action.type === 'object')
    return `move ${label} to "${prompt.control.away}"`;
  if (action.type === 'object' || action.type === 'player' || kind === 'number')
    return `pick ${label} at "${prompt.title}"`;
  return `choose "${button}" at "${prompt.title}"`;
}

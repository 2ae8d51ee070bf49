/** A choice in the words that the screen has for it. */
import { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import { joined, nounFor } from '../../proof/solver/prose/nouns.ts';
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

/** CR 601.2d: each target has one, and `points` has a pick for each further one. */
export function phraseOfDivision(asking: Asking, points: readonly Action[]): string {
  const shares = asking.picks.map((pick) => {
    const amount = 1 + points.filter((point) => isSame(point, pick)).length;
    return `${amount} to ${nounOf(asking, pick)}`;
  });
  return `give ${joined(shares)}`;
}

/** What an action is about, told from its namesakes. A face-down card has no name on the screen. */
export function cardOf({ game, decision }: Asking, action: Action): string {
  const { live, question } = Game.inside(game);
  const option = question!.options[decision.options.findIndex((one) => isSame(one, action))]!;
  return nounFor(live, option.entity, question!.player);
}

/** The creature that is being declared, or that is assigned damage. */
export function creatureOf({ game }: Asking, role: 'source' | 'subject'): string {
  const { live, question } = Game.inside(game);
  return nounFor(live, question![role], question!.player);
}

function nounOf(asking: Asking, action: Action): string {
  if (action.type === 'object') return cardOf(asking, action);
  const isSelf = action.type === 'player' && action.player === asking.decision.player;
  return isSelf ? 'yourself' : labelOf(asking, action);
}

/** From the verb on. */
export function phraseOf(asking: Asking, action: Action): string {
  const { kind, reason } = asking.decision;
  const label = nounOf(asking, action);
  if (action.type === 'activate') return `use ${cardOf(asking, action)} ("${label}")`;
  if (action.type === 'special' && asking.object(action.object)?.faceDown)
    return `turn ${cardOf(asking, action)} face up (${action.way})`;
  if (kind === 'priority') return label.charAt(0).toLowerCase() + label.slice(1);
  if (kind === 'attack' || kind === 'block') {
    const creature = creatureOf(asking, 'source');
    return action.type === 'done'
      ? `do not ${kind} with ${creature}`
      : `${kind} ${label} with ${creature}`;
  }
  if (kind === 'assignDamage') return `assign ${label} to ${creatureOf(asking, 'subject')}`;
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

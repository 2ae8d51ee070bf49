/** Gives each kind of decision its control, and turns what was done with a control into actions. */
import type { Action, DecisionKind } from '../../model/decisions.ts';
import type { Answer, Prompt } from '../scene.ts';
import type { Asking, Question } from './asking.ts';
import { askCombat, declare } from './combat.ts';
import { askCombatDamage, divide } from './divisions.ts';
import {
  askConfirmation,
  askCost,
  askMode,
  askMulligan,
  askNumber,
  askOption,
  askReplacement,
} from './options.ts';
import { askPayment, previewPayment, withoutExtraMana } from './payment.ts';
import { askChoice, askTarget, askTrigger } from './picks.ts';
import { askPriority } from './priority.ts';

const QUESTIONS: Record<DecisionKind, (asking: Asking) => Question> = {
  mulligan: askMulligan,
  priority: askPriority,
  attack: askCombat,
  block: askCombat,
  assignDamage: askCombatDamage,
  target: askTarget,
  choose: askChoice,
  confirm: askConfirmation,
  mode: askMode,
  number: askNumber,
  cost: askCost,
  payment: askPayment,
  trigger: askTrigger,
  replacement: askReplacement,
  option: askOption,
};

/** What the session knows, and the decision does not say. */
export interface Progress extends Pick<Prompt, 'id' | 'picked'> {
  paysByHand: boolean;
  /** Only then may the player make mana that the cost has no use for. */
  hasFullControl: boolean;
  hasBegunPaying: boolean;
}

export function makePrompt(asking: Asking, progress: Progress): Prompt {
  const { id, picked, paysByHand, hasFullControl, hasBegunPaying } = progress;
  const { kind, reason, source, options, cancellable } = asking.decision;
  const { title, detail = '', control, finish } = QUESTIONS[kind](asking);
  const end =
    reason === 'firstDraw'
      ? options[0]
      : options.find(({ type }) => type === 'done' || type === 'pass');
  const isOfOneSource = control.type !== 'combat' && control.type !== 'triggers';
  const pays = cancellable && !paysByHand && kind !== 'payment' ? previewPayment(asking.game) : [];
  return {
    id,
    kind,
    title,
    detail,
    source: (isOfOneSource && source && asking.card(source.object, source.name)) || null,
    shown: control.type === 'buttons' ? asking.cardsInQuestion() : [],
    control: hasFullControl ? control : withoutExtraMana(control),
    finish: end && finish ? { action: end, label: finish } : null,
    picked,
    cancellable,
    canPayByHand: pays.length > 0 && !hasBegunPaying,
    pays,
  };
}

/** The last of an order is not asked for. */
export function actionsOf(asking: Asking, answer: Answer): Action[] {
  switch (answer.type) {
    case 'act':
      return [answer.action];
    case 'declare':
      return declare(asking, answer.pairings);
    case 'divide':
      return divide(asking, answer.amounts);
    case 'order':
      return answer.actions.slice(0, -1);
    case 'sift':
      if (answer.top.length === 0) return answer.away;
      return [...answer.away, { type: 'done' }, ...answer.top.slice(0, -1)];
    case 'anyOrder':
      return [asking.decision.options[0]!];
    case 'passUntil':
      return [{ type: 'pass' }];
    case 'payByHand':
    case 'repeat':
      return [];
  }
}

/** Turns the rules' questions into public decisions, and public actions back into options. */
import type { Action, Decision } from '../model/decisions.ts';
import { IllegalActionError } from '../model/errors.ts';
import type { PlayerId } from '../model/ids.ts';
import { NO_OBJECT, type ObjectId } from '../model/ids.ts';
import type { Way } from '../rules/casting/ways.ts';
import type { Option, Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import { nameObject } from './describe.ts';

export function describeOption(game: Rules, player: PlayerId, option: Option): Action {
  const { type, entity, value } = option;
  switch (type) {
    case 'player':
      return { type, player: entity };
    case 'number':
      return { type, value: value as number };
    case 'option':
      return { type, value: value as string };
    case 'pass':
    case 'keep':
    case 'mulligan':
    case 'yes':
    case 'no':
    case 'done':
      return { type };
    default:
      break;
  }
  const { object, name } = nameObject(game, player, entity as ObjectId);
  switch (type) {
    case 'play':
    case 'cast': {
      // A spell that is cast face down is offered by the card's name.
      const face = (option.payload as Way).face?.name ?? '';
      return { type, object, name: face === '' ? name : face, way: value as string };
    }
    case 'special':
      return { type, object, name, way: value as string };
    case 'activate':
      return { type, object, name, ability: value as number };
    case 'ability':
      return { type, object, name, label: option.label, index: value as number };
    case 'object':
    case 'plot':
      return { type, object, name };
  }
}

export function describeOptions(game: Rules, question: Question): Action[] {
  return question.options.map((option) => describeOption(game, question.player, option));
}

export function describeQuestion(game: Rules, question: Question, cancellable: boolean): Decision {
  const { player, kind, reason, source, subject, lethal, effects, ref } = question;
  const options = describeOptions(game, question);
  const decision: Decision = { player, kind, reason, cancellable, options };
  if (source !== NO_OBJECT) decision.source = nameObject(game, player, source);
  if (subject !== NO_OBJECT) decision.subject = nameObject(game, player, subject);
  if (lethal >= 0) decision.lethal = lethal;
  if (effects.length > 0) decision.effects = effects;
  if (ref >= 0) decision.ref = ref;
  if (question.readWord !== null) decision.anyName = true;
  return decision;
}

/** Names and labels are there to be read, so an action may leave them out. */
const IDENTIFYING = ['type', 'object', 'player', 'value', 'way', 'ability', 'index'] as const;

/** The position of an action among the options, or -1. */
export function findAction(options: readonly Action[], action: Action): number {
  const position = options.indexOf(action);
  if (position >= 0) return position;
  const given = action as Record<string, unknown>;
  return options.findIndex((option: Record<string, unknown>) =>
    IDENTIFYING.every((field) => option[field] === given[field]),
  );
}

/** The option at a position. A question that takes any card's name also takes the name itself. */
export function optionAt({ options, readWord }: Question, action: number | string): Option {
  const option =
    typeof action === 'number'
      ? options[action]
      : readWord && (options.find(({ value }) => value === action) ?? readWord(action));
  if (option) return option;
  const names = readWord ? ", or a card's name" : '';
  const allowed = `The decision takes 0 to ${options.length - 1}${names}`;
  throw new IllegalActionError(`${allowed}, not ${JSON.stringify(action)}`, '733.1');
}

/** What a message lists as on offer. Each label, written as an answer, means its option. */
import { nameKey } from '../../cards/index.ts';
import type { Ability, Static } from '../../model/definition/index.ts';
import { printAbility } from '../../oracle/index.ts';
import type { Option, Question } from '../../rules/question.ts';
import type { Frame } from '../../state/frame.ts';
import type { WaitingTrigger } from '../../state/state.ts';
import type { Names } from '../naming/names.ts';

/** The payload of an option of a `replacement` question. */
export interface Replacing {
  readonly key: string;
  readonly frame: Frame;
  readonly rule: { readonly definition: Static };
}

const FEWEST_WORDS = 6;

function abilityOf({ kind }: Question, { payload }: Option): Ability | undefined {
  if (kind === 'trigger') return (payload as WaitingTrigger).ability;
  if (kind !== 'replacement') return undefined;
  const { frame, rule } = payload as Replacing;
  // What a resolved spell left behind has no text of its own.
  return frame.since === 0 ? { ability: 'static', statics: [rule.definition] } : undefined;
}

function textOf(names: Names, question: Question, option: Option): string[] {
  const ability = abilityOf(question, option);
  if (ability === undefined) return [];
  if ('label' in ability && ability.label) return [ability.label];
  return printAbility(ability, names.frontOf(option.entity)).split(/\s+/);
}

/** Enough of a text to tell it from the others. */
function startOf(words: readonly string[], others: readonly (readonly string[])[]): string {
  const needed = others.map((other) => words.findIndex((word, at) => word !== other[at]) + 1);
  const start = words.slice(0, Math.max(FEWEST_WORDS, ...needed)).join(' ');
  return start.replace(/[.,]$/, '');
}

/** One for each option. Options that no words tell apart are numbered. */
export function labelsOf(names: Names, question: Question): string[] {
  const { options } = question;
  const entities = [...new Set(options.map(({ entity }) => entity))];
  const texts = options.map((option) => textOf(names, question, option));
  const labels = options.map(({ type, entity, value }, index) => {
    if (type === 'number' || type === 'option') return String(value);
    if (type === 'yes' || type === 'no') return String(type === 'yes');
    if (type === 'done') return '[]';
    const name = names.among(entity, entities);
    const rivals = texts.filter((_, other) => options[other]!.entity === entity);
    return texts[index]!.length === 0 ? name : `${name}: ${startOf(texts[index]!, rivals)}`;
  });
  return labels.map((label, index) => {
    const earlier = labels.slice(0, index).filter((other) => other === label).length;
    return earlier === 0 ? label : `${label} (${earlier + 1})`;
  });
}

export function optionLabelled(
  names: Names,
  question: Question,
  label: string,
): Option | undefined {
  const index = labelsOf(names, question).findIndex((one) => nameKey(one) === nameKey(label));
  return question.options[index];
}

/** As it must be written in a list of YAML. */
export function showLabel(label: string): string {
  const isPlain = label === '[]' || /^[\p{L}\d][\p{L}\d '/-]*$/u.test(label);
  return isPlain ? label : JSON.stringify(label);
}

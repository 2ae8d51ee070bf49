/** Answers that name no object: yes and no, numbers, colours, types, options and modes. */
import { nameKey } from '../../cards/index.ts';
import { COLORS, MANA_TYPES } from '../../model/words.ts';
import { printAbility } from '../../oracle/index.ts';
import { wordsOfAlternatives } from '../../rules/effects/flow.ts';
import { admitWord, type Option, type Question } from '../../rules/question.ts';
import type { Answer } from '../format/scenario.ts';
import { namesCost } from '../naming/cost-words.ts';
import { doneOf, numberOf, type Asking } from './asking.ts';

function orDefault(
  asking: Asking,
  question: Question,
  forced: boolean,
  fallback = question.options[0]!,
): Option {
  return forced ? fallback : asking.unanswered(question, fallback);
}

export function answerConfirm(asking: Asking, question: Question, forced: boolean): Option {
  const { player, options } = question;
  const given = asking.queue.take(player, forced, (answer) =>
    options.find(({ payload }) => answer.kind === 'boolean' && payload === answer.value),
  );
  return given ?? orDefault(asking, question, forced, options.at(-1));
}

export function answerNumber(asking: Asking, question: Question, forced: boolean): Option {
  const given = asking.queue.take(question.player, forced, (answer) =>
    answer.kind === 'number' ? numberOf(question, answer.value) : undefined,
  );
  return given ?? orDefault(asking, question, forced);
}

/** Mana of one colour is offered by the colour's name, and colourless mana by its symbols. */
function meaningOf(word: string): string {
  const key = nameKey(word);
  const letter = /^(\{[a-z]\})\1*$/.exec(key)?.[1];
  const type = MANA_TYPES.findIndex((one) => letter === `{${one.toLowerCase()}}`);
  return type < 0 ? key.replace('colour', 'color') : (COLORS[type] ?? 'colorless');
}

function wordOption({ options, reason }: Question, word: string): Option | undefined {
  const find = (read: typeof nameKey): Option | undefined =>
    options.find(({ value }) => read(String(value)) === read(word));
  return (
    find(nameKey) ?? (reason === 'addMana' || reason === 'spend' ? find(meaningOf) : undefined)
  );
}

/** An explicit `{option}` may be a part of the wording, as `top` is of `second from the top`. */
function partlyWorded(question: Question, word: string): Option | undefined {
  const { options, reason } = question;
  if (reason !== 'oneOf' && reason !== 'pile') return undefined;
  const fitting = options.filter(({ value }) => {
    return nameKey(String(value)).includes(nameKey(word)) || namesCost(word, String(value));
  });
  return fitting.length === 1 ? fitting[0] : byPrintedText(question, word);
}

/** The one alternative whose text has these words. */
function byPrintedText({ options, effects }: Question, words: string): Option | undefined {
  const effect = effects?.[0];
  if (effect?.effect !== 'oneOf') return undefined;
  const values = wordsOfAlternatives(effect.options);
  const fitting = options.filter(({ value }) => {
    const alternative = effect.options[values.indexOf(String(value))]!;
    const text = printAbility({ ability: 'spell', effects: alternative }, 'this card');
    return nameKey(text).includes(nameKey(words));
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

export function onlyWord(answer: Answer): string | undefined {
  if (answer.kind === 'option') return answer.word;
  return answer.kind === 'names' && answer.names.length === 1 ? answer.names[0] : undefined;
}

export function answerOption(asking: Asking, question: Question, forced: boolean): Option {
  const { queue } = asking;
  const { player } = question;
  const given = queue.take(player, forced, (answer) => {
    const word = onlyWord(answer);
    if (word === undefined) return undefined;
    const exact = wordOption(question, word);
    return answer.kind === 'option' ? (exact ?? partlyWorded(question, word)) : exact;
  });
  // A list gives the colours of a combination of mana, one after another.
  const listed =
    given ??
    queue.takeHead(player, forced, (word) => wordOption(question, word)) ??
    anyName(asking, question);
  return listed ?? orDefault(asking, question, forced);
}

/** CR 201.4: a card need not have been seen to be named. */
function anyName({ queue }: Asking, question: Question): Option | undefined {
  if (question.readWord === null) return undefined;
  return queue.take(question.player, false, (answer) => {
    const word = onlyWord(answer);
    return word === undefined ? undefined : question.options[admitWord(question, word)];
  });
}

/** For a spell cast during a resolution, which has no `using`. */
export function answerCost({ queue }: Asking, question: Question): Option {
  const { player, options } = question;
  const given = queue.take(player, true, (answer) => {
    const word = onlyWord(answer);
    return options.find(({ label }) => word !== undefined && label && namesCost(word, label));
  });
  return given ?? doneOf(question) ?? options.find(({ label }) => label === 'mana') ?? options[0]!;
}

export class Modes {
  readonly #asking: Asking;
  /** What is left of the answer to the series under way. */
  #left: number[] | undefined;

  constructor(asking: Asking) {
    this.#asking = asking;
  }

  answer(question: Question, forced: boolean): Option {
    if (question.picked === 0) {
      const { queue } = this.#asking;
      this.#left = queue.take(question.player, forced, (answer) => fitModes(question, answer));
    }
    const next = this.#left?.shift();
    const given = this.#left && (numberOf(question, next) ?? doneOf(question));
    return given ?? orDefault(this.#asking, question, forced);
  }
}

function fitModes(question: Question, answer: Answer): number[] | undefined {
  if (answer.kind !== 'modes' && answer.kind !== 'number') return undefined;
  const modes = answer.kind === 'modes' ? answer.modes : [answer.value];
  const offered = new Set(modes.filter((mode) => numberOf(question, mode)));
  const isEnough = modes.length > 0 || doneOf(question) !== undefined;
  const fits = offered.size === modes.length && modes.length <= question.most && isEnough;
  return fits ? modes.slice() : undefined;
}

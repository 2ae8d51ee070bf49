/** A choice in words, taken down while the game can still say what everything is called. */
import { EXTRA } from '../../../rules/payment/activating.ts';
import type { Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { isAnnouncing } from '../../../rules/turn/machine.ts';
import { copyState, type GameState } from '../../../state/state.ts';
import { choiceWords, nameIn } from '../../steps/choices.ts';

export interface Heard {
  readonly question: Question;
  readonly option: Question['options'][number];
  /** The question was not asked, since all of its options had to be taken. */
  readonly isForced: boolean;
  readonly isAnnounced: boolean;
  /** As the step `choices` has it. */
  readonly word: string;
  readonly name: string;
  readonly value: string | number;
  /** The names of all the options that were taken. */
  readonly names: readonly string[];
  readonly source: string;
  readonly subject: string;
  /** At priority, when nobody has passed: a place where one step of a scenario can end. */
  readonly rest: GameState | undefined;
}

export function hear(game: Rules, question: Question, choice: number): Heard {
  // A scenario leaves out a payment whose only other options are beyond the cost.
  const needed = question.options.filter(({ label }) => label !== EXTRA);
  const isImplied =
    needed.length === 1 && question.kind === 'payment' && needed[0] === question.options[choice];
  const isForced = choice < 0 || isImplied;
  const option = question.options[Math.max(0, choice)]!;
  const taken = (choice < 0 ? question.options : [option]).filter(({ entity }) => entity >= 0);
  const names = taken.map(({ entity }) => nameIn(game, entity));
  const isRest = question.kind === 'priority' && game.state.passes === 0;
  return {
    question,
    option,
    isForced,
    isAnnounced: isAnnouncing(game),
    word: isForced ? '' : choiceWords(game, question)[choice]!,
    name: names[0] ?? '',
    value: option.value,
    names,
    source: nameIn(game, question.source),
    subject: nameIn(game, question.subject),
    rest: isRest ? copyState(game.state) : undefined,
  };
}

/** What a defender does, from their first choice on, as a sentence without its subject. */
export function describeDefence(heard: readonly Heard[]): string {
  const asked = heard.filter(({ isForced }) => !isForced);
  const { question, option, name, source, word } = asked[0]!;
  const end = asked.findIndex((one, index) => index > 0 && one.question.kind === 'priority');
  const own = (end < 0 ? asked : asked.slice(0, end)).filter(
    (one) => one.question.player === question.player,
  );
  if (question.kind === 'block') {
    const blocks = own.filter((one) => one.question.kind === 'block' && one.option.type !== 'done');
    const pairs = blocks.map((one) => `${one.name} with ${one.source}`);
    return pairs.length === 0 ? 'does not block' : `blocks ${pairs.join(' and ')}`;
  }
  const isAction = question.kind === 'priority';
  if (isAction && option.type === 'pass') return 'does nothing';
  const targets = own.filter((one) => one.question.kind === 'target').flatMap((one) => one.names);
  const aim = targets.length === 0 ? '' : `, targeting ${targets.join(' and ')}`;
  if (isAction) return `${option.type}s ${name}${aim}`;
  return `chooses ${word}${question.source < 0 ? '' : ` for ${source}`}`;
}

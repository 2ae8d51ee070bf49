/** The step `choices`, which spells out every choice, and so can say whatever the rules allow. */
import { nameKey } from '../../cards/index.ts';
import { isPlayer } from '../../model/ids.ts';
import { Aspect } from '../../rules/aspects.ts';
import { EXTRA } from '../../rules/payment/activating.ts';
import { admitWord, type Option, type Question } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { advance } from '../../rules/turn/machine.ts';
import { seatOf } from '../format/scenario.ts';
import { failure, mismatch } from '../problems.ts';
import type { ScenarioGame } from '../scenario-game.ts';

const MAX_WORDS_SHOWN = 12;

export function nameIn(game: Rules, entity: Option['entity']): string {
  if (isPlayer(entity)) return seatOf(entity);
  const object = game.recall(entity);
  return object === undefined
    ? 'gone'
    : game.traits(object).name || object.printing.front.name || 'nameless';
}

function wordFor(game: Rules, { type, entity, value, label }: Option): string {
  if (entity < 0) return type === 'number' || type === 'option' ? String(value) : type;
  const name = nameIn(game, entity);
  if (type === 'object' || type === 'player') return name;
  if (type === 'ability')
    return label === 'mana' || label === 'trigger' ? name : `${name} (${label})`;
  return typeof value === 'string' && value !== 'normal'
    ? `${type} ${name} (${value})`
    : `${type} ${name}`;
}

/** One for each option. Those that would be alike are numbered, from the oldest object on. */
export function choiceWords(game: Rules, { options }: Question): string[] {
  const words = options.map((option) => wordFor(game, option));
  return words.map((word, index) => {
    const { entity } = options[index]!;
    const isEarlier = (other: Option, place: number): boolean =>
      words[place] === word &&
      (other.entity < entity || (other.entity === entity && place < index));
    const earlier = options.filter(isEarlier).length;
    return earlier === 0 ? word : `${word} #${earlier + 1}`;
  });
}

function setFullControl(game: Rules, fullControl: boolean): void {
  for (const player of game.apnap())
    game.editPlayer(player, Aspect.Tapped).fullControl = fullControl;
}

export function makeChoices(table: ScenarioGame, choices: readonly string[]): void {
  const { game } = table;
  const left = choices.slice();
  const choose = (question: Question, forced: boolean): Option => {
    if (forced) return question.options[0]!;
    const [wanted] = left;
    const words = choiceWords(game, question);
    const index = words.findIndex(
      (word) => wanted !== undefined && nameKey(word) === nameKey(wanted),
    );
    // Mana beyond a cost is made only if it is asked for, so it does not turn a payment into a choice.
    const needed = question.options.filter(({ label }) => label !== EXTRA);
    const isImplied = needed.length === 1 && question.kind === 'payment';
    if (index >= 0 && !(isImplied && question.options[index] === needed[0])) {
      left.shift();
      return question.options[index]!;
    }
    if (isImplied || question.isDetail) return needed[0]!;
    if (wanted !== undefined && question.readWord?.(wanted))
      return question.options[admitWord(question, left.shift()!)]!;
    const offered = words.slice(0, MAX_WORDS_SHOWN).join(', ');
    const expected = `one of ${seatOf(question.player)}'s options (${offered})`;
    throw mismatch({ expected, found: wanted ?? 'no further choice', rule: '608.2d' });
  };
  setFullControl(game, true);
  table.answerer.following(choose, () => {
    table.resume();
    while (left.length > 0 && !table.isOver) {
      const question = advance(game)!;
      table.take(question, choose(question, false));
    }
  });
  setFullControl(game, false);
  if (left.length > 0) throw failure(`the game was over before the choice ${left[0]}`);
  if (!table.isOver && game.state.passes > 0)
    throw failure('the choices must not end with a pass that nobody answers');
}

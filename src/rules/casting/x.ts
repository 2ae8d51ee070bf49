/** CR 107.3a: the value of X, which is announced before targets and payment. */
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { Prompt } from '../choices.ts';
import { makeQuestion, numberOption } from '../question.ts';
import type { Rules } from '../rules.ts';
import type { Program } from '../stack/program.ts';

/** The greatest X that can be announced. */
export const MOST_X = 1000;

/** No card asks for a mana value this far above one that it refuses. */
const LONGEST_GAP = 20;

/**
 * With `isInterval`, `payable` holds for every value below one that it holds for. It need not where
 * mana or a reduction is only for a spell of some mana value.
 */
export function possibleXs(
  payable: (x: number) => boolean,
  announceable: (x: number) => boolean,
  isInterval: boolean,
  most = Infinity,
): number[] {
  const values: number[] = [];
  let limit = isInterval ? greatestPayable(payable) : LONGEST_GAP;
  for (let x = 0; x <= limit && values.length < most; x++) {
    if (!isInterval && !payable(x)) continue;
    if (!isInterval) limit = Math.min(MOST_X, x + LONGEST_GAP);
    if (announceable(x)) values.push(x);
  }
  return values;
}

/** Doubles, and then halves the gap. It is -1 if not even 0 is payable. */
function greatestPayable(payable: (x: number) => boolean): number {
  let low = -1;
  let high = 0;
  while (high <= MOST_X && payable(high)) [low, high] = [high, Math.min(2 * high + 1, MOST_X + 1)];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (payable(middle)) low = middle;
    else high = middle;
  }
  return low;
}

export function chooseX(
  game: Rules,
  { player, source, effects }: Prompt,
  values: readonly number[],
): number {
  const question = makeQuestion(player, 'number', 'x', source, values.map(numberOption));
  question.effects = effects ?? NONE;
  question.isPrivate = true;
  return game.ask(question);
}

export function promptForX({ controller, source }: Frame, { definition }: Program): Prompt {
  return { player: controller, reason: 'x', source, effects: definition.effects };
}

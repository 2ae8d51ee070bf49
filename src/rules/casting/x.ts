/** CR 107.3a: the value of X, which is announced before targets and payment. */
import type { Frame } from '../../state/frame.ts';
import { makeQuestion, numberOption } from '../question.ts';
import type { Rules } from '../rules.ts';
import type { Program } from '../stack/program.ts';

/** The greatest X that can be announced. */
export const MOST_X = 1000;

/** `payable` must hold for every value below one that it holds for. */
export function possibleXs(
  payable: (x: number) => boolean,
  announceable: (x: number) => boolean,
  most = Infinity,
): number[] {
  const values: number[] = [];
  for (let x = 0; x <= MOST_X && values.length < most && payable(x); x++) {
    if (announceable(x)) values.push(x);
  }
  return values;
}

export function chooseX(game: Rules, frame: Frame, program: Program, values: number[]): number {
  const options = values.map(numberOption);
  const question = makeQuestion(frame.controller, 'number', 'x', frame.source, options);
  question.effects = program.definition.effects;
  return game.ask(question);
}

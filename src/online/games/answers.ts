/**
 * An answer may stand for several actions, which are tried before any is made. If it could name any
 * actions, its refusal would tell what they had led to, such as which card was drawn.
 */
import { isDeepStrictEqual } from 'node:util';
import type { Action, Answer, Choice, Prompt } from '../../table/scene.ts';

function isArrangementOf(actions: readonly Action[], choices: readonly Choice[]): boolean {
  const left = choices.map(({ action }) => action);
  for (const action of actions) {
    const place = left.findIndex((one) => isDeepStrictEqual(one, action));
    if (place < 0) return false;
    left.splice(place, 1);
  }
  return left.length === 0;
}

/** Whether the prompt's control could have given this answer. */
export function fitsPrompt(answer: Answer, { control, canPayByHand }: Prompt): boolean {
  switch (answer.type) {
    case 'act':
      return answer.action.type !== 'concede' && (!answer.byHand || control.type === 'priority');
    case 'repeat':
      return control.type === 'priority' && control.loops.some((one) => one.plays === answer.plays);
    case 'passUntil':
      return control.type === 'priority';
    case 'declare':
      return control.type === 'combat';
    case 'divide':
      return control.type === 'divide' && answer.amounts.length === control.shares.length;
    case 'order':
      return control.type === 'order' && isArrangementOf(answer.actions, control.choices);
    case 'sift':
      return (
        control.type === 'sift' && isArrangementOf([...answer.top, ...answer.away], control.choices)
      );
    case 'anyOrder':
      return control.type === 'triggers';
    case 'payByHand':
      return canPayByHand;
  }
}

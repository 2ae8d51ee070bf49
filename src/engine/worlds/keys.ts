/** Keys for tables of positions: of all that is so, and of what one player knows. */
import type { Decision } from '../../model/decisions.ts';
import { slotOf, type PlayerId } from '../../model/ids.ts';
import type { View } from '../../model/view.ts';
import { Zone } from '../../state/zones.ts';
import { describeOption } from '../decisions.ts';
import { Identity } from '../identity/identity.ts';
import { Shape, Shapes } from '../identity/shapes.ts';
import { keyOfAnswer, restore, type Environment, type Position } from '../position.ts';

/** It remembers only by the identity of records and of words, so all games may share it. */
export const SHAPES = new Shapes(true);

function keyOf(parts: readonly unknown[]): string {
  const shape = new Shape();
  SHAPES.feed(shape, parts);
  const lanes = [shape.a, shape.b, shape.c];
  return lanes.map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

export function stateHash({ start, answers, live }: Position): string {
  const { state } = live;
  // The zones that a ruleset adds lie in the command zone, and their order may matter.
  const added = live.zone(Zone.Command).map((id) => state.objects[slotOf(id)]!.base.name);
  const parts = [new Identity(state, 0, SHAPES).key, added, JSON.stringify(state.modules)];
  if (start.state === state) return keyOf(parts);
  // What the rules are in the middle of is not in the state, but follows from how they got there.
  const given = answers.map(keyOfAnswer).filter((key) => !/^(reseed |quick |redeal$)/.test(key));
  return keyOf([...parts, new Identity(start.state, 0, SHAPES).key, given]);
}

/** `decision` is the player's, if they are to act. */
export function informationKey(
  environment: Environment,
  position: Position,
  view: View,
  decision: Decision | null,
): string {
  return keyOf([view, decision, ownAnswers(environment, position, view.viewer as PlayerId)]);
}

/** Those of the action or resolution under way, which a view does not show yet. */
function ownAnswers(environment: Environment, position: Position, player: PlayerId): unknown[] {
  const own: unknown[] = [];
  if (position.answers.length === 0) return own;
  restore(environment, position.start, position.answers, null, (game, question, answer) => {
    const key = keyOfAnswer(answer);
    const option = question.options.find((one) => keyOfAnswer(one) === key);
    if (question.player === player) own.push(option ? describeOption(game, player, option) : key);
    return answer;
  });
  return own;
}

/** Life, cards drawn and the course of the turn, by hand. */
import type { StepName } from '../../model/words.ts';
import { Aspect } from '../../rules/aspects.ts';
import { endCombat } from '../../rules/combat/combat.ts';
import { draw, gainLife, loseLife } from '../../rules/pipeline/commands.ts';
import { NONE } from '../../state/lists.ts';
import { count, life, stepName, whole } from '../format/values.ts';
import { RefusedStep } from '../problems.ts';
import { placeOfStep } from '../scenario-game.ts';
import { defineMove, type Hands, type MoveShapes } from './hands.ts';

const MOST_DRAWS = 2000;

function placeOf({ game }: Hands, name: StepName): number {
  return placeOfStep(game.ruleset, name);
}

/** No turn-based action is taken, and nothing triggers on the steps. */
function forceStep(hands: Hands, name: StepName): void {
  const { game, table } = hands;
  const { state } = game;
  table.before = table.now;
  state.step = placeOf(hands, name);
  state.resumeStep = state.step + 1;
  // CR 511.3.
  if (!game.step.isCombat || name === 'beginCombat') endCombat(game);
  game.changed(Aspect.Board | Aspect.Timing);
}

/** Does nothing in that step itself. */
export function skipTo(hands: Hands, name: StepName): void {
  const { game } = hands;
  const place = placeOf(hands, name);
  if (place === game.state.step) return;
  if (place < game.state.step)
    throw new RefusedStep(`${name} comes before ${game.step.name}`, '500.1');
  if (game.stack.length > 0) throw new RefusedStep('A step ends only with an empty stack', '500.2');
  // CR 500.5.
  for (const player of game.apnap()) game.editPlayer(player, Aspect.Other).pool = NONE;
  forceStep(hands, name);
}

function changeLife(hands: Hands, change: number): void {
  const { player } = hands;
  if (change !== 0)
    hands.perform([change > 0 ? gainLife(player, change) : loseLife(player, -change)]);
}

export const PLAYER_MOVES: MoveShapes = {
  gainLife: defineMove('The player gains life.', { gainLife: count }, (hands, given) => {
    changeLife(hands, given.gainLife);
    return `${hands.seat} gains ${given.gainLife} life`;
  }),
  loseLife: defineMove('The player loses life.', { loseLife: count }, (hands, given) => {
    changeLife(hands, -given.loseLife);
    return `${hands.seat} loses ${given.loseLife} life`;
  }),
  setLife: defineMove(
    'The player gains or loses the difference.',
    { setLife: life },
    (hands, given) => {
      // CR 119.5.
      changeLife(hands, given.setLife - hands.game.player(hands.player).life);
      return `${hands.seat}'s life total becomes ${given.setLife}`;
    },
  ),
  draw: defineMove('The player draws cards.', { draw: whole(1, MOST_DRAWS) }, (hands, given) => {
    for (let drawn = 0; drawn < given.draw; drawn++) hands.perform([draw(hands.player)]);
    return `${hands.seat} draws ${given.draw}`;
  }),
  goto: defineMove('Skips to a later step of this turn.', { goto: stepName }, (hands, { goto }) => {
    skipTo(hands, goto);
    return `Nothing happens before ${goto}`;
  }),
  forceStep: defineMove(
    'Makes it any step of this turn.',
    { forceStep: stepName },
    (hands, given) => {
      forceStep(hands, given.forceStep);
      return `The step becomes ${given.forceStep}`;
    },
  ),
};

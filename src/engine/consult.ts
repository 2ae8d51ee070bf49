/** Asks a bot about a paused game. It is shown just what it would be in `playOut`. */
import type { Decision } from '../model/decisions.ts';
import type { Random } from '../state/random.ts';
import type { Bot } from './bot.ts';
import { describeQuestion } from './decisions.ts';
import type { Environment, Position } from './position.ts';
import { askChecked, lookAhead, sampleWorld } from './bot-driver.ts';
import { Seat } from './seat/seat.ts';
import { Viewer, stepOf } from './view.ts';

/** Returns a position in the options of the pending question. */
export function consult(
  bot: Bot,
  random: Random,
  environment: Environment,
  position: Position,
  viewer = new Viewer(position.live, position.question!.player),
): number {
  const { live, start } = position;
  const question = position.question!;
  const { player, kind, options } = question;
  const isResting = start.state === live.state;
  let decision: Decision | undefined;
  const seat = Seat.turnTo(new Seat(player, viewer), live, question);
  const trail = { state: start.state, answers: position.answers };
  return askChecked(bot, {
    player,
    kind,
    count: options.length,
    step: stepOf(live),
    active: live.state.active,
    stackSize: live.stack.length,
    random,
    decision: () => (decision ??= describeQuestion(live, question, false)),
    view: () => seat.view(),
    queries: () => seat,
    lookAhead: (seed) => lookAhead(environment, trail, live, question, seed, false),
    sample: (seed) => (isResting ? sampleWorld(environment, live, player, seed) : undefined),
  });
}

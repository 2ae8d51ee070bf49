/** Asks a bot about a paused game. It is shown just what it would be in `playOut`. */
import type { Decision } from '../model/decisions.ts';
import type { Random } from '../state/random.ts';
import type { Bot } from './bot.ts';
import { describeQuestion } from './decisions.ts';
import type { Environment, Position } from './position.ts';
import { askChecked } from './bot-driver.ts';
import { Seat } from './seat/seat.ts';
import { Viewer, stepOf } from './view.ts';
import { trailOf } from './worlds/sampling.ts';
import { sampleWorld } from './worlds/world.ts';

/** Returns a position in the options of the pending question. */
export function consult(
  bot: Bot,
  random: Random,
  environment: Environment,
  position: Position,
  viewer = new Viewer(position.live, position.question!.player),
): number {
  const { live } = position;
  const question = position.question!;
  const { player, kind, options } = question;
  let decision: Decision | undefined;
  const seat = Seat.turnTo(new Seat(player, viewer), live, question);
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
    // The other seats may be people, whose decks are not known.
    sample: (seed, guesses) => sampleWorld(environment, trailOf(position), seed, false, guesses),
  });
}

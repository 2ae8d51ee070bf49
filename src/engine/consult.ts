/** Asks a bot about a paused game. It is shown just what it would be in `playOut`. */
import type { Decision } from '../model/decisions.ts';
import type { View } from '../model/view.ts';
import type { Random } from '../state/random.ts';
import type { Bot } from './bot.ts';
import { describeQuestion } from './decisions.ts';
import type { Environment, Position } from './position.ts';
import { askChecked, sampleWorld } from './bot-driver.ts';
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
  let view: View | undefined;
  return askChecked(bot, {
    player,
    kind,
    count: options.length,
    step: stepOf(live),
    active: live.state.active,
    stackSize: live.stack.length,
    random,
    decision: () => (decision ??= describeQuestion(live, question, false)),
    view: () => (view ??= viewer.follow(live).view(question)),
    sample: (seed) => (isResting ? sampleWorld(environment, live, player, seed) : undefined),
  });
}

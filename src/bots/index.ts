import type { Bot } from '../engine/bot.ts';
import { InputError } from '../model/errors.ts';
import { heuristicBot } from './heuristic/index.ts';
import { randomBot } from './random.ts';
import { searchBot, LIGHT_EFFORT, FULL_EFFORT, type Effort } from './search/index.ts';

/** Makes the bot for one seat of one game. */
export type BotMaker = () => Bot;

export const BOTS: ReadonlyMap<string, BotMaker> = new Map(
  Object.entries({
    heuristic: heuristicBot,
    random: randomBot,
    practised: () => searchBot({ effort: LIGHT_EFFORT }),
    search: () => searchBot({ effort: FULL_EFFORT }),
  }),
);

export const DEFAULT_BOT = 'heuristic';

/** The default where a result should say something of real games. */
export const REALISTIC_BOT = 'practised';

/** Those that look ahead, and so gain from practice. */
export const EFFORTS: ReadonlyMap<unknown, Effort> = new Map([
  ['practised', LIGHT_EFFORT],
  ['search', FULL_EFFORT],
]);

/** Those that play a game in milliseconds. */
export const QUICK_BOTS: readonly string[] = ['heuristic', 'random'];

export function botNamed(name: string): BotMaker {
  const maker = BOTS.get(name);
  if (maker) return maker;
  throw new InputError(
    `There is no bot "${name}". Use one of ${[...BOTS.keys()].join(', ')}, ` +
      'or the path of your own, such as ./bot.js.',
  );
}

/** Makes the bot of that name, for one seat of one game. */
export function builtInBot(name: string): Bot {
  return botNamed(name)();
}

/** The bots of a match: built in, from a user's file, or from a program. */
import { makeAdvisor } from '../bots/advisor.ts';
import { botNamed, builtInBot, type BotMaker } from '../bots/index.ts';
import { winChance } from '../bots/learned/value.ts';
import type { Bot, BotKit } from '../engine/bot.ts';
import { InputError } from '../model/errors.ts';
import type { CodeFile } from './code-files.ts';
import { findCode } from './code-files.ts';

/** A bot that is ready to play. Replays know it by its name. */
export interface CustomBot {
  readonly name: string;
  readonly make: BotMaker;
}

/** Its default export makes a bot. */
export type BotFile = CodeFile;

/** A string names a built-in bot. */
export type BotChoice = string | BotFile | CustomBot;

const KIT: BotKit = { builtIn: builtInBot, makeAdvisor, winChance };

export function nameOfBot(bot: BotChoice): string {
  return typeof bot === 'string' ? bot : bot.name;
}

/** A built-in bot's name has no dot or slash, so anything with one is a path. */
export async function findBot(word: string): Promise<string | BotFile> {
  if (!/[./\\]/.test(word)) {
    botNamed(word);
    return word;
  }
  const file = await findCode(word, "a bot's JavaScript module");
  await importBot(file);
  return file;
}

export async function loadBot(bot: BotChoice): Promise<CustomBot> {
  if (typeof bot === 'string') return { name: bot, make: botNamed(bot) };
  return 'make' in bot ? bot : importBot(bot);
}

async function importBot({ name, url }: BotFile): Promise<CustomBot> {
  let make: BotMaker;
  let made: Partial<Bot> | undefined;
  try {
    const { default: exported } = (await import(url)) as { default?: (kit: BotKit) => Bot };
    make = () => exported!(KIT);
    made = typeof exported === 'function' ? make() : undefined;
  } catch (error) {
    throw new InputError(`${name}: the bot could not be loaded. ${String(error)}`);
  }
  if (typeof made?.decide !== 'function') {
    throw new InputError(
      `${name}: this is not a bot. Its default export must be a function that returns ` +
        '{ decide(situation) }.',
    );
  }
  return { name, make };
}

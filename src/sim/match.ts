/** A match is an endless, numbered series of games. Each depends only on the seed and its number. */
import { botNamed, type BotMaker } from '../bots/index.ts';
import type { Bot } from '../engine/bot.ts';
import type { GameSetup } from '../engine/setup.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import { Random, seedRandom } from '../state/random.ts';

/** A bot that is not built in. Replays know it by its name. */
export interface CustomBot {
  readonly name: string;
  readonly make: BotMaker;
}

export interface Match {
  /** One for each seat, with an entry for each card. */
  readonly decks: readonly (readonly CardDefinition[])[];
  /** One for each seat: the name of a built-in bot, or a custom one. */
  readonly bots: readonly (string | CustomBot)[];
  readonly seed: number;
}

/**
 * A 53-bit seed. A generator's first output is a one-to-one function of its 32-bit stream number,
 * so no two games of a match have the same seed.
 */
export function gameSeed(seed: number, game: number): number {
  const random = new Random(seedRandom(seed, game));
  const low = random.below(2 ** 32);
  return random.below(2 ** 21) * 2 ** 32 + low;
}

/** The decks keep their seats, and take turns going first. */
export function setupOf({ decks, seed }: Match, game: number): GameSetup & { first: number } {
  return { decks, seed: gameSeed(seed, game), first: game % decks.length };
}

export function makeBot(bot: string | CustomBot): Bot {
  return typeof bot === 'string' ? botNamed(bot)() : bot.make();
}

export function nameOfBot(bot: string | CustomBot): string {
  return typeof bot === 'string' ? bot : bot.name;
}

import { bundledCards, resolveDeck, type CardPool } from './cards/index.ts';
import type { Guess } from './engine/bot.ts';
import { Game as RunningGame, type GameSetup } from './engine/index.ts';
import { findRuleset } from './engine/rulesets/load.ts';
import type { Deck } from './model/deck.ts';
import type { CardDefinition, OracleCard } from './model/definition/index.ts';
import { HostedMatch } from './sim/matches/hosted.ts';

export interface GameOptions extends Omit<GameSetup, 'decks' | 'seed'> {
  /** One for each seat. */
  readonly decks: readonly Deck[];
  /** The same seed and the same actions give the same game. The default is 0. */
  readonly seed?: number;
  /** Cards to add to the bundled ones, with Scryfall's field names; or a pool to use instead. */
  readonly cards?: readonly OracleCard[] | CardPool;
}

export interface MatchOptions extends Omit<GameOptions, 'first'> {
  /** An odd number. The default is 3. */
  readonly bestOf?: number;
  /** The seat that chooses who starts the first game. By default the seed picks one. */
  readonly chooser?: number;
}

function poolOf(cards: NonNullable<GameOptions['cards']>): CardPool {
  return 'near' in cards ? cards : bundledCards().with(cards);
}

export type Game = RunningGame;

export const Game = {
  /** Throws `UnplayableDeckError` if a deck has a card that is unknown or not supported. */
  start({ decks, seed = 0, cards = [], ...rest }: GameOptions): Game {
    const pool = poolOf(cards);
    const rules = findRuleset(rest.ruleset).deck;
    const resolved = decks.map((deck) => resolveDeck(deck, pool, undefined, rules));
    return RunningGame.begin({ ...rest, decks: resolved, seed });
  },
  load: RunningGame.load.bind(RunningGame),
};

export type Match = HostedMatch;

export const Match = {
  /** A match between two decks, before its first game. It throws as `Game.start` does. */
  start({ seed = 0, cards = [], bestOf = 3, chooser, ...rest }: MatchOptions): Match {
    return new HostedMatch({ ...rest, seed, bestOf, first: chooser }, poolOf(cards));
  },
};

export interface GuessOptions extends Pick<GameOptions, 'cards'> {
  readonly player: number;
  readonly deck?: Deck;
  /** Cards' names. */
  readonly hand?: readonly string[];
}

/** For `sample`. It throws `UnplayableDeckError` as `Game.start` does. */
export function makeGuess({ player, deck, hand = [], cards = [] }: GuessOptions): Guess {
  const pool = poolOf(cards);
  const resolve = (main: Deck['main']): CardDefinition[] =>
    main.length === 0
      ? []
      : resolveDeck({ main, commanders: [], sideboard: [] }, pool, 'The guess');
  return {
    player,
    deck: deck && resolve([...deck.commanders, ...deck.main]),
    hand: hand.flatMap((name) => resolve([{ name, count: 1 }])),
  };
}

export { makeAdvisor } from './bots/advisor.ts';
export { builtInBot } from './bots/index.ts';
export { winChance } from './bots/learned/value.ts';
export { bundledCards, checkDeck, UnplayableDeckError } from './cards/index.ts';
export type { CardPool } from './cards/index.ts';
export { makeArenaDeck, parseDeck } from './decks/index.ts';
export type { Advisor, Bot, BotKit, Guess, Line, Situation, World } from './engine/bot.ts';
export { MAGIC, ModuleError, parseRuleset } from './engine/index.ts';
export type { Action, Decision, GameResult } from './model/decisions.ts';
export type { Deck } from './model/deck.ts';
export type { OracleCard } from './model/definition/index.ts';
export { IllegalActionError, InputError } from './model/errors.ts';
export type { ModuleCommand, ModuleContext, RulesModule } from './model/modules.ts';
export type { Ruleset } from './model/ruleset.ts';
export type { GameEvent, ObjectView, PlayerView, View } from './model/view.ts';
export { findDifference, makeReplay, parseReplay, ReplayRecorder } from './sim/replay/index.ts';
export type { Move, Replay, ReplayFrame } from './sim/replay/index.ts';

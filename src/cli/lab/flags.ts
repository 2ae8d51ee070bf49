/** The flags that the lab's commands share. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOTS, REALISTIC_BOT } from '../../bots/index.ts';
import { MOST_GAMES, MOST_WORKERS } from '../../sim/limits.ts';
import type { ModuleOptions, RulesOptions } from '../options.ts';
import {
  cardsOption,
  commaList,
  moduleOption,
  repeatable,
  rulesOption,
  scriptOption,
  standInsOption,
  wholeNumber,
  type CardOptions,
} from '../options.ts';

export interface LabOptions extends CardOptions, ModuleOptions, RulesOptions {
  readonly games?: number;
  readonly precision?: number;
  readonly seed: number;
  readonly bots?: readonly string[];
  readonly practice?: number;
  readonly workers?: number;
  readonly redis?: string;
  readonly errors: string;
  readonly report?: string;
  readonly csv?: string;
  readonly gamesCsv?: string;
  readonly unused?: boolean;
  readonly replay?: GameNumber;
  readonly save?: string;
  readonly out?: string;
}

export interface MatchOptions {
  readonly bestOf?: number;
  readonly sideboard?: readonly string[];
  readonly planGames?: number;
}

export interface GameNumber {
  readonly trial: number;
  /** Which game of a best-of match, from 1. */
  readonly nth: number;
}

/** What `--games` and `--bots` mean for one command. Without `bots`, it takes none. */
interface FlagHelp {
  readonly games: string;
  readonly usual?: number;
  readonly bots?: string;
  readonly usualBot?: string;
}

export const DEFAULT_GAMES = 1000;
export const DEFAULT_MANA_GAMES = 6000;
export const DEFAULT_TUNING_GAMES = 30_000;
/** With `--precision`, which is what should end the run. */
export const DEFAULT_MOST_GAMES = 1_000_000;

/** Every position of practice is held in memory. */
const MOST_PRACTICE = 20_000;
export const SEEDS = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const COARSEST_PRECISION = 0.25;

/** A bare 0.5 or 1 could mean points or a fraction, and is too coarse to be the latter. */
export function parsePrecision(text: string): number {
  const [, digits, sign] = /^±?(\d*\.?\d+)\s*(%?)$/.exec(text) ?? [];
  const fraction = Number(digits) / (sign ? 100 : 1);
  if (fraction > 0 && fraction <= COARSEST_PRECISION) return fraction;
  throw new InvalidArgumentError('Give points such as 1%, or a fraction such as 0.01, up to 25%.');
}

export function workersOption(): Option {
  const description = 'the most threads to play on (default: the available cores)';
  return new Option('--workers <n>', description).argParser(wholeNumber(1, MOST_WORKERS));
}

function parseGameNumber(text: string): GameNumber {
  const [trial = '', nth = '1'] = text.split(/:(.*)/);
  return { trial: wholeNumber(0, 2 * MOST_GAMES)(trial), nth: wholeNumber(1, 99)(nth) };
}

export function withMatchFlags(command: Command): Command {
  const planGames = 'the games in which to find each plan that no file gives; 0 finds none';
  return command
    .option(
      '--best-of <n>',
      'play matches, with sideboards from the second game on',
      wholeNumber(1, 9),
    )
    .addOption(repeatable('--sideboard <file>', 'sideboard plans: what comes in and goes out'))
    .option('--plan-games <n>', planGames, wholeNumber(0, MOST_GAMES));
}

export function withLabFlags(
  command: Command,
  { games, usual = DEFAULT_GAMES, bots, usualBot = REALISTIC_BOT }: FlagHelp,
): Command {
  const names = `${[...BOTS.keys()].join(', ')} or a module's path (default: ${usualBot})`;
  const replay = new Option(
    '--replay <n>',
    'show just the game of this number, from 0; of a match, 7:2',
  )
    .argParser(parseGameNumber)
    .conflicts(['report', 'csv', 'gamesCsv', 'unused', 'out']);
  if (bots !== undefined) {
    command
      .option('--bots <a,b>', `${bots}, or one for all: ${names}`, commaList)
      .option(
        '--practice <n>',
        'the games in which the bots first learn the decks (default: 600 a constructed deck)',
        wholeNumber(0, MOST_PRACTICE),
      )
      .option('--unused', 'list the cards, abilities and options that the bots never used');
  }
  return command
    .option('--games <n>', `${games} (default: ${usual})`, wholeNumber(1, MOST_GAMES))
    .option('--precision <p>', 'stop once the intervals are this tight, as in 1%', parsePrecision)
    .option('--seed <s>', 'the same seed gives the same games', SEEDS, 0)
    .addOption(workersOption())
    .option('--redis <url>', 'play on "apnap worker" processes, through this Redis server')
    .option('--report <file>', 'write a page of charts, as HTML')
    .option('--csv <file>', 'write the figures as CSV')
    .option('--games-csv <file>', 'write a line for each game, as CSV')
    .addOption(replay)
    .option('--save <file>', 'with --replay: save the game for "apnap replay"')
    .option('--errors <dir>', 'where to save replays of games that fail', 'apnap-errors')
    .addOption(cardsOption())
    .addOption(standInsOption())
    .addOption(rulesOption())
    .addOption(moduleOption())
    .addOption(scriptOption());
}

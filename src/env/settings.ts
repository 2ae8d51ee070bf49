/** An environment's options, checked and with its decks resolved once for all episodes. */
import { botNamed, type BotMaker } from '../bots/index.ts';
import { bundledCards, resolveDeck, type CardPool } from '../cards/index.ts';
import type { Game } from '../engine/game.ts';
import { findRuleset } from '../engine/rulesets/load.ts';
import { checkSeat, prepare, type GameSetup } from '../engine/setup.ts';
import type { Deck } from '../model/deck.ts';
import type { CardDefinition, OracleCard } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import { SLOTS } from '../model/ids.ts';
import { loadCard } from '../rules/turn/setup.ts';
import { Random, seedRandom } from '../state/random.ts';
import { LIBRARY_ROWS } from './observation/layout.ts';
import type { Encoding } from './observation/observation.ts';
import { namesOf, Vocabulary } from './observation/vocabulary.ts';
import type { Shaping } from './rewards.ts';
import { checkStarts, type Start } from './start.ts';

export interface EnvOptions extends Omit<GameSetup, 'decks' | 'seed'> {
  /** For each seat a deck, or several of which each episode draws one. */
  readonly decks?: readonly (Deck | readonly Deck[])[];
  /** In place of `decks`: a game to play on from, or several of which each episode draws one. */
  readonly start?: Game | readonly Game[];
  /** With `start`: each episode deals afresh what the seat to act cannot know. */
  readonly redeal?: boolean;
  /** Cards to add to the bundled ones, with Scryfall's field names; or a pool to use instead. */
  readonly cards?: readonly OracleCard[] | CardPool;
  /** Plays every seat but 0. Without it, the caller plays them all. */
  readonly opponent?: string | BotMaker;
  /** The size of the action space: 32 unless given. */
  readonly maxOptions?: number;
  /** The rows for objects: 128 unless given, or what `maxOptions` needs. */
  readonly maxObjects?: number;
  /** The rows for recent events: 32 unless given. */
  readonly maxEvents?: number;
  /** The names that observations give numbers to. The default is those in the decks. */
  readonly vocabulary?: readonly string[];
  /** An episode is truncated after 200 turns or 10,000 steps, unless these are given. */
  readonly maxTurns?: number;
  readonly maxSteps?: number;
  readonly shaping?: Shaping;
  /** Whether an action that the mask rules out throws, as by default, or only uses up a step. */
  readonly illegal?: 'throw' | 'ignore';
}

export interface Settings extends Encoding {
  /** There are either decks or starts. */
  readonly starts: readonly Start[];
  readonly redeal: boolean;
  readonly decks: readonly (readonly (readonly CardDefinition[])[])[];
  readonly game: Omit<GameSetup, 'decks' | 'seed'>;
  /** By seat. The caller plays those without one. */
  readonly bots: readonly (BotMaker | undefined)[];
  readonly maxTurns: number;
  readonly maxSteps: number;
  readonly shaping: Shaping | undefined;
  readonly ignoresIllegal: boolean;
}

const MOST_OPTIONS = 1024;
const MOST_EVENTS = 1024;
/** A decision names a source and a subject besides its options. */
const NAMED_BESIDES = 2;
const DECK_STREAM = -3;

export function checkWhole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

export function makerOf(bot: string | BotMaker): BotMaker {
  return typeof bot === 'function' ? bot : botNamed(bot);
}

export function settle(given: EnvOptions): Settings {
  const { cards = [], first, ruleset, modules, fullControl, illegal = 'throw' } = given;
  if (illegal !== 'throw' && illegal !== 'ignore') {
    throw new InputError(`illegal must be "throw" or "ignore", not "${String(illegal)}".`);
  }
  if ((given.decks === undefined) === (given.start === undefined))
    throw new InputError('Give either decks or start.');
  if (given.redeal && given.start === undefined) throw new InputError('redeal needs start.');
  const starts = given.start === undefined ? [] : checkStarts(given.start);
  const pool = 'near' in cards ? cards : bundledCards().with(cards);
  const decks = (given.decks ?? []).map((choice, seat) => {
    const list = [choice].flat();
    if (list.length === 0) throw new InputError(`Seat ${seat} has no deck. Give it at least one.`);
    return list.map((deck) => resolveDeck(deck, pool, undefined, findRuleset(ruleset).deck));
  });
  const opponent = given.opponent === undefined ? undefined : makerOf(given.opponent);
  const options = checkWhole('maxOptions', given.maxOptions ?? 32, 2, MOST_OPTIONS);
  const needed = options + NAMED_BESIDES;
  const objects = checkWhole(
    'maxObjects',
    given.maxObjects ?? Math.max(128, needed),
    needed,
    SLOTS,
  );
  const events = checkWhole('maxEvents', given.maxEvents ?? 32, 0, MOST_EVENTS);
  const players = starts[0]?.live.state.players.length ?? decks.length;
  for (const seat of fullControl ?? []) checkSeat(seat, players);
  const settings = {
    decks,
    starts,
    redeal: given.redeal === true,
    vocabulary: new Vocabulary(given.vocabulary ?? namesBySeat(decks, starts)),
    game: { first, ruleset, modules, fullControl },
    bots: Array.from({ length: players }, (_, seat) => (seat === 0 ? undefined : opponent)),
    shape: { players, objects, options, library: LIBRARY_ROWS, events },
    maxTurns: checkWhole('maxTurns', given.maxTurns ?? 200, 1, 2 ** 31),
    maxSteps: checkWhole('maxSteps', given.maxSteps ?? 10_000, 1, 2 ** 31),
    shaping: given.shaping && checkShaping(given.shaping),
    ignoresIllegal: illegal === 'ignore',
  };
  // A wrong number of seats is then refused here, and not at the first reset.
  if (starts.length === 0) prepare(setupFor(settings, 0));
  return settings;
}

/** The first seat's numbers then do not depend on its opponents' decks. */
function namesBySeat(decks: Settings['decks'], starts: readonly Start[]): string[] {
  const objects = starts.flatMap(({ live }) => live.state.objects.flatMap((one) => one ?? []));
  const owned = (starts[0]?.live.state.players ?? []).map((_, seat) =>
    objects.filter(({ owner }) => owner === seat).map(({ printing }) => printing),
  );
  const listed = decks.map((lists) => lists.flat().map((card) => loadCard(card).printing));
  return [...listed, ...owned].flatMap(namesOf);
}

function checkShaping(shaping: Shaping): Shaping {
  for (const [name, weight] of Object.entries(shaping)) {
    if (!['life', 'cards', 'power'].includes(name)) {
      throw new InputError(`Shaping has no weight "${name}". Use life, cards or power.`);
    }
    if (weight !== undefined && !Number.isFinite(weight)) {
      throw new InputError(`The shaping weight "${name}" must be a number, not ${weight}.`);
    }
  }
  return { ...shaping };
}

export function setupFor({ decks, game }: Settings, seed: number): GameSetup {
  const random = new Random(seedRandom(seed, DECK_STREAM));
  return { ...game, decks: decks.map((list) => list[random.below(list.length)]!), seed };
}

export function startFor({ starts }: Settings, seed: number): Start | undefined {
  return starts[new Random(seedRandom(seed, DECK_STREAM)).below(starts.length)];
}

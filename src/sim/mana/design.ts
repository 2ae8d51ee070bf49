/** The games of `deck mana`: a deck's first turns alone, and the same with more and fewer lands. */
import { findRuleset } from '../../engine/rulesets/load.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { startOfLibrary } from '../../model/definition/outside.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { goldfishSeat } from '../goldfish.ts';
import { commandersOf, gameSeed, type DeckList, type ManaDesign, type Match } from '../match.ts';
import type { Seating } from '../seating.ts';
import { probesOf, roleOf } from './probes.ts';
import { isLand, landFaceOf } from './sources.ts';

export interface ManaQuestion {
  readonly turns: number;
  /** The most that are taken. */
  readonly mulligans: number;
  /** How many lands more and fewer to try. */
  readonly sweep: number;
}

/** The deck itself plays this many games for each game of a deck of the sweep. */
export const GAMES_A_SWEEP_GAME = 3;

/** The match's first deck is the one that was given, and the others are the sweep. */
export function planMana(
  deck: DeckList,
  { turns, mulligans, sweep }: ManaQuestion,
  ruleset: Ruleset = findRuleset(undefined),
): Pick<Match, 'decks' | 'design' | 'ruleset'> {
  const probes = probesOf(deck);
  const steps = Array.from({ length: 2 * sweep + 1 }, (_, index) => index - sweep);
  const swept = steps
    .filter((step) => step !== 0)
    .flatMap((step) => {
      const changed = withLands(probes, step, commandersOf({ ruleset }));
      return changed ? [changed] : [];
    });
  return {
    decks: [probes, ...swept],
    design: { kind: 'mana', turns, mulligans },
    // Most spells are never cast, and must not crowd the hand.
    ruleset: { ...ruleset, maximumHand: Math.max(ruleset.maximumHand, deck.length) },
  };
}

/** So many of the positions, evenly spaced. A deck is sorted by name, so this keeps proportions. */
function evenly(positions: readonly number[], count: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => positions[Math.floor(((index + 0.5) * positions.length) / count)]!,
  );
}

/** Basic lands take the place of plain spells, or the other way round. Without basics, any lands. */
function withLands(deck: DeckList, more: number, commanders: number): DeckList | undefined {
  const where = (test: (card: CardDefinition) => boolean): number[] =>
    [...deck.keys()]
      .slice(startOfLibrary(deck, commanders))
      .filter((position) => test(deck[position]!));
  const count = Math.abs(more);
  const basics = where(({ faces }) => faces[0].supertypes.includes('basic'));
  const lands = basics.length >= count ? basics : where(isLand);
  const spells = where((card) => !landFaceOf(card) && !roleOf(card));
  const [leaving, copied] = more > 0 ? [spells, lands] : [lands, spells];
  if (leaving.length < count || copied.length === 0) return undefined;
  const changed = deck.slice();
  const copies = evenly(copied, count);
  evenly(leaving, count).forEach((position, index) => (changed[position] = deck[copies[index]!]!));
  return changed;
}

export function roundOfMana(decks: number): number {
  return 2 * (GAMES_A_SWEEP_GAME + decks - 1);
}

/** How many games a run needs for the deck itself to play this many. */
export function gamesOfMana(decks: number, own: number): number {
  return roundOfMana(decks) * Math.ceil(own / (2 * GAMES_A_SWEEP_GAME));
}

/** Whether the decks of the sweep play this game's shuffle. They share one in each round. */
export function isSweptShuffle(decks: number, game: number): boolean {
  const place = Math.floor((game % roundOfMana(decks)) / 2);
  return place === 0 || place >= GAMES_A_SWEEP_GAME;
}

/** The goldfish have just enough cards to last until the deck's last turn is over. */
export function manaSeating(match: Match, { turns }: ManaDesign, game: number): Seating {
  const round = roundOfMana(match.decks.length);
  const place = Math.floor((game % round) / 2);
  const entrant = Math.max(0, place - GAMES_A_SWEEP_GAME + 1);
  const first = game % 2;
  // The sweep repeats one of the deck's own shuffles.
  const shuffle = Math.floor(game / round) * GAMES_A_SWEEP_GAME + (entrant === 0 ? place : 0);
  const { startingHand, firstDraw } = match.ruleset!;
  const commanders = commandersOf(match);
  // CR 103.5c, 103.8c: at a Commander table everyone draws at once, and has a free mulligan.
  const opponents = commanders > 0 && first === 1 ? 2 : 1;
  const drawsFirst = first === 1 && (opponents > 1 || firstDraw);
  const goldfish = goldfishSeat(commanders + startingHand + turns - (drawsFirst ? 0 : 1));
  const own = { deck: match.decks[entrant]!, entrant, bot: entrant };
  return {
    seats: opponents > 1 ? [own, goldfish, goldfish] : [own, goldfish],
    seed: gameSeed(match.seed, 2 * shuffle + first),
    first,
  };
}

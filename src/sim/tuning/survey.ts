/**
 * The first stage of a search: every card is valued at once. Each game is played with a few
 * candidates put among the deck's top cards. The shuffle alone decides which cards lie there, so
 * regressing wins on them is free of the bias that long games give a win rate in hand.
 */
import type { CardDefinition } from '../../model/definition/index.ts';
import { startOfLibrary } from '../../model/definition/outside.ts';
import { Random, seedRandom } from '../../state/random.ts';
import { fieldOf, fieldSeating } from '../field/seating.ts';
import { isLeftUnused } from '../figures/cautions.ts';
import { EntrantRecord } from '../figures/record.ts';
import { isLand } from '../mana/sources.ts';
import { cardsOf, commandersOf, type DeckList, type Match } from '../match.ts';
import type { GameOutcome } from '../outcome.ts';
import type { Seating } from '../seating.ts';
import { shuffleOf } from '../shuffles.ts';

/** What having a card near the top adds to the chance of winning, over an average card. */
export interface CardValue {
  readonly value: number;
  /** Its standard error. */
  readonly error: number;
}

export interface SurveyedGame {
  /** From the top down. */
  readonly top: DeckList;
  /** Games of one group have the same stage, opponent and starting player. */
  readonly group: string;
  readonly won: boolean;
}

const CANDIDATES_A_GAME = 3;
/** Cards down to this depth are nearly always drawn, and those past `DEEPEST` seldom. */
const SURELY_DRAWN = 10;
const DEEPEST = 18;
/** The sum of the weights of all depths. */
export const CARDS_NEAR_TOP = (SURELY_DRAWN + DEEPEST) / 2;
const SURVEY_STREAM = -6;
/** The variance of a win, at the most. */
const WIN_VARIANCE = 0.25;
/** How far cards are expected to differ. Values that rest on few games shrink towards zero. */
const SPREAD_OF_VALUES = 0.07;
const SWEEPS = 25;

function topPositions(match: Match, seed: number): number[] {
  const start = startOfLibrary(match.decks[0]!, commandersOf(match));
  return shuffleOf(match.decks[0]!.length - start, seed)
    .slice(-DEEPEST)
    .reverse()
    .map((position) => start + position);
}

/** The candidates are the first deck's sideboard. */
export function surveySeating(match: Match, game: number): Seating {
  const seating = fieldSeating(match, fieldOf(match)!, game);
  const random = new Random(seedRandom(seating.seed, SURVEY_STREAM));
  const places = random.shuffled(topPositions(match, seating.seed).slice(0, SURELY_DRAWN));
  // A few candidates are each left out of most games, or there would be nothing to compare with.
  const candidates = match.sideboards![0]!;
  const count = Math.min(CANDIDATES_A_GAME, places.length);
  const draws = random.shuffled([...new Array(Math.max(candidates.length, 3 * count)).keys()]);
  const deck = match.decks[0]!.slice();
  draws.slice(0, count).forEach((drawn, index) => {
    deck[places[index]!] = candidates[drawn] ?? deck[places[index]!]!;
  });
  return { ...seating, seats: seating.seats.with(0, { ...seating.seats[0]!, deck }) };
}

export function surveyedGames(
  match: Match,
  outcomes: readonly (GameOutcome | null)[],
): SurveyedGame[] {
  return outcomes.flatMap((outcome, game) => {
    if (outcome === null) return [];
    const { seats, seed, first } = surveySeating(match, game);
    const top = topPositions(match, seed).map((position) => seats[0]!.deck[position]!);
    return { top, group: `${match.seed} ${seats[1]!.entrant} ${first}`, won: outcome.winner === 0 };
  });
}

/** The spells that the bot leaves in its hand. */
export function unusedSpells(
  match: Match,
  outcomes: readonly (GameOutcome | null)[],
): CardDefinition[] {
  const record = new EntrantRecord();
  for (const outcome of outcomes) if (outcome?.seats[0]!.idle) record.add(outcome, 0);
  return cardsOf(match).filter(
    (card, position) => !isLand(card) && isLeftUnused(record.watched[position]),
  );
}

function weightAt(depth: number): number {
  return Math.min(1, (DEEPEST - depth) / (DEEPEST - SURELY_DRAWN + 1));
}

/** Each game's result, less the mean of its group. */
function surprises(games: readonly SurveyedGame[]): number[] {
  const groups = new Map<string, { games: number; wins: number }>();
  for (const { group, won } of games) {
    const { games: count, wins } = groups.get(group) ?? { games: 0, wins: 0 };
    groups.set(group, { games: count + 1, wins: wins + Number(won) });
  }
  return games.map(({ group, won }) => {
    const { games: count, wins } = groups.get(group)!;
    return Number(won) - wins / count;
  });
}

/** Ridge regression by coordinate descent. A card that never lay near the top has no entry. */
export function valueCards(games: readonly SurveyedGame[]): Map<CardDefinition, CardValue> {
  const columns = new Map<CardDefinition, Map<number, number>>();
  games.forEach(({ top }, game) => {
    top.forEach((card, depth) => {
      const column = columns.get(card) ?? new Map<number, number>();
      columns.set(card, column.set(game, (column.get(game) ?? 0) + weightAt(depth)));
    });
  });
  const ridge = WIN_VARIANCE / SPREAD_OF_VALUES ** 2;
  const residuals = surprises(games);
  const values = new Map<CardDefinition, CardValue>();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [card, column] of columns) {
      const earlier = values.get(card)?.value ?? 0;
      let [sum, squares, fit] = [0, 0, 0];
      for (const [game, weight] of column) {
        sum += weight;
        squares += weight ** 2;
        fit += weight * (residuals[game]! + weight * earlier);
      }
      const value = fit / (squares + ridge);
      for (const [game, weight] of column) residuals[game]! -= weight * (value - earlier);
      const spread = squares - sum ** 2 / games.length;
      values.set(card, { value, error: Math.sqrt(WIN_VARIANCE / (spread + ridge)) });
    }
  }
  return values;
}
